package credentials

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
)

// KnownCluster is a cluster that Argo CD can deploy to.
type KnownCluster struct {
	// Secret is nil for Argo CD's own cluster while that has none.
	Secret *kube.Object
	// Values include the secret ones.
	Values Values
}

// KnownClusters are the clusters of one Argo CD.
type KnownClusters []KnownCluster

// ListClusters returns the clusters of the Argo CD in a namespace, and fails if there is no Argo CD.
func ListClusters(ctx context.Context, client *kube.Client, namespace string) (KnownClusters, error) {
	key := kube.ConfigMap.Key(namespace, "argocd-cm")
	settings, err := client.Get(ctx, key)
	if err != nil {
		return nil, err
	}
	if settings == nil {
		return nil, fmt.Errorf("there is no Argo CD in the namespace %s: %s does not exist. Install Argo CD first, or check the cluster and the namespace", namespace, key)
	}
	secrets, err := Cluster.list(ctx, client, namespace)
	if err != nil {
		return nil, err
	}
	var known KnownClusters
	for _, s := range secrets {
		known = append(known, KnownCluster{s.secret, s.values})
	}
	if config, _, _ := unstructured.NestedStringMap(settings.Object, "data"); LocalDisabled(config) {
		return slices.DeleteFunc(known, func(c KnownCluster) bool { return IsLocal(c.Server()) }), nil
	}
	if len(known.At(localServer)) == 0 {
		known = append(known, KnownCluster{Values: Values{ClusterName: {Text: localName}, Cluster.Address: {Text: localServer}}})
	}
	return known, nil
}

// LocalDisabled reports whether the data of argocd-cm forbid Argo CD to deploy to its own cluster, even if that has a Secret.
func LocalDisabled(config map[string]string) bool {
	return config["cluster.inClusterEnabled"] == "false"
}

// IsLocal reports whether server is the address by which Argo CD means its own cluster.
func IsLocal(server string) bool { return Cluster.NormalAddress(server) == localServer }

// At returns the clusters with that address.
func (k KnownClusters) At(server string) KnownClusters {
	return slices.DeleteFunc(slices.Clone(k), func(c KnownCluster) bool { return c.Server() != Cluster.NormalAddress(server) })
}

// Named returns the clusters with that name.
func (k KnownClusters) Named(name string) KnownClusters {
	return slices.DeleteFunc(slices.Clone(k), func(c KnownCluster) bool { return c.Name() != name })
}

// Destination returns the clusters that a destination with that name means. Argo CD's
// own cluster answers to in-cluster under any name, unless another has that one.
func (k KnownClusters) Destination(name string) KnownClusters {
	if named := k.Named(name); len(named) > 0 || name != localName {
		return named
	}
	return k.At(localServer)
}

func (k KnownClusters) String() string {
	names := make([]string, len(k))
	for i, c := range k {
		names[i] = fmt.Sprintf("%q at %s", c.Name(), c.Server())
		if c.Secret != nil {
			names[i] += " (secret/" + c.Secret.GetName() + ")"
		}
	}
	return text.List(names, 10)
}

// Name returns the name that destinations use.
func (c KnownCluster) Name() string { return c.Values.text(ClusterName) }

// Server returns the cluster's address, without any password.
func (c KnownCluster) Server() string { return WithoutPassword(Cluster.address(c.Values)) }

// Annotations returns those of the Secret that are safe to keep. Tools that apply
// a Secret leave a copy of it there, some of them compressed.
func (c KnownCluster) Annotations() map[string]string {
	if c.Secret == nil {
		return nil
	}
	var secrets []string
	for _, f := range Cluster.Fields {
		if value := c.Values[f.Argument]; f.Secret {
			secrets = slices.AppendSeq(append(secrets, value.Text), maps.Values(value.Map))
		}
	}
	const gzipInBase64, zipInBase64 = "H4sI", "UEsDB"
	forms, annotations := secrecy.FormsOf(secrets), c.Secret.GetAnnotations()
	maps.DeleteFunc(annotations, func(key, value string) bool {
		copied := strings.Contains(value, TypeLabel) || strings.HasPrefix(value, gzipInBase64) || strings.HasPrefix(value, zipInBase64)
		return copied || kube.IsBookkeeping(key) || IsArgoCDMetadata(key) || forms.In(value) || secrecy.HasCredentials(value)
	})
	return annotations
}

// AccountMark is an annotation on a cluster's Secret, and a label with the same value on the service
// account and the other objects that `slipway cluster add` has made in that cluster. It is a stored format.
const AccountMark = kube.MarkPrefix + "registration"

// AccountLeft returns the note on what the removal of a Secret leaves in its cluster, if anything.
func AccountLeft(secret *kube.Object) []string {
	id := secret.GetAnnotations()[AccountMark]
	if id == "" || kube.CheckLabelValue(id) != nil {
		return nil
	}
	values, _ := Cluster.Read(secret)
	return []string{fmt.Sprintf("the token that `slipway cluster add` made for %s stays valid, with its rights. To revoke it, run this against that cluster:\n"+
		"kubectl delete secret,serviceaccount,role,rolebinding,clusterrole,clusterrolebinding -A -l %s=%s", KnownCluster{secret, values}.Server(), AccountMark, id)}
}

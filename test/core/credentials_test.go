package core

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// Nothing connects to this address, since no Argo CD runs.
const credentialURL = "https://git.example.com/shop.git"

type credentialCluster struct{ cluster }

func (c credentialCluster) key(name string) kube.Key { return kube.Secret.Key(c.namespace, name) }

// write stores a Secret of the kind for credentialURL, with the user name if that is not empty.
func (c credentialCluster) write(t *testing.T, kind *credentials.Kind, username string, w claimed.Write) (credentials.Written, error) {
	config := credentials.Config{Kind: kind, Plain: credentials.Values{kind.Address: {Text: credentialURL}, "username": {Text: username}}}
	return config.Write(t.Context(), c.client, w, credentials.Record{})
}

// register writes the Secret "shop", and returns its removal.
func (c credentialCluster) register(t *testing.T, kind *credentials.Kind, onDestroy ownership.Disposal) credentials.Removal {
	t.Helper()
	w := claimed.Write{Key: c.key("shop"), Takeover: createWithClaim("holder"), Labels: map[string]string{"stage": "prod"}, OnDestroy: onDestroy}
	_, err := c.write(t, kind, "", w)
	harness.Check(t, err)
	return credentials.Removal{Key: w.Key, Claim: w.Claim, OnDestroy: onDestroy}
}

// addUser adds an application that reads from credentialURL and deploys to the cluster "shop".
func (c credentialCluster) addUser(t *testing.T, name, finalizers string) {
	t.Helper()
	c.env.Apply(t, c.namespace, fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: %s, finalizers: [%s]},
  spec: {project: default, source: {repoURL: %q, path: web}, destination: {name: shop}}}`, name, finalizers, credentialURL))
}

func (c credentialCluster) data(t *testing.T, name string) string {
	t.Helper()
	secret, err := c.env.Kube.CoreV1().Secrets(c.namespace).Get(t.Context(), name, metav1.GetOptions{})
	harness.Check(t, err)
	return fmt.Sprintf("%s", secret.Data)
}

// secondRound returns a client that calls fault for each reading of the Secret "shop" after a removal's first round.
func (c credentialCluster) secondRound(t *testing.T, fault func() sandbox.Fault) *kube.Client {
	var reads atomic.Int32
	proxy := c.env.Proxy(t)
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.Verb == "get" && r.Name == "shop" && reads.Add(1) > 2 {
			return fault()
		}
		return sandbox.Fault{}
	})
	return connect(t, proxy.Kubeconfig)
}

func TestACredentialManifestIsStoredAsWritten(t *testing.T) {
	c := credentialCluster{newCluster(t)}
	write := func(data map[string]any, want claimed.Outcome) {
		t.Helper()
		manifest := c.key("plain").New()
		manifest.SetLabels(map[string]string{credentials.TypeLabel: "repo-creds"})
		manifest.Object["stringData"] = data
		w := claimed.Write{Key: c.key("plain"), Takeover: ownership.Takeover{Claim: ownership.CommandClaim("")}, Labels: manifest.GetLabels()}
		written, err := credentials.KindOf(manifest).WriteManifest(t.Context(), c.client, w, manifest)
		if harness.Check(t, err); written.Outcome != want || credentials.KindOf(written.After) != credentials.Template {
			t.Fatalf("the Secret was %s with the labels %v, want %s", written.Outcome, written.After.GetLabels(), want)
		}
	}
	write(map[string]any{"url": credentialURL, "password": "old"}, claimed.Created)
	write(map[string]any{"url": credentialURL, "newerKey": "x"}, claimed.Updated)
	write(map[string]any{"url": credentialURL, "newerKey": "x"}, claimed.Unchanged)
	harness.Equal(t, "the data", c.data(t, "plain"), "map[newerKey:x url:"+credentialURL+"]")
}

func TestAnothersRepositoryNeedsAdopt(t *testing.T) {
	c := credentialCluster{newCluster(t)}
	c.env.Apply(t, c.namespace, `
{apiVersion: v1, kind: Secret, metadata: {name: argocd-secret}}
---
{apiVersion: v1, kind: Secret, metadata: {name: theirs, labels: {argocd.argoproj.io/secret-type: repository}}, stringData: {url: "`+credentialURL+`", username: deploy}}`)
	assertUser := func(name string) {
		t.Helper()
		harness.Equal(t, "the data", c.data(t, "theirs"), "map[url:"+credentialURL+" username:"+name+"]")
	}
	first, second := claimed.Write{Key: c.key(""), Takeover: createWithClaim("first")}, claimed.Write{Key: c.key("argocd-secret"), Takeover: createWithClaim("second")}
	_, err := c.write(t, credentials.Repository, "first", first)
	assertAccessError(t, err, "theirs already exists", "Slipway does not manage it")
	assertUser("deploy")
	first.Adopt, second.Adopt = true, true
	_, err = c.write(t, credentials.Repository, "first", first)
	harness.Check(t, err)
	assertUser("first")

	_, err = c.write(t, credentials.Repository, "second", second)
	assertAccessError(t, err, "argocd-secret already exists and is not a repository")
	second.Key.Name = ""
	_, err = c.write(t, credentials.Repository, "second", second)
	harness.Check(t, err)
	notes, err := credentials.Repository.Remove(t.Context(), c.client, credentials.Removal{Key: c.key("theirs"), Claim: first.Claim})
	harness.Check(t, err)
	harness.Says(t, harness.Result{Output: strings.Join(notes, "\n")}, "was left in place")
	assertUser("second")
}

func TestARepositoryOutlastsApplicationsBeingDeleted(t *testing.T) {
	c := credentialCluster{newCluster(t)}
	removal := c.register(t, credentials.Repository, "")
	c.addUser(t, "leaving", "example.com/hold")
	c.env.Delete(t, harness.Applications, c.namespace, "leaving")

	// A read that fails, as at a timeout, must not cost the error its cause.
	failing := c.secondRound(t, func() sandbox.Fault { return sandbox.Fault{Status: http.StatusForbidden} })
	_, err := credentials.Repository.Remove(t.Context(), failing, removal)
	assertAccessError(t, err, "was not removed", "the deletion of "+c.namespace+"/leaving")
	c.env.Get(t, harness.Secrets, c.namespace, "shop")

	c.env.Patch(t, harness.Applications, c.namespace, "leaving", `{metadata: {finalizers: null}}`)
	c.addUser(t, "staying", "")
	notes, err := credentials.Repository.Remove(t.Context(), c.client, removal)
	harness.Check(t, err)
	harness.Says(t, harness.Result{Output: strings.Join(notes, "\n")}, "removed while in use by "+c.namespace+"/staying")
	if c.env.Find(t, harness.Secrets, c.namespace, "shop") != nil {
		t.Error("the Secret is still there")
	}
}

func TestAClusterInUseIsLeftAsItWas(t *testing.T) {
	c := credentialCluster{newCluster(t)}
	removal := c.register(t, credentials.Cluster, ownership.Cascade)
	c.addUser(t, "other", "resources-finalizer.argocd.argoproj.io")
	c.env.Apply(t, c.namespace, `{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: fleet}, spec: {
  generators: [{clusters: {selector: {matchLabels: {stage: prod}}}}],
  template: {metadata: {name: web}, spec: {project: default, destination: {name: "{{name}}"}}}}}`)
	c.addUser(t, "web", "resources-finalizer.argocd.argoproj.io")
	c.env.Patch(t, harness.Applications, c.namespace, "web", fmt.Sprintf(
		`metadata: {ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: fleet, uid: %s, controller: true}]}`,
		c.env.Get(t, harness.ApplicationSets, c.namespace, "fleet").GetUID()))
	version := c.env.Get(t, harness.Secrets, c.namespace, "shop").GetResourceVersion()

	usage, err := credentials.Cluster.Foresee(t.Context(), c.client, removal)
	harness.Check(t, err)
	harness.Equal(t, "what a drain would delete", credentials.Names(usage.Doomed()), c.namespace+"/web")

	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	_, err = credentials.Cluster.Remove(ctx, c.secondRound(t, func() sandbox.Fault { interrupt(); return sandbox.Fault{} }), removal)
	assertAccessError(t, err, "is the destination of 1 application: "+c.namespace+"/other", `on_destroy = "orphan"`)
	harness.Equal(t, "the Secret's version", c.env.Get(t, harness.Secrets, c.namespace, "shop").GetResourceVersion(), version)
	harness.Equal(t, "the generated application's deletion", c.env.Get(t, harness.Applications, c.namespace, "web").GetDeletionTimestamp(), nil)
}

func TestAClusterStaysRegisteredUnderKeep(t *testing.T) {
	c := credentialCluster{newCluster(t)}
	_, err := credentials.Cluster.Remove(t.Context(), c.client, c.register(t, credentials.Cluster, ownership.Keep))
	harness.Check(t, err)
	if secret := c.env.Get(t, harness.Secrets, c.namespace, "shop"); len(secret.GetAnnotations()) != 0 || secret.GetLabels()["stage"] != "prod" {
		t.Errorf("the Secret has the labels %v and the annotations %v, want its labels and no mark", secret.GetLabels(), secret.GetAnnotations())
	}
}

func TestAKnownHostIsRemovedOnlyByItsHolder(t *testing.T) {
	const host, key = "git.example.com", "ssh-ed25519 AAAA"
	c, hosts := newCluster(t), trust.KnownHosts
	c.env.Apply(t, c.namespace, "{apiVersion: v1, kind: ConfigMap, metadata: {name: "+hosts.ConfigMap+"}}")
	first, second := ownership.Claim{ID: "first", Manager: ownership.Terraform}, ownership.Claim{ID: "second", Manager: ownership.Terraform}
	write := func(takeover ownership.Takeover) trust.Entry {
		t.Helper()
		entry, err := hosts.Write(t.Context(), c.client, c.namespace, host, key, takeover)
		harness.Check(t, err)
		return entry
	}
	remove := func(claim ownership.Claim, left string) error {
		t.Helper()
		refusal := hosts.Remove(t.Context(), c.client, c.namespace, host, claim)
		entry, err := hosts.Read(t.Context(), c.client, c.namespace, host)
		harness.Check(t, err)
		harness.Equal(t, "the entry after a removal by "+claim.ID, entry.Content, left)
		return refusal
	}
	write(ownership.Takeover{Claim: first})
	taken := write(ownership.Takeover{Claim: second})
	harness.Equal(t, "the first claim's standing", first.Standing(taken.Claimed, time.Now()), ownership.Lost)
	harness.Check(t, remove(first, key))
	if _, unproven := errors.AsType[*ownership.UnprovenError](remove(second, key)); !unproven {
		t.Error("a holder without proof was not refused")
	}
	write(ownership.Takeover{Claim: second, Previous: second.ID, Adopt: true})
	harness.Check(t, remove(second, ""))
}

package access

import (
	"context"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"helm.sh/helm/v4/pkg/release"
	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/kube"
)

// renderedListWarning warns if something else writes an account's whole token
// list. secret is argocd-secret from before the token was added.
func renderedListWarning(ctx context.Context, c *kube.Client, s Subject, secret *kube.Object) []string {
	if s.Account == "" {
		return nil
	}
	name := s.secretName("tokens")
	by := renderer(ctx, c, secret, name)
	if by == "" {
		return nil
	}
	return []string{fmt.Sprintf("%s writes the token list of %s, so its next upgrade or sync will revoke this token. "+
		"Take %s out of the chart's configs.secret.extra, or add this token's entry to the list there", by, s, name)}
}

// renderedKeyWarning warns if something else writes a key that an account has
// just taken over. configMap is from before that, and may be nil.
func renderedKeyWarning(ctx context.Context, c *kube.Client, configMap *kube.Object, name string) []string {
	if _, present := entry(configMap, name); !present {
		return nil
	}
	by := renderer(ctx, c, configMap, name)
	if by == "" {
		return nil
	}
	return []string{fmt.Sprintf("%s also writes %s in %s, and its next upgrade or sync will put its own value back. "+
		"Keep the two the same, or take the key out of its values and apply again to restore the account", by, name, configMap.GetName())}
}

// renderer names the tool that declares one key of a ConfigMap or Secret, and
// will therefore write it again. It is empty if none is known to.
func renderer(ctx context.Context, c *kube.Client, obj *kube.Object, name string) string {
	annotations := obj.GetAnnotations()
	if helmRenders(ctx, c, obj, name) {
		return "Helm release " + annotations[releaseName]
	}
	if declares(annotations["kubectl.kubernetes.io/last-applied-configuration"], obj, name) {
		return "An applied manifest"
	}
	for _, fields := range obj.GetManagedFields() {
		var owned struct {
			Data map[string]struct{} `json:"f:data"`
		}
		if fields.Operation != metav1.ManagedFieldsOperationApply || fields.FieldsV1 == nil || json.Unmarshal(fields.FieldsV1.GetRawBytes(), &owned) != nil {
			continue
		}
		if _, ok := owned.Data["f:"+name]; ok && !strings.HasPrefix(fields.Manager, retainerPrefix) {
			return "A manifest applied by " + fields.Manager
		}
	}
	return ""
}

const (
	releaseName      = "meta.helm.sh/release-name"
	releaseNamespace = "meta.helm.sh/release-namespace"
	releaseTimeout   = 10 * time.Second
)

// helmRenders looks at the manifest of the release that obj belongs to. Field
// ownership would not do: it passes to whoever last changed the value.
func helmRenders(ctx context.Context, c *kube.Client, obj *kube.Object, name string) bool {
	annotations := obj.GetAnnotations()
	if annotations[releaseName] == "" || ctx.Err() != nil {
		return false
	}
	httpClient := *c.HTTPClient()
	httpClient.Timeout = releaseTimeout // Helm's storage takes no context.
	core, err := corev1.NewForConfigAndClient(c.Config(), &httpClient)
	if err != nil {
		return false
	}
	deployed, err := storage.Init(driver.NewSecrets(kube.PagedSecrets(core.Secrets(annotations[releaseNamespace])))).Deployed(annotations[releaseName])
	if err != nil {
		return false
	}
	rel, err := release.NewAccessor(deployed)
	if err != nil || !strings.Contains(rel.Manifest(), name) {
		return false
	}
	for _, document := range releaseutil.SplitManifests(rel.Manifest()) {
		if declares(document, obj, name) {
			return true
		}
	}
	return false
}

// declares reports whether a YAML or JSON document is obj and has that key.
func declares(document string, obj *kube.Object, name string) bool {
	var declared struct {
		Kind             string
		Metadata         struct{ Name string }
		Data, StringData map[string]json.RawMessage
	}
	if !strings.Contains(document, name) || yaml.Unmarshal([]byte(document), &declared) != nil {
		return false
	}
	return declared.Kind == obj.GetKind() && declared.Metadata.Name == obj.GetName() && (declared.Data[name] != nil || declared.StringData[name] != nil)
}

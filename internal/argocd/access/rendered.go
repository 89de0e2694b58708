package access

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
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

// renderer is sources.renderer for a warning, which is worth neither an error nor a long wait.
func renderer(ctx context.Context, c *kube.Client, obj *kube.Object, name string) string {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	s, _ := readSources(ctx, c, obj)
	return s.renderer(name)
}

// sources tells where the keys of a ConfigMap or Secret come from.
type sources struct {
	obj *kube.Object
	// manifest is that of the Helm release that obj belongs to. Field ownership
	// would not do: it passes to whoever last changed the value.
	manifest string
}

// readSources takes a nil obj too. With an error, the result knows all but the Helm release.
func readSources(ctx context.Context, c *kube.Client, obj *kube.Object) (sources, error) {
	if obj == nil || helmrelease.Of(obj).Name == "" {
		return sources{obj: obj}, nil
	}
	deployed, err := helmrelease.Deployed(ctx, c, helmrelease.Of(obj))
	if deployed == nil {
		return sources{obj: obj}, err
	}
	return sources{obj, deployed.Manifest}, err
}

// renderer names the tool that declares one key, and will therefore write it again. It is empty if none is known to.
func (s sources) renderer(name string) string {
	if s.obj == nil {
		return ""
	}
	if declares(s.manifest, s.obj, name) {
		return "Helm release " + helmrelease.Of(s.obj).Name
	}
	if declares(s.obj.GetAnnotations()["kubectl.kubernetes.io/last-applied-configuration"], s.obj, name) {
		return "An applied manifest"
	}
	for _, fields := range s.obj.GetManagedFields() {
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

// declares reports whether a YAML or JSON manifest has obj, with that key.
func declares(manifest string, obj *kube.Object, name string) bool {
	if !strings.Contains(manifest, name) {
		return false
	}
	entries, _ := helmrelease.ParseManifest(manifest)
	return slices.ContainsFunc(entries, func(declared helmrelease.Entry) bool {
		_, found := entry(declared.Object, name)
		return found && declared.Object.GetKind() == obj.GetKind() && declared.Object.GetName() == obj.GetName()
	})
}

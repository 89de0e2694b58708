package install

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
)

// secretPath matches the places where the chart takes secrets, and keys named like one.
var secretPath = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(configs/(secret/(extra|azureDevops|\w+(Secret|UUID))|repositories|credentialTemplates|clusterCredentials|cm/(dex|oidc)\.config)` +
		`|notifications/secret/items|extraObjects)(/|$)|(password|token|privatekey|certificateSecret/key)$`)
})

func looksSecret(at fieldpath.Path, value any) bool {
	var keys []string
	for _, step := range at {
		keys = append(keys, step.Key)
	}
	_, isSwitch := value.(bool)
	return !isSwitch && secretPath().MatchString(strings.Join(keys, "/"))
}

// SecretLookingPaths names the values that probably hold a secret.
func SecretLookingPaths(m map[string]any) (paths []string) {
	for at, value := range fieldpath.Leaves(m) {
		if looksSecret(at, value) {
			paths = append(paths, at.String())
		}
	}
	slices.Sort(paths)
	return paths
}

// redactor returns one for the messages of Helm and the cluster. It knows the spec's secrets; hideValues adds the other values.
func (s *Spec) redactor() *secrecy.Redactor {
	r := &secrecy.Redactor{}
	r.Show(s.Namespace, s.Release)
	r.HideSecrets(s.SecretValues, s.AdminPassword)
	return r
}

// These match the key and the value of a Kubernetes enumeration, such as a Service's type.
var (
	enumKey   = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^type|Type|Policy|Affinity|Mode)$`) })
	enumValue = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Z][A-Za-z]+$`) })
)

// hideValues hides a release's values, except enumerations: an error about one is useless without its value, and none is a secret.
func hideValues(r *secrecy.Redactor, release map[string]any) {
	for at, value := range fieldpath.Leaves(release) {
		key := at.LastKey()
		if text, _ := value.(string); looksSecret(at, value) || !enumKey().MatchString(key) || !enumValue().MatchString(text) {
			r.HideValues(map[string]any{key: value})
		}
	}
}

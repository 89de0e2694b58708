package install

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
)

// secretPath matches the places where the chart takes secrets, and keys named like one.
var secretPath = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^(configs/(secret/(extra|azureDevops|\w+(Secret|UUID))|repositories|credentialTemplates|clusterCredentials|cm/(dex|oidc)\.config)` +
		`|notifications/secret/items|extraObjects)(/|$)|(password|token|privatekey|certificateSecret/key)$`)
})

func looksSecret(l leaf) bool {
	_, isSwitch := l.value.(bool)
	return !isSwitch && secretPath().MatchString(strings.Join(l.keys, "/"))
}

// SecretLookingPaths names the values that probably hold a secret.
func SecretLookingPaths(m map[string]any) []string {
	all := leavesOf(m)
	return slices.DeleteFunc(all.names(), func(name string) bool { return !looksSecret(all[name]) })
}

// redactor returns what cleans the words of Helm and of the cluster. It knows the spec's secrets, but no other values yet.
func (s *Spec) redactor() *secrecy.Redactor {
	r := &secrecy.Redactor{}
	r.Show(s.Namespace, s.Release)
	r.HideSecrets(s.SecretValues, s.AdminPassword)
	return r
}

// These match how Kubernetes names and spells one of a fixed set, such as a Service's type.
var (
	choiceKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(^type|Type|Policy|Affinity|Mode)$`) })
	choice    = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[A-Z][A-Za-z]+$`) })
)

// hideValues adds a release's values, but for the choices: an error about one is useless without it, and the chart takes no secret as one.
func hideValues(r *secrecy.Redactor, release map[string]any) {
	for _, l := range leavesOf(release) {
		key := l.keys[len(l.keys)-1]
		if text, _ := l.value.(string); looksSecret(l) || !choiceKey().MatchString(key) || !choice().MatchString(text) {
			r.HideValues(map[string]any{key: l.value})
		}
	}
}

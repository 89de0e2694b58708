package install

import (
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/slipway-cd/slipway/internal/secrecy"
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
	r.HideSecrets(s.SecretValues, s.AdminPassword, s.Chart.Credentials.Password)
	return r
}

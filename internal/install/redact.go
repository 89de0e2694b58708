package install

import (
	"cmp"
	"encoding/base64"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/slipway-cd/slipway/internal/model/ownership"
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

// shortestSecret keeps words such as "on" from being blanked all over a message.
const shortestSecret = 4

// redactedError hides secrets that Helm or the API server quoted.
type redactedError struct {
	text  string
	cause error
}

func (e *redactedError) Error() string { return e.text }
func (e *redactedError) Unwrap() error { return e.cause }

// redact returns err without the spec's secrets, nor those among the release's values.
func (s *Spec) redact(err error, merged map[string]any) error {
	switch err.(type) { //nolint:errorlint // Only unwrapped are these certain to hold nothing but names, which a secret may happen to equal.
	case nil, *BusyError, *ConflictError, *RightsError, *ManagedError, *PendingDeletionError, *ownership.TakenError:
		return err
	}
	secrets := append(texts(s.SecretValues), s.AdminPassword, s.Chart.Credentials.Password)
	given := leavesOf(s.SecretValues)
	for name, l := range leavesOf(merged) {
		_, isGiven := given[name]
		_, isText := l.value.(string)
		isName := slices.Contains([]string{"name", "type", "project", "username"}, l.keys[len(l.keys)-1])
		if isGiven || (isText && !isName && looksSecret(l)) {
			secrets = append(secrets, texts(l.value)...)
		}
	}
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	text := err.Error()
	for _, secret := range secrets {
		if len(secret) < shortestSecret {
			continue
		}
		quoted := strconv.Quote(secret)
		for _, form := range []string{secret, quoted[1 : len(quoted)-1], base64.StdEncoding.EncodeToString([]byte(secret))} {
			text = strings.ReplaceAll(text, form, secrecy.Hidden)
		}
	}
	return &redactedError{text, err}
}

func texts(value any) []string {
	var out []string
	switch value := value.(type) {
	case string:
		out = append(out, value)
	case int64:
		out = append(out, strconv.FormatInt(value, 10))
	case []any:
		for _, item := range value {
			out = append(out, texts(item)...)
		}
	case map[string]any:
		for _, item := range value {
			out = append(out, texts(item)...)
		}
	}
	return out
}

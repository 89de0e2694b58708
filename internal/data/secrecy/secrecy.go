// Package secrecy finds the places in an Argo CD spec, or in Helm values, that
// may hold a secret, and keeps what is there out of messages and out of state.
package secrecy

import (
	"regexp"
	"slices"
	"sync"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

var (
	secretName = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)(pass(word|wd|phrase)?|pwd|secrets?|tokens?|credentials?|dsn|(api|access|secret|private|license|encryption|signing)[-_.]?key([-_.]?base)?|connection[-_.]?string)$`)
	})
	reference = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)(existing\w*|pull)secrets?$`) })
	// Over SSH, a user name alone is no secret. Over HTTP it is often a token.
	login = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`(?i)\b(https?://)[^/\s]+@|(\w+://)[^/:@\s]*:[^/\s]*@`)
	})
	privateKey = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`-----BEGIN [A-Z ]*PRIVATE KEY`) })
)

// Hidden stands for a value that is not shown.
const Hidden = "(hidden)"

// IsSecretName reports whether a key or a parameter is named like a secret, as opposed to a reference to one.
func IsSecretName(name string) bool {
	return secretName().MatchString(name) && !reference().MatchString(name)
}

// HasCredentials reports whether text holds a private key, or a URL with a login.
func HasCredentials(text string) bool {
	return login().MatchString(text) || privateKey().MatchString(text)
}

// Mask returns text without the key or the logins that [HasCredentials] finds.
func Mask(text string) string {
	if privateKey().MatchString(text) {
		return Hidden
	}
	return login().ReplaceAllString(text, "${1}${2}"+Hidden+"@")
}

// FreeForm reports whether a path in a spec leads to what the user passes through
// Argo CD to a tool or a template: values, parameters, variables and patches.
func FreeForm(path fieldpath.Path) bool {
	return slices.ContainsFunc(path, func(step fieldpath.Step) bool {
		switch step.Key {
		case "values", "valuesObject", "value", "string", "map", "array", "patch", "templatePatch", "elementsYaml", "input":
			return true
		}
		return false
	})
}

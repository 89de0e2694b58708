package readiness

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/slipway-cd/slipway/internal/secrecy"
	"github.com/slipway-cd/slipway/internal/text"
	"github.com/slipway-cd/slipway/internal/values"
)

const (
	hidden = secrecy.Hidden
	// messageLimit keeps a message to a few lines.
	messageLimit = 420
	// Below shortestSecret a value would match ordinary words all the time.
	// Below shortestFragment it is hidden only where it is a word of its own.
	shortestSecret   = 4
	shortestFragment = 8
)

type rewrite struct {
	pattern *regexp.Regexp
	with    string
}

// rewrites take out what Argo CD's messages carry besides their meaning.
var rewrites = sync.OnceValue(func() []rewrite {
	return []rewrite{
		{regexp.MustCompile("(?s)`(helm \\w+) .*?` failed"), "$1 failed"},
		{regexp.MustCompile(`(\w+://)[^/\s]+@`), "$1" + hidden + "@"},
		{regexp.MustCompile(`(?s)(\{\\*"|map\[).*[}\]]`), "{…}"},
		{regexp.MustCompile(`(?s)(Secret.*?(?:Invalid|Unsupported) value: )("(?:[^"\\]|\\.)*"|\S+)(.*)`), "$1" + hidden},
		{regexp.MustCompile(`rpc error: code = Unknown desc = |Manifest generation error \(cached\): |Use --debug flag to render out invalid YAML`), ""},
		{regexp.MustCompile(`failed to generate manifest for source 1 of 1: `), ""},
	}
})

// Redact makes a message from the cluster fit to show: one line, without
// command lines, object dumps, credentials in URLs, or any of the application's
// Helm values, parameters and plugin variables.
func (a *App) Redact(message string) string {
	sources := []any{a.raw["spec"]}
	if op := a.Status.Operation; op != nil && op.Result != nil {
		sources = append(sources, op.Result.Source, op.Result.Sources)
	}
	public := []string{a.Metadata.Name, a.Project(), a.Spec.Destination.Namespace}
	for _, r := range a.Status.Resources {
		public = append(public, r.Name)
	}
	return redact(message, sources, public)
}

func redact(message string, sources []any, public []string) string {
	if message == "" {
		return ""
	}
	for _, r := range rewrites() {
		message = r.pattern.ReplaceAllString(message, r.with)
	}
	var secrets secretSet
	secrets.search(sources)
	slices.SortFunc(secrets, func(a, b string) int { return cmp.Compare(len(b), len(a)) })
	for _, secret := range secrets {
		switch {
		case !strings.Contains(message, secret) || slices.Contains(public, secret):
		case len(secret) >= shortestFragment:
			message = strings.ReplaceAll(message, secret, hidden)
		default:
			word := regexp.MustCompile(`(^|\W)` + regexp.QuoteMeta(secret) + `($|\W)`)
			// A match uses up the separator that an adjacent one begins with.
			for range 2 {
				message = word.ReplaceAllString(message, "${1}"+hidden+"${2}")
			}
		}
	}
	return text.Line(message, messageLimit)
}

// secretSet collects the texts that must not be shown.
type secretSet []string

// search finds the places in a spec that hold values.
func (s *secretSet) search(node any) {
	switch node := node.(type) {
	case []any:
		for _, element := range node {
			s.search(element)
		}
	case map[string]any:
		for key, value := range node {
			document, isText := value.(string)
			switch {
			case key == "values" && isText:
				if parsed, err := values.Parse(document); err == nil {
					s.addLeaves(parsed)
				} else {
					s.addLeaves(document)
				}
			case key == "valuesObject", key == "value", key == "string", key == "map", key == "array":
				s.addLeaves(value)
			default:
				s.search(value)
			}
		}
	}
}

func (s *secretSet) addLeaves(node any) {
	switch node := node.(type) {
	case []any:
		for _, element := range node {
			s.addLeaves(element)
		}
	case map[string]any:
		for _, value := range node {
			s.addLeaves(value)
		}
	case nil, bool:
	default:
		value := fmt.Sprint(node)
		if len(value) < shortestSecret {
			return
		}
		quoted := fmt.Sprintf("%q", value)
		*s = append(*s, value, quoted[1:len(quoted)-1], base64.StdEncoding.EncodeToString([]byte(value)))
		for line := range strings.Lines(value) {
			if line = strings.TrimSpace(line); len(line) >= shortestFragment {
				*s = append(*s, line)
			}
		}
	}
}

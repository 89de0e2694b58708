package secrecy

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

func TestStandIn(t *testing.T) {
	spec, _ := values.Parse(`{source: {path: web, helm: {values: "{db: {password: hunter2, port: 5432, tls: true}, plain: text}",
  parameters: [{name: auth.token, value: abc123}, {name: tag, value: v1}]}}, other: {helm: {values: "{{ not: [yaml"}}}`)
	for name, test := range map[string]struct {
		sensitive []string
		byName    bool
		want      []string
	}{
		"nothing":                      {},
		"by name":                      {byName: true, want: []string{"abc123", "hunter2"}},
		"a path into the values":       {sensitive: []string{"source.helm.values.db"}, want: []string{"5432", "hunter2", "true"}},
		"all the values":               {sensitive: []string{"source.helm.values"}, want: []string{"5432", "hunter2", "text", "true"}},
		"a field of the spec":          {sensitive: []string{"source.path", "source.helm.parameters[1].value"}, want: []string{"v1", "web"}},
		"a path into text of any form": {sensitive: []string{"other.helm.values.a.b"}, want: []string{"{{ not: [yaml"}},
	} {
		paths, _ := fieldpath.ParseAll(test.sensitive)
		double, secrets := StandIn(spec, Sensitive{Paths: paths, ByName: test.byName})
		if slices.Sort(secrets); !slices.Equal(secrets, test.want) {
			t.Errorf("%s: replaced %q, want %q", name, secrets, test.want)
		}
		text, _ := values.Encode(double)
		if slices.ContainsFunc(secrets, func(secret string) bool { return strings.Contains(text, secret) }) || values.Equal(double, spec) != (len(secrets) == 0) {
			t.Errorf("%s: the stand-in is\n%s", name, text)
		}
	}
}

func TestNoLineOfAStandInIsTheSame(t *testing.T) {
	rapid.Check(t, func(r *rapid.T) {
		text := rapid.String().Draw(r, "text")
		lines := strings.Split(another(text).(string), "\n")
		for i, line := range strings.Split(text, "\n") {
			if strings.TrimSpace(line) != "" && lines[i] == line {
				r.Fatalf("%q stays", line)
			}
		}
	})
}

func TestAStandInKeepsItsAddresses(t *testing.T) {
	spec, _ := values.Parse(`{source: {repoURL: "https://git.example.com/a", path: web, helm: {valuesObject: {path: inline}}}}`)
	double, _ := StandIn(spec, Sensitive{Paths: []fieldpath.Path{{}}})
	text, _ := values.Encode(WithAddresses(double, spec))
	if !strings.Contains(text, "git.example.com") || !strings.Contains(text, "path: web") || strings.Contains(text, "inline") {
		t.Errorf("the stand-in is\n%s", text)
	}
}

func TestStrikeLeavesNoRestOfALongerSecret(t *testing.T) {
	if got := Strike("at acme-prod-7f3k9q", []string{"acme", "acme-prod-7f3k9q", "hidden"}); got != "at (hidden)" {
		t.Errorf("got %q", got)
	}
}

func TestKustomizeDoesNotQuoteALiteral(t *testing.T) {
	if got := new(Redactor).Redact("literal sources [password=hunter2 user:admin]: invalid literal source user:admin"); got != "literal sources …" {
		t.Errorf("got %q", got)
	}
}

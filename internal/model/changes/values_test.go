package changes

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

func TestChangedValuesAreFoundParsedAndNamedByPath(t *testing.T) {
	for name, c := range map[string]struct{ live, wanted, changed string }{
		"other spelling":       {`source: {helm: {values: "b: 1\na: {c: [x]}"}}`, `source: {helm: {values: "{a: {c: [x]}, b: 1}"}}`, ""},
		"none and empty":       {`source: {helm: {values: "{}"}}`, `source: {path: web}`, ""},
		"text and object":      {`source: {helm: {values: "a: 2", valuesObject: {a: 1}}}`, `source: {helm: {values: "a: 1"}}`, ""},
		"changed, added, gone": {`source: {helm: {values: "{a: {b: 1, c: 1}, d: 1}"}}`, `source: {helm: {values: "{a: {b: 2, c: 1}, e: 1}"}}`, "a.b d e"},
		"a null is a value":    {`source: {helm: {values: "a: null"}}`, `source: {path: web}`, "a"},
		"a parameter":          {`source: {helm: {parameters: [{name: a, value: x}]}}`, `source: {helm: {parameters: [{name: a, value: z}]}}`, "spec.source.helm.parameters[0].value"},
		"a second source":      {`sources: [{}, {helm: {values: "a: 1"}}]`, `sources: [{}, {helm: {values: "a: 2"}}]`, `["sources[1]"].a`},
	} {
		t.Run(name, func(t *testing.T) {
			parse := func(text string) map[string]any {
				spec, err := values.Parse(text)
				if err != nil {
					t.Fatal(err)
				}
				return spec
			}
			if got := strings.Join(ChangedValues(kube.Application, parse(c.live), parse(c.wanted)), " "); got != c.changed {
				t.Errorf("got %q, want %q", got, c.changed)
			}
		})
	}
}

package secrecy

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/test/valuestest"
)

func parse(t *testing.T, text string) map[string]any {
	t.Helper()
	parsed, err := values.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return parsed
}

func TestConcealSpec(t *testing.T) {
	unlisted := func() []fieldpath.Path { return []fieldpath.Path{fieldpath.Keys("newer")} }
	for name, tc := range map[string]struct{ known, live, want string }{
		"an ordinary field": {`{source: {path: a}}`, `{source: {path: b}}`, `{source: {path: b}}`},
		"a newer Argo CD's": {`{newer: {a: x}}`, `{newer: {a: x, b: [z, 1]}}`, `{newer: {a: x, b: [(hidden), (hidden)]}}`},
		"a login":           {`{source: {repoURL: a}}`, `{source: {repoURL: "https://me:pw@b"}}`, `{source: {repoURL: "https://(hidden)@b"}}`},
		"reordered parameters": {
			`{source: {helm: {parameters: [{name: a, value: x}, {name: b, value: z}]}}}`, `{source: {helm: {parameters: [{name: b, value: z}, {name: c, value: z}]}}}`,
			`{source: {helm: {parameters: [{name: b, value: (hidden)}, {name: c, value: z}]}}}`,
		},
		"source became sources": {
			`{source: {path: a, plugin: {env: [{name: A, value: x}]}}}`, `{sources: [{path: a, plugin: {env: [{name: A, value: x}]}}]}`,
			`{sources: [{path: (hidden), plugin: {env: [{name: A, value: (hidden)}]}}]}`,
		},
		"an object of values":             {`{helm: {valuesObject: {a: 1, b: 2}}}`, `{helm: {valuesObject: {a: 1, b: 3, c: [true]}}}`, `{helm: {valuesObject: {a: 1, b: (hidden), c: [(hidden)]}}}`},
		"values as text":                  {`{helm: {values: "a: 1 # why\nb: 2\n"}}`, `{helm: {values: "a: 1\nb: 3 # pw\n"}}`, `{helm: {values: "a: 1 # why\nb: \"(hidden)\"\n"}}`},
		"new values as text":              {`{helm: {}}`, `{helm: {values: "b: 3"}}`, `{helm: {values: "b: \"(hidden)\"\n"}}`},
		"only a comment":                  {`{helm: {values: "a: 1"}}`, `{helm: {values: "a: 1 # pw"}}`, `{helm: {values: (hidden)}}`},
		"a plugin generator's parameters": {`{generators: [{plugin: {}}]}`, `{generators: [{plugin: {input: {parameters: {a: b}}}}]}`, `{generators: [{plugin: {input: {parameters: {a: (hidden)}}}}]}`},
		"a set's elements":                {`{generators: [{list: {elements: []}}]}`, `{generators: [{list: {elements: [{key: k}]}}]}`, `{generators: [{list: {elements: [{key: (hidden)}]}}]}`},
	} {
		got := ConcealSpec(parse(t, tc.live), parse(t, tc.known), unlisted)
		if !values.Equal(got, parse(t, tc.want)) {
			t.Errorf("%s: got %v, want %s", name, got, tc.want)
		}
		if again := ConcealSpec(parse(t, tc.live), got, unlisted); strings.Count(fmt.Sprint(again), Hidden) != strings.Count(tc.want, Hidden) {
			t.Errorf("%s: the next refresh gives %v", name, again)
		}
	}
}

func TestConcealInlineValuesShowsNoKeys(t *testing.T) {
	known := parse(t, `{source: {helm: {values: "a: 1"}}}`)
	live := parse(t, `{sources: [{helm: {values: "a: 1"}}, {path: p, helm: {values: "b: 2", valuesObject: {c: 3}}}]}`)
	want := parse(t, `{sources: [{helm: {values: "a: 1"}}, {path: p, helm: {values: (hidden), valuesObject: {(hidden): true}}}]}`)
	if got := ConcealInlineValues(live, known); !values.Equal(got, want) || values.Equal(live, want) {
		t.Errorf("got %v from %v", got, live)
	}
}

func TestConcealedValuesDifferWhereLiveOnesDoAndTellNothingNew(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		known, live := valuestest.Map(3).Draw(t, "known"), valuestest.Map(3).Draw(t, "live")
		got := ConcealValues(live, known)
		if values.Equal(got, known) != values.Equal(live, known) {
			t.Fatalf("drift is lost or made up: %v", got)
		}
		for at, value := range fieldpath.Scalars(got) {
			if value != Hidden && !values.Equal(at.Get(known), []any{value}) {
				t.Fatalf("%s shows %s", at, fmt.Sprint(value))
			}
		}
	})
}

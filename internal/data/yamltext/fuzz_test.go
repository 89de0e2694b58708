package yamltext

import (
	"encoding/json"
	"errors"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	sigsyaml "sigs.k8s.io/yaml"
)

// viaJSON gives all numbers one type, as Helm sees them.
func viaJSON(t *testing.T, value any) (plain any) {
	t.Helper()
	encoded, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(encoded, &plain)
	}
	if err != nil {
		t.Fatalf("%#v is not JSON-shaped: %v", value, err)
	}
	return plain
}

// bareTag is the one known difference: the YAML library does not report the tag !, which makes a value text for Helm.
var bareTag = regexp.MustCompile(`!($|[^!\w])`)

// A text that both read must mean here what it means to Helm and kubectl.
func FuzzReadAgreesWithHelm(f *testing.F) {
	for _, seed := range []string{
		"a: [on, No, ~, 0o17, 017, 0x1f, 1_000, 1e3, .5, 2001-02-03, '1', 1:30]", "1: a\n1.5: b\ntrue: c", "a: &x {b: 1}\nc: {b: 2, <<: *x}",
		"a: |+\n  x\n\nb: >-\n  y\n  z", "a: !!str 1\nb: !!float 1\nc: !!binary eA==", "? a\n: - b\n  - \"\\u00e9\"", "a: [", "\xff\xfea\x00",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		docs, err := Read(text, LastKeyWins)
		if fault, ok := errors.AsType[*Error](err); err != nil && (!ok || fault.Line < 0 || strings.ContainsAny(err.Error(), "\x1b\r\n")) {
			t.Fatalf("unusable error %q", err)
		}
		// Helm's library reads the first document only, and has its own ways with other encodings and their marks.
		if len(docs) != 1 || !utf8.ValidString(text) || strings.ContainsAny(text, "\x00\ufeff") {
			return
		}
		if bareTag.MatchString(text) {
			return
		}
		// Of two keys that differ only in type, such as 0 and 0.0, Helm keeps either, by the order of a Go map.
		got := viaJSON(t, docs[0].Value)
		var helms any
		for range 500 {
			if helms = nil; sigsyaml.Unmarshal([]byte(text), &helms) != nil || helms == nil || json.Valid([]byte(text)) || reflect.DeepEqual(got, helms) {
				return
			}
		}
		t.Fatalf("read %#v, but Helm reads %#v", got, helms)
	})
}

func FuzzReadTakesAnyJSON(f *testing.F) {
	for _, seed := range []string{`{"a": "\ud83d\ude80\/\\u", "<<": [1e5, -0, null]}`, "[\t{\"a\"\n:\r\n\"\u2028\"}]", `{"a":{"a":1,"a":true}}`, `{"` + strings.Repeat("k", 1100) + `": 1}`} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var want any
		if !utf8.ValidString(text) || json.Unmarshal([]byte(text), &want) != nil || !strings.ContainsAny(strings.TrimSpace(text)[:1], "[{") {
			return
		}
		docs, err := Read(text, LastKeyWins)
		if errors.Is(err, ErrTooDeep) {
			return
		}
		if err != nil || len(docs) != 1 || !reflect.DeepEqual(viaJSON(t, docs[0].Value), want) {
			t.Fatalf("read %+v, %v; want %#v", docs, err, want)
		}
	})
}

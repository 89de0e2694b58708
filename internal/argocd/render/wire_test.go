package render

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/values"
)

func parse(t *testing.T, format string, args ...any) map[string]any {
	t.Helper()
	parsed, err := values.Parse(fmt.Sprintf(format, args...))
	check(t, err)
	return parsed
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestEncode(t *testing.T) {
	for _, c := range []struct{ message, value, want string }{
		{"source", "{repoURL: u, path: p, helm: {}, ref: null}", "\x3a\x00" + "\x12\x01p" + "\x0a\x01u"},
		{"helm", "{valueFiles: [a, b], skipCrds: true}", "\x48\x01" + "\x0a\x01a\x0a\x01b"},
		{"helm", "{valuesObject: {a: null}}", "\x52\x0c\x0a\x0a" + `{"a":null}`},
		{"kustomize", "{commonLabels: {b: '', a: x}}", "\x22\x06\x0a\x01a\x12\x01x" + "\x22\x05\x0a\x01b\x12\x00"},
		{"replica", "{count: 300}", "\x12\x03\x10\xac\x02"},
		{"replica", "{count: '2'}", "\x12\x05\x08\x01\x1a\x012"},
		{"target", "{kind: K, name: a, labelSelector: l}", "\x1a\x01l" + "\x0a\x08\x0a\x03\x1a\x01K\x12\x01a"},
		{"parameter", "{array: [], map: {}, string: ''}", "\x22\x00\x1a\x00\x2a\x00"},
		{"GenerateManifest", "{trackingMethod: s}", "\x9a\x01\x01s"},
	} {
		if got, err := encode(c.message, parse(t, "%s", c.value)); err != nil || string(got) != c.want {
			t.Errorf("%s %s: got %q, %v; want %q", c.message, c.value, got, err, c.want)
		}
	}
}

func TestWhatCannotBeSentIsNamedButNotQuoted(t *testing.T) {
	for source, want := range map[string]string{
		"{helm: {newField: hunter2}}":                        "cannot send source.helm.newField",
		"{kustomize: {patches: [{target: {new: hunter2}}]}}": "cannot send source.kustomize.patches[0].target.new",
		"{helm: {parameters: hunter2}}":                      "source.helm.parameters cannot be a string",
		"{helm: {parameters: [{value: [hunter2]}]}}":         "source.helm.parameters[0].value cannot be a list",
		"{plugin: hunter2}":                                  "source.plugin cannot be a string",
	} {
		if _, err := encode("source", parse(t, "%s", source)); err == nil || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %q", source, err, want)
		}
	}
}

func TestEveryFieldOfASourceCanBeSent(t *testing.T) {
	text, err := os.ReadFile("../../model/schema/fields.json")
	check(t, err)
	var structs map[string]map[string]string
	check(t, json.Unmarshal(text, &structs))
	var sample func(fieldType string) any
	sample = func(fieldType string) any {
		if element, ok := strings.CutPrefix(fieldType, "[]"); ok {
			return []any{sample(element)}
		}
		if element, ok := strings.CutPrefix(fieldType, "{}"); ok {
			return map[string]any{"key": sample(element)}
		}
		if scalar, ok := map[string]any{"string": "text", "boolean": true, "integer": int64(1), "int-or-string": int64(1)}[fieldType]; ok {
			return scalar
		}
		fields := map[string]any{}
		for name, of := range structs[fieldType] {
			fields[name] = sample(of)
		}
		return fields
	}
	source := sample("ApplicationSource").(map[string]any)
	if _, err := encode("source", source); err != nil || source["helm"] == nil {
		t.Errorf("%v in %v", err, source)
	}
}

func TestEveryFieldOfARepositoryCanBeSent(t *testing.T) {
	for message, kind := range map[string]*credentials.Kind{"repository": credentials.Repository, "template": credentials.Template} {
		s := secret{kind: kind, values: credentials.Values{}}
		for _, f := range kind.Fields {
			if f.Key != "" {
				s.values[f.Argument] = credentials.Value{Text: "1"}
			}
		}
		if _, err := encode(message, s.access().fields); err != nil {
			t.Error(err)
		}
	}
}

func TestNoMessageUsesANumberTwice(t *testing.T) {
	for message, fields := range messages() {
		names := map[int]string{}
		for name, field := range fields {
			if other, taken := names[int(field.number)]; taken {
				t.Errorf("%s: %s and %s are both %d", message, name, other, field.number)
			}
			names[int(field.number)] = name
		}
	}
}

func TestAMapSurvivesTheWireAndNoCutPanics(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		sent := map[string]any{}
		for key, value := range rapid.MapOf(rapid.String(), rapid.String()).Draw(t, "labels") {
			sent[key] = value
		}
		data, _ := encode("kustomize", map[string]any{"commonLabels": sent, "forceCommonLabels": true})
		fields, _ := decode(data)
		if got, err := fields.entries(4); err != nil || fmt.Sprintf("%q", got) != fmt.Sprintf("%q", sent) {
			t.Fatalf("got %q, %v", got, err)
		}
		_, _ = decode(data[:rapid.IntRange(0, len(data)).Draw(t, "cut")])
	})
}

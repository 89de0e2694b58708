package secrecy

import (
	"encoding/base64"
	"encoding/json"
	"fmt"
	"html"
	"net/url"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func application(source map[string]any, writeOnly string) map[string]any {
	annotations := map[string]any{}
	if writeOnly != "" {
		annotations[WriteOnlyMark] = writeOnly
	}
	return map[string]any{
		"kind": "Application", "metadata": map[string]any{"name": "shop", "annotations": annotations}, "spec": map[string]any{"source": source},
		"status": map[string]any{"resources": []any{map[string]any{"kind": "ConfigMap", "name": "settings"}, map[string]any{"kind": "Deployment", "name": "shop-production"}}},
	}
}

func TestRedact(t *testing.T) {
	r := For(application(map[string]any{
		"helm": map[string]any{
			"values": `{db: {password: s3cr3t-horse, pin: 480213, token: 771234}, short: abcd, name: settings, key: "first line of key\nsecond line of key\n",
				message: prod, stage: production, port: 8443, debug: true, logLevel: error, url: "http://cache:6379/0",
				a: "it's-Tr0ub4dor", b: "*Xk29fjAlq", c: "left9Part$right7Part", d: correcthorsebattery, e: "p@$$!", f: пароль-от-базы,
				ini: "[db]\npassword = MyDogRex", args: "--user admin --pass sunshine", broken: "pw: *moonlight\n", g: hunter2}`,
			"parameters": []any{map[string]any{"name": "token", "value": "tok-123456"}, map[string]any{"name": "service.port", "value": "9090"}},
		},
		"kustomize": map[string]any{"patches": []any{map[string]any{"patch": "- op: add\n  path: /spec/replicas\n  value: Zq81-patched"}}},
	}, MarkWriteOnly(map[string]any{"db": map[string]any{"pin": 480213}})))
	for message, want := range map[string]string{
		"cannot use s3cr3t-horse, 480213, 771234 or tok-123456": "cannot use (hidden), (hidden), (hidden) or (hidden)",
		"illegal data czNjcjN0LWhvcnNl":                         "illegal data (hidden)",
		"near second line of key":                               "near (hidden)",
		"abcd is no part of xabcdx":                             "(hidden) is no part of xabcdx",
		"abcd:abcd abcd":                                        "(hidden):(hidden) (hidden)",
		"no p@$$! and no пароль-от-базы":                        "no (hidden) and no (hidden)",

		"bad value it''s-Tr0ub4dor here":                   "bad value (hidden) here",
		`bad value it\u0027s-Tr0ub4dor here`:               "bad value (hidden) here",
		"yaml: unknown anchor 'Xk29fjAlq' referenced":      "yaml: unknown anchor '(hidden)' referenced",
		"cannot use left9Part here":                        "cannot use (hidden) here",
		"cannot unmarshal !!str `correct...` into int":     "cannot unmarshal !!str `(hidden)...` into int",
		"cannot use Zq81-patched for replicas":             "cannot use (hidden) for replicas",
		`unable to parse patch from [patch: "a: fromGit"]`: "unable to parse patch from …",

		`no MyDogRex, no sunshine, no anchor 'moonlight'`:                      `no (hidden), no (hidden), no anchor '(hidden)'`,
		"lookup adminhunter2: no such host":                                    "lookup admin(hidden): no such host",
		"unknown anchor 'пароль'":                                              "unknown anchor '(hidden)'",
		`[a: Invalid value: {"b":"}"}: field is immutable, c: Required value]`: "[a: Invalid value: {…}: field is immutable, c: Required value]",
		`ExternalSecret "a" is invalid: spec.size: Invalid value: -1: too low`: "",

		`ConfigMap "settings" is invalid`:                  "",
		`pod shop-production-5d9f: secret "shop-prod" 404`: "",
		`ports 8443, 9090 and 6379 are taken: true`:        "",
		`rpc error: unknown field "replicas"`:              "",

		"no https://bob:p@ss@git.example.com/x":                             "no https://(hidden)@git.example.com/x",
		"`helm template . --set a=b` failed exit status 1: Error: no":       "helm template failed exit status 1: Error: no",
		`Get "https://bob:pw@git.example.com/x": refused`:                   `Get "https://(hidden)@git.example.com/x": refused`,
		`error when applying patch: {"data":{"a":"Yg=="}} to the server`:    "error when applying patch: {…} to the server",
		`Secret "db" is invalid: data: Invalid value: "from-git": bad, too`: `Secret "db" is invalid: data: Invalid value: (hidden)`,
		"two\nlines \x1b[2J": "two lines \ufffd[2J",
	} {
		if want == "" {
			want = message
		}
		if got := r.Redact(message); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

func TestAMarkWithoutPathsCoversEveryValue(t *testing.T) {
	r := For(application(map[string]any{"helm": map[string]any{"values": "pin: 4802135"}}, "true"))
	if got, want := r.Redact("got 4802135 and 4.802135e+06"), "got (hidden) and (hidden)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestASecretsDataIsHidden(t *testing.T) {
	encoded := base64.StdEncoding.EncodeToString([]byte("hunter2"))
	r := For(map[string]any{"kind": "Secret", "metadata": map[string]any{"name": "repo"}, "data": map[string]any{"password": encoded}})
	if got, want := r.Redact("repo has hunter2, or "+encoded), "repo has (hidden), or (hidden)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestNoPieceOfAValueSurvivesAnyEscapingOrCut(t *testing.T) {
	asJSON := func(s string) string { text, _ := json.Marshal(s); return string(text) }
	escapes := []func(string) string{
		strconv.Quote, strconv.QuoteToASCII, asJSON, url.QueryEscape, html.EscapeString, strings.ToUpper,
		func(s string) string { return "'" + strings.ReplaceAll(s, "'", "''") + "'" },
		func(s string) string { return strings.ReplaceAll(s, ",", `\,`) },
	}
	rapid.Check(t, func(t *rapid.T) {
		// These letters are in no other word of the message, so any that is left came from the value.
		const alphabet = "JKQVWZjkqvwzЖж密"
		pieces := rapid.SliceOfN(rapid.StringMatching(`[JKQVWZ][jkqvwz]7[JKQVWZjkqvwz]{3}[JKQVWZjkqvwzЖж密]{0,6}`), 1, 4).Draw(t, "pieces")
		value := ""
		for _, piece := range pieces {
			value += rapid.StringMatching(`['"*$&<>,:#!%@\\ é\n-]{1,2}`).Draw(t, "punctuation") + piece
		}
		// A tool stops at a character that it cannot read, or keeps a fixed number.
		first := rapid.SampledFrom(pieces).Draw(t, "first")
		_, rest, _ := strings.Cut(value, first)
		shown := first + rest
		shown = strings.ToValidUTF8(shown[:rapid.IntRange(6, len(shown)).Draw(t, "end")], "")
		for _, escape := range rapid.SliceOfN(rapid.SampledFrom(escapes), 0, 1).Draw(t, "escapes") {
			shown = escape(shown)
		}
		if rapid.Bool().Draw(t, "quoted again") {
			shown = strconv.Quote(shown)
		}
		r := For(application(map[string]any{"helm": map[string]any{"valuesObject": map[string]any{"motto": value}}}, ""))
		got := r.Redact(fmt.Sprintf("Deployment shop-production: line 3: cannot use %s on port 8443", shown))
		if strings.ContainsAny(got, alphabet) || !strings.HasPrefix(got, "Deployment shop-production: line 3: cannot use ") || !strings.HasSuffix(got, " on port 8443") {
			t.Fatalf("%q as %s gives: %s", value, shown, got)
		}
	})
}

func TestAValueIsFoundAnywhereInBase64(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		value := rapid.StringMatching(`[A-Za-z0-9]{12,30}`).Draw(t, "value")
		encoded := base64.StdEncoding.EncodeToString([]byte(rapid.StringMatching(`[a-z]{0,5}:`).Draw(t, "before") + value))
		r := &Redactor{}
		r.HideValues(value)
		if got := r.Redact("illegal data " + encoded); strings.Contains(got, encoded[len(encoded)-12:len(encoded)-4]) {
			t.Fatalf("%q gives: %s", value, got)
		}
	})
}

func TestASecretInANewerFieldIsHidden(t *testing.T) {
	r := For(application(map[string]any{"mirror": map[string]any{"token": "hunter2", "mode": "lazy"}}, ""))
	if got, want := r.Redact("a lazy mirror refused hunter2"), "a lazy mirror refused (hidden)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

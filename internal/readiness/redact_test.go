package readiness

import "testing"

func TestRedact(t *testing.T) {
	app := recorded(t, "3.4.3", "healthy", edit{"spec.source.helm", map[string]any{
		"values":     "db: {password: s3cr3t-horse, pin: 480213}\nshort: abcd\nname: settings\nkey: |\n  first line of key\n  second line of key\n",
		"parameters": []any{map[string]any{"name": "token", "value": "tok-123456"}},
	}})
	for message, want := range map[string]string{
		"cannot use s3cr3t-horse, 480213 or tok-123456":                     "cannot use (hidden), (hidden) or (hidden)",
		"illegal data czNjcjN0LWhvcnNl":                                     "illegal data (hidden)",
		"near second line of key":                                           "near (hidden)",
		"abcd is no part of xabcdx":                                         "(hidden) is no part of xabcdx",
		"abcd:abcd abcd":                                                    "(hidden):(hidden) (hidden)",
		"no https://bob:p@ss@git.example.com/x":                             "no https://(hidden)@git.example.com/x",
		`ConfigMap "settings" is invalid`:                                   `ConfigMap "settings" is invalid`,
		"`helm template . --set a=b` failed exit status 1: Error: no":       "helm template failed exit status 1: Error: no",
		`Get "https://bob:pw@git.example.com/x": refused`:                   `Get "https://(hidden)@git.example.com/x": refused`,
		`error when applying patch: {"data":{"a":"Yg=="}} to the server`:    "error when applying patch: {…} to the server",
		`Secret "db" is invalid: data: Invalid value: "from-git": bad, too`: `Secret "db" is invalid: data: Invalid value: (hidden)`,
		"two\nlines \x1b[2J":                                                "two lines \ufffd[2J",
	} {
		if got := app.Redact(message); got != want {
			t.Errorf("got  %q\nwant %q", got, want)
		}
	}
}

package schema

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
)

func TestParsePolicyReadsGrantsAndPermissions(t *testing.T) {
	got, err := ParsePolicy("# comment, \"unclosed\r\n\n  p,ci,  applications, get, shop/*, deny \r\ng, \"CN=ops,OU=it\", role:admin")
	want := []PolicyLine{
		{Subject: "ci", Resource: "applications", Action: "get", Object: "shop/*", Effect: "deny"},
		{Subject: "CN=ops,OU=it", Role: "role:admin"},
	}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %+v, %v", got, err)
	}
}

var malformedPolicies = map[string]string{
	"p, ci, applications, get, allow":             "must have the form",
	"p, ci, applications, get, a/b, allow, extra": "must have the form",
	"g, ci":                                   "must have the form",
	"g2, ci, role:admin":                      "must have the form",
	"\ufeffg, ci, role:admin":                 "must have the form",
	"g, ci, role:admin # trusted, for now":    "must have the form",
	"g, , role:admin":                         "may be empty",
	"g, ci , role:admin":                      "space before a comma",
	`g, "ci, role:admin`:                      "quote",
	`g, c"i, role:admin`:                      "quote",
	"g, ci, role:a\rg, ci, role:admin":        "one line",
	"p, ci, applications, get, shop/*, Allow": "allow or deny",
}

func TestParsePolicyNamesTheLineAndItsFault(t *testing.T) {
	for line, fault := range malformedPolicies {
		_, err := ParsePolicy("g, ci, role:readonly\n" + line)
		if err == nil || !strings.HasPrefix(err.Error(), "line 2 ") || !strings.Contains(err.Error(), fault) {
			t.Errorf("%q: got %v, want a fault in line 2 about %q", line, err, fault)
		}
	}
}

// Whatever is accepted must load by Argo CD's rules, and mean there what it means here.
func FuzzParsePolicy(f *testing.F) {
	for line := range malformedPolicies {
		f.Add(line)
	}
	f.Add("# note\np, ci, applications, action/apps/Deployment/restart, */*, allow\r\n\u00a0g, \"a,\"\"b\", role:x")
	f.Fuzz(func(t *testing.T, text string) {
		lines, err := ParsePolicy(text)
		if err != nil {
			return
		}
		var loaded []PolicyLine
		for raw := range strings.SplitSeq(text, "\n") {
			if raw = strings.TrimSpace(raw); raw == "" || raw[0] == '#' {
				continue
			}
			reader := csv.NewReader(strings.NewReader(raw))
			reader.TrimLeadingSpace = true
			switch f, err := reader.Read(); {
			case err == nil && len(f) == 3 && f[0] == "g":
				loaded = append(loaded, PolicyLine{Subject: f[1], Role: f[2]})
			case err == nil && len(f) == 6 && f[0] == "p":
				loaded = append(loaded, PolicyLine{Subject: f[1], Resource: f[2], Action: f[3], Object: f[4], Effect: f[5]})
			default:
				t.Fatalf("accepted %q, which Argo CD cannot load", raw)
			}
		}
		if !slices.Equal(lines, loaded) {
			t.Fatalf("read %+v, but Argo CD reads %+v", lines, loaded)
		}
	})
}

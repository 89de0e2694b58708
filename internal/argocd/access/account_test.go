package access

import (
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/model/schema"
)

// An account that passes the check adds one grant for its role and the lines of
// its policy, nothing else, and reads back as itself.
func FuzzAccountRights(f *testing.F) {
	f.Add("ci", "role:readonly", "p, ci, logs, get, */*, deny")
	f.Add("ci", "role:b", "g,ci,role:a\r\n\n# note\ng, other, role:c\n")
	f.Add("ci", "role:b", `g, ci, "role:a,b"`)
	f.Add("ci, role:admin\ng, ci", "role:readonly", "")
	for _, role := range []string{"role:a\ng, ci, role:admin", "role:a, x", `"role:a"`, " role:a", "role:a\r", "role:a\u2028", ""} {
		f.Add("ci", role, "")
	}
	f.Fuzz(func(t *testing.T, name, role, policy string) {
		a := Account{Namespace: "argocd", Name: name, Capabilities: []string{Login, APIKey}, Enabled: true, Roles: []string{role}, Policy: policy}
		if a.Check() != nil {
			return
		}
		own, _ := schema.ParsePolicy(policy)
		lines, err := schema.ParsePolicy(a.rights())
		if err != nil || !slices.Equal(lines, append([]schema.PolicyLine{{Subject: name, Role: role}}, own...)) {
			t.Fatalf("%q gives %+v, %v", a.rights(), lines, err)
		}
		settings, policies := settingsKey(a.Namespace).New(), policiesKey(a.Namespace).New()
		a.putSettings(settings)
		setEntry(policies, policyEntry(name), a.rights())
		if read, found := accountIn(settings, policies, a.Namespace, name); !found || !read.Same(a) {
			t.Fatalf("%+v reads back as %+v", a, read)
		}
	})
}

func TestAccountNamesCannotReachOtherKeys(t *testing.T) {
	for _, name := range []string{"", "ci.enabled", "ci:login", "a b", "ci\n", "-ci", strings.Repeat("a", 33)} {
		if CheckAccountName(name) == nil {
			t.Errorf("%q was accepted", name)
		}
	}
	for _, name := range []string{"a", "Build_bot-2", strings.Repeat("a", 32)} {
		if err := CheckAccountName(name); err != nil {
			t.Error(err)
		}
	}
}

func TestDoubtsNameRightsThatWouldMatchNothing(t *testing.T) {
	for _, c := range []struct{ role, policy, want string }{
		{"readonly", "", `Did you mean "role:readonly"?`},
		{"role:x", "p, ci:apiKey, logs, get, */*, allow", `name an account as "ci"`},
		{"role:x", "p, ci, application, get, */*, allow", `"application" is not a resource`},
		{"deployers", "p, deployers, app*, get, */*, allow", ""},
	} {
		got := strings.Join(Account{Name: "ci", Roles: []string{c.role}, Policy: c.policy}.Doubts(), "\n")
		if !strings.Contains(got, c.want) || (c.want == "" && got != "") {
			t.Errorf("%s with %q: got %q, want %q", c.role, c.policy, got, c.want)
		}
	}
}

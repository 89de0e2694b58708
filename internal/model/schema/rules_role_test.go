package schema

import (
	"encoding/csv"
	"slices"
	"strings"
	"testing"
)

// load reads one line of policy as Argo CD does.
func load(t *testing.T, line string) []string {
	t.Helper()
	reader := csv.NewReader(strings.NewReader(strings.TrimSpace(line)))
	reader.TrimLeadingSpace = true
	fields, err := reader.Read()
	if err != nil || strings.Contains(line, "\n") {
		t.Fatalf("accepted %q, which Argo CD cannot load as one line: %v", line, err)
	}
	return fields
}

// An accepted policy loads, and gives its own role rights in its own project only.
func FuzzPolicy(f *testing.F) {
	for _, seed := range []string{
		"p, proj:shop:ci, applications, get, shop/*, allow", "p,proj:shop:ci ,logs,action/apps/Deployment/restart,shop/team/web,deny",
		"p, proj:shop:ci, applications, get, */*, allow", "p, proj:shop:ci, exec, \"create\", shop/*, allow\ng, x, role:admin",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, policy string) {
		fault, harmless := policyFault("shop", "ci", policy)
		if fault != "" && !harmless {
			return
		}
		fields := load(t, policy)
		for i := range fields {
			fields[i] = strings.Trim(fields[i], " ") // Argo CD trims these when it stores a project.
		}
		if slices.Equal(fields, []string{"p", "proj:shop:ci", "projects", "get", "shop", "allow"}) {
			return // Argo CD gives every role this right.
		}
		if len(fields) != 6 || fields[0] != "p" || fields[1] != "proj:shop:ci" || (fault == "" && !slices.Contains(policyResources, fields[2])) ||
			!strings.HasPrefix(fields[4], "shop/") || (fields[5] != "allow" && fields[5] != "deny") {
			t.Fatalf("accepted %q, which Argo CD reads as %q", policy, fields)
		}
	})
}

// Argo CD pastes a group into a grant, which must still be one grant of that role to that group.
func FuzzGroup(f *testing.F) {
	for _, seed := range []string{"ops", `"CN=ops,OU=it"`, "a,b", `a"b`, "ops, role:admin\ng, x", " ops"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, group string) {
		if groupFault(group) != "" {
			return
		}
		if got := load(t, "g, "+group+", proj:shop:ci"); !slices.Equal(got, []string{"g", strings.Trim(group, `"`), "proj:shop:ci"}) {
			t.Fatalf("accepted %q, which Argo CD reads as %q", group, got)
		}
	})
}

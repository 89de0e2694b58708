package access

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/model/schema"
)

// resources are what Argo CD's permissions can be about.
var resources = []string{
	"accounts", "applications", "applicationsets", "certificates", "clusters", "exec",
	"extensions", "gpgkeys", "logs", "projects", "repositories", "write-repositories",
}

func grant(account, role string) string { return "g, " + account + ", " + role }

// CheckRole reports why role cannot be granted to an account. A role is text
// within one policy line, and must read back as itself.
func CheckRole(role string) error {
	if line, err := schema.ParsePolicyLine(grant(admin, role)); err != nil || line.Role != role {
		return fmt.Errorf("%q is not a valid role: write one name such as \"role:readonly\", without commas, quotes or line breaks", role)
	}
	return nil
}

// CheckPolicy reports the first malformed line of an account's policy.
func CheckPolicy(text string) error {
	_, err := schema.ParsePolicy(text)
	return err
}

// Doubts lists what Argo CD will load, but probably not understand as meant.
func (a Account) Doubts() []string {
	var doubts []string
	lines, _ := schema.ParsePolicy(a.Policy)
	for _, role := range a.Roles {
		defined := slices.ContainsFunc(lines, func(l schema.PolicyLine) bool { return l.Subject == role })
		if !defined && !strings.Contains(role, ":") {
			doubts = append(doubts, fmt.Sprintf("the role %q has no prefix, and this account's policy does not define it. Did you mean %q?", role, "role:"+role))
		}
	}
	for _, line := range lines {
		if name, found := strings.CutSuffix(line.Subject, ":"+APIKey); found {
			doubts = append(doubts, fmt.Sprintf("the subject %q matches nobody: policies name an account as %q", line.Subject, name))
		}
		if line.Role == "" && !slices.Contains(resources, line.Resource) && !strings.ContainsAny(line.Resource, "*?[{|(") {
			doubts = append(doubts, fmt.Sprintf("%q is not a resource of Argo CD. They are %s", line.Resource, strings.Join(resources, ", ")))
		}
	}
	return doubts
}

// rights is the account's key in argocd-rbac-cm: a grant for each role, then the policy.
func (a Account) rights() string {
	var b strings.Builder
	for _, role := range sortedSet(a.Roles) {
		b.WriteString(grant(a.Name, role) + "\n")
	}
	if text := strings.TrimSpace(a.Policy); text != "" {
		b.WriteString(text + "\n")
	}
	return b.String()
}

// splitRights is the inverse of rights: the leading grants to the account are its roles.
func splitRights(account, text string) (roles []string, rest string) {
	for rest = strings.TrimSpace(text); rest != ""; {
		first, after, _ := strings.Cut(rest, "\n")
		line, err := schema.ParsePolicyLine(strings.TrimSpace(first))
		if err != nil || line.Subject != account || CheckRole(line.Role) != nil {
			return sortedSet(roles), rest + "\n"
		}
		roles, rest = append(roles, line.Role), strings.TrimSpace(after)
	}
	return sortedSet(roles), ""
}

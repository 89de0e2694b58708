package schema

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	policyResources = []string{"applications", "applicationsets", "clusters", "exec", "logs", "repositories"}
	policyAction    = regexp.MustCompile(`^(get|create|update|delete|sync|override|\*)$|(action|update|delete)/`)
	policyObject    = regexp.MustCompile(`^[*\w.-]+(/[*\w.-]+)?$`)
	// loadableRole matches the names that stay one field of a policy line, and one part of a subject.
	loadableRole = regexp.MustCompile(`^[^\s,:"]([^\t\r\n,:"]*[^\s,:"])?$`)
)

const roleNameRule = "may hold only letters, digits, - and _, and must start and end with a letter or digit"

func (c *checker) checkRoles(project string, roles field) {
	names := map[string]bool{}
	for _, role := range roles.items() {
		name := role.get("name")
		switch {
		case name.unknown():
		case !loadableRole.MatchString(name.text()):
			c.fail(name, roleNameRule)
		case names[name.text()]:
			c.fail(name, "another role has the same name, and would bring back the tokens that are revoked from this one; merge them")
		case !IsProjectRole(name.text()):
			c.warn(name, roleNameRule+cannotSave)
		}
		names[name.text()] = true

		for _, policy := range role.get("policies").items() {
			switch fault, harmless := policyFault(project, name.text(), policy.text()); {
			case fault == "" || policy.unknown():
			case harmless:
				c.warn(policy, "%s"+cannotSave, fault)
			default:
				c.fail(policy, "malformed policy: %s", fault)
			}
		}
		for _, group := range role.get("groups").items() {
			if fault := groupFault(group.text()); fault != "" && !group.unknown() {
				c.fail(group, "%s", fault)
			}
		}
		if tokens := role.get("jwtTokens"); len(tokens.items()) > 0 {
			c.warn(tokens, "Argo CD keeps this list itself, and writing it can bring back a revoked token; leave it out")
		}
		c.checkUnique(role.get("policies"), field.text)
		c.checkUnique(role.get("groups"), field.text)
	}
}

// policyFault says what is wrong with a policy line, or returns "". A project or
// role name that is not known is empty, and the line's own is then taken on trust.
//
// The fault is harmless if Argo CD loads the line, and it can neither grant a right
// outside the project nor be a denial that misses.
func policyFault(project, role, policy string) (fault string, harmless bool) {
	if parts := policyParts(policy); len(parts) != 6 || parts[0] != "p" {
		return "it must have the form p, proj:<project>:<role>, <resource>, <action>, <project>/<object>, allow or deny", false
	}
	// Argo CD joins all policies into one CSV text, which these would break.
	if strings.ContainsAny(policy, "\"\t\r\n") {
		return "it must be one line, without tabs or quotes", false
	}
	line, err := ParsePolicyLine(strings.Join(policyParts(policy), ", "))
	if err != nil {
		return err.Error(), false
	}
	subject := strings.Split(line.Subject, ":")
	if len(subject) != 3 || subject[0] != "proj" || subject[1] == "" || subject[2] == "" ||
		subject[1] != cmp.Or(project, subject[1]) || subject[2] != cmp.Or(role, subject[2]) {
		return fmt.Sprintf("the subject must be %.400q", "proj:"+cmp.Or(project, "<project>")+":"+cmp.Or(role, "<role>")), false
	}
	object, inProject := strings.CutPrefix(line.Object, subject[1]+"/")
	confined := inProject || line.Resource == "projects" && line.Action == "get" && line.Object == subject[1]
	harmless = confined && line.Effect == "allow"
	switch {
	case !slices.Contains(policyResources, line.Resource):
		fault = "the resource must be one of " + strings.Join(policyResources, ", ")
	case !policyAction.MatchString(line.Action):
		fault = "the action must be get, create, update, delete, sync, override or *, or start with action/, update/ or delete/"
	case !inProject || !policyObject.MatchString(object):
		fault = fmt.Sprintf("the object must be %q or %q, where * is a wildcard", subject[1]+"/<name>", subject[1]+"/<namespace>/<name>")
	}
	return fault, harmless
}

func groupFault(group string) string {
	name := group
	quoted := len(name) > 1 && name[0] == '"' && name[len(name)-1] == '"'
	if quoted {
		name = name[1 : len(name)-1]
	}
	switch {
	case name == "":
		return "must not be empty"
	case group != strings.TrimSpace(group):
		return "must not start or end with a space"
	case strings.ContainsAny(name, "\"\n\r\t"):
		return "must not hold quotes, tabs or line breaks"
	case !quoted && strings.Contains(name, ","):
		return "holds a comma, so the name itself must start and end with a double quote"
	}
	return ""
}

package schema

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode"
)

// PolicyLine is one rule of an RBAC policy. A grant gives Role to Subject. A
// permission has the other fields, and no Role.
type PolicyLine struct {
	Subject                          string
	Role                             string
	Resource, Action, Object, Effect string
}

// splitPolicyLine reads one line as Argo CD does: as CSV, dropping the space before
// each field but not the space after it.
func splitPolicyLine(line string) ([]string, error) {
	if strings.ContainsFunc(line, unicode.IsControl) {
		return nil, errors.New("it must be one line, without tabs or control characters")
	}
	reader := csv.NewReader(strings.NewReader(strings.TrimSpace(line)))
	reader.TrimLeadingSpace = true
	fields, err := reader.Read()
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, errors.New("a quote must enclose a whole field")
	}
	return fields, nil
}

// ParsePolicyLine reads a grant or a permission. Besides what Argo CD cannot load, it
// refuses what would load and never match.
func ParsePolicyLine(line string) (PolicyLine, error) {
	f, err := splitPolicyLine(line)
	switch {
	case err != nil:
		return PolicyLine{}, err
	case (len(f) != 3 || f[0] != "g") && (len(f) != 6 || f[0] != "p"):
		return PolicyLine{}, errors.New(`it must have the form "p, <subject>, <resource>, <action>, <object>, allow or deny" or "g, <subject>, <role>"`)
	case slices.Contains(f, ""):
		return PolicyLine{}, errors.New("no field may be empty")
	case slices.ContainsFunc(f, func(field string) bool { return field != strings.TrimSpace(field) }):
		return PolicyLine{}, errors.New("a space before a comma becomes part of the field, which then matches nothing")
	case f[0] == "g":
		return PolicyLine{Subject: f[1], Role: f[2]}, nil
	case f[5] != "allow" && f[5] != "deny":
		return PolicyLine{}, errors.New("the effect must be allow or deny")
	}
	return PolicyLine{Subject: f[1], Resource: f[2], Action: f[3], Object: f[4], Effect: f[5]}, nil
}

// ParsePolicy reads a text in the form of policy.csv, skipping blank lines and comments.
// Argo CD loads all policies as one text, so a single malformed line takes everyone's rights away.
func ParsePolicy(text string) ([]PolicyLine, error) {
	var lines []PolicyLine
	for i, raw := range strings.Split(text, "\n") {
		if raw = strings.TrimSpace(raw); raw == "" || strings.HasPrefix(raw, "#") {
			continue
		}
		line, err := ParsePolicyLine(raw)
		if err != nil {
			return nil, fmt.Errorf("line %d (%q) is malformed: %w", i+1, raw, err)
		}
		lines = append(lines, line)
	}
	return lines, nil
}

var projectRole = regexp.MustCompile(`^[a-zA-Z0-9]([\w-]*[a-zA-Z0-9])?$`)

// IsProjectRole reports whether a project's role can have this name.
func IsProjectRole(name string) bool { return projectRole.MatchString(name) }

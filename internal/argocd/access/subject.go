package access

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// Subject is the identity that a token gives: an account, or a role of a project.
type Subject struct {
	// Namespace is where Argo CD runs.
	Namespace     string
	Account       string
	Project, Role string
}

func (s Subject) String() string {
	if s.Account != "" {
		return fmt.Sprintf("account %q", s.Account)
	}
	return fmt.Sprintf("role %q of project %q", s.Role, s.Project)
}

// CheckProjectRole reports why name cannot be the name of a project's role.
func CheckProjectRole(name string) error {
	if !schema.IsProjectRole(name) {
		return fmt.Errorf("%q is not a valid role name: use letters, digits, '-' and '_', beginning and ending with a letter or digit", name)
	}
	return nil
}

// Check reports why no token can be made for the subject, whatever the cluster holds.
func (s Subject) Check() error {
	switch {
	case s.Account != "" && s.Project == "" && s.Role == "":
		return CheckAccountName(s.Account)
	case s.Account == "" && s.Project != "" && s.Role != "":
		return errors.Join(kube.CheckName(s.Project), CheckProjectRole(s.Role))
	}
	return errors.New("a token is for an account, or for a project and one of its roles")
}

// jwtSubject is the subject as the sub claim of a token spells it.
func (s Subject) jwtSubject() string {
	if s.Account != "" {
		return s.Account + ":" + APIKey
	}
	return "proj:" + s.Project + ":" + s.Role
}

// subjectOf is the inverse of jwtSubject. Argo CD also takes a bare account name.
func subjectOf(claim string) (Subject, error) {
	var s Subject
	switch parts := strings.Split(claim, ":"); {
	case len(parts) == 3 && parts[0] == "proj":
		s.Project, s.Role = parts[1], parts[2]
	case len(parts) == 1, len(parts) == 2 && parts[1] == APIKey:
		s.Account = parts[0]
	}
	return s, s.Check()
}

// UnusableError means that Argo CD would refuse any token of a subject, or
// give it no rights, so that a new one would not help.
type UnusableError struct {
	Subject Subject
	// Problem completes a sentence about the subject, and names the way out.
	Problem string
}

func (e *UnusableError) Error() string { return e.Subject.String() + " " + e.Problem }

// checkAccount returns an *UnusableError unless argocd-cm, which may be nil, lets the account have tokens.
func (s Subject) checkAccount(settings *kube.Object) error {
	a, exists := accountIn(settings, nil, s.Namespace, s.Account)
	if s.Account == admin {
		enabled, _ := entry(settings, "admin.enabled")
		on, unreadable := strconv.ParseBool(enabled)
		exists, a.Enabled = true, a.Enabled && (on || unreadable != nil)
	}
	switch {
	case !exists:
		return &UnusableError{s, fmt.Sprintf("does not exist in %s. Create it first, or check the name", settingsKey(s.Namespace))}
	case !slices.Contains(a.Capabilities, APIKey):
		return &UnusableError{s, "lacks the capability " + APIKey + ", without which Argo CD refuses its tokens. Add that to the account"}
	case !a.Enabled:
		return &UnusableError{s, "is disabled, so Argo CD refuses its tokens. Enable it first"}
	}
	return nil
}

// checkRole returns an *UnusableError unless the project, which may be nil, has the role.
func (s Subject) checkRole(project *kube.Object) error {
	switch {
	case project == nil:
		return &UnusableError{s, fmt.Sprintf("does not exist: there is no %s. Create the project first, or check the name", s.listKey())}
	case roleIn(project, s.Role) == nil:
		return &UnusableError{s, "does not exist. Add it to the project's spec.roles, or check the name"}
	}
	return nil
}

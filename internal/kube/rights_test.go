package kube

import (
	"testing"

	authorizationv1 "k8s.io/api/authorization/v1"
)

func TestARightIsLackingOnlyIfThatIsCertain(t *testing.T) {
	rule := func(verb, group, resource string, names ...string) []authorizationv1.ResourceRule {
		return []authorizationv1.ResourceRule{{Verbs: []string{verb}, APIGroups: []string{group}, Resources: []string{resource}, ResourceNames: names}}
	}
	for name, tc := range map[string]struct {
		rights Rights
		lacks  bool
	}{
		"nothing is known":     {Rights{}, false},
		"there may be more":    {Rights{rule("get", "argoproj.io", "applications"), false}, false},
		"granted":              {Rights{rule("patch", "argoproj.io", "applications"), true}, false},
		"granted by wildcards": {Rights{rule("*", "*", "*"), true}, false},
		"granted by name":      {Rights{rule("patch", "argoproj.io", "applications", "api", "web"), true}, false},
		"for another name":     {Rights{rule("patch", "argoproj.io", "applications", "api"), true}, true},
		"for another verb":     {Rights{rule("get", "argoproj.io", "applications"), true}, true},
		"for another group":    {Rights{rule("patch", "app.k8s.io", "applications"), true}, true},
		"for another resource": {Rights{rule("patch", "argoproj.io", "appprojects"), true}, true},
		"there are no rules":   {Rights{nil, true}, true},
	} {
		if got := tc.rights.Lacks("patch", Application.Key("argocd", "web")); got != tc.lacks {
			t.Errorf("%s: lacks is %t", name, got)
		}
	}
}

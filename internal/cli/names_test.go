package cli

import (
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
)

func TestAPrintedNameCanBeTyped(t *testing.T) {
	for name, key := range map[string]kube.Key{
		"web":                 kube.Application.Key("argocd", "web"),
		"project":             kube.Application.Key("argocd", "project"),
		"tenant/web":          kube.Application.Key("tenant", "web"),
		"app/project/web":     kube.Application.Key("project", "web"),
		"appset/tenant/fleet": kube.ApplicationSet.Key("tenant", "fleet"),
		"project/shop":        kube.AppProject.Key("argocd", "shop"),
	} {
		keys, err := parseNames([]string{name}, "argocd", kube.AppProject)
		if err != nil || keys[0] != key || shortName(key, "argocd") != name {
			t.Errorf("%s is read as %v (%v), and %s is printed as %s", name, keys, err, key, shortName(key, "argocd"))
		}
	}
	for _, name := range []string{"", "Web", "secret/repo", "a/b/c", "appset/"} {
		if keys, err := parseNames([]string{name}, "argocd"); !is[inputError](err) {
			t.Errorf("%q is read as %v: %v", name, keys, err)
		}
	}
}

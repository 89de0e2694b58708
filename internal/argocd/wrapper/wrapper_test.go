package wrapper

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
)

func TestOnlyAReleaseOfOneObjectIsAWrapper(t *testing.T) {
	const application = "---\napiVersion: argoproj.io/v1alpha1\nkind: Application\nmetadata:\n  name: web\n"
	for name, c := range map[string]struct{ manifest, id, problem string }{
		"in the release's namespace": {manifest: application + "---\n# Source: empty.yaml\n", id: "argo/web"},
		"in a namespace of its own":  {manifest: application + "  namespace: tenant\n", id: "tenant/web"},
		"two applications":           {manifest: application + strings.Replace(application, "web", "db", 1), problem: "Application db"},
		"with something else":        {manifest: application + "---\napiVersion: v1\nkind: Secret\nmetadata: {name: key}\n", problem: "Secret key"},
		"another group's kind":       {manifest: strings.Replace(application, "argoproj.io", "app.k8s.io", 1), problem: "must hold one Application"},
		"empty":                      {problem: "holds nothing"},
		"not YAML":                   {manifest: "kind: [", problem: "cannot be read"},
	} {
		t.Run(name, func(t *testing.T) {
			key, err := Release{Namespace: "argo", Name: "shop"}.onlyObject(c.manifest, kube.Application)
			if c.problem == "" && (err != nil || key.ID() != c.id) {
				t.Errorf("got %s, %v; want %s", key, err, c.id)
			}
			if c.problem != "" && (err == nil || !strings.Contains(err.Error(), c.problem)) {
				t.Errorf("got %s, %v; want an error with %q", key, err, c.problem)
			}
		})
	}
}

package readiness

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

func TestAResourceIsHealthyOnlyIfArgoCDSaysSo(t *testing.T) {
	for _, test := range []struct{ source, health, want string }{
		{"", "{status: Degraded}", "web=Degraded settings="},
		{"appTree", "null", "web=Unknown settings=Unknown"},
	} {
		obj, err := values.Parse(fmt.Sprintf(`
status:
  resourceHealthSource: %q
  health: {status: Healthy}
  resources:
  - {kind: Deployment, name: web, status: Synced, health: %s}
  - {kind: ConfigMap, name: settings, status: Synced}
  - {kind: Job, name: hook, hook: true}
`, test.source, test.health))
		if err != nil {
			t.Fatal(err)
		}
		app, err := ReadApp(&kube.Object{Object: obj})
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, r := range app.Reported() {
			got = append(got, r.Name+"="+r.Health.Status)
		}
		if strings.Join(got, " ") != test.want {
			t.Errorf("with the source %q: got %v, want %s", test.source, got, test.want)
		}
	}
}

package validate

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

func TestTheClusterJudgesUnknownFields(t *testing.T) {
	type block = map[string]any
	installed := schema.Installed{"x-kubernetes-preserve-unknown-fields": true, "properties": block{"source": block{"properties": block{
		"repoURL": block{}, "path": block{}, "targetRevision": block{}, "chart": block{}, "charts": block{}, "verification": block{"type": "string"},
	}}}}
	for _, c := range []struct {
		field   string
		cluster schema.Installed
		upgrade bool
		want    string
		asks    bool
	}{
		{"chart: null", installed, false, "", false},
		{"target_revision: a", installed, false, "fault", false},
		{"verification: a", installed, false, "", true},
		{"charts: a", installed, false, "", true},
		{"verification: 1", installed, true, "fault", true},
		{"provenance: a", installed, false, "fault", true},
		{"provenance: a", installed, true, "warning", true},
		{"provenance: a", nil, false, "warning", true},
		{"chrt: a", installed, true, "fault", true},
		{"chrt: a", nil, true, "fault", true},
	} {
		inFolder(t, map[string]string{"app.yaml": strings.Replace(application, "    path: web", "    path: web\n    "+c.field, 1)})
		asked := false
		findings := Run(Request{Paths: []string{"app.yaml"}, Namespace: "argocd", MayUpgrade: c.upgrade, Installed: func(kube.Kind) schema.Installed {
			asked = true
			return c.cluster
		}}).Findings
		got := ""
		if Failed(findings) {
			got = "fault"
		} else if len(findings) > 0 {
			got = "warning"
		}
		if got != c.want || asked != c.asks {
			t.Errorf("%s, with upgrade %t: got %q and asked %t: %v", c.field, c.upgrade, got, asked, findings)
		}
	}
}

package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/ops/rollback"
	"github.com/slipway-cd/slipway/test/harness"
)

const managedRelease = `resource "slipway_application" "this" {
  name       = "managed"
  on_destroy = "cascade"
  spec = {
    project     = "default"
    source      = { repoURL = %q, path = ".", targetRevision = "main", helm = { valuesObject = { release = %q } } }
    destination = { name = "in-cluster", namespace = %q }
    syncPolicy  = { automated = { selfHeal = true } }
  }
}`

// testRollbackUnderTerraform also kills the command halfway. It pauses the controller, so nothing may run beside it.
func (c *cluster) testRollbackUnderTerraform(t *testing.T) {
	namespace, key := c.Namespace(t, "managed"), kube.Application.Key(harness.ArgoCDNamespace, "managed")
	repo := c.GitRepo(t, map[string]string{
		"Chart.yaml":         "{apiVersion: v2, name: chart, version: 1.0.0}",
		"templates/all.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: release}\ndata: {release: {{ .Values.release }} }\n",
	})
	live := func() string {
		return harness.Field(c.Get(t, harness.ConfigMaps, namespace, "release"), "data", "release")
	}
	ws := c.Terraform(t, "")
	for _, release := range []string{"hunter2-good", "hunter2-bad"} {
		ws.Write(fmt.Sprintf(managedRelease, repo.URL, release, namespace))
		ws.Apply()
	}

	// This is a question that waits for its answer during all that follows.
	client, err := kube.New(c.Config)
	harness.Check(t, err)
	asked, err := rollback.Prepare(t.Context(), apps.Argo{Client: client, Namespace: key.Namespace}, rollback.Request{Key: key})
	harness.Check(t, err)
	harness.Check(t, asked.Renew(t.Context()))

	resume := c.PauseController(t)
	first := c.StartSlipway(t, "rollback", key.Name, "--yes")
	harness.Eventually(t, "the old spec", func() bool {
		return len(apps.RollingBack(c.Get(t, harness.Applications, key.Namespace, key.Name))) > 0 || !first.Running()
	})
	killed := first.Kill()
	resume()
	harness.Says(t, killed, "Terraform manages it, and its next apply writes the newer spec again")
	if err := asked.Renew(t.Context()); err == nil || !strings.Contains(err.Error(), "changed while the question waited") {
		t.Errorf("an answer from before the change gave %v", err)
	}

	second := c.StartSlipway(t, "rollback", key.Name, "--yes").MustSucceed()
	harness.Says(t, second, "only sees that through", "is back at entry 0")
	harness.Equal(t, "the release", live(), "hunter2-good")
	harness.Equal(t, "selfHeal", harness.Field(c.Get(t, harness.Applications, key.Namespace, key.Name), "spec", "syncPolicy", "automated", "selfHeal"), "true")
	harness.Omits(t, killed, secretMark)
	harness.Omits(t, second, secretMark)

	ws.Apply()
	harness.Equal(t, "the release after an apply", live(), "hunter2-bad")
	ws.Destroy()
}

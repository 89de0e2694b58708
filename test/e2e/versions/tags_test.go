package versions_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func TestATagPrefixCountsInPreviewsWaitsAndRollbacks(t *testing.T) {
	if semver.MustParse(tools.ArgoCD.Version).LessThan(semver.MustParse("3.5.0")) {
		t.Skip("tagPrefix needs Argo CD 3.5")
	}
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("web")
	release := func(tag string) map[string]string {
		return map[string]string{"web/map.yaml": fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: release}, data: {tag: %q}}", tag)}
	}
	repo := env.GitRepo(t, release("none"))
	commits := map[string]string{}
	publish := func(tag string) {
		commits[tag] = repo.Commit(t, release(tag))
		repo.Git(t, "tag", tag)
	}
	for _, tag := range []string{"web/1.0.0", "api/1.1.0", "1.2.0"} {
		publish(tag)
	}
	file, namespace := filepath.Join(t.TempDir(), "app.yaml"), env.Namespace(t, "web")
	follow := func(prefix string) {
		harness.Check(t, os.WriteFile(file, fmt.Appendf(nil, `{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: %s}, spec: {project: default,
  destination: {name: in-cluster, namespace: %s}, syncPolicy: {automated: {}}, source: {repoURL: %q, path: web, tagPrefix: %s, targetRevision: "1.*"}}}`,
			name, namespace, repo.URL, prefix), 0o600))
	}
	deployed := func() string {
		return harness.Field(env.Get(t, harness.ConfigMaps, namespace, "release"), "data", "tag")
	}
	slipway := func(args ...string) harness.Result {
		t.Helper()
		result := env.Slipway(t, args...)
		if result.ExitCode != 0 {
			t.Fatalf("slipway %v: %+v", args, result)
		}
		return result
	}
	follow("web/")
	slipway("up", "--skip-install", file)
	harness.Equal(t, "the release", deployed(), "web/1.0.0")

	follow("api/")
	harness.Says(t, slipway("diff", file), "api/1.1.0")

	publish("web/1.0.1")
	slipway("wait", name, "--revision", commits["web/1.0.1"])
	harness.Equal(t, "the release", deployed(), "web/1.0.1")
	slipway("rollback", name, "--yes")
	harness.Equal(t, "the release after the rollback", deployed(), "web/1.0.0")
}

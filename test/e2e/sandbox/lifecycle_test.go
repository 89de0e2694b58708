package sandbox_test

import (
	"errors"
	"io/fs"
	"os"
	"slices"
	"strings"
	"syscall"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

var argoCDComponents = []sandbox.Component{
	sandbox.Controller, sandbox.RepoServer, sandbox.Server, sandbox.ApplicationSetController, sandbox.Redis,
}

func TestProcessesFollowTheInstallationAndGoWithTheSandbox(t *testing.T) {
	t.Parallel()
	env, ctx := harness.Fresh(t, harness.Options{Empty: true}), t.Context()
	running := func() (count int) {
		for _, component := range argoCDComponents {
			count += len(env.PIDs(component))
		}
		return count
	}
	serverScheme := func() string {
		url, err := env.ArgoCDURL(ctx, harness.ArgoCDNamespace)
		harness.Check(t, err)
		scheme, _, _ := strings.Cut(url, ":")
		return scheme
	}
	if running() != 0 {
		t.Fatal("Argo CD runs before it is installed")
	}

	harness.Check(t, env.InstallArgoCD(ctx))
	if got := serverScheme(); got != "https" {
		t.Errorf("argocd-server speaks %s by default", got)
	}
	harness.Check(t, env.InstallArgoCD(ctx, `configs: {params: {server.insecure: true}}`))
	harness.Eventually(t, "argocd-server to follow its new settings", func() bool { return serverScheme() == "http" })

	for _, component := range []sandbox.Component{sandbox.RepoServer, sandbox.APIServer} {
		before := env.PIDs(component)
		harness.Check(t, env.Restart(ctx, component))
		if after := env.PIDs(component); len(after) != 1 || slices.Equal(before, after) {
			t.Errorf("%s was %v, and is %v after a restart", component, before, after)
		}
	}

	_, err := env.Helm(ctx, "uninstall", "argocd", "--namespace", harness.ArgoCDNamespace)
	harness.Check(t, err)
	harness.Eventually(t, "Argo CD's processes to stop", func() bool { return running() == 0 })

	pids := env.PIDs("")
	harness.Check(t, env.Close())
	if len(pids) != 5 {
		t.Errorf("the control plane had %d processes, want 5", len(pids))
	}
	for _, pid := range pids {
		if err := syscall.Kill(pid, 0); !errors.Is(err, syscall.ESRCH) {
			t.Errorf("process %d is still there", pid)
		}
	}
	if _, err := os.Stat(env.Dir); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("%s is still there", env.Dir)
	}
}

// It is not parallel, because it freezes the shared controller.
func TestPausedControllerLeavesApplicationsAlone(t *testing.T) {
	env := harness.Shared(t)
	repo := env.GitRepo(t, map[string]string{"web/web.yaml": harness.Deployment("web")})
	name, namespace := harness.Name("paused"), env.Namespace(t, "shop")

	resume := env.PauseController(t)
	env.Apply(t, harness.ArgoCDNamespace, application(name, repo.URL, namespace))
	// The rest of the cluster goes on, which gives the controller time in which it would have acted.
	env.Apply(t, namespace, harness.Deployment("bystander"))
	harness.Eventually(t, "an unrelated pod to be ready", func() bool {
		return harness.Field(env.Get(t, harness.Deployments, namespace, "bystander"), "status", "readyReplicas") == "1"
	})
	if status := harness.Field(env.Get(t, harness.Applications, harness.ArgoCDNamespace, name), "status"); status != "" {
		t.Errorf("the paused controller wrote %s", status)
	}
	resume()
	waitForHealthy(t, env, name, repo.Git(t, "rev-parse", "HEAD"))
}

func TestSmallerModesInstallTheChartWithoutRunningArgoCD(t *testing.T) {
	t.Parallel()
	for mode, want := range map[sandbox.Mode]struct {
		processes int
		ready     string
	}{sandbox.ControlPlane: {5, "1"}, sandbox.APIServerOnly: {2, ""}} {
		env := harness.Fresh(t, harness.Options{Mode: mode})
		env.Apply(t, harness.ArgoCDNamespace, application("web", "https://git.example.com/web.git", "web"))
		ready := harness.Field(env.Get(t, harness.Deployments, harness.ArgoCDNamespace, "argocd-server"), "status", "readyReplicas")
		if processes := len(env.PIDs("")); processes != want.processes || ready != want.ready {
			t.Errorf("mode %d: %d processes and %q ready replicas, want %+v", mode, processes, ready, want)
		}
	}
}

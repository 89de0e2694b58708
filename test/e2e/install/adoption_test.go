package install_test

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	helmkube "helm.sh/helm/v4/pkg/kube"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// wantUntouched checks that the release is still the one that another tool made.
func (s *site) wantUntouched(templates string) {
	s.t.Helper()
	s.release().WantHistory("deployed")
	harness.Equal(s.t, "the pod templates", s.release().PodTemplates(), templates)
	harness.Equal(s.t, "Slipway's default", s.param("controller.resource.health.persist"), "")
}

func TestAHelm4ReleaseIsImported(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.helm4Install(map[string]any{"crds": map[string]any{"install": false}, "server": map[string]any{"replicas": 2}})
	before := s.release().PodTemplates()

	s.configure(`{ server = { replicas = 2 } }`)
	s.Start("import", address, s.name+"/other").MustFail("Nothing to import")
	s.Import(address, s.name)
	s.Apply()
	s.wantUntouched(before)
	s.AssertEmptyPlan()

	generated := s.twin()
	generated.Write(fmt.Sprintf("import {\n to = %s\n id = \"%[2]s/%[2]s\"\n}", address, s.name))
	generated.Plan("-generate-config-out=generated.tf")
	text, err := os.ReadFile(filepath.Join(generated.Dir, "generated.tf"))
	harness.Check(t, err)
	harness.Says(t, harness.Result{Output: string(text)}, "replicas = 2", fmt.Sprintf("release_name = %q", s.name))
	harness.Says(t, generated.Apply(), "1 imported, 0 added, 0 changed")
	s.wantUntouched(before)

	generated.Destroy()
	s.release().WantHistory()
}

func (s *site) helm4Install(values map[string]any) {
	s.t.Helper()
	flags := genericclioptions.NewConfigFlags(true).WithDiscoveryQPS(1000)
	flags.KubeConfig, flags.Namespace, flags.CacheDir = &s.env.Admin.Kubeconfig, &s.name, new(s.t.TempDir())
	cfg := action.NewConfiguration()
	harness.Check(s.t, cfg.Init(flags, s.name, "secret"))
	chart, err := loader.Load(chartInUse(s.t).Archive)
	harness.Check(s.t, err)
	install := action.NewInstall(cfg)
	install.Namespace, install.ReleaseName, install.CreateNamespace = s.name, s.name, true
	install.DisableHooks, install.DisableOpenAPIValidation, install.WaitStrategy = true, true, helmkube.HookOnlyStrategy
	_, err = install.RunWithContext(s.t.Context(), chart, values)
	harness.Check(s.t, err)
}

func TestAHelmReleaseResourceIsMoved(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		s := newSite(t, cli)
		s.UseProviders(tools.HelmProvider)
		s.Write(fmt.Sprintf(`
provider "helm" {
  kubernetes = { config_path = %q }
}
resource "helm_release" "argocd" {
  name                       = %[2]q
  namespace                  = %[2]q
  create_namespace           = true
  chart                      = %[3]q
  wait                       = false
  disable_webhooks           = true
  disable_openapi_validation = true
  values                     = [yamlencode({ crds = { install = false } })]
  set                        = [{ name = "server.podLabels.from", value = "helm" }]
  set_sensitive              = [{ name = "configs.secret.githubSecret", value = "moved-secret" }]
}`, s.env.Admin.Kubeconfig, s.name, chartInUse(t).Archive))
		s.Apply()
		before := s.release().PodTemplates()

		secret := `{ configs = { secret = { githubSecret = sensitive("moved-secret") } } }`
		s.Write(s.resource(secret, `set = [{ name = "server.podLabels.from", value = "helm" }]`) + "moved {\n from = helm_release.argocd\n to = " + address + "\n}")
		result := s.Apply()
		harness.Says(t, result, "0 added, 1 changed, 0 destroyed")
		hides(t, "the output", result.Output, "moved-secret", "will be upgraded")
		s.wantUntouched(before)

		s.configure(secret)
		s.Apply()
		harness.Equal(t, "the label that the Helm provider wrote", s.release().Get(harness.Deployments, s.name+"-server", "spec", "template", "metadata", "labels", "from"), "")
	})
}

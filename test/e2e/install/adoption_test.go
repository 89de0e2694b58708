package install_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"helm.sh/helm/v4/pkg/action"
	"helm.sh/helm/v4/pkg/chart/v2/loader"
	helmkube "helm.sh/helm/v4/pkg/kube"
	"k8s.io/cli-runtime/pkg/genericclioptions"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// wantUntouched checks that the release is still the one that another tool made.
func (s *site) wantUntouched(templates string) {
	s.t.Helper()
	s.wantHistory("deployed")
	harness.Equal(s.t, "the pod templates", s.podTemplates(), templates)
	harness.Equal(s.t, "Slipway's default", s.param("controller.resource.health.persist"), "")
}

func TestAHelm3ReleaseIsAdoptedAndThenUpgraded(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.helmInstall("--set=configs.secret.githubSecret=hook,configs.cm.stale=yes")
	// As argocd-server would on its first start.
	s.env.Patch(t, harness.Secrets, s.name, "argocd-secret", `{stringData: {server.secretkey: generated}}`)
	before := s.podTemplates()

	same := `{ configs = { secret = { githubSecret = "hook" }, cm = { stale = "yes" } } }`
	s.configure(same)
	s.ApplyFails("already exists", "Slipway does not manage it", "adopt = true")
	s.configure(same, "adopt = true")
	s.Apply()
	s.wantReady()
	s.wantUntouched(before)

	// The first upgrade changes how objects are written, which by itself restarts nothing.
	s.configure(`{ configs = { cm = { stale = "yes" } } }`)
	s.Apply()
	harness.Equal(t, "the pod templates", s.podTemplates(), before)
	harness.Equal(t, "the webhook secret", s.secret("webhook.github.secret"), "")
	harness.Equal(t, "the signing key", s.secret("server.secretkey"), "generated")

	s.configure("")
	s.Apply()
	harness.Equal(t, "the setting that was removed", s.setting("stale"), "")
	harness.Equal(t, "Slipway's default", s.param("controller.resource.health.persist"), "")
}

func TestAHelm4ReleaseIsImported(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.helm4Install(map[string]any{"crds": map[string]any{"install": false}, "server": map[string]any{"replicas": 2}})
	before := s.podTemplates()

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
	s.wantHistory()
}

func TestTakingOverWaitsAndAReleaseThatWasDisplacedIsLeftAlone(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	selector, open := s.closedGate()
	values := `{ server = { nodeSelector = ` + selector + ` } }`
	s.helmInstall("--set-json=server.nodeSelector=" + strings.Replace(selector, " =", ":", 1))
	s.configure(values)
	s.Import(address, s.name)
	s.ApplyTimesOut(4*time.Second, func(timeout string) {
		s.configure(values, fmt.Sprintf("timeouts = { update = %q }", timeout))
	}, s.name+"-server")
	open()
	s.configure(values, `timeouts = { update = "3m" }`)
	s.Apply()
	s.wantReady()
	s.wantHistory("deployed")

	const displaced = `metadata: {annotations: {meta.helm.sh/release-name: other}}`
	s.env.Patch(t, statefulSets, s.name, s.name+"-application-controller", displaced)
	s.env.Patch(t, harness.Deployments, s.name, s.name+"-server", displaced)
	before := s.podTemplates()
	harness.Says(t, s.Destroy(), "Argo CD was left in place")
	s.wantUntouched(before)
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
		before := s.podTemplates()

		secret := `{ configs = { secret = { githubSecret = sensitive("moved-secret") } } }`
		s.Write(s.resource(secret, `set = [{ name = "server.podLabels.from", value = "helm" }]`) + "moved {\n from = helm_release.argocd\n to = " + address + "\n}")
		result := s.Apply()
		harness.Says(t, result, "0 added, 1 changed, 0 destroyed")
		hides(t, "the output", result.Output, "moved-secret", "will be upgraded")
		s.wantUntouched(before)

		s.configure(secret)
		s.Apply()
		harness.Equal(t, "the label that the Helm provider wrote", s.get(harness.Deployments, s.name+"-server", "spec", "template", "metadata", "labels", "from"), "")
	})
}

const application = `
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: web, finalizers: [resources-finalizer.argocd.argoproj.io]}
spec:
  project: default
  source: {repoURL: "http://127.0.0.1:1/none.git", path: web}
  destination: {name: in-cluster, namespace: web}
`

func TestWhatEarlierInstallationsLeftBehind(t *testing.T) {
	t.Parallel()
	s := freshSite(t, sandbox.ControlPlane)
	const crd = "applications.argoproj.io"

	old := s.twin()
	old.name = "old"
	s.env.Apply(t, "", "{apiVersion: rbac.authorization.k8s.io/v1, kind: ClusterRole, metadata: {name: argocd-server}}")
	old.helmInstall("--set=crds.keep=true")
	old.helm("uninstall", old.name)
	uid := s.env.Get(t, crds, "", crd).GetUID()

	s.configure(`{ crds = { keep = false } }`)
	s.ApplyFails(crd+" (from the Helm release old/old)", "appprojects.argoproj.io", "applicationsets.argoproj.io", "ClusterRole argocd-server (not installed by Helm)", "adopt = true")
	s.configure(`{ crds = { keep = false } }`, "adopt = true")
	s.Apply()
	s.wantReady()

	// While it lives, its objects are nobody's leftovers, and its namespace has no room for another.
	next := s.twin()
	next.name = "next"
	next.configure("")
	next.ApplyFails(crd + " (from the Helm release argocd/argocd)")
	next.Write(strings.Replace(next.resource("", "adopt = true"), `"next"`, `"argocd"`, 1))
	next.ApplyFails("already holds Argo CD as the Helm release argocd")

	s.Destroy()
	harness.Equal(t, "the CRD's UID after a destroy", s.env.Get(t, crds, "", crd).GetUID(), uid)

	s.env.Apply(t, "", "{apiVersion: v1, kind: Namespace, metadata: {name: next}}")
	s.env.Apply(t, "next", application)
	s.env.Delete(t, harness.Applications, "next", "web")
	next.configure("")
	next.ApplyFails("Application next/web", "would delete their workloads")
	harness.Equal(t, "workloads", len(next.workloads()), 0)

	s.env.Patch(t, harness.Applications, "next", "web", `{metadata: {finalizers: null}}`)
	next.Apply()
	next.wantReady()
	harness.Equal(t, "the CRD's release", s.env.Get(t, crds, "", crd).GetAnnotations()["meta.helm.sh/release-name"], "next")
}

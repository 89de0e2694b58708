package core

import (
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// revision reads one revision through Helm's own storage.
func (s *site) revision(number int) (*storage.Storage, *releasev1.Release) {
	s.t.Helper()
	store := storage.Init(driver.NewSecrets(s.env.Kube.CoreV1().Secrets(s.name)))
	stored, err := store.Get(s.name, number)
	harness.Check(s.t, err)
	return store, stored.(*releasev1.Release)
}

func (s *site) wantBadValues(err error) {
	s.t.Helper()
	if input, ok := errors.AsType[*install.InputError](err); !ok || input.Field != install.FieldValues {
		s.t.Fatalf("the error does not blame the values: %#v", err)
	}
}

func (s *site) wantBadChart(err error, field charts.Field) {
	s.t.Helper()
	if chart, ok := errors.AsType[*charts.Error](err); !ok || chart.Field != field {
		s.t.Fatalf("the error does not blame the chart's %s: %#v", field, err)
	}
}

func (s *site) wantNoNamespace() {
	s.t.Helper()
	if s.env.Find(s.t, harness.Namespaces, "", s.name) != nil {
		s.t.Fatal("the namespace was created")
	}
}

func TestADryInstallSaysWhatWouldChangeAndHistoryIsBounded(t *testing.T) {
	s := newSite(t)
	proxy := s.viaProxy()
	has := func(result *install.Result, action install.Action, name string) bool {
		return slices.Contains(result.Changes, install.Change{Action: action, Key: kube.Deployment.Key(s.name, s.name+"-"+name)})
	}
	if dry := s.dryRun(); dry.Found.State != install.Absent || !has(dry, install.Create, "server") || dry.ChartVersion != siteChart(t).Version {
		t.Fatalf("a dry install gave %+v", dry)
	}
	s.wantNoNamespace()
	s.apply()
	s.wantReady()
	harness.Equal(t, "the state afterwards", s.dryRun().Found.State, install.Current)

	before, seen := s.release().PodTemplates(), len(proxy.Requests())
	dry := s.with("{server: {replicas: 2}, notifications: {enabled: false}}").dryRun()
	if !has(dry, install.Update, "server") || !has(dry, install.Delete, "notifications-controller") || has(dry, install.Update, "repo-server") {
		t.Fatalf("a dry upgrade gave %+v", dry.Changes)
	}
	s.wantNoWrites(proxy.Requests()[seen:])
	harness.Equal(t, "the pod templates", s.release().PodTemplates(), before)

	// Helm and its provider keep any number of revisions unless told otherwise.
	store, old := s.revision(1)
	old.Info.Status, old.Chart.Templates, old.Chart.Files = "failed", nil, nil
	for old.Version = 2; old.Version <= 12; old.Version++ {
		harness.Check(t, store.Create(old))
	}
	s.apply()
	history := s.release().History()
	harness.Equal(t, fmt.Sprint("the length of ", history), len(history), 10)
	harness.Equal(t, "the last revision", history["13"], "deployed")
}

func TestAnInstallThatFailsACheckChangesNothing(t *testing.T) {
	s := newSite(t)
	admin, proxy, good := s.client, s.viaProxy(), s.spec.Chart

	s.spec.Chart = charts.Source{Path: "no-such-chart"}
	s.wantBadChart(s.applyFails("cannot load the chart"), charts.FieldPath)
	s.spec.Chart = good
	s.wantBadValues(s.with(`extraObjects: ['{{ fail "on purpose" }}']`).applyFails("cannot be rendered", "on purpose"))
	s.wantNoWrites(proxy.Requests())

	reader := s.env.User(t)
	s.env.Grant(t, reader, "", rbacv1.PolicyRule{APIGroups: []string{"*"}, Resources: []string{"*"}, Verbs: []string{"get", "list", "watch"}})
	s.client = connect(t, reader.Kubeconfig)
	harness.Eventually(t, "the reader's rights", func() bool {
		_, err := s.client.Get(t.Context(), kube.Secret.Key(s.name, "any"))
		return err == nil
	})
	_ = s.with("").applyFails("create, patch clusterroles.rbac.authorization.k8s.io", "create, patch deployments.apps in the namespace "+s.name)

	wrong, err := s.env.WriteKubeconfig(s.env.Host, "wrong-token", "")
	harness.Check(t, err)
	s.client = connect(t, wrong)
	_ = s.applyFails("rejected the credentials")
	s.wantNoNamespace()

	s.client = admin
	s.apply()
	before := s.release().PodTemplates()
	s.with("{configs: {cm: {changed: 'yes'}}, server: {replicas: many, service: {type: Sideways}}}")
	s.wantBadValues(s.applyFails("Service "+s.name+"/"+s.name+"-server", `Unsupported value: "Sideways"`, ".spec.replicas"))

	// The API server quotes a label that it refuses.
	s.with("").spec.SecretValues = map[string]any{"server": map[string]any{"podLabels": map[string]any{"key": "not a label!"}}}
	s.omits(s.applyFails("Invalid value", "(hidden)").Error(), "not a label!")
	s.release().WantHistory("deployed")
	harness.Equal(t, "the pod templates", s.release().PodTemplates(), before)

	// Reading is all that a plan needs.
	s.spec.SecretValues, s.client = nil, connect(t, reader.Kubeconfig)
	s.wantNothingDue()
	s.wantNoWrites(s.env.Requests(t, sandbox.Request{User: reader.Name}))
}

func TestDamageToAnInstallationIsShownAndRepaired(t *testing.T) {
	s := newSite(t)
	s.with("server: {replicas: 1}").apply()
	if s.with("server: {replicas: 2}").preview().Unexpected {
		t.Error("a change of the values needs no explanation")
	}
	s.apply()

	s.release().Helm("rollback", s.name, "1", "--no-hooks")
	s.wantDue(install.Outdated, "values differ at server.replicas")
	harness.Equal(t, "another tool's revision is explained", s.preview().Unexpected, true)
	s.apply()
	harness.Equal(t, "replicas", s.release().Get(harness.Deployments, s.name+"-server", "spec", "replicas"), "2")

	s.env.Delete(t, harness.Deployments, s.name, s.name+"-repo-server")
	s.wantDue(install.Damaged, "missing: Deployment "+s.name+"/"+s.name+"-repo-server")
	s.apply()
	s.wantReady()
	s.env.Get(t, harness.Deployments, s.name, s.name+"-repo-server")
	s.wantNothingDue()

	s.release().Helm("uninstall", s.name, "--keep-history")
	if in := s.observe(); in.Exists() || in.HalfRemoved(s.claim) {
		t.Fatal("a release that Helm has uninstalled should leave state")
	}
	s.twin().apply()
	s.wantReady()
}

func TestAnEditedLocalChartIsRolledOut(t *testing.T) {
	s := newSite(t)
	dir := s.env.Chart(t, "").Dir
	s.spec.Chart = charts.Source{Path: dir}
	s.apply()

	harness.Check(t, sandbox.WriteFiles(dir, map[string]string{"templates/added.yaml": "{apiVersion: v1, kind: ConfigMap, metadata: {name: added}}"}))
	s.wantDue(install.Outdated, "whose content differs")
	s.apply()
	s.env.Get(t, harness.ConfigMaps, s.name, "added")

	harness.Check(t, os.RemoveAll(dir))
	if preview := s.preview(); !preview.Due || preview.Err == nil {
		t.Errorf("without the chart, the preview is %+v", preview)
	}
	s.uninstall()
	s.release().WantHistory()
}

// siteWithChartCache is not parallel, because the environment says where the cache is.
func siteWithChartCache(t *testing.T) (s *site, cache string) {
	cache = t.TempDir()
	t.Setenv("HELM_CACHE_HOME", cache)
	t.Setenv("HELM_CONFIG_HOME", t.TempDir())
	t.Setenv("DOCKER_CONFIG", t.TempDir())
	t.Setenv("HELM_REGISTRY_CONFIG", "")
	return siteIn(t, harness.Shared(t), harness.Name("argocd"), false), cache
}

var privateCharts = sandbox.ServerOptions{Username: "reader", Password: "chart-secret", TLS: true}

func (s *site) chartFrom(repository, password, version string) *site {
	s.spec.Chart = charts.Source{Repository: repository, Version: version, Credentials: charts.Credentials{Username: "reader", Password: password, CA: string(s.env.CACert)}}
	return s
}

func TestAChartFromAPrivateRepositoryIsCachedAndItsVersionKept(t *testing.T) {
	s, cache := siteWithChartCache(t)
	repo := s.env.ChartRepo(t, privateCharts, s.env.Chart(t, charts.DefaultVersion), s.env.Chart(t, "99.0.0"), s.env.Chart(t, "99.1.0"))

	s.wantBadChart(s.chartFrom(repo.URL, "wrong", "").applyFails("401"), charts.FieldCredentials)
	s.wantBadChart(s.chartFrom(repo.URL, privateCharts.Password, "0.0.404").applyFails("its newest are: 99.1.0"), charts.FieldVersion)
	s.wantNoNamespace()

	harness.Equal(t, "the version of a new installation", s.chartFrom(repo.URL, privateCharts.Password, "").apply().ChartVersion, charts.DefaultVersion)
	harness.Equal(t, "the version", s.chartFrom(repo.URL, privateCharts.Password, "99.0.0").apply().ChartVersion, "99.0.0")
	s.wantReady()

	// With the wrong password, only the cache can serve this upgrade.
	harness.Equal(t, "the version that was left open", s.chartFrom(repo.URL, "wrong", "").with("server: {replicas: 2}").apply().ChartVersion, "99.0.0")
	s.release().WantHistory("superseded", "superseded", "deployed")

	harness.Check(t, os.RemoveAll(cache))
	s.wantNothingDue()
}

func TestAChartFromAPrivateRegistryIsChosenByItsRange(t *testing.T) {
	s, _ := siteWithChartCache(t)
	registry := s.env.Registry(t, privateCharts, s.env.Chart(t, "99.0.1"), s.env.Chart(t, "99.1.0"))

	s.chartFrom(registry.URL, privateCharts.Password, "").spec.Chart.Name = "argo"
	s.wantBadChart(s.applyFails("no chart named argo"), charts.FieldName)

	harness.Equal(t, "the version", s.chartFrom(registry.URL, privateCharts.Password, "~99.0").apply().ChartVersion, "99.0.1")
	s.wantReady()
	s.wantNothingDue()
}

func TestAnUpgradeKeepsTheKeysThatLoginsDependOn(t *testing.T) {
	s := newSite(t)
	s.spec.AdminPassword = "open sesame"
	s.apply()
	// As argocd-server would on its first start. The date is one that no rendering gives.
	s.env.Patch(t, harness.Secrets, s.name, "argocd-secret", `stringData: {server.secretkey: generated, admin.passwordMtime: "2020-01-01T00:00:00Z"}`)
	keys := func() string {
		return strings.Join([]string{s.secret("server.secretkey"), s.secret("admin.password"), s.secret("admin.passwordMtime")}, " ")
	}
	want := keys()
	for _, step := range [][2]string{
		{"{githubSecret: hook}", "open sesame"},
		// The chart now gives what Argo CD generated, and a hash that it dates anew on each render.
		{fmt.Sprintf("{argocdServerAdminPassword: %q, extra: {server.secretkey: generated}}", s.secret("admin.password")), ""},
		{"{}", "open sesame"},
	} {
		s.spec.AdminPassword = step[1]
		s.with("configs: {secret: " + step[0] + "}").apply()
		harness.Equal(t, "the key, hash and date after "+step[0], keys(), want)
	}
	s.release().WantHistory("superseded", "superseded", "superseded", "deployed")
	s.wantNothingDue()
}

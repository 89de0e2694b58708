package credentials_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// fleet is one registration of a second API server, and a set that deploys there.
type fleet struct {
	env, remote *harness.Env
	repo        harness.GitRepo
	// proxy gives each test an address of its own for the same API server.
	proxy *sandbox.Proxy
	name  string
}

func TestSecondCluster(t *testing.T) {
	t.Parallel()
	remote := harness.Fresh(t, harness.Options{Mode: sandbox.ControlPlane, Empty: true})
	env := harness.Shared(t)
	repo := env.GitRepo(t, map[string]string{"web/web.yaml": "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\n"})
	for name, test := range map[string]func(*testing.T, fleet){
		"is deployed to with a client certificate":        deploysWithClientCertificate,
		"is drained, but not for a replacement":           drainsButIsNotReplaced,
		"is orphaned when dead":                           orphansDeadCluster,
		"takes the leftovers of a failed create along":    removesLeftovers,
		"leaves generated workloads running under orphan": orphansWorkloads,
		"stays registered under keep":                     keepsSecret,
		"is added by the command and deployed to":         addsAndDeploys,
		"is added with an account for each Argo CD":       addsAnAccountForEachArgoCD,
		"is added by a namespace's administrator":         addsAsANamespacesAdministrator,
		"is added only if all would be accepted":          refusesBeforeGranting,
		"is added after any failure":                      addsAfterAnyFailure,
		"is added, and outlasts a prune":                  addedClusterOutlastsPrune,
		"has trusted hosts beside a chart's":              func(t *testing.T, f fleet) { trustedHostsShareTheirConfigMaps(t, f.remote) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			test(t, fleet{env: env, remote: remote, repo: repo, proxy: remote.Proxy(t), name: harness.Name("edge")})
		})
	}
}

func (f fleet) config(rest string) string {
	return fmt.Sprintf(`
resource "slipway_cluster" "this" {
  name            = %[1]q
  server          = %[2]q
  ca_data         = %[3]q
  bearer_token_wo = %[4]q
  namespaces      = [%[1]q]
  cluster_resources = true
  labels          = { fleet = %[1]q, region = "north" }
  %[5]s
}
`, f.name, f.proxy.URL, f.remote.CACert, f.remote.Admin.Token, rest)
}

// populate registers the cluster and waits until a set that Terraform does not know has deployed to it.
func (f fleet) populate(t *testing.T, rest string) *harness.Workspace {
	t.Helper()
	ws := f.env.Terraform(t, f.config(rest))
	ws.Apply()
	f.generate(t)
	return ws
}

func (f fleet) generate(t *testing.T) {
	t.Helper()
	f.env.Apply(t, argocd, fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: ApplicationSet
metadata: {name: %[1]s}
spec:
  generators: [{clusters: {selector: {matchLabels: {fleet: %[1]s}}}}]
  template:
    metadata: {name: "{{name}}-web"}
    spec:
      project: default
      source: {repoURL: %[2]q, path: web}
      destination: {server: "{{server}}", namespace: %[1]s}
      syncPolicy: {automated: {}, syncOptions: [CreateNamespace=true]}
`, f.name, f.repo.URL))
	harness.Eventually(t, "the generated application to sync", func() bool {
		app := f.env.Find(t, harness.Applications, argocd, f.name+"-web")
		return harness.Field(app, "status", "operationState", "phase") == "Succeeded" && harness.Field(app, "status", "sync", "status") == "Synced"
	})
}

func (f fleet) deployed(t *testing.T) bool {
	t.Helper()
	return f.remote.Find(t, harness.ConfigMaps, f.name, "web") != nil
}

func (f fleet) assertUnregistered(t *testing.T) {
	t.Helper()
	if f.env.Find(t, harness.Secrets, argocd, f.name) != nil {
		t.Fatal("the cluster is still registered")
	}
}

func deploysWithClientCertificate(t *testing.T, f fleet) {
	certificate, key, err := f.remote.ClientCertificate(f.remote.Admin)
	harness.Check(t, err)
	// The application does not refer to the cluster, so both are destroyed at once.
	ws := f.env.Terraform(t, fmt.Sprintf(`
resource "slipway_cluster" "this" {
  name        = %q
  server      = %q
  ca_data     = %q
  cert_data   = %q
  key_data_wo = %q
}`, f.name, f.remote.Host, f.remote.CACert, certificate, key)+application(f.name, fmt.Sprintf(`repoURL = %q, path = "web"`, f.repo.URL), fmt.Sprintf("%q", f.name), ""))
	ws.Apply()
	if !f.deployed(t) || f.env.Find(t, harness.ConfigMaps, f.name, "web") != nil {
		t.Fatal("the application was not deployed to the second cluster alone")
	}
	ws.AssertEmptyPlan()
	ws.Destroy()
	if f.assertUnregistered(t); f.deployed(t) {
		t.Error("the cluster went before the application's workload")
	}
}

func drainsButIsNotReplaced(t *testing.T, f fleet) {
	const refusal = "Replacing the cluster would delete its workloads"
	ws := f.populate(t, "")
	ws.Start("plan", "-replace=slipway_cluster.this").MustFail(refusal, f.name+"-web")
	renamed := strings.Replace(f.config(""), fmt.Sprintf("%q", f.name), `"renamed"`, 1)
	ws.Write(renamed)
	ws.PlanFails(refusal)
	ws.Write(strings.Replace(renamed, `"this"`, `"that"`, 1))
	ws.PlanFails(refusal, "moved block")

	ws.Write(strings.Replace(f.config(""), "fleet =", "flock =", 1))
	harness.Says(t, ws.Plan(), "would no longer select", f.name+"-web")

	harness.Says(t, ws.Destroy(), "will be deleted with their workloads: argocd/"+f.name+"-web")
	if f.assertUnregistered(t); f.deployed(t) || f.env.Find(t, harness.Applications, argocd, f.name+"-web") != nil {
		t.Error("the cluster was not drained")
	}
}

func orphansWorkloads(t *testing.T, f fleet) {
	ws := f.populate(t, `on_destroy = "orphan"`)
	ws.Destroy()
	f.assertUnregistered(t)
	harness.Eventually(t, "the set to drop its application", func() bool { return f.env.Find(t, harness.Applications, argocd, f.name+"-web") == nil })
	if !f.deployed(t) {
		t.Error("the workload was deleted")
	}
}

func keepsSecret(t *testing.T, f fleet) {
	ws := f.env.Terraform(t, f.config(`on_destroy = "keep"`))
	ws.Apply()
	ws.Destroy()
	if secret := f.env.Get(t, harness.Secrets, argocd, f.name); len(secret.GetAnnotations()) != 0 || secret.GetLabels()["fleet"] != f.name {
		t.Errorf("the Secret has the labels %v and the annotations %v, want its labels and no mark", secret.GetLabels(), secret.GetAnnotations())
	}
}

func orphansDeadCluster(t *testing.T, f fleet) {
	ws := f.populate(t, "")
	f.proxy.SetHook(func(sandbox.Request) sandbox.Fault { return sandbox.Fault{Status: http.StatusServiceUnavailable} })
	destroy := ws.StartDestroy()
	harness.Eventually(t, "the drain to begin", func() bool {
		return !destroy.Running() || f.env.Get(t, harness.Applications, argocd, f.name+"-web").GetDeletionTimestamp() != nil
	})
	destroy.Interrupt()
	destroy.MustFail("the deletion of argocd/"+f.name+"-web has not finished", `on_destroy = "orphan"`)
	if labels := f.env.Get(t, harness.Secrets, argocd, f.name).GetLabels(); labels["fleet"] != "" || labels["region"] != "north" {
		t.Fatalf("the drain left the labels as %v, want only the selected one gone", labels)
	}

	ws.Write(f.config(`on_destroy = "orphan"`))
	ws.Apply()
	if labels := f.env.Get(t, harness.Secrets, argocd, f.name).GetLabels(); labels["fleet"] != f.name || labels["region"] != "north" {
		t.Fatalf("an apply left the labels as %v", labels)
	}
	ws.Destroy()
	f.assertUnregistered(t)
	harness.Eventually(t, "Argo CD to let the application go", func() bool { return f.env.Find(t, harness.Applications, argocd, f.name+"-web") == nil })
}

func removesLeftovers(t *testing.T, f fleet) {
	source := fmt.Sprintf(`repoURL = %q, path = "missing"`, f.repo.URL)
	ws := f.env.Terraform(t, f.config("")+application(f.name, source, "slipway_cluster.this.name", ""))
	ws.ApplyFails("Application argocd/" + f.name)
	f.env.Get(t, harness.Applications, argocd, f.name)
	ws.Destroy()
	if f.assertUnregistered(t); f.env.Find(t, harness.Applications, argocd, f.name) != nil {
		t.Error("the unfinished application is still there")
	}
}

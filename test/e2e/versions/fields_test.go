package versions_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"testing"
	"time"

	"github.com/Masterminds/semver/v3"
	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// crdOf returns a CRD as JSON. In that of an Argo CD that is newer than Slipway, an application has spec.mirror.
func crdOf(t *testing.T, kind schema.Kind, newer bool) string {
	t.Helper()
	crd := schema.CRDOf(kind, semver.MustParse(schema.ArgoCDVersion))
	if newer && kind == schema.Application {
		fields, err := fieldpath.Parse("spec.versions[0].schema.openAPIV3Schema.properties.spec.properties")
		harness.Check(t, err)
		fields.Get(crd)[0].(map[string]any)["mirror"] = map[string]any{"type": "object", "properties": map[string]any{
			"address": map[string]any{"type": "string"}, "lazy": map[string]any{"type": "boolean"},
		}}
	}
	text, err := json.Marshal(crd)
	harness.Check(t, err)
	return string(text)
}

const plainSpec = `"project": "default", "destination": {"name": "in-cluster", "namespace": "web"}, "source": {"repoURL": "https://git.example.com/web.git", "path": "web"}`

func twoApplications(more, arguments string) string {
	return fmt.Sprintf(`
resource "slipway_application" "web" {
  count = 2
  name  = "web-${count.index}"
  wait  = false
  spec  = { %s, %s }
  %s
}`, plainSpec, more, arguments)
}

func TestANewerArgoCDNeedsNoNewSlipway(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Mode: sandbox.APIServerOnly, Empty: true})
	env.Apply(t, "", "{apiVersion: v1, kind: Namespace, metadata: {name: argocd}}")
	const mirror = `"mirror": {"address": "a", "lazy": false}`
	ws := env.Terraform(t, twoApplications(mirror, ""))
	harness.Says(t, ws.Plan(), "A field is not checked yet")

	for _, kind := range []schema.Kind{schema.Application, schema.AppProject, schema.ApplicationSet} {
		env.Apply(t, "", crdOf(t, kind, true))
	}
	reads := func(run func()) int {
		since := time.Now()
		run()
		return len(env.Requests(t, sandbox.Request{Time: since, Verb: "get", Resource: "customresourcedefinitions"}))
	}
	ws.Write(twoApplications(`"mirror": {"addrss": "a"}`, ""))
	harness.Equal(t, "reads of the CRD", reads(func() { ws.PlanFails(`spec.mirror.addrss: unknown field; did you mean "address"?`) }), 1)
	ws.Write(twoApplications(mirror, ""))
	harness.Omits(t, ws.Apply(), "Warning")

	// Argo CD drops a false when it rewrites a spec.
	patch := func(name, mirror string) {
		env.Patch(t, harness.Applications, argocd, name, `{"spec": {"mirror": `+mirror+`}}`)
	}
	patch("web-0", `{"lazy": null}`)
	harness.Equal(t, "reads of the CRD", reads(func() { harness.Omits(t, ws.AssertEmptyPlan(), "Warning") }), 0)
	patch("web-1", `{"address": "hunter2"}`)
	drift := ws.Plan()
	harness.Says(t, drift, `"(hidden)" -> "a"`)
	harness.Omits(t, drift, "hunter2")

	// A new name replaces a project, and the API server takes any field in a nested generator.
	const project = `resource "slipway_project" "shop" {
  name = %q
  spec = { description = "d", %s }
}`
	others := env.Terraform(t, fmt.Sprintf(project, "shop", ""))
	others.Apply()
	others.Write(fmt.Sprintf(project, "store", `repositories = ["*"]`))
	others.PlanFails("spec.repositories: unknown field", "would delete the object")
	others.Write(`resource "slipway_application_set" "fleet" {
  name = "fleet"
  spec = {
    generators = [{ matrix = { generators = [{ clusters = {} }, { matrix = { generators = [{ clusters = {} }, { clusters = { onlyWhere = "a" } }] } }] } }]
    template   = { metadata = { name = "web" }, spec = { ` + plainSpec + ` } }
  }
}`)
	others.PlanFails("clusters.onlyWhere: unknown field", "the cluster's own CRD")

	// The command, for a user who may not read CRDs.
	user := env.User(t)
	env.Grant(t, user, "", rbacv1.PolicyRule{APIGroups: []string{"argoproj.io"}, Resources: []string{"*"}, Verbs: []string{"*"}})
	file := filepath.Join(t.TempDir(), "app.yaml")
	run := func(code int, more string, args ...string) harness.Result {
		t.Helper()
		harness.Check(t, os.WriteFile(file, fmt.Appendf(nil, "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: cli}, spec: {%s, %s}}", plainSpec, more), 0o600))
		result := env.Slipway(t, append(args, file, "--kubeconfig", user.Kubeconfig)...)
		if result.ExitCode != code {
			t.Fatalf("%v with %s: %+v", args, more, result)
		}
		return result
	}
	up := []string{"up", "--skip-install", "--no-wait"}
	harness.Says(t, run(0, mirror, "validate"), "warning", "spec.mirror: unknown field")
	harness.Says(t, run(2, `"miror": {}`, up...), `app.yaml:1`, `did you mean "mirror"?`)
	harness.Says(t, run(2, `"miror": {}`, "diff"), `did you mean "mirror"?`)
	harness.Omits(t, run(0, `"mirror": {"address": "a"}`, up...), "warning")
	harness.Says(t, run(0, mirror, up...), "1 updated")
	harness.Equal(t, "mirror.lazy", harness.Field(env.Get(t, harness.Applications, argocd, "cli"), "spec", "mirror", "lazy"), "false")
	patch("cli", `{"lazy": null}`)
	harness.Says(t, run(0, mirror, up...), "1 unchanged")
	dryRun := run(0, `"mirror": {"address": "hunter2"}`, append(up, "--dry-run", "--no-preview")...)
	harness.Says(t, dryRun, "spec.mirror.address")
	harness.Omits(t, dryRun, "hunter2")
}

func TestOneApplyUpgradesArgoCDAndUsesItsNewField(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Mode: sandbox.ControlPlane, Empty: true})
	chart := env.Chart(t, "")
	ws := env.Terraform(t, fmt.Sprintf(`
resource "slipway_argocd" "this" {
  chart  = { path = %q }
  values = [file("values.json")]
}`, chart.Archive))
	release := func(newer bool) {
		ws.WriteFile("values.json", fmt.Sprintf(`{"crds": {"install": false}, "extraObjects": [%s, %s, %s]}`,
			crdOf(t, schema.Application, newer), crdOf(t, schema.AppProject, newer), crdOf(t, schema.ApplicationSet, newer)))
	}
	release(false)
	ws.Apply()

	ws.WriteFile("applications.tf", twoApplications(`"mirror": {"address": "a"}`, "depends_on = [slipway_argocd.this]"))
	ws.PlanFails("spec.mirror: unknown field")
	release(true)
	harness.Says(t, ws.Apply(), "unless it upgrades Argo CD first")
	harness.Equal(t, "mirror.address", harness.Field(env.Get(t, harness.Applications, argocd, "web-1"), "spec", "mirror", "address"), "a")
}

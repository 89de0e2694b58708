package cli_test

import (
	"fmt"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	argoschema "github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// secretMark is part of every secret in testdata/installation.txtar.
const secretMark = "hunter2"

// stateOnly are the attributes that an import leaves open, and that are no part of an object's content.
var stateOnly = []string{
	"on_destroy", "sync", "claim", "ref", "status", "applications",
	"chart", "chart_version", "app_version", "server_service", "revision",
}

// testExport hands the installation from the command to Terraform, and back.
func (c *cluster) testExport(t *testing.T) {
	before, began := c.content(t), time.Now()
	ws := c.Terraform(t, "")
	exported := c.StartSlipway(t, "export", "--var-file", filepath.Join(ws.Dir, "secrets.auto.tfvars.json")).MustSucceed()
	expect(t, exported, "Left out Application argocd/base-one: ApplicationSet base generates it.", "Left out Account argocd/ci: Helm release argocd defines it.",
		"project = slipway_project.base.name",
		"repoURL = slipway_repository.base_repo.url", "password_wo = var.base_repo_password", "password: ${var.base_text_password}")
	ws.Write(exported.Stdout)
	ws.MustRun("fmt", "-check", "-diff", "main.tf")

	expectImports(t, ws)
	tofu := c.Workspace(t, tools.Tofu, "")
	tofu.Write(c.StartSlipway(t, "export", "--var-file", filepath.Join(tofu.Dir, "secrets.auto.tfvars.json")).MustSucceed().Stdout)
	expectImports(t, tofu)
	for _, r := range c.Requests(t, sandbox.Request{User: c.Admin.Name, Time: began}) {
		if r.IsWrite() {
			t.Errorf("export or plan sent %s %s", r.Verb, r.URI)
		}
	}

	if output := exported.Output + ws.Apply().Output; strings.Contains(output, secretMark) {
		t.Errorf("a secret was printed:\n%s", output)
	}
	c.expectContent(t, before)
	ws.AssertEmptyPlan()
	// The repository's import needed no update, so Terraform has not written its claim there.
	expect(t, c.StartSlipway(t, "export").MustSucceed(), "a Terraform configuration manages it already", `resource "slipway_repository"`, "Exported 1 resource")

	c.up(t).MustFail("another Terraform resource or configuration manages it", "--adopt")
	c.StartSlipway(t, "up").MustFail("another Terraform resource or configuration manages it", "--skip-install")
	expect(t, c.StartSlipway(t, "down", "--dry-run").MustSucceed(), "[Terraform]")
	expect(t, c.up(t, "--adopt").MustSucceed(), "): unchanged.", "5 updated, 1 unchanged")
	c.expectContent(t, before)
}

// expectImports checks that the plan imports the whole installation, and changes none of its content.
func expectImports(t *testing.T, ws *harness.Workspace) {
	t.Helper()
	var addresses []string
	for _, r := range ws.PlanJSON().ResourceChanges {
		addresses = append(addresses, r.Address)
		if r.Change.Importing == nil || (!r.Change.Actions.Update() && !r.Change.Actions.NoOp()) {
			t.Fatalf("%s is planned as %v, not as an import", r.Address, r.Change.Actions)
		}
		for name, was := range r.Change.Before.(map[string]any) {
			if will := r.Change.After.(map[string]any)[name]; !reflect.DeepEqual(was, will) && !slices.Contains(stateOnly, name) {
				t.Errorf("the plan changes %s.%s from %v to %v", r.Address, name, was, will)
			}
		}
	}
	slices.Sort(addresses)
	if want := []string{
		"slipway_application.base_object", "slipway_application.base_text", "slipway_application_set.base", "slipway_argocd.this",
		"slipway_cluster.base_far", "slipway_project.base", "slipway_repository.base_repo",
	}; !slices.Equal(addresses, want) {
		t.Errorf("the plan imports %v, want %v", addresses, want)
	}
}

// content describes all that a hand-over must leave alone. A Helm upgrade would show as a new Secret.
func (c *cluster) content(t *testing.T) map[string]string {
	content := map[string]string{}
	for _, resource := range []schema.GroupVersionResource{harness.Applications, harness.ApplicationSets, harness.Projects, harness.Secrets} {
		list, err := c.Dynamic.Resource(resource).Namespace(harness.ArgoCDNamespace).List(t.Context(), metav1.ListOptions{})
		harness.Check(t, err)
		for _, obj := range list.Items {
			spec := apps.SpecOf(&obj)
			if resource == harness.ApplicationSets {
				spec = argoschema.Clean(argoschema.ApplicationSet, spec) // Its controller adds empty blocks at any time.
			}
			content[obj.GetKind()+" "+obj.GetName()] = fmt.Sprint(obj.GetUID(), obj.GetLabels(), obj.GetFinalizers(), spec, obj.Object["data"],
				harness.Field(&obj, "status", "operationState", "startedAt"))
		}
	}
	return content
}

func (c *cluster) expectContent(t *testing.T, want map[string]string) {
	t.Helper()
	got := c.content(t)
	for name := range got {
		if got[name] != want[name] {
			t.Errorf("%s has changed from\n%s\nto\n%s", name, want[name], got[name])
		}
	}
	if len(got) != len(want) {
		t.Errorf("there are %d objects, and there were %d", len(got), len(want))
	}
}

package modules_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// These tests have no cluster, and nothing listens at this address.
const nowhere = "https://127.0.0.1:1"

const noCluster = `provider "slipway" { host = "` + nowhere + `" }` + "\n"

type wrongInput struct{ module, inputs, complaint string }

// refuses plans all the calls at once, and wants a complaint about each.
func refuses(t *testing.T, calls []wrongInput) {
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		config, wanted := noCluster, map[string]int{}
		for i, c := range calls {
			config += call(fmt.Sprint("call", i), c.module, c.inputs)
			wanted[c.complaint]++
		}
		result := harness.NewWorkspace(t, cli, config).PlanFails()
		complaints := strings.Join(strings.Fields(result.Stderr), " ")
		for complaint, times := range wanted {
			if got := strings.Count(complaints, complaint); got < times {
				t.Errorf("%q appears %d times, want %d", complaint, got, times)
			}
		}
		if t.Failed() {
			t.Log(result.Output)
		}
	})
}

var (
	application = gitInputs("web", nowhere, "web") + "\n"
	helmChart   = "name = \"web\"\nsource_chart = \"web\"\nsource_repo_url = \"" + nowhere + "\"\n"
	addon       = "argo_enabled = true\n" + addonInputs("web", nowhere) + "\n"
)

func TestAMissingInputIsNamed(t *testing.T) {
	t.Parallel()
	refuses(t, []wrongInput{{"application", `name = "web"`, `"source_repo" is required`}})
}

func TestAWrongInputIsNamed(t *testing.T) {
	t.Parallel()
	const badBackoff = ` = { retry = { backoff = { duration = "5 sec" } } }`
	refuses(t, []wrongInput{
		{"bootstrap", `namespace = "Argo CD"`, "namespace must be a namespace's name"},
		{"bootstrap", `argocd_projects = { web = { destination_cluster = "" } }`, "argocd_projects needs a destination_cluster"},
		{"bootstrap", `argocd_projects = { Web = { destination_cluster = "in-cluster" } }`, "The keys of argocd_projects"},
		{"bootstrap", `helm_values = [{ dex = {} }]`, `helm_values must have the chart's values under the key "argo-cd"`},
		{"bootstrap", `helm_values = { argo-cd = {} }`, "helm_values must be a list of objects"},
		{"bootstrap", `timeouts = { create = "soon" }`, "timeouts must be a duration"},
		{"application", gitInputs("Web", nowhere, "web"), "name must be an Application's name"},
		{"application", application + `helm_values = ["a: 1"]`, "helm_values must be a list of objects"},
		{"application", application + `destination_namespace = ""`, "destination_namespace must be"},
		{"application", application + `timeouts = { update = "0s" }`, "timeouts must be a duration"},
		{"application", application + `wait_for = { degraded_grace = "1 day" }`, "wait_for.degraded_grace must be a duration"},
		{"application", application + `on_destroy = "delete"`, "on_destroy must be"},
		{"helm-application", helmChart + `helm_values = "values.yaml"`, "helm_values must be a YAML map"},
		{"helm-application", helmChart + `sync_policy = { allowEmpty = true }`, "sync_policy may have"},
		{"helm-application", helmChart + "sync_policy" + badBackoff, "In sync_policy, retry.backoff"},
		{"helm-application", helmChart + `spec_override = "project: a"`, "spec_override must be an object"},
		{"eks-istio", `argocd_role_arn = "argocd"`, "argocd_role_arn must be"},
		{"eks-istio", `argocd_virtual_service_host = "https://argocd.example.com"`, "argocd_virtual_service_host must be"},
		{"eks-istio", `helm_values = ["values.yaml"]`, "helm_values must be a list of objects or YAML maps"},
		{"addon", addon + `argo_helm_wait_timeout = "10"`, "argo_helm_wait_timeout must be a duration"},
		{"addon", addon + `argo_apiversion = "argoproj.io/v1"`, "argo_apiversion must be"},
		{"addon", addon + `argo_helm_values = "- a"`, "argo_helm_values must be a YAML map"},
		{"addon", addon + `argo_source_type = "plugin"`, "argo_source_type must be"},
		{"addon", addon + "argo_sync_policy" + badBackoff, "In argo_sync_policy, retry.backoff"},
	})
}

func TestInputsThatDisagreeAreNamed(t *testing.T) {
	t.Parallel()
	refuses(t, []wrongInput{
		{"application", application + `source_chart = "web"`, "exactly one of source_repo_path and source_chart"},
		{"application", strings.Replace(application, `source_repo_path = "web"`, "", 1), "exactly one of source_repo_path and source_chart"},
		{"eks-istio", "", "argocd_role_arn is required"},
		{"addon", addonInputs("web", nowhere), "Plain Helm mode is not supported"},
		{"addon", "argo_enabled = true\nnamespace = \"web\"", "required: helm_chart_name, helm_chart_version, helm_release_name, helm_repo_url"},
		{"addon", addon + `settings = { hosts = ["a"] }`, "each of settings must be"},
		{"addon", addon + `argo_kubernetes_manifest_wait_fields = { "status.sync.status" = "(" }`, "argo_kubernetes_manifest_wait_fields must be a regular expression"},
		{"addon", addon + automated + "\nargo_spec = { syncPolicy = { syncOptions = [] } }", "Set argo_spec_merge"},
	})
}

func TestPlansNeedNoCluster(t *testing.T) {
	t.Parallel()
	const later = "terraform_data.later.id"
	valued := func(values string) string {
		return strings.Replace(addon, `sensitive("key: values-secret")`, values, 1)
	}
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		ws := harness.NewWorkspace(t, cli, noCluster+`resource "terraform_data" "later" {}`+"\n"+
			call("bootstrap", "bootstrap", sharedProject, "helm_values = [{ argo-cd = { global = { domain = "+later+" } } }]")+
			call("application", "application", gitInputs("web", "ssh://git@127.0.0.1:1/web.git", "web"), "helm_values = [{ id = "+later+" }]",
				`source_credentials_ssh_key = "key ${`+later+`}"`, "argocd_project = module.bootstrap.argocd_project_names[0]")+
			call("chart", "helm-application", helmChart, "helm_values = yamlencode({ id = "+later+" })")+
			call("istio", "eks-istio", "argocd_role_arn = "+later, "helm_values = [yamlencode({ id = "+later+" })]")+
			call("addon", "addon", valued("yamlencode({ id = "+later+" })"), "settings = { id = "+later+" }")+
			call("shallow", "addon", valued("null"), automated, `argo_spec = { syncPolicy = { syncOptions = ["A=b"] } }`, `argo_spec_merge = "shallow"`)+
			call("deep", "addon", valued("null"), automated, `argo_spec = { syncPolicy = { syncOptions = ["A=b"] } }`, `argo_spec_merge = "deep"`)+`
output "merged" { value = join(" ", [for m in [module.shallow, module.deep] : join("+", keys(m.kubernetes_application_attributes.manifest.spec.syncPolicy))]) }`)
		harness.Says(t, ws.Plan(), "12 to add", "module.application.slipway_repository.ssh[0]", `"syncOptions automated+syncOptions"`)
	})
}

func TestEveryExamplePlans(t *testing.T) {
	t.Parallel()
	modules, err := os.ReadDir("../../../modules")
	harness.Check(t, err)
	for _, module := range modules {
		t.Run(module.Name(), func(t *testing.T) {
			t.Parallel()
			dir := source("../../../modules", module.Name())
			example, err := os.ReadFile(filepath.Join(dir, "example", "main.tf"))
			harness.Check(t, err)
			config := strings.NewReplacer(`"../"`, fmt.Sprintf("%q", dir), `config_path = "~/.kube/config"`, fmt.Sprintf("host = %q", nowhere)).Replace(string(example))
			harness.Omits(t, harness.NewWorkspace(t, tools.Terraform, config).Plan(), "Warning", "No changes")
		})
	}
}

package apps_test

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// echoChart renders its values as JSON into the ConfigMap "values", and fails if asked to.
var echoChart = map[string]string{
	"web/Chart.yaml":  "apiVersion: v2\nname: echo\nversion: 1.0.0\n",
	"web/values.yaml": "dropped: by null\n",
	"web/templates/values.yaml": `{{ if .Values.explode }}{{ fail (printf "cannot use %s" .Values.password) }}{{ end }}
apiVersion: v1
kind: ConfigMap
metadata: {name: values}
data: {json: {{ toJson .Values | quote }}}
`,
}

func (f *fixture) rendered() string {
	f.t.Helper()
	return harness.Field(f.Get(f.t, harness.ConfigMaps, f.name, "values"), "data", "json")
}

func (f *fixture) liveSpec() string {
	text, err := json.Marshal(f.application().Object["spec"])
	harness.Check(f.t, err)
	return string(text)
}

func TestArgoCDsRewritesAreNotDriftButEditsAre(t *testing.T) {
	f := parallel(t, nil)
	zeros := app{source: "directory = { recurse = false }", more: `labels = { team = "shop" }`,
		policy: `{ automated = {}, syncOptions = [], retry = { limit = 0, backoff = {} } }`}
	ws := f.applied(zeros)
	f.workload("web") // It was synced, so automated = {} meant on, and Argo CD has rewritten the object.
	f.patchApplication(`metadata: {labels: {theirs: "1"}, annotations: {theirs: "1"}}`)
	ws.AssertEmptyPlan()

	f.patchApplication(`{metadata: {labels: {team: null}}, spec: {source: {targetRevision: HEAD}}}`)
	plan := ws.Apply()
	harness.Says(t, plan, `~ targetRevision = "HEAD" -> "main"`, `+ "team" = "shop"`)
	harness.Omits(t, plan, "repoURL", "recurse", "theirs")
	harness.Equal(t, "the restored revision", harness.Field(f.application(), "spec", "source", "targetRevision"), "main")
	harness.Equal(t, "the other writer's label", harness.Field(f.application(), "metadata", "labels", "theirs"), "1")

	f.patchApplication(`metadata: {finalizers: null}`)
	f.Delete(t, harness.Applications, argocd, f.name)
	harness.Says(t, ws.Apply(), "1 added")
	ws.AssertEmptyPlan()
}

func TestTheLiveSpecIsTheConfiguredOneAndNothingElse(t *testing.T) {
	f := parallel(t, echoChart)
	config := func(rest, more string) string {
		return fmt.Sprintf(`
locals { source = { repoURL = %[2]q, path = "web" } }
resource "slipway_application" "this" {
  name = %[1]q
  spec = { project = "default", destination = { name = "in-cluster", namespace = %[1]q }, %[3]s }
  %[4]s
}`, f.name, f.repo.URL, rest, more)
	}
	const updater = "ignore_fields = [\"sources[*].helm.parameters\"]\n"
	ws := f.Terraform(t, config("sources = [local.source], syncPolicy = "+automated, updater+"helm_values = { a = 1 }"))
	ws.Apply()

	_, err := f.Kubectl(t.Context(), "", "patch", "-n", argocd, "applications.argoproj.io", f.name, "--type=json",
		`--patch=[{"op":"add","path":"/spec/sources/0/helm/parameters","value":[{"name":"tag","value":"v2"}]}]`)
	harness.Check(t, err)
	ws.AssertEmptyPlan()
	ws.Write(config("sources = [local.source], syncPolicy = "+automated, updater+"helm_values = { a = 2, dropped = null }"))
	ws.Apply()
	harness.Equal(t, "the values with the updater's parameter", f.rendered(), `{"a":2,"tag":"v2"}`)

	ws.Write(config("source = local.source", `sync = "never"`))
	ws.Apply()
	want := fmt.Sprintf(`{"destination":{"name":"in-cluster","namespace":%q},"project":"default","source":{"path":"web","repoURL":%q}}`, f.name, f.repo.URL)
	harness.Equal(t, "the spec", f.liveSpec(), want)

	f.patchApplication(`spec: {source: {helm: {valuesObject: {a: 3}}}}`)
	harness.Says(t, ws.Apply(), "valuesObject")
	harness.Equal(t, "the spec after someone added to it", f.liveSpec(), want)
}

func TestValuesReachHelmWithTheirTypeAndText(t *testing.T) {
	f := parallel(t, echoChart)
	ws := f.applied(app{more: `helm_values = [{
  dropped = null, bool = true, text = "true", octal = "0123", exp = "1e5", on = "on", big = "12345678901234567", number = 42
  "a.b" = "x,y", dollar = "$x", template = "{{ x }}", map = {}, list = [], unicode = "žluťoučký ☃", lines = "one\n  two\n", merged = { a = 1 }
}, "merged: {b: 2}\nexact: 123456789012345"]`})
	harness.Equal(t, "what Helm got", f.rendered(),
		`{"a.b":"x,y","big":"12345678901234567","bool":true,"dollar":"$x","exact":123456789012345,"exp":"1e5","lines":"one\n  two\n","list":[],"map":{},"merged":{"a":1,"b":2},`+
			`"number":42,"octal":"0123","on":"on","template":"{{ x }}","text":"true","unicode":"žluťoučký ☃"}`)
	ws.AssertEmptyPlan()

	ws.Write(f.hcl(app{more: `helm_values = { account = { id = 123456789012345678 } }`}))
	ws.PlanFails("account.id: Helm would round this number", "put it in quotes")
}

func TestASecretValueStaysOutOfPlansErrorsAndLogs(t *testing.T) {
	const secret = "correct-horse-battery"
	f := parallel(t, echoChart)
	config := func(plain string) string {
		return f.hcl(app{more: "helm_values = { password = sensitive(var.password), " + plain + " }"}) + `variable "password" {}`
	}
	ws := f.Terraform(t, config("replicas = 1"))
	ws.Setenv("TF_VAR_password", secret)
	ws.Setenv("TF_LOG_PROVIDER", "debug")
	harness.Omits(t, ws.Apply(), secret)

	ws.Write(config("replicas = 2"))
	plan := ws.Plan()
	harness.Says(t, plan, "replicas = 1 -> 2")
	harness.Omits(t, plan, secret)

	f.patchApplication(`spec: {source: {helm: {values: null, valuesObject: {password: ` + secret + `}}}}`)
	ws.Write(config("explode = true"))
	harness.Omits(t, failsEarly(t, ws, "cannot use (hidden)"), secret)
}

func TestWriteOnlyValuesAreRolledOutAndNeverStored(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		f := newFixture(t, harness.Shared(t), echoChart)
		config := func(more string) string {
			return f.hcl(app{more: "helm_values_wo = { password = var.password }\n" + more}) + "variable \"password\" {\nephemeral = true\n}"
		}
		ws := f.Workspace(t, cli, config("helm_values = { dropped = 1 }"))
		ws.Setenv("TF_VAR_password", "secret-one")
		ws.Apply()
		ws.AssertEmptyPlan()

		ws.Write(config("helm_values = { dropped = 2 }"))
		ws.Apply()
		harness.Equal(t, "the values after a plain change", f.rendered(), `{"dropped":2,"password":"secret-one"}`)

		ws.Setenv("TF_VAR_password", "secret-two")
		ws.PlanJSON()
		if strings.Contains(unzipped(t, filepath.Join(ws.Dir, "tfplan")), "secret-") {
			t.Error("the saved plan holds the secret")
		}
		ws.MustRun("apply", "tfplan")
		harness.Equal(t, "the values after a secret change", f.rendered(), `{"dropped":2,"password":"secret-two"}`)

		ws.Write(config("helm_values_wo_version = 1"))
		ws.Apply()
		ws.Setenv("TF_VAR_password", "secret-three")
		ws.AssertEmptyPlan()
		if strings.Contains(ws.State(), "secret-") {
			t.Error("state holds the secret")
		}
	})
}

func unzipped(t *testing.T, file string) string {
	t.Helper()
	archive, err := zip.OpenReader(file)
	harness.Check(t, err)
	defer func() { harness.Check(t, archive.Close()) }()
	var all strings.Builder
	for _, entry := range archive.File {
		content, err := entry.Open()
		harness.Check(t, err)
		_, err = io.Copy(&all, content)
		harness.Check(t, err)
	}
	return all.String()
}

func TestImportGeneratesAConfigurationThatChangesNothing(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "one/one.yaml": configMap("one", "1")})
	f.Terraform(t, strings.Replace(project(f.name, ""), "spec =", "on_destroy = \"keep\"\nspec =", 1)+f.set("this", folders("one"), `on_destroy = "keep"`)).Apply()
	f.Apply(t, argocd, f.child(f.name, argocd, f.name, "web"))
	workload, spec := f.workload("web"), f.liveSpec()

	// Straight after an import nothing says that the workloads may go.
	bare := f.workspace(app{})
	bare.Import("slipway_application.this", f.name)
	bare.Destroy()
	f.assertUntouched("web", workload)
	f.Apply(t, argocd, f.child(f.name, argocd, f.name, "web"))

	var imports string
	for resource, name := range map[string]string{"project": f.name, "application": f.name, "application_set": f.name + "-this"} {
		imports += fmt.Sprintf("import {\nto = slipway_%s.this\nid = \"argocd/%s\"\nprovider = slipway\n}\n", resource, name)
	}
	ws := f.Terraform(t, imports)
	ws.Plan("-generate-config-out=generated.tf")
	generated, err := os.ReadFile(filepath.Join(ws.Dir, "generated.tf"))
	harness.Check(t, err)
	if strings.Contains(string(generated), "slipway-cd.io") {
		t.Errorf("the generated configuration holds marks:\n%s", generated)
	}
	ws.Write(strings.ReplaceAll(imports, "provider = slipway", ""))
	harness.Says(t, ws.Apply(), "3 imported, 0 added")
	ws.AssertEmptyPlan()
	harness.Equal(t, "the spec", f.liveSpec(), spec)
	f.assertUntouched("web", workload)
}

func TestFaultsAreFoundWithoutACluster(t *testing.T) {
	t.Parallel()
	const rest = `project = "default", destination = { name = "in-cluster", namespace = "shop" }`
	const source = `source = { repoURL = "https://git.example.com/shop.git", path = "web" }`
	resource := func(label, body string) string {
		return "resource \"slipway_application\" \"" + label + "\" {\n" + body + "\n}\n"
	}
	valid := "name = \"web\"\nspec = { " + rest + ", " + source + " }\n"
	ws := harness.NewWorkspace(t, tools.Terraform,
		resource("misspelt", "name = \"a\"\nspec = { "+rest+", "+source+", syncPolicy = { automated = { selfheal = true } } }")+
			resource("mistyped", "name = \"b\"\nspec = { "+rest+", "+source+", revisionHistoryLimit = \"many\" }")+
			resource("newer", "name = \"c\"\nspec = { "+rest+", "+source+", futureField = 1 }\nallow_unknown_fields = [\"futureField\"]")+
			resource("name", "name = \"Not Valid\"\nspec = { "+rest+", "+source+" }")+
			resource("yaml", valid+`helm_values = ["a: [1"]`)+
			resource("list", valid+`helm_values = ["- 1"]`)+
			resource("both", "name = \"d\"\nspec = { "+rest+", source = { repoURL = \"u\", path = \"p\", helm = { valuesObject = {} } } }\nhelm_values = { a = 1 }")+
			resource("duration", valid+`timeouts = { create = "10" }`)+
			project("doubtful", `clusterResourceWhitelist = [{ group = "core", kind = "Namespace" }], namespaceResourceWhitelist = []`))
	result := ws.Start("validate").MustFail("spec.syncPolicy.automated.selfheal: unknown field", "selfHeal", "spec.revisionHistoryLimit", `"Not Valid" is not a valid name`,
		"with slipway_application.yaml", "with slipway_application.list", "cannot be combined with spec.source.helm.valuesObject", `"10" is not a duration`)
	harness.Says(t, result, "Warning: Doubtful spec", `Argo CD will match nothing with "core"`)
	harness.Omits(t, result, "futureField")
}

func TestAnObjectTooBigForTheServerIsRefusedAtOnce(t *testing.T) {
	f := parallel(t, nil)
	ws := f.workspace(app{more: `helm_values = { blob = file("blob") }`})
	ws.WriteFile("blob", strings.Repeat("x", 2<<20))
	result := ws.Start("apply", "-auto-approve", "-json").MustFail()
	harness.Says(t, result, "too big for the API server")
	harness.Omits(t, result, "xxxxxxxx")
}

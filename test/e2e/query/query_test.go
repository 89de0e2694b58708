// Package query_test runs terraform query, and imports what it finds by identity.
package query_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/Masterminds/semver/v3"
	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/armor"
	"github.com/ProtonMail/go-crypto/openpgp/packet"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const (
	argocd     = harness.ArgoCDNamespace
	secretMark = "hunter2"
)

func TestMain(m *testing.M) { harness.Main(m) }

func readFile(t *testing.T, path ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(path...))
	harness.Check(t, err)
	return string(content)
}

// The steps share one cluster. No controller runs in it, so every write is the provider's.
func TestQuery(t *testing.T) {
	if semver.MustParse(tools.Terraform.Version).LessThan(semver.MustParse("1.14")) {
		t.Skip("terraform query needs Terraform 1.14")
	}
	env := harness.Fresh(t, harness.Options{Mode: sandbox.APIServerOnly, Values: `configs: {params: {server.insecure: true}}`})
	// This comes first, because accounts that are added by hand count as edits of the installation.
	t.Run("the installation", func(t *testing.T) {
		ws, _ := importAll(t, env, listBlock("argocd", "all", ""), "argocd argocd")
		harness.Says(t, harness.Result{Output: readFile(t, ws.Dir, "generated.tf")}, `"server.insecure" = true`)
	})
	env.Apply(t, argocd, readFile(t, "testdata/live.yaml"))
	env.Patch(t, harness.ConfigMaps, argocd, "argocd-cm", `data: {accounts.ops: "login, apiKey", accounts.bot: apiKey}`)
	env.Patch(t, harness.ConfigMaps, argocd, "argocd-rbac-cm", `data: {policy.ops.csv: "g, ops, role:readonly\np, ops, logs, get, */*, deny\n# ${not} a template"}`)
	keyID := addGPGKey(t, env)

	t.Run("examples", func(t *testing.T) { testExamples(t, env) })
	t.Run("filters", func(t *testing.T) { testFilters(t, env) })
	t.Run("bad input", func(t *testing.T) { testBadInput(t, env) })
	t.Run("generated configuration", func(t *testing.T) { testGeneratedConfiguration(t, env, keyID) })
}

func addGPGKey(t *testing.T, env *harness.Env) (id string) {
	entity, err := openpgp.NewEntity("", "", "release@example.com", &packet.Config{Algorithm: packet.PubKeyAlgoEdDSA})
	harness.Check(t, err)
	var public strings.Builder
	block, err := armor.Encode(&public, openpgp.PublicKeyType, nil)
	harness.Check(t, err)
	harness.Check(t, entity.Serialize(block))
	harness.Check(t, block.Close())
	id = entity.PrimaryKey.KeyIdString()
	env.Patch(t, harness.ConfigMaps, argocd, "argocd-gpg-keys-cm", fmt.Sprintf(`{"data": {%q: %q}}`, id, public.String()))
	return id
}

func listBlock(resourceType, label, arguments string) string {
	return fmt.Sprintf("list \"slipway_%s\" %q {\nprovider = slipway\n%s\n}\n", resourceType, label, arguments)
}

// found returns the names that each list block has found, from the output of query -json.
func found(t *testing.T, result harness.Result) map[string]string {
	names := map[string]string{}
	for line := range strings.Lines(result.Stdout) {
		var event struct {
			Found *struct {
				Address string
				Name    string `json:"display_name"`
			} `json:"list_resource_found"`
		}
		if harness.Check(t, json.Unmarshal([]byte(line), &event)); event.Found != nil {
			address := strings.TrimPrefix(event.Found.Address, "list.slipway_")
			names[address] = strings.TrimSpace(names[address] + " " + strings.TrimPrefix(event.Found.Name, argocd+"/"))
		}
	}
	return names
}

func testExamples(t *testing.T, env *harness.Env) {
	examples, err := filepath.Glob("../../../examples/list-resources/*/*.tfquery.hcl")
	if harness.Check(t, err); len(examples) == 0 {
		t.Fatal("found no example")
	}
	ws := env.Terraform(t, "")
	for i, example := range examples {
		ws.WriteFile(fmt.Sprintf("example%d.tfquery.hcl", i), readFile(t, example))
	}
	ws.MustRun("validate", "-query")
}

func testFilters(t *testing.T, env *harness.Env) {
	cases := []struct{ resourceType, arguments, want string }{
		{"application", "", "alerts database manual tuned web"},
		{"application", "limit = 2", "alerts database"},
		{"application", `config { names = ["web", "argocd/manual", "generated"] }`, "manual web"},
		{"application", `config { label_selector = "team in (shop)" }`, "database web"},
		{"application", `config { projects = ["shop"] }`, "tuned web"},
		{"application", "config {\nprojects = [\"shop\"]\nlabel_selector = \"team\"\n}", "web"},
		{"application", `config { namespace = "default" }`, ""},
		{"application_set", `config { projects = ["default"] }`, ""},
		{"project", `config { label_selector = "team=shop" }`, "shop"},
		{"repository", `config { projects = ["shop"] }`, "shop"},
		{"cluster", `config { label_selector = "stage=production" }`, ""},
		{"account", `config { names = ["bot"] }`, "bot"},
		{"route", `config { names = ["cd"] }`, "cd"},
	}
	var query string
	for i, tc := range cases {
		query += listBlock(tc.resourceType, fmt.Sprint("case", i), tc.arguments)
	}
	ws := env.Terraform(t, "")
	ws.WriteFile("main.tfquery.hcl", query)
	result := ws.MustRun("query", "-json")
	harness.Says(t, result, "Terraform takes only the first 2 of 5. Set limit = 5")
	harness.Omits(t, result, secretMark)
	for i, tc := range cases {
		harness.Equal(t, tc.resourceType+" with "+tc.arguments, found(t, result)[fmt.Sprint(tc.resourceType, ".case", i)], tc.want)
	}
}

func testBadInput(t *testing.T, env *harness.Env) {
	ws := env.Terraform(t, "")
	ws.WriteFile("main.tfquery.hcl", listBlock("application", "a", `config { label_selector = "" }`)+
		listBlock("application", "b", `config { label_selector = "a in" }`)+listBlock("project", "c", `config { names = [] }`))
	ws.Start("query").MustFail("leave it out to list all", "Unable to parse requirement", "at least 1")

	// This user may read applications and nothing else, which is enough to list them.
	user := env.User(t)
	env.Grant(t, user, argocd, rbacv1.PolicyRule{APIGroups: []string{"argoproj.io"}, Resources: []string{"applications"}, Verbs: []string{"get", "list"}})
	ws.UseKubeconfig(user.Kubeconfig)
	ws.WriteFile("main.tfquery.hcl", listBlock("application", "typo", `config { names = ["wbe"] }`)+listBlock("application", "fine", `config { names = ["web"] }`)+
		listBlock("application_set", "all", "")+listBlock("repository", "all", ""))
	failed := ws.Start("query").MustFail("Found no slipway_application named argocd/wbe", "Cannot list ApplicationSets", "Cannot list repositories")
	harness.Says(t, failed, "name=web,namespace=argocd")
}

func testGeneratedConfiguration(t *testing.T, env *harness.Env, keyID string) {
	var query string
	for _, resourceType := range []string{"project", "application", "application_set", "repository", "repository_credentials", "cluster", "gpg_key", "account", "route"} {
		query += listBlock(resourceType, "all", "")
	}
	ws, result := importAll(t, env, query, "account bot, account ops, application manual, application tuned, application web, application_set fleet, "+
		"cluster edge, cluster staging, gpg_key "+keyID+", project default, project shop, repository charts, repository shop, repository_credentials team, route cd")
	harness.Says(t, result,
		"Application argocd/generated: ApplicationSet fleet generates it", "Application argocd/deployed: Application argocd/manual deploys it",
		"Application argocd/write-only: some of its Helm values are write-only", "argocd/database: it holds a secret",
		"argocd/login-in-url: the provider would refuse it", "argocd/alerts: Terraform would generate its spec wrongly")
	generated := readFile(t, ws.Dir, "generated.tf")
	harness.Says(t, harness.Result{Output: generated}, `ignore_fields = ["source.targetRevision"]`, `degraded_grace = "30s"`, `on_failure = "rollback"`, `sync = "never"`)
	if strings.Contains(ws.State(), `"on_destroy": "cascade"`) {
		t.Error("a destroy straight after the import would delete workloads")
	}

	// The first change of a credential keeps the secret that the configuration lacks.
	ws.WriteFile("generated.tf", strings.ReplaceAll(generated, `"deploy"`, `"release"`))
	harness.Says(t, ws.Apply(), "0 added, 2 changed, 0 destroyed")
	secret, err := env.Kube.CoreV1().Secrets(argocd).Get(t.Context(), "shop", metav1.GetOptions{})
	harness.Check(t, err)
	harness.Equal(t, "the login", string(secret.Data["username"])+":"+string(secret.Data["password"]), "release:hunter2-repository")
}

// importAll generates a configuration and applies it. That must import exactly want, write nothing, and show no secret.
func importAll(t *testing.T, env *harness.Env, query, want string) (ws *harness.Workspace, queried harness.Result) {
	ws, began := env.Terraform(t, ""), time.Now()
	ws.WriteFile("main.tfquery.hcl", query)
	queried = ws.MustRun("query", "-json", "-generate-config-out=generated.tf")
	var imported []string
	for _, r := range ws.PlanJSON().ResourceChanges {
		if r.Change.Importing == nil || !r.Change.Actions.NoOp() {
			t.Fatalf("%s is planned as %v, from\n%v\nto\n%v", r.Address, r.Change.Actions, r.Change.Before, r.Change.After)
		}
		imported = append(imported, strings.TrimPrefix(r.Type, "slipway_")+" "+strings.TrimPrefix(r.Change.Before.(map[string]any)["id"].(string), argocd+"/"))
	}
	slices.Sort(imported)
	harness.Equal(t, "the imports", strings.Join(imported, ", "), want)
	applied := ws.Apply()
	harness.Says(t, applied, fmt.Sprint(len(imported), " imported, 0 added, 0 changed, 0 destroyed"))
	harness.Omits(t, applied, "Warning:")
	harness.Omits(t, harness.Result{Output: queried.Output + readFile(t, ws.Dir, "generated.tf") + applied.Output + ws.State()}, secretMark)
	ws.AssertEmptyPlan()
	for _, r := range env.Requests(t, sandbox.Request{User: env.Admin.Name, Time: began}) {
		if r.IsWrite() {
			t.Errorf("the query, the plan or the apply sent %s %s", r.Verb, r.URI)
		}
	}
	return ws, queried
}

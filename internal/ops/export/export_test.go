package export

import (
	"encoding/json"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	"github.com/zclconf/go-cty/cty"
	ctyjson "github.com/zclconf/go-cty/cty/json"
	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

func toCty(t rapid.TB, value any) cty.Value {
	encoded, _ := json.Marshal(value)
	var decoded ctyjson.SimpleJSONValue
	if err := decoded.UnmarshalJSON(encoded); err != nil {
		t.Fatal(err)
	}
	return decoded.Value
}

// roundTrip exports value as a spec, and checks that HCL reads the same back.
func roundTrip(t rapid.TB, value any) (source string, variables []Variable) {
	h := secretHider{builder: &builder{labels: map[string]labels{}}, label: "app"}
	source = string(hclwrite.Format([]byte("spec = " + encode(h.walk(fieldpath.Keys("spec"), value, false), 0) + "\n")))
	file, diags := hclsyntax.ParseConfig([]byte(source), "", hcl.InitialPos)
	if diags.HasErrors() {
		t.Fatalf("%v in\n%s", diags, source)
	}
	secrets := map[string]any{}
	for _, v := range h.Variables {
		secrets[v.Name] = v.Value
	}
	got, diags := file.Body.(*hclsyntax.Body).Attributes["spec"].Expr.Value(&hcl.EvalContext{Variables: map[string]cty.Value{"var": toCty(t, secrets)}})
	if diags.HasErrors() || !got.RawEquals(toCty(t, value)) {
		t.Fatalf("%#v reads back as %#v (%v) from\n%s", value, got, diags, source)
	}
	return source, h.Variables
}

func TestTextStaysText(t *testing.T) {
	pieces := []string{"$", "%", "{", "}", "${", "%{", "~", `"`, `\`, "\n", "\n", "\r", "\t", " ", "  ", "EOT", "for", "a", "-", "é", "\x1b", "\u202e", "\npassword: hunter2\n"}
	text := rapid.Map(rapid.SliceOf(rapid.SampledFrom(pieces)), func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(t *rapid.T) {
		line := text.Draw(t, "text")
		source, _ := roundTrip(t, map[string]any{"helm": map[string]any{"values": line + "\n"}, "list": []any{line, map[string]any{text.Draw(t, "key"): line}}})
		if strings.ContainsAny(source, "\x1b\r\u202e") {
			t.Fatalf("a control character in %q", source)
		}
	})
}

func TestSecretsBecomeVariables(t *testing.T) {
	for spec, want := range map[string]string{
		`helm: {valuesObject: {db: {password: hunter2, port: 5432}}}`:                 "password = var.app_password, port = 5432",
		`helm: {valuesObject: {env: [{name: API_TOKEN, value: hunter2}]}}`:            "value = var.app_api_token",
		`helm: {valuesObject: {a: {token: hunter2}, b: {token: hunter22}}}`:           "var.app_token_2",
		`helm: {valuesObject: {database: "mysql://app:hunter2@db/app"}}`:              "database = var.app_database",
		`helm: {valuesObject: {config: "user: a\npassword: hunter2\n"}}`:              "password: ${var.app_password}",
		`helm: {parameters: [{name: db.password, value: hunter2}]}`:                   "var.app_db_password",
		`helm: {values: "# Kept.\nreplicas: 2\npassword: 'hunter2'\n"}`:               "password: '${var.app_password}'",
		`helm: {values: "password: hunter2\n# It is hunter2.\n"}`:                     "values = var.app_values",
		`helm: {values: "password: \"hunter2\\u0021\"\n"}`:                            "values = var.app_values",
		`helm: {values: "{{ if .on }}\npassword: hunter2\n{{ end }}\n"}`:              "values = var.app_values",
		`helm: {values: "a: {{.a}}\nenv:\n- name: TOKEN\n  value: hunter2\n"}`:        "values = var.app_values",
		`helm: {values: "replicas: 2\n# password: hunter2\n"}`:                        "values = var.app_values",
		`helm: {valuesObject: {extra: ["stringData:\n  password: hunter2\n"]}}`:       "extra = [var.app_extra]",
		`repoURL: "https://me:hunter2@git.example.com/a.git"`:                         "repoURL = var.app_repourl",
		`generators: [{list: {elements: [{name: a, webhookSecret: hunter2}]}}]`:       "webhookSecret = var.app_webhooksecret",
		`helm: {valuesObject: {existingSecret: db, password: "", auth: {token: no}}}`: `existingSecret = "db"`,
	} {
		parsed, err := values.Parse(spec)
		if err != nil {
			t.Fatal(err)
		}
		source, variables := roundTrip(t, parsed)
		if strings.Contains(source, "hunter2") || !strings.Contains(source, want) || (len(variables) > 0) != strings.Contains(spec, "hunter2") {
			t.Errorf("%s gives %d variables and no %q, or the secret, in\n%s", spec, len(variables), want, source)
		}
	}
}

func TestBuild(t *testing.T) {
	app := func(name, metadata, spec string) *kube.Object {
		content, err := values.Parse(`{kind: Application, metadata: {name: "` + name + `", namespace: argocd, ` + metadata + `}, spec: {` + spec +
			`project: default, destination: {name: in-cluster}, source: {repoURL: "https://git.example.com/a.git", path: a}}}`)
		if err != nil {
			t.Fatal(err)
		}
		return &kube.Object{Object: content}
	}
	argo := apps.Argo{Namespace: "argocd"}
	f, err := graph.New(argo.Namespace, nil, []*kube.Object{
		app("1-web", "finalizers: [resources-finalizer.argocd.argoproj.io]", "syncPolicy: {automated: {}}, "),
		app("1.web", "", "newer: {mode: a, token: hunter2}, infos: 2, "),
		app("faulty", "", "revisionHistoryLimit: many, "),
		app("from-helm", "annotations: {meta.helm.sh/release-name: apps}", ""),
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	c := Build(argo, Live{Fleet: f})
	for _, want := range []string{
		`"_1_web" { name = "1-web" namespace = "argocd" on_destroy = "cascade" spec`,
		`"_1_web_2" { name = "1.web" namespace = "argocd" sync = "never" on_destroy = "orphan" allow_unknown_fields = ["infos"] spec`,
		`token = var._1_web_2_token`,
		`import { to = slipway_application._1_web_2 id = "argocd/1.web" }`,
	} {
		if !strings.Contains(strings.Join(strings.Fields(c.HCL), " "), want) {
			t.Errorf("no %s in\n%s", want, c.HCL)
		}
	}
	if len(c.Omitted) != 2 || !strings.Contains(c.Omitted[0].Reason, "spec.revisionHistoryLimit") || !strings.Contains(c.Omitted[1].Reason, "Helm release apps") {
		t.Errorf("omitted %v", c.Omitted)
	}
}

func TestVariablesGoToANewPrivateFile(t *testing.T) {
	c := Configuration{Variables: []Variable{{Name: "needed", Required: true, Value: "a"}, {Name: "kept", Value: "b"}}}
	path := filepath.Join(t.TempDir(), "secrets.tfvars.json")
	if err := c.WriteVariables(path); err != nil {
		t.Fatal(err)
	}
	if err := (&Configuration{}).WriteVariables(path); !errors.Is(err, fs.ErrExist) {
		t.Errorf("a second write gave %v", err)
	}
	content, _ := os.ReadFile(path)
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 || string(content) != "{\n  \"needed\": \"a\"\n}\n" {
		t.Errorf("the file has the mode %v and holds %s", info.Mode(), content)
	}
}

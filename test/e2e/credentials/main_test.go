// Package credentials_test drives repositories, clusters and trusted hosts through the real CLIs and Argo CD.
package credentials_test

import (
	"archive/zip"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/slipway-cd/slipway/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const argocd = harness.ArgoCDNamespace

// secretData returns the decoded data of a Secret in Argo CD's namespace.
func secretData(t *testing.T, env *harness.Env, name string) map[string]string {
	t.Helper()
	data := map[string]string{}
	encoded, _ := env.Get(t, harness.Secrets, argocd, name).Object["data"].(map[string]any)
	for key, value := range encoded {
		decoded, err := base64.StdEncoding.DecodeString(fmt.Sprint(value))
		harness.Check(t, err)
		data[key] = string(decoded)
	}
	return data
}

func assertKey(t *testing.T, env *harness.Env, name, key, want string) {
	t.Helper()
	if got := secretData(t, env, name)[key]; got != want {
		t.Fatalf("%s of Secret %s is %q, want %q", key, name, got, want)
	}
}

func assertNoSecret(t *testing.T, env *harness.Env, name string) {
	t.Helper()
	if env.Find(t, harness.Secrets, argocd, name) != nil {
		t.Fatalf("the Secret %s was written", name)
	}
}

// assertHidden fails if the text holds one of the secrets, plainly or in base64.
func assertHidden(t *testing.T, what, text string, secrets ...string) {
	t.Helper()
	for _, secret := range secrets {
		if strings.Contains(text, secret) || strings.Contains(text, base64.StdEncoding.EncodeToString([]byte(secret))) {
			t.Fatalf("%s reveals %q:\n%s", what, secret, text)
		}
	}
}

// assertUpdates fails unless the plan updates the resource in place, in exactly these attributes.
func assertUpdates(t *testing.T, plan *tfjson.Plan, address string, want ...string) {
	t.Helper()
	i := slices.IndexFunc(plan.ResourceChanges, func(c *tfjson.ResourceChange) bool { return c.Address == address })
	if i < 0 || !plan.ResourceChanges[i].Change.Actions.Update() {
		t.Fatalf("the plan does not update %s in place", address)
	}
	change := plan.ResourceChanges[i].Change
	before, _ := change.Before.(map[string]any)
	after, _ := change.After.(map[string]any)
	got := slices.DeleteFunc(slices.Sorted(maps.Keys(before)), func(name string) bool { return reflect.DeepEqual(before[name], after[name]) })
	if !slices.Equal(got, want) {
		t.Fatalf("the plan changes %v of %s, want %v", got, address, want)
	}
}

// savedPlan returns the unpacked content of the file that PlanJSON saved.
func savedPlan(t *testing.T, ws *harness.Workspace) string {
	t.Helper()
	archive, err := zip.OpenReader(filepath.Join(ws.Dir, "tfplan"))
	harness.Check(t, err)
	defer func() { harness.Check(t, archive.Close()) }()
	var all strings.Builder
	for _, file := range archive.File {
		member, err := file.Open()
		harness.Check(t, err)
		content, err := io.ReadAll(member)
		harness.Check(t, err)
		all.Write(content)
	}
	return all.String()
}

// application returns a slipway_application that syncs source to a namespace of the same name.
func application(name, source, cluster, rest string) string {
	return fmt.Sprintf(`
resource "slipway_application" %[1]q {
  name = %[1]q
  spec = {
    project     = "default"
    source      = { %[2]s }
    destination = { name = %[3]s, namespace = %[1]q }
    syncPolicy  = { automated = {}, syncOptions = ["CreateNamespace=true"] }
  }
  %[4]s
}
`, name, source, cluster, rest)
}

func webFiles() map[string]string {
	return map[string]string{"web/web.yaml": harness.Deployment("web")}
}

// unusedURL returns an address for a repository that no application reads, so that nothing connects to it.
func unusedURL() string { return "https://git.example.com/" + harness.Name("team") + "/shop.git" }

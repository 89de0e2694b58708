// Package stored_test holds each release to what earlier ones stored and published: state, the marks in the cluster,
// and the names that users have written down.
package stored_test

import (
	"encoding/json"
	"flag"
	"os"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

var update = flag.Bool("update", false, "record what is new: this version's fixture, and added names")

func TestMain(m *testing.M) { harness.Main(m) }

func readFile(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(name)
	harness.Check(t, err)
	return string(content)
}

func providerSchema(t *testing.T) *tfjson.ProviderSchema {
	t.Helper()
	var all tfjson.ProviderSchemas
	harness.Check(t, json.Unmarshal([]byte(harness.NewWorkspace(t, tools.Terraform, "").MustRun("providers", "schema", "-json").Stdout), &all))
	return all.Schemas["registry.terraform.io/slipway-cd/slipway"]
}

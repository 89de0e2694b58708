package stored_test

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func TestARefreshGivesStateTheIdentitiesThatImportTheSameObjects(t *testing.T) {
	t.Parallel()
	if semver.MustParse(tools.Terraform.Version).LessThan(semver.MustParse("1.12")) {
		t.Skip("identities need Terraform 1.12")
	}
	env := harness.Fresh(t, harness.Options{Mode: sandbox.APIServerOnly, Empty: true})
	files := readFiles(t, filepath.Join(releases, harness.Version()))
	restore(t, env, files[objectsFile])
	ws := workspace(t, env, tools.Terraform, files)
	ws.WriteFile("terraform.tfstate", files[stateFile])
	ws.Apply("-refresh-only")

	var state struct {
		Resources []struct {
			Type, Name string
			Instances  []struct {
				Attributes struct{ ID string }
				Identity   map[string]any
			}
		}
	}
	harness.Check(t, json.Unmarshal([]byte(ws.State()), &state))
	var imports strings.Builder
	ids, identities := map[string]string{}, map[string]map[string]any{}
	for _, r := range state.Resources {
		address, stored := r.Type+"."+r.Name, r.Instances[0]
		if r.Type == "slipway_wait" || r.Type == "slipway_token" {
			continue
		}
		if stored.Identity == nil {
			t.Fatalf("%s has no identity", address)
		}
		ids[address], identities[address] = stored.Attributes.ID, stored.Identity
		// One of the two repositories, and the route, leave out all that they may.
		given := stored.Identity
		if r.Name == "counted" || r.Type == "slipway_route" {
			given = map[string]any{"name": given["name"]}
		}
		text, err := json.Marshal(given)
		harness.Check(t, err)
		fmt.Fprintf(&imports, "import {\nto = %s\nidentity = %s\n}\n", address, text)
	}

	again := workspace(t, env, tools.Terraform, files)
	again.WriteFile("imports.tf", imports.String())
	for _, r := range again.PlanJSON().ResourceChanges {
		if r.Change.Importing == nil {
			continue
		}
		if id := r.Change.Before.(map[string]any)["id"]; id != ids[r.Address] || !reflect.DeepEqual(r.Change.Importing.Identity, identities[r.Address]) {
			t.Errorf("%s imports %v as %v, want %s as %v", r.Address, id, r.Change.Importing.Identity, ids[r.Address], identities[r.Address])
		}
		delete(ids, r.Address)
	}
	if len(ids) > 0 {
		t.Errorf("not imported: %v", ids)
	}
}

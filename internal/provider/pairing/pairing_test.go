package pairing

import (
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "pairing")
	if err == nil {
		err = os.Setenv("TF_DATA_DIR", dir)
	}
	if err != nil {
		panic(err)
	}
	defer func() { _ = os.RemoveAll(dir) }()
	m.Run()
}

func TestACreateMayTakeOnlyTheClaimThatItsOwnPlanGivesUp(t *testing.T) {
	argocd := changes.Exactly("argocd")
	for name, c := range map[string]struct {
		created     changes.Pattern
		createFirst bool
		keptLater   bool
		replaces    bool
	}{
		"the same name":            {created: changes.Exactly("web"), replaces: true},
		"the create comes first":   {created: changes.Exactly("web"), createFirst: true, replaces: true},
		"a name that is not known": {created: changes.Unknown, replaces: true},
		"another name":             {created: changes.Exactly("api")},
		"a later plan keeps it":    {created: changes.Exactly("web"), keptLater: true},
	} {
		held, plan := Held{ID: "argocd/web", Claim: name}, new(Plan)
		halves := []func(){func() { plan.GiveUpName(held) }, func() { plan.TakeName(argocd, c.created) }}
		if c.createFirst {
			slices.Reverse(halves)
		}
		halves[0]()
		halves[1]()
		if c.keptLater {
			new(Plan).Keep(held, false)
		}
		// The apply is another process.
		if replaced, _ := new(Plan).Claims(); slices.Contains(replaced, name) != c.replaces {
			t.Errorf("%s: the apply may take %v", name, replaced)
		}
	}
}

func TestANameIsVacatedByADestroyOrARename(t *testing.T) {
	plan := new(Plan)
	plan.Leave(Held{Claim: "destroyed"})
	plan.Keep(Held{Claim: "renamed"}, true)
	plan.Keep(Held{Claim: "kept"}, false)
	if _, vacating := new(Plan).Claims(); !slices.Equal(vacating, []string{"destroyed", "renamed"}) {
		t.Errorf("got %v", vacating)
	}
}

func TestWhicheverHalfComesSecondSeesTheRedeployment(t *testing.T) {
	app := func(name, path string) changes.Deployer {
		return changes.DeployerOf(kube.Application, changes.Exactly("argocd"), changes.Exactly(name), map[string]any{
			"source": map[string]any{"repoURL": "https://git.example.com/shop", "path": path}, "destination": map[string]any{"name": "in-cluster", "namespace": "shop"},
		})
	}
	for name, c := range map[string]struct {
		fresh changes.Deployer
		want  int
	}{
		"the same name":     {app("web", "other"), 1},
		"the same source":   {app("other", "web"), 1},
		"nothing in common": {app("other", "other"), 0},
	} {
		gone, first, second := app("web", "web"), new(Plan), new(Plan)
		first.Depart("", gone, true)
		second.Arrive("", c.fresh)
		if arriving, departing := first.Arrive("", c.fresh), second.Depart("", gone, true); len(arriving) != c.want || len(departing) != c.want {
			t.Errorf("%s: the create sees %v, and the destroy %v", name, arriving, departing)
		}
	}
}

func TestAliasesStillShareADirectoryIfTheNotesCannotBeWritten(t *testing.T) {
	notes := filepath.Join(t.TempDir(), "notes")
	t.Setenv("TMPDIR", t.TempDir())
	// A file in its place stops root too.
	if err := os.WriteFile(notes, nil, 0o600); err != nil {
		t.Fatal(err)
	}
	dir := makeRunDir(notes)
	if err := os.MkdirAll(dir, 0o700); err != nil || makeRunDir(notes) != dir {
		t.Errorf("%s cannot be shared: %v", dir, err)
	}
}

package preview_test

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// A scenario is a change to some applications. A trial deploys its first stage and then its second, and holds the
// preview of each to what Argo CD does.
//
// In its texts, $ID stands for a name of its own, which must be part of the name or the namespace of all that it deploys.
// $REPO is the Git repository, in which its files are in the folder $ID, and $REV is the revision that holds them.
type scenario struct {
	name string
	// given holds objects that another tool has written before the first stage, and drift the same for the second.
	given, drift  string
	first, second stage
}

// A stage is the state of a scenario's files and manifests. The second holds only what differs from the first.
type stage struct {
	// files are removed if their text is empty.
	files     files
	manifests string
	// unready says that a wait would fail, which would end the wait for the other scenarios too.
	unready bool
	// happens lists facts that must be among the real ones, so that a scenario cannot pass by doing nothing.
	happens []string
	// warns lists the risks that the preview must name although the cluster cannot show that they are meant.
	warns []string
}

type files map[string]string

// A route is how the second stage reaches the cluster.
type route int

const (
	// byManifests previews the manifests and applies them with up. New files come with a new $REV.
	byManifests route = iota
	// byMerge previews a branch and merges it. The manifests stay as they are.
	byMerge
)

// A trial puts many scenarios through the same few commands, which costs little more than one would.
type trial struct {
	env       *harness.Env
	repo      harness.GitRepo
	route     route
	scenarios []scenario
	ids       []string
}

func prove(t *testing.T, route route, scenarios ...scenario) {
	t.Helper()
	env := harness.Shared(t)
	harness.Eventually(t, "the default project", func() bool { return env.Find(t, harness.Projects, argocd, "default") != nil })
	tr := &trial{env: env, repo: env.GitRepo(t, nil), route: route, scenarios: scenarios}
	for _, s := range scenarios {
		tr.ids = append(tr.ids, harness.Name(s.name))
	}
	tr.round(t, false)
	tr.round(t, true)
}

func (tr *trial) round(t *testing.T, second bool) {
	t.Helper()
	merges := second && tr.route == byMerge
	if merges {
		tr.repo.Git(t, "switch", "--create", "proposal")
	}
	tr.commit(t, second)
	for i, s := range tr.scenarios {
		tr.env.Apply(t, tr.ids[i], tr.expand(i, second, pick(second, s.drift, s.given)))
	}
	if second {
		tr.settle(t)
	}
	before := tr.snapshot(t)

	var report diffReport
	if merges {
		tr.repo.Git(t, "switch", "main")
		report = tr.diff(t, "--revision", "proposal", "--repo", tr.repo.URL)
		tr.repo.Git(t, "merge", "--ff-only", "proposal")
	} else {
		ready, unready := tr.writeManifests(t, second)
		report = tr.diff(t, slices.Concat(ready, unready)...)
		if len(unready) > 0 {
			tr.env.StartSlipway(t, append([]string{"up", "--skip-install", "--no-wait"}, unready...)...).MustSucceed()
		}
		if len(ready) > 0 {
			tr.env.StartSlipway(t, append([]string{"up", "--skip-install", "--allow-empty", "--timeout=5m"}, ready...)...).MustSucceed()
		}
	}
	confirmed := tr.settle(t)
	after := tr.snapshot(t)

	for _, p := range report.Applications {
		if tr.scenarioOf(p.Name) < 0 {
			t.Errorf("the preview lists %s, which the change does not touch", p.Name)
		}
	}
	for i, s := range tr.scenarios {
		t.Run(s.name+pick(second, "/second", "/first"), func(t *testing.T) {
			id := tr.ids[i]
			c := change{id: id, before: before[i], after: after[i], confirmed: confirmed}
			c.check(t, pick(second, s.second, s.first), report.of(id))
		})
	}
}

func pick[T any](first bool, a, b T) T {
	if first {
		return a
	}
	return b
}

// scenarioOf returns the index of the scenario to which a name belongs, or -1.
func (tr *trial) scenarioOf(name string) int {
	return slices.IndexFunc(tr.ids, func(id string) bool { return strings.Contains(name, id) })
}

func (tr *trial) expand(i int, second bool, text string) string {
	revision := "main"
	if tr.route == byManifests {
		revision = pick(second && len(tr.scenarios[i].second.files) > 0, "second", "first")
	}
	return strings.NewReplacer("$ID", tr.ids[i], "$REPO", tr.repo.URL, "$REV", revision).Replace(text)
}

func (tr *trial) commit(t *testing.T, second bool) {
	t.Helper()
	written := files{}
	var removed []string
	for i, s := range tr.scenarios {
		for name, text := range pick(second, s.second, s.first).files {
			if name = path.Join(tr.ids[i], name); text == "" {
				removed = append(removed, name)
			} else {
				written[name] = tr.expand(i, second, text)
			}
		}
	}
	tr.repo.Commit(t, written, removed...)
	tr.repo.Git(t, "tag", pick(second, "second", "first"))
}

// writeManifests returns a file for each scenario.
func (tr *trial) writeManifests(t *testing.T, second bool) (ready, unready []string) {
	t.Helper()
	dir := t.TempDir()
	for i, s := range tr.scenarios {
		now, name := pick(second, s.second, s.first), s.name+".yaml"
		harness.Check(t, sandbox.WriteFiles(dir, files{name: tr.expand(i, second, cmp.Or(now.manifests, s.first.manifests))}))
		list := pick(now.unready, &unready, &ready)
		*list = append(*list, filepath.Join(dir, name))
	}
	return ready, unready
}

// diff previews while the trial's applications are at rest, so the preview is all that could have changed anything.
func (tr *trial) diff(t *testing.T, args ...string) diffReport {
	t.Helper()
	result := tr.env.Slipway(t, append([]string{"diff", "-o", "json"}, args...)...)
	var report diffReport
	if err := json.Unmarshal([]byte(result.Stdout), &report); err != nil {
		t.Fatalf("diff exited with %d, and printed no report (%v):\n%s", result.ExitCode, err, result.Output)
	}
	harness.Omits(t, result, secretText, base64.StdEncoding.EncodeToString([]byte(secretText)))
	return report
}

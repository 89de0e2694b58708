package readiness

import (
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// The statuses in testdata are real: test/sandbox/cmd/record writes them.
var recordedVersions = []string{"2.12.3", "3.4.3"}

var start = time.Date(2030, time.January, 7, 12, 0, 30, 0, time.UTC)

// forever is when play gives up. It is longer than any grace.
const forever = 6 * time.Minute

// edit sets a field of a recorded application.
type edit struct {
	path  string
	value any
}

// recordings holds the applications by Argo CD's version and situation.
var recordings = map[string]map[string]*unstructured.Unstructured{}

func recorded(t *testing.T, version, situation string, edits ...edit) *App {
	t.Helper()
	if recordings[version] == nil {
		text, err := os.ReadFile("testdata/argocd-" + version + ".json")
		if err != nil {
			t.Fatal(err)
		}
		var all map[string]*unstructured.Unstructured
		if err := json.Unmarshal(text, &all); err != nil {
			t.Fatal(err)
		}
		recordings[version] = all
	}
	obj := recordings[version][situation].DeepCopy()
	for _, e := range edits {
		if err := unstructured.SetNestedField(obj.Object, e.value, strings.Split(e.path, ".")...); err != nil {
			t.Fatal(err)
		}
	}
	app, err := ReadApp(obj)
	if err != nil {
		t.Fatal(err)
	}
	return app
}

// play assesses an application that never changes, answering each refresh at
// once and moving the clock as asked, until there is nothing more to learn.
func play(app *App, goal Goal, memory Memory) (Verdict, time.Duration) {
	now := start
	for {
		verdict, next := Assess(app, goal, memory, now)
		memory = next
		switch {
		case verdict.Action == Refresh || verdict.Action == HardRefresh || verdict.Action == Hydrate:
		case verdict.Action == NoAction && verdict.State == Waiting && !verdict.Recheck.IsZero() && now.Sub(start) < forever:
			now = verdict.Recheck
		default:
			return verdict, now.Sub(start)
		}
	}
}

var (
	ours   = Goal{SyncID: "test"}
	theirs = Goal{}

	always = Goal{SyncID: "test", Sync: SyncAlways}
	never  = Goal{SyncID: "test", Sync: SyncNever}
)

func with(criteria Criteria) Goal { return Goal{SyncID: "test", Criteria: criteria} }

func fields(path, value string) Goal { return with(Criteria{Fields: map[string]string{path: value}}) }

const dryCommit = "d41d8cd98f00b204e9800998ecf8427ed41d8cd9"

// nothingNew is how a hydrator answers that the dry source has not changed.
var nothingNew = edit{"status.sourceHydrator.lastComparedDryRevision", dryCommit}

// hydrated gives an application a hydrator for the folder dry, whose last run, if phase is set, was for dryPath.
func hydrated(phase, dryPath string) []edit {
	const repo = "https://git.example.com/shop.git"
	settings := func(path string) map[string]any {
		return map[string]any{
			"drySource":  map[string]any{"repoURL": repo, "path": path, "targetRevision": "main"},
			"syncSource": map[string]any{"path": "live", "targetBranch": "hydrated"},
		}
	}
	edits := []edit{
		{"spec.sourceHydrator", settings("dry")},
		{"status.sync.comparedTo.source", map[string]any{"repoURL": repo, "path": "live", "targetRevision": "hydrated"}},
		{"status.operationState.syncResult.source", map[string]any{"repoURL": repo, "path": "live", "targetRevision": "hydrated"}},
	}
	if phase == "" {
		return edits
	}
	return append(edits, edit{"status.sourceHydrator.currentOperation", map[string]any{"phase": phase, "message": "no push access", "drySHA": dryCommit, "sourceHydrator": settings(dryPath)}})
}

// hydratedElsewhere gives the hydrator's syncSource a field that names another repository.
func hydratedElsewhere(field string, compared bool) []edit {
	const other = "https://git.example.com/live.git"
	edits := append(hydrated("Hydrated", "dry"), nothingNew,
		edit{"spec.sourceHydrator.syncSource." + field, other}, edit{"status.sourceHydrator.currentOperation.sourceHydrator.syncSource." + field, other})
	if compared {
		edits = append(edits, edit{"status.sync.comparedTo.source.repoURL", other}, edit{"status.operationState.syncResult.source.repoURL", other})
	}
	return edits
}

// deployedWith sets a field of the source in the spec, and in Argo CD's copies of it.
func deployedWith(field, value string) []edit {
	return []edit{{"spec.source." + field, value}, {"status.sync.comparedTo.source." + field, value}, {"status.operationState.syncResult.source." + field, value}}
}

type assessCase struct {
	name, situation string
	edits           []edit
	goal            Goal
	// justWritten has the recorded operation start during the wait, not before it.
	justWritten bool

	state  State
	action Action
	says   string
	after  time.Duration
}

func check(t *testing.T, cases []assessCase) {
	t.Helper()
	for _, tc := range cases {
		for _, version := range recordedVersions {
			t.Run(tc.name+" on "+version, func(t *testing.T) {
				var memory Memory
				if tc.justWritten {
					memory = AfterWrite(nil, start)
				}
				verdict, took := play(recorded(t, version, tc.situation, tc.edits...), tc.goal, memory)
				text := fmt.Sprint(verdict.Cause, " ", verdict.Advice.In(Spelling{AlwaysSync: "<always sync>", AllowEmpty: "<allow empty>", AllowSuspended: "<allow suspended>"}), " ", verdict.Applied, verdict.Caveat)
				for _, suspect := range verdict.Suspects {
					text += " " + suspect.String() + " " + suspect.Problem
				}
				if verdict.State != tc.state || verdict.Action != tc.action || took != tc.after || !strings.Contains(text, tc.says) || (tc.state == Ready && tc.says == "" && verdict.Caveat != "") {
					t.Errorf("got state %d and action %d after %s: %s\nwant state %d and action %d after %s: %s", verdict.State, verdict.Action, took, text, tc.state, tc.action, tc.after, tc.says)
				}
			})
		}
	}
}

func TestAssess(t *testing.T) {
	denied := []Window{{Kind: "deny", Schedule: "0 12 * * *", Duration: "5m", Applications: []string{"*"}, Project: "freeze"}}
	check(t, []assessCase{
		{name: "synced and healthy", situation: "healthy", goal: ours, state: Ready},
		{name: "several sources", situation: "multi-source", goal: ours, state: Ready},
		{name: "the status is of another path", situation: "healthy", edits: []edit{{"spec.source.path", "other"}}, goal: ours, says: "compare"},
		{name: "the status is of other values", situation: "healthy", edits: []edit{{"spec.source.helm.values", "a: 1"}}, goal: ours, says: "compare"},
		{name: "the status is of another destination", situation: "healthy", edits: []edit{{"spec.destination.namespace", "other"}}, goal: ours, says: "compare"},
		{name: "fields do not excuse a stale status", situation: "healthy", edits: []edit{{"spec.source.path", "other"}}, goal: fields("status.health.status", "Healthy"), says: "compare"},
		{name: "the refresh is unanswered", situation: "healthy", edits: []edit{{"metadata.annotations", map[string]any{RefreshAnnotation: "normal"}}}, goal: ours, says: "compare"},
		{name: "a sync is requested", situation: "healthy", edits: []edit{{"operation.sync", map[string]any{}}}, goal: ours, says: "about to start"},
		{name: "being deleted", situation: "healthy", edits: []edit{{"metadata.deletionTimestamp", "2030-01-01T00:00:00Z"}}, goal: ours, state: Failed, says: "being deleted"},
		{name: "never reconciled", situation: "healthy", edits: []edit{{"metadata.annotations", map[string]any{"argocd.argoproj.io/skip-reconcile": "true"}}}, goal: ours, state: Failed, says: "nothing is reconciling"},
		{name: "synced from uploaded manifests", situation: "healthy", edits: []edit{{"status.operationState.operation.sync.manifests", []any{"{}"}}}, goal: always, state: Failed, says: "--local"},
		{name: "not hydrated yet", situation: "healthy", edits: hydrated("", "dry"), goal: ours, says: "waiting for the source hydrator"},
		{name: "being hydrated", situation: "healthy", edits: hydrated("Hydrating", "dry"), goal: ours, says: "waiting for the source hydrator"},
		{name: "hydrated from another dry source", situation: "healthy", edits: hydrated("Hydrated", "old"), goal: ours, says: "waiting for the source hydrator"},
		{name: "a failed hydration", situation: "healthy", edits: hydrated("Failed", "dry"), goal: ours, state: Failed, says: "hydration failed: no push access", after: (hydrationRequests - 1) * errorPause},
		{name: "hydrated", situation: "healthy", edits: append(hydrated("Hydrated", "dry"), nothingNew), goal: ours, state: Ready},
		{name: "no request gets through to the hydrator", situation: "healthy", edits: hydrated("Hydrated", "dry"), goal: ours, says: "waiting for the source hydrator", after: forever},
		{name: "hydrated into another repository", situation: "healthy", edits: hydratedElsewhere("repoURL", true), goal: ours, state: Ready},
		{name: "hydrated into another repository, but not compared there", situation: "healthy", edits: hydratedElsewhere("repoURL", false), goal: ours, says: awaitingComparison},
		{name: "hydrated elsewhere by a newer setting", situation: "healthy", edits: hydratedElsewhere("newer", true), goal: ours, state: Ready},
		{name: "a newer field that is compared", situation: "healthy", edits: deployedWith("newer", "a"), goal: ours, state: Ready},
		{name: "a newer field that was compared with another value", situation: "healthy", edits: []edit{{"spec.source.newer", "b"}, {"status.sync.comparedTo.source.newer", "a"}}, goal: ours, says: awaitingComparison},
		{name: "a newer switch that is off", situation: "healthy", edits: []edit{{"spec.source.newer", false}}, goal: ours, state: Ready},
		{name: "a controller that is older than its CRDs", situation: "healthy", edits: []edit{{"spec.source.tagPrefix", "web/"}}, goal: ours, state: Failed, says: "ignores spec.source.tagPrefix", after: handoverGrace},
		{name: "a tag with its prefix", situation: "healthy", goal: Goal{Revision: "web/1.0.0"}, state: Ready, edits: append(deployedWith("tagPrefix", "web/"), deployedWith("targetRevision", "1.0.0")...)},
		{name: "hydrated, for a user who may not ask", situation: "healthy", edits: hydrated("Hydrated", "dry"), goal: Goal{ReadOnly: true}, state: Ready},

		{name: "a missing path", situation: "missing-path", goal: ours, state: Failed, says: "app path does not exist", after: 4500 * time.Millisecond},
		{name: "an unreachable repo-server", situation: "missing-path", goal: ours, state: Failed, says: "repo-server", after: outageGrace,
			edits: []edit{{"status.conditions", []any{map[string]any{"type": "ComparisonError", "message": "rpc error: code = Unavailable desc = connection error"}}}}},
		{name: "the same, and a value that has the error's words", situation: "missing-path", goal: ours, state: Failed, says: "repo-server", after: outageGrace,
			edits: []edit{{"status.conditions", []any{map[string]any{"type": "ComparisonError", "message": "rpc error: code = Unavailable"}}},
				{"spec.source.helm.values", "a: service-unavailable"}, {"status.sync.comparedTo.source.helm.values", "a: service-unavailable"}}},
		{name: "a slow destination", situation: "healthy", goal: ours, state: Failed, says: "cannot read its destination cluster", after: outageGrace,
			edits: []edit{{"status.conditions", []any{map[string]any{"type": "UnknownError", "message": "error synchronizing cache state : request canceled (Client.Timeout exceeded)"}}}}},
		{name: "a destination that rejects Argo CD", situation: "healthy", goal: ours, state: Failed, says: "address and credentials", after: errorChecks * errorPause,
			edits: []edit{{"status.conditions", []any{map[string]any{"type": "UnknownError", "message": "error synchronizing cache state : Unauthorized"}}}}},
		{name: "a forbidden destination", situation: "forbidden-destination", goal: ours, state: Failed, says: "allowed destinations", after: 4500 * time.Millisecond},
		{name: "a missing project", situation: "healthy", goal: ours, state: Failed, says: "project shop which does not exist", after: errorChecks * errorPause,
			edits: []edit{{"status.conditions", []any{map[string]any{"type": "InvalidSpecError", "message": "Application referencing project shop which does not exist"}}}}},
		{name: "no default project yet", situation: "healthy", goal: ours, state: Failed, says: "server creates", after: outageGrace,
			edits: []edit{{"status.conditions", []any{map[string]any{"type": "InvalidSpecError", "message": "Application referencing project default which does not exist"}}}}},
		{name: "a forbidden kind", situation: "forbidden-kind", goal: ours, justWritten: true, state: Failed, says: "ConfigMap is not permitted in project"},
		{name: "an earlier retrying sync", situation: "forbidden-kind", goal: ours, action: EndOperation},
		{name: "a person's retrying sync", situation: "forbidden-kind", goal: ours, says: "on retry 1",
			edits: []edit{{"status.operationState.operation.initiatedBy", map[string]any{"username": "admin"}}}},
		{name: "a child's retrying sync", situation: "forbidden-kind", goal: theirs, says: "on retry 1"},
		{name: "a retrying sync of an old revision", situation: "forbidden-kind", edits: []edit{{"status.sync.revision", "newer"}}, goal: never, justWritten: true, action: EndOperation},

		{name: "a sync that failed now", situation: "sync-failed", goal: ours, justWritten: true, state: Failed, says: "Not_A_Name"},
		{name: "a sync that failed before", situation: "sync-failed", goal: ours, action: StartSync},
		{name: "a child's failed sync", situation: "sync-failed", goal: theirs, state: Failed, says: "then run `slipway sync sync-failed`"},
		{name: "a failed sync under never", situation: "sync-failed", goal: never, state: Failed, says: "its sync failed"},
		{name: "a running hook", situation: "hook-running", goal: always, says: "PostSync hook is still running"},
		{name: "a failed hook", situation: "hook-failed", goal: ours, justWritten: true, state: Failed, says: "smoke PostSync hook failed"},
		{name: "a failed hook despite fields", situation: "hook-failed", goal: fields("status.health.status", "Healthy"), justWritten: true, state: Failed, says: "hook failed"},

		{name: "progressing", situation: "progressing", goal: ours, says: "Progressing"},
		{name: "degraded", situation: "degraded", goal: ours, state: Failed, says: "Degraded for 2m", after: DefaultDegradedGrace},
		{name: "degraded with a short grace", situation: "degraded", goal: with(Criteria{DegradedGrace: time.Second}), state: Failed, says: "Degraded for 1s", after: time.Second},
		{name: "suspended", situation: "suspended", goal: ours, says: "set <allow suspended>"},
		{name: "suspended and allowed", situation: "suspended", goal: with(Criteria{AllowSuspended: true}), state: Ready},
		{name: "empty", situation: "empty", goal: ours, state: Failed, says: "set <allow empty>"},
		{name: "empty and allowed", situation: "empty", goal: with(Criteria{AllowEmpty: true}), state: Ready, says: "no hook has run"},
		{name: "emptied", situation: "emptied", goal: always, state: Failed, says: "renders nothing"},
		{name: "emptied, which allow_empty does not permit", situation: "emptied", goal: with(Criteria{AllowEmpty: true}), state: Failed, says: "renders nothing"},
		{name: "surplus", situation: "surplus", goal: ours, state: Failed, says: "pruning is off"},

		{name: "manual under auto", situation: "manual", goal: ours, state: Failed, says: "set <always sync>"},
		{name: "manual under always", situation: "manual", goal: always, action: StartSync},
		{name: "manual under never", situation: "manual", goal: never, state: Ready},
		{name: "manual in a rollout", situation: "manual", goal: Goal{Turn: Queued}, says: "rollout"},
		{name: "always, already synced", situation: "healthy", goal: always, state: Ready},
		{name: "always, after a change", situation: "healthy", goal: Goal{SyncID: "test", Sync: SyncAlways, SpecChanged: true}, action: StartSync},
		{name: "always, when Argo CD has just synced", situation: "healthy", goal: Goal{SyncID: "test", Sync: SyncAlways, SpecChanged: true}, justWritten: true, state: Ready},
		{name: "a new destination", situation: "moved", goal: ours, action: StartSync},
		{name: "a new destination under self-heal", situation: "moved", edits: []edit{{"spec.syncPolicy.automated.selfHeal", true}}, goal: ours, says: "self-heal"},
		{name: "a child's new destination", situation: "moved", goal: theirs, state: Failed, says: "does not sync the same revision twice", after: outOfSyncGrace},
		{name: "out of sync after a sync", situation: "moved", edits: resources(differing), goal: ours, justWritten: true, state: Failed, says: "ignoreDifferences", after: outOfSyncGrace},
		{name: "a window closed past the deadline", situation: "moved", goal: Goal{SyncID: "test", Windows: denied, Deadline: start.Add(time.Minute)}, state: Failed, says: "sync window of project freeze"},
		{name: "a window that opens in time", situation: "moved", goal: Goal{SyncID: "test", Windows: denied, Deadline: start.Add(10 * time.Minute)}, action: StartSync, after: 271 * time.Second},

		{name: "exact fields", situation: "progressing", goal: fields("status.sync.status", "Synced"), state: Ready},
		{name: "a pattern", situation: "progressing", goal: fields("status.health.status", "/^(Healthy|Progressing)$/"), state: Ready},
		{name: "a wildcard path", situation: "surplus", goal: fields("status.resources[*].kind", "ConfigMap"), state: Ready},
		{name: "a field that differs", situation: "progressing", goal: fields("status.health.status", "Healthy"), says: `is "Progressing"; waiting for "Healthy"`},
		{name: "a field that is absent", situation: "healthy", goal: fields("status.nothing", "*"), says: "is not set"},
		{name: "another revision", situation: "healthy", goal: Goal{Revision: "0123456789"}, says: "not 0123456789", after: forever},
	})
}

func TestNothingIsReadyBeforeARefreshOfItsOwn(t *testing.T) {
	app := recorded(t, "3.4.3", "healthy")
	pending := recorded(t, "3.4.3", "healthy", edit{"metadata.annotations", map[string]any{RefreshAnnotation: "normal"}})
	for name, memory := range map[string]Memory{"a new wait": {}, "a write over someone else's request": AfterWrite(pending, start)} {
		if verdict, _ := Assess(app, ours, memory, start); verdict.Action != Refresh {
			t.Errorf("%s: got %+v", name, verdict)
		}
	}
}

func TestAComparisonInTheSecondThatTheSyncEndedProvesNothing(t *testing.T) {
	const second = "2030-01-01T00:00:00Z"
	for reconciled, want := range map[string]Action{second: Refresh, "2030-01-01T00:00:01Z": NoAction} {
		app := recorded(t, "3.4.3", "healthy", edit{"status.operationState.finishedAt", second}, edit{"status.reconciledAt", reconciled})
		if verdict, _ := Assess(app, ours, AfterWrite(nil, start), start); verdict.Action != want {
			t.Errorf("reconciled at %s: got %+v", reconciled, verdict)
		}
	}
}

func TestAHydrationAndAComparisonFromBeforeTheWaitProveNothing(t *testing.T) {
	app := recorded(t, "3.4.3", "healthy", hydrated("Hydrated", "dry")...)
	verdict, memory := Assess(app, ours, AfterWrite(app, start), start)
	if verdict.Action != Hydrate {
		t.Fatalf("at first: got %+v", verdict)
	}
	app = recorded(t, "3.4.3", "healthy", append(hydrated("Hydrated", "dry"), edit{"status.sourceHydrator.currentOperation.drySHA", "newer"})...)
	if verdict, _ := Assess(app, ours, memory, start); verdict.Action != Refresh || !strings.Contains(verdict.Cause, "after the hydration") {
		t.Errorf("after the new run: got %+v", verdict)
	}
}

func TestARecoveryRestartsTheGrace(t *testing.T) {
	degraded, progressing := recorded(t, "3.4.3", "degraded"), recorded(t, "3.4.3", "progressing")
	memory := AfterWrite(degraded, start)
	var verdict Verdict
	for minute, app := range []*App{degraded, progressing, degraded, degraded} {
		memory.refreshedAfter = app.Status.Operation.finishedID()
		verdict, memory = Assess(app, ours, memory, start.Add(time.Duration(minute)*time.Minute))
	}
	if want := start.Add(4 * time.Minute); verdict.State != Waiting || !verdict.Recheck.Equal(want) {
		t.Errorf("got %+v, want a wait until %s", verdict, want)
	}
}

func TestAnAbbreviatedCommitIsAccepted(t *testing.T) {
	app := recorded(t, "3.4.3", "healthy")
	if verdict, _ := play(app, Goal{Revision: app.Status.Sync.Revision[:7]}, Memory{}); verdict.State != Ready {
		t.Errorf("got %+v", verdict)
	}
}

func TestTheSyncIsPinnedAndPrunesOnlyByPolicy(t *testing.T) {
	policy := map[string]any{"automated": map[string]any{"prune": true, "enabled": false}, "syncOptions": []any{"CreateNamespace=true"}, "retry": map[string]any{"limit": int64(2), "refresh": true}}
	app := recorded(t, "3.4.3", "manual", edit{"spec.syncPolicy", policy})
	got, err := json.Marshal(app.SyncOperation("id", false))
	want := `{"info":[{"name":"slipway","value":"id"}],"initiatedBy":{"automated":false,"username":"slipway"},"retry":{"limit":2},"sync":{"prune":false,"revision":"` +
		app.Status.Sync.Revision + `","source":{"path":"settings","repoURL":"https://git.example.com/shop.git"},"syncOptions":["CreateNamespace=true"]}}`
	if err != nil || string(got) != want {
		t.Errorf("got %s (%v)\nwant %s", got, err, want)
	}
}

func TestAssessOnceAllowsNoGrace(t *testing.T) {
	for situation, want := range map[string]State{"healthy": Ready, "progressing": Waiting, "hook-running": Waiting, "degraded": Failed, "missing-path": Failed, "hook-failed": Failed, "moved": Failed} {
		for _, version := range recordedVersions {
			if verdict := AssessOnce(recorded(t, version, situation), Goal{}, start); verdict.State != want || verdict.Action != NoAction {
				t.Errorf("%s on %s: got %+v", situation, version, verdict)
			}
		}
	}
}

package readiness

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"
)

var (
	byPerson = []edit{{"status.operationState.operation.initiatedBy", entry{"username": "admin"}}}
	// byOrder makes the recorded sync the one that the wait has started.
	byOrder = []edit{{"status.operationState.operation.initiatedBy", entry{"username": initiator}}, {"status.operationState.operation.info", []any{entry{"name": initiator, "value": "test"}}}}
	// awaitsConfirmation is for the situation hook-running.
	awaitsConfirmation = edits(differs, resources(inPlace, guarded), results(), []edit{{"status.operationState.message", "waiting for pruning confirmation of /ConfigMap/old"}})
)

func ordering(order Order) Goal { return Goal{SyncID: "test", Manual: true, Order: &order} }

func requested(field string, value any) []edit {
	return []edit{{"status.operationState.operation.sync." + field, value}}
}

func TestAnOrderGetsAWholeSync(t *testing.T) {
	plain := ordering(Order{})
	inWindow := func(manualSync bool) Goal {
		goal := plain
		goal.Windows = []Window{{Kind: "deny", Schedule: "* * * * *", Duration: "1h", Applications: []string{"*"}, Project: "freeze", ManualSync: manualSync}}
		return goal
	}
	held := []edit{{"status.operationState.message", "Sync operation blocked by sync window"}}
	unautomated := []edit{{"spec.syncPolicy", entry{}}}
	check(t, []assessCase{
		{name: "synced already", situation: "healthy", goal: plain, action: StartSync},
		{name: "without automated sync", situation: "manual", goal: plain, action: StartSync},
		{name: "after a failure", situation: "hook-failed", goal: plain, justWritten: true, action: StartSync},
		{name: "after an upload", situation: "healthy", edits: requested("manifests", []any{"{}"}), goal: plain, action: StartSync},
		{name: "a source that does not render", situation: "missing-path", goal: plain, state: Failed, says: "cannot compare", after: errorChecks * errorPause},
		{name: "an empty render", situation: "emptied", goal: ordering(Order{Prune: true}), state: Failed, says: "renders nothing"},
		{name: "an empty render that is allowed", situation: "emptied", edits: []edit{{"spec.syncPolicy.automated.allowEmpty", true}}, goal: plain, action: StartSync},
		{name: "a closed window", situation: "healthy", goal: inWindow(false), state: Failed, says: "sync window of project freeze"},
		{name: "a window with manualSync", situation: "healthy", goal: inWindow(true), action: StartSync},

		{name: "its sync has succeeded", situation: "healthy", edits: byOrder, goal: plain, state: Ready},
		{name: "its sync has failed", situation: "hook-failed", edits: byOrder, goal: plain, state: Failed, says: "PostSync hook failed"},
		{name: "its sync has left something", situation: "surplus", edits: byOrder, goal: plain, state: Failed, says: "`slipway sync surplus --prune`"},
		{name: "a commit since its sync", situation: "healthy", edits: edits(byOrder, unautomated, newCommit, differs, resources(differing)), goal: plain, state: Failed, says: "source has changed since"},
		{name: "its sync retries an old revision", situation: "forbidden-kind", edits: edits(byOrder, newCommit), goal: plain, action: EndUnlessHook},

		{name: "the refresh has set off the same sync", situation: "healthy", goal: plain, justWritten: true, state: Ready},
		{name: "it has set off self-heal", situation: "healthy", edits: requested("resources", []any{entry{"name": "settings"}}), goal: plain, justWritten: true, action: StartSync},
		{name: "it has set off a sync that does not prune", situation: "surplus", goal: ordering(Order{Prune: true}), justWritten: true, action: StartSync},
		{name: "a sync without hooks meanwhile", situation: "healthy", edits: requested("syncStrategy", entry{"apply": entry{}}), goal: plain, justWritten: true, action: StartSync},

		{name: "behind a running sync", situation: "hook-running", goal: plain, says: "another sync must end first"},
		{name: "behind an outdated one", situation: "hook-running", edits: newCommit, goal: plain, action: EndUnlessHook},
		{name: "behind a person's outdated one", situation: "hook-running", edits: edits(newCommit, byPerson), goal: plain, says: "To end it now"},
		{name: "behind a retrying one", situation: "forbidden-kind", goal: plain, action: EndUnlessHook},
		{name: "behind a person's retrying one", situation: "forbidden-kind", edits: byPerson, goal: plain, says: "another sync must end first"},
		{name: "behind a person's retries of an old revision", situation: "forbidden-kind", edits: edits(byPerson, newCommit), goal: plain, action: EndUnlessHook},
		{name: "behind one that a window holds", situation: "hook-running", edits: held, goal: inWindow(true), action: EndUnlessHook},
		{name: "no sync is ended if none could follow", situation: "forbidden-kind", goal: inWindow(false), state: Failed, says: "sync window"},
	})
}

func TestAnOrderConfirmsOnlyItsOwnDeletions(t *testing.T) {
	confirming, pruning := ordering(Order{Prune: true, Confirm: true}), edits(awaitsConfirmation, requested("prune", true))
	noPolicy := []edit{{"spec.syncPolicy", entry{}}}
	check(t, []assessCase{
		{name: "its own", situation: "hook-running", edits: edits(pruning, byOrder), goal: confirming, action: Confirm, says: "confirming the deletion of ConfigMap old"},
		{name: "without being told to", situation: "hook-running", edits: edits(pruning, byOrder, noPolicy), goal: ordering(Order{Prune: true}), state: Failed, says: "`slipway sync hook-running --prune --confirm-prune`"},
		{name: "the same sync, from before", situation: "hook-running", edits: pruning, goal: confirming, action: Confirm},
		{name: "one that prunes although the order does not", situation: "hook-running", edits: edits(pruning, noPolicy), goal: ordering(Order{Confirm: true}), action: EndUnlessHook},
		{name: "one of an earlier source", situation: "hook-running", edits: edits(pruning, newCommit), goal: confirming, action: EndUnlessHook},
		{name: "its own, of an earlier source", situation: "hook-running", edits: edits(pruning, byOrder, noPolicy, newCommit), goal: confirming, state: Failed, says: "Prune=confirm"},
		{name: "one that would empty it", situation: "hook-running", edits: edits(pruning, resources(guarded)), goal: confirming, state: Failed, says: "renders nothing"},
		{name: "a person's sync of a part", situation: "hook-running", edits: edits(pruning, byPerson, requested("resources", []any{entry{"name": "old"}})), goal: confirming, state: Failed, says: ApprovalAnnotation},
		{name: "a sync that prunes nothing", situation: "hook-running", edits: edits(awaitsConfirmation, requested("prune", false), byOrder), goal: confirming, action: Confirm, says: "prunes nothing"},
	})
}

func TestTheOutcomeOutlastsTheSync(t *testing.T) {
	gone := results(entry{"kind": "ConfigMap", "name": "old", "status": "Pruned"})
	memory := follow(t, ordering(Order{Confirm: true}),
		look{situation: "hook-running", edits: edits(awaitsConfirmation, requested("prune", true), byOrder), action: Confirm},
		look{at: time.Second, situation: "healthy", edits: edits(byOrder, gone), state: Ready},
		look{at: time.Minute, situation: "hook-running", says: "a sync is running"},
	)
	if got, begun := memory.Outcome(); !begun || fmt.Sprint(got.Succeeded, got.Confirmed, got.Pruned) != "true [ConfigMap old] [ConfigMap old]" {
		t.Errorf("got %+v", got)
	}
}

func TestWhatAnOrderedSyncPrunesAndRetries(t *testing.T) {
	automatedPrune := edit{"spec.syncPolicy.automated.prune", true}
	for name, tc := range map[string]struct {
		edits []edit
		order Order
		want  string
	}{
		"by default":      {[]edit{{"spec.syncPolicy.automated.prune", false}}, Order{}, `"prune":false`},
		"when told to":    {[]edit{{"spec.syncPolicy", entry{}}}, Order{Prune: true}, `"prune":true`},
		"by policy":       {[]edit{automatedPrune}, Order{}, `"prune":true`},
		"after an upload": {append(requested("manifests", []any{"{}"}), automatedPrune), Order{Prune: true}, `"prune":false`},
		"no retries":      {[]edit{{"spec.syncPolicy.retry", nil}}, Order{}, `"username":"slipway"},"sync"`},
		"its own retries": {[]edit{{"spec.syncPolicy.retry", entry{"limit": int64(2)}}}, Order{}, `"retry":{"limit":2}`},
	} {
		got, err := json.Marshal(recorded(t, "3.4.3", "healthy", tc.edits...).OrderedOperation("id", tc.order))
		if err != nil || !strings.Contains(string(got), tc.want) {
			t.Errorf("%s: got %s (%v), want %s in it", name, got, err, tc.want)
		}
	}
}

func TestAdviceGivesACommandThatReachesTheApplication(t *testing.T) {
	at := func(namespace, home string, more ...edit) *App {
		return recorded(t, "3.4.3", "healthy", append(more, edit{"metadata.namespace", namespace}, edit{"status.controllerNamespace", home})...)
	}
	for got, want := range map[string]string{
		at("argocd", "argocd").command("sync", "--prune"):                                 "`slipway sync healthy --prune`",
		at("gitops", "gitops").command("sync"):                                            "`slipway sync healthy -n gitops`",
		at("project", "argocd").OwnCaveat("run " + syncAny):                               "run `slipway sync app/project/healthy`",
		at("argocd", "argocd").diffCommand():                                              "`slipway diff healthy --revision HEAD`",
		at("argocd", "argocd", edit{"spec.source.targetRevision", ">=1.2"}).diffCommand(): "`slipway diff healthy --revision '>=1.2'`",
	} {
		if got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

package readiness

import "testing"

var retrying = []edit{{"status.operationState.phase", "Running"}, {"status.operationState.retryCount", int64(1)}}

func TestATrialDoesNotSitOutRetries(t *testing.T) {
	trial := Goal{SyncID: "test", Purpose: Trial}
	lacksCRD := []edit{{"status.operationState.syncResult.resources", []any{map[string]any{"kind": "Widget", "name": "one", "status": "SyncFailed", "message": "could not find the CRD"}}}}
	check(t, []assessCase{
		{name: "a failed hook", situation: "hook-failed", edits: retrying, goal: trial, justWritten: true, state: Failed, says: "hook failed"},
		{name: "the same, in a release that stays", situation: "hook-failed", edits: retrying, goal: ours, justWritten: true, says: "retry 1"},
		{name: "the same, from before the write", situation: "hook-failed", edits: retrying, goal: trial, action: EndOperation, says: "retry 1"},
		{name: "an invalid manifest", situation: "sync-failed", edits: retrying, goal: trial, justWritten: true, state: Failed, says: "calls a manifest invalid"},
		{name: "a failure that may pass", situation: "sync-failed", edits: append(lacksCRD, retrying...), goal: trial, justWritten: true, says: "retry 1"},
		{name: "a hook at work", situation: "hook-running", goal: trial, justWritten: true, says: "still running"},
	})
}

func TestARestorationOverlooksWhatTheBadReleaseLeft(t *testing.T) {
	back := Goal{Purpose: Restoration}
	ofBadRelease := edit{"status.operationState.syncResult.source.path", "bad"}
	inPlace := []edit{ofBadRelease, {"status.sync.status", "Synced"}, {"status.health.status", "Healthy"}}
	denied := []Window{{Kind: "deny", Schedule: "* * * * *", Duration: "1h", Applications: []string{"*"}, Project: "freeze"}}
	held := []edit{{"status.operationState.message", "Sync operation blocked by sync window"}}
	check(t, []assessCase{
		{name: "its failed sync is cleared", situation: "hook-failed", edits: inPlace, goal: back, action: StartRollback},
		{name: "or passed over, where Slipway never syncs", situation: "hook-failed", edits: inPlace, goal: Goal{Purpose: Restoration, Sync: SyncNever}, state: Ready},
		{name: "or while a window is closed", situation: "hook-failed", edits: inPlace, goal: Goal{Purpose: Restoration, Windows: denied}, state: Ready},
		{name: "a failed sync of the old source counts", situation: "hook-failed", edits: inPlace[1:], goal: back, state: Failed, says: "its sync failed"},
		{name: "its running sync is to end", situation: "hook-running", edits: []edit{ofBadRelease}, goal: back, action: EndUnlessHook, says: "still running"},
		{name: "the sync back is not", situation: "hook-running", goal: back, says: "still running"},
		{name: "the sync back is held", situation: "hook-running", edits: held, goal: Goal{Purpose: Restoration, Windows: denied}, state: Failed, says: "window of project freeze"},
		{name: "what nothing prunes is named", situation: "surplus", goal: back, state: Ready, says: "were not pruned"},
		{name: "a broken workload counts", situation: "degraded", goal: back, state: Failed, says: "Degraded", after: DefaultDegradedGrace},
	})
}

func TestTheSyncBackRunsNoHook(t *testing.T) {
	operation := recorded(t, "3.4.3", "healthy").RollbackOperation(false, true)
	sync := operation["sync"].(map[string]any)
	if strategy, _ := sync["syncStrategy"].(map[string]any); strategy["apply"] == nil || sync["prune"] != false || sync["revision"] == "" {
		t.Errorf("got %v", operation)
	}
}

func TestATrialClearsUpAfterAKilledOne(t *testing.T) {
	below := Goal{Purpose: Trial}
	ofBadRelease := edit{"status.operationState.syncResult.source.path", "bad"}
	for _, version := range recordedVersions {
		app := recorded(t, version, "hook-failed", ofBadRelease, edit{"status.sync.status", "Synced"})
		app.Status.History = []Deployment{{Revision: app.Status.Sync.Revision, Source: app.RawSpec()["source"].(map[string]any)}}
		if verdict, _ := play(app, below, Memory{}); verdict.Action != StartRollback {
			t.Errorf("back at its last deployment: got %+v", verdict)
		}
		app.Status.History[0].Revision = "earlier"
		if verdict, _ := play(app, below, Memory{}); verdict.State != Failed {
			t.Errorf("with hooks that have never run: got %+v", verdict)
		}
	}
	check(t, []assessCase{
		{name: "an outdated sync that is retrying", situation: "hook-failed", edits: append([]edit{ofBadRelease}, retrying...), goal: below, action: EndUnlessHook, says: "another release"},
		{name: "the same, where no rollback is asked for", situation: "hook-failed", edits: append([]edit{ofBadRelease}, retrying...), goal: theirs, says: "retry 1"},
	})
}

func TestASyncThatOutlivesItsEndIsEndedAgain(t *testing.T) {
	app := recorded(t, "3.4.3", "hook-failed", append([]edit{{"status.operationState.syncResult.source.path", "bad"}}, retrying...)...)
	memory := AfterWrite(nil, start)
	for range 2 {
		var verdict Verdict
		if verdict, memory = Assess(app, ours, memory, start); verdict.Action != EndOperation {
			t.Fatalf("got %+v", verdict)
		}
	}
}

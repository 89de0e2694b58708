package readiness

import (
	"slices"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

type entry = map[string]any

var (
	differing = entry{"kind": "ConfigMap", "name": "settings", "status": "OutOfSync"}
	inPlace   = entry{"kind": "ConfigMap", "name": "settings", "status": "Synced"}
	left      = entry{"kind": "ConfigMap", "name": "old", "status": "OutOfSync", "requiresPruning": true}
	guarded   = entry{"kind": "ConfigMap", "name": "old", "status": "OutOfSync", "requiresPruning": true, "requiresDeletionConfirmation": true}
	hookJob   = entry{"group": "batch", "kind": "Job", "name": "migrate", "hook": true, "requiresPruning": true}

	newCommit = []edit{{"status.sync.revision", "newer"}}
	newValues = []edit{{"spec.source.helm.values", "tag: v2"}, {"status.sync.comparedTo.source.helm.values", "tag: v2"}}
	selfHeal  = []edit{{"spec.syncPolicy.automated.selfHeal", true}}
	differs   = []edit{{"status.sync.status", "OutOfSync"}}
)

func list(path string, entries ...entry) []edit {
	var all []any
	for _, e := range entries {
		all = append(all, e)
	}
	return []edit{{path, all}}
}

func resources(entries ...entry) []edit { return list("status.resources", entries...) }
func results(entries ...entry) []edit {
	return list("status.operationState.syncResult.resources", entries...)
}

func edits(groups ...[]edit) []edit { return slices.Concat(groups...) }

func TestAFailedSyncStaysRedWhileAnythingIsLeftToRun(t *testing.T) {
	reverted := edits(newCommit, resources(inPlace), list("status.conditions"), []edit{{"status.sync.status", "Synced"}, {"status.health.status", "Healthy"}})
	overwritten := func(sync entry) []edit {
		return []edit{{"status.operationState.phase", "Succeeded"}, {"status.operationState.operation", entry{"sync": sync}}}
	}
	partial := overwritten(entry{"resources": []any{entry{"name": "settings"}}})
	check(t, []assessCase{
		{name: "a dry run since", situation: "hook-failed", edits: overwritten(entry{"dryRun": true}), goal: theirs, state: Failed, says: "was a dry run"},
		{name: "a sync of one resource since", situation: "hook-failed", edits: edits(partial, list("status.history", entry{"revision": "older"})), goal: theirs, state: Failed, says: "chosen resources"},
		{name: "a sync of one resource since, where it may be synced", situation: "hook-failed", edits: partial, goal: ours, action: StartSync},
		{name: "a failed hook and an unrelated commit", situation: "hook-failed", edits: newCommit, goal: theirs, state: Failed, says: "hooks have not run since"},
		{name: "the same, once the hook is deleted", situation: "hook-failed", edits: edits(newCommit, resources(inPlace)), goal: never, state: Failed, says: "smoke PostSync hook failed"},
		{name: "the same, where it may be synced", situation: "hook-failed", edits: newCommit, goal: ours, action: StartSync},
		{name: "the same, with fields", situation: "hook-failed", edits: edits(newCommit, differs, resources(differing)),
			goal: Goal{Criteria: Criteria{Fields: map[string]string{"status.health.status": "Healthy"}}}, state: Failed, says: "OutOfSync", after: outOfSyncGrace},
		{name: "a reverted manifest", situation: "sync-failed", edits: reverted, goal: theirs, state: Ready, says: "its last sync failed"},
		{name: "a reverted manifest and a hook that was not reached", situation: "sync-failed", edits: edits(reverted, resources(inPlace, hookJob)), goal: theirs, state: Failed, says: "hooks have not run since"},
	})
}

func TestAChangeThatOnlyHooksMayShow(t *testing.T) {
	const caveat = "no hook has run"
	check(t, []assessCase{
		{name: "new values", situation: "healthy", edits: newValues, goal: ours, action: StartSync},
		{name: "new values under never", situation: "healthy", edits: newValues, goal: never, state: Ready, says: caveat},
		{name: "new values of a child", situation: "healthy", edits: newValues, goal: theirs, state: Ready, says: caveat},
		{name: "the same values in another form", situation: "healthy", goal: ours, state: Ready,
			edits: edits(newValues, []edit{{"status.operationState.syncResult.source.helm.valuesObject", entry{"tag": "v2"}}})},
		{name: "a commit, with a hook", situation: "healthy", edits: edits(newCommit, resources(inPlace, hookJob)), goal: ours, state: Ready, says: caveat},
		{name: "a commit, without one", situation: "healthy", edits: newCommit, goal: ours, state: Ready},
		{name: "nothing but hooks", situation: "empty", edits: []edit{{"spec.syncPolicy.automated.allowEmpty", true}}, goal: with(Criteria{AllowEmpty: true}), action: StartSync},
	})

	renamed := recorded(t, "3.4.3", "healthy", edit{"status.operationState", nil})
	changed := recorded(t, "3.4.3", "healthy", append(newValues, edit{"status.operationState", nil})...)
	if verdict, _ := play(changed, ours, AfterWrite(renamed, start)); verdict.Action != StartSync {
		t.Errorf("new values of an application that has had no sync under its name: got %+v", verdict)
	}
}

func TestEachReasonForStayingOutOfSync(t *testing.T) {
	result := func(status, message string) []edit {
		return results(entry{"kind": "ConfigMap", "name": "old", "status": status, "message": message})
	}
	shared := list("status.conditions", entry{"type": "SharedResourceWarning", "message": "ConfigMap/settings is part of applications a and b"})
	after := func(name, says string, wait time.Duration, more ...[]edit) assessCase {
		return assessCase{name: name, situation: "healthy", edits: edits(append(more, differs)...), goal: ours, justWritten: true, state: Failed, says: says, after: wait}
	}
	check(t, []assessCase{
		{name: "a slow prune", situation: "healthy", edits: edits(differs, resources(inPlace, left), result("Pruned", "pruned")), goal: ours, justWritten: true, says: "old pruned, but still there"},
		{name: "a slow prune from before", situation: "healthy", edits: edits(differs, resources(inPlace, left), result("Pruned", "pruned")), goal: ours, says: "pruned resources to go"},
		after("Prune=false", "IgnoreExtraneous", 0, resources(inPlace, left), result("PruneSkipped", "ignored (no prune)")),
		after("a sync without pruning", "with pruning", outOfSyncGrace, resources(inPlace, left), result("PruneSkipped", "ignored (requires pruning)")),
		after("a shared resource", "part of applications a and b", outOfSyncGrace, resources(differing), shared),
		after("a resource that is deleted again", "ttlSecondsAfterFinished", outOfSyncGrace, resources(entry{"kind": "Job", "name": "once", "status": "OutOfSync", "health": entry{"status": "Missing"}})),
		after("a forbidden kind", "namespaceResourceWhitelist", outOfSyncGrace, resources(entry{"kind": "ConfigMap", "name": "settings", "status": "Unknown"})),
		{name: "namespace metadata", situation: "healthy", edits: edits(differs, selfHeal, []edit{{"spec.syncPolicy.automated.prune", false}}), goal: ours, action: StartSync},
		{name: "a child's namespace metadata", situation: "healthy", edits: differs, goal: theirs, state: Failed, says: "managedNamespaceMetadata", after: outOfSyncGrace},
		{name: "a person's sync of a part", situation: "healthy", goal: ours, justWritten: true, action: StartSync,
			edits: edits(differs, resources(differing), []edit{{"status.operationState.operation", entry{"sync": entry{"resources": []any{entry{"name": "other"}}}}}})},
	})
}

func TestASyncThatCannotSucceed(t *testing.T) {
	refused := func(message string) []edit {
		return results(entry{"kind": "ConfigMap", "name": "fine", "status": "Synced"}, entry{"kind": "Job", "name": "bad", "status": "SyncFailed", "message": message})
	}
	retrying := func(message string) []edit {
		return append(refused(message), edit{"status.operationState.message", "failed"})
	}
	const immutable = `Job.batch "bad" is invalid: spec.template: Invalid value: core.PodTemplateSpec{}: field is immutable`
	confirming := func(message string) []edit {
		return edits(differs, resources(inPlace, guarded), []edit{{"status.operationState.message", message}, {"status.operationState.startedAt", "2030-01-01T00:00:00Z"}})
	}
	unconfirmed := confirming("waiting for pruning confirmation of /ConfigMap/old")
	check(t, []assessCase{
		{name: "invalid", situation: "forbidden-kind", edits: retrying(`Job.batch "bad" is invalid: spec: Required value`), goal: ours, justWritten: true, state: Failed, says: "[ConfigMap fine]", after: invalidGrace},
		{name: "of the wrong type", situation: "forbidden-kind", edits: retrying(`Job in version "v1" cannot be handled as a Job`), goal: theirs, state: Failed, says: "calls a manifest invalid", after: invalidGrace},
		{name: "immutable", situation: "forbidden-kind", edits: retrying(immutable), goal: ours, justWritten: true, state: Failed, says: "Replace=true", after: invalidGrace},
		{name: "immutable before the wait, and maybe deleted since", situation: "forbidden-kind", edits: retrying(immutable), goal: theirs, says: "on retry 1"},
		{name: "invalid while a wave still runs", situation: "hook-running", edits: refused(immutable), goal: theirs, state: Failed, says: "cannot be changed", after: invalidGrace},
		{name: "invalid in an older commit", situation: "forbidden-kind", edits: edits(retrying(immutable), newCommit), goal: theirs, justWritten: true, says: "on retry 1"},
		{name: "a missing CRD", situation: "forbidden-kind", edits: retrying("The Kubernetes API could not find x/Y for requested resource"), goal: ours, justWritten: true, says: "on retry 1"},
		{name: "a webhook that is down", situation: "forbidden-kind", edits: retrying(`Internal error occurred: failed calling webhook "a": refused`), goal: ours, justWritten: true, says: "on retry 1"},
		{name: "an API server that is down", situation: "forbidden-kind", edits: retrying("error validating data: failed to download openapi: timeout"), goal: ours, justWritten: true, says: "on retry 1"},
		{name: "a port in use", situation: "forbidden-kind", edits: retrying(`Service "a" is invalid: provided port is already allocated`), goal: ours, justWritten: true, says: "on retry 1"},

		{name: "Prune=confirm", situation: "hook-running", edits: unconfirmed, goal: ours, state: Failed, says: "`slipway sync hook-running --confirm-prune`"},
		{name: "Prune=confirm in a person's sync of a part", situation: "hook-running", goal: ours, state: Failed, says: "deletion-approved=2030-01-01T00:00:00Z",
			edits: edits(unconfirmed, []edit{{"status.operationState.operation", entry{"sync": entry{"resources": []any{entry{"name": "old"}}}}}})},
		{name: "Prune=confirm, called a deletion", situation: "hook-running", edits: confirming("waiting for deletion of /ConfigMap/old"), goal: ours, state: Failed, says: "Prune=confirm"},
		{name: "Prune=confirm, in the message alone", situation: "hook-running", edits: edits(confirming("Waiting for pruning confirmation of v1/ConfigMap/old"), resources(left)), goal: ours, state: Failed, says: "ConfigMap old no longer"},
		{name: "confirmed", situation: "hook-running", goal: ours, says: "a sync is running",
			edits: append(slices.Clone(unconfirmed), edit{"metadata.annotations", entry{ApprovalAnnotation: "2030-01-01T00:00:00Z"}})},
		{name: "put back instead", situation: "hook-running", edits: edits(unconfirmed, newCommit, resources(inPlace)), goal: ours, action: EndOperation},
		{name: "put back in a child", situation: "hook-running", edits: edits(unconfirmed, newCommit, resources(inPlace)), goal: theirs, state: Failed, says: "Replace that sync with `slipway sync hook-running`"},
		{name: "put back during a person's sync", situation: "hook-running", edits: edits(unconfirmed, newCommit, resources(inPlace), byPerson), goal: ours, state: Failed, says: `"phase":"Terminating"`},
	})
}

func TestRollouts(t *testing.T) {
	check(t, []assessCase{
		{name: "switched off", situation: "manual", goal: Goal{Turn: Untracked}, state: Failed, says: "enable.progressive.syncs", after: rolloutGrace},
		{name: "switched off, and automated", situation: "healthy", goal: Goal{Turn: Untracked}, state: Ready, says: "not rolled out in steps"},
		{name: "in no step", situation: "manual", goal: Goal{Turn: InNoStep}, state: Failed, says: "no step"},
		{name: "drifted since its turn", situation: "manual", goal: Goal{Turn: Started}, state: Failed, says: "does not sync it again", after: outOfSyncGrace},
	})

	step := func(operator string) entry {
		return entry{"matchExpressions": []any{entry{"key": "env", "operator": operator, "values": []any{"dev", "qa"}}}}
	}
	listed := []any{entry{"application": "done", "status": "Healthy"}, entry{"application": "next", "status": "Pending"}}
	for _, tc := range []struct {
		steps, listed []any
		name, env     string
		want          Turn
	}{
		{nil, nil, "next", "dev", NoRollout},
		{[]any{step("In")}, nil, "next", "dev", Untracked},
		{[]any{step("In")}, listed, "next", "dev", Queued},
		{[]any{step("In")}, listed, "new", "qa", Queued},
		{[]any{step("In")}, listed, "done", "dev", Started},
		{[]any{step("In")}, listed, "next", "prod", InNoStep},
		{[]any{step("NotIn")}, listed, "next", "dev", InNoStep},
		{[]any{step("In"), step("NotIn")}, listed, "next", "prod", Queued},
	} {
		set, err := ReadSet(&unstructured.Unstructured{Object: entry{
			"spec": entry{"strategy": entry{"type": "RollingSync", "rollingSync": entry{"steps": tc.steps}}}, "status": entry{"applicationStatus": tc.listed},
		}})
		if err != nil {
			t.Fatal(err)
		}
		if got := set.TurnOf(&metav1.ObjectMeta{Name: tc.name, Labels: map[string]string{"env": tc.env}}); got != tc.want {
			t.Errorf("%+v: got %d", tc, got)
		}
	}
}

func TestRevisionsThatArgoCDReportsAsAnother(t *testing.T) {
	const digest = "sha256:9f86d081884c7d659a2feaa0c55ad015a3bf4f1b2b0b822cd15d6c15b0f00a08"
	oci := func(version string) []edit {
		source := entry{"repoURL": "oci://registry.example.com/shop", "path": ".", "targetRevision": version}
		return []edit{{"spec.source", source}, {"status.sync.comparedTo.source", source}, {"status.operationState.syncResult.source", source}, {"status.sync.revision", digest}}
	}
	staged := entry{"targetBranch": "next"}
	check(t, []assessCase{
		{name: "a tag", situation: "healthy", edits: oci("1.2.3"), goal: Goal{Revision: "1.2.3"}, state: Ready},
		{name: "a short digest", situation: "healthy", edits: oci("1.x"), goal: Goal{Revision: "9f86d08"}, state: Ready},
		{name: "a version in a range", situation: "healthy", edits: oci("1.x"), goal: Goal{Revision: "1.2.3"}, state: Failed, says: "only the digest"},
		{name: "another tag", situation: "healthy", edits: oci("1.2.30"), goal: Goal{Revision: "1.2.3"}, says: "not 1.2.3", after: forever},
		{name: "a dry commit", situation: "healthy", edits: append(hydrated("Hydrated", "dry"), nothingNew), goal: Goal{Revision: dryCommit[:8]}, state: Ready},
		{name: "a dry commit that is not promoted", situation: "healthy", goal: Goal{Revision: dryCommit}, says: "not " + dryCommit, after: forever,
			edits: append(hydrated("Hydrated", "dry"), nothingNew, edit{"spec.sourceHydrator.hydrateTo", staged}, edit{"status.sourceHydrator.currentOperation.sourceHydrator.hydrateTo", staged})},
	})
}

func TestSkipReconcileInEachSpelling(t *testing.T) {
	for spelling, want := range map[string]State{"True": Failed, "1": Failed, "t": Failed, "false": Ready, "yes": Ready} {
		if verdict, _ := play(recorded(t, "3.4.3", "healthy", edit{"metadata.annotations", entry{SkipAnnotation: spelling}}), ours, Memory{}); verdict.State != want {
			t.Errorf("%s: got %+v", spelling, verdict)
		}
	}
}

func TestTheDeployedRevisionIsThatOfTheLastSyncThatSucceeded(t *testing.T) {
	history := list("status.history", entry{"revision": "oldest"}, entry{"revision": "good"})
	for _, version := range recordedVersions {
		synced := recorded(t, version, "healthy").Status.Sync.Revision
		for name, tc := range map[string]struct {
			app  *App
			want string
		}{
			"an unrelated commit": {recorded(t, version, "healthy", newCommit...), synced},
			"several sources":     {recorded(t, version, "multi-source"), synced},
			"a failed hook":       {recorded(t, version, "hook-failed", history...), "good"},
			"a running sync":      {recorded(t, version, "hook-running", history...), "good"},
			"a dry run":           {recorded(t, version, "healthy", append(history, edit{"status.operationState.operation.sync.dryRun", true})...), "good"},
			"a failed first sync": {recorded(t, version, "hook-failed"), ""},
			"no sync":             {recorded(t, version, "manual"), ""},
		} {
			if got := tc.app.DeployedRevision(); got != tc.want {
				t.Errorf("%s on %s: got %q, want %q", name, version, got, tc.want)
			}
		}
	}
}

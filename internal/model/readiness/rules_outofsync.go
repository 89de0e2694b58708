package readiness

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// outOfSyncGrace is how long OutOfSync may outlast a sync while the controller's
// view of the cluster catches up, which after a restart of the API server is slow.
const outOfSyncGrace = 45 * time.Second

// A difference is why a resource is OutOfSync.
type difference int

const (
	changed difference = iota
	absent
	// forbidden is a kind that the project does not allow.
	forbidden
	// surplus has left the source, and no sync has pruned it.
	surplus
	// protected has left the source, and a sync has spared it because of Prune=false.
	protected
	// leaving has been pruned, and is still being deleted.
	leaving
)

func (a *App) differenceOf(r Resource) (difference, string) {
	last := a.Status.Operation.resultFor(r.ResourceID)
	switch {
	case r.RequiresPruning && last.Status == pruned && a.Status.Operation.notDryRun():
		return leaving, "pruned, but still there"
	case r.RequiresPruning && last.Status == pruneSkipped && strings.Contains(last.Message, "no prune") && !a.syncIsOutdated():
		return protected, "no longer in the source, and has Prune=false"
	case r.RequiresPruning:
		return surplus, "no longer in the source"
	case r.Status == "Unknown":
		return forbidden, "Unknown"
	case r.Health.Status == Missing:
		return absent, Missing
	}
	return changed, cmp.Or(r.Status, outOfSync)
}

// unsynced returns the resources that differ from the source in one of these ways, or in any if none is given.
func (a *App) unsynced(ways ...difference) []Suspect {
	var suspects []Suspect
	for _, r := range a.Deployed() {
		// Argo CD gives no status to what it does not compare.
		if r.Status == synced || (r.Status == "" && !r.RequiresPruning) {
			continue
		}
		if way, problem := a.differenceOf(r); len(ways) == 0 || slices.Contains(ways, way) {
			suspects = append(suspects, Suspect{r.ResourceID, problem})
		}
	}
	return suspects
}

// judgeOutOfSync judges an application that is OutOfSync with no sync under way.
func (a *assessment) judgeOutOfSync() Verdict {
	suspects := a.unsynced()
	onlySurplus := a.onlySurplus()
	switch going := a.unsynced(leaving); {
	case onlySurplus && len(going) > 0 && (len(a.unsynced(surplus)) == 0 || !a.Prunes() || !a.syncIsOutdated()):
		a.outOfSyncSince = time.Time{}
		return Verdict{
			Cause: "it is waiting for pruned resources to go", Suspects: going, InspectWorkloads: true,
			Advice: Advise("If that only needs longer, run again or raise the timeout. Otherwise clear what holds them, or stop what makes them again."),
		}
	case a.goal.Turn != NoRollout && !a.Automated():
		return a.judgeRollout().withSuspects(suspects)
	case a.carriesOutOrder() && a.op.succeeded() && a.syncIsOutdated() && !a.Automated():
		return failed("it was synced, and is OutOfSync again because its source has changed since", "Run again to sync that too.").withSuspects(suspects)
	case onlySurplus && !a.Prunes():
		return a.whyStillOutOfSync()
	case onlySurplus && len(a.unsynced(surplus)) == 0 && (a.syncedDuringWait() || !a.maySync()):
		return a.whyStillOutOfSync()
	case !a.Automated() && !a.startedSync && !a.maySync() && !a.syncedDuringWait():
		return a.needsManualSync().withSuspects(suspects)
	}
	if verdict, closed := a.closedWindow(); closed {
		return verdict
	}
	// Without pruning, Argo CD syncs only for a resource that differs.
	heals := a.SelfHeals() && !onlySurplus && (len(suspects) > 0 || a.Prunes())
	if a.maySync() && !heals && !a.syncedDuringWait() {
		return a.startSync()
	}

	verdict, grace := a.whyStillOutOfSync(), outOfSyncGrace
	switch {
	case a.startedSync || a.syncedDuringWait():
	case heals:
		verdict = waiting("it is OutOfSync until self-heal syncs it").withSuspects(suspects)
	case len(suspects) > 0 && len(a.unsynced(forbidden)) == 0 && !a.sharesResources():
		verdict = failed("it is OutOfSync, and Argo CD does not sync the same revision twice", "Run "+a.command("sync")+", or set syncPolicy.automated.selfHeal.").withSuspects(suspects)
	}
	if verdict.CheckWindows = true; a.SelfHeals() {
		grace = max(grace, a.degradedGrace())
	}
	return a.failIfLasting(verdict, grace)
}

// failIfLasting holds a failure back until the application has been OutOfSync for grace.
func (a *assessment) failIfLasting(verdict Verdict, grace time.Duration) Verdict {
	if a.once || verdict.State == Waiting {
		return verdict
	}
	return verdict.waitUntil(since(&a.outOfSyncSince, a.now).Add(grace), a.now)
}

func (a *assessment) sharesResources() bool {
	_, found := a.condition("SharedResourceWarning")
	return found
}

// whyStillOutOfSync gives the reason why a sync leaves it OutOfSync, and the way out.
func (a *assessment) whyStillOutOfSync() Verdict {
	const still = "it is still OutOfSync after a successful sync"
	if shared, _ := a.Problem("SharedResourceWarning"); shared != "" && len(a.unsynced(changed)) > 0 {
		return failed("it is OutOfSync because another application deploys the same resource: "+shared,
			"Remove the resource from one of the two, or give each its own name or namespace.").withSuspects(a.unsynced(changed))
	}
	for _, reason := range []struct {
		way           difference
		cause, advice string
	}{
		{forbidden, "it is OutOfSync because its project forbids what it deploys", a.projectAdvice()},
		{absent, still + ", because resources are gone again", "Something deletes them. For a Job, drop ttlSecondsAfterFinished, or make it a hook."},
		{changed, still, "Something changes these resources once they are applied. See " + a.diffCommand() + ", and list such fields in ignoreDifferences."},
		{protected, "it is OutOfSync because resources that left its source may not be pruned",
			"Delete them by hand. To keep them, give them the annotation argocd.argoproj.io/compare-options: IgnoreExtraneous."},
		{surplus, "it is OutOfSync because resources that left its source are still deployed, and pruning is off", "Set syncPolicy.automated.prune, or delete them with " + a.command("sync", "--prune") + "."},
	} {
		if suspects := a.unsynced(reason.way); len(suspects) > 0 {
			verdict := failed(reason.cause, reason.advice).withSuspects(suspects)
			if reason.way == surplus && a.Prunes() {
				verdict.Cause, verdict.Advice = "it is OutOfSync because its last sync did not prune what has left its source", Advise("Sync it with pruning: "+a.command("sync")+".")
			}
			verdict.CheckMissing = reason.way == changed
			return verdict
		}
	}
	return failed("it is OutOfSync because managedNamespaceMetadata has changed since its last sync", "Run "+a.command("sync")+": Argo CD does not always sync for that alone.")
}

func (a *assessment) needsManualSync() Verdict {
	const cause = "it is OutOfSync, and automated sync is off"
	if a.goal.SyncID == "" {
		return failed(cause, "Run "+a.command("sync")+", or turn on syncPolicy.automated. If it is a child that need not be waited for, set {}.", SkipChildren)
	}
	return failed(cause, "Turn on syncPolicy.automated, set {} to have Slipway sync each change, or set {} to leave syncing to someone else.", AlwaysSync, NeverSync)
}

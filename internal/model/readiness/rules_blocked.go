package readiness

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
)

// The rules in this file are about a sync that is under way, but cannot succeed unless someone steps in.

// invalidGrace leaves time for one retry, in case a CRD is being upgraded beside it.
const invalidGrace = 15 * time.Second

// ApprovalAnnotation confirms the deletions that began no later than the time that it holds.
const ApprovalAnnotation = "argocd.argoproj.io/deletion-approved"

// Approved reports whether the deletions that began at that time are confirmed.
func (a *App) Approved(began time.Time) bool {
	approved, err := time.Parse(time.RFC3339, a.Metadata.Annotations[ApprovalAnnotation])
	return err == nil && !approved.Before(began)
}

// ApprovalAdvice says how to confirm the deletions that began at that time.
func (a *App) ApprovalAdvice(began time.Time) string {
	key := kube.Application.Key(a.Metadata.Namespace, a.Metadata.Name)
	return fmt.Sprintf("Confirm it with `argocd app confirm-deletion %s` or as follows, then run again:\n  kubectl -n %s annotate --overwrite applications.argoproj.io %s %s=%s",
		key.ID(), key.Namespace, key.Name, ApprovalAnnotation, began.UTC().Format(time.RFC3339))
}

// awaitedConfirmation reports whether the sync may prune only once a person has said so, and what.
func (a *assessment) awaitedConfirmation() (suspects []Suspect, blocked bool) {
	if !a.op.Running() || a.Approved(a.op.StartedAt.Time) {
		return nil, false
	}
	// Some versions say so only in the message, and some only on the resource.
	said := strings.Contains(a.op.Message, "pruning confirmation")
	blocked = said
	for _, r := range a.Deployed() {
		named := strings.Contains(a.op.Message+" ", "/"+r.Kind+"/"+r.Name+" ")
		if r.RequiresPruning && (r.NeedsApproval || (said && named)) && a.op.resultFor(r.ResourceID).Status != pruned {
			suspects, blocked = append(suspects, Suspect{r.ResourceID, "no longer in the source"}), blocked || (named && strings.Contains(a.op.Message, "deletion of"))
		}
	}
	return suspects, blocked
}

// judgeConfirmation judges a sync that waits for a confirmation.
func (a *assessment) judgeConfirmation() (Verdict, bool) {
	suspects, blocked := a.awaitedConfirmation()
	switch outdated := a.syncIsOutdated(); {
	case !blocked:
		return Verdict{}, false
	case !outdated && a.carriesOutOrder() && a.goal.Order.Confirm:
		return a.confirm(suspects), true
	case !outdated || len(suspects) > 0 && !a.mayEndOutdated():
		return failed(a.describeOperation("its sync waits for confirmation, because of the sync option Prune=confirm", suspects), a.confirmAdvice()).withSuspects(suspects), true
	}
	// To confirm it would delete what the source may have again by now.
	const cause = "a sync of its earlier source waits for confirmation, because of the sync option Prune=confirm"
	if !a.op.automatic() {
		return failed(cause, "Run again when that sync has ended. "+a.terminateAdvice()), true
	}
	verdict := failed(cause, "Replace that sync with "+a.command("sync")+", then run again.")
	if a.mayEndOutdated() {
		return a.endSync(verdict), true
	}
	return verdict, true
}

// confirmAdvice gives the command, unless the sync is a person's that the command would neither take over nor end.
func (a *assessment) confirmAdvice() string {
	flags := []string{"--confirm-prune"}
	if a.op.Request.Sync.Prune && !a.Prunes() {
		flags = []string{"--prune", "--confirm-prune"}
	}
	alike := a.op.complete() && !a.syncIsOutdated() && (a.op.Request.Sync.Prune || !a.Prunes())
	if !a.op.automatic() && (!alike || a.ordered()) {
		return a.ApprovalAdvice(a.op.StartedAt.Time)
	}
	return "Confirm it with " + a.command("sync", flags...) + "."
}

// A refusal is an answer of the API server that no retry can change. A missing CRD, a webhook's
// denial and a full quota are not refusals: another deployment may yet put them right.
type refusal struct {
	message       *regexp.Regexp
	cause, advice string
	// curedByDeletion is set if deleting the live object cures it. The status does not show whether someone has.
	curedByDeletion bool
}

var refusals = sync.OnceValue(func() []refusal {
	return []refusal{{
		message: regexp.MustCompile(`is immutable|are immutable|may not change once set|Forbidden: .*updates .*(are forbidden|may not change)|cannot change roleRef`),
		cause:   "it changes a field that cannot be changed", curedByDeletion: true,
		advice: "Undo that change, or give the resource a new name. The sync options Force=true and Replace=true would delete it, with any data that it holds, and make it again.",
	}, {
		message: regexp.MustCompile(`" is invalid|The request is invalid|error validating data|cannot be handled as a|cannot unmarshal|failed to create typed patch object|strict decoding error|unrecognized type`),
		cause:   "the API server calls a manifest invalid", advice: "Correct the manifest or the values, then run again.",
	}}
})

// temporaryFailure matches messages that look like a refusal but may go away: an outage, or a
// port or an address that is taken by a Service that may be about to be pruned.
var temporaryFailure = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`already allocated|failed calling webhook|conversion webhook|failed to download openapi|failed to check CRD`)
})

// refusal returns what the operation's latest attempt met, or nil.
func (o *Operation) refusal() *refusal {
	for _, r := range o.results() {
		if r.Status != syncFailed || temporaryFailure().MatchString(r.Message) {
			continue
		}
		if i := slices.IndexFunc(refusals(), func(known refusal) bool { return known.message.MatchString(r.Message) }); i >= 0 {
			return &refusals()[i]
		}
	}
	return nil
}

// judgeRefusal fails a sync that met a refusal, without waiting for Argo CD's remaining retries.
// inherited says that the attempt is older than the wait.
func (a *assessment) judgeRefusal(inherited bool) (Verdict, bool) {
	found := a.op.refusal()
	if found == nil || !a.op.Running() || a.syncIsOutdated() || (inherited && a.op.retrying() && found.curedByDeletion) {
		// A retry that is still running may yet meet the same refusal, so it does not restart the grace.
		if !a.op.retrying() || !a.op.FinishedAt.IsZero() {
			a.invalidSince = time.Time{}
		}
		return Verdict{}, false
	}
	verdict := a.failedSync("its sync failed: "+found.cause, found.advice)
	// An attempt that is still under way may be running hooks.
	if a.once || (a.goal.Purpose == Trial && !inherited && !a.op.FinishedAt.IsZero()) {
		return verdict, true
	}
	return verdict.waitUntil(since(&a.invalidSince, a.now).Add(invalidGrace), a.now), true
}

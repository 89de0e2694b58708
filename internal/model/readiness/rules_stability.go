package readiness

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
)

// The rules in this file make ready last for Criteria.StableFor before it counts.

// stabilityMemory follows the current period of being ready, and the relapses before it.
type stabilityMemory struct {
	period stablePeriod
	// relapses counts the periods that were cut short, and cause says what cut the last one short.
	relapses int
	cause    string
}

// stablePeriod is zero while the application is not ready.
type stablePeriod struct {
	since time.Time
	// health, healthSince and operation are as last seen. They give away what has happened between two looks.
	health      string
	healthSince time.Time
	operation   string
	// closing is set once the comparison that ends the period has been asked for, and comparedBefore is the one before that.
	closing        bool
	comparedBefore time.Time
}

// Relapsed reports whether the application has been ready during the wait, and has not stayed so for StableFor.
func (m Memory) Relapsed() bool { return m.stability.relapses > 0 }

// CheckTimeout fails if no wait of that length could see ready last for StableFor.
func (c Criteria) CheckTimeout(timeout time.Duration) error {
	if c.StableFor > 0 && c.StableFor >= timeout {
		return fmt.Errorf("ready has to last for %s, which does not fit in a timeout of %s", c.StableFor, timeout)
	}
	return nil
}

// holdUntilStable turns the verdict of the other rules into one that counts the time.
func (a *assessment) holdUntilStable(verdict Verdict) Verdict {
	s := &a.stability
	switch running := !s.period.since.IsZero(); {
	case a.goal.StableFor == 0:
		return verdict
	case verdict.State == Ready:
		if cause := a.unseenRelapse(); running && cause != "" {
			s.relapse(cause)
		}
		return a.servePeriod(verdict)
	case verdict.State == Waiting && (verdict.AwaitsController || verdict.Cause == awaitingHydrator || verdict.Cause == awaitingHydrated):
		// Anyone may ask Argo CD to look again, and that says nothing against the application.
		verdict.Settling = running && a.compared()
		return verdict
	case running && len(verdict.Suspects) > 0:
		s.relapse(fmt.Sprintf("%s; %s: %s", verdict.Cause, verdict.Suspects[0], verdict.Suspects[0].Problem))
	case running:
		s.relapse(verdict.Cause)
	}
	if s.relapses > 0 {
		verdict.Cause = s.history() + ": " + verdict.Cause
	}
	return verdict
}

func (s *stabilityMemory) relapse(cause string) {
	*s = stabilityMemory{relapses: s.relapses + 1, cause: cause}
}

func (s *stabilityMemory) history() string {
	if s.relapses > 1 {
		return fmt.Sprintf("it was ready %d times and did not stay so", s.relapses)
	}
	return "it was ready and did not stay so"
}

// unseenRelapse says why an application that was ready at the last look, and is now, cannot have been so in between.
// A watch that was cut off brings only the latest version.
func (a *assessment) unseenRelapse() string {
	last, health := a.stability.period, a.Status.Health
	healthCounts := len(a.goal.Fields) == 0 && !a.syncLeftToOthers() ||
		slices.ContainsFunc(slices.Collect(maps.Keys(a.goal.Fields)), func(path string) bool { return strings.Contains(path, "health") })
	switch {
	case healthCounts && health.Status == last.health && health.LastTransitionTime.After(last.healthSince):
		return "its health changed, and was " + health.Status + " again at " + health.LastTransitionTime.UTC().Format("15:04:05 MST")
	case a.op != nil && a.op.id() != last.operation && !a.syncLeftToOthers():
		return "it was synced again"
	}
	return ""
}

// servePeriod holds a ready verdict back until the period is over, and Argo CD has compared the application since.
// Without that comparison, the last status of a controller that has died would pass for a quiet one.
func (a *assessment) servePeriod(ready Verdict) Verdict {
	period := &a.stability.period
	period.health, period.healthSince, period.operation = a.Status.Health.Status, a.Status.Health.LastTransitionTime.Time, a.op.id()
	end := since(&period.since, a.now).Add(a.goal.StableFor)
	switch {
	case a.now.Before(end):
		return a.countDown(end)
	case !period.closing:
		period.closing, period.comparedBefore = true, a.Status.ReconciledAt.Time
		return Verdict{Cause: awaitingComparison, AwaitsController: true, Action: Refresh, Settling: true}
	case a.goal.ReadOnly && !a.Status.ReconciledAt.After(period.comparedBefore):
		return Verdict{
			Cause: "it has stayed ready, but Argo CD has yet to confirm that with a comparison, and this user may not ask for one", Settling: true,
			Advice: Advise("Grant the right to patch it, or raise the timeout: Argo CD compares every few minutes by itself."),
		}
	}
	return ready
}

// countDown says how much longer it has to stay ready. Each new wording is a line of progress, so the time goes down in steps.
func (a *assessment) countDown(end time.Time) Verdict {
	left, step := end.Sub(a.now), 15*time.Second
	if left > time.Minute {
		step = time.Minute
	}
	next := (left - 1).Truncate(step)
	need := "has to stay ready for another " + min(next+step, a.goal.StableFor).String()
	verdict := Verdict{Cause: "it " + need, Advice: Advise("Raise the timeout, or shorten {}.", StableFor), Settling: true, Recheck: end.Add(-next)}
	if s := &a.stability; s.relapses > 0 {
		verdict.Cause = fmt.Sprintf("%s (%s), and now %s", s.history(), s.cause, need)
		verdict.Advice = Advise("Find out what made it relapse, such as a pod that restarts, then run again.")
	}
	return verdict
}

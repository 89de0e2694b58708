package readiness

import (
	"cmp"
	"slices"
	"time"
)

// judgeHealth is the last step, for an application that needs no sync.
func (a *assessment) judgeHealth() Verdict {
	if len(a.goal.Fields) > 0 {
		if mismatch := a.mismatch(a.goal.Fields); mismatch != "" {
			return a.failIfDegraded(Verdict{Cause: mismatch, InspectWorkloads: true, Suspects: a.unhealthy()})
		}
		return Verdict{State: Ready}
	}
	health := a.Status.Health.Status
	switch {
	case len(a.Deployed()) == 0 && !a.goal.AllowEmpty:
		return failed("its source renders no resources", "Check the source's path and values, or set {} if that is intended.", AllowEmpty)
	case health == healthy, health == suspended && a.goal.AllowSuspended:
		return Verdict{State: Ready}
	case health == suspended:
		return Verdict{Cause: "it is Suspended", Advice: Advise("Resume it, or set {}.", AllowSuspended), Suspects: a.unhealthy()}
	}
	return a.failIfDegraded(Verdict{
		Cause: "it is " + cmp.Or(health, "of unknown health"), Suspects: a.unhealthy(), InspectWorkloads: true,
		Advice: Advise("If it only needs longer, run again or raise the timeout."),
	})
}

// failIfDegraded turns a wait into a failure once Degraded has outlasted its grace.
func (a *assessment) failIfDegraded(verdict Verdict) Verdict {
	if a.Status.Health.Status != degraded {
		return verdict
	}
	if a.once {
		verdict.State = Failed
		return verdict
	}
	grace := a.degradedGrace()
	if end := since(&a.degradedSince, a.now).Add(grace); a.now.Before(end) {
		return verdict.waitUntil(end, a.now)
	}
	verdict = failed("it has been Degraded for "+grace.String(), "Correct the workload, then run again. If it recovers by itself in time, raise {}.", DegradedGrace)
	if grace < time.Second {
		verdict.Cause = "it is Degraded"
	}
	verdict.Suspects, verdict.InspectWorkloads = a.unhealthy(), true
	return verdict
}

func (a *assessment) degradedGrace() time.Duration {
	return cmp.Or(a.goal.DegradedGrace, DefaultDegradedGrace)
}

// unhealthy returns the resources that Argo CD has recorded as not healthy.
func (a *App) unhealthy() []Suspect {
	var suspects []Suspect
	for _, status := range []string{degraded, "Unknown", Missing, Progressing, suspended} {
		for _, r := range slices.DeleteFunc(a.Deployed(), func(r Resource) bool { return r.Health.Status != status }) {
			problem := status
			if r.Health.Message != "" {
				problem += ": " + a.Redact(r.Health.Message)
			}
			suspects = append(suspects, Suspect{r.ResourceID, problem})
		}
	}
	return suspects
}

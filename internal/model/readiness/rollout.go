package readiness

import (
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
)

// rolloutGrace is how long a set's controller may take to list a new application in its rollout.
const rolloutGrace = 15 * time.Second

const rolloutSwitch = `Set applicationsetcontroller.enable.progressive.syncs to "true" in argocd-cmd-params-cm (configs.params in the chart), or remove the set's strategy.`

// Turn is an application's place in the RollingSync of its set.
type Turn int

// The turns.
const (
	NoRollout Turn = iota
	// Untracked means that the set's controller lists no application in the rollout.
	Untracked
	// InNoStep means that no step selects it, so the rollout never syncs it.
	InNoStep
	// Queued means that the rollout has not reached its step.
	Queued
	// Started means that the rollout has synced it, or found no need to.
	Started
)

// TurnOf returns the place of an application that the set generates.
func (s *Set) TurnOf(app metav1.Object) Turn {
	switch {
	case len(s.steps()) == 0:
		return NoRollout
	case len(s.rolledOut) == 0:
		return Untracked
	case s.StepOf(app).Number == 0:
		return InNoStep
	case s.rolledOut[app.GetName()]:
		return Started
	}
	return Queued
}

// Step is the step of a RollingSync that selects an application. It is zero if none does, or if no rollout takes place.
type Step struct {
	// Number counts from one, up to Of.
	Number, Of int
	// Behind, unless zero, is the earlier step that the rollout has yet to finish.
	Behind int
}

func (s Step) String() string { return fmt.Sprintf("step %d of %d", s.Number, s.Of) }

// name adds the step to the cause of a verdict.
func (s Step) name(verdict Verdict) Verdict {
	if s.Number > 0 && verdict.State != Ready {
		verdict.Cause = "in " + s.String() + ", " + verdict.Cause
	}
	return verdict
}

// StepOf returns the step of an application that the set generates. Of several that select it, the first counts, as in Argo CD.
func (s *Set) StepOf(app metav1.Object) Step {
	i := slices.IndexFunc(s.steps(), func(step metav1.LabelSelector) bool { return selects(step, app.GetLabels()) })
	if i < 0 || len(s.rolledOut) == 0 {
		return Step{}
	}
	step := Step{Number: i + 1, Of: len(s.steps())}
	if s.reached < step.Number {
		step.Behind = s.reached
	}
	return step
}

func (s *Set) steps() []metav1.LabelSelector {
	if s.Spec.Strategy.Type != "RollingSync" {
		return nil
	}
	return s.Spec.Strategy.RollingSync.Steps
}

// selects knows only In and NotIn, as Argo CD does.
func selects(step metav1.LabelSelector, labels map[string]string) bool {
	return !slices.ContainsFunc(step.MatchExpressions, func(e metav1.LabelSelectorRequirement) bool {
		value, labelled := labels[e.Key]
		listed := labelled && slices.Contains(e.Values, value)
		switch e.Operator {
		case metav1.LabelSelectorOpIn:
			return !listed
		case metav1.LabelSelectorOpNotIn:
			return listed
		default:
			return labelled
		}
	})
}

// judgeRollout judges an OutOfSync application that only its set may sync.
func (a *assessment) judgeRollout() Verdict {
	switch a.goal.Turn {
	case Untracked:
		return a.failIfLasting(failed("its set has the strategy RollingSync, but progressive syncs are switched off in the ApplicationSet controller", rolloutSwitch), rolloutGrace)
	case InNoStep:
		return failed("it is OutOfSync, and no step of its set's RollingSync selects it", "Give it the labels of a step, add a step for it, or run "+a.command("sync")+".")
	case Started:
		verdict := a.whyStillOutOfSync()
		if !a.syncedDuringWait() {
			verdict = failed("it is OutOfSync, and its set's rollout does not sync it again", "Run "+a.command("sync")+". A RollingSync turns self-heal off.")
		}
		return a.failIfLasting(verdict, outOfSyncGrace)
	default:
		a.outOfSyncSince = time.Time{}
		verdict := waiting("it is OutOfSync until its ApplicationSet's rollout reaches it")
		if behind := a.goal.Step.Behind; behind > 0 {
			verdict.Cause += fmt.Sprintf(", and step %d is not done", behind)
		}
		return verdict
	}
}

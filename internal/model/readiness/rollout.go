package readiness

import (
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
	steps := s.Spec.Strategy.RollingSync.Steps
	switch {
	case s.Spec.Strategy.Type != "RollingSync" || len(steps) == 0:
		return NoRollout
	case len(s.rolledOut) == 0:
		return Untracked
	case !slices.ContainsFunc(steps, func(step metav1.LabelSelector) bool { return selects(step, app.GetLabels()) }):
		return InNoStep
	case s.rolledOut[app.GetName()]:
		return Started
	}
	return Queued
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
		return failed("it is OutOfSync, and no step of its set's RollingSync selects it", "Give it the labels of a step, add a step for it, or sync it in Argo CD.")
	case Started:
		verdict := a.whyStillOutOfSync()
		if !a.syncedDuringWait() {
			verdict = failed("it is OutOfSync, and its set's rollout does not sync it again", "Sync it in Argo CD. A RollingSync turns self-heal off.")
		}
		return a.failIfLasting(verdict, outOfSyncGrace)
	default:
		a.outOfSyncSince = time.Time{}
		return waiting("it is OutOfSync until its ApplicationSet's rollout reaches it")
	}
}

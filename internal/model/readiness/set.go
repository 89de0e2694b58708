package readiness

import (
	"slices"
	"strconv"
	"strings"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
)

const (
	// setPasses is how many refreshes prove that a set's spec was used. A pass
	// over the old spec rereads the object midway, and can answer the first.
	setPasses = 2
	// A set does not acknowledge a pass that fails, so an error is believed
	// when it has lasted: longer if it might be left over from an earlier spec.
	setErrorGrace      = 5 * time.Second
	setStaleErrorGrace = 15 * time.Second

	awaitingSetController = "waiting for the ApplicationSet controller"
)

// Set is the part of an ApplicationSet that Slipway reads.
type Set struct {
	setFields

	raw map[string]any
	// rolledOut holds the applications whose sync the rollout has started or seen through.
	rolledOut map[string]bool
	// reached is the first step that has an application which is not Healthy, or zero.
	reached int
}

type setFields struct {
	Metadata metav1.ObjectMeta `json:"metadata"`
	Spec     struct {
		Strategy struct {
			Type          string `json:"type"`
			DeletionOrder string `json:"deletionOrder"`
			RollingSync   struct {
				Steps []metav1.LabelSelector `json:"steps"`
			} `json:"rollingSync"`
		} `json:"strategy"`
		SyncPolicy struct {
			ApplicationsSync string `json:"applicationsSync"`
		} `json:"syncPolicy"`
		Template struct {
			Spec struct {
				Project string `json:"project"`
			} `json:"spec"`
		} `json:"template"`
	} `json:"spec"`
	Status struct {
		Conditions []Condition `json:"conditions"`
		Rollout    []struct {
			Application string `json:"application"`
			Status      string `json:"status"`
			Step        string `json:"step"`
		} `json:"applicationStatus"`
	} `json:"status"`
}

// ReadSet reads an ApplicationSet.
func ReadSet(obj *unstructured.Unstructured) (*Set, error) {
	set := &Set{}
	if err := kube.Decode(obj, &set.setFields); err != nil {
		return nil, err
	}
	set.raw, set.rolledOut = obj.Object, map[string]bool{}
	for _, entry := range set.Status.Rollout {
		set.rolledOut[entry.Application] = entry.Status == "Progressing" || entry.Status == healthy
		if step, _ := strconv.Atoi(entry.Step); step > 0 && entry.Status != healthy && (set.reached == 0 || step < set.reached) {
			set.reached = step
		}
	}
	return set, nil
}

// Problem returns the redacted error of the last pass, or nothing. A write that met a newer
// version of its object is no problem: the controller tries again, and leaves a refresh pending until then.
func (s *Set) Problem() string {
	i := slices.IndexFunc(s.Status.Conditions, func(c Condition) bool { return c.Type == "ErrorOccurred" && c.Status == "True" })
	if i < 0 || strings.Contains(s.Status.Conditions[i].Message, "the object has been modified") {
		return ""
	}
	return text.Line(secrecy.For(s.raw).Redact(s.Status.Conditions[i].Message), messageLimit)
}

// MayDelete reports whether the set's own policy lets it delete applications.
func (s *Set) MayDelete() bool {
	policy := s.Spec.SyncPolicy.ApplicationsSync
	return policy != "create-only" && policy != "create-update"
}

// AssessSet judges whether a set has generated the applications of its current
// spec; they are judged on their own. Memory works as in Assess.
func AssessSet(set *Set, memory Memory, now time.Time) (Verdict, Memory) {
	problem := set.Problem()
	if !memory.begun {
		memory.begun, memory.earlierError = true, problem
	}
	_, pending := set.Metadata.Annotations[SetRefreshAnnotation]
	verdict := Verdict{Cause: awaitingSetController, AwaitsController: true}
	switch {
	case set.Metadata.DeletionTimestamp != nil:
		return failed(beingDeleted, ""), memory
	case problem != "":
		grace := setErrorGrace
		if problem == memory.earlierError {
			grace = setStaleErrorGrace
		}
		verdict = cannotGenerate(problem)
		if verdict = verdict.waitUntil(since(&memory.errorSince, now).Add(grace), now); verdict.State == Failed {
			return verdict, memory
		}
		// Left alone, the controller tries again only after three minutes.
		if due := memory.refreshedAt.Add(errorPause); now.Before(due) {
			return verdict.waitUntil(due, now), memory
		}
		memory.refreshedAt = now
		return verdict.waitAfter(Refresh), memory
	case pending:
		memory.errorSince = time.Time{}
		return verdict, memory
	case memory.refreshes < setPasses:
		memory.refreshes++
		memory.errorSince, memory.refreshedAt = time.Time{}, now
		return verdict.waitAfter(Refresh), memory
	}
	return Verdict{State: Ready}, memory
}

// AssessSetOnce is AssessOnce for a set that has that many applications.
func AssessSetOnce(set *Set, criteria Criteria, applications int) Verdict {
	switch problem := set.Problem(); {
	case set.Metadata.DeletionTimestamp != nil:
		return failed(beingDeleted, "")
	case problem != "":
		return cannotGenerate(problem)
	case applications > 0:
		return Verdict{State: Ready}
	case len(set.Status.Conditions) == 0:
		return waiting(awaitingSetController)
	}
	return EmptySet(criteria)
}

func cannotGenerate(problem string) Verdict {
	return failed("it cannot generate its applications: "+problem, "Correct its generators or its template.")
}

// EmptySet is the verdict on a ready set that generated no application.
func EmptySet(criteria Criteria) Verdict {
	if criteria.AllowEmpty {
		return Verdict{State: Ready}
	}
	return failed("it generates no application", "Check its generators, or set {} if that is intended.", AllowEmpty)
}

package readiness

import (
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

func TestStepsAreNamed(t *testing.T) {
	check(t, []assessCase{
		{name: "a failure", situation: "degraded", goal: Goal{Turn: Started, Step: Step{Number: 2, Of: 3}}, state: Failed, says: "in step 2 of 3, it has been Degraded", after: DefaultDegradedGrace},
		{name: "behind it", situation: "manual", goal: Goal{Turn: Queued, Step: Step{Number: 3, Of: 3, Behind: 2}},
			says: "in step 3 of 3, it is OutOfSync until its ApplicationSet's rollout reaches it, and step 2 is not done"},
	})

	in := func(envs ...any) entry {
		return entry{"matchExpressions": []any{entry{"key": "env", "operator": "In", "values": envs}}}
	}
	set, err := ReadSet(&unstructured.Unstructured{Object: entry{
		"spec": entry{"strategy": entry{"type": "RollingSync", "rollingSync": entry{"steps": []any{in("dev"), in("dev", "qa"), in("prod")}}}},
		"status": entry{"applicationStatus": []any{
			entry{"application": "prod", "status": "Waiting", "step": "3"}, entry{"application": "qa", "status": "Progressing", "step": "2"},
			entry{"application": "dev", "status": "Healthy", "step": "1"}, entry{"application": "stray", "status": "Waiting", "step": "-1"},
		}},
	}})
	if err != nil {
		t.Fatal(err)
	}
	for env, want := range map[string]Step{"dev": {1, 3, 0}, "qa": {2, 3, 0}, "prod": {3, 3, 2}, "stray": {}} {
		if got := set.StepOf(&metav1.ObjectMeta{Name: env, Labels: map[string]string{"env": env}}); got != want {
			t.Errorf("%s: got %#v, want %#v", env, got, want)
		}
	}
}

package readiness

import (
	"testing"
	"time"
)

func TestASetsWriteConflictIsWaitedOut(t *testing.T) {
	set := &Set{}
	set.Metadata.Annotations = map[string]string{SetRefreshAnnotation: "true"}
	set.Status.Conditions = []Condition{{
		Type: "ErrorOccurred", Status: "True",
		Message: `Operation cannot be fulfilled on applicationsets.argoproj.io "fleet": the object has been modified; please apply your changes to the latest version and try again`,
	}}
	began := time.Now()
	_, memory := AssessSet(set, Memory{}, began)
	if verdict, _ := AssessSet(set, memory, began.Add(time.Minute)); verdict.State != Waiting {
		t.Errorf("got %+v, want it to wait", verdict)
	}
}

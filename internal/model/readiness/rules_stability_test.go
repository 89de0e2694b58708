package readiness

import (
	"strings"
	"testing"
	"time"
)

// A look is one assessment in a series, and what it must find.
type look struct {
	at        time.Duration
	situation string
	edits     []edit

	state    State
	action   Action
	settling bool
	says     string
}

// follow assesses the looks in turn with one memory, after a refresh that Argo CD has answered.
func follow(t *testing.T, goal Goal, looks ...look) Memory {
	t.Helper()
	memory := AfterWrite(recorded(t, "3.4.3", looks[0].situation, looks[0].edits...), start)
	for i, l := range looks {
		app := recorded(t, "3.4.3", l.situation, l.edits...)
		memory.refreshedAfter = app.Status.Operation.finishedID()
		var verdict Verdict
		verdict, memory = Assess(app, goal, memory, start.Add(l.at))
		if verdict.State != l.state || verdict.Action != l.action || verdict.Settling != l.settling || !strings.Contains(verdict.Cause+" "+verdict.Advice.Text, l.says) {
			t.Fatalf("look %d: got %+v\nwant %+v", i, verdict, l)
		}
	}
	return memory
}

func TestReadyMustLast(t *testing.T) {
	const minute = time.Minute
	var (
		stable     = Goal{Criteria: Criteria{StableFor: minute}}
		refreshing = []edit{{"metadata.annotations", entry{RefreshAnnotation: "normal"}}}
		flapped    = []edit{{"status.health.lastTransitionTime", "2030-01-07T12:01:00Z"}}
		crashing   = []edit{{"status.health.status", "Progressing"}}
		begins     = look{situation: "healthy", settling: true, says: "it has to stay ready for another 1m0s"}
		closes     = look{at: minute, situation: "healthy", settling: true, action: Refresh}
	)
	onField := func(path, value string) Goal {
		return Goal{Criteria: Criteria{StableFor: minute, Fields: map[string]string{path: value}}}
	}
	for name, tc := range map[string]struct {
		goal  Goal
		looks []look
	}{
		"it ends with a comparison": {stable, []look{
			begins, {at: 31 * time.Second, situation: "healthy", settling: true, says: "another 30s"}, closes,
			{at: time.Hour, situation: "healthy", edits: refreshing, settling: true},
			{at: time.Hour, situation: "healthy", state: Ready},
		}},
		"that comparison finds a relapse": {stable, []look{
			begins, closes,
			{at: minute, situation: "healthy", edits: crashing, says: "it was ready and did not stay so: it is Progressing"},
			{at: 2 * minute, situation: "healthy", settling: true, says: "did not stay so (it is Progressing), and now has to stay ready for another 1m0s"},
			{at: 3 * minute, situation: "healthy", settling: true, action: Refresh},
			{at: 3 * minute, situation: "healthy", state: Ready},
			{at: 4 * minute, situation: "healthy", edits: crashing, says: "it was ready 2 times and did not stay so"},
		}},
		"a slow start is no relapse": {stable, []look{
			{at: -minute, situation: "progressing", says: "it is Progressing"}, begins,
		}},
		"someone else's refresh is no relapse": {stable, []look{
			begins, {at: time.Second, situation: "healthy", edits: refreshing, settling: true}, closes,
		}},
		"a relapse can fail it": {Goal{Criteria: Criteria{StableFor: time.Hour, DegradedGrace: minute}}, []look{
			{situation: "healthy", settling: true}, {situation: "degraded"},
			{at: minute, situation: "degraded", state: Failed, says: "did not stay so: it has been Degraded for 1m0s"},
		}},
		"a relapse that only its time shows": {stable, []look{
			begins, {at: minute, situation: "healthy", edits: flapped, settling: true, says: "(its health changed, and was Healthy again at 12:01:00 UTC)"},
		}},
		"a sync that was not seen": {stable, []look{
			begins, {at: minute, situation: "healthy", edits: []edit{{"status.operationState.startedAt", "2030-01-07T12:01:00Z"}}, settling: true, says: "(it was synced again)"},
		}},
		"health that fields leave out": {onField("status.sync.status", "Synced"), []look{
			begins, {at: minute, situation: "healthy", edits: flapped, settling: true, action: Refresh},
		}},
		"health that fields ask for": {onField("status.health.status", "Healthy"), []look{
			begins, {at: minute, situation: "healthy", edits: flapped, settling: true, says: "its health changed"},
		}},
		"from one health that counts to another": {Goal{Criteria: Criteria{StableFor: minute, AllowSuspended: true}}, []look{
			begins, {at: minute, situation: "healthy", edits: edits(flapped, []edit{{"status.health.status", "Suspended"}}), settling: true, action: Refresh},
		}},
		"a user who may not ask for the comparison": {Goal{Criteria: stable.Criteria, ReadOnly: true}, []look{
			begins, closes,
			{at: time.Hour, situation: "healthy", settling: true, says: "may not ask"},
			{at: time.Hour, situation: "healthy", edits: []edit{{"status.reconciledAt", "2030-01-07T13:00:00Z"}}, state: Ready},
		}},
	} {
		t.Run(name, func(t *testing.T) { follow(t, tc.goal, tc.looks...) })
	}
}

func TestThePeriodIsExactAndOnlyForWaits(t *testing.T) {
	const period = 200*time.Second + time.Millisecond
	goal := with(Criteria{StableFor: period})
	check(t, []assessCase{{name: "a wait", situation: "healthy", goal: goal, state: Ready, after: period}})
	if verdict := AssessOnce(recorded(t, "3.4.3", "healthy"), goal, start); verdict.State != Ready {
		t.Errorf("a single look: got %+v", verdict)
	}
}

package readiness

import (
	"slices"
	"testing"
	"time"
)

func withDefinition(sync, health string) edit {
	return edit{"status.resources", []any{map[string]any{
		"group": "apiextensions.k8s.io", "kind": "CustomResourceDefinition", "name": "things.example.com",
		"status": sync, "health": map[string]any{"status": health},
	}}}
}

// refreshTimes returns the seconds at which a wait for an application that never changes asks for a refresh, in its first 40.
func refreshTimes(app *App, goal Goal) (seconds []float64) {
	var memory Memory
	for now := start; !now.IsZero() && now.Sub(start) < 40*time.Second; {
		var verdict Verdict
		if verdict, memory = Assess(app, goal, memory, now); verdict.Action == Refresh {
			seconds = append(seconds, now.Sub(start).Seconds())
		} else {
			now = verdict.Recheck
		}
	}
	return seconds
}

func TestAWaitThatMayHangOnACRDAsksForComparisons(t *testing.T) {
	polls, once := []float64{0, 1.5, 4.5, 10.5, 22.5, 34.5}, []float64{0}
	for _, tc := range []struct {
		name, situation string
		definition      edit
		goal            Goal
		want            []float64
	}{
		{"not established", "degraded", withDefinition(synced, degraded), ours, polls},
		{"without conditions", "progressing", withDefinition(synced, "Progressing"), theirs, polls},
		{"health not recorded", "degraded", withDefinition(synced, ""), ours, polls},
		{"awaited by a sync", "hook-running", withDefinition(outOfSync, Missing), ours, polls},
		{"established", "degraded", withDefinition(synced, healthy), ours, once},
		{"all is well", "healthy", withDefinition(synced, ""), ours, once},
		{"no right to ask", "degraded", withDefinition(synced, degraded), Goal{ReadOnly: true}, once},
	} {
		for _, version := range recordedVersions {
			if got := refreshTimes(recorded(t, version, tc.situation, tc.definition), tc.goal); !slices.Equal(got, tc.want) {
				t.Errorf("%s on %s: refreshed at %v, want %v", tc.name, version, got, tc.want)
			}
		}
	}
}

func TestPollingACRDDoesNotStretchTheGrace(t *testing.T) {
	check(t, []assessCase{{
		name: "never established", situation: "degraded", edits: []edit{withDefinition(synced, degraded)}, goal: ours,
		state: Failed, says: "CustomResourceDefinition things.example.com", after: DefaultDegradedGrace,
	}})
}

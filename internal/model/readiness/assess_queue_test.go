package readiness

import (
	"slices"
	"testing"
)

func TestAFleetLeavesTheComparisonAfterASyncToArgoCDForAWhile(t *testing.T) {
	const ended = "2026-01-01T00:00:00Z"
	sameSecond := []edit{{"status.operationState.finishedAt", ended}, {"status.reconciledAt", ended}, {"status.health.lastTransitionTime", ended}}
	for name, tc := range map[string]struct {
		situation, sync string
		peers           int
		want            float64
	}{
		"alone":                         {"healthy", outOfSync, 0, 0},
		"among others":                  {"healthy", outOfSync, 50, 5},
		"among very many":               {"healthy", outOfSync, 5000, 15},
		"compared, but not provably so": {"healthy", synced, 50, 0},
		"a failure is not kept waiting": {"hook-failed", outOfSync, 50, 0},
	} {
		for _, version := range recordedVersions {
			app := recorded(t, version, tc.situation, append(slices.Clone(sameSecond), edit{"status.sync.status", tc.sync})...)
			goal, now := Goal{Peers: tc.peers}, start
			verdict, memory := Assess(app, goal, AfterWrite(nil, now), now)
			if verdict.Action == NoAction && verdict.State == Waiting {
				now = verdict.Recheck
				verdict, _ = Assess(app, goal, memory, now)
			}
			if got := now.Sub(start).Seconds(); verdict.State != Waiting || verdict.Action != Refresh || got != tc.want {
				t.Errorf("%s on %s: %+v after %v s, want a refresh after %v s", name, version, verdict, got, tc.want)
			}
		}
	}
}

package chaos_test

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// badFiles give every application a new image, and every wait something that fails. The other applications
// of a shared wait become ready, and have to go back with the one that does not.
func badFiles() map[string]string {
	files := map[string]string{}
	for _, name := range slices.Concat(solo, fleet, generated) {
		files[name+"/app.yaml"] = harness.Deployment(name, imageOf(badRelease))
	}
	failHook := func(name, when string) {
		files[name+"/hook.yaml"] = harness.Hook(name+"-hook", when, sandbox.PodFail)
	}
	failHook(fleet[0], "PostSync")
	failHook(generated[0], "PostSync")
	for i, name := range solo {
		switch i % 4 {
		case 0:
			files[name+"/app.yaml"] = harness.Deployment(name, "registry.example.com/app:missing") + "  progressDeadlineSeconds: 1\n"
		case 1:
			failHook(name, "PreSync")
		case 2:
			failHook(name, "PostSync")
		default:
			files[name+"/app.yaml"] += "  this: [does not render\n"
		}
	}
	return files
}

// runBadRelease takes a release that cannot succeed through its trouble, and then gives it up.
func (s *scenario) runBadRelease() {
	s.configure(badRelease)
	trouble := s.plan.troubles[badRelease]
	result := s.troubledRun(badRelease, trouble)
	switch {
	case trouble.disruption == noDisruption:
		if left := s.notRolledBack(); left != "" {
			s.t.Fatalf("the rollback did not ride out faults that pass:\n%s\n%s", left, brief(result.Output))
		}
	case !s.plan.revertsAtOnce:
		s.runUntilRolledBack()
	}
	s.configure(update)
	if s.plan.revertsAtOnce {
		s.runUntilItSucceeds(update, "reverted")
		if left := s.notRolledBack(); left != "" {
			s.t.Fatalf("the revert succeeded, but:\n%s", left)
		}
	}
	s.ws.AssertEmptyPlan()
}

func (s *scenario) runUntilRolledBack() {
	for reruns := 1; ; reruns++ {
		result := s.finish(badRelease, "again", s.ws.StartApply())
		left := s.notRolledBack()
		if left == "" {
			return
		}
		if reruns == maxReruns {
			s.t.Fatalf("the bad release is still not undone after %d more runs:\n%s\n%s", reruns, left, brief(result.Output))
		}
		s.t.Log(left)
	}
}

func (s *scenario) assertNothingWasReportedReady(result harness.Result) {
	if names := reportedDone(badRelease, result); len(names) > 0 {
		s.t.Fatalf("%s: reported ready with the bad release:\n%s", strings.Join(names, ", "), brief(result.Output))
	}
	s.assertSameWorkloads(s.deployments(shop), result)
}

// notRolledBack has a line for each way in which an application or its workload is not as the update left it.
// It looks once, since a run ends only when its rollbacks have.
func (s *scenario) notRolledBack() string {
	var lines []string
	workloads := s.deployments(shop)
	for _, name := range slices.Concat(solo, fleet, generated) {
		app := s.Get(s.t, harness.Applications, argocd, name)
		for path, want := range map[string]string{
			"spec.source.targetRevision":      s.revisions[update],
			"spec.syncPolicy.automated.prune": "true",
			"status.sync.status":              "Synced",
			"status.health.status":            "Healthy",
		} {
			if got := harness.Field(app, strings.Split(path, ".")...); got != want {
				lines = append(lines, fmt.Sprintf("%s has %s %q, and not %q", name, path, got, want))
			}
		}
		if d := workloads[name]; !runs(d, update) {
			lines = append(lines, fmt.Sprintf("%s has the pods %+v and the status %+v", name, d.Spec.Template.Spec.Containers, d.Status))
		}
	}
	return strings.Join(lines, "\n")
}

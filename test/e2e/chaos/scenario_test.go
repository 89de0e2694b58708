package chaos_test

import (
	"encoding/json"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// maxReruns allows for Argo CD, which may still report the outage that it has just been through.
const maxReruns = 2

// A scenario is one seed's create, update, bad release and destroy.
type scenario struct {
	*cluster
	t       *testing.T
	plan    plan
	started time.Time
	proxy   *sandbox.Proxy
	ws      *harness.Workspace
	// configured is the phase whose configuration ws has.
	configured phase
	// uids holds each workload's UID from when it was first seen.
	uids map[string]string
}

func newScenario(t *testing.T, c *cluster, p plan) *scenario {
	s := &scenario{cluster: c, t: t, plan: p, started: time.Now(), proxy: c.Proxy(t), uids: map[string]string{}}
	s.ws = c.Workspace(t, p.cli, s.config(create))
	s.ws.Setenv("KUBE_CONFIG_PATH", s.proxy.Kubeconfig)
	return s
}

func (s *scenario) configure(ph phase) {
	s.configured = ph
	s.ws.Write(s.config(ph))
}

func start(ws *harness.Workspace, ph phase) *harness.Command {
	if ph == destroy {
		return ws.StartDestroy()
	}
	return ws.StartApply()
}

// runPhase takes a phase through its trouble, and then runs the same command until there is nothing left to do.
func (s *scenario) runPhase(ph phase) {
	if ph == update {
		s.configure(update)
	}
	trouble := s.plan.troubles[ph]
	result := s.troubledRun(ph, trouble)
	if result.ExitCode != 0 && trouble.disruption == noDisruption {
		s.t.Fatalf("%s did not ride out faults that pass:\n%s", ph, brief(result.Output))
	}
	if result.ExitCode != 0 || trouble.disruption == rival {
		s.runUntilItSucceeds(ph, "again")
	}
	if ph == destroy {
		s.assertNothingIsLeft()
		return
	}
	s.ws.AssertEmptyPlan()
	s.assertOnlyHeldTokensWork()
	if ph == create && trouble.disruption == rival {
		// Each create has a claim of its own, and half of them went with the state that was overwritten.
		s.ws.Apply("-var=adopt=true")
	}
}

func (s *scenario) runUntilItSucceeds(ph phase, which string) {
	for reruns := 1; ; reruns++ {
		result := s.finish(ph, which, start(s.ws, ph))
		if result.ExitCode == 0 {
			return
		}
		if reruns == maxReruns {
			s.t.Fatalf("%s still fails after %d more runs:\n%s", ph, reruns, brief(result.Output))
		}
	}
}

func (s *scenario) troubledRun(ph phase, trouble trouble) harness.Result {
	saved := s.ws.State()
	injector := startInjector(s.proxy, trouble)
	release := sync.OnceFunc(func() { close(injector.released) })
	defer release()
	defer func() { s.t.Logf("%s: faults %s", ph, injector.end()) }()
	run := start(s.ws, ph)
	if trouble.disruption == noDisruption {
		return s.finish(ph, "troubled", run)
	}
	s.awaitMoment(injector, run)

	switch trouble.disruption {
	case killCLI, loseRunner:
		run.Kill()
		// A file can be caught half written, which a backend's state cannot.
		if trouble.disruption == loseRunner || !json.Valid([]byte(s.ws.State())) {
			setState(s.t, s.ws, saved)
		}
	case killProvider:
		s.ws.KillProvider(run)
	case restartAPIServer:
		release()
		harness.Check(s.t, s.Restart(s.t.Context(), sandbox.APIServer))
	case restartController:
		release()
		s.restartController(run)
	case rival:
		return s.race(ph, run, saved, release)
	case noDisruption:
	}
	release()
	return s.finish(ph, "troubled", run)
}

func (s *scenario) awaitMoment(injector *injector, run *harness.Command) {
	for {
		select {
		case <-injector.due:
			return
		case <-time.After(100 * time.Millisecond):
			if !run.Running() {
				s.t.Fatalf("the run ended before its disruption (%s):\n%s", injector.trouble, brief(run.Output()))
			}
		}
	}
}

// restartController waits for a controller that is yet to be installed, and does nothing if it has been removed.
func (s *scenario) restartController(run *harness.Command) {
	harness.Eventually(s.t, "a controller to restart", func() bool {
		return !run.Running() || s.Crash(sandbox.Controller)
	})
}

// race holds the first run until the second has planned, and then lets both go on.
func (s *scenario) race(ph phase, first *harness.Command, state string, release func()) harness.Result {
	ws := s.Workspace(s.t, s.plan.cli, s.config(s.configured))
	ws.Setenv("KUBE_CONFIG_PATH", s.Admin.Kubeconfig)
	setState(s.t, ws, state)
	second := start(ws, ph)
	harness.Eventually(s.t, "the second run to plan", func() bool {
		return !second.Running() || harness.Result{Output: second.Output()}.Contains("Plan: ")
	})
	release()
	harness.Eventually(s.t, "one of the runs to end", func() bool { return !first.Running() || !second.Running() })
	var results [2]harness.Result
	if first.Running() {
		results[1], results[0] = s.finish(ph, "second", second), s.finish(ph, "first", first)
	} else {
		results[0], results[1] = s.finish(ph, "first", first), s.finish(ph, "second", second)
	}
	if s.plan.troubles[ph].rivalSavesLast {
		setState(s.t, s.ws, ws.State())
		return results[1]
	}
	return results[0]
}

// finish waits for a run and checks that the cluster is as it reported.
func (s *scenario) finish(ph phase, which string, run *harness.Command) harness.Result {
	result := run.Wait()
	s.t.Logf("%s, %s: exit %d after %s\n%.1500s", ph, which, result.ExitCode, result.Duration.Round(time.Second), result.Stderr)
	switch ph {
	case create, update:
		s.assertAppliedAsReported(ph, result)
	case badRelease:
		s.assertNothingWasReportedReady(result)
	case destroy:
		s.assertDestroyedAsReported(result)
	}
	return result
}

func setState(t *testing.T, ws *harness.Workspace, state string) {
	harness.Check(t, sandbox.WriteFiles(ws.Dir, map[string]string{"terraform.tfstate": state}))
}

// brief leaves out the plan, which runs to a thousand lines.
func brief(output string) string {
	if at := strings.LastIndex(output, "\nPlan: "); at >= 0 {
		return output[at+1:]
	}
	return output
}

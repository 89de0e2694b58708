package core

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"path"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/apply"
	"github.com/slipway-cd/slipway/test/harness"
)

const otherPath = "source: {path: other}"

func (a *playedArgoCD) applies(observe apply.Observe, objects ...apply.Object) *playedJob {
	return a.start(func(ctx context.Context) ([]string, error) {
		result, err := apply.Apply(ctx, a.newRun(), objects, observe)
		return result.Caveats, err
	})
}

func (a *playedArgoCD) projectObject(name string) apply.Object {
	o := apply.Object{}
	o.Key, o.Spec, o.Claim = kube.AppProject.Key(a.namespace, name), map[string]any{"description": "a project"}, ownership.CommandClaim("")
	return o
}

func TestAPlanWritesNothingAndListsEveryRefusal(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.applies(nil, a.object("same"), a.object("changed")).succeeds()
		a.resourceFor("theirs", "them").apply().succeeds()
		lost := a.object("lost")
		lost.Key.Namespace = "nowhere"

		planned, err := apply.Plan(t.Context(), a.argo, []apply.Object{
			a.object("new"), a.object("same"), a.object("theirs"), a.object("changed", otherPath), lost, a.projectObject("shop"),
		}, apply.PlanOptions{AskServer: true})

		var got []string
		for _, change := range planned {
			got = append(got, fmt.Sprint(change.Key.Name, " ", change.Outcome, change.Fields))
		}
		harness.Equal(t, "the plan", strings.Join(got, "; "), `shop created[]; new created[]; same unchanged[]; changed updated[{spec.source.path "web" "other"}]`)
		harness.Says(t, harness.Result{Output: fmt.Sprint(err)}, "theirs.yaml:1: ", `owner "them"`, "lost.yaml:1: the namespace nowhere does not exist")
		if a.app("new") != nil || harness.Field(a.app("changed"), "spec", "source", "path") != "web" {
			t.Error("the plan has written")
		}
	})
}

func TestApplyWritesAProjectBeforeItsApplications(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		var created []string
		a.refuse(func(r *http.Request) int {
			if r.Method == http.MethodPost {
				created = append(created, path.Base(r.URL.Path))
			}
			return 0
		})
		a.applies(nil, a.object("web"), a.projectObject("shop")).succeeds()
		harness.Equal(t, "the order", strings.Join(created, " "), "appprojects applications")
	})
}

func TestWhatBecameReadyIsFinishedAlthoughANeighbourFailed(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.finds("slow", "progressing")
		job := a.applies(nil, a.object("web"), a.object("slow")).goesOnFor(time.Minute)
		harness.Equal(t, "a create that is waiting is a leftover", a.marksOf("slow").Leftover("", time.Now()), false)
		job.interrupt()
		job.fails("Interrupted", "slow is not ready")
		harness.Equal(t, "the mark of the ready one", a.marksOf("web").Unfinished, ownership.Finished)
		harness.Equal(t, "the other is a leftover", a.marksOf("slow").Leftover("", time.Now()), true)

		a.finds("slow", "healthy")
		a.applies(nil, a.object("web"), a.object("slow")).succeeds()
		harness.Equal(t, "its mark after another run", a.marksOf("slow").Unfinished, ownership.Finished)
	})
}

func TestAnObjectThatCannotBeObservedStaysUnfinished(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.applies(func(context.Context, *apply.Written) error { return errors.New("no state") }, a.object("web")).fails("no state")
		harness.Equal(t, "it is a leftover", a.marksOf("web").Leftover("", time.Now()), true)
	})
}

func TestAWaitThatTimesOutIsStillObservedButWithoutAnEarlierStatus(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.applies(nil, a.object("web")).succeeds()
		a.stop()
		seen := "nothing"
		a.applies(func(ctx context.Context, w *apply.Written) error {
			seen = fmt.Sprint(ctx.Err(), " ", w.Ready, " ", w.Live.Object["status"])
			return nil
		}, a.object("web", otherPath)).timesOut("nothing is reconciling it")
		harness.Equal(t, "the context's error, readiness and the status", seen, "<nil> false <nil>")
		harness.Equal(t, "what is pending", apps.Pending(kube.Application, a.app("web"), ownership.Cascade), ownership.PendingWait)
	})
}

func TestHousekeepingIsWaitedForOnlyIfTheSpecChangesToo(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.applies(nil, a.object("web")).succeeds()
		a.stop()
		o := a.object("web")
		o.OnlyIfChanged, o.Always, o.OnDestroy = true, true, ownership.Orphan
		a.applies(nil, o).succeeds()
		harness.Equal(t, "the finalizers", len(a.app("web").GetFinalizers()), 0)

		a.patchApp("web", "spec: {"+otherPath+"}")
		a.applies(nil, o).timesOut("nothing is reconciling it")
	})
}

func TestAnOutageAfterTheWaitIsSatOut(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.applies(func(context.Context, *apply.Written) error {
			over := time.Now().Add(3 * time.Minute)
			a.refuse(func(*http.Request) int {
				return map[bool]int{true: http.StatusServiceUnavailable}[time.Now().Before(over)]
			})
			return nil
		}, a.object("web")).succeeds()
		harness.Equal(t, "the mark", a.marksOf("web").Unfinished, ownership.Finished)
	})
}

func TestAnOutageDoesNotHoldBackAFailureOrAnInterrupt(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		observeInOutage := func(ctx context.Context, w *apply.Written) error {
			a.refuse(func(*http.Request) int { return http.StatusServiceUnavailable })
			_, err := a.client.Get(ctx, w.Key)
			return err
		}
		a.finds("broken", "missing-path")
		if took := a.applies(observeInOutage, a.object("broken")).fails("broken is not ready").Duration; took > 3*time.Minute {
			t.Errorf("the failure was reported after %s", took)
		}

		a.refuse(nil)
		a.finds("slow", "progressing")
		job := a.applies(observeInOutage, a.object("slow")).goesOnFor(time.Minute)
		job.interrupt()
		if took := job.fails("Interrupted").Duration - time.Minute; took > 10*time.Second {
			t.Errorf("the interrupt took %s", took)
		}
	})
}

func TestAdoptionReplacesTheSpec(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.addApp("web")
		assertUntouched := a.runs("web")
		r := a.resourceFor("web", "")
		r.apply(manualSync).fails("Slipway does not manage it")
		r.adopt = true
		r.apply(manualSync).succeeds()
		harness.Equal(t, "the earlier writer's sync policy", harness.Field(a.app("web"), "spec", "syncPolicy"), "")
		harness.Equal(t, "what is pending", apps.Pending(kube.Application, a.app("web"), ownership.Cascade), "")
		assertUntouched()
	})
}

func TestARenameConvergesAfterAKillAtAnyWrite(t *testing.T) {
	t.Parallel()
	for name, changesMind := range map[string]bool{"going on": false, "going back": true} {
		t.Run(name, func(t *testing.T) {
			playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
				r := a.resourceFor("web-0", "")
				r.apply().succeeds()
				assertUntouched := a.runs(r.name)
				for n, killed := int32(1), true; killed; n++ {
					before, after := r.name, fmt.Sprint("web-", n)
					a.change(after, func(p *playedApp) { p.resources = a.played[before].resources })
					r.name = after
					if killed = r.applyKilledAt(n); killed && changesMind {
						r.name = before
					}
					r.apply().succeeds()
					assertUntouched()
					live := a.list(harness.Applications)
					if len(live) != 1 || live[0].GetName() != r.name || harness.Field(&live[0], "spec", "syncPolicy", "automated", "prune") != "true" {
						t.Fatalf("after a kill at write %d, want %s alone and automated, got %v", n, r.name, live)
					}
					harness.Equal(t, "the workload has the new name's mark", graph.Tracks(r.name, a.workload()), true)
					if !killed && n < 5 {
						t.Fatalf("a rename took only %d writes", n-1)
					}
				}
			})
		})
	}
}

package core

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/test/harness"
)

const (
	// playedTimeout is what a wait or a teardown gets on the fake clock.
	playedTimeout = 10 * time.Minute
	manualSync    = "syncPolicy: null"
)

var (
	playedClaim    = ownership.Claim{ID: "claim", Manager: ownership.Terraform}
	playedSpelling = readiness.Spelling{
		readiness.AllowEmpty: "<allow empty>", readiness.SkipChildren: "<skip children>", readiness.IgnoreFields: "<ignore fields>",
		readiness.AlwaysSync: "<always sync>", readiness.NeverSync: "<never sync>",
	}
)

// write puts an application as a Terraform resource would, and returns the target that waits for that write.
func (a *playedArgoCD) write(name string, settings apps.WaitSettings, specPatches ...string) apps.Target {
	a.t.Helper()
	result, err := a.argo.Put(a.t.Context(), apps.Desired{
		Write: claimed.Write{Key: a.key(name), Takeover: ownership.Takeover{Claim: playedClaim}, OnDestroy: ownership.Cascade},
		Spec:  a.spec(specPatches...), Wait: settings,
	})
	harness.Check(a.t, err)
	return result.Target
}

// A playedJob is a wait or a teardown that runs in the background.
type playedJob struct {
	t         *testing.T
	interrupt context.CancelFunc
	done      chan struct{}
	notes     []string
	err       error
	took      time.Duration
}

func (a *playedArgoCD) start(work func(context.Context) (notes []string, err error)) *playedJob {
	ctx, cancel := context.WithTimeout(a.t.Context(), playedTimeout)
	j, began := &playedJob{t: a.t, interrupt: cancel, done: make(chan struct{})}, time.Now()
	go func() {
		defer close(j.done)
		j.notes, j.err = work(ctx)
		j.took = time.Since(began)
	}()
	a.t.Cleanup(func() { <-j.done })
	return j
}

func (a *playedArgoCD) waitFor(targets ...apps.Target) *playedJob {
	return a.waitWith(apps.WaitRequest{Targets: targets})
}

func (a *playedArgoCD) waitWith(request apps.WaitRequest) *playedJob {
	return a.start(func(ctx context.Context) ([]string, error) {
		waited, err := a.argo.Wait(ctx, request)
		return waited.Notes, err
	})
}

// unmanaged is the target for an application that Slipway did not write.
func (a *playedArgoCD) unmanaged(name string) apps.Target {
	return apps.Target{Ref: apps.Ref{Key: a.key(name)}}
}

// goesOnFor fails the test if the job ends within that time.
func (j *playedJob) goesOnFor(d time.Duration) *playedJob {
	j.t.Helper()
	select {
	case <-j.done:
		j.t.Fatalf("it ended after %s with the error %v", j.took, j.err)
	case <-time.After(d):
	}
	return j
}

// succeeds returns the notes.
func (j *playedJob) succeeds() harness.Result {
	j.t.Helper()
	<-j.done
	harness.Check(j.t, j.err)
	return harness.Result{Output: strings.Join(j.notes, "\n")}
}

// fails returns the error, which must come before the timeout and hold the texts.
func (j *playedJob) fails(texts ...string) harness.Result {
	j.t.Helper()
	return j.ends(false, texts)
}

func (j *playedJob) timesOut(texts ...string) harness.Result {
	j.t.Helper()
	return j.ends(true, texts)
}

func (j *playedJob) ends(timedOut bool, texts []string) harness.Result {
	j.t.Helper()
	if <-j.done; j.err == nil || errors.Is(j.err, context.DeadlineExceeded) != timedOut {
		j.t.Fatalf("it ended after %s with the error %v", j.took, j.err)
	}
	result := harness.Result{Output: apps.WithAdvice(j.err, playedSpelling), Duration: j.took}
	harness.Says(j.t, result, texts...)
	return result
}

func (a *playedArgoCD) assertSyncs(name string, requested, terminated int) {
	a.t.Helper()
	syncs, ended := a.syncs(name)
	harness.Equal(a.t, "the syncs requested and terminated for "+name, fmt.Sprint(len(syncs), ended), fmt.Sprint(requested, terminated))
}

func TestAWaitBelievesNoStatusFromBeforeItBegan(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.addApp("web")
		a.reports("web", "healthy")
		a.finds("web", "progressing")
		resume := a.stop()
		wait := a.waitFor(a.unmanaged("web")).goesOnFor(time.Minute)
		resume()
		wait.goesOnFor(time.Minute)
		a.reports("web", "healthy")
		wait.succeeds()
	})
}

func TestDegradedIsGivenItsGraceAndNoMore(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.finds("web", "degraded")
		result := a.waitFor(a.write("web", apps.WaitSettings{})).fails("has been Degraded for 2m0s")
		harness.Equal(t, "the time it took", result.Duration.Truncate(time.Second), readiness.DefaultDegradedGrace)

		t.Log("the next wait has a grace of its own, and a recovery within it is a success")
		wait := a.waitFor(a.write("web", apps.WaitSettings{})).goesOnFor(time.Minute)
		harness.Equal(t, "health during the second wait", harness.Field(a.app("web"), "status", "health", "status"), "Degraded")
		a.reports("web", "healthy")
		wait.succeeds()
	})
}

func TestSuspendedIsReadyOnlyIfAllowed(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.finds("web", "suspended")
		a.waitFor(a.write("web", apps.WaitSettings{Criteria: readiness.Criteria{AllowSuspended: true}})).succeeds()
		a.waitFor(a.write("web", apps.WaitSettings{})).timesOut("Timed out", "it is Suspended")
	})
}

func TestAFieldInTheHistoryCanBeWaitedFor(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		const history = `status: {history: [{id: 1, deployedAt: "2000-01-01T00:00:00Z", revision: %s}]}`
		a.finds("web", "healthy", fmt.Sprintf(history, "old"))
		settings := apps.WaitSettings{Criteria: readiness.Criteria{Fields: map[string]string{"status.history[*].revision": "new"}}}
		wait := a.waitFor(a.write("web", settings)).goesOnFor(time.Minute)
		a.reports("web", "healthy", fmt.Sprintf(history, "new"))
		wait.succeeds()
	})
}

func TestAWaitEndsWhenItsObjectIsNoLongerWhatWasWritten(t *testing.T) {
	for cause, meddle := range map[string]func(a *playedArgoCD){
		"another writer changed spec.source.path during the wait. If it is meant to, list those fields in <ignore fields>": func(a *playedArgoCD) { a.patchApp("web", "spec: {source: {path: other}}") },
		"another run has written it since": func(a *playedArgoCD) { a.write("web", apps.WaitSettings{}, "source: {path: next}") },
		"it was deleted during the wait": func(a *playedArgoCD) {
			a.patchApp("web", "metadata: {finalizers: null}")
			a.env.Delete(a.t, harness.Applications, a.namespace, "web")
		},
	} {
		t.Run(cause[:20], func(t *testing.T) {
			playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
				a.finds("web", "progressing")
				wait := a.waitFor(a.write("web", apps.WaitSettings{})).goesOnFor(time.Minute)
				meddle(a)
				wait.fails(cause)
			})
		})
	}
}

func TestAChangeToAnIgnoredFieldDoesNotEndAWait(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.finds("web", "progressing")
		wait := a.waitFor(a.write("web", apps.WaitSettings{Ignore: []string{"source.path"}})).goesOnFor(time.Minute)
		a.patchApp("web", "spec: {source: {path: other}}")
		a.reports("web", "healthy")
		wait.succeeds()
	})
}

func TestAWaitNamesWhyNothingAnswers(t *testing.T) {
	t.Run("a controller that is only slow gets until the timeout", func(t *testing.T) {
		playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
			a.stop()
			a.waitFor(a.write("web", apps.WaitSettings{})).timesOut("nothing is reconciling it: Argo CD has not looked at it for 10m0s", "application controller")
		})
	})
	t.Run("a controller that is scaled to zero", func(t *testing.T) {
		playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
			a.stop()
			_, err := a.client.Patch(t.Context(), kube.StatefulSet.Key(a.namespace, "argocd-application-controller"), mergePatched(nil, "spec: {replicas: 0}"))
			harness.Check(t, err)
			a.waitFor(a.write("web", apps.WaitSettings{})).fails("nothing is reconciling it", "is scaled to zero")
		})
	})
	t.Run("a namespace that is not watched", func(t *testing.T) {
		playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
			a.env.Apply(t, a.namespace, "{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cmd-params-cm}, data: {application.namespaces: 'tenant-*'}}")
			a.env.Apply(t, a.target, "{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: web}, spec: {project: default, destination: {name: in-cluster}}}")
			a.waitFor(apps.Target{Ref: apps.Ref{Key: kube.Application.Key(a.target, "web")}}).
				fails("nothing is reconciling it", "does not watch namespace "+a.target, "application.namespaces")
		})
	})
	t.Run("a cluster that is not reconciled", func(t *testing.T) {
		playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
			a.stop()
			a.env.Apply(t, a.namespace, `
apiVersion: v1
kind: Secret
metadata: {name: far, labels: {argocd.argoproj.io/secret-type: cluster}, annotations: {argocd.argoproj.io/skip-reconcile: "1"}}
stringData: {name: far, server: "https://127.0.0.1:1", config: "{}"}`)
			a.waitFor(a.write("web", apps.WaitSettings{}, "destination: {name: far}")).
				fails("the Secret " + a.namespace + "/far of its destination has the annotation argocd.argoproj.io/skip-reconcile")
		})
	})
}

func TestATimeoutDuringAnOutageBlamesTheOutage(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.finds("web", "hook-running")
		target := a.write("web", apps.WaitSettings{})
		a.waitFor(target).timesOut("a sync is running")

		// The watch stays open and hears nothing, as when packets are dropped.
		wait := a.waitFor(target).goesOnFor(time.Minute)
		a.refuse(func(*http.Request) int { return http.StatusServiceUnavailable })
		harness.Omits(t, wait.timesOut("Timed out", "The cluster could not be read in the end", "its state is unknown"), "a sync is running")
	})
}

func TestAnInterruptedWaitSaysWhereItStood(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.finds("web", "progressing")
		wait := a.waitFor(a.write("web", apps.WaitSettings{})).goesOnFor(time.Minute)
		wait.interrupt()
		wait.fails("Interrupted", "it is Progressing")
	})
}

func TestAUserWhoMayNotRefreshGetsTheStatusAsItStands(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.addApp("web")
		a.reports("web", "healthy")
		a.refuse(func(r *http.Request) int { return map[string]int{http.MethodPatch: http.StatusForbidden}[r.Method] })
		a.waitFor(a.unmanaged("web")).succeeds()
	})
}

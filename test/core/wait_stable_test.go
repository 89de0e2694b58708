package core

import (
	"fmt"
	"strings"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/test/harness"
)

func stableFor(period time.Duration) apps.WaitSettings {
	return apps.WaitSettings{Criteria: readiness.Criteria{StableFor: period}}
}

func TestThePeriodsOfAFamilyOverlap(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.addFamily()
		wait := a.waitFor(a.write("root", stableFor(2*time.Minute)))
		wait.succeeds()
		harness.Equal(t, "the time it took", wait.took.Truncate(5*time.Second), 2*time.Minute)

		t.Log("a relapse of the leaf starts its time again")
		wait = a.waitFor(a.write("root", stableFor(2*time.Minute))).goesOnFor(time.Minute)
		a.reports("leaf", "progressing")
		a.reports("leaf", "healthy")
		wait.succeeds()
		harness.Equal(t, "the time it took", wait.took.Truncate(5*time.Second), 3*time.Minute)
	})
}

func TestATimeoutAfterARelapseGivesItsCauseFirst(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.finds("late", "progressing")
		wait := a.waitFor(a.write("late", stableFor(6*time.Minute)), a.write("web", stableFor(6*time.Minute))).goesOnFor(5 * time.Minute)
		a.reports("late", "healthy")
		a.reports("web", "degraded")
		a.reports("web", "healthy")
		result := wait.timesOut("web is not ready: it was ready and did not stay so (it is Degraded", "late is not ready: it has to stay ready for another 2m0s")
		harness.Equal(t, "whether the relapse comes first", strings.Index(result.Output, "web is not") < strings.Index(result.Output, "late is not"), true)
	})
}

func TestAControllerThatDiesDuringThePeriodIsNoSuccess(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		wait := a.waitFor(a.write("web", stableFor(2*time.Minute))).goesOnFor(time.Minute)
		a.stop()
		wait.timesOut("nothing is reconciling it")
	})
}

func TestARecordedPeriodThatCannotFitFailsAtOnce(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.waitFor(a.write("web", stableFor(playedTimeout))).fails("does not fit in a timeout of 10m0s")
	})
}

func TestAFailedRolloutNamesTheStepOfEachApplication(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		const step = "{matchExpressions: [{key: env, operator: In, values: [%s]}]}"
		set := a.addSet("fleet", fmt.Sprintf("spec: {strategy: {type: RollingSync, rollingSync: {steps: ["+step+", "+step+"]}}}", "dev", "prod"))
		live := a.env.Get(a.t, harness.ApplicationSets, a.namespace, "fleet")
		live.Object = mergePatched(live.Object, `status: {applicationStatus: [{application: dev, status: Progressing, step: "1", message: "", targetRevisions: []}]}`)
		_, err := a.resource(harness.ApplicationSets).UpdateStatus(a.t.Context(), live, metav1.UpdateOptions{})
		harness.Check(a.t, err)
		for _, name := range []string{"dev", "prod-1", "prod-2", "prod-3", "prod-4", "prod-5"} {
			env, _, _ := strings.Cut(name, "-")
			a.finds(name, map[string]string{"dev": "degraded", "prod": "manual"}[env])
			a.generates("fleet", name)
			a.patchApp(name, "{metadata: {labels: {env: "+env+"}}, spec: {syncPolicy: null}}")
		}
		a.waitFor(set).fails("dev is not ready: in step 1 of 2, it has been Degraded", "is not ready: in step 2 of 2, it is OutOfSync until", "step 1 is not done", "(step 2 of 2).")
	})
}

package core

import (
	"fmt"
	"testing"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/test/harness"
)

// These tests are about waits for more than one object.

// childApp is the manifest by which deploys names an Application.
func childApp(name string) string { return "{kind: Application, metadata: {name: " + name + "}}" }

// addSet creates a set that generates nothing by itself. The patches are for the whole object.
func (a *playedArgoCD) addSet(name string, patches ...string) apps.Target {
	a.t.Helper()
	key := kube.ApplicationSet.Key(a.namespace, name)
	set := key.New()
	set.Object["spec"] = map[string]any{"generators": []any{}, "template": map[string]any{"metadata": map[string]any{}, "spec": a.spec()}}
	_, err := a.resource(harness.ApplicationSets).Create(a.t.Context(), &kube.Object{Object: mergePatched(set.Object, patches...)}, metav1.CreateOptions{})
	harness.Check(a.t, err)
	return apps.Target{Ref: apps.Ref{Key: key}}
}

// addFamily makes root, which deploys middle, which deploys leaf and itself.
func (a *playedArgoCD) addFamily() {
	a.write("root", apps.WaitSettings{})
	a.addApp("middle")
	a.addApp("leaf")
	a.deploys("root", childApp("middle"))
	a.deploys("middle", childApp("leaf"), childApp("middle"))
}

func TestAFailingGrandchildIsNamedWithItsPath(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.addFamily()
		// Only a refresh of the leaf itself shows this.
		a.finds("leaf", "degraded")
		a.waitFor(a.write("root", apps.WaitSettings{})).
			fails("3 of 3 applications are not ready", a.key("leaf").String()+" is not ready", fmt.Sprintf("Path: %[1]s/root > %[1]s/middle > %[1]s/leaf", a.namespace))
		a.waitFor(a.write("root", apps.WaitSettings{Criteria: readiness.Criteria{SkipChildren: true}})).succeeds()

		a.finds("leaf", "healthy")
		a.waitFor(a.write("root", apps.WaitSettings{})).succeeds()
	})
}

func TestAChildIsNeverSynced(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.write("root", syncAlways)
		a.finds("child", "manual")
		a.addApp("child", "spec: {syncPolicy: null}")
		a.deploys("root", childApp("child"))
		a.waitFor(a.write("root", syncAlways)).fails("child is not ready: it is OutOfSync, and automated sync is off", "<skip children>")
		a.assertSyncs("child", 0, 0)
	})
}

func TestAChildCountsOnlyIfItIsInThisCluster(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.addApp("root", "spec: {destination: {name: far}}")
		a.finds("child", "missing-path")
		a.addApp("child")
		a.deploys("root", childApp("child"))
		a.waitFor(a.unmanaged("root")).fails("child is not ready", "app path does not exist")

		// Without the root's tracking mark it only shares its name with the root's child.
		a.patchApp("child", "metadata: {annotations: null}")
		a.waitFor(a.unmanaged("root")).succeeds()
	})
}

func TestEverythingMustBeReadyAtTheSameMoment(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.finds("late", "progressing")
		wait := a.waitFor(a.write("early", apps.WaitSettings{}), a.write("late", apps.WaitSettings{})).goesOnFor(time.Minute)
		a.reports("early", "progressing")
		a.reports("late", "healthy")
		wait.goesOnFor(time.Minute)
		a.reports("early", "healthy")
		wait.succeeds()
	})
}

func TestASetIsReadyWhenAllThatItGeneratesAre(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		set := a.addSet("fleet")
		a.waitFor(set).fails("fleet is not ready: it generates no application", "<allow empty>")
		a.waitWith(apps.WaitRequest{Targets: []apps.Target{set}, Criteria: &readiness.Criteria{AllowEmpty: true}}).succeeds()

		a.finds("broken", "missing-path")
		a.generates("fleet", "one")
		a.generates("fleet", "broken")
		a.waitFor(set).fails("broken is not ready", "app path does not exist", fmt.Sprintf("Path: %[1]s/fleet > %[1]s/broken", a.namespace))

		t.Log("one that is on its way out does not count")
		a.patchApp("broken", "metadata: {finalizers: [example.com/slow]}")
		a.env.Delete(t, harness.Applications, a.namespace, "broken")
		a.waitFor(set).succeeds()
	})
}

func TestARolloutThatIsSwitchedOffIsNamed(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		set := a.addSet("fleet", "spec: {strategy: {type: RollingSync, rollingSync: {steps: [{matchExpressions: []}]}}}")
		a.finds("one", "manual")
		a.generates("fleet", "one")
		a.patchApp("one", "spec: {syncPolicy: null}")
		a.waitFor(set).fails("progressive syncs are switched off", "applicationsetcontroller.enable.progressive.syncs")
	})
}

func TestAWaitHoldsOutForApplicationsManagedElsewhere(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		const inTeam = "metadata: {labels: {team: shop}}"
		request := apps.WaitRequest{Targets: []apps.Target{a.unmanaged("c")}, Selector: labels.SelectorFromSet(labels.Set{"team": "shop"}), Namespace: a.namespace, MinCount: 2}
		a.addApp("a", inTeam)
		a.waitWith(request).timesOut("Timed out", "matches 1 application", "at least 2", "c is not ready: it does not exist yet")

		wait := a.waitWith(request)
		a.finds("b", "progressing")
		a.addApp("c")
		wait.goesOnFor(time.Minute)
		a.addApp("b", inTeam)
		wait.goesOnFor(time.Minute)
		a.reports("b", "healthy")
		wait.succeeds()
	})
}

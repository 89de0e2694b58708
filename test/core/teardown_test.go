package core

import (
	"context"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/down"
	"github.com/slipway-cd/slipway/test/harness"
)

// workloadWith is a ConfigMap that stands for a workload. Its further metadata is flow YAML without the braces.
func workloadWith(name, metadata string) string {
	return fmt.Sprintf("{apiVersion: v1, kind: ConfigMap, metadata: {name: %s, %s}}", name, metadata)
}

func (a *playedArgoCD) projectManifest(name string) string {
	return fmt.Sprintf("{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: %s, namespace: %s}, spec: {}}", name, a.namespace)
}

// destroy removes an application that write has made, in a run of its own.
func (a *playedArgoCD) destroy(name string, disposal ownership.Disposal) *playedJob {
	argo := a.newRun()
	return a.start(func(ctx context.Context) ([]string, error) {
		return argo.Remove(ctx, apps.Removal{Key: a.key(name), Claim: playedClaim, Disposal: disposal})
	})
}

// assertLeft fails unless exactly these applications, projects and workloads exist and are not being deleted.
func (a *playedArgoCD) assertLeft(want ...string) {
	a.t.Helper()
	var left []string
	for kind, namespace := range map[kube.Kind]string{kube.Application: a.namespace, kube.ApplicationSet: a.namespace, kube.AppProject: a.namespace, kube.ConfigMap: a.target} {
		objects, err := a.client.List(a.t.Context(), kind, namespace, "")
		harness.Check(a.t, err)
		for _, obj := range objects {
			left = append(left, obj.GetName()+map[bool]string{true: " (being deleted)"}[obj.GetDeletionTimestamp() != nil])
		}
	}
	slices.Sort(left)
	harness.Equal(a.t, "what is left", strings.Join(left, ", "), strings.Join(slices.Sorted(slices.Values(want)), ", "))
}

func TestDownListsAnAwkwardTreeAndThenRemovesIt(t *testing.T) {
	for name, grow := range map[string]func(a *playedArgoCD){
		"a root that deploys itself": func(a *playedArgoCD) { a.deploys("root", childApp("root"), childApp("leaf")) },
		"a project with a child in it": func(a *playedArgoCD) {
			a.patchApp("leaf", "spec: {project: team}")
			a.deploys("root", a.projectManifest("team"), childApp("leaf"))
		},
		"a project from a sibling that is in it too": func(a *playedArgoCD) {
			a.patchApp("leaf", "spec: {project: team}")
			a.addApp("projects", "spec: {project: team}")
			a.deploys("projects", a.projectManifest("team"))
			a.deploys("root", childApp("projects"), childApp("leaf"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
				a.write("root", apps.WaitSettings{})
				a.addApp("leaf")
				a.deploys("leaf", workloadWith("web", ""))
				grow(a)
				plan, err := down.Prepare(t.Context(), a.argo, down.Request{Keys: []kube.Key{a.key("root")}})
				harness.Check(t, err)
				leaf := plan.Items[slices.IndexFunc(plan.Items, func(item down.Item) bool { return item.Key == a.key("leaf") })]
				harness.Equal(t, "the leaf in the list", leaf, down.Item{Key: a.key("leaf"), Workloads: ownership.Cascade, Resources: 1, Losses: "1 ConfigMap", Depth: 1})
				a.env.Get(t, harness.ConfigMaps, a.target, "web")

				a.start(func(ctx context.Context) ([]string, error) { return plan.Run(ctx, nil) }).succeeds()
				a.assertLeft()
			})
		})
	}
}

func TestWhatHoldsADeletionIsNamed(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.write("app", apps.WaitSettings{})
		a.deploys("app", workloadWith("web", "finalizers: [example.com/never]"))
		for range 2 { // The second finds the deletion under way.
			a.destroy("app", ownership.Cascade).timesOut("is still being deleted", "ConfigMap "+a.target+"/web is held by", "example.com/never")
		}
		a.env.Patch(t, harness.ConfigMaps, a.target, "web", "metadata: {finalizers: null}")
		a.settle()
		a.assertLeft()
		a.destroy("app", ownership.Cascade).succeeds()
	})
}

func TestARunningSyncIsEndedSoThatTheDeletionCanBegin(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		for _, situation := range []string{"hook-running", "forbidden-kind"} {
			a.write(situation, apps.WaitSettings{})
			a.reports(situation, situation)
			a.destroy(situation, ownership.Cascade).succeeds()
			a.assertSyncs(situation, 0, 1)
		}
		a.assertLeft()
	})
}

func TestConfirmationIsAwaitedOnlyForWhatWouldBeDeleted(t *testing.T) {
	option := func(options string) string {
		return "annotations: {argocd.argoproj.io/sync-options: '" + options + "'}"
	}
	for asks, other := range map[string]string{"Prune=confirm": "Delete=confirm", "Delete=confirm": "Prune=confirm"} {
		t.Run(asks, func(t *testing.T) {
			playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
				a.write("app", apps.WaitSettings{})
				a.deploys("app", workloadWith("web", option(asks)), workloadWith("kept", option("Delete=false,Prune=confirm")))
				result := a.destroy("app", ownership.Cascade).fails("waits for confirmation", "ConfigMap "+a.target+"/web ("+asks+")", "argocd app confirm-deletion")
				harness.Omits(t, result, other, "/kept")
				a.assertLeft("app (being deleted)", "web", "kept")

				a.patchApp("app", fmt.Sprintf("metadata: {annotations: {argocd.argoproj.io/deletion-approved: %q}}", harness.Field(a.app("app"), "metadata", "deletionTimestamp")))
				a.destroy("app", ownership.Cascade).succeeds()
				a.assertLeft("kept")
			})
		})
	}
}

func TestADeletionErrorCountsOnlyWhileItIsTrue(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.write("app", apps.WaitSettings{}, "project: team")
		a.deploys("app", workloadWith("web", "finalizers: [example.com/slow]"))
		a.failsToDelete("app", `error getting app project "team": not found`)
		a.destroy("app", ownership.Cascade).fails("cannot be deleted. Argo CD says", `"team": not found`)
		a.assertLeft("app (being deleted)", "web")

		t.Log("the condition outlives its cause, and the finalizer holds the deletion for longer than an error is put up with")
		a.failsToDelete("app", "")
		harness.Says(t, harness.Result{Output: harness.Field(a.app("app"), "status", "conditions")}, "DeletionError")
		result := a.destroy("app", ownership.Cascade).timesOut("ConfigMap "+a.target+"/web is held by", "example.com/slow")
		harness.Omits(t, result, "cannot be deleted", "not found")
	})
}

func TestAFailedDestroyLeavesAutomatedSyncOn(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.write("root", apps.WaitSettings{})
		a.addApp("leaf", "spec: {project: team}")
		a.deploys("leaf", workloadWith("web", "finalizers: [example.com/never]"))
		a.deploys("root", a.projectManifest("team"), childApp("leaf"))
		before := a.app("root")
		assertRestored := func(after string) {
			t.Helper()
			if root := a.app("root"); !values.Equal(apps.SpecOf(root), apps.SpecOf(before)) || fmt.Sprint(root.GetAnnotations()) != fmt.Sprint(before.GetAnnotations()) {
				t.Fatalf("after %s, the root has the spec %v and the annotations %v", after, apps.SpecOf(root), root.GetAnnotations())
			}
		}

		a.refuse(func(r *http.Request) int { return map[string]int{http.MethodDelete: http.StatusForbidden}[r.Method] })
		a.destroy("root", ownership.Cascade).fails("cannot delete " + a.key("leaf").String())
		assertRestored("a refusal")
		a.assertLeft("root", "leaf", "team", "web")

		// To the cluster, a run that can make no more requests is one that was killed.
		a.refuse(nil)
		destroy := a.destroy("root", ownership.Cascade).goesOnFor(time.Minute)
		a.refuse(func(*http.Request) int { return http.StatusForbidden })
		destroy.interrupt()
		destroy.fails("could not be switched on again")
		harness.Equal(t, "automated sync after a kill", harness.Field(a.app("root"), "spec", "syncPolicy", "automated"), "")

		a.refuse(nil)
		destroy = a.destroy("root", ownership.Cascade).goesOnFor(time.Minute)
		destroy.interrupt()
		destroy.fails("is still being deleted")
		assertRestored("an interrupt")
	})
}

func TestWhatANeighbourDeploysTooIsHandedOver(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.addApp("neighbour")
		a.deploys("neighbour", workloadWith("shared", ""))
		a.write("app", apps.WaitSettings{})
		a.deploys("app", workloadWith("shared", ""), workloadWith("own", ""))
		harness.Says(t, a.destroy("app", ownership.Cascade).succeeds(), "leaves ConfigMap "+a.target+"/shared behind, because "+a.key("neighbour").String()+" deploys it too")
		a.assertLeft("neighbour", "shared")
		mark := harness.Field(a.env.Get(t, harness.ConfigMaps, a.target, "shared"), "metadata", "annotations", "argocd.argoproj.io/tracking-id")
		harness.Equal(t, "the tracking mark", mark, "neighbour:shared")
	})
}

func TestNothingIsDeletedUntilANewNeighbourIsCompared(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		a.write("app", apps.WaitSettings{})
		a.deploys("app", workloadWith("web", ""))
		resume := a.stop()
		a.addApp("neighbour")
		a.destroy("app", ownership.Cascade).timesOut("nothing was deleted", a.key("neighbour").String()+" has the same destination")
		a.assertLeft("app", "neighbour", "web")
		resume()
		a.destroy("app", ownership.Cascade).succeeds()
		a.assertLeft("neighbour")
	})
}

func TestACascadeNeedsAControllerAndOrphaningDoesNot(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.write("app", apps.WaitSettings{})
		a.deploys("app", workloadWith("web", ""))
		a.stop()
		_, err := a.client.Patch(t.Context(), kube.StatefulSet.Key(a.namespace, "argocd-application-controller"), mergePatched(nil, "spec: {replicas: 0}"))
		harness.Check(t, err)
		a.destroy("app", ownership.Cascade).fails("no Argo CD controller runs", "Nothing was changed")
		a.assertLeft("app", "web")
		a.destroy("app", ownership.Orphan).succeeds()
		a.assertLeft("web")
	})
}

func TestASetGoesAfterItsApplications(t *testing.T) {
	for workloads, left := range map[ownership.Disposal][]string{ownership.Cascade: nil, ownership.Orphan: {"web"}} {
		t.Run(string(workloads), func(t *testing.T) {
			playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
				set := a.addSet("fleet")
				a.generates("fleet", "one")
				a.deploys("one", workloadWith("web", ""))
				plan, err := down.Prepare(t.Context(), a.argo, down.Request{Keys: []kube.Key{set.Key}, Workloads: workloads})
				harness.Check(t, err)
				a.generates("fleet", "made-after-the-plan")
				a.start(func(ctx context.Context) ([]string, error) { return plan.Run(ctx, nil) }).succeeds()
				a.assertLeft(left...)
			})
		})
	}
}

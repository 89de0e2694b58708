package status

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

func object(t *testing.T, text string) *kube.Object {
	t.Helper()
	parsed, err := values.Parse(text)
	if err != nil {
		t.Fatal(err)
	}
	return &kube.Object{Object: parsed}
}

// app is an application without automated sync. metadata is added to its own, and children are the Applications that it deploys.
func app(t *testing.T, name, sync, health, metadata string, children ...string) *kube.Object {
	t.Helper()
	resources := []string{fmt.Sprintf("{kind: ConfigMap, name: a, status: %s}", sync)}
	for _, child := range children {
		resources = append(resources, fmt.Sprintf("{group: argoproj.io, kind: Application, namespace: argocd, name: %s, status: Synced}", child))
	}
	const target = "{source: {repoURL: r, path: p}, destination: {name: in-cluster}}"
	return object(t, fmt.Sprintf("{metadata: {name: %s, namespace: argocd, %s}, spec: %s, status: {sync: {status: %s, comparedTo: %[3]s}, health: {status: %[5]s}, resources: [%[6]s]}}",
		name, metadata, target, sync, health, strings.Join(resources, ", ")))
}

func TestAnObjectIsJudgedAsAWaitWouldJudgeIt(t *testing.T) {
	waitsFor := func(settings string) string { return fmt.Sprintf("annotations: {slipway-cd.io/wait: '%s'}", settings) }
	const generated = "ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: set, controller: true}]"
	g, err := graph.New("argocd", []*kube.Object{object(t, "metadata: {name: set, namespace: argocd}")}, []*kube.Object{
		app(t, "generated", "Synced", "Degraded", generated),
		app(t, "root", "Synced", "Healthy", "", "middle"), app(t, "middle", "Synced", "Healthy", "", "leaf", "root"), app(t, "leaf", "Synced", "Progressing", ""),
		app(t, "second-parent", "Synced", "Healthy", "", "leaf"),
		app(t, "careless", "Synced", "Healthy", waitsFor(`{"for": {"skipChildren": true}}`), "generated"),
		app(t, "patient", "Synced", "Healthy", waitsFor(`{"for": {"allowSuspended": true}}`), "paused"), app(t, "paused", "Synced", "Suspended", ""),
		app(t, "bereft", "Synced", "Healthy", "", "nowhere"),
		app(t, "by-hand", "OutOfSync", "Missing", waitsFor(`{"sync": "never"}`)),
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]readiness.State{
		"set": readiness.Failed, "generated": readiness.Failed,
		"root": readiness.Waiting, "middle": readiness.Waiting, "leaf": readiness.Waiting, "second-parent": readiness.Waiting, "bereft": readiness.Waiting,
		"careless": readiness.Ready, "patient": readiness.Ready, "paused": readiness.Ready, "by-hand": readiness.Ready,
	}
	nodes := Build(g, graph.Selection{}, time.Now()).Nodes()
	for _, n := range nodes {
		if n.State != want[n.Key.Name] {
			t.Errorf("%s has the state %d (%s), want %d", n.Key, n.State, n.Cause, want[n.Key.Name])
		}
	}
	if len(nodes) != len(want) {
		t.Errorf("got %d objects, want %d", len(nodes), len(want))
	}
}

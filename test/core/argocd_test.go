package core

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/yaml"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// testUserAgent marks the requests of the test and of the Argo CD that it plays.
const testUserAgent = "test"

// A playedArgoCD stands in for Argo CD's controllers in one namespace. It answers each refresh with a status that
// the real one has written, which is "healthy" unless the test names another. It carries out requested syncs, ends
// terminated ones and cascades deletions. It starts no sync and generates no application by itself.
type playedArgoCD struct {
	// cluster has a client and an env that work on the fake clock, but only env's helpers for objects.
	cluster
	t    *testing.T
	argo apps.Argo
	// target is the namespace that applications deploy to.
	target string

	transport *clockTransport
	config    *rest.Config
	woken     chan struct{}

	mu      clockMutex
	played  map[string]playedApp
	stopped bool
}

type playedApp struct {
	// situation and patches say what the next comparison finds, and found is that as an object.
	situation string
	patches   []string
	found     map[string]any
	// due asks for a comparison without a refresh. syncing says that the status shows a running operation.
	due, syncing bool
	// resources, unless nil, replaces those of the situation.
	resources []any
	// afterSync is the situation that a requested sync leads to.
	afterSync string
	// deletionError, unless empty, is why a cascade fails.
	deletionError string
	// syncs are the operations that were requested, and terminations counts those that were ended.
	syncs        []*kube.Object
	terminations int
}

// playArgoCD runs a test on a fake clock, so that every grace and timeout passes at once. The test is parallel, and
// may not have subtests.
func playArgoCD(t *testing.T, test func(t *testing.T, a *playedArgoCD)) {
	t.Helper()
	t.Parallel()
	shared := harness.Shared(t)
	transport := dialForClock(t, shared)
	synctest.Test(t, func(t *testing.T) {
		a := &playedArgoCD{t: t, mu: make(clockMutex, 1), transport: transport, played: map[string]playedApp{}, woken: transport.listen("")}
		a.config = &rest.Config{Host: shared.Host, BearerToken: shared.Admin.Token, Transport: transport, QPS: -1, UserAgent: testUserAgent, WarningHandler: rest.NoWarnings{}}
		a.env = &harness.Env{Sandbox: &sandbox.Sandbox{Kube: kubernetes.NewForConfigOrDie(a.config), Dynamic: dynamic.NewForConfigOrDie(a.config)}}
		a.namespace, a.target = a.env.Namespace(t, "core"), a.env.Namespace(t, "target")
		a.argo = a.newRun()
		a.client = a.argo.Client
		a.env.Apply(t, a.namespace, `
apiVersion: apps/v1
kind: StatefulSet
metadata: {name: argocd-application-controller, labels: {app.kubernetes.io/component: application-controller}}
spec:
  selector: {matchLabels: {app: controller}}
  template: {metadata: {labels: {app: controller}}, spec: {containers: [{name: main, image: argocd}]}}`)
		var controller sync.WaitGroup
		controller.Go(func() { a.run(t.Context()) })
		t.Cleanup(func() {
			controller.Wait()
			// Every teardown reads all namespaces, so what a test leaves would slow the others down.
			for _, app := range a.list(harness.Applications) {
				a.env.Patch(t, harness.Applications, a.namespace, app.GetName(), "metadata: {finalizers: null}")
				_ = a.resource(harness.Applications).Delete(context.Background(), app.GetName(), metav1.DeleteOptions{}) // It may be gone by now.
			}
		})
		test(t, a)
	})
}

// newRun returns what another process would have: a client and a session of its own.
func (a *playedArgoCD) newRun() apps.Argo {
	client, err := kube.New(a.config)
	harness.Check(a.t, err)
	a.t.Cleanup(client.Close)
	return apps.Argo{Client: client, Namespace: a.namespace, Session: &apps.Session{}}
}

// refuse has each of Slipway's requests fail with the HTTP status that decide returns, unless that is 0.
func (a *playedArgoCD) refuse(decide func(*http.Request) int) {
	a.transport.mu.Lock()
	defer a.transport.mu.Unlock()
	a.transport.refuse = decide
}

func (a *playedArgoCD) key(name string) kube.Key { return kube.Application.Key(a.namespace, name) }

// app returns an Application, or nil.
func (a *playedArgoCD) app(name string) *kube.Object {
	return a.env.Find(a.t, harness.Applications, a.namespace, name)
}

func (a *playedArgoCD) patchApp(name, patch string) {
	a.t.Helper()
	a.env.Patch(a.t, harness.Applications, a.namespace, name, patch)
}

// spec returns the spec of an automated application, with the merge patches in YAML.
func (a *playedArgoCD) spec(patches ...string) map[string]any {
	return mergePatched(nil, append([]string{fmt.Sprintf(`
project: default
source: {repoURL: "https://git.example.com/shop.git", path: web}
destination: {name: in-cluster, namespace: %s}
syncPolicy: {automated: {prune: true}}`, a.target)}, patches...)...)
}

// addApp creates an Application with the resources finalizer, as another tool would. The patches are for the whole object.
func (a *playedArgoCD) addApp(name string, patches ...string) {
	a.t.Helper()
	obj := a.key(name).New()
	obj.Object["spec"] = a.spec()
	obj.SetFinalizers([]string{graph.ResourcesFinalizer})
	_, err := a.resource(harness.Applications).Create(a.t.Context(), &kube.Object{Object: mergePatched(obj.Object, patches...)}, metav1.CreateOptions{})
	harness.Check(a.t, err)
}

// generates adds an Application that belongs to an existing set.
func (a *playedArgoCD) generates(set, name string) {
	a.t.Helper()
	owner := a.env.Get(a.t, harness.ApplicationSets, a.namespace, set)
	a.addApp(name, fmt.Sprintf("metadata: {ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: %s, uid: %q, controller: true}]}", set, owner.GetUID()))
}

// finds says what comparisons find from now on: a situation from readiness's testdata, with merge patches in YAML.
// The application need not exist yet, and its status stays as it is until a refresh.
func (a *playedArgoCD) finds(name, situation string, patches ...string) {
	a.change(name, func(p *playedApp) { p.situation, p.patches, p.found = situation, patches, nil })
}

// reports is finds for a change that Argo CD notices by itself.
func (a *playedArgoCD) reports(name, situation string, patches ...string) {
	a.change(name, func(p *playedApp) { p.situation, p.patches, p.found, p.due = situation, patches, nil, true })
	a.settle()
}

// syncLeadsTo names the situation after a requested sync, which is otherwise "healthy".
func (a *playedArgoCD) syncLeadsTo(name, situation string) {
	a.change(name, func(p *playedApp) { p.afterSync = situation })
}

// failsToDelete makes each attempt at the application's cascade fail with a message, until that is set to "".
func (a *playedArgoCD) failsToDelete(name, message string) {
	a.change(name, func(p *playedApp) { p.deletionError = message })
}

// deploys makes the manifests the application's resources, and applies them with its tracking mark. Those that name
// no namespace go into target. An Application must exist already, and needs only its kind and name.
func (a *playedArgoCD) deploys(name string, manifests ...string) {
	a.t.Helper()
	resources := []any{}
	for _, manifest := range manifests {
		obj := &kube.Object{Object: mergePatched(nil, manifest)}
		mark := fmt.Sprintf("metadata: {annotations: {argocd.argoproj.io/tracking-id: '%s:%s'}}", name, obj.GetName())
		if obj.GetKind() == kube.Application.Name {
			obj = a.key(obj.GetName()).New()
			a.patchApp(obj.GetName(), mark)
		} else {
			obj.SetNamespace(cmp.Or(obj.GetNamespace(), a.target))
			text, err := json.Marshal(mergePatched(obj.Object, mark))
			harness.Check(a.t, err)
			a.env.Apply(a.t, "", string(text))
		}
		kind := obj.GroupVersionKind()
		resources = append(resources, map[string]any{
			"group": kind.Group, "version": kind.Version, "kind": kind.Kind, "namespace": obj.GetNamespace(), "name": obj.GetName(), "status": "Synced",
			"requiresDeletionConfirmation": graph.SyncOption(obj, "Delete") == "confirm" || graph.SyncOption(obj, "Prune") == "confirm",
		})
	}
	a.change(name, func(p *playedApp) { p.resources, p.due = resources, true })
	a.settle()
}

// syncs returns the operations that were requested for an application, and how many were terminated.
func (a *playedArgoCD) syncs(name string) (requested []*kube.Object, terminated int) {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.played[name].syncs, a.played[name].terminations
}

// stop keeps the controllers from answering until resume is called.
func (a *playedArgoCD) stop() (resume func()) {
	set := func(stopped bool) {
		a.mu.Lock()
		defer a.mu.Unlock()
		a.stopped = stopped
		wake(a.woken)
	}
	set(true)
	return func() { set(false) }
}

// settle lets a second pass, in which Argo CD and whatever runs in the background do all that they can.
func (a *playedArgoCD) settle() { time.Sleep(time.Second) }

func (a *playedArgoCD) change(name string, edit func(*playedApp)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	p := a.played[name]
	edit(&p)
	a.played[name] = p
	wake(a.woken)
}

func (a *playedArgoCD) run(ctx context.Context) {
	for {
		select {
		case <-a.woken:
		case <-ctx.Done():
			return
		}
		// The pause lets Slipway see the status from before its request, as it would with a real controller.
		time.Sleep(37 * time.Millisecond)
		a.mu.Lock()
		if !a.stopped {
			for _, set := range a.list(harness.ApplicationSets) {
				a.reconcileSet(&set)
			}
			for _, app := range a.list(harness.Applications) {
				a.reconcile(&app)
			}
		}
		a.mu.Unlock()
	}
}

func (a *playedArgoCD) reconcileSet(set *kube.Object) {
	before := set.DeepCopy()
	if set.GetDeletionTimestamp() != nil {
		kube.EditFinalizers(set, graph.IsResourcesFinalizer)
	}
	unstructured.RemoveNestedField(set.Object, "metadata", "annotations", readiness.SetRefreshAnnotation)
	if !values.Equal(before.Object, set.Object) {
		a.update(harness.ApplicationSets, set)
	}
}

func (a *playedArgoCD) reconcile(app *kube.Object) {
	p, now := a.played[app.GetName()], time.Now().UTC().Format(time.RFC3339)
	request, _ := app.Object["operation"].(map[string]any)
	switch {
	case readiness.SkipsReconcile(app.GetAnnotations()):
		return
	case harness.Field(app, "status", "operationState", "phase") == "Terminating":
		p.terminations++
		p.found = mergePatched(p.found, fmt.Sprintf("{operation: null, status: {operationState: {phase: Failed, message: Operation terminated, finishedAt: %q}}}", now))
	case request != nil && !p.syncing:
		p.syncs = append(slices.Clone(p.syncs), &kube.Object{Object: request})
		p.found = a.recorded(cmp.Or(p.afterSync, "healthy"), app, now)
		_ = unstructured.SetNestedField(p.found, request, "status", "operationState", "operation")
	case app.GetDeletionTimestamp() != nil && !p.due:
		// Like the real controller, it serves a running operation first.
		if request == nil {
			a.cascade(app)
		}
		return
	case !p.due && app.GetAnnotations()[readiness.RefreshAnnotation] == "" && app.Object["status"] != nil:
		return
	case p.found == nil:
		p.found = mergePatched(a.recorded(cmp.Or(p.situation, "healthy"), app, now), p.patches...)
	}

	found := runtime.DeepCopyJSON(p.found)
	status, spec := found["status"].(map[string]any), apps.SpecOf(app)
	status["reconciledAt"], status["controllerNamespace"] = now, a.namespace
	status["sync"].(map[string]any)["comparedTo"] = map[string]any{"source": spec["source"], "destination": spec["destination"]}
	if p.resources != nil {
		status["resources"] = p.resources
	}
	app.Object["status"], app.Object["operation"] = status, found["operation"]
	if p.resources != nil {
		a.warnOfSharing(app)
	}
	unstructured.RemoveNestedField(app.Object, "metadata", "annotations", readiness.RefreshAnnotation)
	if p.due, p.syncing = false, found["operation"] != nil; a.update(harness.Applications, app) {
		a.played[app.GetName()] = p
	}
}

// warnOfSharing adds a condition for each resource that carries another application's mark.
func (a *playedArgoCD) warnOfSharing(obj *kube.Object) {
	app, _ := readiness.ReadApp(obj)
	conditions, _, _ := unstructured.NestedSlice(obj.Object, "status", "conditions")
	for _, r := range app.Deployed() {
		if live, err := a.deployed(r).Get(context.Background(), r.Name, metav1.GetOptions{}); err == nil && !graph.Tracks(obj.GetName(), live) {
			conditions = append(conditions, map[string]any{"type": "SharedResourceWarning", "message": r.Kind + "/" + r.Name + " is part of applications one and another"})
			_ = unstructured.SetNestedSlice(obj.Object, conditions, "status", "conditions")
		}
	}
}

func (a *playedArgoCD) deployed(r readiness.Resource) dynamic.ResourceInterface {
	return a.env.Dynamic.Resource(schema.GroupVersionResource{Group: r.Group, Version: r.Version, Resource: strings.ToLower(r.Kind) + "s"}).Namespace(r.Namespace)
}

// cascade deletes what carries the application's mark, and lets the application go once that has gone.
func (a *playedArgoCD) cascade(obj *kube.Object) {
	app, _ := readiness.ReadApp(obj)
	if message := a.played[obj.GetName()].deletionError; message != "" {
		if _, reported := app.Problem("DeletionError"); !reported {
			obj.Object = mergePatched(obj.Object, fmt.Sprintf("status: {conditions: [{type: DeletionError, message: %q}]}", message))
			a.update(harness.Applications, obj)
		}
		return
	}
	unconfirmed := slices.ContainsFunc(app.Deployed(), func(r readiness.Resource) bool { return r.NeedsApproval }) && !app.Approved(app.Metadata.DeletionTimestamp.Time)
	if !slices.ContainsFunc(obj.GetFinalizers(), graph.IsArgoFinalizer) || unconfirmed {
		return
	}
	held := false
	for _, r := range app.Deployed() {
		resource := a.deployed(r)
		live, err := resource.Get(context.Background(), r.Name, metav1.GetOptions{})
		if err != nil || graph.DisposalOf(obj) != ownership.Cascade || !graph.Tracks(obj.GetName(), live) || graph.Outlives(live) {
			continue
		}
		if held = true; live.GetDeletionTimestamp() == nil {
			_ = resource.Delete(context.Background(), r.Name, metav1.DeleteOptions{}) // The next pass sees whether it is still there.
		}
	}
	if !held {
		kube.EditFinalizers(obj, graph.IsArgoFinalizer)
		a.update(harness.Applications, obj)
	}
}

var recordedStatuses = sync.OnceValues(func() (all map[string]map[string]any, err error) {
	text, err := os.ReadFile("../../internal/model/readiness/testdata/argocd-3.4.3.json")
	if err == nil {
		err = json.Unmarshal(text, &all)
	}
	return all, err
})

// recorded returns a situation as if it had just come about for the application.
func (a *playedArgoCD) recorded(situation string, app *kube.Object, now string) map[string]any {
	all, err := recordedStatuses()
	if all[situation] == nil {
		panic(fmt.Sprint("no recorded situation ", situation, ": ", err))
	}
	var adapt func(value any) any
	adapt = func(value any) any {
		switch value := value.(type) {
		case []any:
			for i := range value {
				value[i] = adapt(value[i])
			}
		case map[string]any:
			for name, field := range value {
				switch {
				case name == "source":
					value[name] = apps.SpecOf(app)["source"]
				case name == "namespace":
					value[name] = harness.Field(app, "spec", "destination", "namespace")
				case name == "lastTransitionTime", strings.HasSuffix(name, "edAt"):
					value[name] = now
				default:
					value[name] = adapt(field)
				}
			}
		}
		return value
	}
	return adapt(runtime.DeepCopyJSON(all[situation])).(map[string]any)
}

func (a *playedArgoCD) resource(resource schema.GroupVersionResource) dynamic.ResourceInterface {
	return a.env.Dynamic.Resource(resource).Namespace(a.namespace)
}

func (a *playedArgoCD) list(resource schema.GroupVersionResource) []kube.Object {
	list, err := a.resource(resource).List(context.Background(), metav1.ListOptions{})
	if err != nil {
		a.t.Error(err)
		return nil
	}
	return list.Items
}

// update reports whether the object was stored. After a conflict, the other write has asked for another pass already.
func (a *playedArgoCD) update(resource schema.GroupVersionResource, obj *kube.Object) bool {
	_, err := a.resource(resource).Update(context.Background(), obj, metav1.UpdateOptions{})
	if err != nil && !apierrors.IsConflict(err) && !apierrors.IsNotFound(err) {
		a.t.Error(err)
	}
	return err == nil
}

// mergePatched returns a copy of base with JSON merge patches, which are written in YAML.
func mergePatched(base map[string]any, patches ...string) map[string]any {
	var merge func(into, patch map[string]any) map[string]any
	merge = func(into, patch map[string]any) map[string]any {
		result := map[string]any{}
		maps.Copy(result, into)
		for name, value := range patch {
			if fields, isMap := value.(map[string]any); isMap {
				below, _ := into[name].(map[string]any)
				value = merge(below, fields)
			}
			if result[name] = value; value == nil {
				delete(result, name)
			}
		}
		return result
	}
	for _, text := range patches {
		var patch map[string]any
		if err := yaml.Unmarshal([]byte(text), &patch); err != nil {
			panic(fmt.Sprint(text, ": ", err))
		}
		base = merge(base, patch)
	}
	return base
}

package bench_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/tools/cache"
	watchtools "k8s.io/client-go/tools/watch"

	"github.com/slipway-cd/slipway/test/harness"
)

const (
	finalizer = "resources-finalizer.argocd.argoproj.io"
	// workloads is the namespace that applications deploy to.
	workloads = "shop"
)

// A fleet is the applications app-0, app-1 and so on, each from the folder of its name.
type fleet struct {
	size int
	repo string
}

func appName(i int) string { return fmt.Sprint("app-", i) }

// newFleet serves a Deployment for each application, which is ready that many seconds after its pod.
func newFleet(b *testing.B, env *harness.Env, size, readySeconds int) fleet {
	b.Helper()
	env.Apply(b, "", "{apiVersion: v1, kind: Namespace, metadata: {name: "+workloads+"}}")
	harness.Eventually(b, "the default project", func() bool { return env.Find(b, harness.Projects, argocd, "default") != nil })
	files := map[string]string{}
	for i := range size {
		files[appName(i)+"/web.yaml"] = strings.Replace(harness.Deployment(appName(i)), "spec:\n", fmt.Sprintf("spec:\n  minReadySeconds: %d\n", readySeconds), 1)
	}
	return fleet{size: size, repo: env.GitRepo(b, files).URL}
}

func (f fleet) application(i int) *unstructured.Unstructured {
	return &unstructured.Unstructured{Object: map[string]any{
		"apiVersion": "argoproj.io/v1alpha1", "kind": "Application",
		"metadata": map[string]any{"name": appName(i), "namespace": argocd, "finalizers": []any{finalizer}, "labels": map[string]any{"fleet": "bench"}},
		"spec": map[string]any{
			"project":     "default",
			"source":      map[string]any{"repoURL": f.repo, "path": appName(i), "targetRevision": "main"},
			"destination": map[string]any{"name": "in-cluster", "namespace": workloads},
			"syncPolicy":  map[string]any{"automated": map[string]any{"prune": true, "selfHeal": true}},
		},
	}}
}

func applications(env *harness.Env) dynamic.ResourceInterface {
	return env.Dynamic.Resource(harness.Applications).Namespace(argocd)
}

// each does something for every application, many at once.
func (f fleet) each(b *testing.B, do func(i int) error) {
	b.Helper()
	var group errgroup.Group
	group.SetLimit(100)
	for i := range f.size {
		group.Go(func() error { return do(i) })
	}
	harness.Check(b, group.Wait())
}

// plainly is the floor: a plain client writes all applications at once, and one watch sees each reach its goal.
func (f fleet) plainly(b *testing.B, env *harness.Env, write func(i int) error, reached func(watch.Event) bool) result {
	b.Helper()
	events := watchApplications(b, env)
	began := time.Now()
	f.each(b, write)
	for done := map[string]bool{}; len(done) < f.size; {
		event, open := <-events
		if !open {
			b.Fatal("the watch ended early")
		}
		if reached(event) {
			done[event.Object.(*unstructured.Unstructured).GetName()] = true
		}
	}
	return result{wall: time.Since(began), requests: f.size + 1}
}

func watchApplications(b *testing.B, env *harness.Env) <-chan watch.Event {
	b.Helper()
	now, err := applications(env).List(b.Context(), metav1.ListOptions{Limit: 1})
	harness.Check(b, err)
	// The server ends a watch that falls behind, as one can while the machine is this busy.
	stream, err := watchtools.NewRetryWatcherWithContext(b.Context(), now.GetResourceVersion(), &cache.ListWatch{WatchFuncWithContext: applications(env).Watch})
	harness.Check(b, err)
	b.Cleanup(stream.Stop)
	// Nothing reads the events while the writes go on.
	events := make(chan watch.Event, 1<<16)
	go func() {
		defer close(events)
		for event := range stream.ResultChan() {
			events <- event
		}
	}()
	return events
}

func turnedHealthy(event watch.Event) bool {
	app, _ := event.Object.(*unstructured.Unstructured)
	return harness.Field(app, "status", "sync", "status") == "Synced" && harness.Field(app, "status", "health", "status") == "Healthy"
}

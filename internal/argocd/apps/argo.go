// Package apps writes Argo CD's applications, sets and projects, waits for
// them, and carries out the plans that take them down.
package apps

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Argo is one Argo CD, whoever installed it.
type Argo struct {
	Client *kube.Client
	// Namespace is where Argo CD runs and reads its projects.
	Namespace string
	Progress  kube.Progress
	// Session is needed by Update, Remove and ForeseeRemoval.
	Session *Session
}

// Session lets the calls that one Terraform run makes side by side know of each other. The zero value is ready.
type Session struct {
	// graph is the last one read, whose decoded applications the next reuses.
	graph atomic.Pointer[graph.Graph]
	// cascading holds the UIDs of the applications whose cascade is under way.
	cascading sync.Map
	// kept maps the UID of an application that is going to the []teardown.Kept that it leaves on purpose.
	kept sync.Map
	// unawaited maps the Ref of each write that nobody has waited for yet to its Target.
	unawaited sync.Map
}

// Remember keeps what a write has learnt, so that a later wait need not ask Argo CD for a second comparison.
func (s *Session) Remember(target Target) {
	if s != nil && target.Write != "" {
		s.unawaited.Store(target.Ref, target)
	}
}

// recall returns the target as it was remembered, if it was. It does so once.
func (s *Session) recall(target Target) Target {
	if s != nil {
		if written, ok := s.unawaited.LoadAndDelete(target.Ref); ok {
			return written.(Target)
		}
	}
	return target
}

func appKey(app *readiness.App) kube.Key {
	return kube.Application.Key(app.Metadata.Namespace, app.Metadata.Name)
}

// home returns the namespace of the Argo CD that serves the application.
func (a Argo) home(app *readiness.App) string {
	return cmp.Or(app.Status.ControllerNamespace, a.Namespace)
}

// in returns the Argo CD that runs in another namespace.
func (a Argo) in(namespace string) Argo {
	a.Namespace = namespace
	return a
}

// quietly returns the same Argo CD for a step whose progress would mislead.
func (a Argo) quietly() Argo {
	a.Progress = nil
	return a
}

// endOperation terminates the operation that app shows as running. It does
// nothing, and returns false, if the object has changed since.
func (a Argo) endOperation(ctx context.Context, app *readiness.App) (bool, error) {
	return a.patchUnchanged(ctx, app, map[string]any{"status": map[string]any{"operationState": map[string]any{"phase": "Terminating"}}})
}

func (a Argo) patchUnchanged(ctx context.Context, app *readiness.App, patch map[string]any) (bool, error) {
	if err := unstructured.SetNestedField(patch, app.Metadata.ResourceVersion, "metadata", "resourceVersion"); err != nil {
		return false, err
	}
	stored, err := a.Client.Patch(ctx, appKey(app), patch)
	if kube.HasFault(err, kube.Conflict) {
		return false, nil
	}
	return stored != nil, err
}

// edit changes the very object that was seen at key, if it is still there.
func (a Argo) edit(ctx context.Context, key kube.Key, seen *kube.Object, change func(live *kube.Object)) error {
	_, err := a.Client.Mutate(ctx, key, func(live *kube.Object) (*kube.Object, error) {
		if live != nil && live.GetUID() == seen.GetUID() {
			change(live)
		}
		return live, nil
	})
	return err
}

func (a Argo) dropFinalizers(ctx context.Context, key kube.Key, seen *kube.Object, drop func(string) bool) error {
	return a.edit(ctx, key, seen, func(live *kube.Object) { kube.EditFinalizers(live, drop) })
}

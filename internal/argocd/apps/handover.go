package apps

import (
	"context"
	"encoding/json"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// handoverPatience is how long Argo CD's cache gets to see a changed tracking mark.
const handoverPatience = 30 * time.Second

// pause stops an application from syncing, which would put its tracking marks
// back. resume is never nil. It switches automated sync on again if the
// application is still there, even after a timeout or an interrupt.
func (a Argo) pause(ctx context.Context, key kube.Key, app *kube.Object) (resume func() error, err error) {
	resume = func() error {
		ctx, cancel := kube.Cleanup(ctx)
		defer cancel()
		if err := a.edit(ctx, key, app, resumeAutomation); err != nil {
			return fmt.Errorf("the automated sync of %s was paused, and could not be switched on again. Apply it once more: %w", key, err)
		}
		return nil
	}
	if len(undo.AutomatedPath.Get(SpecOf(app))) == 0 && app.GetAnnotations()[ownership.PausedMark] == "" {
		resume = func() error { return nil }
	}
	err = a.edit(ctx, key, app, pauseAutomation)
	// The first round outlasts any comparison that could still start a sync.
	for round := 0; round < 2 && err == nil; round++ {
		_, err = a.compareAtRest(ctx, key)
	}
	if err != nil {
		err = fmt.Errorf("cannot bring %s to rest; check that Argo CD's controller is running: %w", key, err)
	}
	return resume, err
}

var automatedField = []string{"spec", "syncPolicy", "automated"}

// pauseAutomation moves an application's syncPolicy.automated into a mark.
func pauseAutomation(app *kube.Object) {
	if automated, _, _ := unstructured.NestedFieldNoCopy(app.Object, automatedField...); automated != nil {
		text, _ := json.Marshal(automated)
		kube.SetAnnotation(app, ownership.PausedMark, string(text))
		unstructured.RemoveNestedField(app.Object, automatedField...)
	}
}

// resumeAutomation moves it back, also where Argo CD has dropped the syncPolicy that was left empty.
func resumeAutomation(app *kube.Object) {
	var automated map[string]any
	if json.Unmarshal([]byte(app.GetAnnotations()[ownership.PausedMark]), &automated) == nil && automated != nil {
		_ = unstructured.SetNestedField(app.Object, automated, automatedField...)
	}
	kube.SetAnnotation(app, ownership.PausedMark, "")
}

// compareAtRest ends a running sync, and returns the application as compared afresh, or nil if it is gone.
func (a Argo) compareAtRest(ctx context.Context, key kube.Key) (*readiness.App, error) {
	if _, err := a.Client.Annotate(ctx, key, readiness.RefreshAnnotation, "normal"); err != nil {
		return nil, err
	}
	return a.awaitApp(ctx, key, func(app *readiness.App) (_ bool, err error) {
		if app.Status.Operation.Running() {
			_, err = a.endOperation(ctx, app)
		}
		return app.Requested == nil && app.Metadata.Annotations[readiness.RefreshAnnotation] == "", err
	})
}

// awaitApp returns the application once done accepts it, or nil once it is gone.
func (a Argo) awaitApp(ctx context.Context, key kube.Key, done func(*readiness.App) (bool, error)) (app *readiness.App, err error) {
	err = a.Client.Await(ctx, key, func(obj *kube.Object) (_ bool, err error) {
		if app = nil; obj == nil {
			return true, nil
		}
		if app, err = readiness.ReadApp(obj); err != nil {
			return false, err
		}
		return done(app)
	})
	return app, err
}

// handOver moves tracking marks away from the application named from. It reads each object again, since
// a sync may have marked it meanwhile, and returns those of which only Argo CD can say that they have passed on.
func (a Argo) handOver(ctx context.Context, from string, handovers ...teardown.Handover) (unconfirmed []readiness.ResourceID, err error) {
	for _, h := range handovers {
		if h.Object != nil {
			live, err := a.Client.Head(ctx, h.Key)
			if err == nil && (live == nil || !graph.Tracks(from, live)) {
				continue
			}
			if err == nil {
				_, err = a.Client.Patch(ctx, h.Key, graph.Retrack(live, from, h.To))
			}
			if err != nil {
				return nil, err
			}
		}
		unconfirmed = append(unconfirmed, h.ID)
	}
	return unconfirmed, nil
}

// spare takes objects out of a paused application's cascade, and returns those whose new marks Argo CD has confirmed.
func (a Argo) spare(ctx context.Context, s *teardown.Step) ([]readiness.ResourceID, error) {
	ids, err := a.handOver(ctx, s.Instance(), s.Spare...)
	if err != nil {
		return nil, fmt.Errorf("%s was not deleted, because an object that must stay could not be taken out of its cascade: %w", s.Key, err)
	}
	for began := time.Now(); time.Since(began) < handoverPatience; {
		app, err := a.compareAtRest(ctx, s.Key)
		if err != nil || app == nil || graph.HandedOver(app, ids...) {
			return ids, err
		}
		if err := kube.Sleep(ctx, time.Second); err != nil {
			return nil, err
		}
	}
	return nil, fmt.Errorf("%s was not deleted: Argo CD does not confirm that its cascade would leave out %s, which must stay. "+
		"Check that it can compare the application, or remove the application without its workloads", s.Key, ids[0])
}

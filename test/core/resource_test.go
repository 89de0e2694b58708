package core

import (
	"context"
	"errors"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/apply"
	"github.com/slipway-cd/slipway/test/harness"
)

// A playedResource makes the calls that a slipway_application makes, each as a run of its own.
type playedResource struct {
	a *playedArgoCD
	// name, owner and adopt are the configuration.
	name, owner string
	adopt       bool
	// state is zero while there is none.
	state struct {
		key   kube.Key
		claim string
	}
}

func (a *playedArgoCD) resourceFor(name, owner string) *playedResource {
	return &playedResource{a: a, name: name, owner: owner}
}

func (r *playedResource) claim(id string) ownership.Claim {
	return ownership.Claim{ID: id, Owner: r.owner, Manager: ownership.Terraform}
}

func (r *playedResource) loseState() { r.state.key, r.state.claim = kube.Key{}, "" }

// imported gives the resource the state that terraform import leaves.
func (r *playedResource) imported() *playedResource {
	r.state.key = r.a.key(r.name)
	harness.Check(r.a.t, r.refresh(r.a.t.Context(), r.a.newRun()))
	return r
}

func (r *playedResource) refresh(ctx context.Context, argo apps.Argo) error {
	if r.state.key == (kube.Key{}) {
		return nil
	}
	live, err := argo.Find(ctx, r.state.key, r.claim(r.state.claim))
	if live != nil {
		r.state.key = kube.Application.KeyOf(live)
		r.state.claim = r.claim(r.state.claim).Review(r.state.key, live, time.Now()).ID
	} else if err == nil {
		r.loseState()
	}
	return err
}

func (r *playedResource) apply(specPatches ...string) *playedJob {
	return r.a.start(func(ctx context.Context) ([]string, error) {
		argo := r.a.newRun()
		defer argo.Client.Close()
		if err := r.refresh(ctx, argo); err != nil {
			return nil, err
		}
		o := r.a.object(r.name, specPatches...)
		o.From, o.Always = r.state.key, true
		o.Takeover = ownership.Takeover{Claim: r.claim(ownership.NextID(r.state.claim)), Previous: r.state.claim, Adopt: r.adopt}
		result, err := apply.Apply(ctx, argo, []apply.Object{o}, nil)
		if len(result.Written) == 0 {
			return nil, err
		}
		// A failed create saves no state.
		if err == nil || o.Previous != "" {
			r.state.key, r.state.claim = o.Key, o.Claim.ID
		}
		return result.Written[0].Notes, err
	})
}

// applyKilledAt applies, and loses the run once it has sent that many writes. It is false if there were fewer.
func (r *playedResource) applyKilledAt(count int32, specPatches ...string) bool {
	var (
		writes  atomic.Int32
		reached = make(chan struct{})
		saved   = r.state
	)
	r.a.refuse(func(req *http.Request) int {
		switch {
		case writes.Load() >= count:
			return http.StatusServiceUnavailable
		case req.Method != http.MethodGet && writes.Add(1) == count:
			close(reached)
		}
		return 0
	})
	defer r.a.refuse(nil)
	job := r.apply(specPatches...)
	select {
	case <-job.done:
	case <-reached:
		r.a.settle() // The last write is on its way.
		job.interrupt()
		<-job.done
	}
	killed := writes.Load() >= count
	if killed {
		r.state = saved
	}
	return killed
}

func (r *playedResource) destroy() *playedJob {
	return r.a.start(func(ctx context.Context) ([]string, error) {
		argo := r.a.newRun()
		defer argo.Client.Close()
		if err := r.refresh(ctx, argo); err != nil || r.state.claim == "" {
			return nil, err
		}
		notes, err := argo.Remove(ctx, apps.Removal{Key: r.state.key, Claim: r.claim(r.state.claim), Disposal: ownership.Cascade})
		if errors.Is(err, apps.ErrPassedOn) {
			notes, err = []string{ownership.PassedOn(r.state.key)}, nil
		}
		if err == nil {
			r.loseState()
		}
		return notes, err
	})
}

// object returns an application that is waited for, under the command's claim.
func (a *playedArgoCD) object(name string, specPatches ...string) apply.Object {
	o := apply.Object{Origin: name + ".yaml:1"}
	o.Key, o.Spec, o.Claim = a.key(name), a.spec(specPatches...), ownership.CommandClaim("")
	o.Unfinished, o.OnDestroy = true, ownership.Cascade
	return o
}

func (a *playedArgoCD) marksOf(name string) ownership.Marks { return ownership.MarksOf(a.app(name)) }

// runs gives an application one workload, and returns a check that fails unless that very object is still there.
func (a *playedArgoCD) runs(name string) (assertUntouched func()) {
	a.deploys(name, "{apiVersion: v1, kind: ConfigMap, metadata: {name: workload}}")
	uid := a.workload().GetUID()
	return func() {
		a.t.Helper()
		if live := a.workload(); live == nil || live.GetUID() != uid {
			a.t.Fatal("the workload was deleted or replaced")
		}
	}
}

func (a *playedArgoCD) workload() *kube.Object {
	return a.env.Find(a.t, harness.ConfigMaps, a.target, "workload")
}

func (a *playedArgoCD) assertDestroyed(name string) {
	a.t.Helper()
	if a.app(name) != nil || a.workload() != nil {
		a.t.Fatal("the application or its workload is still there")
	}
}

package diff

import (
	"context"
	"errors"
	"slices"
	"sync"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/model/generate"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// deletesWorkloads reports whether deleting a live application or set as it stands deletes what it deploys.
func deletesWorkloads(live *kube.Object) bool {
	if live.GetKind() == kube.ApplicationSet.Name {
		return !graph.PreservesResources(live)
	}
	return graph.DisposalOf(live) == ownership.Cascade
}

// previewSet previews the applications that a set adds, changes and removes.
func (e *Engine) previewSet(ctx context.Context, s subject, p *Preview) error {
	renderer := e.rendererIn(s.home)
	settings, err := renderer.Settings(ctx)
	if err != nil {
		return err
	}
	neighbours, err := e.argo.Client.List(ctx, kube.Application, s.key.Namespace, "")
	if err != nil {
		return err
	}
	g := generator{Engine: e, subject: s, renderer: renderer, version: settings.Version, asked: &sync.Map{}}
	var steps []generate.Step
	var unseen error
	if s.next != nil {
		steps, unseen = g.plan(ctx, p, neighbours)
	}
	if s.next == nil || (unseen != nil && s.outcome() == Unchanged) {
		// Even if a set's generators cannot be followed, a branch changes the applications that it has now.
		for _, app := range graph.Generated(s.key, neighbours) {
			if steps = append(steps, generate.Step{Live: app}); s.next != nil {
				steps[len(steps)-1].Next = app
			}
		}
	}

	var next, live []*kube.Object
	var withStandIns error
	if len(s.doubles.secrets) > 0 {
		next, withStandIns = g.applications(ctx, s.doubles.next, s.branch, true)
		live, _ = g.applications(ctx, s.doubles.live, Branch{}, true) // Without doubles, nothing shows.
	}
	if invalid, ok := errors.AsType[*generate.InvalidError](unseen); ok {
		message := invalid.Error()
		if len(s.doubles.secrets) > 0 {
			message = commonWords(message, withStandIns)
		}
		p.Risks, unseen = []effect.Risk{{Kind: effect.DoesNotRender, Message: text.Line(message, reasonLimit)}}, errors.New("it does not generate applications")
	}
	name := func(name string) string {
		if named(next, name) != nil || named(live, name) != nil || !secrecy.Resembles(name, s.doubles.secrets) {
			return name
		}
		return secrecy.Hidden
	}
	var children []subject
	for _, step := range steps {
		child := childOf(step)
		if step.Held != "" {
			p.Notes = append(p.Notes, kube.Application.Key(child.key.Namespace, name(child.key.Name)).String()+": "+step.Held)
			child.next = child.live
		}
		// A set that is deleted without its workloads takes the finalizers off first.
		child.cascade = step.Live != nil && (s.next != nil || s.cascade) && deletesWorkloads(step.Live)
		child.doubles = s.doubles.inherit(child, named(next, child.key.Name), named(live, child.key.Name))
		children = append(children, child)
	}
	p.Children = e.follow(ctx, s, children, name)
	return unseen
}

// A generator works out the applications of one set.
type generator struct {
	*Engine
	subject
	renderer *render.Renderer
	version  *semver.Version
	// asked holds the repositories that the real set's generators have named.
	asked *sync.Map
}

func (g generator) applications(ctx context.Context, set *kube.Object, branch Branch, isDouble bool) ([]*kube.Object, error) {
	if set == nil {
		return nil, nil
	}
	return generate.Applications(ctx, set, world{g, branch, isDouble}, g.version)
}

// plan returns what the controller will do, if generating from the live set gives the live applications.
func (g generator) plan(ctx context.Context, p *Preview, neighbours []*kube.Object) ([]generate.Step, error) {
	s := g.subject
	next, err := g.applications(ctx, s.next, s.branch, false)
	if err != nil {
		return nil, err
	}
	owner := s.next
	if s.live == nil {
		p.Approximate = append(p.Approximate, "it is new, so Slipway cannot check the applications that it has worked out against any that Argo CD has generated")
	} else {
		now, err := g.applications(ctx, s.live, Branch{}, false)
		if err == nil {
			err = generate.Reproduces(s.live, now, neighbours)
		}
		if err != nil {
			return nil, errors.New("what Slipway generates from the live set is not what Argo CD has generated, so it cannot be trusted: " + err.Error())
		}
		// The applications name their set as it is called now.
		owner = withSpec(s.live, apps.SpecOf(s.next))
	}
	parameters, err := g.argo.Client.Get(ctx, kube.ConfigMap.Key(s.home, "argocd-cmd-params-cm"))
	var config struct {
		Data map[string]string `json:"data"`
	}
	if err != nil {
		p.Approximate = append(p.Approximate, "argocd-cmd-params-cm could not be read, so the set controller is taken to have its default policy")
	} else if parameters != nil {
		_ = kube.Decode(parameters, &config) // The API server has checked the types.
	}
	return generate.Plan(owner, next, neighbours, config.Data)
}

// childOf gives an application that a rollout syncs the automated policy that amounts to the same.
func childOf(step generate.Step) subject {
	child := subject{live: step.Live, next: step.Next}
	if step.Next == nil {
		child.key = kube.Application.KeyOf(step.Live)
		return child
	}
	if child.key = kube.Application.KeyOf(step.Next); step.Rollout {
		automated := func(app *kube.Object) *kube.Object {
			if app == nil {
				return nil
			}
			app = app.DeepCopy()
			app.Object["spec"] = values.Merge(apps.SpecOf(app), map[string]any{"syncPolicy": map[string]any{"automated": map[string]any{"enabled": true, "prune": step.RolloutPrunes}}})
			return app
		}
		child.live, child.next = automated(step.Live), automated(step.Next)
	}
	return child
}

func named(objects []*kube.Object, name string) *kube.Object {
	if i := slices.IndexFunc(objects, func(obj *kube.Object) bool { return obj.GetName() == name }); i >= 0 {
		return objects[i]
	}
	return nil
}

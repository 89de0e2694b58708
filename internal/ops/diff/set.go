package diff

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
	generated := func(set *kube.Object, branch Branch) ([]*kube.Object, error) {
		if set == nil {
			return nil, nil
		}
		return generate.Applications(ctx, set, world{renderer, e.watchdog, branch}, settings.Version)
	}

	var steps []generate.Step
	if s.next == nil {
		for _, app := range graph.Generated(s.key, neighbours) {
			steps = append(steps, generate.Step{Live: app})
		}
	} else if steps, err = e.planSet(ctx, s, p, neighbours, generated); err != nil {
		return err
	}

	var next, live []*kube.Object
	if len(s.doubles.secrets) > 0 {
		next, _ = generated(s.doubles.next, s.branch) // Without doubles, nothing shows.
		live, _ = generated(s.doubles.live, Branch{})
	}
	name := func(name string) string {
		if named(next, name) != nil || named(live, name) != nil {
			return name
		}
		return secrecy.Strike(name, s.doubles.secrets)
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
	return nil
}

// planSet returns what the controller will do, if generating from the live set gives the live applications.
func (e *Engine) planSet(ctx context.Context, s subject, p *Preview, neighbours []*kube.Object, generated func(*kube.Object, Branch) ([]*kube.Object, error)) ([]generate.Step, error) {
	next, err := generated(s.next, s.branch)
	if invalid, ok := errors.AsType[*generate.InvalidError](err); ok {
		p.Risks = append(p.Risks, effect.Risk{Kind: effect.DoesNotRender, Message: text.Line(invalid.Error(), reasonLimit)})
		return nil, errors.New("it does not generate applications")
	} else if err != nil {
		return nil, err
	}
	owner := s.next
	if s.live == nil {
		p.Approximate = append(p.Approximate, "it is new, so Slipway cannot check the applications that it has worked out against any that Argo CD has generated")
	} else {
		now, err := generated(s.live, Branch{})
		if err == nil {
			err = generate.Reproduces(s.live, now, neighbours)
		}
		if err != nil {
			return nil, fmt.Errorf("Slipway's own generation does not give the set's present applications, so it cannot be trusted: %w", err) //nolint:staticcheck // It is a name.
		}
		// The applications name their set as it is called now.
		owner = withSpec(s.live, apps.SpecOf(s.next))
	}
	parameters, err := e.argo.Client.Get(ctx, kube.ConfigMap.Key(s.home, "argocd-cmd-params-cm"))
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

// world answers a set's generators through the repo-server, with the branch in place of its repository's revision.
type world struct {
	renderer *render.Renderer
	watchdog *watchdog
	branch   Branch
}

func (w world) revision(repo, revision string) string {
	if w.branch.is(repo) {
		return w.branch.Revision
	}
	return revision
}

func (w world) Clusters(ctx context.Context) ([]generate.Cluster, error) {
	found, err := w.renderer.Clusters(ctx)
	clusters := make([]generate.Cluster, len(found))
	for i, cluster := range found {
		clusters[i] = generate.Cluster(cluster)
	}
	return clusters, err
}

func (w world) GitDirectories(ctx context.Context, project, repo, revision string) ([]string, error) {
	found, err := w.renderer.GitDirectories(ctx, project, repo, w.revision(repo, revision))
	if err == nil {
		w.watchdog.answered()
	}
	return found, err
}

func (w world) GitFiles(ctx context.Context, project, repo, revision, pattern string) (map[string][]byte, error) {
	found, err := w.renderer.GitFiles(ctx, project, repo, w.revision(repo, revision), pattern)
	if err == nil {
		w.watchdog.answered()
	}
	return found, err
}

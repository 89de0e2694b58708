// Package diff shows what Argo CD will do to the workloads if an application or a set is written, or a branch is merged.
// It writes no Kubernetes object.
//
// The repo-server renders the proposed source, and package effect compares that with the live objects.
package diff

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

const (
	// sideBySide is how many applications, or objects of one, are worked on at once. The renderer has its own, lower limit.
	sideBySide = 10
	// deepest is how many generations of children are followed.
	deepest = 8
	// reasonLimit keeps a reason to a few lines.
	reasonLimit = 900
)

// An Engine previews changes in one cluster. It is safe for concurrent use.
type Engine struct {
	argo     apps.Argo
	options  Options
	watchdog *watchdog
	// renderers maps the namespace of each Argo CD that has been asked for to its *render.Renderer.
	renderers sync.Map
}

// New makes no request.
func New(argo apps.Argo, options Options) *Engine {
	return &Engine{argo: argo, options: options, watchdog: newWatchdog(options.Patience)}
}

// Close ends the connections to repo-servers.
func (e *Engine) Close() {
	for _, renderer := range e.renderers.Range {
		renderer.(*render.Renderer).Close()
	}
}

// Expect takes a project, or a Secret of a repository or a cluster, that the same change writes. It counts in place of the live one.
func (e *Engine) Expect(obj *kube.Object) { e.rendererIn(obj.GetNamespace()).Expect(obj) }

func (e *Engine) rendererIn(home string) *render.Renderer {
	renderer, ok := e.renderers.Load(home)
	if !ok {
		renderer, _ = e.renderers.LoadOrStore(home, render.New(e.argo.Client, home, render.Options{Fresh: e.options.Fresh}))
	}
	return renderer.(*render.Renderer)
}

// homeOf returns the namespace of the Argo CD that serves a subject. A cluster may have several.
func (e *Engine) homeOf(ctx context.Context, s subject) string {
	if s.key.Namespace == e.argo.Namespace {
		return s.key.Namespace
	}
	if s.live != nil && s.live.GetNamespace() == s.key.Namespace {
		if home := fieldpath.Keys("status", "controllerNamespace").Text(s.live.Object); home != "" {
			return home
		}
	}
	if settings, _ := e.argo.Client.Head(ctx, kube.ConfigMap.Key(s.key.Namespace, "argocd-cm")); settings != nil {
		return s.key.Namespace
	}
	return cmp.Or(s.home, e.argo.Namespace)
}

// A subject is an application or a set on its way through a preview.
type subject struct {
	key kube.Key
	// live is nil if it does not exist, and next if it is deleted.
	live, next *kube.Object
	cascade    bool
	sync       readiness.SyncMode
	rollback   *effect.Rollback
	branch     Branch
	doubles    doubles
	// above lists its ancestors.
	above []kube.Key
	// home is the namespace of its Argo CD or, until that is found, of its parent's.
	home string
	*job
}

// A job is what the proposals of one call share with all of their descendants.
type job struct {
	// listed holds the keys that are previewed on their own as they stand. covered gets those of them that a parent's preview has.
	listed  map[kube.Key]bool
	covered sync.Map
	parents parents
}

// Preview never fails: what it cannot see, it says in the result.
func (e *Engine) Preview(ctx context.Context, proposal Proposal) *Preview {
	return e.PreviewAll(ctx, []Proposal{proposal})[0]
}

// PreviewAll keeps the order of the proposals. One for a live spec is left out if the preview of a parent that changes it has it.
func (e *Engine) PreviewAll(ctx context.Context, proposals []Proposal) []*Preview {
	ctx, done := e.watchdog.watch(ctx)
	defer done()
	j := &job{listed: map[kube.Key]bool{}}
	for _, p := range proposals {
		j.listed[p.Key] = p.Spec == nil && !p.Delete
	}
	previews := make([]*Preview, len(proposals))
	forEach(len(proposals), func(i int) { previews[i] = e.propose(ctx, proposals[i], j) })
	return slices.DeleteFunc(previews, func(p *Preview) bool {
		_, shown := j.covered.Load(p.Key)
		return shown
	})
}

func forEach(n int, work func(i int)) {
	var group errgroup.Group
	group.SetLimit(sideBySide)
	for i := range n {
		group.Go(func() error { work(i); return nil })
	}
	_ = group.Wait() // No work returns an error.
}

// preview hides what depends on the sensitive values, besides what the subject's doubles hide already.
func (e *Engine) preview(ctx context.Context, s subject, sensitive secrecy.Sensitive) (p *Preview) {
	p = &Preview{Key: s.key, Outcome: s.outcome()}
	// Whatever a source renders, it must not cost the user the plan. The panic's own text could quote a secret.
	defer func() {
		if recover() != nil {
			p = &Preview{Key: s.key, Outcome: p.Outcome, Missing: "Slipway met a fault of its own while comparing. Please report it"}
		}
	}()
	if s.live == nil && s.next == nil {
		return p
	}
	sensitive.ByName = e.options.Values
	s.doubles, s.home = s.doubles.hiding(sensitive), e.homeOf(ctx, s)
	var err error
	switch {
	case ctx.Err() != nil:
		err = ctx.Err()
	case len(s.above) > deepest:
		err = errors.New("it is too many generations deep")
	case s.key.Kind == kube.ApplicationSet:
		err = e.previewSet(ctx, s, p)
	default:
		err = e.previewApplication(ctx, s, p)
	}
	if err != nil {
		p.Missing = secrecy.Strike(reason(ctx, err), s.doubles.secrets)
	}
	return p
}

func (s subject) outcome() Outcome {
	switch {
	case s.live == nil && s.next == nil:
		return Unchanged
	case s.live == nil:
		return Created
	case s.next == nil:
		return Deleted
	case s.key.Kind.KeyOf(s.live) != s.key || len(schema.Diff(apps.SchemaKind(s.key.Kind), apps.SpecOf(s.live), apps.SpecOf(s.next))) > 0:
		return Updated
	}
	return Unchanged
}

// follow previews the children of s, and keeps those that have something to report.
func (e *Engine) follow(ctx context.Context, s subject, children []subject, name func(string) string) []*Preview {
	previews := make([]*Preview, len(children))
	forEach(len(children), func(i int) {
		child := children[i]
		child.job, child.home, child.above, child.sync = s.job, s.home, append(slices.Clone(s.above), s.key), cmp.Or(child.sync, readiness.SyncNever)
		unchanged := child.outcome() == Unchanged
		child.branch = s.branch
		child.branch.Forced = s.branch.Forced && s.key.Kind == kube.ApplicationSet
		// An application that deploys itself syncs once more if it changes its own spec.
		times := len(slices.DeleteFunc(slices.Clone(child.above), func(key kube.Key) bool { return key != child.key }))
		if times > 1 || (times == 1 && unchanged) || (unchanged && (s.listed[child.key] || !s.branch.usedBy(child.next))) {
			return
		}
		if s.listed[child.key] && times == 0 {
			s.covered.Store(child.key, true)
		}
		previews[i] = e.preview(ctx, child, secrecy.Sensitive{})
		previews[i].Key.Name, previews[i].Key.Namespace = name(child.key.Name), name(child.key.Namespace)
	})
	return slices.DeleteFunc(previews, func(p *Preview) bool { return p == nil || Count(p) == Counts{} })
}

// reason words an error for Preview.Missing.
func reason(ctx context.Context, err error) string {
	message := err.Error()
	switch stalled, gaveUp := errors.AsType[*stalledError](context.Cause(ctx)); {
	case kube.HasFault(err, kube.Unreachable), kube.HasFault(err, kube.Busy): // The request was repeated until the end, so it tells why.
	case gaveUp:
		message = stalled.Error()
	case kube.HasFault(err, kube.Forbidden):
		message += ". Slipway's examples/permissions/preview.yaml has all the rights that a preview needs"
	}
	return text.Line(message, reasonLimit)
}

package diff

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// An application is a subject together with all that its preview has found out.
type application struct {
	*Engine
	subject
	renderer *render.Renderer
	in       *effect.Input
	apis     *render.APIs
	cluster  destination
	out      *Preview
}

func (e *Engine) previewApplication(ctx context.Context, s subject, p *Preview) error {
	a := &application{Engine: e, subject: s, renderer: e.rendererIn(s.home), out: p, in: &effect.Input{Home: s.home, Sync: s.sync, Rollback: s.rollback}}
	var err error
	if a.in.App, err = readiness.ReadApp(cmp.Or(s.next, s.live)); err == nil && s.live != nil {
		a.in.Live, err = readiness.ReadApp(s.live)
	}
	if err != nil {
		return errors.New("it is not a valid Application")
	}
	if s.next == nil {
		return a.previewDeletion(ctx)
	}
	revisions, notes := s.branch.revisionsFor(s.live, s.next)
	for _, note := range notes {
		p.Notes = append(p.Notes, secrecy.Strike(note, s.doubles.secrets))
	}
	result, err := a.render(ctx, render.Request{App: s.next, Revisions: revisions})
	if err != nil {
		return a.explain(ctx, err, revisions)
	}
	if err := a.locate(ctx); err != nil {
		return err
	}
	a.in.Targets, a.in.Revisions = a.targetsOf(s.next, result), result.Revisions
	for _, revision := range result.Revisions {
		p.Revisions = append(p.Revisions, secrecy.Strike(revision, s.doubles.secrets))
	}
	if err := a.observe(ctx); err != nil {
		return err
	}
	sync := effect.Foresee(a.in)
	a.findRandom(ctx, sync)
	a.findIdleValues(ctx, sync)
	if apps.SpecOf(s.next)["sourceHydrator"] != nil {
		a.doubt("its hydrated branch was rendered as it is now, so a change to the dry source does not show")
	}
	if readiness.SkipsReconcile(s.next.GetAnnotations()) {
		p.Notes = append(p.Notes, "Argo CD does nothing while it has the annotation "+readiness.SkipAnnotation)
	}
	return a.report(ctx, sync)
}

func (a *application) previewDeletion(ctx context.Context) error {
	a.in.Targets = &effect.Targets{}
	if err := a.locate(ctx); err != nil {
		return err
	}
	if err := a.observe(ctx); err != nil {
		return err
	}
	return a.report(ctx, effect.ForeseeDeletion(a.in, a.cascade))
}

func (a *application) render(ctx context.Context, request render.Request) (*render.Result, error) {
	result, err := a.renderer.Render(ctx, request)
	if _, refused := errors.AsType[*render.SourceError](err); err == nil || refused {
		a.watchdog.answered()
	}
	return result, err
}

// targets is for a render that the preview can do without. It is nil if there is no application, or that fails.
func (a *application) targets(ctx context.Context, request render.Request) *effect.Targets {
	if request.App == nil {
		return nil
	}
	result, err := a.render(ctx, request)
	if err != nil {
		return nil
	}
	return a.targetsOf(request.App, result)
}

func (a *application) targetsOf(app *kube.Object, result *render.Result) *effect.Targets {
	var listed []readiness.Resource
	if a.in.Live != nil {
		listed = a.in.Live.Status.Resources
	}
	return effect.NewTargets(result.Objects, fieldpath.Keys("spec", "destination", "namespace").Text(app.Object), a.apis, listed)
}

// explain turns the failures that the real sync would meet too into risks.
func (a *application) explain(ctx context.Context, err error, revisions []string) error {
	message := err.Error()
	if _, forbidden := errors.AsType[*render.ForbiddenError](err); forbidden {
		a.warn(effect.Forbidden, message)
		return errors.New("its project does not let it be rendered")
	}
	// A template can put a value into its error in any form.
	if len(a.doubles.secrets) > 0 {
		var withStandIns error
		if a.doubles.next != nil {
			_, withStandIns = a.render(ctx, render.Request{App: a.doubles.next, Revisions: revisions})
		}
		message = commonWords(message, withStandIns)
	}
	if _, refused := errors.AsType[*render.SourceError](err); refused {
		a.warn(effect.DoesNotRender, message)
		return errors.New("its source does not render")
	} else if message != err.Error() {
		return errors.New(message)
	}
	return err
}

func (a *application) warn(kind effect.RiskKind, message string) {
	a.out.Risks = append(a.out.Risks, effect.Risk{Kind: kind, Message: text.Line(secrecy.Strike(message, a.doubles.secrets), reasonLimit)})
}

func (a *application) doubt(reason string) { a.out.Approximate = append(a.out.Approximate, reason) }

// findRandom renders a second time if a Secret changes, to see whether the chart makes up its data.
func (a *application) findRandom(ctx context.Context, sync *effect.Sync) {
	if sync.ChangesSecrets() {
		sync.FindRandom(a.in.Targets, a.targets(ctx, render.Request{App: a.next, Revisions: a.in.Revisions, Uncached: true}))
	}
}

// findIdleValues warns if the old values render the same as the new. That needs no second render where only the values can have caused a change.
func (a *application) findIdleValues(ctx context.Context, sync *effect.Sync) {
	if a.live == nil || a.rollback != nil {
		return
	}
	live, next := apps.SpecOf(a.live), apps.SpecOf(a.next)
	paths := changes.ChangedValues(kube.Application, live, next)
	if len(paths) == 0 || len(render.Sources(live)) != len(a.in.Revisions) || (!sync.Idle() && a.in.Live.Synced() && slices.Equal(a.in.Live.Revisions(), a.in.Revisions)) {
		return
	}
	if old := a.targets(ctx, render.Request{App: a.live, Revisions: a.in.Revisions}); old != nil && old.Same(a.in.Targets) {
		a.warn(effect.NoEffect, "the change to "+text.List(paths, 5)+" changes nothing that is rendered, so check the spelling")
	}
}

// report puts the sync into the preview, and follows the children.
func (a *application) report(ctx context.Context, sync *effect.Sync) error {
	children := sync.Children(kube.Application, kube.ApplicationSet)
	var veil *effect.Veil
	var next, live *effect.Targets
	if len(a.doubles.secrets) > 0 && (!sync.Empty() || len(children) > 0) {
		next = a.targets(ctx, render.Request{App: a.doubles.next, Revisions: a.in.Revisions})
		if a.live != nil {
			live = a.targets(ctx, render.Request{App: a.doubles.live, Revisions: a.deployedRevisions()})
		}
		veil = effect.NewVeil(a.in.Settings, a.doubles.secrets, live, next)
		if a.next != nil && next == nil && a.options.Values {
			a.out.Notes = append(a.out.Notes, "all values are hidden, because it does not render with stand-ins for its sensitive ones")
		}
	}
	objects, risks := sync.Show(veil, a.doubles.suspects, a.options.Values)
	p := a.out
	p.Objects, p.Risks, p.Notes, p.Approximate = objects, append(p.Risks, risks...), append(sync.Notes, p.Notes...), append(p.Approximate, sync.Doubts...)
	slices.SortStableFunc(p.Risks, effect.Risk.Compare)
	if !a.cluster.local {
		if slices.ContainsFunc(children, func(c effect.Child) bool { return c.Touched }) {
			a.doubt("the applications that it changes there are not followed")
		}
		return nil
	}
	for _, project := range sync.Children(kube.AppProject) {
		if project.Touched && project.Next != nil {
			a.Expect(project.Next)
		}
	}
	var subjects []subject
	for _, c := range children {
		child := subject{key: graph.ChildKey(readiness.Resource{ResourceID: c.ID}), live: c.Live, next: c.Next}
		if c.Unread {
			a.doubt(child.key.Kind.Name + " " + veil.Word(c.ID.Name) + " is not followed, because it cannot be read")
			continue
		}
		// When Argo CD prunes a set, each application's own finalizer decides.
		child.cascade = c.Live != nil && (child.key.Kind == kube.ApplicationSet || deletesWorkloads(c.Live))
		child.doubles = a.doubles.inherit(child, next.Get(c.ID), live.Get(c.ID))
		subjects = append(subjects, child)
	}
	p.Children = a.follow(ctx, a.subject, subjects, veil.Word)
	return nil
}

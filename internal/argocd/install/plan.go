package install

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/Masterminds/semver/v3"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"

	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Action is what happens to an object.
type Action string

// The actions.
const (
	Create Action = "create"
	Update Action = "update"
	Delete Action = "delete"
)

// Change is one object that a new revision touches.
type Change struct {
	Action Action
	Key    kube.Key
}

// plan is everything that can be decided without writing.
type plan struct {
	spec     *Spec
	in       *Installation
	verdict  Verdict
	marks    ownership.Marks
	password bool
	warnings []Warning
	// edits holds what is to be undone, by the object's identity.
	edits map[kube.Key]*edit
	// spared is set if edits are left alone because nobody has seen a plan of them.
	spared bool

	// The rest is set only if a revision is needed, except that parts are otherwise the edited ones.
	chart  *chart.Chart
	values map[string]any
	// previous is the last revision's manifest, and parts the next one's.
	previous, parts, hooks []*part
	// patched holds the objects that Helm 3 last wrote.
	patched map[kube.Key]bool
}

// plan refuses whatever it can foresee going wrong. It returns a plan even then.
func (c *cluster) plan(ctx context.Context, spec *Spec, in *Installation, options Options) (*plan, error) {
	p := &plan{spec: spec, in: in, password: in.needsPassword(spec)}
	if c.redactor = spec.redactor(); in.release != nil {
		hideValues(c.redactor, in.release.Config)
	}
	if other := in.occupant(); other != "" && other != spec.Release {
		return p, &InputError{FieldRelease, fmt.Errorf("the namespace %s already holds Argo CD as the Helm release %s, and has room for one. "+
			"Use that name to take it over, or another namespace", spec.Namespace, other)}
	}
	var err error
	if p.verdict, err = in.Classify(spec); err != nil {
		return p, err
	}
	var holder *kube.Object
	if in.Exists() {
		holder = in.Claimed()
	}
	// The Lease keeps a second run out for as long as this one waits, so a create needs no deadline.
	if p.marks, err = options.Decide(in.key, holder, !p.verdict.NeedsHelm() && !p.password, time.Now()); err != nil {
		return p, err
	}
	if err := in.checkManager(spec); err != nil {
		return p, err
	}
	if p.verdict.NeedsHelm() {
		if p.chart, err = charts.Load(ctx, in.source(spec)); err != nil {
			return p, err
		}
	}
	if p.chart != nil && spec.Chart.URLDigest() != "" {
		// Only now can the archive be compared.
		if p.verdict, err = in.Classify(spec); err != nil {
			return p, err
		}
	}
	if p.chooseEdits(options); p.verdict.State == Drifted {
		return p, c.checkRights(ctx, p)
	}
	if !p.verdict.NeedsHelm() {
		return p, nil
	}

	if err := checkNoDowngrade(p); err != nil {
		return p, err
	}
	if p.values, err = spec.releaseValues(p.chart, in); err != nil {
		return p, err
	}
	p.warnings = spec.warnings(p.chart)
	hideValues(c.redactor, p.values)
	if err := c.renderParts(ctx, p); err != nil {
		return p, err
	}
	if err := c.checkOwnership(ctx, p, options.Adopt); err != nil {
		return p, err
	}
	if err := c.checkPendingDeletions(ctx, p); err != nil {
		return p, err
	}
	return p, c.checkRights(ctx, p)
}

// chooseEdits decides which edits to undo. An adoption undoes none, since a create
// shows no plan of them, and what was added by hand may have no other copy.
func (p *plan) chooseEdits(options Options) {
	marks := p.in.Marks()
	adopting := options.Previous == "" && (marks.Claim.ID == "" || (marks.Unfinished == ownership.Creating && marks.Adopted))
	if p.spec.SelfManaged || adopting {
		if p.spared = !p.spec.SelfManaged; p.verdict.State == Drifted {
			p.verdict = Verdict{State: Current}
		}
		return
	}
	p.edits = map[kube.Key]*edit{}
	for _, e := range p.in.edits {
		if p.edits[identity(e.part.key)] = e; p.verdict.State == Drifted {
			p.parts, p.previous = append(p.parts, e.part), append(p.previous, e.part)
			e.part.live = &kube.Object{}
		}
	}
}

// reclaims reports whether others have fields in the object that the release is to take.
func (p *plan) reclaims(key kube.Key) bool {
	e := p.edits[identity(key)]
	return p.patched[identity(key)] || (e != nil && (len(e.added) > 0 || p.verdict.State == Drifted))
}

// checkNoDowngrade guards what is left of an Argo CD that had upgraded itself.
func checkNoDowngrade(p *plan) error {
	name, version := p.in.runningChart()
	running, err := semver.NewVersion(version)
	if !p.spec.SelfManaged || err != nil || name != p.chart.Name() || !p.in.tracked() {
		return nil
	}
	if next, err := semver.NewVersion(p.chart.Metadata.Version); err == nil && next.LessThan(running) {
		return &charts.Error{Field: charts.FieldVersion, Err: fmt.Errorf(
			"the controller is gone and must be installed again, but the rest has upgraded itself to chart %s. Give that version; %s would be a downgrade", version, next)}
	}
	return nil
}

func (c *cluster) renderParts(ctx context.Context, p *plan) error {
	// Reach discovery first, so that what fails from here on is the chart or its values.
	if _, err := c.mapping(ctx, recordKey("").New().GroupVersionKind()); err != nil {
		return err
	}
	rendered, err := c.render(ctx, p)
	if err == nil {
		p.parts, err = c.parts(ctx, rendered.Manifest, p.spec.Namespace)
	}
	if err == nil {
		p.hooks, err = c.parts(ctx, hookManifest(rendered), p.spec.Namespace)
	}
	if err = c.redactor.Error(err); err != nil && ctx.Err() != nil {
		return errors.Join(err, ctx.Err())
	}
	if err != nil {
		return &InputError{FieldValues, fmt.Errorf("the chart %s %s cannot be rendered: %w", p.chart.Name(), p.chart.Metadata.Version, err)}
	}
	for _, part := range slices.Concat(p.parts, p.hooks) {
		c.redactor.Show(part.key.Kind.Name, part.key.Name)
	}
	if err := checkServed(p.parts); err != nil {
		return &InputError{FieldValues, err}
	}
	if !slices.ContainsFunc(p.parts, func(p *part) bool { return server.IsComponent(p.Object, "application-controller") }) {
		field := charts.FieldName
		if p.spec.Chart.Path != "" {
			field = charts.FieldPath
		}
		return &charts.Error{Field: field, Err: fmt.Errorf("the chart %s is not Argo CD: it has no application controller", p.chart.Name())}
	}
	if err := checkNamespace(p.parts, p.spec.Namespace); err != nil {
		return err
	}
	if p.in.release != nil {
		if p.previous, err = c.parts(ctx, p.in.release.Manifest, p.spec.Namespace); err != nil {
			return err
		}
	}
	if err := c.lookUp(ctx, p.parts); err != nil {
		return err
	}
	p.patched = map[kube.Key]bool{}
	for _, part := range p.parts {
		p.patched[identity(part.key)] = part.live != nil && len(patchingManagers(part.live)) > 0
	}
	return nil
}

// checkNamespace refuses a release that puts Argo CD elsewhere, where no guard would see its applications.
func checkNamespace(parts []*part, namespace string) error {
	for _, p := range parts {
		if isKind(p.key, kube.StatefulSet, kube.Deployment) && server.IsComponent(p.Object, "application-controller") && p.key.Namespace != namespace {
			return &InputError{FieldValues, fmt.Errorf("the value namespaceOverride puts Argo CD in the namespace %s and its release in %s. "+
				"Slipway manages only a release that is in Argo CD's own namespace", p.key.Namespace, namespace)}
		}
	}
	return nil
}

func hookManifest(rel *releasev1.Release) string {
	var documents []string
	for _, hook := range rel.Hooks {
		if !slices.Contains(hook.Events, releasev1.HookTest) {
			documents = append(documents, hook.Manifest)
		}
	}
	return strings.Join(documents, "\n---\n")
}

func checkServed(parts []*part) error {
	instead := map[string]string{
		kube.Application.Name: "slipway_application", kube.ApplicationSet.Name: "slipway_application_set", kube.AppProject.Name: "slipway_project",
	}
	var lines []string
	for _, p := range parts {
		switch {
		case !unserved(p):
		case p.key.Kind.Group == kube.Application.Group && instead[p.key.Kind.Name] != "":
			lines = append(lines, fmt.Sprintf("%s: Helm cannot create it together with its CRD. Take it out of extraObjects, and use %s or give its manifest to `slipway up`",
				p.key, instead[p.key.Kind.Name]))
		default:
			lines = append(lines, fmt.Sprintf("%s: install what provides %s %s first, or turn off the value that asks for it", p.key, p.key.Kind.APIVersion(), p.key.Kind.Name))
		}
	}
	if len(lines) > 0 {
		return errors.New("the values ask for objects of kinds that the cluster does not serve yet:" + bullets(lines))
	}
	return nil
}

func (p *plan) changes() []Change {
	before := map[kube.Key]string{}
	for _, part := range p.previous {
		before[identity(part.key)] = part.Text
	}
	var changes []Change
	for _, part := range p.parts {
		switch {
		case part.live == nil:
			changes = append(changes, Change{Create, part.key})
		case before[identity(part.key)] != part.Text, p.edits[identity(part.key)] != nil:
			changes = append(changes, Change{Update, part.key})
		}
	}
	if len(p.previous) == 0 {
		return changes
	}
	return append(changes, deletions(dropped(p.previous, p.parts), p.in.key)...)
}

func deletions(parts []*part, release kube.Key) []Change {
	var changes []Change
	for _, part := range parts {
		if removable(part.key, part.Object, release) {
			changes = append(changes, Change{Delete, part.key})
		}
	}
	return changes
}

package install

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/Masterminds/semver/v3"
	chart "helm.sh/helm/v4/pkg/chart/v2"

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
	spec    *Spec
	in      *Installation
	verdict Verdict
	// marks go on the record, and password says that the admin password is to be set.
	marks    ownership.Marks
	password bool
	// passwordLast holds the password back until the upgrade has succeeded, so that a rollback has none to undo.
	passwordLast bool
	warnings     []Warning
	// edits holds what is to be undone, by the object's identity.
	edits map[kube.Key]*edit
	// keepsEdits is set if an adoption leaves edits in place.
	keepsEdits bool

	// The rest is set if a revision is needed. To undo edits, previous and objects hold just the edited objects.
	chart  *chart.Chart
	values map[string]any
	// previous is the last revision's manifest. objects and hooks are the next one's.
	previous, objects, hooks []*chartObject
	// fromHelm3 holds the objects that Helm 3 last wrote.
	fromHelm3 map[kube.Key]bool
	// leftovers are the objects of failed revisions that a rollback removes, or did not get to remove.
	leftovers []*chartObject
	// back is set if the plan is a rollback.
	back *wayBack
}

// plan decides what to do, and refuses whatever it can foresee going wrong. The plan is never nil.
func (c *cluster) plan(ctx context.Context, spec *Spec, in *Installation, options Options) (*plan, error) {
	p := &plan{spec: spec, in: in, password: in.needsPassword(spec)}
	p.passwordLast = options.Rollback && in.lastReady() > 0 && server.Data(in.secret, server.AdminPassword) != ""
	if c.redactor = spec.redactor(); in.release != nil {
		hideValues(c.redactor, in.release.Config)
	}
	if other := in.runningRelease(); other != "" && other != spec.Release {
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
	if err := in.checkNotSelfManaged(spec); err != nil {
		return p, err
	}
	if p.verdict.NeedsHelm() {
		if p.chart, err = charts.Load(ctx, in.source(spec)); err != nil {
			return p, err
		}
	}
	if p.chart != nil && spec.Chart.URLDigest() != "" {
		// An archive from a URL can only be compared once it has been downloaded.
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
	if err := c.renderObjects(ctx, p); err != nil {
		return p, err
	}
	if p.leftovers, err = c.leftByRollback(ctx, in); err != nil {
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
		if p.keepsEdits = !p.spec.SelfManaged; p.verdict.State == Drifted {
			p.verdict = Verdict{State: Current}
		}
		return
	}
	p.edits = map[kube.Key]*edit{}
	for _, e := range p.in.edits {
		if p.edits[identity(e.inManifest.key)] = e; p.verdict.State == Drifted {
			p.objects, p.previous = append(p.objects, e.inManifest), append(p.previous, e.inManifest)
			e.inManifest.live = &kube.Object{}
		}
	}
}

// takesFields reports whether the release is to take fields of the object from other field managers.
func (p *plan) takesFields(key kube.Key) bool {
	e := p.edits[identity(key)]
	return p.fromHelm3[identity(key)] || (e != nil && (len(e.Added) > 0 || p.verdict.State == Drifted))
}

// checkNoDowngrade refuses to repair an Argo CD that has upgraded itself with an older chart.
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

func (p *plan) changes() []Change {
	before := map[kube.Key]string{}
	for _, o := range p.previous {
		before[identity(o.key)] = o.Text
	}
	var changes []Change
	for _, o := range p.objects {
		switch {
		case o.live == nil:
			changes = append(changes, Change{Create, o.key})
		case before[identity(o.key)] != o.Text, p.edits[identity(o.key)] != nil:
			changes = append(changes, Change{Update, o.key})
		}
	}
	for _, o := range dropped(slices.Concat(p.previous, p.leftovers), p.objects) {
		if removable(o.key, o.Object, p.in.key) {
			changes = append(changes, Change{Delete, o.key})
		}
	}
	return changes
}

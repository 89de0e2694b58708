package changes

import (
	"slices"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// A Deployer is an application or set that a plan destroys with a cascade, or brings in.
type Deployer struct {
	Kind kube.Kind
	// Label names it for people, and Name is its identity.
	Label string
	Name  Footprint
	// Apps are the applications that go or come with it. NameOnly leaves their sources out of the comparison.
	Apps     []Footprint
	NameOnly bool
}

// DeployerOf describes an application or a set, any part of which may be unknown.
func DeployerOf(kind kube.Kind, namespace, name Pattern, spec any) Deployer {
	d := Deployer{Kind: kind, Label: kind.Name + " " + name.Prefix, Name: Footprint{Namespace: namespace, Name: name}}
	if name.Open {
		d.Label = "an " + kind.Name + " whose name is not known yet"
	}
	if kind == kube.ApplicationSet {
		d.Apps = OfSet(namespace, spec)
	} else {
		d.Apps = []Footprint{OfApplication(namespace, name, spec)}
	}
	return d
}

// Added returns the part of an existing set's new spec that it did not generate before.
func (d Deployer) Added(before Deployer) Deployer {
	d.Apps = slices.DeleteFunc(slices.Clone(d.Apps), func(f Footprint) bool { return slices.ContainsFunc(before.Apps, f.Equal) })
	d.Name, d.NameOnly = Footprint{}, false
	return d
}

// Cascaded returns the applications that really go when the holder of claim destroys key by that plan. It is false if
// the object is no longer the holder's, or leaves its workloads.
func Cascaded(plan *teardown.Plan, key kube.Key, claim ownership.Claim) (apps []Footprint, cascades bool) {
	if own := plan.Step(key); own == nil || !claim.Holds(own.Object) || (own.Set != nil && own.Workloads != ownership.Cascade) {
		return nil, false
	}
	for _, s := range plan.Steps {
		if s.Cascades() || (s.App != nil && s.Depth == 0) {
			apps = append(apps, OfApplication(Exactly(s.Key.Namespace), Exactly(s.Key.Name), s.App.RawSpec()))
		}
	}
	return apps, true
}

// Redeploys reports whether fresh may deploy again what the destruction of gone deletes.
func Redeploys(gone, fresh Deployer) bool {
	if gone.Kind == fresh.Kind && gone.Name.SharesName(fresh.Name) {
		return true
	}
	return slices.ContainsFunc(gone.Apps, func(old Footprint) bool {
		return slices.ContainsFunc(fresh.Apps, func(f Footprint) bool { return old.SharesName(f) || (!fresh.NameOnly && old.Overlaps(f)) })
	})
}

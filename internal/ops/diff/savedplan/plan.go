package savedplan

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/diff"
)

// A Plan is what a saved plan does to Argo CD's objects.
type Plan struct {
	steps []*step
	// batch has no proposals until the cluster has been checked.
	batch diff.Batch
	// held are the objects that the plan takes to be in the cluster.
	held []held

	// These list addresses, for the remarks.
	expected, unseen, kept []string
	// providers are the provider blocks of the resources that change.
	providers map[string]bool
}

// Empty reports whether the plan has nothing to preview.
func (p *Plan) Empty() bool { return len(p.steps) == 0 }

// Remarks say what the plan does that its previews do not show.
func (p *Plan) Remarks() []string { return p.batch.Remarks }

func planOf(doc *document) (*Plan, error) {
	p := &Plan{providers: map[string]bool{}}
	ours := func(change *tfjson.ResourceChange) bool {
		return change != nil && change.Mode != tfjson.DataResourceMode && strings.HasPrefix(change.Type, "slipway_")
	}
	for _, change := range doc.Changes {
		if !ours(change) {
			continue
		}
		r, err := resourceOf(change, doc.Config)
		if err != nil {
			return nil, refuse(0, change.Address+": "+err.Error())
		}
		p.add(r)
	}
	for _, deferred := range doc.Deferred {
		if deferred != nil && ours(deferred.ResourceChange) {
			p.addDeferred(deferred.ResourceChange)
		}
	}
	if err := p.pairSteps(); err != nil {
		return nil, refuse(0, err.Error())
	}
	p.remark(slices.ContainsFunc(doc.Changes, ours))
	return p, nil
}

func (p *Plan) add(r resource) {
	if r.does(tfjson.ActionForget) {
		p.kept = append(p.kept, r.Address)
	}
	if !r.writes() && !r.exists() {
		return // Nor does a move or an import write anything, unless it comes with an update.
	}
	if r.config != nil {
		p.providers[r.config.ProviderConfigKey] = true
	}
	name := strings.TrimPrefix(r.Type, "slipway_")
	switch i := slices.IndexFunc(credentials.Kinds, func(k *credentials.Kind) bool { return k.Name == name }); {
	case deployerKind(r.Type) != kube.Kind{}:
		p.addDeployer(r, deployerKind(r.Type))
	case name == "project":
		p.addExpected(r, kube.AppProject, projectOf(r.after))
	case i >= 0:
		p.addExpected(r, kube.Secret, secretOf(r.after, credentials.Kinds[i]))
		if credentials.Kinds[i] == credentials.Cluster && r.before.text("on_destroy") == string(ownership.Cascade) {
			p.addUnseenRemoval(r, "Cluster", "the applications that sets generate for it are deleted too; `terraform plan` lists them")
		}
	case name == "argocd":
		p.unseen = append(p.unseen, r.Address)
		p.addUnseenRemoval(r, "Argo CD", "the applications that it serves may be deleted too; `terraform plan` says which")
	}
}

// deployerKind is zero unless the type of resource is that of an application or a set.
func deployerKind(resourceType string) kube.Kind {
	return map[string]kube.Kind{"slipway_application": kube.Application, "slipway_application_set": kube.ApplicationSet}[resourceType]
}

func (p *Plan) addDeferred(change *tfjson.ResourceChange) {
	kind := deployerKind(change.Type)
	if kind == (kube.Kind{}) || change.Change == nil {
		p.unseen = append(p.unseen, change.Address)
		return
	}
	p.steps = append(p.steps, &step{
		Proposal: diff.Proposal{Key: kind.Key("", change.Address)}, resource: resource{ResourceChange: change}, missing: "Terraform has deferred it to a later plan",
	})
}

func (p *Plan) addDeployer(r resource, kind kube.Kind) {
	p.hold(r, kind)
	if r.does(tfjson.ActionDelete) {
		if removal, removes := removalOf(r, kind); removes {
			p.steps = append(p.steps, removal)
		} else {
			p.kept = append(p.kept, r.Address)
		}
	}
	if r.writes() {
		p.steps = append(p.steps, writeOf(r, kind))
	}
}

func (p *Plan) addExpected(r resource, kind kube.Kind, obj *kube.Object) {
	p.hold(r, kind)
	if r.writes() && obj != nil {
		p.batch.Expected, p.expected = append(p.batch.Expected, obj), append(p.expected, r.Address)
	} else {
		p.unseen = append(p.unseen, r.Address)
	}
}

// addUnseenRemoval keeps a destroy that can delete workloads in other ways from reading as "no changes".
func (p *Plan) addUnseenRemoval(r resource, noun, why string) {
	if r.does(tfjson.ActionDelete) && r.before.text("on_destroy") != string(ownership.Keep) {
		p.steps = append(p.steps, &step{resource: r, missing: why, Proposal: diff.Proposal{Key: kube.Kind{Name: noun}.Key("", r.Address), Delete: true}})
	}
}

// pairSteps settles the objects that the plan both deletes and writes, as a replacement does.
func (p *Plan) pairSteps() error {
	writes := map[kube.Key]*step{}
	for _, s := range p.steps {
		if s.Delete || s.Key.Namespace == "" {
			continue
		}
		if other := writes[s.Key]; other != nil {
			return fmt.Errorf("%s and %s write the same %s, presumably in two clusters. Preview one cluster's resources at a time, in a plan with -target",
				other.resource.Address, s.resource.Address, s.Key.Kind.Name)
		}
		writes[s.Key] = s
	}
	var steps []*step
	for _, s := range p.steps {
		write := writes[s.Key]
		if !s.Delete || write == nil {
			steps = append(steps, s)
			continue
		}
		write.Sensitive = append(write.Sensitive, s.Sensitive...)
		// A create that comes first takes the object over, and one that follows an orphaning finds the workloads still there.
		if s.Cascade && !s.resource.Change.Actions.CreateBeforeDestroy() {
			steps, write.anew = append(steps, s), true
		}
	}
	p.steps = steps
	return nil
}

func (p *Plan) remark(hasResources bool) {
	p.batch.RemarkOnExpected(p.expected)
	add := func(format string, addresses []string) {
		if len(addresses) > 0 {
			p.batch.Remarks = append(p.batch.Remarks, fmt.Sprintf(format, text.List(addresses, 10)))
		}
	}
	add("Neither compared nor taken into account, so the previews go by the cluster as it is: %s.", p.unseen)
	add("Removed from state, but left in the cluster: %s.", p.kept)
	if len(p.providers) > 1 {
		add("The plan uses several provider blocks, and all are previewed against one cluster: %s.", slices.Sorted(maps.Keys(p.providers)))
	}
	if !hasResources {
		p.batch.Remarks = append(p.batch.Remarks, "The plan has none of Slipway's resources.")
	}
}

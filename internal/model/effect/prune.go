package effect

import (
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// leaving returns what becomes of the resources that the source no longer has.
func (in *Input) leaving() []*change {
	if in.Live == nil {
		return nil
	}
	managesNamespace := len(fieldpath.Keys("syncPolicy", "managedNamespaceMetadata").Get(in.App.RawSpec())) > 0
	var changes []*change
	for _, r := range in.Live.Deployed() {
		if in.Moved {
			changes = append(changes, &change{id: r.ResourceID, action: Leave, note: "it is in the old cluster, where nothing manages it any more"})
			continue
		}
		if in.Targets.keeps(r.ResourceID) || (managesNamespace && r.Identity() == in.namespaceID().Identity()) {
			continue
		}
		c := in.release(r)
		if c == nil {
			continue
		}
		extraneous := c.live != nil && strings.Contains(c.live.GetAnnotations()["argocd.argoproj.io/compare-options"], "IgnoreExtraneous")
		if c.action == Prune {
			c.noticed = !extraneous
			in.prune(c, r)
		}
		// Argo CD has been told that this one stays, and it does so already.
		if c.action == Prune || !extraneous || !r.RequiresPruning {
			changes = append(changes, c)
		}
	}
	return changes
}

// release returns the deletion of a resource, unless Argo CD does not take it for the application's own. It is nil if there is nothing to delete.
func (in *Input) release(r readiness.Resource) *change {
	live, known := in.Objects[r.Identity()]
	c := &change{id: r.ResourceID, action: Leave, live: live, before: in.Settings.content(in.rendered(r))}
	if live != nil && in.recorded(live) != nil {
		c.before = in.Settings.content(in.recorded(live))
	}
	switch {
	case known && live == nil, !known && r.Health.Status == readiness.Missing, r.Status == "" && !r.RequiresPruning:
		return nil
	case r.Is(kube.CRD) && (!known || !in.owns(in.Settings.owner(live))):
		c.note = "Argo CD does not delete a CRD"
	case known && !in.owns(in.Settings.owner(live)):
		c.note = "it does not have this application's tracking mark"
	case known && len(live.GetOwnerReferences()) > 0:
		c.note = "another object owns it"
	case in.Project.refuses(r.ResourceID) != "":
		c.note = "the project does not permit Argo CD to touch it"
	default:
		c.action = Prune
		if loss := lossOf(c.id); loss != "" {
			c.warn(LosesData, "{} is deleted, "+loss)
		}
	}
	return c
}

// prune applies the sync policy to a deletion.
func (in *Input) prune(c *change, r readiness.Resource) {
	var choice string
	switch last := in.rendered(r); {
	case c.live != nil:
		choice = graph.SyncOption(c.live, "Prune")
	case last != nil:
		choice = graph.SyncOption(last, "Prune")
	case r.NeedsApproval:
		choice = "confirm"
	}
	if choice == "" && in.Settings.prunePolicy {
		choice = in.App.SyncOption("Prune")
	}
	switch {
	case in.renamed():
		c.leave("it keeps the tracking mark of the old name")
	case choice == "false":
		c.leave("Prune=false")
	case !in.prunes():
		c.leave("pruning is off")
	case in.Rollback != nil && undo.IsData(r.ResourceID):
		c.leave("a rollback never deletes one")
	case choice == "confirm" && in.Settings.confirms:
		c.note = "the sync waits until someone confirms this"
	case choice == "confirm":
		c.note = "nobody is asked first, because that needs Argo CD 2.14"
	}
}

func (c *change) leave(why string) {
	c.action, c.note, c.risks = Leave, why, nil
}

func leaveAll(changes []*change, why string) []*change {
	for _, c := range changes {
		if c.action == Prune {
			c.leave(why)
		}
	}
	return changes
}

// ForeseeDeletion works out what deleting an application does. It needs no Targets, and App must be Live.
func ForeseeDeletion(in *Input, cascade bool) *Sync {
	s := &Sync{}
	for _, r := range in.Live.Deployed() {
		c := in.release(r)
		switch {
		case c == nil:
			continue
		case !cascade:
			c.leave("the application goes without its workloads")
		case r.Is(kube.CRD):
			c.leave("Argo CD does not delete a CRD")
		case option(in.Live, c.live, "Delete") == "false", c.live != nil && graph.Outlives(c.live):
			c.leave("it is marked to outlive its application")
		}
		s.changes = append(s.changes, c)
	}
	return s
}

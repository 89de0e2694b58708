package effect

import (
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// mergingGroups have the kinds in whose lists an apply keeps the items that others have added.
var mergingGroups = []string{"", "apps", "batch", "admissionregistration.k8s.io"}

// An applier works out what a sync does to the objects that the source has.
type applier struct {
	*Input
	sync *Sync
	// listed is the live application's status.resources, by Identity.
	listed map[readiness.ResourceID]readiness.Resource
	// rules say what Argo CD will ignore, and oldRules what the live application ignores.
	rules, oldRules []ignoreRule
	// settled says that Argo CD has already compared these very sources and revisions. It then
	// keeps its own render, which can differ from a new one, as when a chart makes up a password.
	settled bool
}

// apply compares one resource with what is deployed.
func (p *applier) apply(id readiness.ResourceID, target *kube.Object) *change {
	live, known := p.Objects[id.Identity()]
	status, listed := p.listed[id.Identity()]
	c := &change{id: id, live: live, after: p.Settings.content(target), noticed: true}
	current, applied := live, p.rendered(status)
	switch {
	case known && live == nil, !known && (!listed || status.Health.Status == readiness.Missing):
		c.action = Add
		return c
	case !known && applied == nil:
		if c.noticed = !p.settled || !status.Synced(); c.noticed {
			c.action, c.note, c.after = Change, "not compared", nil
			p.sync.doubt("some objects could not be compared, because neither they nor a render of the last sync could be had")
		}
		return c
	case !known:
		current = applied
	case p.recorded(live) != nil:
		applied = p.recorded(live)
	case applied == nil && listed && p.owns(p.Settings.owner(live)):
		p.sync.doubt("removed fields may be missing, because there is no render of the last sync to compare with")
	}

	drifted := known && !status.Synced()
	if p.settled && status.Synced() && applied != nil {
		c.after = p.Settings.content(applied)
	}
	p.compare(c, current, p.Settings.content(applied), drifted)
	switch owner := p.ownerOf(live); {
	case known && p.owns(owner) && p.Live == nil:
		p.sync.doubt("objects with its tracking mark are there already, and it prunes any others that have the mark")
	case known && !p.owns(owner) && !id.Is(kube.CRD) && !status.Synced():
		c.action, c.noticed, c.note = Change, true, "it exists already, and is taken over"
		if owner != "" && graph.Tracks(owner, live) {
			c.warn(Overwrites, "{} belongs to the application "+owner+", from which this one takes it")
		}
	case !known && status.Status == "Unknown":
		p.sync.doubt("Argo CD cannot tell whether its objects match the last sync")
	case !known && !status.Synced():
		c.action, c.noticed, c.note = Change, true, "it is OutOfSync already, and the sync overwrites that too"
	}
	p.replace(c, current, target)
	return c
}

func (p *applier) ownerOf(live *kube.Object) string {
	if live == nil {
		return ""
	}
	return p.Settings.owner(live)
}

// compare fills in the differences. A field that the source does not change counts only if Argo CD reports drift
// or is told to ignore the field: any other difference there is the API server's or a webhook's way of storing it.
func (p *applier) compare(c *change, current *kube.Object, applied map[string]any, drifted bool) {
	rules, oldRules := rulesFor(c.id, p.rules), rulesFor(c.id, p.oldRules)
	if c.noticed = false; !drifted && len(rules)+len(oldRules) == 0 && values.Equal(applied, c.after) {
		return
	}
	c.after, _ = asStored(c.after)
	live := p.Settings.content(current)
	if c.live == nil {
		live, _ = asStored(live)
	}
	if applied != nil {
		applied, _ = asStored(applied)
		applied["metadata"] = withName(applied["metadata"], c.after["metadata"])
	}
	view := func(drift bool) map[string]any {
		return lens{drift: drift, merges: slices.Contains(mergingGroups, c.id.Group)}.view(live, applied, c.after).(map[string]any)
	}
	meant, whole := view(false), view(true)
	ignored := ignoredIn(whole, slices.Concat(rules, oldRules), current)
	if c.before = whole; !drifted {
		c.before = fieldpath.Carry(meant, whole, ignored)
	}
	ignoredAfter := ignoredIn(c.after, rules, current)
	before, after := fieldpath.Without(c.before, ignoredIn(c.before, rules, current)), fieldpath.Without(c.after, ignoredAfter)
	c.noticed = len(differences(before, after)) > 0
	if p.App.SyncOption("RespectIgnoreDifferences") == "true" {
		c.before, c.after = before, after
	}
	if c.differences = differences(c.before, c.after); len(c.differences) > 0 {
		c.action = Change
	}

	asked := differences(meant, c.after)
	for _, d := range c.differences {
		switch {
		case slices.ContainsFunc(asked, func(a difference) bool { return a.path().Covers(d.path()) }):
		case d.after.CoveredBy(ignoredAfter):
			c.warn(Overwrites, "the sync resets fields of {} that ignoreDifferences hides, unless you add the sync option RespectIgnoreDifferences=true")
			return
		case d.before.CoveredBy(ignored):
			c.warn(Overwrites, "the sync resets fields of {} that ignoreDifferences no longer hides")
			return
		default:
			c.note = "this also undoes changes that were made in the cluster"
		}
	}
}

// withName gives the metadata of a recorded manifest the namespace of the target, since kubectl records one even for an object that has none.
func withName(recorded, target any) map[string]any {
	from, _ := recorded.(map[string]any)
	to, _ := target.(map[string]any)
	from = values.CloneMap(from)
	if delete(from, "namespace"); to["namespace"] != nil {
		from["namespace"] = to["namespace"]
	}
	return from
}

// replace adds what comes of an update that the API server refuses, or that the sync options turn into a delete and a create.
func (p *applier) replace(c *change, current, target *kube.Object) {
	annotated := func(name string) bool {
		return graph.SyncOption(target, name) == "true" || graph.SyncOption(current, name) == "true"
	}
	replaces := (annotated("Replace") || p.App.SyncOption("Replace") == "true") && !c.id.Is(kube.Namespace) && !c.id.Is(kube.CRD)
	if replaces && c.live != nil {
		p.dropOthersFields(c)
	}
	switch frozen := c.frozenField(current); {
	case annotated("Force") && (replaces || frozen != ""):
		c.action, c.note = Change, "Force=true: it is deleted and made again"
		if loss := lossOf(c.id); loss != "" {
			c.warn(LosesData, "Force=true deletes {} before it makes it again, "+loss)
		}
	case frozen != "":
		c.warn(FailsSync, "Kubernetes refuses this change to "+frozen+" of {}, so the sync fails")
	}
}

// dropOthersFields adds what other writers have set in an object that is replaced, which an apply would have kept.
func (p *applier) dropOthersFields(c *change) {
	live := p.Settings.content(c.live)
	var respected, lost []fieldpath.Path
	if p.App.SyncOption("RespectIgnoreDifferences") == "true" {
		respected = ignoredIn(live, rulesFor(c.id, p.rules), c.live)
	}
	for _, entry := range c.live.GetManagedFields() {
		if strings.HasPrefix(entry.Manager, "argocd") || (entry.Manager == "kube-controller-manager" && entry.Subresource == "") {
			continue
		}
		// An update also comes to own the defaults that the server has filled in, and will fill in again.
		ownsDefaults := entry.Operation == metav1.ManagedFieldsOperationUpdate && entry.Subresource == ""
		for _, at := range managedIn(live, entry) {
			if len(at.Get(c.after)) == 0 && !at.CoveredBy(respected) && (!ownsDefaults || (len(at) > 1 && at[0].Key != "spec")) {
				lost = append(lost, at)
			}
		}
	}
	if len(lost) == 0 {
		return
	}
	if c.before == nil {
		c.before = c.after
	}
	c.before = fieldpath.Carry(c.before, live, lost)
	c.action, c.differences = Change, differences(c.before, c.after)
	c.warn(Overwrites, "Replace=true drops the fields of {} that others have set")
}

// check adds the reasons why the object cannot be applied at all.
func (p *applier) check(c *change, target *kube.Object) *change {
	if what := p.Project.refuses(c.id); what != "" {
		// It fails the whole sync even if it does not change itself.
		p.sync.risks = append(p.sync.risks, risk{Forbidden, c.id, "the project " + p.Project.name + " does not permit the " + what + " of {}, so the sync fails"})
	}
	if c.action == "" || c.after == nil {
		return c
	}
	if _, err := asStored(withoutNulls(target.Object).(map[string]any)); err != nil {
		c.warn(FailsSync, "Kubernetes cannot read {}, so the sync fails: "+err.Error())
	}
	_, defined := p.Targets.defined[groupKind{c.id.Group, c.id.Kind}]
	if p.APIs != nil && !p.APIs.Serves(c.id.Group, c.id.Version, c.id.Kind) && !defined && option(p.App, target, "SkipDryRunOnMissingResource") != "true" {
		c.warn(FailsSync, "the cluster does not serve "+strings.TrimPrefix(c.id.Group+"/"+c.id.Version, "/")+" for {}, so the sync fails unless something installs that first")
	}
	return c
}

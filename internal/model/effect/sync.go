package effect

import (
	"cmp"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// Input is what is known of one application's next sync.
type Input struct {
	Settings *Settings
	Project  *Project
	// APIs are those of the destination, or nil if they are not known.
	APIs APIs
	// App is the application as it will be, and Live as it is, or nil. Home is the namespace of their Argo CD.
	App, Live *readiness.App
	Home      string
	// Moved says that Live deploys to another cluster.
	Moved bool
	Sync  readiness.SyncMode
	// Targets are what App renders, at Revisions.
	Targets   *Targets
	Revisions []string
	// Objects holds what could be read of Wanted, by Identity, with nil for an object that does not exist.
	Objects map[readiness.ResourceID]*kube.Object
	// Compared is the render that Argo CD has last compared, and LastRender the one that it has last synced whole.
	// Each is nil if Needs does not ask for it, or it cannot be had.
	Compared, LastRender *Targets
}

// Wanted lists the objects to read from the destination.
func (in *Input) Wanted() []readiness.ResourceID {
	var ids []readiness.ResourceID
	seen := map[readiness.ResourceID]bool{}
	want := func(id readiness.ResourceID) {
		if id.Name != "" && !seen[id.Identity()] {
			ids, seen[id.Identity()] = append(ids, id), true
		}
	}
	for _, id := range in.Targets.ids {
		if _, isHook := hookPhases(in.Targets.Get(id)); !isHook || lossOf(id) != "" {
			want(id)
		}
	}
	for _, r := range in.inventory() {
		want(r.ResourceID)
	}
	want(in.namespaceID())
	for _, id := range in.Targets.ids {
		want(namespaceID(id.Namespace))
	}
	return ids
}

// Needs says which earlier renders must tell what was last applied, because Objects do not.
func (in *Input) Needs() (compared, lastRender bool) {
	for _, r := range in.inventory() {
		if live, known := in.Objects[r.Identity()]; !known || (live != nil && in.recorded(live) == nil && in.Targets.keeps(r.ResourceID)) {
			compared, lastRender = compared || r.Synced(), lastRender || !r.Synced()
		}
	}
	return compared, lastRender
}

// rendered returns a resource as an earlier render has it. One that is Synced matches what was compared, even if that sync failed elsewhere.
func (in *Input) rendered(r readiness.Resource) *kube.Object {
	if r.Synced() {
		return in.Compared.Get(r.ResourceID)
	}
	return in.LastRender.Get(r.ResourceID)
}

// recorded returns the manifest that was last applied to a live object, if the object tells.
func (in *Input) recorded(live *kube.Object) *kube.Object {
	// Such syncs leave the record of an earlier one in place.
	for _, option := range []string{"ServerSideApply", "Replace"} {
		if graph.SyncOption(live, option) == "true" || (in.Live != nil && in.Live.SyncOption(option) == "true") {
			return nil
		}
	}
	return lastApplied(live)
}

func (in *Input) inventory() []readiness.Resource {
	if in.Live == nil || in.Moved {
		return nil
	}
	return in.Live.Deployed()
}

func (in *Input) namespaceID() readiness.ResourceID {
	return namespaceID(in.App.Spec.Destination.Namespace)
}

func namespaceID(name string) readiness.ResourceID {
	return readiness.ResourceID{Version: "v1", Kind: kube.Namespace.Name, Name: name}
}

func (in *Input) renamed() bool {
	return in.Live != nil && graph.Instance(in.Live, in.Home) != graph.Instance(in.App, in.Home)
}

// owns reports whether a name from a tracking mark is the application's, which may be changing.
func (in *Input) owns(name string) bool {
	return name == graph.Instance(in.App, in.Home) || (in.Live != nil && name == graph.Instance(in.Live, in.Home))
}

// A Sync is what will happen to an application's objects. It holds their secrets, so only Show gives them out.
type Sync struct {
	// Notes and Doubts name no object. Doubts are the reasons why the real sync may differ.
	Notes, Doubts []string

	changes []*change
	risks   []risk
	// kept are the objects of the source that stay as they are.
	kept []*change
}

// A change is what happens to one object. before and after are its content, as far as the sync decides it.
type change struct {
	id            readiness.ResourceID
	action        Action
	note          string
	before, after map[string]any
	differences   []difference
	// live is nil if the object does not exist, or could not be read.
	live *kube.Object
	// noticed says that Argo CD finds the object OutOfSync. Otherwise it changes only in a sync that something else starts.
	noticed bool
	risks   []risk
}

// A risk's message has {} in place of its object's name, which may be secret.
type risk struct {
	kind    RiskKind
	id      readiness.ResourceID
	message string
}

func (c *change) warn(kind RiskKind, message string) {
	c.risks = append(c.risks, risk{kind, c.id, message})
}

// Foresee works out the sync that follows a write. If none starts by itself, it is the next one that someone starts.
func Foresee(in *Input) *Sync {
	s := &Sync{}
	applied, hooks := s.applies(in)
	leaving := in.leaving()
	outOfSync := slices.ContainsFunc(applied, func(c *change) bool { return c.noticed }) || in.changesNamespaceMetadata() || (in.renamed() && in.App.Automated()) ||
		slices.ContainsFunc(leaving, func(c *change) bool { return c.noticed && in.App.Prunes() })
	stuck := slices.ContainsFunc(leaving, func(c *change) bool { return c.noticed && c.action == Leave })

	if len(applied) == 0 && slices.ContainsFunc(leaving, func(c *change) bool { return c.noticed }) && !in.App.MayEmpty() {
		s.risks = append(s.risks, risk{kind: FailsSync, message: "its source renders nothing, and neither Slipway nor automated sync empties an application without syncPolicy.automated.allowEmpty"})
		s.changes = leaveAll(leaving, "no sync empties an application")
		return s
	}
	if len(in.Targets.ids) == 0 {
		s.Notes = append(s.Notes, "its source renders nothing")
	}
	// What becomes a hook that runs is deleted and made again as one.
	leaving = slices.DeleteFunc(leaving, func(c *change) bool {
		return slices.ContainsFunc(hooks, func(hook *change) bool { return hook.id.Identity() == c.id.Identity() })
	})
	syncs := s.decideStart(in, outOfSync, stuck, len(applied) > 0)
	if !syncs {
		leaving = leaveAll(leaving, "no sync starts for it")
		if len(hooks) > 0 && in.sourceMoves() {
			s.Notes = append(s.Notes, "no hook runs, even if it has changed, because Argo CD does not sync for hooks alone")
		}
	}
	onlyOutOfSync := in.App.SyncOption("ApplyOutOfSyncOnly") == "true"
	for _, c := range applied {
		if syncs && c.action != "" && (c.noticed || !onlyOutOfSync) {
			s.changes = append(s.changes, c)
		} else {
			s.kept = append(s.kept, c)
		}
	}
	if s.changes = append(s.changes, leaving...); syncs {
		s.changes = append(s.changes, hooks...)
		s.needNamespace(in)
		s.missNamespaces(in)
	}
	if stuck && in.Sync != readiness.SyncNever {
		s.Notes = append(s.Notes, "what is left behind keeps it OutOfSync, which fails a wait for it to be ready")
	}
	return s
}

// decideStart reports whether there is a sync to describe, and notes if someone has to start it.
func (s *Sync) decideStart(in *Input, outOfSync, stuck, hasResources bool) bool {
	var last *readiness.Deployment
	if in.Live != nil {
		last = in.Live.LastDeployment()
	}
	switch managed := in.Sync != readiness.SyncNever; {
	case in.Sync == readiness.SyncAlways && (last == nil || len(schema.Diff(schema.Application, in.Live.RawSpec(), in.App.RawSpec())) > 0):
		return true
	case !outOfSync:
		// Slipway syncs a changed source in any case, for the sake of its hooks.
		return managed && in.App.Automated() && !stuck && hasResources && last != nil && !in.App.RendersAs(last.Spec())
	case !in.App.Automated() && in.Sync != readiness.SyncAlways:
		s.Notes = append(s.Notes, "automated sync is off, so this happens only when someone syncs it")
	case !managed && !in.App.SelfHeals() && !in.sourceMoves():
		s.Notes = append(s.Notes, "Argo CD does not sync the same source and revision twice, so this happens only when someone syncs it")
	}
	return true
}

// sourceMoves reports whether the sources or their revisions differ from those of the last sync.
func (in *Input) sourceMoves() bool {
	if in.Live == nil {
		return true
	}
	last := in.Live.LastDeployment()
	return last == nil || !in.App.RendersAs(last.Spec()) || !slices.Equal(last.AllRevisions(), in.Revisions)
}

func (in *Input) changesNamespaceMetadata() bool {
	metadata := func(app *readiness.App) map[string]any {
		policy, _ := app.RawSpec()["syncPolicy"].(map[string]any)
		return map[string]any{"syncPolicy": map[string]any{"managedNamespaceMetadata": policy["managedNamespaceMetadata"]}}
	}
	return in.Live != nil && len(schema.Diff(schema.Application, metadata(in.Live), metadata(in.App))) > 0
}

// managedNamespace returns what an application sets of its namespace, or nil if it does not manage that.
func managedNamespace(app *readiness.App) map[string]any {
	if found := fieldpath.Keys("syncPolicy", "managedNamespaceMetadata").Get(app.RawSpec()); len(found) > 0 {
		return map[string]any{"metadata": found[0]}
	}
	return nil
}

// needNamespace adds what the sync does, or fails to do, about a destination namespace that the source does not have.
func (s *Sync) needNamespace(in *Input) {
	id, creates := in.namespaceID(), in.App.SyncOption("CreateNamespace") == "true"
	live, known := in.Objects[id.Identity()]
	switch {
	case id.Name == "" || in.Targets.Get(id) != nil:
	case creates && known && live == nil:
		s.changes = append(s.changes, &change{id: id, action: Add, note: "CreateNamespace=true"})
	case creates && in.changesNamespaceMetadata():
		// Argo CD leaves the labels and annotations of a namespace that it no longer manages.
		c := &change{id: id, action: Change, note: "managedNamespaceMetadata", before: managedNamespace(in.Live), after: managedNamespace(in.App)}
		if live != nil {
			c.before = lens{drift: true}.view(in.Settings.content(live), c.before, c.after).(map[string]any)
		}
		if c.differences = differences(c.before, c.after); c.after != nil && len(c.differences) > 0 {
			s.changes = append(s.changes, c)
		}
	}
}

// missNamespaces warns of each namespace that the sync writes to, and that neither exists nor comes with it.
func (s *Sync) missNamespaces(in *Input) {
	settled := map[string]bool{"": true}
	for _, c := range s.changes {
		if c.id.Is(kube.Namespace) {
			settled[c.id.Name] = true
		}
	}
	for _, c := range s.changes {
		id := namespaceID(c.id.Namespace)
		if live, known := in.Objects[id.Identity()]; known && live == nil && !settled[id.Name] {
			s.risks = append(s.risks, risk{FailsSync, id, "{} does not exist, so the sync fails unless something makes it first"})
		}
		settled[id.Name] = true
	}
}

// applies returns what a sync does to each resource of the source, with no action for one that stays the same, and the hooks that it runs.
func (s *Sync) applies(in *Input) (resources, hooks []*change) {
	listed := map[readiness.ResourceID]readiness.Resource{}
	for _, r := range in.inventory() {
		listed[r.Identity()] = r
	}
	p := applier{Input: in, sync: s, listed: listed, rules: slices.Concat(in.Settings.ignored, ignoreRulesOf(in.App))}
	if in.Live != nil {
		p.oldRules = ignoreRulesOf(in.Live)
	}
	p.settled = in.Live != nil && schema.SameTarget(in.Live.Status.Sync.ComparedTo, in.App.RawSpec()) && slices.Equal(in.Live.Revisions(), in.Revisions) &&
		in.Live.Metadata.Name == in.App.Metadata.Name
	var excluded []string
	for _, id := range in.Targets.ids {
		target := in.Targets.Get(id)
		phases, isHook := hookPhases(target)
		switch {
		case in.Settings.excludes(id, in.Project.server):
			excluded = append(excluded, id.Kind)
		case !isHook:
			resources = append(resources, p.check(p.apply(id, target), target))
		case len(phases) > 0:
			hook := &change{id: id, action: Run, note: strings.Join(phases, ", "), after: in.Settings.content(target)}
			if in.Objects[id.Identity()] != nil && lossOf(id) != "" {
				hook.warn(LosesData, "{} is a hook, so the sync deletes it, "+lossOf(id))
			}
			hooks = append(hooks, p.check(hook, target))
		}
	}
	if slices.Sort(excluded); len(excluded) > 0 {
		s.Notes = append(s.Notes, "Argo CD does not deploy these kinds, because its settings exclude them: "+strings.Join(slices.Compact(excluded), ", "))
	}
	return resources, hooks
}

func (s *Sync) doubt(reason string) {
	if !slices.Contains(s.Doubts, reason) {
		s.Doubts = append(s.Doubts, reason)
	}
}

// option returns the value of a sync option for one object, whose own annotation wins over the application's.
func option(app *readiness.App, obj *kube.Object, name string) string {
	if obj == nil {
		return app.SyncOption(name)
	}
	return cmp.Or(graph.SyncOption(obj, name), app.SyncOption(name))
}

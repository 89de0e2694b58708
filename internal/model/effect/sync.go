package effect

import (
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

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
	if in.Rollback != nil {
		hooks = nil
	}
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
	syncs := in.Rollback != nil || s.decideStart(in, outOfSync, stuck, len(applied) > 0)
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
	if stuck && in.Sync != readiness.SyncNever && in.Rollback == nil {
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

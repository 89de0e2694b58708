package readiness

import (
	"slices"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// Deployment holds the sources and revisions of one sync.
type Deployment struct {
	Revision  string         `json:"revision"`
	Revisions []string       `json:"revisions"`
	Source    map[string]any `json:"source"`
	Sources   []any          `json:"sources"`
}

// Spec returns the part of a spec that names its sources.
func (d Deployment) Spec() map[string]any {
	return map[string]any{"source": d.Source, "sources": d.Sources}
}

// AllRevisions returns one commit or chart version for each source.
func (d Deployment) AllRevisions() []string {
	if len(d.Sources) > 0 || d.Revision == "" {
		return d.Revisions
	}
	return []string{d.Revision}
}

// LastDeployment returns the last sync of all resources that succeeded, or nil.
func (a *App) LastDeployment() *Deployment {
	if op := a.Status.Operation; op.succeeded() && op.whole() && op.Result != nil {
		return &op.Result.Deployment
	}
	if history := a.Status.History; len(history) > 0 {
		return &history[len(history)-1]
	}
	return nil
}

// NeedsHistory reports whether an application that was read without its history may have a DeployedRevision there.
func (a *App) NeedsHistory() bool {
	return a.LastDeployment() == nil && (a.Status.Operation != nil || a.Requested != nil)
}

// DeployedRevision returns the first source's commit or chart version in the last sync that succeeded, if there was one.
func (a *App) DeployedRevision() string {
	var revisions []string
	if last := a.LastDeployment(); last != nil {
		revisions = last.AllRevisions()
	} else if a.Status.Operation == nil && a.Requested == nil && a.Status.Sync.Status == synced {
		revisions = a.Revisions() // It has taken over what was running, as after a rename.
	}
	if len(revisions) == 0 {
		return ""
	}
	return revisions[0]
}

// hasHooks reports whether the status shows a hook. One that has never run leaves no trace.
func (a *App) hasHooks() bool {
	return slices.ContainsFunc(a.Status.Resources, func(r Resource) bool { return r.Hook }) ||
		slices.ContainsFunc(a.Status.Operation.results(), func(r ResourceResult) bool { return r.HookType != "" })
}

// judgeSynced judges an application whose resources are as its source has them.
// Argo CD does not compare hooks, so a change to those alone has led to no sync.
func (a *assessment) judgeSynced() Verdict {
	last, deployed := a.LastDeployment(), a.replaced
	if last != nil {
		deployed = last.Spec()
	}
	empty := len(a.Deployed()) == 0
	neverRun := empty && a.Status.Operation == nil && last == nil
	sourceChanged := deployed != nil && !a.RendersAs(deployed)
	hooksBehind := a.hasHooks() && (last == nil || sourceChanged || !slices.Equal(last.AllRevisions(), a.Revisions()))
	// Such an operation runs no hook, and overwrites the record of a sync that failed.
	recordLost := hooksBehind && a.op != nil && (a.op.Request.Sync.DryRun || !a.op.whole())
	if a.maySync() && (neverRun || sourceChanged || recordLost) && (!empty || (a.MayEmpty() && a.goal.AllowEmpty)) {
		return a.startSync()
	}
	if recordLost {
		return failed("its last sync was a dry run or of chosen resources, and no whole one has run its hooks for this revision", "Sync all of it with "+a.command("sync")+".")
	}
	verdict := a.judgeHealth()
	switch {
	case verdict.State != Ready:
	case a.goal.Turn == Untracked && a.Automated():
		verdict.Caveat = "it was not rolled out in steps, since progressive syncs are switched off. " + rolloutSwitch
	case a.op.failed():
		verdict.Caveat = "its last sync failed. All that its source has now is in place and it shows no hook; if it has a new one, run " + syncAny + "."
	case neverRun:
		verdict.Caveat = "it has no resources, so it was not synced and no hook has run. If it has hooks, run " + syncAny + "."
	case sourceChanged, last != nil && hooksBehind:
		verdict.Caveat = "no hook has run for the latest change to the source, since that changed no other resource. If it changed a hook, run " + syncAny + "."
	}
	return verdict
}

// RendersAs reports whether the application has the sources of that spec, or ones that differ only in form.
func (a *App) RendersAs(spec map[string]any) bool {
	return schema.SameSources(a.target(), spec) || schema.SameSources(renderInputs(a.target()), renderInputs(spec))
}

// renderInputs returns a spec's sources without the differences in form that cannot change what they render.
func renderInputs(spec map[string]any) map[string]any {
	sources, _ := values.Clone(spec["sources"]).([]any)
	if len(sources) == 0 {
		sources = []any{values.Clone(spec["source"])}
	}
	for _, source := range sources {
		source, _ := source.(map[string]any)
		helm, _ := source["helm"].(map[string]any)
		if text, ok := helm["values"].(string); ok {
			if helm["valuesObject"] == nil {
				helm["valuesObject"], _ = values.Parse(text)
			}
			delete(helm, "values")
		}
	}
	return map[string]any{"sources": sources}
}

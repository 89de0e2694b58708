package apps

import (
	"context"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/diagnose"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

const (
	// namedSuspects is how many resources a diagnosis names.
	namedSuspects = 3
	// namedApplied is how many it names of those that a failed sync did apply.
	namedApplied = 10
	// inspected bounds the reads spent on finding them.
	inspected = 40
)

// Explain returns the lines that go under a verdict's cause: the resources to
// blame and, where the destination is this cluster, their pods' reasons. It only
// reads, and what it may not read makes the answer shorter.
func (a Argo) Explain(ctx context.Context, app *readiness.App, verdict readiness.Verdict) []string {
	inspect := verdict.InspectWorkloads && app.Local()
	suspects := verdict.Suspects
	if len(suspects) == 0 && inspect {
		suspects, _ = a.findUnready(ctx, app)
	}
	var lines []string
	for i, suspect := range suspects {
		if i == namedSuspects {
			lines = append(lines, fmt.Sprintf("and %d more", len(suspects)-i))
			break
		}
		lines = append(lines, suspect.String()+": "+suspect.Problem)
		if !inspect {
			continue
		}
		if obj := a.fetch(ctx, suspect.ResourceID); obj != nil && obj.GetDeletionTimestamp() != nil {
			lines = append(lines, "  held by "+diagnose.Holder(ctx, a.Client, obj))
		} else if obj != nil {
			if reason := diagnose.Workload(ctx, a.Client, obj, app.Redact); reason != "" {
				lines = append(lines, "  "+reason)
			}
		}
	}
	if len(verdict.Applied) > 0 {
		lines = append(lines, "The sync did apply "+text.List(verdict.Applied, namedApplied)+".")
	}
	return lines
}

// markMissing notes which OutOfSync resources do not exist, for an Argo CD that
// keeps their health out of the Application. It reports whether it found any.
func (a Argo) markMissing(ctx context.Context, app *readiness.App) (found bool) {
	budget := inspected
	for i, r := range app.Status.Resources {
		if !app.Local() || r.Status != "OutOfSync" || r.RequiresPruning || budget == 0 {
			continue
		}
		budget--
		if kind, served, _ := a.Client.KnownKind(ctx, r.Group, r.Version, r.Kind); served {
			if obj, err := a.Client.Head(ctx, kind.Key(r.Namespace, r.Name)); obj == nil && err == nil {
				app.Status.Resources[i].Health.Status, found = readiness.Missing, true
			}
		}
	}
	return found
}

// markUnready gives a health to the resources that are not ready, for an Argo CD that keeps it out
// of the Application. It reports whether it found any, and finds none unless it can look at all.
func (a Argo) markUnready(ctx context.Context, app *readiness.App) bool {
	if !app.Local() {
		return false
	}
	suspects, complete := a.findUnready(ctx, app)
	if !complete {
		return false
	}
	for i, r := range app.Status.Resources {
		if slices.ContainsFunc(suspects, func(s readiness.Suspect) bool { return s.ResourceID == r.ResourceID }) {
			app.Status.Resources[i].Health.Status = readiness.Progressing
		}
	}
	return len(suspects) > 0
}

// hookAtWork names a hook that the application's sync is running, or returns "". One whose pods
// cannot start does not count. One that cannot be looked at does.
func (a Argo) hookAtWork(ctx context.Context, app *readiness.App) string {
	for _, hook := range app.RunningHooks() {
		if !app.Local() {
			return hook.String()
		}
		if obj := a.fetch(ctx, hook); obj == nil || !diagnose.CannotStart(diagnose.Pods(ctx, a.Client, obj)) {
			return hook.String()
		}
	}
	return ""
}

// findUnready looks at the resources themselves, for an Argo CD that keeps
// their health out of the Application. complete says that it saw all that can be unready.
func (a Argo) findUnready(ctx context.Context, app *readiness.App) (suspects []readiness.Suspect, complete bool) {
	resources := slices.DeleteFunc(app.Deployed(), func(r readiness.Resource) bool {
		inert := r.Group == "rbac.authorization.k8s.io" || slices.Contains([]string{"ConfigMap", "ServiceAccount", "NetworkPolicy", "CustomResourceDefinition", "Secret"}, r.Kind)
		return inert || r.Health.Status != ""
	})
	slices.SortStableFunc(resources, func(a, b readiness.Resource) int { return rank(a) - rank(b) })
	complete = len(resources) <= inspected
	for _, r := range resources[:min(len(resources), inspected)] {
		if obj := a.fetch(ctx, r.ResourceID); obj == nil {
			complete = false
		} else if problem := diagnose.Unready(obj, app.Redact); problem != "" {
			suspects = append(suspects, readiness.Suspect{ResourceID: r.ResourceID, Problem: problem})
		}
	}
	return suspects, complete
}

// rank sorts the kinds that are most often unready to the front.
func rank(r readiness.Resource) int {
	if r.Group == kube.Deployment.Group || r.Group == kube.Job.Group || slices.Contains([]string{"Service", "Ingress", "PersistentVolumeClaim"}, r.Kind) {
		return 0
	}
	return 1
}

// fetch returns a deployed resource, or nil if it cannot be had. Secrets are never read.
func (a Argo) fetch(ctx context.Context, id readiness.ResourceID) *kube.Object {
	if id.Group == "" && id.Kind == kube.Secret.Name {
		return nil
	}
	return a.fetchAny(ctx, id)
}

func (a Argo) fetchAny(ctx context.Context, id readiness.ResourceID) *kube.Object {
	kind, served, _ := a.Client.KnownKind(ctx, id.Group, id.Version, id.Kind)
	if !served {
		return nil
	}
	obj, _ := a.Client.Get(ctx, kind.Key(id.Namespace, id.Name))
	return obj
}

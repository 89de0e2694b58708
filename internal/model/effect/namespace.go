package effect

import (
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

func (in *Input) namespaceID() readiness.ResourceID {
	return namespaceID(in.App.Spec.Destination.Namespace)
}

func namespaceID(name string) readiness.ResourceID {
	return readiness.ResourceID{Version: "v1", Kind: kube.Namespace.Name, Name: name}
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

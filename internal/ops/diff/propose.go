package diff

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

func (e *Engine) propose(ctx context.Context, p Proposal, j *job) *Preview {
	s := subject{key: p.Key, cascade: p.Cascade, sync: p.Sync, rollback: p.Rollback, branch: p.Branch, job: j}
	unseen := &Preview{Key: p.Key, Outcome: Updated}
	if p.Key.Name == "" || p.Key.Namespace == "" || values.HasUnknown(p.Spec) {
		unseen.Missing = "its name or a part of its spec is not known until the apply"
		return unseen
	}
	var err error
	if s.live, err = e.argo.Client.Get(ctx, cmp.Or(p.From, p.Key)); err == nil && s.live == nil && p.Spec == nil && !p.Delete {
		err = errors.New("it does not exist")
	}
	if err == nil {
		err = e.checkFields(ctx, p)
	}
	if err != nil {
		unseen.Missing = reason(ctx, err)
		return unseen
	}
	var doubts []string
	if !p.Delete {
		s.next, doubts = proposed(p, s.live)
	}
	known, suspects := e.handedDown(ctx, s.live, &j.parents)
	s.doubles = doubles{next: s.next, live: s.live}
	if e.options.Values {
		s.doubles.suspects = slices.Concat(suspects, suspectsIn(s.live, p.Marked))
	}
	sensitive := secrecy.Sensitive{Paths: p.Sensitive, Known: known}
	preview := e.preview(ctx, s, sensitive)
	preview.Approximate = append(preview.Approximate, doubts...)
	if p.Replaces && s.live != nil && deletesWorkloads(s.live) {
		s.next, s.cascade = nil, true
		preview.precede(e.preview(ctx, s, sensitive))
	}
	return preview
}

// checkFields refuses a field that the installed Argo CD lacks, since its repo-server would render as if that were not there.
func (e *Engine) checkFields(ctx context.Context, p Proposal) error {
	kind := apps.SchemaKind(p.Key.Kind)
	if p.Delete || !schema.DependsOnRelease(kind, p.Spec) {
		return nil
	}
	if installed := e.argo.Installed(ctx, p.Key.Kind); installed != nil {
		for _, finding := range installed.Check(kind, p.Spec, nil) {
			if installed.Lacks(finding.Path) {
				return fmt.Errorf("the installed Argo CD lacks a field: %s", finding)
			}
		}
	}
	return nil
}

// precede puts the deletion that comes first into the preview of a replacement.
func (p *Preview) precede(deletion *Preview) {
	p.Risks, p.Objects, p.Children = append(deletion.Risks, p.Risks...), append(deletion.Objects, p.Objects...), append(deletion.Children, p.Children...)
	p.Missing = cmp.Or(p.Missing, deletion.Missing)
	p.Notes = append(p.Notes, "it is replaced, so its workloads are deleted first and then created anew")
}

// proposed returns the object as a write would store it.
func proposed(p Proposal, live *kube.Object) (next *kube.Object, doubts []string) {
	if p.Spec == nil {
		return live, nil
	}
	next = p.Key.New()
	annotations := map[string]string{}
	var liveSpec map[string]any
	if live != nil {
		liveSpec = apps.SpecOf(live)
		maps.Copy(annotations, live.GetAnnotations())
	}
	maps.Copy(annotations, p.Annotations)
	next.SetAnnotations(annotations)
	spec := schema.ToWrite(apps.SchemaKind(p.Key.Kind), p.Spec, liveSpec, p.Ignore)
	if p.KeepWriteOnly {
		spec = withLiveValues(spec, liveSpec, secrecy.WriteOnlyPaths(annotations[secrecy.WriteOnlyMark]))
		doubts = []string{"a saved plan has no write-only values, so they are taken to stay as they are in the cluster"}
	}
	next.Object["spec"] = spec
	return next, doubts
}

// withLiveValues returns the spec with the live Helm values at those paths, in each source.
func withLiveValues(spec, live map[string]any, paths []fieldpath.Path) map[string]any {
	for i, path := range paths {
		// A list is set whole.
		if inList := slices.IndexFunc(path, func(step fieldpath.Step) bool { return step.Kind == fieldpath.IndexStep }); inList >= 0 {
			paths[i] = path[:inList]
		}
	}
	sources := []fieldpath.Path{fieldpath.Keys("source")}
	for i := range render.Sources(live) {
		sources = append(sources, fieldpath.Keys("sources").Index(i))
	}
	for _, source := range sources {
		stored, _ := schema.HelmValuesAt(live, source)
		plain, _ := schema.HelmValuesAt(spec, source)
		merged := fieldpath.Carry(plain, stored, paths)
		if len(paths) == 1 && len(paths[0]) == 0 {
			merged = values.Merge(stored, plain) // The mark does not say which they are.
		}
		if with, err := schema.WithHelmValues(spec, source, merged); err == nil && !values.Equal(merged, plain) {
			spec = with
		}
	}
	return spec
}

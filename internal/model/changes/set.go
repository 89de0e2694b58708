package changes

import (
	"fmt"
	"slices"

	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// SameNames reports whether two specs of a set are sure to generate the same names.
func SameNames(a, b map[string]any) bool {
	deciding := func(spec map[string]any) any {
		return []any{spec["generators"], spec["goTemplate"], spec["applyNestedSelectors"], spec["templatePatch"], dig(spec, "template", "metadata", "name")}
	}
	return values.Equal(deciding(a), deciding(b))
}

// GeneratedNames returns the names of a set's applications, if its spec alone tells them.
func GeneratedNames(spec map[string]any) (names []string, known bool) {
	if _, plain := listElements(spec); !plain {
		return nil, false
	}
	for _, f := range OfSet(Unknown, spec) {
		if f.Name.Open {
			return nil, false
		}
		names = append(names, f.Name.Prefix)
	}
	return names, true
}

// SetEffect works out what writing a set does to the applications in its namespace.
type SetEffect struct {
	// Own is the set's key, followed by those that it is being renamed from.
	Own  []kube.Key
	Apps []*kube.Object
	// Adopt lets it take applications that no other set has, and AllowDeleteAll lets it keep none of its own.
	Adopt, AllowDeleteAll bool
}

func (e SetEffect) owns(app *kube.Object) bool {
	set, generated := graph.GeneratedBy(app)
	return generated && slices.Contains(e.Own, set)
}

// AtRisk reports whether a set with this spec could delete or overwrite any of the applications.
func (e SetEffect) AtRisk(spec map[string]any) bool {
	footprints := OfSet(Unknown, spec)
	return slices.ContainsFunc(e.Apps, func(app *kube.Object) bool {
		return e.owns(app) || slices.ContainsFunc(footprints, func(f Footprint) bool { return f.Name.MayEqual(Exactly(app.GetName())) })
	})
}

// Judge returns the applications that the set loses by generating these names.
// The error is an *OverwriteError or a *WipeError.
func (e SetEffect) Judge(names []string) (dropped []*kube.Object, err error) {
	generated := map[string]bool{}
	for _, name := range names {
		generated[name] = true
	}
	kept, overwrite := 0, &OverwriteError{Set: e.Own[0]}
	for _, app := range e.Apps {
		_, anothers := graph.GeneratedBy(app)
		switch deleting := app.GetDeletionTimestamp() != nil; {
		case e.owns(app) && deleting:
		case e.owns(app) && generated[app.GetName()]:
			kept++
		case e.owns(app):
			dropped = append(dropped, app)
		case generated[app.GetName()] && (anothers || deleting || !e.Adopt):
			overwrite.Applications = append(overwrite.Applications, app)
		}
	}
	switch {
	case len(overwrite.Applications) > 0:
		return nil, overwrite
	case kept == 0 && len(dropped) > 0 && !e.AllowDeleteAll:
		wipe := &WipeError{Set: e.Own[0], Generates: names}
		for _, app := range dropped {
			wipe.Has = append(wipe.Has, app.GetName())
		}
		return nil, wipe
	}
	return dropped, nil
}

// OverwriteError refuses a set that would generate the names of applications that are not its own.
type OverwriteError struct {
	Set          kube.Key
	Applications []*kube.Object
}

func (e *OverwriteError) Error() string {
	names := make([]string, len(e.Applications))
	for i, app := range e.Applications {
		names[i] = kube.Application.KeyOf(app).String()
		if set, generated := graph.GeneratedBy(app); generated {
			names[i] += " (from " + set.String() + ")"
		}
	}
	return fmt.Sprintf("%s would make Argo CD overwrite %s, which it did not generate. Nothing was changed", e.Set, text.List(names, 10))
}

// WipeError refuses an update after which none of a set's present applications would remain.
type WipeError struct {
	Set            kube.Key
	Has, Generates []string
}

func (e *WipeError) Error() string {
	instead := "nothing"
	if len(e.Generates) > 0 {
		instead = text.List(e.Generates, 10)
	}
	return fmt.Sprintf("%s would lose all of its applications, and Argo CD would delete them: %s. The new spec generates %s. Nothing was changed. Check its generators and the name in its template",
		e.Set, text.List(e.Has, 10), instead)
}

// The annotations in which a probe's applications report.
const (
	probedName  = kube.MarkPrefix + "probed-name"
	probedPatch = kube.MarkPrefix + "probed-patch"
)

// ProbeSpec returns the spec of a scratch set with the same generators. Its
// applications have names that begin with prefix, the labels, no source, no
// finalizer and no controller, and each says what it would have been called.
func ProbeSpec(spec map[string]any, prefix string, labels map[string]any) map[string]any {
	probe := map[string]any{"generators": values.Clone(spec["generators"]), "syncPolicy": map[string]any{"preserveResourcesOnDeletion": true}}
	for _, field := range []string{"goTemplate", "goTemplateOptions", "applyNestedSelectors"} {
		if spec[field] != nil {
			probe[field] = spec[field]
		}
	}
	inert := func(own any, index int) map[string]any {
		pick := func(keys ...string) any {
			if value := dig(own, keys...); value != nil && value != "" && !values.Equal(value, map[string]any{}) {
				return value
			}
			return dig(spec["template"], keys...)
		}
		name, _ := pick("metadata", "name").(string)
		annotations := map[string]any{"argocd.argoproj.io/skip-reconcile": "true", probedName: name}
		// The controller checks that the project and the cluster exist, and a Git generator takes its credentials from the project.
		project, _ := pick("spec", "project").(string)
		destination := pick("spec", "destination")
		if patchMentions(spec, "destination") || destination == nil {
			destination = map[string]any{"server": "https://kubernetes.default.svc"}
		}
		if patchMentions(spec, "metadata") {
			annotations[probedPatch] = spec["templatePatch"]
			if spec["goTemplate"] == true {
				name = "{{ toJson . | sha256sum | trunc 20 }}" // The template's own may be the same for all.
			}
		}
		return map[string]any{
			"metadata": map[string]any{"name": fmt.Sprintf("%s-%d-%s", prefix, index, name), "labels": labels, "annotations": annotations},
			"spec":     map[string]any{"project": project, "destination": destination},
		}
	}
	probe["template"] = inert(nil, 0)
	generators, _ := probe["generators"].([]any)
	for i, generator := range generators {
		for _, settings := range ownTemplates(generator) {
			settings["template"] = inert(settings["template"], i+1)
		}
	}
	return probe
}

// ProbedName returns the name that one of a probe's applications stands for.
func ProbedName(app *kube.Object) string {
	var patch struct{ Metadata struct{ Name string } }
	// A patch that does not parse keeps the real set from generating anything.
	if yaml.Unmarshal([]byte(app.GetAnnotations()[probedPatch]), &patch) == nil && patch.Metadata.Name != "" {
		return patch.Metadata.Name
	}
	return app.GetAnnotations()[probedName]
}

// SetMayMove reports whether a set's new spec shows another destination for any application.
func SetMayMove(from, to map[string]any) bool {
	before := OfSet(Unknown, from)
	return Moves(dig(from, "template", "spec"), dig(to, "template", "spec")) || slices.ContainsFunc(OfSet(Unknown, to), func(f Footprint) bool {
		return slices.ContainsFunc(before, func(was Footprint) bool { return was.Name == f.Name && was.place() != f.place() })
	})
}

// NextSpec returns the destination and the sync policy that a set's new spec gives
// one of its applications, or nil if it does not tell. Only for a plain list are templates filled in.
func NextSpec(from, to map[string]any, app *readiness.App) map[string]any {
	for _, f := range OfSet(Unknown, to) {
		if !f.Name.MayEqual(Exactly(app.Metadata.Name)) {
			continue
		}
		destination := map[string]any{}
		for i, field := range []string{"server", "name", "namespace"} {
			template := dig(to, "template", "spec", "destination", field)
			switch pattern := f.place()[i]; {
			case !pattern.Open:
				destination[field] = pattern.Prefix
			case values.Equal(template, dig(from, "template", "spec", "destination", field)):
				destination[field] = dig(app.RawSpec(), "destination", field)
			default:
				destination[field] = template
			}
		}
		return map[string]any{"destination": destination, "syncPolicy": dig(to, "template", "spec", "syncPolicy")}
	}
	return nil
}

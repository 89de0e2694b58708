// Package generate works out which Applications an ApplicationSet generates, and what Argo CD's
// set controller then does with them. It makes no request itself, and changes none of its arguments.
package generate

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
)

// World answers what generators ask of the outside. One call of [Applications] asks each question once.
type World interface {
	// Clusters lists the cluster Secrets in the order of their names, and the implicit cluster unless one of them stands for it.
	Clusters(ctx context.Context) ([]Cluster, error)
	// GitDirectories lists every directory of a repository. The project is empty if the set's template does not fix one.
	GitDirectories(ctx context.Context, project, repoURL, revision string) ([]string, error)
	// GitFiles returns the files that match a pattern, by their paths.
	GitFiles(ctx context.Context, project, repoURL, revision, pattern string) (map[string][]byte, error)
}

// Cluster is a destination that Argo CD knows.
type Cluster struct {
	Name, Server, Project string
	// Labels and Annotations are all those of its Secret.
	Labels, Annotations map[string]string
	// Implicit marks in-cluster when it has no Secret.
	Implicit bool
}

// UnsupportedError says that the controller may well generate applications, but this package cannot tell which.
type UnsupportedError struct {
	// Path leads to the cause from the set's root. It may be empty.
	Path fieldpath.Path
	// What names the generator, field, function or limit.
	What string
}

func (e *UnsupportedError) Error() string { return located(e.Path, "Slipway cannot preview "+e.What) }

// InvalidError is a fault that the controller would report too. It quotes no parameter and no Helm value.
type InvalidError struct {
	// Path leads to the fault from the set's root. It may be empty.
	Path   fieldpath.Path
	Reason string
}

func (e *InvalidError) Error() string { return located(e.Path, e.Reason) }

func located(path fieldpath.Path, message string) string {
	if len(path) == 0 {
		return message
	}
	return path.String() + ": " + message
}

// object is a JSON object: a part of a spec, or the parameters of one application.
type object = map[string]any

type setSpec struct {
	Generators                       []object
	Template                         object
	TemplatePatch                    *string
	GoTemplate, ApplyNestedSelectors bool
	GoTemplateOptions                []string
	SyncPolicy                       struct {
		PreserveResourcesOnDeletion bool
		ApplicationsSync            *string
	}
	PreservedFields              struct{ Labels, Annotations []string }
	IgnoreApplicationDifferences []struct {
		Name                            string
		JSONPointers, JQPathExpressions []string
	}
	Strategy object
}

// run is one call of Applications.
type run struct {
	setSpec
	*filler
	world   World
	version *semver.Version
	answers map[[4]string]any
}

// Applications returns what a set generates, in the set's namespace and sorted by name, with the labels,
// annotations and finalizers that the controller gives them. The version is Argo CD's; nil stands for the newest.
// It does not check that their projects and clusters exist.
//
// An error is an [*UnsupportedError] or an [*InvalidError], or else wraps the context's or the world's.
func Applications(ctx context.Context, set *kube.Object, world World, version *semver.Version) ([]*kube.Object, error) {
	r := &run{world: world, version: version, answers: map[[4]string]any{}}
	err := decode(fieldpath.Keys("spec"), set.Object["spec"], &r.setSpec)
	if err != nil {
		return nil, err
	}
	if r.filler, err = newFiller(ctx, r.GoTemplate, r.GoTemplateOptions); err != nil {
		return nil, err
	}
	r.triesSkipped = r.since(3, 5)
	var apps []*kube.Object
	for i, entry := range r.Generators {
		for _, kind := range kindsOf(entry) {
			all, err := r.generate(fieldpath.Keys("spec", "generators").Index(i), entry, kind, nil, 0)
			if err != nil {
				return nil, err
			}
			if len(apps)+len(all) > maxApplications {
				return nil, &UnsupportedError{What: fmt.Sprintf("a set of more than %d applications", maxApplications)}
			}
			settings, _ := entry[kind].(object)
			template := overlay(settings["template"], r.Template)
			for _, params := range all {
				app, err := r.application(set, template, params)
				if err != nil {
					return nil, err
				}
				apps = append(apps, app)
			}
		}
	}
	slices.SortFunc(apps, func(a, b *kube.Object) int { return strings.Compare(a.GetName(), b.GetName()) })
	for i := 1; i < len(apps); i++ {
		if name := apps[i].GetName(); name == apps[i-1].GetName() {
			return nil, &InvalidError{Reason: fmt.Sprintf("more than one application is named %q; put a parameter that tells them apart in the template's name", name)}
		}
	}
	return apps, nil
}

// since reports whether Argo CD is of this minor release or a later one.
func (r *run) since(major, minor uint64) bool {
	return r.version == nil || r.version.Major() > major || r.version.Major() == major && r.version.Minor() >= minor
}

// ask puts a question to the world, unless it has been answered.
func ask[T any](r *run, question [4]string, get func() (T, error)) (T, error) {
	if answer, ok := r.answers[question].(T); ok {
		return answer, nil
	}
	answer, err := get()
	if err != nil {
		return answer, fmt.Errorf("%s: %w", question[0], err)
	}
	r.answers[question] = answer
	return answer, nil
}

// decode copies a part of a spec into a struct. Numbers become floats, as they do in the controller.
// A field that the struct lacks may be a newer Argo CD's and change the result, so it is refused.
func decode(at fieldpath.Path, from, into any) error {
	text, err := json.Marshal(from)
	if err != nil || json.Unmarshal(text, into) != nil {
		return &InvalidError{at, "a field has the wrong type"}
	}
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	if err := strict.Decode(into); err != nil {
		return &UnsupportedError{at, "the " + strings.TrimPrefix(err.Error(), "json: ")}
	}
	return nil
}

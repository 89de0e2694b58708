// Package manifest reads Argo CD's objects from files, folders and standard
// input, and checks them without a cluster.
//
// Faults in the input are returned as findings, all at once, each with its file
// and line. Nothing may be applied if any is not a warning: see [Failed].
package manifest

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/data/yamltext"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Set is what the input holds, in the order in which it was read.
type Set struct {
	Objects    []Object
	PassedOver []Other
	Files      []string
}

// Object is an Application, AppProject, ApplicationSet or Argo CD Secret.
type Object struct {
	Key kube.Key
	// Content has only what a user sets, with the namespace filled in. A
	// Secret's stringData is folded into its data. The spec must not be changed.
	Content *kube.Object
	File    string

	place yamltext.Place
}

// Other is a document that is not Argo CD's.
type Other struct {
	File string
	Line int
	// These are empty if the document is not a Kubernetes object at all.
	APIVersion, Kind, Name string
}

// Spec returns the object's spec, or nil if it has none.
func (o Object) Spec() map[string]any {
	spec, _ := o.Content.Object["spec"].(map[string]any)
	return spec
}

// Line returns the line of the field at path, which starts at the object's root.
// For a field that is not there, it is the line of the nearest parent that is.
func (o Object) Line(path fieldpath.Path) int {
	line, _ := o.locate(path)
	return line
}

// locate follows path as far as the file has it.
func (o Object) locate(path fieldpath.Path) (line, steps int) {
	place := o.place
	for _, step := range path {
		next := place.Entry(step.Key)
		if step.Kind == fieldpath.IndexStep {
			next = place.Item(step.Index)
		}
		if next.Line == 0 {
			break
		}
		place, steps = next, steps+1
	}
	return place.Line, steps
}

func (o Object) finding(path fieldpath.Path, format string, args ...any) Finding {
	// Each finding repeats the name, so one that is too long to be valid is cut.
	key := o.Key.Kind.Key(fmt.Sprintf("%.300s", o.Key.Namespace), fmt.Sprintf("%.300s", o.Key.Name))
	return Finding{File: o.File, Line: o.Line(path), Object: key, Path: path, Message: fmt.Sprintf(format, args...)}
}

// Finding is a fault in the input, or a warning about it. It quotes nothing from
// a Secret's data or from Helm values.
type Finding struct {
	File    string
	Line    int            // 0 if it concerns the whole file
	Object  kube.Key       // zero if it concerns no one object
	Path    fieldpath.Path // from the object's root
	Message string
	Warning bool
}

// String gives the finding as one line that is safe to print:
//
//	apps/web.yaml:12: Application argocd/web: spec.source.pth: unknown field; did you mean "path"?
func (f Finding) String() string {
	parts := []string{f.File}
	if f.Line > 0 {
		parts[0] = fmt.Sprintf("%s:%d", f.File, f.Line)
	}
	if f.Warning {
		parts = append(parts, "warning")
	}
	if f.Object.Name != "" {
		parts = append(parts, f.Object.String())
	}
	if len(f.Path) > 0 {
		parts = append(parts, f.Path.String())
	}
	return text.Printable(strings.ReplaceAll(strings.Join(append(parts, f.Message), ": "), "\n", " "))
}

// Failed reports whether any finding is more than a warning.
func Failed(findings []Finding) bool {
	return slices.ContainsFunc(findings, func(f Finding) bool { return !f.Warning })
}

// Package validate turns the manifests that a user names into Argo CD's objects,
// and checks them. It needs no cluster, but can have one judge the fields that it does not know.
//
// Faults in the input are returned as findings, all at once, each with its file
// and line. Nothing may be applied if any is not a warning: see [Failed].
package validate

import (
	"cmp"
	"encoding/base64"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/manifest"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/data/yamltext"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// Request names the input and says how to judge it.
type Request struct {
	// Paths are files and folders of manifests, and ValuesFiles hold Helm values. Either may name [manifest.Stdin].
	Paths, ValuesFiles []string
	Stdin              io.Reader
	// Namespace is given to the objects that name none.
	Namespace string
	// AllowUnknown holds paths below spec that the field table need not know.
	AllowUnknown []fieldpath.Path
	// Installed, unless nil, returns what the cluster's CRD says of a kind, or nil if there is no telling.
	// It is called only for a spec with a field that the table lacks, or that the API server would not judge.
	Installed func(kube.Kind) schema.Installed
	// MayUpgrade says that Argo CD may be upgraded before the objects are written.
	MayUpgrade bool
	// Strict turns warnings into faults.
	Strict bool
}

// Result is what the input holds, and what is wrong with it.
type Result struct {
	Set
	// Values are the values files, merged.
	Values map[string]any
	// Findings has those of the values files first, and the rest by file and line.
	Findings []Finding
}

// Run reads and checks the input.
func Run(request Request) Result {
	set, findings := readObjects(request.Paths, request.Stdin, request.Namespace)
	findings = append(findings, request.checkObjects(set.Objects)...)
	slices.SortStableFunc(findings, func(a, b Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
	values, faults := manifest.ReadValues(request.ValuesFiles, request.Stdin)
	result := Result{Set: set, Values: values}
	for _, fault := range faults {
		result.Findings = append(result.Findings, findingOf(fault))
	}
	for _, finding := range findings {
		finding.Warning = finding.Warning && !request.Strict
		result.Findings = append(result.Findings, finding)
	}
	return result
}

// Set is what the manifests hold, in the order in which it was read.
type Set struct {
	Objects    []Object
	PassedOver []Other
	Files      []string
	// Blank names the files that hold no document, and the gaps in folders: see manifest.File.
	Blank []string
}

// Object is an Application, AppProject, ApplicationSet or Argo CD Secret.
type Object struct {
	Key kube.Key
	// Content has only what a user sets, with the namespace filled in. A
	// Secret's stringData is folded into its data. The spec must not be changed.
	Content *kube.Object
	File    string
	// OnDestroy is ownership.Orphan or ownership.Keep if the manifest asks for that, and otherwise empty.
	OnDestroy ownership.Disposal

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
	line, _ := o.place.Follow(path)
	return line
}

// SecretData returns the decoded data of a Secret.
func (o Object) SecretData() map[string]string {
	data, _ := o.Content.Object["data"].(map[string]any)
	out := make(map[string]string, len(data))
	for key := range data {
		raw, _ := base64.StdEncoding.DecodeString(fieldpath.Keys(key).Text(data)) // takeSecret or the API server encoded it
		out[key] = string(raw)
	}
	return out
}

func (o Object) fault(path fieldpath.Path, format string, args ...any) Finding {
	// Each finding repeats the name, so one that is too long to be valid is cut.
	key := o.Key.Kind.Key(fmt.Sprintf("%.300s", o.Key.Namespace), fmt.Sprintf("%.300s", o.Key.Name))
	return Finding{File: o.File, Line: o.Line(path), Object: key, Path: path, Message: fmt.Sprintf(format, args...)}
}

func (o Object) warning(path fieldpath.Path, format string, args ...any) Finding {
	finding := o.fault(path, format, args...)
	finding.Warning = true
	return finding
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

func findingOf(fault *manifest.Fault) Finding {
	return Finding{File: fault.File, Line: fault.Line, Message: fault.Message}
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

package validate

import (
	"fmt"
	"io"
	"strings"

	"github.com/agext/levenshtein"
	"golang.org/x/text/unicode/norm"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/manifest"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

// readObjects picks Argo CD's objects out of the files at paths. Those without a namespace get the given one.
//
// The findings are about the form of the input. The set holds whatever could be
// read despite them, so that checkObjects can report on that in the same run.
// Past a limit on the whole run, reading stops and the set is empty.
func readObjects(paths []string, stdin io.Reader, namespace string) (Set, []Finding) {
	r := reader{namespace: namespace, byKey: map[kube.Key]Object{}}
	for file, fault := range manifest.Files(paths, stdin) {
		if fault != nil {
			r.findings = append(r.findings, findingOf(fault))
			continue
		}
		if !file.Gap {
			r.set.Files = append(r.set.Files, file.Name)
		}
		if file.Named && file.Empty() {
			r.findings = append(r.findings, Finding{File: file.Name, Message: "is empty; check the command that was to write it", Warning: true})
		}
		before := r.documents
		for doc := range file.Documents() {
			if !r.add(document{doc, file}) {
				return Set{}, r.findings
			}
		}
		if r.documents == before {
			r.set.Blank = append(r.set.Blank, file.Name)
		}
	}
	return r.set, r.findings
}

type reader struct {
	namespace string
	byKey     map[kube.Key]Object
	set       Set
	findings  []Finding

	// These count towards the limits on a run.
	documents int
	size      values.Size
}

type document struct {
	manifest.Document
	file manifest.File
}

// add takes one document, and reports whether reading may go on.
func (r *reader) add(doc document) bool {
	kind, isArgos := kindOf(doc)
	r.documents++
	if isArgos {
		r.size.Add(doc.Fields)
	}
	if limit := r.passedLimit(); limit != "" {
		r.fail(doc, nil, limit)
		return false
	}
	if isArgos {
		r.addObject(doc, kind)
	} else {
		r.addOther(doc)
	}
	return true
}

// kindOf returns the kind of a document that is one of Argo CD's objects.
func kindOf(doc document) (kube.Kind, bool) {
	for _, kind := range []kube.Kind{kube.Application, kube.AppProject, kube.ApplicationSet, kube.Secret} {
		if doc.APIVersion == kind.APIVersion() && doc.Kind == kind.Name {
			return kind, kind != kube.Secret || hasSecretType(doc)
		}
	}
	return kube.Kind{}, false
}

func hasSecretType(doc document) bool {
	return len(fieldpath.Keys("metadata", "labels", credentials.TypeLabel).Get(doc.Fields)) > 0
}

func (r *reader) addObject(doc document, kind kube.Kind) {
	object, findings := shape(doc, kind, r.namespace)
	r.findings = append(r.findings, findings...)
	name := fieldpath.Keys("metadata", "name")
	if first, twice := r.byKey[object.Key]; twice {
		r.findings = append(r.findings, object.fault(name, "the same object is also at %s:%d; remove one", first.File, first.Line(name)))
	} else if object.Key.Name != "" {
		r.byKey[object.Key] = object
		r.set.Objects = append(r.set.Objects, object)
	}
}

// addOther passes over a document that is not Argo CD's, unless it seems meant
// to be: that would leave an object undeployed behind a success.
func (r *reader) addOther(doc document) {
	other := Other{File: doc.file.Name, Line: doc.Place.Line}
	switch meant, isMisspelt := misspelt(doc); {
	case strings.HasSuffix(doc.Kind, "List") && doc.Fields["items"] != nil:
		r.fail(doc, fieldpath.Keys("items"), "must be a list")
	case isMisspelt:
		wrong := "apiVersion"
		if doc.Kind != meant.Name {
			wrong = "kind"
		}
		r.fail(doc, fieldpath.Keys(wrong), fmt.Sprintf("Argo CD's %s needs apiVersion: %s and kind: %s", meant.Name, meant.APIVersion(), meant.Name))
	case doc.Kind != "":
		other.APIVersion, other.Kind, other.Name = doc.APIVersion, doc.Kind, fieldpath.Keys("metadata", "name").Text(doc.Fields)
		r.set.PassedOver = append(r.set.PassedOver, other)
	case strings.HasPrefix(doc.APIVersion, kube.Application.Group):
		r.fail(doc, fieldpath.Keys("kind"), "required field is missing")
	case doc.file.Named, doc.Fields["metadata"] != nil && doc.Fields["spec"] != nil:
		r.fail(doc, nil, "not a Kubernetes object: it has no kind")
	default:
		r.set.PassedOver = append(r.set.PassedOver, other)
	}
}

// misspelt returns the kind of Argo CD's that a document nearly names. The same
// name in another project's group, or another kind in Argo's, is no near miss.
func misspelt(doc document) (kube.Kind, bool) {
	near := func(got, want string) bool {
		got = norm.NFKC.String(strings.TrimSpace(got)) // full-width letters
		return len(want)/2 < len(got) && len(got) < 2*len(want) && levenshtein.Distance(strings.ToLower(got), strings.ToLower(want), nil) <= 2
	}
	group, _, hasGroup := strings.Cut(doc.APIVersion, "/")
	if hasSecretType(doc) && !hasGroup && near(doc.Kind, kube.Secret.Name) {
		return kube.Secret, true
	}
	// Application goes last, as it is near enough to some misspellings of ApplicationSet.
	for _, kind := range []kube.Kind{kube.ApplicationSet, kube.AppProject, kube.Application} {
		if near(doc.Kind, kind.Name) && (!hasGroup || near(group, kind.Group)) {
			return kind, true
		}
	}
	return kube.Kind{}, false
}

// fail records a fault in a document that gave no object.
func (r *reader) fail(doc document, path fieldpath.Path, message string) {
	line, _ := doc.Place.Follow(path)
	r.findings = append(r.findings, Finding{File: doc.file.Name, Line: line, Path: path, Message: message})
}

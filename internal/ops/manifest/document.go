package manifest

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/agext/levenshtein"
	"golang.org/x/text/unicode/norm"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/yamltext"
	"github.com/slipway-cd/slipway/internal/kube"
)

var argoKinds = []kube.Kind{kube.Application, kube.AppProject, kube.ApplicationSet}

// document is a YAML document, or an item of a list in one.
type document struct {
	file  string
	named bool // the user named the file, as opposed to its folder
	value any
	place yamltext.Place
	// What the enclosing list, such as an ApplicationList, says its items are.
	apiVersion, kind string
}

func (r *reader) readDocument(doc document) {
	if r.documents++; !r.withinLimits(doc) {
		return
	}
	if list, ok := doc.value.([]any); ok {
		r.readItems(doc, list, doc.place)
		return
	}
	fields, _ := doc.value.(map[string]any)
	apiVersion, kindName := cmp.Or(stringAt(fields, "apiVersion"), doc.apiVersion), cmp.Or(stringAt(fields, "kind"), doc.kind)
	if itemKind, ok := strings.CutSuffix(kindName, "List"); ok && fields["items"] != nil {
		if items, ok := fields["items"].([]any); ok {
			if itemKind != "" {
				doc.apiVersion, doc.kind = apiVersion, itemKind
			}
			r.readItems(doc, items, doc.place.Entry("items"))
		} else {
			r.fault(doc, "items", "must be a list")
		}
		return
	}

	for _, kind := range argoKinds {
		if apiVersion == kind.APIVersion() && kindName == kind.Name {
			r.readObject(doc, kind, fields)
			return
		}
	}
	labelled := len(fieldpath.Keys("metadata", "labels", credentials.TypeLabel).Get(fields)) > 0
	if labelled && apiVersion == kube.Secret.APIVersion() && kindName == kube.Secret.Name {
		r.readObject(doc, kube.Secret, fields)
		return
	}
	// To pass over a misspelt object would leave it undeployed behind a success.
	if meant, ok := misspelt(apiVersion, kindName, labelled); ok {
		wrong := "apiVersion"
		if kindName != meant.Name {
			wrong = "kind"
		}
		r.fault(doc, wrong, fmt.Sprintf("Argo CD's %s needs apiVersion: %s and kind: %s", meant.Name, meant.APIVersion(), meant.Name))
		return
	}
	switch {
	case kindName == "" && strings.HasPrefix(apiVersion, kube.Application.Group):
		r.fault(doc, "kind", "required field is missing")
	case kindName == "" && (doc.named || fields["metadata"] != nil && fields["spec"] != nil):
		r.fault(doc, "", "not a Kubernetes object: it has no kind")
	case kindName == "":
		r.set.PassedOver = append(r.set.PassedOver, Other{File: doc.file, Line: doc.place.Line})
	default:
		r.set.PassedOver = append(r.set.PassedOver, Other{
			File: doc.file, Line: doc.place.Line,
			APIVersion: apiVersion, Kind: kindName, Name: stringAt(fields, "metadata", "name"),
		})
	}
}

func (r *reader) readItems(list document, items []any, place yamltext.Place) {
	for i, value := range items {
		if value != nil {
			item := list
			item.value, item.place = value, place.Item(i)
			r.readDocument(item)
		}
	}
}

// misspelt returns the kind of Argo CD's that a document nearly names. The same
// name in another project's group, or another kind in Argo's, is no near miss.
func misspelt(apiVersion, kindName string, labelled bool) (kube.Kind, bool) {
	near := func(got, want string) bool {
		got = norm.NFKC.String(strings.TrimSpace(got)) // full-width letters
		return len(got) < 2*len(want) && levenshtein.Distance(strings.ToLower(got), strings.ToLower(want), nil) <= 2
	}
	group, _, hasGroup := strings.Cut(apiVersion, "/")
	if labelled && !hasGroup && near(kindName, kube.Secret.Name) {
		return kube.Secret, true
	}
	// Application goes last, as it is near enough to some misspellings of ApplicationSet.
	for _, kind := range []kube.Kind{kube.ApplicationSet, kube.AppProject, kube.Application} {
		if near(kindName, kind.Name) && (!hasGroup || near(group, kind.Group)) {
			return kind, true
		}
	}
	return kube.Kind{}, false
}

// fault records a fault in a document that gave no object, at one of its top-level fields if key is set.
func (r *reader) fault(doc document, key, message string) {
	var path fieldpath.Path
	if key != "" {
		path = fieldpath.Keys(key)
	}
	r.findings = append(r.findings, Object{File: doc.file, place: doc.place}.finding(path, "%s", message))
}

// stringAt returns the string under the given keys, and "" for anything else.
func stringAt(fields map[string]any, keys ...string) string {
	for _, found := range fieldpath.Keys(keys...).Get(fields) {
		if s, ok := found.(string); ok {
			return s
		}
	}
	return ""
}

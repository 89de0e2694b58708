package manifest

import (
	"cmp"
	"iter"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/yamltext"
)

// Document is one document of a file, or one item of a list in it.
type Document struct {
	// Fields is nil if the document is not a map. It must not be changed.
	Fields map[string]any
	Place  yamltext.Place
	// APIVersion and Kind are the document's own. Failing that, they are what a
	// list such as an ApplicationList says of its items.
	APIVersion, Kind string
}

// Empty reports whether the file holds nothing but comments and empty documents.
func (f File) Empty() bool { return len(f.documents) == 0 }

// Documents yields the file's documents in order. A plain list or a Kubernetes
// List gives way to its items; a List whose items are not a list is yielded itself.
func (f File) Documents() iter.Seq[Document] {
	return func(yield func(Document) bool) {
		for _, doc := range f.documents {
			if !flatten(doc.Value, Document{Place: doc.Place}, yield) {
				return
			}
		}
	}
}

// flatten yields value, or the documents that it lists. doc holds its place and what the enclosing list implies.
func flatten(value any, doc Document, yield func(Document) bool) bool {
	if items, ok := value.([]any); ok {
		for i, item := range items {
			inner := Document{Place: doc.Place.Item(i), APIVersion: doc.APIVersion, Kind: doc.Kind}
			if item != nil && !flatten(item, inner, yield) {
				return false
			}
		}
		return true
	}
	fields, _ := value.(map[string]any)
	apiVersion, _ := fields["apiVersion"].(string)
	kind, _ := fields["kind"].(string)
	apiVersion, kind = cmp.Or(apiVersion, doc.APIVersion), cmp.Or(kind, doc.Kind)

	itemKind, isList := strings.CutSuffix(kind, "List")
	items, hasItems := fields["items"].([]any)
	if !isList || !hasItems {
		return yield(Document{Fields: fields, Place: doc.Place, APIVersion: apiVersion, Kind: kind})
	}
	if itemKind != "" {
		doc.APIVersion, doc.Kind = apiVersion, itemKind
	}
	doc.Place = doc.Place.Entry("items")
	return flatten(items, doc, yield)
}

package validate

import (
	"cmp"
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// What kubectl get prints beside what a user wrote. An operation would start a sync.
var (
	droppedFields   = []string{"status", "operation"}
	droppedMetadata = []string{
		"creationTimestamp", "deletionGracePeriodSeconds", "deletionTimestamp", "generateName",
		"generation", "managedFields", "ownerReferences", "resourceVersion", "selfLink", "uid",
	}
)

// shape makes an object of a document, and reports the fields that have the wrong shape.
func shape(doc document, kind kube.Kind, defaultNamespace string) (Object, []Finding) {
	metadata := fieldpath.Keys("metadata")
	key := kind.Key(cmp.Or(metadata.Key("namespace").Text(doc.Fields), defaultNamespace), metadata.Key("name").Text(doc.Fields))
	s := shaper{Object: Object{Key: key, Content: key.New(), File: doc.file.Name, place: doc.Place}, fields: doc.Fields}
	s.takeMetadata()
	if kind == kube.Secret {
		s.takeSecret()
	} else {
		s.takeSpec()
	}
	return s.Object, s.findings
}

// shaper fills an object's content from a document, leaving out and reporting what has the wrong shape.
type shaper struct {
	Object
	fields   map[string]any
	findings []Finding
}

func (s *shaper) fail(path fieldpath.Path, format string, args ...any) {
	if len(s.findings) <= maxFindings {
		s.findings = append(s.findings, s.fault(path, format, args...))
	}
}

// take returns the value at path if it is a T. Anything else but null is a fault.
func take[T any](s *shaper, path fieldpath.Path) (want T, ok bool) {
	found := path.Get(s.fields)
	if len(found) == 0 || found[0] == nil {
		return want, false
	}
	if want, ok = found[0].(T); !ok {
		hint := ""
		switch found[0].(type) {
		case bool, int64, float64:
			if _, isString := any(want).(string); isString {
				hint = "; put it in quotes"
			}
		}
		s.fail(path, "must be %s, not %s%s", values.TypeName(want), values.TypeName(found[0]), hint)
	}
	return want, ok
}

func (s *shaper) takeStrings(path fieldpath.Path) map[string]string {
	entries, _ := take[map[string]any](s, path)
	out := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if value, ok := take[string](s, path.Key(key)); ok {
			out[key] = value
		}
	}
	return out
}

// refuseUnknown reports the fields of the map at path that are neither known nor dropped.
func (s *shaper) refuseUnknown(path fieldpath.Path, known, dropped []string) {
	fields, _ := take[map[string]any](s, path)
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if fields[key] != nil && !slices.Contains(known, key) && !slices.Contains(dropped, key) {
			s.fail(path.Key(key), "unknown field; check its indentation, as the fields here are %s", strings.Join(known, ", "))
		}
	}
}

func (s *shaper) takeMetadata() {
	at := fieldpath.Keys("metadata")
	s.refuseUnknown(at, []string{"name", "namespace", "labels", "annotations", "finalizers"}, droppedMetadata)
	take[string](s, at.Key("name"))
	take[string](s, at.Key("namespace"))
	if metadata, _ := s.fields["metadata"].(map[string]any); metadata["name"] == nil || metadata["name"] == "" {
		s.fail(at.Key("name"), "required field is missing")
	}

	if labels := s.takeStrings(at.Key("labels")); len(labels) > 0 {
		s.Content.SetLabels(labels)
	}
	annotations := s.takeStrings(at.Key("annotations"))
	s.takeOnDestroy(at.Key("annotations"), annotations)
	copied := &kube.Object{}
	copied.SetAnnotations(annotations)
	maps.DeleteFunc(annotations, func(key, _ string) bool { return kube.IsBookkeeping(key) })
	if len(annotations) > 0 {
		s.Content.SetAnnotations(annotations)
	}
	listed, _ := take[[]any](s, at.Key("finalizers"))
	var finalizers []string
	for i := range listed {
		if finalizer, ok := take[string](s, at.Key("finalizers").Index(i)); ok {
			finalizers = append(finalizers, finalizer)
		}
	}
	s.Content.SetFinalizers(finalizers)
	// A copy of a live application has the orphan that Slipway inferred from its finalizers, which nobody asked for.
	if marks := ownership.MarksOf(copied); marks.Claim.ID != "" && !marks.Declared && s.Content.GetKind() == kube.Application.Name && s.OnDestroy == graph.DisposalOf(s.Content) {
		s.OnDestroy = ""
	}
}

// takeOnDestroy refuses a mark that is nearly right, since it would protect nothing.
func (s *shaper) takeOnDestroy(at fieldpath.Path, annotations map[string]string) {
	const mark = ownership.OnDestroyMark
	switch asked := ownership.Disposal(annotations[mark]); asked {
	case ownership.Orphan, ownership.Keep:
		s.OnDestroy = asked
	case "", ownership.Cascade: // A copy of a live object has this. Only a finalizer makes a cascade.
	default:
		s.fail(at.Key(mark), "must be keep, orphan or cascade")
	}
	for _, key := range slices.Sorted(maps.Keys(annotations)) {
		if key != mark && strings.HasPrefix(key, "slipway") && len(key) < 2*len(mark) && levenshtein.Distance(strings.ToLower(key), mark, nil) <= 3 {
			s.fail(at.Key(key), "unknown annotation; write %s", mark)
		}
	}
}

func (s *shaper) takeSpec() {
	s.refuseUnknown(nil, []string{"apiVersion", "kind", "metadata", "spec"}, droppedFields)
	if spec, ok := take[map[string]any](s, fieldpath.Keys("spec")); ok {
		s.Content.Object["spec"] = spec
	} else if s.fields["spec"] == nil {
		s.fail(fieldpath.Keys("spec"), "required field is missing")
	}
}

// takeSecret gives the Secret the form in which the API server would return it.
func (s *shaper) takeSecret() {
	s.refuseUnknown(nil, []string{"apiVersion", "kind", "metadata", "type", "data", "stringData", "immutable"}, nil)
	secretType, _ := take[string](s, fieldpath.Keys("type"))
	s.Content.Object["type"] = cmp.Or(secretType, "Opaque")
	if immutable, _ := take[bool](s, fieldpath.Keys("immutable")); immutable {
		s.Content.Object["immutable"] = true
	}
	data := map[string]any{}
	encoded := s.takeStrings(fieldpath.Keys("data"))
	for _, key := range slices.Sorted(maps.Keys(encoded)) {
		raw, err := base64.StdEncoding.DecodeString(encoded[key])
		if err != nil {
			s.fail(fieldpath.Keys("data", key), "is not base64; plain text goes under stringData")
		}
		data[key] = base64.StdEncoding.EncodeToString(raw)
	}
	for key, plain := range s.takeStrings(fieldpath.Keys("stringData")) {
		data[key] = base64.StdEncoding.EncodeToString([]byte(plain))
	}
	s.Content.Object["data"] = data
}

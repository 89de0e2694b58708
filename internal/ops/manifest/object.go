package manifest

import (
	"cmp"
	"encoding/base64"
	"maps"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

// What kubectl get prints beside what a user wrote. An operation would start a sync.
var (
	droppedFields   = []string{"status", "operation"}
	droppedMetadata = []string{
		"creationTimestamp", "deletionGracePeriodSeconds", "deletionTimestamp", "generateName",
		"generation", "managedFields", "ownerReferences", "resourceVersion", "selfLink", "uid",
	}
)

func (r *reader) readObject(doc document, kind kube.Kind, fields map[string]any) {
	if r.size.Add(fields); !r.withinLimits(doc) {
		return
	}
	key := kind.Key(cmp.Or(stringAt(fields, "metadata", "namespace"), r.namespace), stringAt(fields, "metadata", "name"))
	s := shaper{Object: Object{Key: key, Content: key.New(), File: doc.file, place: doc.place}}
	s.takeMetadata(fields)
	if kind == kube.Secret {
		s.takeSecret(fields)
	} else {
		s.refuseOthers(nil, fields, []string{"apiVersion", "kind", "metadata", "spec"}, droppedFields)
		if spec, ok := take[map[string]any](&s, fields, "spec"); ok {
			s.Content.Object["spec"] = spec
		} else if fields["spec"] == nil {
			s.fail(fieldpath.Keys("spec"), "required field is missing")
		}
	}
	r.findings = append(r.findings, s.findings...)

	name := fieldpath.Keys("metadata", "name")
	if first, twice := r.first[key]; twice {
		r.findings = append(r.findings, s.finding(name, "the same object is also at %s:%d; remove one", first.File, first.Line(name)))
	} else if key.Name != "" {
		r.first[key] = s.Object
		r.set.Objects = append(r.set.Objects, s.Object)
	}
}

// shaper fills an object's content from a document, leaving out and reporting what has the wrong shape.
type shaper struct {
	Object
	findings []Finding
}

func (s *shaper) fail(path fieldpath.Path, format string, args ...any) {
	if len(s.findings) <= maxFindings {
		s.findings = append(s.findings, s.finding(path, format, args...))
	}
}

// take returns the value under keys if it is a T. Anything else but null is a fault.
func take[T any](s *shaper, fields map[string]any, keys ...string) (T, bool) {
	return takeAt[T](s, fields, fieldpath.Keys(keys...))
}

func takeAt[T any](s *shaper, fields map[string]any, path fieldpath.Path) (want T, ok bool) {
	found := path.Get(fields)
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

func (s *shaper) takeStrings(fields map[string]any, keys ...string) map[string]string {
	entries, _ := take[map[string]any](s, fields, keys...)
	out := map[string]string{}
	for _, key := range slices.Sorted(maps.Keys(entries)) {
		if value, ok := takeAt[string](s, fields, fieldpath.Keys(keys...).Key(key)); ok {
			out[key] = value
		}
	}
	return out
}

func (s *shaper) refuseOthers(at fieldpath.Path, fields map[string]any, known, dropped []string) {
	for _, key := range slices.Sorted(maps.Keys(fields)) {
		if fields[key] != nil && !slices.Contains(known, key) && !slices.Contains(dropped, key) {
			s.fail(at.Key(key), "unknown field; check its indentation, as the fields here are %s", strings.Join(known, ", "))
		}
	}
}

func (s *shaper) takeMetadata(fields map[string]any) {
	metadata, _ := take[map[string]any](s, fields, "metadata")
	s.refuseOthers(fieldpath.Keys("metadata"), metadata, []string{"name", "namespace", "labels", "annotations", "finalizers"}, droppedMetadata)
	take[string](s, fields, "metadata", "name")
	take[string](s, fields, "metadata", "namespace")
	if metadata["name"] == nil || metadata["name"] == "" {
		s.fail(fieldpath.Keys("metadata", "name"), "required field is missing")
	}

	if labels := s.takeStrings(fields, "metadata", "labels"); len(labels) > 0 {
		s.Content.SetLabels(labels)
	}
	annotations := s.takeStrings(fields, "metadata", "annotations")
	maps.DeleteFunc(annotations, func(key, _ string) bool { return kube.IsBookkeeping(key) })
	if len(annotations) > 0 {
		s.Content.SetAnnotations(annotations)
	}
	listed, _ := take[[]any](s, fields, "metadata", "finalizers")
	var finalizers []string
	for i := range listed {
		if finalizer, ok := takeAt[string](s, fields, fieldpath.Keys("metadata", "finalizers").Index(i)); ok {
			finalizers = append(finalizers, finalizer)
		}
	}
	s.Content.SetFinalizers(finalizers)
}

// takeSecret gives the Secret the form in which the API server would return it.
func (s *shaper) takeSecret(fields map[string]any) {
	s.refuseOthers(nil, fields, []string{"apiVersion", "kind", "metadata", "type", "data", "stringData", "immutable"}, nil)
	secretType, _ := take[string](s, fields, "type")
	s.Content.Object["type"] = cmp.Or(secretType, "Opaque")
	if immutable, _ := take[bool](s, fields, "immutable"); immutable {
		s.Content.Object["immutable"] = true
	}
	data := map[string]any{}
	encoded := s.takeStrings(fields, "data")
	for _, key := range slices.Sorted(maps.Keys(encoded)) {
		raw, err := base64.StdEncoding.DecodeString(encoded[key])
		if err != nil {
			s.fail(fieldpath.Keys("data", key), "is not base64; plain text goes under stringData")
		}
		data[key] = base64.StdEncoding.EncodeToString(raw)
	}
	for key, plain := range s.takeStrings(fields, "stringData") {
		data[key] = base64.StdEncoding.EncodeToString([]byte(plain))
	}
	s.Content.Object["data"] = data
}

// SecretData returns the decoded data of a Secret.
func (o Object) SecretData() map[string]string {
	data, _ := o.Content.Object["data"].(map[string]any)
	out := make(map[string]string, len(data))
	for key := range data {
		raw, _ := base64.StdEncoding.DecodeString(stringAt(data, key)) // takeSecret or the API server encoded it
		out[key] = string(raw)
	}
	return out
}

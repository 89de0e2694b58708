package effect

import (
	"encoding/base64"
	stdjson "encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/apimachinery/pkg/util/json"
	"k8s.io/client-go/kubernetes/scheme"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

// content returns a copy of what a manifest can set of an object, without nulls and tracking marks, and with a Secret's stringData in its data.
func (s *Settings) content(obj *kube.Object) map[string]any {
	if obj == nil {
		return nil
	}
	c := withoutNulls(obj.Object).(map[string]any)
	delete(c, "status")
	metadata, _ := c["metadata"].(map[string]any)
	for _, field := range []string{"creationTimestamp", "generation", "managedFields", "resourceVersion", "selfLink", "uid"} {
		delete(metadata, field)
	}
	for field, marks := range map[string][]string{"labels": {s.trackingLabel}, "annotations": {trackingAnnotation, installationAnnotation, corev1.LastAppliedConfigAnnotation}} {
		entries, _ := metadata[field].(map[string]any)
		if maps.DeleteFunc(entries, func(key string, _ any) bool { return slices.Contains(marks, key) }); len(entries) == 0 {
			delete(metadata, field)
		}
	}
	if plain, ok := c["stringData"].(map[string]any); ok && idOf(obj).Is(kube.Secret) {
		data, _ := c["data"].(map[string]any)
		data = values.CloneMap(data)
		for key, value := range plain {
			data[key] = base64.StdEncoding.EncodeToString(fmt.Append(nil, value))
		}
		c["data"] = data
		delete(c, "stringData")
	}
	return c
}

func withoutNulls(node any) any {
	switch node := node.(type) {
	case map[string]any:
		kept := make(map[string]any, len(node))
		for key, value := range node {
			if value != nil {
				kept[key] = withoutNulls(value)
			}
		}
		return kept
	case []any:
		kept := make([]any, len(node))
		for i, item := range node {
			kept[i] = withoutNulls(item)
		}
		return kept
	}
	return node
}

// lastApplied returns the manifest that a client-side apply has recorded on a live object, or nil.
func lastApplied(live *kube.Object) *kube.Object {
	applied := &kube.Object{}
	if json.Unmarshal([]byte(live.GetAnnotations()[corev1.LastAppliedConfigAnnotation]), &applied.Object) != nil || applied.Object == nil {
		return nil
	}
	return applied
}

// asStored spells content as the API server would: 0.5 CPUs as 500m, and without the empty values that it drops. It adds no default
// and keeps unknown fields. The error says that the server cannot read the content, and quotes none of it.
func asStored(content map[string]any) (map[string]any, error) {
	typed, err := scheme.Scheme.New((&kube.Object{Object: content}).GroupVersionKind())
	if err != nil {
		return content, nil //nolint:nilerr // A custom resource is stored as it is written.
	}
	text, _ := json.Marshal(content)
	if err := json.Unmarshal(text, typed); err != nil {
		if mistyped, ok := errors.AsType[*stdjson.UnmarshalTypeError](err); ok && mistyped.Field != "" {
			return content, fmt.Errorf("%s has a value of the wrong type", mistyped.Field)
		}
		return content, errors.New("a quantity, a time or base64 text in it is malformed")
	}
	stored, _ := runtime.DefaultUnstructuredConverter.ToUnstructured(typed)
	return respell(content, stored).(map[string]any), nil
}

func respell(written, stored any) any {
	switch written := written.(type) {
	case map[string]any:
		block, _ := stored.(map[string]any)
		spelt := make(map[string]any, len(written))
		for key, value := range written {
			if block[key] != nil || !isEmpty(value) {
				spelt[key] = respell(value, block[key])
			}
		}
		return spelt
	case []any:
		items, _ := stored.([]any)
		spelt := make([]any, len(written))
		for i, item := range written {
			spelt[i] = respell(item, itemAt(items, i))
		}
		return spelt
	}
	if stored == nil {
		return written
	}
	return stored
}

func isEmpty(value any) bool {
	v := reflect.ValueOf(value)
	return v.IsZero() || ((v.Kind() == reflect.Map || v.Kind() == reflect.Slice) && v.Len() == 0)
}

func itemAt(items []any, i int) any {
	if i < 0 || i >= len(items) {
		return nil
	}
	return items[i]
}

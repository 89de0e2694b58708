package schema

import (
	"strings"

	"github.com/Masterminds/semver/v3"
)

var shortNames = map[Kind][]any{
	Application:    {"app", "apps"},
	AppProject:     {"appproj", "appprojs"},
	ApplicationSet: {"appset", "appsets"},
}

// CRDOf returns the CustomResourceDefinition that a release of Argo CD has for
// kind, built from the field table. Its spec has the fields, types and required
// fields of Argo CD's own; its status and operation take anything.
func CRDOf(kind Kind, release *semver.Version) map[string]any {
	properties := map[string]any{
		"apiVersion": openAPI(typeString, release),
		"kind":       openAPI(typeString, release),
		"metadata":   map[string]any{"type": "object"},
		"spec":       openAPI(kind.spec(), release),
		"status":     openAPI(typeObject, release),
	}
	version := map[string]any{
		"name": "v1alpha1", "served": true, "storage": true,
		"schema": map[string]any{"openAPIV3Schema": map[string]any{
			"type": "object", "properties": properties, "required": []any{"metadata", "spec"},
		}},
	}
	switch kind {
	case Application:
		properties["operation"] = openAPI(typeObject, release)
		version["additionalPrinterColumns"] = []any{
			map[string]any{"name": "Sync Status", "type": "string", "jsonPath": ".status.sync.status"},
			map[string]any{"name": "Health Status", "type": "string", "jsonPath": ".status.health.status"},
		}
	case ApplicationSet:
		version["subresources"] = map[string]any{"status": map[string]any{}}
	}
	singular := strings.ToLower(string(kind))
	name := singular + "s.argoproj.io"
	return map[string]any{
		"apiVersion": "apiextensions.k8s.io/v1",
		"kind":       "CustomResourceDefinition",
		"metadata": map[string]any{
			"name":   name,
			"labels": map[string]any{"app.kubernetes.io/name": name, "app.kubernetes.io/part-of": "argocd"},
		},
		"spec": map[string]any{
			"group": "argoproj.io",
			"scope": "Namespaced",
			"names": map[string]any{
				"kind": string(kind), "listKind": string(kind) + "List",
				"singular": singular, "plural": singular + "s",
				"shortNames": append([]any(nil), shortNames[kind]...),
			},
			"versions": []any{version},
		},
	}
}

func openAPI(t fieldType, release *semver.Version) map[string]any {
	if element, ok := t.listOf(); ok {
		return map[string]any{"type": "array", "items": openAPI(element, release)}
	}
	if element, ok := t.mapOf(); ok {
		return map[string]any{"type": "object", "additionalProperties": openAPI(element, release)}
	}
	switch t {
	case typeString, typeBoolean:
		return map[string]any{"type": string(t)}
	case typeInteger:
		return map[string]any{"type": "integer", "format": "int64"}
	case typeIntOrString:
		return map[string]any{
			"anyOf":                      []any{map[string]any{"type": "integer"}, map[string]any{"type": "string"}},
			"x-kubernetes-int-or-string": true,
		}
	case typeObject:
		return map[string]any{"type": "object", "x-kubernetes-preserve-unknown-fields": true}
	case typeAny:
		return map[string]any{"x-kubernetes-preserve-unknown-fields": true}
	}
	properties := map[string]any{}
	for name, field := range t.fields() {
		if t.has(name, release) {
			properties[name] = openAPI(field, release)
		}
	}
	out := map[string]any{"type": "object", "properties": properties}
	var names []any
	for _, name := range required[t] {
		names = append(names, name)
	}
	if names != nil {
		out["required"] = names
	}
	return out
}

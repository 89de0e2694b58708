package schema

import (
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/values"
)

// Clean returns a spec in the form in which it is sent. It has no nulls outside free-form parts such
// as valuesObject, and none of the zero values and empty blocks that Argo CD
// would drop, except those that the CRD requires.
func Clean(kind Kind, spec map[string]any) map[string]any {
	out := tidyStruct(kind.spec(), spec, true)
	if kind == Application {
		dropEmptyBlocks(out)
	}
	return out
}

// Normalize returns the form in which to compare specs: a spec and what Argo CD
// makes of it give the same result. It lacks required fields that are empty, so
// it is not for sending. A project's tokens are left out, as Argo CD's own.
func Normalize(kind Kind, spec map[string]any) map[string]any {
	out := tidyStruct(kind.spec(), spec, false)
	if kind == Application {
		source, _ := out["source"].(map[string]any)
		dropIfOnly(source, "kustomize", kustomizeModifiers...)
		dropEmptyBlocks(out)
		if out["project"] == nil {
			out["project"] = "default"
		}
	}
	return out
}

// tidy copies v without nulls, and without the zero values that mean the same as
// absence. If sending, required fields stay. A value of the wrong type is copied as it is.
func tidy(t fieldType, v any, sending bool) any {
	if t == typeAny || t == typeObject {
		return values.Clone(v)
	}
	switch v := v.(type) {
	case []any:
		element, _ := t.listOf()
		out := make([]any, 0, len(v))
		for _, item := range v {
			if item != nil {
				out = append(out, tidy(element, item, sending))
			}
		}
		return out
	case map[string]any:
		element, isMap := t.mapOf()
		if !isMap {
			return tidyStruct(t, v, sending)
		}
		out := make(map[string]any, len(v))
		for key, item := range v {
			if item != nil {
				out[key] = tidy(element, item, sending)
			}
		}
		return out
	case float64:
		if isInteger(v) {
			return int64(v)
		}
	}
	return v
}

// tidyStruct keeps the zeros of fields that the table lacks, since their meaning is not known.
func tidyStruct(t fieldType, m map[string]any, sending bool) map[string]any {
	out := make(map[string]any, len(m))
	for name, raw := range m {
		if raw == nil {
			continue
		}
		value := tidy(t.fields()[name], raw, false)
		keep := !isZero(value) || keepsZero(t, name)
		switch {
		case sending && (keep || slices.Contains(required[t], name)):
			out[name] = tidy(t.fields()[name], raw, true)
		case keep:
			out[name] = value
		}
	}
	if !sending {
		canonicalize(t, out)
	}
	return out
}

// canonicalize picks one of the spellings that Argo CD treats alike or rewrites into each other.
func canonicalize(t fieldType, m map[string]any) {
	switch t {
	case "SyncPolicyAutomated":
		if m["enabled"] == true {
			delete(m, "enabled")
		}
	case "SyncWindow":
		if m["timeZone"] == "UTC" {
			delete(m, "timeZone")
		}
	case "ProjectRole":
		delete(m, "jwtTokens")
		policies, _ := m["policies"].([]any)
		for i, policy := range policies {
			if text, ok := policy.(string); ok {
				policies[i] = strings.Join(policyParts(text), ", ")
			}
		}
	}
}

func policyParts(policy string) []string {
	parts := strings.Split(policy, ",")
	for i, part := range parts {
		parts[i] = strings.Trim(part, " ")
	}
	return parts
}

// kustomizeModifiers only qualify other options. Argo CD counts a block with nothing else as empty.
var kustomizeModifiers = []string{
	"commonAnnotationsEnvsubst", "forceCommonAnnotations", "forceCommonLabels",
	"labelIncludeTemplates", "labelWithoutSelector",
}

// dropEmptyBlocks does to a tidied Application spec what the controller does.
// The controller leaves sources alone, where an empty block chooses the tool.
func dropEmptyBlocks(spec map[string]any) {
	source, _ := spec["source"].(map[string]any)
	dropIfOnly(source, "helm")
	dropIfOnly(source, "directory")
	dropIfOnly(source, "kustomize")
	if source["repoURL"] == nil || source["repoURL"] == "" {
		dropIfOnly(spec, "source", "repoURL")
	}
	dropIfOnly(spec, "syncPolicy")
}

// dropIfOnly removes the block under key if it has no fields but the given ones.
func dropIfOnly(m map[string]any, key string, only ...string) {
	block, ok := m[key].(map[string]any)
	if !ok {
		return
	}
	for name := range block {
		if !slices.Contains(only, name) {
			return
		}
	}
	delete(m, key)
}

func isZero(v any) bool {
	switch v := v.(type) {
	case []any:
		return len(v) == 0
	case map[string]any:
		return len(v) == 0
	}
	return v == nil || v == false || v == "" || values.Equal(v, 0)
}

func isInteger(v any) bool {
	switch v := v.(type) {
	case int, int64:
		return true
	case float64:
		return -1<<63 <= v && v < 1<<63 && v == float64(int64(v))
	}
	return false
}

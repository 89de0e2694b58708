package effect

import (
	"bytes"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	managed "sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/value"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// An ignoreRule is an entry of ignoreDifferences.
type ignoreRule struct {
	Group     string   `json:"group"`
	Kind      string   `json:"kind"`
	Name      string   `json:"name"`
	Namespace string   `json:"namespace"`
	Pointers  []string `json:"jsonPointers"`
	Queries   []string `json:"jqPathExpressions"`
	Managers  []string `json:"managedFieldsManagers"`
}

// ignoreRulesIn reads the rules of argocd-cm, which has them under one key for all kinds, or a key for each.
func ignoreRulesIn(config map[string]string) []ignoreRule {
	var byKind map[string]struct {
		IgnoreDifferences string `json:"ignoreDifferences"`
	}
	_ = yaml.Unmarshal([]byte(config["resource.customizations"]), &byKind)
	texts := map[string]string{}
	for kind, customization := range byKind {
		texts[kind] = customization.IgnoreDifferences
	}
	for key, text := range config {
		if kind, ok := strings.CutPrefix(key, "resource.customizations.ignoreDifferences."); ok && kind == "all" {
			texts["*/*"] = text
		} else if ok {
			texts[strings.Replace(kind, "_", "/", 1)] = text
		}
	}
	var rules []ignoreRule
	for kind, text := range texts {
		rule := ignoreRule{Kind: kind}
		if group, name, ok := strings.Cut(kind, "/"); ok {
			rule.Group, rule.Kind = group, name
		}
		if text != "" && yaml.Unmarshal([]byte(text), &rule) == nil {
			rules = append(rules, rule)
		}
	}
	return rules
}

func ignoreRulesOf(app *readiness.App) []ignoreRule {
	var spec struct {
		Rules []ignoreRule `json:"ignoreDifferences"`
	}
	_ = kube.Decode(&kube.Object{Object: map[string]any{"ignoreDifferences": app.RawSpec()["ignoreDifferences"]}}, &spec)
	return spec.Rules
}

// rulesFor returns those of the rules that concern one object.
func rulesFor(id readiness.ResourceID, rules []ignoreRule) []ignoreRule {
	return slices.DeleteFunc(slices.Clone(rules), func(r ignoreRule) bool {
		return !schema.GlobMatches(r.Group, id.Group) || !schema.GlobMatches(r.Kind, id.Kind) ||
			(r.Name != "" && r.Name != id.Name) || (r.Namespace != "" && r.Namespace != id.Namespace)
	})
}

// ignoredIn returns the paths in content that Argo CD leaves out of its comparison. live says who manages which field.
func ignoredIn(content map[string]any, rules []ignoreRule, live *kube.Object) []fieldpath.Path {
	var paths []fieldpath.Path
	for _, rule := range rules {
		for _, pointer := range rule.Pointers {
			paths = append(paths, fieldpath.AtPointer(content, pointer)...)
		}
		for _, query := range rule.Queries {
			found, _ := fieldpath.AtQuery(content, query) // Argo CD too passes over one that fails.
			paths = append(paths, found...)
		}
		for _, entry := range live.GetManagedFields() {
			if slices.Contains(rule.Managers, entry.Manager) {
				paths = append(paths, managedIn(content, entry)...)
			}
		}
	}
	return paths
}

// Notices reports whether a change to the spec of a child application makes its parent OutOfSync. config is argocd-cm's data.
// Rules that go by field manager do not count, since the write that is asked about changes the managers.
func Notices(app *readiness.App, config map[string]string, id readiness.ResourceID, before, after map[string]any) bool {
	rules := rulesFor(id, slices.Concat(ignoreRulesIn(config), ignoreRulesOf(app)))
	compared := func(content map[string]any) map[string]any {
		spec, _ := fieldpath.Without(content, ignoredIn(content, rules, &kube.Object{}))["spec"].(map[string]any)
		return spec
	}
	return len(schema.Diff(schema.Application, compared(before), compared(after))) > 0
}

// managedIn returns the paths in content that one writer manages.
func managedIn(content map[string]any, entry metav1.ManagedFieldsEntry) (paths []fieldpath.Path) {
	var owned managed.Set
	if entry.FieldsV1 != nil && owned.FromJSON(bytes.NewReader(entry.FieldsV1.GetRawBytes())) == nil {
		owned.Leaves().Iterate(func(leaf managed.Path) { paths = append(paths, locate(content, nil, leaf)...) })
	}
	return paths
}

// locate finds a managed field in a document. An item's key may be partly missing there, as the default protocol of a port is.
func locate(node any, at fieldpath.Path, rest managed.Path) []fieldpath.Path {
	if len(rest) == 0 {
		return []fieldpath.Path{at}
	}
	step := rest[0]
	if block, ok := node.(map[string]any); ok && step.FieldName != nil && block[*step.FieldName] != nil {
		return locate(block[*step.FieldName], at.Key(*step.FieldName), rest[1:])
	}
	items, _ := node.([]any)
	for i, item := range items {
		block, _ := item.(map[string]any)
		differs := func(f value.Field) bool {
			return block[f.Name] != nil && !value.Equals(f.Value, value.NewValueInterface(block[f.Name]))
		}
		if (step.Key != nil && !slices.ContainsFunc(*step.Key, differs)) || (step.Value != nil && value.Equals(*step.Value, value.NewValueInterface(item))) {
			return locate(item, at.Index(i), rest[1:])
		}
	}
	return nil
}

package export

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	"github.com/hashicorp/hcl/v2/hclwrite"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// plainArguments returns a resource's arguments for a configuration that Terraform generates, and that is to plan no update.
//
// A credential's secrets go, since the provider keeps the live ones while their arguments are null. And nothing cascades: the
// import has to put on_destroy into state without seeing the configuration, so that must be a value which costs no workload.
func plainArguments(resourceType string, block []argument) map[string]any {
	arguments := map[string]any{}
	for _, a := range block {
		if a.value != nil && !strings.HasSuffix(a.name, "_wo") {
			arguments[a.name] = a.value
		}
	}
	if disposal := arguments["on_destroy"]; disposal == string(ownership.Cascade) || (disposal == nil && resourceType == "slipway_project") {
		arguments["on_destroy"] = string(ownership.Orphan)
	}
	return arguments
}

// SettingsOf returns those arguments of a listed project, application or set that are no part of its content, and
// that a refresh therefore leaves alone. There are none for an object whose spec the provider would refuse.
func SettingsOf(kind kube.Kind, obj *kube.Object) (map[string]any, error) {
	b := newBuilder(apps.Argo{})
	if kind == kube.AppProject {
		b.addProject(obj)
	} else {
		alone := map[kube.Kind][]*kube.Object{kind: {obj}}
		fleet, err := graph.New(obj.GetNamespace(), alone[kube.ApplicationSet], alone[kube.Application], nil)
		if err != nil {
			return nil, err
		}
		b.addApplicationOrSet(fleet.Get(kind.KeyOf(obj)))
	}
	if len(b.blocks) == 0 {
		return nil, nil
	}
	resourceType, _, _ := strings.Cut(b.Resources[0].Address, ".")
	settings := plainArguments(resourceType, b.blocks[0])
	for _, content := range []string{"name", "namespace", "labels", "annotations", "spec"} {
		delete(settings, content)
	}
	return settings, nil
}

// whyNotGenerated is empty if Terraform can write a configuration that has exactly these arguments, and no secret.
func whyNotGenerated(arguments map[string]any) string {
	if hasVariable(arguments) {
		return "it holds a secret, for which Terraform cannot generate a variable. Use slipway export for it"
	}
	for _, name := range slices.Sorted(maps.Keys(arguments)) {
		if !readsBack(arguments[name]) {
			return "Terraform would generate its " + name + " wrongly, as it does an object whose first key is \"for\". Use slipway export for it"
		}
	}
	return ""
}

func hasVariable(value any) bool {
	switch value := value.(type) {
	case expression, template:
		return true
	case []any:
		return slices.ContainsFunc(value, hasVariable)
	case map[string]any:
		return hasVariable(slices.Collect(maps.Values(value)))
	}
	return false
}

// readsBack spells an argument as Terraform does, and reports whether that still has the same value.
func readsBack(argument any) bool {
	var value ctyjson.SimpleJSONValue
	// Text that is a JSON object or array becomes a call of jsonencode, which has a layout of its own.
	if text, ok := argument.(string); ok && json.Valid([]byte(text)) && value.UnmarshalJSON([]byte(text)) == nil && !value.Type().IsPrimitiveType() {
		if encoded, err := value.MarshalJSON(); err != nil || string(encoded) != text {
			return false
		}
	} else if encoded, err := json.Marshal(argument); err != nil || value.UnmarshalJSON(encoded) != nil {
		return false
	}
	parsed, diags := hclsyntax.ParseExpression(hclwrite.TokensForValue(value.Value).Bytes(), "", hcl.InitialPos)
	if diags.HasErrors() {
		return false
	}
	got, diags := parsed.Value(nil)
	return !diags.HasErrors() && got.RawEquals(value.Value)
}

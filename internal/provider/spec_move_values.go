package provider

import (
	"context"
	"fmt"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// previewValues warns if the first write after a move would change the Helm
// values or parameters. The plan cannot show that, since the live ones are kept out of state.
func (r *specResource) previewValues(ctx context.Context, key kube.Key, config tfsdk.Config, diags *diag.Diagnostics) {
	if r.conn.unknown || !config.Raw.IsFullyKnown() {
		diags.AddWarning("The Helm values may change", key.String()+" is being moved, but its values cannot be compared with the cluster's while some settings are unknown.")
		return
	}
	wanted, client := r.desired(ctx, config, diags).Spec, r.conn.client(diags)
	if diags.HasError() {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	live, err := client.Get(ctx, key)
	if report(diags, "Cannot compare the Helm values", err) || live == nil {
		return
	}
	changed := changedValues(apps.SpecOf(live), wanted)
	for _, at := range schema.Diff(apps.SchemaKind(r.kind), apps.SpecOf(live), wanted) {
		inline := r.kind == kube.Application && slices.ContainsFunc(at, func(s fieldpath.Step) bool { return s.Key == "values" || s.Key == "valuesObject" })
		if secrecy.FreeForm(at) && !inline {
			changed = append(changed, "spec."+at.String())
		}
	}
	if len(changed) > 0 {
		diags.AddWarning("The Helm values will change", fmt.Sprintf("The configuration and the moved %s differ at %s. Applying may change its workloads.", key, text.List(changed, 10)))
	}
}

// changedValues names the paths at which the inline Helm values of two specs differ, and quotes no value.
func changedValues(live, wanted map[string]any) []string {
	before, after := inlineValues(live), inlineValues(wanted)
	var changed []string
	for _, at := range slices.Concat(fieldpath.LeafPaths(before), fieldpath.LeafPaths(after)) {
		if !values.Equal(at.Get(before), at.Get(after)) {
			changed = append(changed, at.String())
		}
	}
	slices.Sort(changed)
	return slices.Compact(changed)
}

// inlineValues returns the values of a spec's source, or those of its sources under their paths.
func inlineValues(spec map[string]any) map[string]any {
	sources, _ := spec["sources"].([]any)
	if len(sources) == 0 {
		return inlineValuesAt(spec, fieldpath.Keys("source"))
	}
	all := map[string]any{}
	for i := range sources {
		at := fieldpath.Keys("sources").Index(i)
		all[at.String()] = inlineValuesAt(spec, at)
	}
	return all
}

// inlineValuesAt prefers valuesObject, as Argo CD does. Text that does not parse deploys nothing, and counts as empty.
func inlineValuesAt(spec map[string]any, source fieldpath.Path) map[string]any {
	for _, found := range source.Key("helm").Key("valuesObject").Get(spec) {
		if object, ok := found.(map[string]any); ok {
			return object
		}
	}
	parsed, _ := schema.HelmValuesAt(spec, source)
	return parsed
}

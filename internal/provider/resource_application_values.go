package provider

import (
	"context"
	"errors"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	argoschema "github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/provider/tfvalue"
)

// hasValue reports whether a dynamic attribute is configured, known or not.
func hasValue(value types.Dynamic) bool { return !value.IsNull() && !value.IsUnderlyingValueNull() }

// mergedValues merges a values list. known is false if any of it is unknown or wrong.
func mergedValues(ctx context.Context, at path.Path, list types.Dynamic, diags *diag.Diagnostics) (merged map[string]any, known bool) {
	raw, err := tfvalue.ToGo(ctx, list)
	var documents []map[string]any
	if err == nil {
		documents, err = values.List(raw)
	}
	if errors.Is(err, values.ErrUnknown) || reportAt(diags, at, "Invalid "+at.String(), err) {
		return nil, false
	}
	merged = values.Merge(documents...)
	return merged, !values.HasUnknown(merged)
}

// valuesSource finds the source that takes the values. It is nil if that cannot be told yet.
func (m *applicationModel) valuesSource(spec map[string]any) (fieldpath.Path, error) {
	if spec == nil || m.HelmValuesSource.IsUnknown() {
		return nil, nil
	}
	index := argoschema.NoSourceIndex
	if !m.HelmValuesSource.IsNull() {
		index = int(m.HelmValuesSource.ValueInt64())
	}
	return argoschema.HelmSource(spec, index)
}

func (m *applicationModel) desireValues(ctx context.Context, d *apps.Desired, diags *diag.Diagnostics) {
	at := path.Root("helm_values")
	plain, plainKnown := mergedValues(ctx, at, m.HelmValues, diags)
	secret, secretKnown := mergedValues(ctx, path.Root("helm_values_wo"), m.HelmValuesWO, diags)
	if hasValue(m.HelmValuesWO) {
		d.WriteOnly = secrecy.MarkWriteOnly(secret)
	}
	// A list that is empty, or may turn out so, asks nothing of the spec.
	if len(plain)+len(secret) == 0 {
		return
	}
	merged := values.Merge(plain, secret)
	reportAt(diags, at, "Invalid helm_values", values.CheckExact(merged))
	source, err := m.valuesSource(d.Spec)
	if reportAt(diags, at, "Invalid helm_values", err) || source == nil || !plainKnown || !secretKnown {
		return
	}
	d.Spec, err = argoschema.WithHelmValues(d.Spec, source, merged)
	reportAt(diags, at, "Invalid helm_values", err)
}

// valuesKnown reports whether desireValues has all that it needs to put the values into the spec.
func (m *applicationModel) valuesKnown(ctx context.Context) bool {
	_, plain := mergedValues(ctx, path.Empty(), m.HelmValues, new(diag.Diagnostics))
	_, secret := mergedValues(ctx, path.Empty(), m.HelmValuesWO, new(diag.Diagnostics))
	return plain && secret && !m.HelmValuesSource.IsUnknown()
}

// ignoresValues reports whether ignore_fields hands the source's values to another writer.
func (m *applicationModel) ignoresValues(source fieldpath.Path) bool {
	return slices.ContainsFunc(pathsOf(m.IgnoreFields), func(p fieldpath.Path) bool { return p.Covers(source.Key("helm").Key("values")) })
}

// showValues shows by path in helm_values where the live values differ, and returns the
// rest of the live spec. Of values that may be write-only, not even the paths reach state.
func (m *applicationModel) showValues(ctx context.Context, stored, live map[string]any, memo resourceMemo, diags *diag.Diagnostics) map[string]any {
	source, err := m.valuesSource(stored)
	if err != nil || (!hasValue(m.HelmValues) && !memo.WriteOnly) {
		source = nil
	}
	if source != nil && !memo.WriteOnly && !m.ignoresValues(source) {
		liveValues, err := argoschema.HelmValuesAt(live, source)
		if err != nil {
			return live
		}
		list, err := tfvalue.ToGo(ctx, m.HelmValues)
		documents, _ := values.List(list) // They were valid when they were applied.
		if !report(diags, "Damaged state", err) {
			shown := values.Reconcile(list, secrecy.ConcealValues(liveValues, values.Merge(documents...)))
			m.HelmValues = tfvalue.Dynamic(tfvalue.Rebuild(ctx, m.HelmValues, shown))
		}
	}
	if source != nil {
		live = fieldpath.Without(live, []fieldpath.Path{source.Key("helm").Key("values")})
	}
	if memo.WriteOnly || memo.Moved {
		return secrecy.ConcealInlineValues(live, stored)
	}
	return live
}

// writeOnlyChanged compares the configured values with the live ones. Nothing
// derived from a write-only value is stored, so there is nothing to guess it from.
func (r *specResource) writeOnlyChanged(ctx context.Context, req resource.ModifyPlanRequest, memo resourceMemo, diags *diag.Diagnostics) bool {
	var m applicationModel
	if diags.Append(req.Config.Get(ctx, &m)...); diags.HasError() || !hasValue(m.HelmValuesWO) || !memo.WriteOnly {
		return hasValue(m.HelmValuesWO) != memo.WriteOnly
	}
	counted := !m.HelmValuesWOVersion.IsNull()
	plain, _ := mergedValues(ctx, path.Root("helm_values"), m.HelmValues, diags)
	secret, known := mergedValues(ctx, path.Root("helm_values_wo"), m.HelmValuesWO, diags)
	if !known || r.conn.unknown {
		return !counted
	}
	source, err := m.valuesSource(m.spec(ctx, diags))
	client := r.conn.client(diags)
	if err != nil || client == nil || m.ignoresValues(source) {
		return false
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	key := kube.Application.Key(stringAt(ctx, req.State, "namespace", diags).ValueString(), m.Name.ValueString())
	obj, err := client.Get(ctx, key)
	if report(diags, "Cannot compare the write-only values", err) || obj == nil {
		return true
	}
	live, err := argoschema.HelmValuesAt(apps.SpecOf(obj), source)
	wanted := values.Merge(plain, secret)
	if counted {
		wanted = fieldpath.Carry(wanted, live, fieldpath.LeafPaths(secret))
	}
	return err != nil || !values.Equal(wanted, live)
}

package provider

import (
	"context"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
	"github.com/hashicorp/terraform-plugin-framework/types/basetypes"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// waitSettings is what applications and sets have in common.
type waitSettings struct {
	Wait      types.Bool   `tfsdk:"wait"`
	WaitFor   types.Object `tfsdk:"wait_for"`
	OnFailure types.String `tfsdk:"on_failure"`
	Ref       types.String `tfsdk:"ref"`
}

func (s waitSettings) desire(ctx context.Context, d *apps.Desired, diags *diag.Diagnostics) {
	d.Unfinished = s.Wait.IsNull() || s.Wait.ValueBool()
	d.Wait.Criteria, d.Wait.Rollback = criteriaOf(ctx, s.WaitFor, diags), rollsBack(s.OnFailure)
}

func waitAttribute() schema.Attribute {
	return schema.BoolAttribute{
		Optional:            true,
		MarkdownDescription: "Wait until it is ready. Default: `true`. With `false` the resource returns once the object is written, and one `slipway_wait` on the `ref`s can cover any number of them.",
	}
}

func refAttribute() schema.Attribute {
	return schema.StringAttribute{Computed: true, MarkdownDescription: "Pass this to `slipway_wait`. It changes whenever Slipway writes the object, which makes that wait run again."}
}

func waitForAttribute(description string) schema.Attribute {
	flag := func(description string) schema.Attribute {
		return schema.BoolAttribute{Optional: true, MarkdownDescription: description}
	}
	return schema.SingleNestedAttribute{Optional: true, MarkdownDescription: description, Attributes: map[string]schema.Attribute{
		"fields": schema.MapAttribute{
			Optional: true, ElementType: types.StringType,
			MarkdownDescription: "Paths in the Application, such as `status.health.status`, and the values to wait for in place of Synced and Healthy. " +
				"A value is exact text, `*` for any, or a regular expression between slashes. The status must still be about the spec just written, and free of errors.",
		},
		"children": flag("Also wait for the applications and sets that it deploys, to any depth. Default: `true`."),
		"degraded_grace": schema.StringAttribute{
			Optional: true, Validators: []validator.String{stringCheck(checkGrace)},
			MarkdownDescription: "How long it may be Degraded before the wait fails. Default: `2m`.",
		},
		"stable_for": schema.StringAttribute{
			Optional: true, Validators: []validator.String{stringCheck(checkGrace)},
			MarkdownDescription: "How long it, and each application below it, must stay ready before that counts. A relapse starts the time again. It must be shorter than the timeouts. Default: `0s`.",
		},
		"allow_suspended": flag("Count Suspended as ready. Default: `false`."),
		"allow_empty":     flag("Accept an application with no resources, or a set with no applications. Default: `false`."),
	}}
}

func checkGrace(s string) error {
	if d, err := time.ParseDuration(s); err != nil || d < 0 {
		return fmt.Errorf(`%q is not a duration: write it like "0s", "90s" or "5m"`, s)
	}
	return nil
}

func criteriaOf(ctx context.Context, waitFor types.Object, diags *diag.Diagnostics) readiness.Criteria {
	var m struct {
		Fields         types.Map    `tfsdk:"fields"`
		Children       types.Bool   `tfsdk:"children"`
		DegradedGrace  types.String `tfsdk:"degraded_grace"`
		StableFor      types.String `tfsdk:"stable_for"`
		AllowSuspended types.Bool   `tfsdk:"allow_suspended"`
		AllowEmpty     types.Bool   `tfsdk:"allow_empty"`
	}
	if !isSet(waitFor) {
		return readiness.Criteria{}
	}
	diags.Append(waitFor.As(ctx, &m, basetypes.ObjectAsOptions{})...)
	criteria := readiness.Criteria{
		SkipChildren:   isSet(m.Children) && !m.Children.ValueBool(),
		AllowSuspended: m.AllowSuspended.ValueBool(),
		AllowEmpty:     m.AllowEmpty.ValueBool(),
		StableFor:      durationOr(m.StableFor, 0),
	}
	if isSet(m.DegradedGrace) {
		criteria.DegradedGrace = max(durationOr(m.DegradedGrace, 0), time.Millisecond) // Zero would mean the default.
	}
	if fields := stringMapOf(m.Fields); len(fields) > 0 {
		criteria.Fields = fields
	}
	for name, wanted := range criteria.Fields {
		reportAt(diags, path.Root("wait_for").AtName("fields").AtMapKey(name), "Invalid wait_for.fields", readiness.CheckField(name, wanted))
	}
	return criteria
}

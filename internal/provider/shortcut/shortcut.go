// Package shortcut answers the four calls that a plan makes for each unchanged resource without the plugin framework,
// whose conversions would more than double the provider's work. Anything unusual goes on to the framework, so
// removing the package changes only the time and memory that a plan takes.
package shortcut

import (
	"bytes"
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// A Resource is a resource type whose model M points to a struct in which every field is an attr.Value.
type Resource[M any] struct {
	Schema   schema.Schema
	NewModel func() M
	// Validate does what the resource's ValidateConfig does.
	Validate func(context.Context, M, *diag.Diagnostics)
	// Refresh does what its Read does, and returns the new private state.
	Refresh func(context.Context, M, *diag.Diagnostics) (Outcome, []byte)
	// PlanUnchanged, unless nil, gets a configuration and a state, as MessagePack, that agree in all that the CLI can
	// compare. It returns the planned private state, or nil if there may be a change all the same.
	PlanUnchanged func(config, state []byte) []byte
}

// An Outcome says what a refresh has done to the model.
type Outcome int

// The outcomes.
const (
	Kept Outcome = iota
	Changed
	Gone
)

// Server is the framework's server with the shortcuts in front of it.
type Server[M any] struct {
	tfprotov6.ProviderServer
	// Codecs returns the codec of each resource type that has shortcuts, by its name.
	Codecs func() map[string]*Codec[M]
	// UsualPrivate is the private state of a resource with nothing to remember. Any other goes to the framework.
	UsualPrivate []byte
}

// ValidateResourceConfig accepts a configuration about which there is nothing to say.
func (s Server[M]) ValidateResourceConfig(ctx context.Context, req *tfprotov6.ValidateResourceConfigRequest) (*tfprotov6.ValidateResourceConfigResponse, error) {
	c := s.Codecs()[req.TypeName]
	if model, ok := c.decode(ctx, req.Config); ok && !slices.ContainsFunc(c.fields, func(f field) bool { return !passes(ctx, f.attribute, c.get(model, f)) }) {
		var diags diag.Diagnostics
		if c.Validate(ctx, model, &diags); len(diags) == 0 {
			return &tfprotov6.ValidateResourceConfigResponse{}, nil
		}
	}
	return withLentContext(ctx, s.ProviderServer.ValidateResourceConfig, req)
}

// UpgradeResourceState hands back state that already has the present schema. The CLI reads JSON too, and gives a missing attribute null.
func (s Server[M]) UpgradeResourceState(ctx context.Context, req *tfprotov6.UpgradeResourceStateRequest) (*tfprotov6.UpgradeResourceStateResponse, error) {
	if c := s.Codecs()[req.TypeName]; c != nil && req.Version == c.Schema.Version && req.RawState != nil && len(req.RawState.JSON) > 0 {
		return &tfprotov6.UpgradeResourceStateResponse{UpgradedState: &tfprotov6.DynamicValue{JSON: req.RawState.JSON}}, nil
	}
	return withLentContext(ctx, s.ProviderServer.UpgradeResourceState, req)
}

// ReadResource leaves to the framework a state that has a write-only value, which it must clear.
func (s Server[M]) ReadResource(ctx context.Context, req *tfprotov6.ReadResourceRequest) (resp *tfprotov6.ReadResourceResponse, err error) {
	c := s.Codecs()[req.TypeName]
	model, ok := c.decode(ctx, req.CurrentState)
	if !ok || !bytes.Equal(req.Private, s.UsualPrivate) ||
		slices.ContainsFunc(c.fields, func(f field) bool { return f.attribute.IsWriteOnly() && !isNull(c.get(model, f)) }) {
		return withLentContext(ctx, s.ProviderServer.ReadResource, req)
	}
	var diags diag.Diagnostics
	outcome, private := c.Refresh(ctx, model, &diags)
	resp = &tfprotov6.ReadResourceResponse{NewState: req.CurrentState, Private: private, Diagnostics: protocolDiagnostics(diags)}
	switch outcome {
	case Kept:
	case Changed:
		resp.NewState, err = c.encode(ctx, model)
	case Gone:
		resp.NewState, err = c.wrap(tftypes.NewValue(c.Type, nil))
	}
	return resp, err
}

// PlanResourceChange keeps a state that equals the CLI's proposal, which is the configuration with its gaps filled from state.
func (s Server[M]) PlanResourceChange(ctx context.Context, req *tfprotov6.PlanResourceChangeRequest) (*tfprotov6.PlanResourceChangeResponse, error) {
	if c := s.Codecs()[req.TypeName]; c != nil && c.PlanUnchanged != nil && bytes.Equal(req.PriorPrivate, s.UsualPrivate) &&
		!slices.Contains([]*tfprotov6.DynamicValue{req.Config, req.PriorState, req.ProposedNewState}, nil) &&
		len(req.PriorState.MsgPack) > 0 && bytes.Equal(req.PriorState.MsgPack, req.ProposedNewState.MsgPack) {
		if private := c.PlanUnchanged(req.Config.MsgPack, req.PriorState.MsgPack); private != nil {
			return &tfprotov6.PlanResourceChangeResponse{PlannedState: req.PriorState, PlannedPrivate: private}, nil
		}
	}
	return withLentContext(ctx, s.ProviderServer.PlanResourceChange, req)
}

// protocolDiagnostics leaves out attribute paths. In a refresh, only damaged state has them.
func protocolDiagnostics(diags diag.Diagnostics) []*tfprotov6.Diagnostic {
	var converted []*tfprotov6.Diagnostic
	for _, d := range diags {
		severity := tfprotov6.DiagnosticSeverityError
		if d.Severity() == diag.SeverityWarning {
			severity = tfprotov6.DiagnosticSeverityWarning
		}
		converted = append(converted, &tfprotov6.Diagnostic{Severity: severity, Summary: d.Summary(), Detail: d.Detail()})
	}
	return converted
}

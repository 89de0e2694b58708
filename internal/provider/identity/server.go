package identity

import (
	"context"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/slipway-cd/slipway/internal/data/text"
)

// Server takes the identity out of each request to the server behind it, and adds one to each answer that has a state.
type Server struct {
	tfprotov6.ProviderServer
	// ListResourceServer is passed through. Its results get their identities from Shape.Listed.
	tfprotov6.ListResourceServer
	// Shapes holds the shape of each resource type that has an identity, by its name.
	Shapes map[string]Shape
}

// GetResourceIdentitySchemas gives each the version 0, which the CLI also assumes for state that has no identity.
func (s Server) GetResourceIdentitySchemas(context.Context, *tfprotov6.GetResourceIdentitySchemasRequest) (*tfprotov6.GetResourceIdentitySchemasResponse, error) {
	schemas := make(map[string]*tfprotov6.ResourceIdentitySchema, len(s.Shapes))
	for typeName, shape := range s.Shapes {
		schemas[typeName] = shape.schema()
	}
	return &tfprotov6.GetResourceIdentitySchemasResponse{IdentitySchemas: schemas}, nil
}

func (s Server) ReadResource(ctx context.Context, req *tfprotov6.ReadResourceRequest) (*tfprotov6.ReadResourceResponse, error) {
	req.CurrentIdentity = nil
	resp, err := s.ProviderServer.ReadResource(ctx, req)
	if resp != nil {
		resp.NewIdentity = s.Shapes[req.TypeName].Of(resp.NewState)
	}
	return resp, err
}

func (s Server) PlanResourceChange(ctx context.Context, req *tfprotov6.PlanResourceChangeRequest) (*tfprotov6.PlanResourceChangeResponse, error) {
	req.PriorIdentity = nil
	resp, err := s.ProviderServer.PlanResourceChange(ctx, req)
	if resp != nil {
		resp.PlannedIdentity = s.Shapes[req.TypeName].Of(resp.PlannedState)
	}
	return resp, err
}

func (s Server) ApplyResourceChange(ctx context.Context, req *tfprotov6.ApplyResourceChangeRequest) (*tfprotov6.ApplyResourceChangeResponse, error) {
	req.PlannedIdentity = nil
	resp, err := s.ProviderServer.ApplyResourceChange(ctx, req)
	if resp != nil {
		resp.NewIdentity = s.Shapes[req.TypeName].Of(resp.NewState)
	}
	return resp, err
}

func (s Server) MoveResourceState(ctx context.Context, req *tfprotov6.MoveResourceStateRequest) (*tfprotov6.MoveResourceStateResponse, error) {
	req.SourceIdentity = nil
	resp, err := s.ProviderServer.MoveResourceState(ctx, req)
	if resp != nil {
		resp.TargetIdentity = s.Shapes[req.TargetTypeName].Of(resp.TargetState)
	}
	return resp, err
}

// ImportResourceState turns an import by identity into one by ID.
func (s Server) ImportResourceState(ctx context.Context, req *tfprotov6.ImportResourceStateRequest) (*tfprotov6.ImportResourceStateResponse, error) {
	given, shape := req.Identity, s.Shapes[req.TypeName]
	if req.Identity = nil; given != nil && given.IdentityData != nil {
		var err error
		if req.ID, err = shape.importID(given.IdentityData); err != nil {
			return &tfprotov6.ImportResourceStateResponse{Diagnostics: []*tfprotov6.Diagnostic{
				{Severity: tfprotov6.DiagnosticSeverityError, Summary: "Invalid identity", Detail: text.Printable(err.Error()) + "."},
			}}, nil
		}
		ctx = context.WithValue(ctx, importKey{}, true)
	}
	resp, err := s.ProviderServer.ImportResourceState(ctx, req)
	if resp != nil {
		for _, imported := range resp.ImportedResources {
			// The CLI insists on an identity here, and the refresh that follows finds the parts that are still missing.
			if imported.Identity = shape.Of(imported.State); imported.Identity == nil {
				imported.Identity = given
			}
		}
	}
	return resp, err
}

type importKey struct{}

// Given tells a resource's ImportState whether its ID was made from an identity.
func Given(ctx context.Context) bool { return ctx.Value(importKey{}) != nil }

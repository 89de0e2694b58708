// Package provider is the front end for Terraform and OpenTofu: it declares the schemas, turns
// plans and state into calls of the core, and turns their results into diagnostics.
package provider

import (
	"context"
	"sync/atomic"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/ephemeral"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/resource"
)

type slipwayProvider struct {
	version string
	// conn is set by Configure.
	conn *atomic.Pointer[connection]
}

var (
	_ provider.ProviderWithEphemeralResources = slipwayProvider{}
	_ provider.ProviderWithListResources      = slipwayProvider{}
	_ provider.ProviderWithFunctions          = slipwayProvider{}
)

func (p slipwayProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName, resp.Version = "slipway", p.version
}

func (slipwayProvider) Resources(context.Context) []func() resource.Resource {
	return []func() resource.Resource{
		// The installation.
		newArgoCDResource,

		// What Argo CD deploys.
		newProjectResource,
		newApplicationResource,
		newApplicationSetResource,
		newWaitResource,

		// Credentials and access.
		newRepository,
		newRepositoryCredentials,
		newCluster,
		newSSHKnownHost,
		newTLSCertificate,
		newGPGKey,
		newAccountResource,
		newTokenResource,
		newRouteResource,
	}
}

func (slipwayProvider) DataSources(context.Context) []func() datasource.DataSource {
	return []func() datasource.DataSource{
		newApplicationDataSource,
		newArgoCDDataSource,
		newClusterDataSource,
		newProjectDataSource,
	}
}

func (slipwayProvider) EphemeralResources(context.Context) []func() ephemeral.EphemeralResource {
	return []func() ephemeral.EphemeralResource{newTokenEphemeral}
}

func (slipwayProvider) Functions(context.Context) []func() function.Function {
	return []func() function.Function{newDeepMergeFunction}
}

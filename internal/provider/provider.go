// Package provider is the Terraform and OpenTofu face of Slipway: schemas,
// plans and diagnostics over the core.
package provider

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/ephemeral"
	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"

	"github.com/slipway-cd/slipway/internal/version"
)

// Serve answers the CLI that launched this process, until it hangs up.
func Serve() error {
	silenceFramework()
	return tf6server.Serve("registry.terraform.io/slipway-cd/slipway", func() tfprotov6.ProviderServer { return newServer() })
}

func newServer() settledPlanner {
	conn := new(atomic.Pointer[connection])
	return settledPlanner{ProviderServer: providerserver.NewProtocol6(slipwayProvider{conn})(), conn: conn}
}

// silenceFramework turns off the plugin libraries' log unless someone reads it.
// By default they trace every attribute of every call, for the CLI to parse and
// discard, which takes longer than the rest of a plan.
func silenceFramework() {
	if slices.ContainsFunc(os.Environ(), func(setting string) bool { return strings.HasPrefix(setting, "TF_LOG") }) {
		return
	}
	for _, name := range []string{"TF_LOG_SDK", "TF_LOG_SDK_PROTO", "TF_LOG_SDK_FRAMEWORK"} {
		_ = os.Setenv(name, "off")
	}
}

type slipwayProvider struct {
	// conn is set by Configure.
	conn *atomic.Pointer[connection]
}

var (
	_ provider.ProviderWithEphemeralResources = slipwayProvider{}
	_ provider.ProviderWithFunctions          = slipwayProvider{}
)

func (slipwayProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName, resp.Version = "slipway", version.Version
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
		newAccountResource,
		newTokenResource,
		newRouteResource,
	}
}

func (slipwayProvider) DataSources(context.Context) []func() datasource.DataSource {
	return []func() datasource.DataSource{
		newApplicationDataSource,
		newArgoCDDataSource,
	}
}

func (slipwayProvider) EphemeralResources(context.Context) []func() ephemeral.EphemeralResource {
	return []func() ephemeral.EphemeralResource{newTokenEphemeral}
}

func (slipwayProvider) Functions(context.Context) []func() function.Function {
	return []func() function.Function{newDeepMergeFunction}
}

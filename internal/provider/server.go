package provider

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/slipway-cd/slipway/internal/provider/identity"
	"github.com/slipway-cd/slipway/internal/provider/shortcut"
)

// Serve answers the CLI that launched this process, until it hangs up.
func Serve(version string) error {
	silenceFramework()
	defer func() { tokenJournal().Close() }()
	return tf6server.Serve("registry.terraform.io/slipway-cd/slipway", func() tfprotov6.ProviderServer { return newServer(version).withIdentities() })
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

type server struct {
	shortcut.Server[specObject]
	lists tfprotov6.ListResourceServer
}

func newServer(version string) server {
	conn := new(atomic.Pointer[connection])
	framework := providerserver.NewProtocol6(slipwayProvider{version, conn})()
	return server{lists: framework.(tfprotov6.ListResourceServer), Server: shortcut.Server[specObject]{
		ProviderServer: framework,
		Codecs:         sync.OnceValue(func() map[string]*shortcut.Codec[specObject] { return specCodecs(conn) }),
		UsualPrivate:   resourceMemo{}.private(),
	}}
}

// withIdentities comes last, so that an identity follows from the state that the CLI really gets.
func (s server) withIdentities() identity.Server {
	return identity.Server{ProviderServer: s, ListResourceServer: s.lists, Shapes: identities()}
}

func (s server) UpgradeResourceState(ctx context.Context, req *tfprotov6.UpgradeResourceStateRequest) (*tfprotov6.UpgradeResourceStateResponse, error) {
	forgetSavedToken(req)
	return s.Server.UpgradeResourceState(ctx, req)
}

// ApplyResourceChange answers an update that has failed, and left the state as it was, with no state at all. Terraform then keeps
// what it had. Given the old values back, it would mark them as the new configuration is marked, and later show those that were sensitive.
func (s server) ApplyResourceChange(ctx context.Context, req *tfprotov6.ApplyResourceChangeRequest) (*tfprotov6.ApplyResourceChangeResponse, error) {
	resp, err := s.Server.ApplyResourceChange(ctx, req)
	isError := func(d *tfprotov6.Diagnostic) bool { return d.Severity == tfprotov6.DiagnosticSeverityError }
	if err != nil || !slices.ContainsFunc(resp.Diagnostics, isError) || resp.NewState == nil || req.PriorState == nil || req.PlannedState == nil {
		return resp, err
	}
	schemas, err := s.GetProviderSchema(ctx, &tfprotov6.GetProviderSchemaRequest{})
	if err != nil {
		return nil, err
	}
	stateType := schemas.ResourceSchemas[req.TypeName].ValueType()
	deletes, _ := req.PlannedState.IsNull()
	prior, _ := req.PriorState.Unmarshal(stateType) // The framework has read both.
	if next, _ := resp.NewState.Unmarshal(stateType); !deletes && next.Equal(prior) {
		none, err := tfprotov6.NewDynamicValue(stateType, tftypes.NewValue(stateType, nil))
		resp.NewState = &none
		return resp, err
	}
	return resp, nil
}

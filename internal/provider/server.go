package provider

import (
	"context"
	"os"
	"slices"
	"strings"
	"sync/atomic"

	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"
)

// Serve answers the CLI that launched this process, until it hangs up.
func Serve(version string) error {
	silenceFramework()
	defer func() { tokenJournal().Close() }()
	return tf6server.Serve("registry.terraform.io/slipway-cd/slipway", func() tfprotov6.ProviderServer { return newServer(version) })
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

// server is the framework's server, made cheaper in the calls that come once for each resource.
type server struct {
	tfprotov6.ProviderServer
	conn *atomic.Pointer[connection]
}

func newServer(version string) server {
	conn := new(atomic.Pointer[connection])
	return server{ProviderServer: providerserver.NewProtocol6(slipwayProvider{version, conn})(), conn: conn}
}

func (s server) ValidateResourceConfig(ctx context.Context, req *tfprotov6.ValidateResourceConfigRequest) (*tfprotov6.ValidateResourceConfigResponse, error) {
	if resp := validateDirectly(ctx, req); resp != nil {
		return resp, nil
	}
	return withLentContext(ctx, s.ProviderServer.ValidateResourceConfig, req)
}

func (s server) UpgradeResourceState(ctx context.Context, req *tfprotov6.UpgradeResourceStateRequest) (*tfprotov6.UpgradeResourceStateResponse, error) {
	forgetSavedToken(req)
	if resp := upgradeDirectly(req); resp != nil {
		return resp, nil
	}
	return withLentContext(ctx, s.ProviderServer.UpgradeResourceState, req)
}

func (s server) ReadResource(ctx context.Context, req *tfprotov6.ReadResourceRequest) (*tfprotov6.ReadResourceResponse, error) {
	if resp := readDirectly(ctx, s.conn.Load(), req); resp != nil {
		return resp, nil
	}
	return withLentContext(ctx, s.ProviderServer.ReadResource, req)
}

func (s server) PlanResourceChange(ctx context.Context, req *tfprotov6.PlanResourceChangeRequest) (*tfprotov6.PlanResourceChangeResponse, error) {
	if conn := s.conn.Load(); conn != nil && !conn.unknown {
		if held, settled := isSettled(req, conn.namespace.ValueString()); settled {
			conn.notes.keep(*held, false)
			return &tfprotov6.PlanResourceChangeResponse{PlannedState: req.PriorState, PlannedPrivate: resourceMemo{Held: held}.private()}, nil
		}
	}
	return withLentContext(ctx, s.ProviderServer.PlanResourceChange, req)
}

// withLentContext makes a call under a context that lets go of ctx afterwards. The framework keeps the context of every
// call for as long as the process lives, and with it 13 kB of loggers.
func withLentContext[Request, Response any](ctx context.Context, call func(context.Context, Request) (Response, error), req Request) (Response, error) {
	values := &lentValues{Context: context.Background()}
	values.lender.Store(&ctx)
	defer values.lender.Store(nil)
	lent, cancel := context.WithCancel(values)
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()
	return call(lent, req)
}

// lentValues has the values of another context, for as long as that is set.
type lentValues struct {
	context.Context
	lender atomic.Pointer[context.Context]
}

func (l *lentValues) Value(key any) any {
	if lender := l.lender.Load(); lender != nil {
		return (*lender).Value(key)
	}
	return nil
}

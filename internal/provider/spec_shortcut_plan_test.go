package provider

import (
	"bytes"
	"context"
	"maps"
	"reflect"
	"slices"
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/slipway-cd/slipway/internal/model/ownership"
)

type attributeValues = map[string]tftypes.Value

const application = "slipway_application"

var codecs = specCodecs(nil)

func applicationType() tftypes.Type { return codecs[application].Type }

// noFramework answers nil to each call that the shortcuts pass on.
type noFramework struct{ tfprotov6.ProviderServer }

func (noFramework) ValidateResourceConfig(context.Context, *tfprotov6.ValidateResourceConfigRequest) (*tfprotov6.ValidateResourceConfigResponse, error) {
	return nil, nil
}

func (noFramework) UpgradeResourceState(context.Context, *tfprotov6.UpgradeResourceStateRequest) (*tfprotov6.UpgradeResourceStateResponse, error) {
	return nil, nil
}

func (noFramework) ReadResource(context.Context, *tfprotov6.ReadResourceRequest) (*tfprotov6.ReadResourceResponse, error) {
	return nil, nil
}

func (noFramework) PlanResourceChange(context.Context, *tfprotov6.PlanResourceChangeRequest) (*tfprotov6.PlanResourceChangeResponse, error) {
	return nil, nil
}

// shortcutsOnly returns the server without the framework behind it.
func (s server) shortcutsOnly() server {
	s.ProviderServer = noFramework{}
	return s
}

func stringValue(s string) tftypes.Value { return tftypes.NewValue(tftypes.String, s) }

// encode returns an object of the type with the layers' attributes, the last on top, and null in all others.
func encode(t *testing.T, objectType tftypes.Type, layers ...attributeValues) *tfprotov6.DynamicValue {
	t.Helper()
	attributes := attributeValues{}
	for name, attributeType := range objectType.(tftypes.Object).AttributeTypes {
		attributes[name] = tftypes.NewValue(attributeType, nil)
	}
	for _, layer := range layers {
		maps.Copy(attributes, layer)
	}
	encoded, err := tfprotov6.NewDynamicValue(objectType, tftypes.NewValue(objectType, attributes))
	if err != nil {
		t.Fatal(err)
	}
	return &encoded
}

func configuredServer(t *testing.T, settings attributeValues) server {
	t.Helper()
	server := newServer("")
	schemas, err := server.GetProviderSchema(t.Context(), &tfprotov6.GetProviderSchemaRequest{})
	if err != nil {
		t.Fatal(err)
	}
	config := encode(t, schemas.Provider.ValueType(), attributeValues{"argocd_namespace": stringValue("gitops")}, settings)
	if resp, err := server.ConfigureProvider(t.Context(), &tfprotov6.ConfigureProviderRequest{Config: config}); err != nil || len(resp.Diagnostics) > 0 {
		t.Fatalf("configure: %v, %+v", err, resp)
	}
	return server
}

func TestTheShortcutPlansExactlyWhatTheFrameworkLeavesUnchanged(t *testing.T) {
	server := configuredServer(t, nil)
	spec := tftypes.NewValue(tftypes.Object{AttributeTypes: map[string]tftypes.Type{"project": tftypes.String}}, attributeValues{"project": stringValue("shop")})
	arguments := attributeValues{"name": stringValue("web"), "spec": spec}
	computed := attributeValues{
		"id": stringValue("gitops/web"), "namespace": stringValue("gitops"), "on_destroy": stringValue("cascade"),
		"claim": stringValue("3v5he4yquclqfkvc"), "ref": stringValue("ref"),
	}
	elsewhere, kept := attributeValues{"namespace": stringValue("tenant")}, attributeValues{"on_destroy": stringValue("keep")}
	for name, tc := range map[string]struct {
		config, state, writeOnly attributeValues
		memo                     resourceMemo
		settled                  bool
	}{
		"defaults":                       {settled: true},
		"a namespace of its own":         {config: elsewhere, state: attributeValues{"namespace": stringValue("tenant"), "id": stringValue("tenant/web")}, settled: true},
		"an on_destroy of its own":       {config: kept, state: kept, settled: true},
		"a changed argument":             {config: attributeValues{"sync": stringValue("never")}},
		"an unknown argument":            {config: attributeValues{"sync": tftypes.NewValue(tftypes.String, tftypes.UnknownValue)}},
		"back to the default namespace":  {state: elsewhere},
		"back to the default on_destroy": {state: kept},
		"just imported":                  {state: attributeValues{"on_destroy": tftypes.NewValue(tftypes.String, nil)}},
		"new write-only values":          {writeOnly: attributeValues{"helm_values_wo": stringValue("password: x")}},
		"a null of a type as write-only": {writeOnly: attributeValues{"helm_values_wo": tftypes.NewValue(tftypes.String, nil)}, settled: true},
		"unknown write-only values":      {writeOnly: attributeValues{"helm_values_wo": tftypes.NewValue(tftypes.DynamicPseudoType, tftypes.UnknownValue)}},
		"write-only values taken away":   {memo: resourceMemo{WriteOnly: true}},
		"a pending update":               {memo: resourceMemo{Pending: ownership.PendingWait}},
	} {
		t.Run(name, func(t *testing.T) {
			private := tc.memo.private()
			req := &tfprotov6.PlanResourceChangeRequest{
				TypeName: application, PriorPrivate: private,
				Config:           encode(t, applicationType(), arguments, tc.config, tc.writeOnly),
				PriorState:       encode(t, applicationType(), arguments, computed, tc.state),
				ProposedNewState: encode(t, applicationType(), arguments, computed, tc.state, tc.config),
			}
			planned, _ := server.shortcutsOnly().PlanResourceChange(t.Context(), req)
			got := planned != nil
			if got != tc.settled {
				t.Errorf("answered by the shortcut: %t", got)
			}
			resp, err := server.ProviderServer.PlanResourceChange(t.Context(), req)
			if err != nil {
				t.Fatal(err)
			}
			unchanged := len(resp.Diagnostics) == 0 && bytes.Equal(resp.PlannedState.MsgPack, req.PriorState.MsgPack) && (!got || reflect.DeepEqual(planned.PlannedPrivate, resp.PlannedPrivate))
			if unchanged != tc.settled {
				t.Errorf("the framework leaves it unchanged: %t", unchanged)
			}
		})
	}
}

func TestTheShortcutKnowsEachArgumentThatAProposalHides(t *testing.T) {
	var hidden []string
	for name, attribute := range applicationSchema().Attributes {
		if attribute.IsWriteOnly() || (attribute.IsOptional() && attribute.IsComputed()) {
			hidden = append(hidden, name)
		}
	}
	if slices.Sort(hidden); !slices.Equal(hidden, []string{"helm_values_wo", "namespace", "on_destroy"}) {
		t.Errorf("planUnchanged must check each of %v", hidden)
	}
}

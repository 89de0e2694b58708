package provider

import (
	"maps"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
	"github.com/vmihailenco/msgpack/v5"
)

func partsOf(t *testing.T, identity *tfprotov6.ResourceIdentityData) (parts map[string]string) {
	t.Helper()
	if identity != nil {
		if err := msgpack.Unmarshal(identity.IdentityData.MsgPack, &parts); err != nil {
			t.Fatal(err)
		}
	}
	return parts
}

func TestEveryResourceThatCanBeImportedHasAnIdentityMadeOfItsAttributes(t *testing.T) {
	for _, create := range (slipwayProvider{}).Resources(t.Context()) {
		r, named, described := create(), resource.MetadataResponse{}, resource.SchemaResponse{}
		r.Metadata(t.Context(), resource.MetadataRequest{ProviderTypeName: "slipway"}, &named)
		r.Schema(t.Context(), resource.SchemaRequest{}, &described)
		shape := identities()[named.TypeName]
		if _, imports := r.(resource.ResourceWithImportState); imports != (shape != nil) {
			t.Errorf("%s can be imported: %t, but identities() gives it %v", named.TypeName, imports, shape)
		}
		for _, part := range shape {
			names := part.OneOf
			if names == nil {
				names = []string{part.Name}
			}
			for _, name := range names {
				if attribute := described.Schema.Attributes[name]; attribute == nil || attribute.IsSensitive() {
					t.Errorf("%s of %s is missing or sensitive", name, named.TypeName)
				}
			}
		}
	}
}

func TestAnIdentityFollowsFromTheStateAlone(t *testing.T) {
	named := decodeJSON(t, application, `"namespace": "gitops", "name": "web", "labels": {"name": "other"}, "helm_values": `+oddValues)
	for name, tc := range map[string]struct {
		state attributeValues
		want  map[string]string
	}{
		"known":           {nil, map[string]string{"namespace": "gitops", "name": "web"}},
		"another unknown": {attributeValues{"annotations": tftypes.NewValue(named["annotations"].Type(), tftypes.UnknownValue)}, map[string]string{"namespace": "gitops", "name": "web"}},
		"an unknown name": {attributeValues{"name": tftypes.NewValue(tftypes.String, tftypes.UnknownValue)}, nil},
		"no name yet":     {attributeValues{"name": tftypes.NewValue(tftypes.String, nil)}, nil},
	} {
		if got := partsOf(t, identities()[application].Of(encode(t, applicationType(), named, tc.state))); !maps.Equal(got, tc.want) {
			t.Errorf("%s: got %v, want %v", name, got, tc.want)
		}
	}
	gone, _ := tfprotov6.NewDynamicValue(applicationType(), tftypes.NewValue(applicationType(), nil))
	if got := identities()[application].Of(&gone); got != nil {
		t.Errorf("no state has the identity %v", partsOf(t, got))
	}
}

func TestTheShortcutsAnswerWithAnIdentityAndNotWithTheStoredOne(t *testing.T) {
	state := encode(t, applicationType(), decodeJSON(t, application, `"id": "gitops/web", "namespace": "gitops", "name": "web", "claim": "mine", "on_destroy": "cascade", "spec": `+plainSpec))
	stale := identities()[application].Of(encode(t, applicationType(), attributeValues{"namespace": stringValue("gitops"), "name": stringValue("old")}))
	planned, _ := configuredServer(t, nil).shortcutsOnly().withIdentities().PlanResourceChange(t.Context(), &tfprotov6.PlanResourceChangeRequest{
		TypeName: application, Config: state, PriorState: state, ProposedNewState: state, PriorPrivate: resourceMemo{}.private(), PriorIdentity: stale,
	})
	// With unknown settings, a refresh makes no request.
	unknown := configuredServer(t, attributeValues{"host": tftypes.NewValue(tftypes.String, tftypes.UnknownValue)})
	read, _ := unknown.shortcutsOnly().withIdentities().ReadResource(t.Context(), &tfprotov6.ReadResourceRequest{
		TypeName: application, CurrentState: state, Private: resourceMemo{}.private(), CurrentIdentity: stale,
	})
	if planned == nil || read == nil {
		t.Fatalf("left to the framework: the plan is %v, and the refresh %v", planned, read)
	}
	if a, b := partsOf(t, planned.PlannedIdentity), partsOf(t, read.NewIdentity); a["name"] != "web" || b["name"] != "web" {
		t.Errorf("the plan gives %v, and the refresh %v", a, b)
	}
}

func TestAnIdentityThatCouldPassForAnotherIDIsRefused(t *testing.T) {
	server := configuredServer(t, nil).withIdentities()
	for _, tc := range []struct {
		typeName, blamed string
		given            map[string]string
	}{
		{application, "name", map[string]string{"name": "other/web"}},
		{application, "name", map[string]string{"name": ""}},
		{application, "namespace", map[string]string{"namespace": "", "name": "web"}},
		{"slipway_repository", "name", map[string]string{"name": "git@example.com:shop"}},
		{"slipway_route", "form", map[string]string{"form": "tunnel", "name": "argocd"}},
		{"slipway_route", "name", map[string]string{"name": "istio:argocd"}},
		{"slipway_ssh_known_host", "host", map[string]string{"host": "other/git.example.com"}},
		{"slipway_argocd", "release_name", map[string]string{"namespace": "argocd", "release_name": "a/b"}},
	} {
		parts := map[string]*string{}
		for _, part := range server.Shapes[tc.typeName] {
			parts[part.Name] = nil
		}
		for name, value := range tc.given {
			parts[name] = &value
		}
		encoded, _ := msgpack.Marshal(parts)
		resp, err := server.ImportResourceState(t.Context(), &tfprotov6.ImportResourceStateRequest{
			TypeName: tc.typeName, Identity: &tfprotov6.ResourceIdentityData{IdentityData: &tfprotov6.DynamicValue{MsgPack: encoded}},
		})
		if err != nil || len(resp.Diagnostics) != 1 || resp.Diagnostics[0].Summary != "Invalid identity" || !strings.HasPrefix(resp.Diagnostics[0].Detail, tc.blamed+": ") {
			t.Errorf("%s %v: got %+v, %v", tc.typeName, tc.given, resp.Diagnostics, err)
		}
	}
}

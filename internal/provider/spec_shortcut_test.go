package provider

import (
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"reflect"
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

// These tests hold each direct answer against the framework's answer to the same call.

const (
	plainSpec = `{
		"type": ["object", {"project": "string", "source": ["map", "string"], "destination": ["map", "string"]}],
		"value": {"project": "shop", "source": {"repoURL": "https://git.example.com/shop.git", "path": "web"}, "destination": {"name": "in-cluster", "namespace": "web"}}}`
	// oddValues has the types that a conversion is most likely to change.
	oddValues = `{
		"type": ["object", {"untyped": "dynamic", "typed": "string", "set": ["set", "number"], "mixed": ["tuple", ["bool", "dynamic"]], "empty": ["list", "string"]}],
		"value": {"untyped": null, "typed": null, "set": [0.1, 9007199254740993], "mixed": [true, null], "empty": []}}`
)

// decodeJSON reads attributes as state files spell them.
func decodeJSON(t *testing.T, typeName, attributes string) attributeValues {
	t.Helper()
	var decoded attributeValues
	value, err := tfprotov6.RawState{JSON: []byte("{" + attributes + "}")}.Unmarshal(codecs[typeName].Type)
	if err != nil || value.As(&decoded) != nil {
		t.Fatalf("%s: %v", attributes, err)
	}
	return decoded
}

// expectSameState compares values and types. The bytes may differ, since a map's keys come in any order.
func expectSameState(t *testing.T, typeName string, got, want *tfprotov6.DynamicValue) {
	t.Helper()
	gotValue, gotErr := got.Unmarshal(codecs[typeName].Type)
	wantValue, wantErr := want.Unmarshal(codecs[typeName].Type)
	if err := errors.Join(gotErr, wantErr); err != nil || !gotValue.Equal(wantValue) {
		t.Errorf("%s: %v\ngot  %v\nwant %v", typeName, err, gotValue, wantValue)
	}
}

func TestDirectValidationAcceptsNothingThatTheFrameworkRemarksOn(t *testing.T) {
	const valid = `"name": "web", "spec": ` + plainSpec
	unknown := func(kind tftypes.Type) tftypes.Value { return tftypes.NewValue(kind, tftypes.UnknownValue) }
	server := configuredServer(t, nil)
	for name, tc := range map[string]struct {
		config        string
		unknown       attributeValues
		direct, valid bool
	}{
		"the least":                      {config: valid, direct: true, valid: true},
		"the usual":                      {config: valid + `, "wait": false, "sync": "never", "labels": {"team": "shop"}, "helm_values": ` + strings.Replace(oddValues, "993", "992", 1), direct: true, valid: true},
		"a number that Helm would round": {config: valid + `, "helm_values": ` + oddValues},
		"unknown values":                 {unknown: attributeValues{"name": unknown(tftypes.String), "spec": unknown(tftypes.DynamicPseudoType)}, direct: true, valid: true},
		"nested attributes":              {config: valid + `, "timeouts": {"create": "1m"}, "wait_for": {"stable_for": "5s", "fields": {"status.sync.status": "Synced"}}`, direct: true, valid: true},
		"lists and numbers":              {config: valid + `, "ignore_fields": ["source.helm"], "finalizers": ["example.com/hold"], "helm_values_wo_version": 2`, direct: true, valid: true},
		"unknown timeouts":               {config: valid, unknown: attributeValues{"timeouts": unknown(timeoutsAttribute().GetType().TerraformType(t.Context()))}, direct: true, valid: true},
		"a bad grace":                    {config: valid + `, "wait_for": {"degraded_grace": "-1s"}`},
		"a bad finalizer":                {config: valid + `, "finalizers": ["resources-finalizer.argocd.argoproj.io"]`},
		"no name":                        {config: `"spec": ` + plainSpec},
		"no spec":                        {config: `"name": "web"`},
		"a typed null spec":              {config: `"name": "web", "spec": {"type": ["map", "string"], "value": null}`},
		"a bad name":                     {config: `"name": "Web!", "spec": ` + plainSpec},
		"a bad choice":                   {config: valid + `, "on_destroy": "burn"`},
		"a bad label":                    {config: valid + `, "labels": {"team": "a b"}`},
		"a bad timeout":                  {config: valid + `, "timeouts": {"create": "soon"}`},
		"a bad path":                     {config: valid + `, "ignore_fields": ["a[["]`},
		"a bad index":                    {config: valid + `, "helm_values_source": -1`},
		"a bad spec":                     {config: strings.ReplaceAll(valid, "repoURL", "repoUrl")},
		"a computed attribute":           {config: valid + `, "claim": "mine"`},
		// The call does not say that the CLI can keep such values out of state.
		"write-only values": {config: valid + `, "helm_values_wo": {"type": "string", "value": "a: b"}`},
	} {
		t.Run(name, func(t *testing.T) {
			req := &tfprotov6.ValidateResourceConfigRequest{TypeName: application, Config: encode(t, applicationType(), decodeJSON(t, application, tc.config), tc.unknown)}
			if resp, _ := server.shortcutsOnly().ValidateResourceConfig(t.Context(), req); (resp != nil) != tc.direct {
				t.Errorf("accepted directly: %t", resp != nil)
			}
			if resp, err := server.ProviderServer.ValidateResourceConfig(t.Context(), req); err != nil || (len(resp.Diagnostics) == 0) != tc.valid {
				t.Errorf("the framework answers %+v, %v", resp.Diagnostics, err)
			}
		})
	}
}

func TestDirectUpgradeIsTheFrameworks(t *testing.T) {
	server := configuredServer(t, nil)
	for typeName, codec := range codecs {
		req := &tfprotov6.UpgradeResourceStateRequest{
			TypeName: typeName, Version: codec.Schema.Version,
			RawState: &tfprotov6.RawState{JSON: []byte(`{"name": "web", "labels": {"a": null}, "spec": ` + oddValues + `}`)},
		}
		want, err := server.ProviderServer.UpgradeResourceState(t.Context(), req)
		got, _ := server.shortcutsOnly().UpgradeResourceState(t.Context(), req)
		if err != nil || got == nil {
			t.Fatalf("%s: got %+v, %v", typeName, got, err)
		}
		expectSameState(t, typeName, got.UpgradedState, want.UpgradedState)
		req.Version++
		if got, _ := server.shortcutsOnly().UpgradeResourceState(t.Context(), req); got != nil {
			t.Errorf("%s: state of another version was loaded as it is", typeName)
		}
	}
}

func TestDirectRefreshIsTheFrameworks(t *testing.T) {
	const (
		stored = `"id": "gitops/web", "namespace": "gitops", "name": "web", "claim": "mine", "on_destroy": "orphan", "labels": {"team": "shop"}, "spec": ` + plainSpec
		live   = `{"apiVersion": "argoproj.io/v1alpha1", "kind": "Application",
			"metadata": {"namespace": "gitops", "name": "web", "labels": {"team": "shop"}, "annotations": {"slipway-cd.io/claim": "mine"}},
			"spec": {"project": "shop", "source": {"repoURL": "https://git.example.com/shop.git", "path": "web"}, "destination": {"name": "in-cluster", "namespace": "web"}},
			"status": {"sync": {"status": "Synced", "revision": "abc"}, "health": {"status": "Healthy"}}}`
	)
	edited := func(old, replacement string) string { return strings.Replace(live, old, replacement, 1) }
	for name, tc := range map[string]struct {
		typeName, state, live string
		code, remarks         int
	}{
		"a new status":     {typeName: application, state: stored, live: live},
		"nothing new":      {typeName: "slipway_project", state: stored, live: live},
		"drift":            {typeName: application, state: stored, live: edited(`"project": "shop"`, `"project": "x", "info": [{"name": "a", "value": null}], "revisionHistoryLimit": 3`)},
		"drift of values":  {typeName: application, state: stored + `, "helm_values": ` + oddValues, live: edited(`"path": "web"`, `"path": "web", "helm": {"values": "{set: [0.1], mixed: [true, null, 1], untyped: null}"}`)},
		"a pending update": {typeName: application, state: stored, live: edited(`"name": "web",`, `"name": "web", "deletionTimestamp": "2026-01-01T00:00:00Z",`)},
		"taken over":       {typeName: application, state: stored, live: edited("mine", "theirs"), remarks: 1},
		"gone":             {typeName: application, state: stored, code: http.StatusNotFound, live: `{"apiVersion": "v1", "kind": "Status", "status": "Failure", "reason": "NotFound", "code": 404, "message": "applications.argoproj.io \"web\" not found", "details": {"name": "web", "group": "argoproj.io", "kind": "applications"}}`},
		"refused":          {typeName: application, state: stored, code: http.StatusForbidden, remarks: 1},
	} {
		t.Run(name, func(t *testing.T) {
			cluster := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
				w.Header().Set("Content-Type", "application/json")
				if !strings.HasSuffix(r.URL.Path, "/web") {
					_, _ = io.WriteString(w, `{"apiVersion": "argoproj.io/v1alpha1", "kind": "ApplicationList", "items": []}`)
					return
				}
				w.WriteHeader(max(tc.code, http.StatusOK))
				_, _ = io.WriteString(w, tc.live)
			}))
			defer cluster.Close()
			server := configuredServer(t, attributeValues{"host": stringValue(cluster.URL)})
			req := &tfprotov6.ReadResourceRequest{
				TypeName: tc.typeName, Private: resourceMemo{}.private(),
				CurrentState: encode(t, codecs[tc.typeName].Type, decodeJSON(t, tc.typeName, tc.state)),
			}
			want, err := server.ProviderServer.ReadResource(t.Context(), req)
			if err != nil || len(want.Diagnostics) != tc.remarks {
				t.Fatalf("the framework answers %+v, %v", want.Diagnostics, err)
			}
			got, _ := server.shortcutsOnly().ReadResource(t.Context(), req)
			if got == nil {
				t.Fatal("it was left to the framework")
			}
			expectSameState(t, tc.typeName, got.NewState, want.NewState)
			if got.NewState, want.NewState = nil, nil; !reflect.DeepEqual(got, want) {
				t.Errorf("got %+v\nwant %+v", got, want)
			}
		})
	}
}

func TestARefreshThatMustKeepOrClearMoreIsLeftToTheFramework(t *testing.T) {
	for name, req := range map[string]*tfprotov6.ReadResourceRequest{
		"a memo":                      {Private: resourceMemo{WriteOnly: true}.private(), CurrentState: encode(t, applicationType())},
		"a write-only value in state": {Private: resourceMemo{}.private(), CurrentState: encode(t, applicationType(), attributeValues{"helm_values_wo": stringValue("a: b")})},
	} {
		req.TypeName = application
		if got, _ := configuredServer(t, nil).shortcutsOnly().ReadResource(t.Context(), req); got != nil {
			t.Errorf("%s was answered directly", name)
		}
	}
}

// A validator that compares attributes is most likely to object to one that is left out.
func TestNoValidatorObjectsToAnArgumentThatIsLeftOut(t *testing.T) {
	server := configuredServer(t, nil)
	for typeName, codec := range codecs {
		least := attributeValues{"name": stringValue("web"), "spec": tftypes.NewValue(tftypes.DynamicPseudoType, tftypes.UnknownValue)}
		resp, err := server.ProviderServer.ValidateResourceConfig(t.Context(), &tfprotov6.ValidateResourceConfigRequest{TypeName: typeName, Config: encode(t, codec.Type, least)})
		if _, compares := newApplicationResource().(resource.ResourceWithConfigValidators); compares || err != nil || len(resp.Diagnostics) > 0 {
			t.Errorf("the shortcut would miss a check of %s: %+v, %v", typeName, resp, err)
		}
	}
}

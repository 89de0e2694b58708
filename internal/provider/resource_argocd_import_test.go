package provider

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tftypes"
)

func TestEitherSchemaOfHelmReleaseIsMovedWithoutItsValues(t *testing.T) {
	server := newServer("")
	schemas, err := server.GetProviderSchema(t.Context(), &tfprotov6.GetProviderSchemaRequest{})
	if err != nil {
		t.Fatal(err)
	}
	for version, state := range map[int64]string{
		1: `{"id": "cd", "name": "cd", "namespace": "gitops", "values": ["a: secret"], "metadata": [{"revision": 4}], "postrender": [], "set": []}`,
		2: `{"id": "cd", "name": "cd", "namespace": "gitops", "values": ["a: secret"], "metadata": {"revision": 4}, "postrender": null, "set": null}`,
	} {
		resp, err := server.MoveResourceState(t.Context(), &tfprotov6.MoveResourceStateRequest{
			SourceProviderAddress: "helm", SourceTypeName: "helm_release", SourceSchemaVersion: version,
			SourceState: &tfprotov6.RawState{JSON: []byte(state)}, TargetTypeName: "slipway_argocd",
		})
		if err != nil || len(resp.Diagnostics) > 0 {
			t.Fatalf("version %d: %v %+v", version, err, resp.Diagnostics)
		}
		moved, err := resp.TargetState.Unmarshal(schemas.ResourceSchemas["slipway_argocd"].ValueType())
		var attributes map[string]tftypes.Value
		if err != nil || moved.As(&attributes) != nil {
			t.Fatalf("version %d: %v", version, err)
		}
		want := map[string]string{"id": "gitops/cd", "namespace": "gitops", "release_name": "cd"}
		for name, value := range attributes {
			if text, ok := want[name]; value.IsNull() == ok || (ok && !value.Equal(tftypes.NewValue(tftypes.String, text))) {
				t.Errorf("version %d: %s is %v", version, name, value)
			}
		}
	}
}

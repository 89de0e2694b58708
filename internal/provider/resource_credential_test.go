package provider

import (
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
)

func TestARefreshLeavesNoPasswordInTheURL(t *testing.T) {
	const live, want = "https://ci:hunter2@git.example.com/shop.git", "https://ci@git.example.com/shop.git"
	for name, stored := range map[string]types.String{
		"imported by name":         types.StringNull(),
		"imported or moved by URL": types.StringValue(live),
		"refreshed before":         types.StringValue(want),
	} {
		t.Run(name, func(t *testing.T) {
			m := credentialModel{kind: credentials.Repository, arguments: map[string]attr.Value{"url": stored}}
			m.refreshFields(credentials.Values{"url": {Text: live}})
			if got := m.value("url").Text; got != want {
				t.Errorf("state has %q, want %q", got, want)
			}
		})
	}
}

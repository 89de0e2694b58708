package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
)

// read fills model from the configuration, gives its namespace the default, and calls look under the
// timeout of a read. Unless look reports an error, the model is the data source's state.
func (d *connectedData) read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse, model any, namespace *types.String, look func(context.Context, *kube.Client)) {
	diags := &resp.Diagnostics
	diags.Append(req.Config.Get(ctx, model)...)
	client := d.conn.client(diags)
	if diags.HasError() {
		return
	}
	if namespace.IsNull() {
		*namespace = d.conn.namespace
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	if look(ctx, client); !diags.HasError() {
		diags.Append(resp.State.Set(ctx, model)...)
	}
}

// shownKeys is usersKeys for a data source: never null, so that lookup works on it, and without logins in URLs.
func shownKeys(live map[string]string, hidden func(string) bool) map[string]string {
	shown := map[string]string{}
	for key, value := range usersKeys(live, hidden) {
		shown[key] = secrecy.Mask(value)
	}
	return shown
}

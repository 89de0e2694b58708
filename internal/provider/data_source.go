package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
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

// getNamed returns the object that a data source names, or nil with an error in diags. missing and advice are for one that does not exist.
func getNamed(ctx context.Context, client *kube.Client, key kube.Key, missing, advice string, diags *diag.Diagnostics) *kube.Object {
	obj, err := client.Get(ctx, key)
	if report(diags, "Cannot read "+key.String(), err) {
		return nil
	}
	if obj == nil {
		diags.AddAttributeError(path.Root("name"), missing, key.String()+" does not exist. "+advice)
	}
	return obj
}

// shownKeys is usersKeys for a data source: never null, so that lookup works on it, and without logins in URLs.
func shownKeys(live map[string]string, hidden func(string) bool) map[string]string {
	shown := map[string]string{}
	for key, value := range usersKeys(live, hidden) {
		shown[key] = secrecy.Mask(value)
	}
	return shown
}

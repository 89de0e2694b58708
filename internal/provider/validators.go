package provider

import (
	"context"
	"fmt"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
)

// stringCheck makes a validator of a core function. Its error is shown as it
// is, so on a secret it must not quote the value.
type stringCheck func(string) error

func (stringCheck) Description(context.Context) string         { return "" }
func (stringCheck) MarkdownDescription(context.Context) string { return "" }

func (check stringCheck) ValidateString(_ context.Context, req validator.StringRequest, resp *validator.StringResponse) {
	if req.ConfigValue.IsNull() || req.ConfigValue.IsUnknown() {
		return
	}
	value := req.ConfigValue.ValueString()
	// Terraform prints the source of an attribute that has an error, and a path into a set spells out the element.
	// A long text may be a private key given by mistake, so its error points at the resource.
	if len(value) > 100 {
		report(&resp.Diagnostics, "Invalid "+req.Path.Steps()[0].String(), check(value))
		return
	}
	reportAt(&resp.Diagnostics, req.Path, "Invalid "+req.Path.String(), check(value))
}

// checkDuration accepts a duration above zero.
func checkDuration(s string) error {
	if d, err := time.ParseDuration(s); err != nil || d <= 0 {
		return fmt.Errorf("%q is not a duration above zero: write it like \"90s\", \"10m\" or \"1h30m\"", s)
	}
	return nil
}

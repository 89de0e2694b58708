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
	if !req.ConfigValue.IsNull() && !req.ConfigValue.IsUnknown() {
		reportAt(&resp.Diagnostics, req.Path, "Invalid "+req.Path.String(), check(req.ConfigValue.ValueString()))
	}
}

// checkDuration accepts a duration above zero.
func checkDuration(s string) error {
	if d, err := time.ParseDuration(s); err != nil || d <= 0 {
		return fmt.Errorf("%q is not a duration above zero: write it like \"90s\", \"10m\" or \"1h30m\"", s)
	}
	return nil
}

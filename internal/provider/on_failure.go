package provider

import (
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

const (
	onFailureRollback = "rollback"
	specRollback      = "restores the spec that was last ready and waits for it. The apply still fails, and the next one tries the change again. " +
		"With `wait = false`, the `slipway_wait` that fails does this. See [releasing](../guides/releasing.md)."
)

// onFailureAttribute has no default in the schema, so that state from before it existed plans no change.
func onFailureAttribute(rollback string) schema.Attribute {
	return schema.StringAttribute{
		Optional: true, Validators: []validator.String{stringvalidator.OneOf("keep", onFailureRollback)},
		MarkdownDescription: "What a failed update leaves. `keep` (default) leaves the change in place. `rollback` " + rollback,
	}
}

func rollsBack(onFailure types.String) bool { return onFailure.ValueString() == onFailureRollback }

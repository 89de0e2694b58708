package provider

import (
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"
)

const onFailureRollback = "rollback"

// onFailureAttribute has no default in the schema, so that state from before it existed plans no change.
func onFailureAttribute(rollback string) schema.Attribute {
	return schema.StringAttribute{
		Optional: true, Validators: []validator.String{stringvalidator.OneOf("keep", onFailureRollback)},
		MarkdownDescription: "What a failed update leaves. `keep` (default) leaves the change in place. `rollback` " + rollback,
	}
}

func rollsBack(onFailure types.String) bool { return onFailure.ValueString() == onFailureRollback }

package provider

import (
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/teardown"
)

// losses is what applications and sets say in state about their own destruction.
//
// Terraform drops a provider's warnings about the create that is half of a replacement, and does not
// say before that call that there will be one. The old value of an attribute is all that it shows.
type losses struct {
	DestroyDeletes types.String `tfsdk:"destroy_deletes"`
}

func lossesAttribute() schema.Attribute {
	return schema.StringAttribute{
		Computed: true,
		MarkdownDescription: "What a destroy or a replacement could delete, as of the last refresh. It names volume claims and Namespaces, and counts other objects. " +
			"It is meant to be read in a plan: do not parse it, because the wording may change.",
	}
}

// count fills in the attribute unless an update has planned its old value, which keeps it out of that plan.
func (l *losses) count(onDestroy types.String, apps ...*readiness.App) {
	if !l.DestroyDeletes.IsUnknown() {
		return
	}
	var resources []readiness.Resource
	for _, app := range apps {
		resources = append(resources, app.Deployed()...)
	}
	if l.DestroyDeletes = types.StringNull(); onDestroy.ValueString() == string(ownership.Cascade) {
		l.DestroyDeletes = textOrNull(text.Printable(teardown.Summarize(resources)))
	}
}

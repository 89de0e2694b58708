package provider

import (
	"strings"
	"testing"

	"github.com/hashicorp/terraform-plugin-framework/path"
)

func TestEverySettingIsSpeltAsAnArgument(t *testing.T) {
	for setting, spelt := range asArguments {
		name, _, _ := strings.Cut(spelt, " = ")
		outer, inner, nested := strings.Cut(name, ".")
		at := path.Root(outer)
		if nested {
			at = at.AtName(inner)
		}
		if _, diags := applicationSchema().AttributeAtPath(t.Context(), at); diags.HasError() {
			t.Errorf("setting %d is spelt %q, which is no argument", setting, spelt)
		}
	}
}

package provider

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/function"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/provider/tfvalue"
)

type deepMergeFunction struct{}

func newDeepMergeFunction() function.Function { return deepMergeFunction{} }

func (deepMergeFunction) Metadata(_ context.Context, _ function.MetadataRequest, resp *function.MetadataResponse) {
	resp.Name = "deep_merge"
}

func (deepMergeFunction) Definition(_ context.Context, _ function.DefinitionRequest, resp *function.DefinitionResponse) {
	resp.Definition = function.Definition{
		Summary: "Merges objects and YAML strings into one object",
		MarkdownDescription: "Merges from left to right. Maps are merged by key at every depth; any other later value wins, `null` included. " +
			"A list laid over a map or a scalar is an error. These are the rules of `utils_deep_merge_yaml` in `cloudposse/utils`.\n\n" +
			"Arguments such as `values` and `helm_values` take a list and merge it themselves, so they need this function only to append lists. " +
			"If any input is sensitive, Terraform hides the whole result.",
		// Null itself is refused: OpenTofu cannot pass it to a dynamic parameter, and would
		// make the result null without a word.
		Parameters: []function.Parameter{function.DynamicParameter{
			Name:                "values",
			MarkdownDescription: "A list of objects and YAML strings, or a single one. Null elements are skipped.",
		}},
		VariadicParameter: function.StringParameter{
			Name:                "lists",
			MarkdownDescription: "What to do where two inputs hold a list: `\"replace\"` (the default) takes the later, and `\"append\"` joins them, keeping duplicates.",
		},
		Return: function.DynamicReturn{},
	}
}

func (deepMergeFunction) Run(ctx context.Context, req function.RunRequest, resp *function.RunResponse) {
	var input types.Dynamic
	var modes []string
	if resp.Error = req.Arguments.Get(ctx, &input, &modes); resp.Error != nil {
		return
	}
	appendLists := slices.Equal(modes, []string{"append"})
	if len(modes) > 0 && !appendLists && !slices.Equal(modes, []string{"replace"}) {
		resp.Error = function.NewArgumentFuncError(1, `give at most one list mode, "replace" or "append"`)
		return
	}
	merged, err := deepMerge(ctx, input, appendLists)
	if err != nil {
		resp.Error = function.NewArgumentFuncError(0, err.Error())
		return
	}
	resp.Error = resp.Result.Set(ctx, merged)
}

func deepMerge(ctx context.Context, input types.Dynamic, appendLists bool) (types.Dynamic, error) {
	list, err := tfvalue.ToGo(ctx, input)
	if err != nil || values.HasUnknown(list) {
		return types.DynamicUnknown(), err
	}
	docs, err := values.List(list)
	if err != nil {
		return types.DynamicUnknown(), err
	}
	merged, err := values.DeepMerge(appendLists, docs...)
	return tfvalue.Dynamic(tfvalue.FromGo(merged)), err
}

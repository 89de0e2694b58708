package provider

import (
	"context"
	"maps"

	"github.com/hashicorp/terraform-plugin-framework-validators/listvalidator"
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	argoschema "github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/provider/tfvalue"
)

// specModel is what projects, applications and sets have in common.
type specModel struct {
	envelope
	Spec         types.Dynamic `tfsdk:"spec"`
	IgnoreFields types.List    `tfsdk:"ignore_fields"`
	AllowUnknown types.List    `tfsdk:"allow_unknown_fields"`
	OnDestroy    types.String  `tfsdk:"on_destroy"`
}

// withSpec returns the attributes of specModel together with a resource's own.
func withSpec(kind kube.Kind, onDestroy string, own map[string]schema.Attribute) map[string]schema.Attribute {
	paths := func(description string) schema.ListAttribute {
		check := stringCheck(func(text string) error { _, err := fieldpath.Parse(text); return err })
		return schema.ListAttribute{Optional: true, ElementType: types.StringType, MarkdownDescription: description, Validators: []validator.List{listvalidator.ValueStringsAre(check)}}
	}
	attributes := map[string]schema.Attribute{
		"spec": schema.DynamicAttribute{
			Required:            true,
			MarkdownDescription: "The " + kind.Name + "'s `spec`, spelt as in Argo CD's YAML. It replaces the live spec whole, and is checked without a cluster. A field that Argo CD " + argoschema.ArgoCDVersion + " lacks is checked against the cluster's CRD.",
		},
		"ignore_fields":        paths("Paths under `spec` that another writer owns, such as `sources[*].helm.parameters`. They are not drift, and updates keep their live values."),
		"allow_unknown_fields": paths("Paths under `spec` that only the API server checks, during the write. A newer Argo CD's field needs this only if something other than `slipway_argocd` upgrades Argo CD in the same apply, or if Slipway takes it for a misspelling."),
		"on_destroy": schema.StringAttribute{
			Optional: true, Computed: true, Default: stringdefault.StaticString(string(ownership.Cascade)),
			Validators:          []validator.String{stringvalidator.OneOf(disposalChoices...)},
			MarkdownDescription: onDestroy + " Apply a change to this setting before you destroy, because a destroy reads it from state. Just after a move or an import by ID it is null, which means `orphan`. An import by identity starts with `orphan` too.",
		},
	}
	maps.Copy(attributes, own)
	return withEnvelope(attributes)
}

func (m *specModel) base() *specModel { return m }

// spec converts the spec attribute. It is nil if that is null, wholly unknown or wrong.
func (m *specModel) spec(ctx context.Context, diags *diag.Diagnostics) map[string]any {
	value, err := tfvalue.ToGo(ctx, m.Spec)
	if err == nil {
		err = values.CheckLimits(value)
	}
	if reportAt(diags, path.Root("spec"), "Invalid spec", err) {
		return nil
	}
	switch value := value.(type) {
	case map[string]any:
		return value
	case nil, values.Unknown:
	default:
		diags.AddAttributeError(path.Root("spec"), "Invalid spec", "The spec must be an object, not "+values.TypeName(value)+`. To take it from a manifest, write yamldecode(file("app.yaml")).spec.`)
	}
	return nil
}

func pathsOf(list types.List) []fieldpath.Path {
	paths, _ := fieldpath.ParseAll(stringsOf(list)) // The attribute's validator reports a bad one.
	return paths
}

// checkSpec reports the faults in what is known of the spec.
func (m *specModel) checkSpec(kind kube.Kind, spec map[string]any, diags *diag.Diagnostics) {
	findings := argoschema.Validate(apps.SchemaKind(kind), m.Name.ValueString(), spec, m.allowedUnknown())
	for _, finding := range argoschema.Truncate(withoutCluster(findings), shownFindings) {
		at := tfvalue.AttributePath(path.Root("spec"), finding.Path)
		if finding.Warning {
			diags.AddAttributeWarning(at, "Doubtful spec", sentence(finding.String()))
		} else {
			diags.AddAttributeError(at, "Invalid spec", sentence(finding.String()))
		}
	}
}

// showSpec edits the spec in state to match the live one, field by field. Only an import, which has
// no spec yet, may copy what could be a secret. A move has none either, but the old resource may have had sensitive marks.
func (m *specModel) showSpec(ctx context.Context, kind kube.Kind, stored, live map[string]any, memo resourceMemo) {
	ignored := pathsOf(m.IgnoreFields)
	if m.imported() { // A generated configuration has the ignored fields too.
		ignored = nil
	}
	shown := argoschema.Reconcile(apps.SchemaKind(kind), stored, live, ignored)
	if !m.imported() || memo.Moved {
		shown = secrecy.ConcealSpec(shown, stored, func() []fieldpath.Path { return argoschema.Unlisted(apps.SchemaKind(kind), shown) })
	}
	m.Spec = tfvalue.Dynamic(tfvalue.Rebuild(ctx, m.Spec, shown))
}

package provider

import (
	"context"
	"maps"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework-validators/mapvalidator"
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// envelope is the part of a model that every claimed object has. Embed it.
type envelope struct {
	ID          types.String `tfsdk:"id"`
	Name        types.String `tfsdk:"name"`
	Namespace   types.String `tfsdk:"namespace"`
	Labels      types.Map    `tfsdk:"labels"`
	Annotations types.Map    `tfsdk:"annotations"`
	Adopt       types.Bool   `tfsdk:"adopt"`
	Timeouts    types.Object `tfsdk:"timeouts"`
	Claim       types.String `tfsdk:"claim"`
}

// withEnvelope returns the envelope's attributes together with a resource's
// own, which win. The resource's ModifyPlan must call planEnvelope.
func withEnvelope(own map[string]schema.Attribute) map[string]schema.Attribute {
	attributes := map[string]schema.Attribute{
		"id":   schema.StringAttribute{Computed: true, MarkdownDescription: "`<namespace>/<name>`."},
		"name": schema.StringAttribute{Required: true, Validators: []validator.String{stringCheck(kube.CheckName)}, MarkdownDescription: "The object's name."},
		"namespace": schema.StringAttribute{
			Optional: true, Computed: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
			MarkdownDescription: "The object's namespace. Default: the provider's `argocd_namespace`.",
		},
		"labels": schema.MapAttribute{
			Optional: true, ElementType: types.StringType,
			Validators:          []validator.Map{mapvalidator.KeysAre(stringCheck(kube.CheckMetadataKey)), mapvalidator.ValueStringsAre(stringCheck(kube.CheckLabelValue))},
			MarkdownDescription: "Labels. Those that others add are kept and are not drift.",
		},
		"annotations": schema.MapAttribute{
			Optional: true, ElementType: types.StringType,
			Validators:          []validator.Map{mapvalidator.KeysAre(stringCheck(kube.CheckMetadataKey))},
			MarkdownDescription: "Annotations. Those that others add are kept and are not drift.",
		},
		"adopt":    schema.BoolAttribute{Optional: true, MarkdownDescription: "Take over an existing object of this name, whoever manages it. This happens once: when the resource is created, or when you change `adopt` to `true`. Default: `false`."},
		"timeouts": timeoutsAttribute(),
		"claim": schema.StringAttribute{
			Computed:            true,
			MarkdownDescription: "A random ID that Slipway also writes on the object. This resource changes or deletes the object only while the two match.",
		},
	}
	maps.Copy(attributes, own)
	return attributes
}

func (e envelope) key(kind kube.Kind) kube.Key {
	return kind.Key(e.Namespace.ValueString(), e.Name.ValueString())
}

// write begins the write of a planned envelope.
func (e envelope) write(kind kube.Kind, takeover ownership.Takeover) claimed.Write {
	return claimed.Write{Key: e.key(kind), Takeover: takeover, Labels: stringMapOf(e.Labels), Annotations: stringMapOf(e.Annotations)}
}

// written fills in what a successful write has decided.
func (e *envelope) written(w claimed.Write) {
	e.ID, e.Claim = types.StringValue(w.Key.ID()), types.StringValue(w.Claim.ID)
}

// imported reports whether the resource was just imported or moved, so that
// state holds its name and nothing else.
func (e envelope) imported() bool { return e.Claim.IsNull() }

// refreshMetadata brings the labels and annotations up to date, before the claim is. hidden selects
// metadata that is not the user's, so that an import leaves it out; it may be nil.
func (e *envelope) refreshMetadata(live *kube.Object, hidden func(key string) bool) {
	if e.imported() {
		e.Labels = stringMap(usersKeys(live.GetLabels(), hidden))
		e.Annotations = stringMap(usersKeys(live.GetAnnotations(), hidden))
		return
	}
	e.Labels = refreshKeys(e.Labels, live.GetLabels())
	e.Annotations = refreshKeys(e.Annotations, live.GetAnnotations())
}

// refreshKeys updates the entries that state has, and adds none.
func refreshKeys(stored types.Map, live map[string]string) types.Map {
	if stored.IsNull() {
		return stored
	}
	elements := map[string]attr.Value{}
	for name, element := range stored.Elements() {
		if value, ok := live[name]; element.IsNull() {
			elements[name] = element
		} else if ok {
			elements[name] = types.StringValue(value)
		}
	}
	return types.MapValueMust(types.StringType, elements)
}

func usersKeys(live map[string]string, hidden func(string) bool) map[string]string {
	maps.DeleteFunc(live, func(key, _ string) bool { return kube.IsBookkeeping(key) || (hidden != nil && hidden(key)) })
	return live
}

// importEnvelope begins an import by "<namespace>/<name>" or a bare name. Read does the rest.
func importEnvelope(ctx context.Context, conn *connection, kind kube.Kind, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	if conn.client(&resp.Diagnostics) == nil {
		return
	}
	key, err := kube.ParseKey(kind, strings.TrimSpace(req.ID), conn.namespace.ValueString())
	if !report(&resp.Diagnostics, "The import ID must be <namespace>/<name>", err) {
		setIdentity(ctx, &resp.State, key, &resp.Diagnostics)
	}
}

// setIdentity writes the state that an import or a move starts from.
func setIdentity(ctx context.Context, state *tfsdk.State, key kube.Key, diags *diag.Diagnostics) {
	for name, value := range map[string]string{"id": key.ID(), "namespace": key.Namespace, "name": key.Name} {
		diags.Append(state.SetAttribute(ctx, path.Root(name), value)...)
	}
}

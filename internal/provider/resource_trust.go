package provider

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// trustResource is slipway_ssh_known_host, slipway_tls_certificate or slipway_gpg_key. They
// differ in the one argument that holds the entry's content, and in what names the entry.
type trustResource struct {
	connected
	store     *trust.Store
	name, doc string

	// key is the attribute that names the entry. It is an argument with keyDoc, unless it is among the derived ones.
	key, keyDoc string
	// derived describes the attributes that follow from the content. derive returns them, or nil for unusable content.
	derived map[string]string
	derive  func(content string) map[string]string

	argument  string
	attribute schema.Attribute
	content   func(attr.Value) string
	value     func(content string) attr.Value
}

var (
	_ resource.ResourceWithModifyPlan  = (*trustResource)(nil)
	_ resource.ResourceWithImportState = (*trustResource)(nil)
)

type trustModel struct {
	namespace, host, content string
	claim                    types.String
	timeouts                 types.Object
}

func (m trustModel) id() string { return m.namespace + "/" + m.host }

func (r *trustResource) model(ctx context.Context, from attributes, diags *diag.Diagnostics) trustModel {
	var object types.Object
	diags.Append(from.GetAttribute(ctx, path.Empty(), &object)...)
	all := object.Attributes()
	return trustModel{
		namespace: fieldValue(all["namespace"]).Text, host: fieldValue(all[r.key]).Text, content: r.content(all[r.argument]),
		claim: attributeAs[types.String](all["claim"]), timeouts: attributeAs[types.Object](all["timeouts"]),
	}
}

func (r *trustResource) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + r.name
}

func (r *trustResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = schema.Schema{Version: 1, MarkdownDescription: r.doc, Attributes: map[string]schema.Attribute{
		"id":       schema.StringAttribute{Computed: true, MarkdownDescription: "`<namespace>/<" + r.key + ">`."},
		r.key:      schema.StringAttribute{Required: true, Validators: []validator.String{stringCheck(r.store.CheckHost)}, MarkdownDescription: r.keyDoc},
		r.argument: r.attribute,
		"namespace": schema.StringAttribute{
			Optional: true, Computed: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
			MarkdownDescription: "Argo CD's namespace. Default: the provider's `argocd_namespace`.",
		},
		"adopt":    schema.BoolAttribute{Optional: true, MarkdownDescription: "Take over the entry if it exists already, whoever manages it. Default: `false`."},
		"timeouts": timeoutsAttribute(),
		"claim": schema.StringAttribute{
			Computed:            true,
			MarkdownDescription: "A random ID that Slipway also writes on the ConfigMap. This resource changes or deletes the entry only while the two match.",
		},
	}}
	for name, doc := range r.derived {
		resp.Schema.Attributes[name] = schema.StringAttribute{Computed: true, MarkdownDescription: doc}
	}
}

func (r *trustResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	if r.derive != nil && !req.Plan.Raw.IsNull() {
		for name, value := range r.derive(r.model(ctx, req.Plan, &resp.Diagnostics).content) {
			planString(ctx, resp, name, types.StringValue(value))
		}
	}
	planClaimed(ctx, r.conn, req, resp, r.key, false)
}

func (r *trustResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	r.write(ctx, opCreate, req.Plan, &resp.State, &resp.Diagnostics)
}

func (r *trustResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	r.write(ctx, opUpdate, req.Plan, &resp.State, &resp.Diagnostics)
}

// write replaces state, which begins as the prior one.
func (r *trustResource) write(ctx context.Context, op operation, plan tfsdk.Plan, state *tfsdk.State, diags *diag.Diagnostics) {
	m, client := r.model(ctx, plan, diags), r.conn.client(diags)
	if diags.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, m.timeouts, op)
	defer cancel()
	takeover := r.conn.takeover(ctx, plan, state, diags)
	entry, err := r.store.Write(ctx, client, m.namespace, m.host, m.content, takeover)
	if report(diags, "Cannot write the entry for "+m.host, err) {
		return
	}
	warn(diags, "Taken over without proof", takeover.Caveats(r.store.Key(m.namespace, m.host), ownership.MarksOf(entry.Claimed))...)
	if entry.Synced && r.store == trust.KnownHosts {
		warn(diags, "Argo CD may undo this entry", "Argo CD deploys "+r.store.ConfigMap+" itself, and its next sync drops hosts that the chart does not list. "+
			"Put the host in the chart's configs.ssh.extraHosts instead")
	}
	if op == opUpdate && r.store == trust.GPGKeys && r.model(ctx, state, diags).content != m.content {
		warn(diags, "Restart the repo-server", "a running repo-server reads each key only once. It goes on using its old copy of "+m.host+", if it has one, until you restart it")
	}
	state.Raw = plan.Raw
	diags.Append(state.SetAttribute(ctx, path.Root("id"), m.id())...)
	diags.Append(state.SetAttribute(ctx, path.Root("claim"), takeover.Claim.ID)...)
}

func (r *trustResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	diags := &resp.Diagnostics
	m := r.model(ctx, req.State, diags)
	client := r.conn.refreshClient(types.StringValue(m.id()), diags)
	if client == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	entry, err := r.store.Read(ctx, client, m.namespace, m.host)
	switch {
	case report(diags, "Cannot read the entry for "+m.host, err):
		return
	case entry.Gone(r.conn.claim(m.claim)):
		resp.State.RemoveResource(ctx)
		return
	}
	var memo resourceMemo
	diags.Append(resp.State.SetAttribute(ctx, path.Root("claim"), r.conn.refreshClaim(m.claim, r.store.Key(m.namespace, m.host), entry.Claimed, &memo, diags))...)
	memo.markIfUndone(ctx, client, m.namespace, entry.Claimed, r.store.DataKey(m.host))
	memo.save(ctx, resp.Private, diags)
	if entry.Content != m.content {
		diags.Append(resp.State.SetAttribute(ctx, path.Root(r.argument), r.value(entry.Content))...)
	}
	if r.derive != nil {
		for name, value := range r.derive(entry.Content) {
			// Someone may have put another key under this one's name, which stays the entry to repair.
			if name != r.key {
				diags.Append(resp.State.SetAttribute(ctx, path.Root(name), value)...)
			}
		}
	}
}

func (r *trustResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	diags := &resp.Diagnostics
	m, client := r.model(ctx, req.State, diags), r.conn.client(diags)
	if diags.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, m.timeouts, opDelete)
	defer cancel()
	report(diags, "Cannot remove the entry for "+m.host, r.conn.advise(r.store.Remove(ctx, client, m.namespace, m.host, r.conn.claim(m.claim))))
}

// ImportState takes "<namespace>/<host>" or a bare host, which for a GPG key is its ID.
func (r *trustResource) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	diags := &resp.Diagnostics
	if r.conn.client(diags) == nil {
		return
	}
	m := trustModel{namespace: r.conn.namespace.ValueString(), host: strings.TrimSpace(req.ID)}
	if namespace, host, found := strings.Cut(m.host, "/"); found {
		m.namespace, m.host = namespace, host
	}
	summary := "The import ID must be <namespace>/<" + r.key + ">"
	if report(diags, summary, kube.CheckNamespace(m.namespace)) || report(diags, summary, r.store.CheckHost(m.host)) {
		return
	}
	for name, value := range map[string]string{"id": m.id(), "namespace": m.namespace, r.key: m.host} {
		diags.Append(resp.State.SetAttribute(ctx, path.Root(name), value)...)
	}
}

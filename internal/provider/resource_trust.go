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

// trustResource is slipway_ssh_known_host or slipway_tls_certificate. They
// differ only in the one argument that holds the entry's content.
type trustResource struct {
	connected
	store              *trust.Store
	name, doc, hostDoc string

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
		namespace: fieldValue(all["namespace"]).Text, host: fieldValue(all["host"]).Text, content: r.content(all[r.argument]),
		claim: attributeAs[types.String](all["claim"]), timeouts: attributeAs[types.Object](all["timeouts"]),
	}
}

func (r *trustResource) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + r.name
}

func (r *trustResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = schema.Schema{Version: 1, MarkdownDescription: r.doc, Attributes: map[string]schema.Attribute{
		"id":       schema.StringAttribute{Computed: true, MarkdownDescription: "`<namespace>/<host>`."},
		"host":     schema.StringAttribute{Required: true, Validators: []validator.String{stringCheck(r.store.CheckHost)}, MarkdownDescription: r.hostDoc},
		r.argument: r.attribute,
		"namespace": schema.StringAttribute{
			Optional: true, Computed: true, Validators: []validator.String{stringCheck(kube.CheckNamespace)},
			MarkdownDescription: "Argo CD's namespace. Default: the provider's `argocd_namespace`.",
		},
		"adopt":    schema.BoolAttribute{Optional: true, MarkdownDescription: "Take over an existing entry for this host, whoever manages it. Default: `false`."},
		"timeouts": timeoutsAttribute(),
		"claim": schema.StringAttribute{
			Computed:            true,
			MarkdownDescription: "A random ID that Slipway also writes on the ConfigMap. This resource changes or deletes the entry only while the two match.",
		},
	}}
}

func (r *trustResource) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	planClaimed(ctx, r.conn, req, resp, "host", false)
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

// ImportState takes "<namespace>/<host>" or a bare host.
func (r *trustResource) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	diags := &resp.Diagnostics
	if r.conn.client(diags) == nil {
		return
	}
	m := trustModel{namespace: r.conn.namespace.ValueString(), host: strings.TrimSpace(req.ID)}
	if namespace, host, found := strings.Cut(m.host, "/"); found {
		m.namespace, m.host = namespace, host
	}
	const summary = "The import ID must be <namespace>/<host>"
	if report(diags, summary, kube.CheckNamespace(m.namespace)) || report(diags, summary, r.store.CheckHost(m.host)) {
		return
	}
	for name, value := range map[string]string{"id": m.id(), "namespace": m.namespace, "host": m.host} {
		diags.Append(resp.State.SetAttribute(ctx, path.Root(name), value)...)
	}
}

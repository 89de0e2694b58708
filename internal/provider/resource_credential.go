package provider

import (
	"context"
	"errors"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// credentialResource is slipway_repository, slipway_repository_credentials or slipway_cluster.
type credentialResource struct {
	connected
	kind *credentials.Kind
}

var (
	_ resource.ResourceWithValidateConfig = (*credentialResource)(nil)
	_ resource.ResourceWithModifyPlan     = (*credentialResource)(nil)
	_ resource.ResourceWithImportState    = (*credentialResource)(nil)
	_ resource.ResourceWithMoveState      = (*credentialResource)(nil)
)

func newRepository() resource.Resource { return &credentialResource{kind: credentials.Repository} }

func newRepositoryCredentials() resource.Resource {
	return &credentialResource{kind: credentials.Template}
}

func newCluster() resource.Resource { return &credentialResource{kind: credentials.Cluster} }

func (r *credentialResource) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + r.kind.Name
}

func (r *credentialResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	resp.Schema = credentialSchema(r.kind)
}

func (r *credentialResource) ValidateConfig(ctx context.Context, req resource.ValidateConfigRequest, resp *resource.ValidateConfigResponse) {
	diags := &resp.Diagnostics
	config := readCredential(ctx, r.kind, req.Config, diags)
	for _, f := range r.kind.Fields {
		if twin := f.Argument + writeOnlySuffix; !config.value(f.Argument).IsZero() && !config.value(twin).IsZero() {
			reportAt(diags, path.Root(twin), "Invalid "+twin, fmt.Errorf("set either %s or %s, not both", f.Argument, twin))
		}
	}
	for _, problem := range r.kind.Check(config.values()) {
		name := config.source(problem.Argument)
		reportAt(diags, path.Root(name), "Invalid "+name, problem.Err)
	}
	if _, set := config.Labels.Elements()[credentials.TypeLabel]; set {
		reportAt(diags, path.Root("labels"), "Invalid labels", fmt.Errorf("leave out %s: Slipway sets it", credentials.TypeLabel))
	}
}

func (r *credentialResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	diags := &resp.Diagnostics
	plan := readCredential(ctx, r.kind, req.Plan, diags)
	ctx, cancel := withTimeout(ctx, plan.Timeouts, opCreate)
	defer cancel()
	if live := r.write(ctx, readCredential(ctx, r.kind, req.Config, diags), &plan, credentialModel{}, r.conn.takeover(ctx, req.Plan, resp.State, diags), diags); live != nil {
		plan.save(ctx, &resp.State, diags)
		diags.Append(resp.Private.SetKey(ctx, secretDigestsKey, plan.secretDigests(live))...)
	}
}

func (r *credentialResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	diags := &resp.Diagnostics
	plan := readCredential(ctx, r.kind, req.Plan, diags)
	ctx, cancel := withTimeout(ctx, plan.Timeouts, opUpdate)
	defer cancel()
	if live := r.write(ctx, readCredential(ctx, r.kind, req.Config, diags), &plan, readCredential(ctx, r.kind, req.State, diags), r.conn.takeover(ctx, req.Plan, req.State, diags), diags); live != nil {
		plan.save(ctx, &resp.State, diags)
		diags.Append(resp.Private.SetKey(ctx, secretDigestsKey, plan.secretDigests(live))...)
	}
}

// write stores the configuration and completes plan. It returns the Secret, or nil after an error.
func (r *credentialResource) write(ctx context.Context, config credentialModel, plan *credentialModel, state credentialModel, takeover ownership.Takeover, diags *diag.Diagnostics) *kube.Object {
	client, summary := r.conn.client(diags), "Cannot write the "+r.kind.Noun
	if diags.HasError() {
		return nil
	}
	if plan.Name.IsUnknown() {
		name, err := r.kind.ChooseName(ctx, client, plan.Namespace.ValueString(), config.values())
		if report(diags, summary, err) {
			return nil
		}
		plan.Name = types.StringValue(name)
	}
	unstored, keep := config.wantedSecrets(state)
	w := plan.write(kube.Secret, takeover)
	w.OnDestroy = plan.onDestroy()
	written, err := r.kind.Write(ctx, client, w, credentials.Content{Values: config.values(), Keep: keep, Digests: config.counted()})
	if report(diags, summary, err) {
		return nil
	}
	warn(diags, "Registered twice", r.kind.Rivals(ctx, client, written.After)...)
	warn(diags, "Taken over without proof", w.Caveats(w.Key, ownership.MarksOf(written.After))...)
	plan.written(w)
	plan.arguments[unstoredSecrets] = stringMap(unstored)
	return written.After
}

func (r *credentialResource) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	diags := &resp.Diagnostics
	state := readCredential(ctx, r.kind, req.State, diags)
	client := r.conn.refreshClient(state.ID, diags)
	if client == nil {
		return
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	live, err := r.locate(ctx, client, &state)
	if report(diags, "Cannot read the "+r.kind.Noun, err) {
		return
	}
	if live == nil {
		resp.State.RemoveResource(ctx)
		return
	}
	found, fault := r.kind.Read(live)
	state.refreshFields(found)
	state.refreshSecrets(live, found, storedSecretDigests(ctx, req.Private.GetKey, diags))
	labels := state.Labels
	state.refreshMetadata(live, credentials.IsArgoCDMetadata)
	var memo resourceMemo
	state.Claim = r.conn.refreshClaim(state.Claim, state.key(kube.Secret), live, &memo, diags)
	memo.save(ctx, resp.Private, diags)
	if fault == nil && credentials.IsHidden(live) && labels.Equal(state.Labels) {
		fault = errors.New("an unfinished destroy has taken off labels that others had set")
	}
	if fault != nil {
		// No argument can show such a fault, so the address stands in and plans the repair.
		state.arguments[r.kind.Address] = types.StringNull()
		warn(diags, "The "+r.kind.Noun+" needs repair", fmt.Sprintf("%s is damaged: %v. Applying repairs it", state.key(kube.Secret), fault))
	}
	state.save(ctx, &resp.State, diags)
}

// refreshFields takes over the live value of each plain field that differs in meaning.
func (m credentialModel) refreshFields(found credentials.Values) {
	written := m.kind.WithDefaults(m.Name.ValueString(), m.values())
	for _, f := range m.kind.Fields {
		value := found[f.Argument]
		if f.Argument == m.kind.Address {
			// Before the comparison, since an import or a move by URL starts with the password in state.
			value.Text = credentials.WithoutPassword(value.Text)
		}
		if f.Secret || value.Equal(written[f.Argument]) {
			continue
		}
		m.arguments[f.Argument] = fieldAttributeValue(f, value)
		if value.IsZero() && !m.imported() && m.kind.HasDefault(f.Argument) {
			m.arguments[f.Argument] = types.StringValue("") // Null would say that the default is in place.
		}
	}
}

func (r *credentialResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	diags := &resp.Diagnostics
	state := readCredential(ctx, r.kind, req.State, diags)
	client := r.conn.client(diags)
	if diags.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, state.Timeouts, opDelete)
	defer cancel()
	notes, err := r.kind.Remove(ctx, client, credentials.Removal{
		Key: state.key(kube.Secret), Claim: r.conn.claim(state.Claim), OnDestroy: state.onDestroy(), Progress: logProgress(ctx),
	})
	warn(diags, "While removing the "+r.kind.Noun, notes...)
	report(diags, "Cannot remove the "+r.kind.Noun, r.conn.advise(err))
}

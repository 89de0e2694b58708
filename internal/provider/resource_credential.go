package provider

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// secretDigestsKey is where private state holds the Digests of a credentials.Record.
const secretDigestsKey = "secret_digests"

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
		if writeOnly := f.Argument + writeOnlySuffix; !config.value(f.Argument).IsZero() && !config.value(writeOnly).IsZero() {
			reportAt(diags, path.Root(writeOnly), "Invalid "+writeOnly, fmt.Errorf("set either %s or %s, not both", f.Argument, writeOnly))
		}
	}
	given := config.config()
	for _, problem := range r.kind.Check(given.Values()) {
		name := problem.Argument
		if given.IsWriteOnly(name) {
			name += writeOnlySuffix
		}
		reportAt(diags, path.Root(name), "Invalid "+name, problem.Err)
	}
	if _, set := config.Labels.Elements()[credentials.TypeLabel]; set {
		reportAt(diags, path.Root("labels"), "Invalid labels", fmt.Errorf("leave out %s: Slipway sets it", credentials.TypeLabel))
	}
}

func (r *credentialResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	r.write(ctx, opCreate, req.Config, req.Plan, &resp.State, resp.Private, &resp.Diagnostics)
}

func (r *credentialResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	r.write(ctx, opUpdate, req.Config, req.Plan, &resp.State, resp.Private, &resp.Diagnostics)
}

// write replaces state, which begins as the prior one.
func (r *credentialResource) write(ctx context.Context, op operation, config tfsdk.Config, plan tfsdk.Plan, state *tfsdk.State, private privateState, diags *diag.Diagnostics) {
	m, client := readCredential(ctx, r.kind, plan, diags), r.conn.client(diags)
	wanted, previous := readCredential(ctx, r.kind, config, diags).config(), readCredential(ctx, r.kind, state, diags).record()
	w := m.write(kube.Secret, r.conn.takeover(ctx, plan, state, diags))
	w.OnDestroy = m.onDestroy()
	if diags.HasError() {
		return
	}
	ctx, cancel := withTimeout(ctx, m.Timeouts, op)
	defer cancel()
	if !m.value(verifyArgument).IsZero() {
		wanted.Verify = func(secret *kube.Object) error { return render.Verify(ctx, client, secret, logProgress(ctx)) }
	}
	written, err := wanted.Write(ctx, client, w, previous)
	if report(diags, "Cannot write the "+r.kind.Noun, err) {
		return
	}
	w.Key.Name = written.Secret.GetName()
	warn(diags, "Argo CD may be too old for this "+r.kind.Noun, written.Doubts...)
	warn(diags, "Registered twice", written.Duplicates...)
	warn(diags, "Taken over without proof", w.Caveats(w.Key, ownership.MarksOf(written.Secret))...)
	m.written(w)
	m.Name, m.arguments[unstoredSecrets] = types.StringValue(w.Key.Name), secretStates(written.Unstored)
	m.save(ctx, state, diags)
	var digests []byte
	if written.Digests != nil {
		digests, _ = json.Marshal(written.Digests) // Strings always encode.
	}
	diags.Append(private.SetKey(ctx, secretDigestsKey, digests)...)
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
	record := state.record()
	digests, problems := req.Private.GetKey(ctx, secretDigestsKey)
	diags.Append(problems...)
	_ = json.Unmarshal(digests, &record.Digests) // No entry means no digests.
	state.setDrift(r.kind.Drift(record, live))
	labels := state.Labels
	state.refreshMetadata(live, credentials.IsArgoCDMetadata)
	var memo resourceMemo
	state.Claim = r.conn.refreshClaim(state.Claim, state.key(kube.Secret), live, &memo, diags)
	memo.save(ctx, resp.Private, diags)
	if fault := r.kind.Damage(live, !labels.Equal(state.Labels)); fault != nil {
		// No argument can show such a fault, so a null address plans the repair.
		state.arguments[r.kind.Address] = types.StringNull()
		warn(diags, "The "+r.kind.Noun+" needs repair", fmt.Sprintf("%s is damaged: %v. Applying repairs it", state.key(kube.Secret), fault))
	}
	state.save(ctx, &resp.State, diags)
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
	notes, err := r.kind.Remove(ctx, client, r.removal(ctx, state))
	warn(diags, "While removing the "+r.kind.Noun, notes...)
	report(diags, "Cannot remove the "+r.kind.Noun, r.conn.advise(err))
}

func (r *credentialResource) removal(ctx context.Context, state credentialModel) credentials.Removal {
	return credentials.Removal{Key: state.key(kube.Secret), Claim: r.conn.claim(state.Claim), OnDestroy: state.onDestroy(), Progress: logProgress(ctx)}
}

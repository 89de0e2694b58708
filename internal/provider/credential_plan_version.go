package provider

import (
	"context"
	"sync"

	"github.com/Masterminds/semver/v3"
	"github.com/hashicorp/terraform-plugin-framework/diag"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	argoserver "github.com/slipway-cd/slipway/internal/argocd/server"
)

// planVersion warns of settings that the installed Argo CD would ignore, and the write refuses them. The plan cannot:
// Terraform makes one like it before a destroy, and any other resource may be about to upgrade Argo CD.
func (r *credentialResource) planVersion(ctx context.Context, config credentials.Config, plan credentialModel, diags *diag.Diagnostics) {
	if !isSet(plan.Namespace) || r.conn.phase.isApplying() {
		return
	}
	namespace := plan.Namespace.ValueString()
	// What cannot be read now is left to the write.
	ignored, _ := r.kind.CheckVersion(config.Values(), func() (*semver.Version, error) {
		lookUp, _ := r.conn.versions.LoadOrStore(namespace, sync.OnceValues(func() (*semver.Version, error) {
			if argo, reachable := r.conn.reachable(ctx); reachable {
				return argoserver.InstalledVersion(ctx, argo.Client, namespace)
			}
			return nil, nil
		}))
		return lookUp.(func() (*semver.Version, error))()
	})
	if _, err := ignored.Verdict(); err != nil {
		warn(diags, "Argo CD is too old for this "+r.kind.Noun, err.Error(),
			"Slipway will refuse to write it, unless it depends on a resource that upgrades Argo CD in the same apply")
	}
}

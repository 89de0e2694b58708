package provider

import (
	"context"
	"slices"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	argoschema "github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/provider/tfvalue"
)

// shownFindings is small because what each diagnostic costs Terraform grows with the configuration.
const shownFindings = 20

// allowedUnknown returns the paths that are left to the API server.
func (m *specModel) allowedUnknown() []fieldpath.Path {
	allowed := pathsOf(m.AllowUnknown)
	if m.AllowUnknown.IsUnknown() || len(allowed) < len(m.AllowUnknown.Elements()) {
		return []fieldpath.Path{{}} // Any path may turn out to be on the list.
	}
	return allowed
}

// withoutCluster returns what validation says of the findings. An error would stop every plan and a warning would show
// in every one, so it keeps quiet about a field that may be a newer Argo CD's, and warns only of one that looks misspelt.
// Where the spec has another fault, such a field may be the cause.
func withoutCluster(findings []argoschema.Finding) []argoschema.Finding {
	if slices.ContainsFunc(findings, func(f argoschema.Finding) bool { return !f.Warning && !f.Unknown }) {
		return findings
	}
	findings = slices.DeleteFunc(findings, func(f argoschema.Finding) bool { return f.Unknown && f.Warning })
	for i := range findings {
		findings[i].Warning = true
	}
	return findings
}

// checkFields holds a planned write to the cluster's CRD, if its spec has a field that depends on Argo CD's release.
// Whatever it lets through, the API server judges during the write. That is too late for a replacement, which deletes first.
func (r *specResource) checkFields(ctx context.Context, config tfsdk.Config, replacing bool, diags *diag.Diagnostics) {
	var m specModel
	diags.Append(config.GetAttribute(ctx, path.Root("spec"), &m.Spec)...)
	diags.Append(config.GetAttribute(ctx, path.Root("allow_unknown_fields"), &m.AllowUnknown)...)
	kind, spec, allowed := apps.SchemaKind(r.kind), m.spec(ctx, diags), m.allowedUnknown()
	if !argoschema.DependsOnRelease(kind, spec) {
		return
	}
	unlisted := slices.DeleteFunc(argoschema.Unlisted(kind, spec), func(at fieldpath.Path) bool { return at.CoveredBy(allowed) })
	applying := r.conn.phase.isApplying()
	if applying && len(unlisted) == 0 && !argoschema.MayBeIgnored(kind, spec) {
		return
	}
	var installed argoschema.Installed
	if argo, ok := r.conn.reachable(ctx); ok {
		installed = argo.Installed(ctx, r.kind)
	}
	add := func(to func(path.Path, string, string), summary string, f argoschema.Finding, more string) {
		to(tfvalue.AttributePath(path.Root("spec"), f.Path), summary, text.Printable(sentence(f.String()))+"\n\n"+more)
	}
	if installed == nil && !applying {
		for _, at := range unlisted[:min(len(unlisted), shownFindings)] {
			add(diags.AddAttributeWarning, "A field is not checked yet", argoschema.Finding{Path: at, Message: "Argo CD " + argoschema.ArgoCDVersion + " has no such field"},
				"The cluster's CRD cannot be read now. The apply writes this object only if that has the field.")
		}
	}
	if installed == nil {
		return
	}
	for _, f := range argoschema.Truncate(installed.Check(kind, spec, allowed), shownFindings) {
		switch {
		case applying && (installed.Lacks(f.Path) || !f.Unknown):
			// The CRD may have been read before an upgrade, and the write is refused if it still lacks the field.
		case applying:
			add(diags.AddAttributeError, "Invalid spec", f, "This was checked against the cluster's own CRD, and nothing was written.")
		case replacing:
			add(diags.AddAttributeError, "Invalid spec", f, "This was checked against the cluster's own CRD. The replacement would delete the object, "+
				"and then fail to create it. If the field is real, upgrade Argo CD in an apply of its own first.")
		case !f.Unknown || r.conn.phase.changesArgoCD():
			add(diags.AddAttributeWarning, "The installed Argo CD lacks a field", f, "The apply refuses to write this object, unless it upgrades Argo CD first.")
		default:
			add(diags.AddAttributeError, "Invalid spec", f, "This was checked against the cluster's own CRD. If this apply upgrades Argo CD, make the resource "+
				"depend on slipway_argocd. If another resource upgrades it, list the field in allow_unknown_fields, which leaves the check to the write.")
		}
	}
}

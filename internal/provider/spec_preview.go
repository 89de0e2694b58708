package provider

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/ops/diff"
	"github.com/slipway-cd/slipway/internal/provider/pairing"
)

const (
	// previewPatience is the most that a plan loses, in all, to an Argo CD that does not answer.
	previewPatience = 8 * time.Second
	// A warning names this many of an application's objects, and of an object's fields. Losses are always named.
	shownObjects, shownFields = 40, 10
)

// previewer returns the engine that all resources share, or nil if the provider does not preview or has no cluster.
func (c *connection) previewer(ctx context.Context) *diff.Engine {
	if !c.preview {
		return nil
	}
	argo, ok := c.reachable(ctx)
	if !ok {
		return nil
	}
	c.startEngine.Do(func() { c.engine = diff.New(argo, diff.Options{Patience: previewPatience}) })
	return c.engine
}

// preview adds the one warning that says what Argo CD will do because of a planned write. It never fails the plan.
func (r *specResource) preview(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	var unreported diag.Diagnostics // Validation has reported any fault.
	model := r.load(ctx, req.Config, &unreported)
	if model == nil {
		return
	}
	m, d, engine := model.base(), desiredBy(ctx, model, &unreported), r.conn.previewer(ctx)
	proposal := diff.Proposal{Key: r.keyIn(ctx, resp.Plan, &unreported), Spec: d.Spec, Annotations: stringMapOf(m.Annotations), Ignore: pathsOf(m.IgnoreFields), Sync: d.Wait.Sync}
	// Helm values go into the spec only once all are known.
	application, hasValues := model.(*applicationModel)
	known := d.Spec != nil && !values.HasUnknown(d.Spec) && (!hasValues || application.valuesKnown(ctx))
	if r.kind == kube.AppProject {
		if project := proposal.Key.New(); engine != nil && known {
			project.Object["spec"] = d.Spec
			project.SetLabels(stringMapOf(m.Labels))
			engine.Expect(project)
		}
		return
	}
	if req.State.Raw.IsNull() {
		// Terraform plans a tainted resource as a plain create, after it has refreshed it.
		proposal.Replaces = r.conn.phase.hasRefreshed(proposal.Key.String())
	} else {
		proposal.From = r.keyIn(ctx, req.State, &unreported)
	}
	first := pairing.FirstInRun(r.conn.address(), proposal.Key.String())
	if proposal.Key.Name != "" && !first && !r.conn.phase.hasRefreshed(proposal.From.ID()) {
		return // The apply is planning it again.
	}
	if d.WriteOnly != "" {
		proposal.Annotations = kube.ReplaceKeys(proposal.Annotations, nil, map[string]string{secrecy.WriteOnlyMark: d.WriteOnly})
	}

	p := &diff.Preview{Key: proposal.Key}
	switch {
	case r.conn.unknown:
		p.Missing = "the provider's settings are not known until the apply"
	case engine == nil:
		p.Missing = "the provider cannot connect to a cluster yet"
	case !known:
		p.Missing = "a part of its spec or its values is not known until the apply"
	default:
		p = engine.Preview(ctx, proposal)
	}
	name := r.kind.Name + " " + cmp.Or(p.Key.Namespace, "?") + "/" + cmp.Or(p.Key.Name, "?")
	resp.Diagnostics.AddWarning(text.Printable(name+": "+diff.Count(p).String()), text.Printable(previewDetail(p)))
}

// previewDetail puts the risks of all descendants first. Terraform does not wrap the lines that begin with a space.
func previewDetail(top *diff.Preview) string {
	var risks, sections []string
	for p := range top.All() {
		var lines []string
		subject, name := "", text.Line(p.Key.String(), 600)
		if p != top {
			subject, lines = name+": ", []string{fmt.Sprintf("%s (%s):", name, p.Outcome)}
		}
		for _, risk := range p.Risks {
			risks = append(risks, "! "+sentence(text.Line(subject+risk.Message, 1000)))
		}
		if lines = append(lines, previewLines(p)...); len(lines) > 0 {
			sections = append(sections, strings.Join(lines, "\n"))
		}
	}
	if slices.ContainsFunc(top.Risks, func(r effect.Risk) bool {
		return r.Kind == effect.Forbidden || (r.Kind == effect.DoesNotRender && top.Outcome == diff.Created)
	}) {
		sections = append(sections, "If this plan also writes its project or its repository's credentials, the preview counts them only when it depends on them.")
	}
	if len(risks) > 0 {
		sections = slices.Insert(sections, 0, strings.Join(risks, "\n"))
	}
	return cmp.Or(strings.Join(sections, "\n\n"), "Its applications stay as they are.")
}

func previewLines(p *diff.Preview) (lines []string) {
	for i, o := range p.Objects {
		if i >= shownObjects && o.Action != effect.Prune {
			lines = append(lines, fmt.Sprintf("  and %d more, which slipway diff --plan lists", len(p.Objects)-i))
			break
		}
		line := fmt.Sprintf("  %-6s %s", o.Action, o.ID)
		if o.Note != "" {
			line += " (" + o.Note + ")"
		}
		lines = append(lines, strings.ReplaceAll(line, "\n", " "))
		for j, field := range o.Fields {
			if j == shownFields {
				lines = append(lines, fmt.Sprintf("           and %d more", len(o.Fields)-j))
				break
			}
			lines = append(lines, "           "+field.String())
		}
	}
	if p.Missing != "" {
		lines = append(lines, sentence("no preview: "+p.Missing))
	}
	for _, reason := range p.Approximate {
		lines = append(lines, sentence("approximate: "+reason))
	}
	for _, note := range p.Notes {
		lines = append(lines, sentence(note))
	}
	if revisions := slices.Compact(slices.Clone(p.Revisions)); len(revisions) > 0 {
		lines = append(lines, "Rendered at "+strings.Join(revisions, ", ")+".")
	}
	return lines
}

package provider

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
)

func newProjectResource() resource.Resource {
	return &specResource{typeName: "project", kind: kube.AppProject, schema: projectSchema, model: func() specObject { return &projectModel{} }}
}

func projectSchema() schema.Schema {
	return schema.Schema{
		Version: 1,
		MarkdownDescription: "An Argo CD AppProject. Its roles' tokens survive updates. " +
			"A project that is destroyed while applications use it stays, under Argo CD's finalizer, until they have left it.",
		Attributes: withSpec(kube.AppProject,
			"`cascade` (default) deletes the project, and with it any application or set in it that a failed create left unfinished. "+
				"`orphan` deletes the project alone. `keep` leaves it in the cluster.", nil),
	}
}

type projectModel struct{ specModel }

func (*projectModel) desire(context.Context, *apps.Desired, *diag.Diagnostics) {}

func (m *projectModel) show(ctx context.Context, live *kube.Object, memo resourceMemo, diags *diag.Diagnostics) {
	m.showSpec(ctx, kube.AppProject, m.spec(ctx, diags), apps.SpecOf(live), memo)
}

func (*projectModel) observe(context.Context, *kube.Object, observer) error { return nil }

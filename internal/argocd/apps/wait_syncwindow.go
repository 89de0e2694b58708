package apps

import (
	"context"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// syncWindows returns the windows of an application's project, and of the global
// projects that select that one. With an error, it returns those that it could read.
func (a Argo) syncWindows(ctx context.Context, app *readiness.App) ([]readiness.Window, error) {
	home := a.home(app)
	own, err := a.Client.Get(ctx, kube.AppProject.Key(home, app.Project()))
	if own == nil {
		return nil, err
	}
	windows := windowsOf(own)
	settings, err := a.Client.Get(ctx, kube.ConfigMap.Key(home, "argocd-cm"))
	if settings == nil {
		return windows, err
	}
	setting, _, _ := unstructured.NestedString(settings.Object, "data", "globalProjects")
	for _, name := range schema.GlobalProjects(setting, own.GetName(), own.GetLabels()) {
		global, err := a.Client.Get(ctx, kube.AppProject.Key(home, name))
		if err != nil {
			return windows, err
		}
		if global != nil {
			windows = append(windows, windowsOf(global)...)
		}
	}
	return windows, nil
}

func windowsOf(obj *kube.Object) []readiness.Window {
	var project struct {
		Spec struct {
			SyncWindows []readiness.Window `json:"syncWindows"`
		} `json:"spec"`
	}
	_ = kube.Decode(obj, &project) // The CRD has checked the types.
	for i := range project.Spec.SyncWindows {
		project.Spec.SyncWindows[i].Project = obj.GetName()
	}
	return project.Spec.SyncWindows
}

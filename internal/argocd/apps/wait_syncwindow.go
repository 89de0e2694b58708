package apps

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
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
	for _, name := range globalProjects(settings, own) {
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

// globalProjects names the projects whose rules a project inherits. Like Argo CD, it passes over a setting that it cannot read.
func globalProjects(settings, project *kube.Object) []string {
	var entries []struct {
		ProjectName   string               `json:"projectName"`
		LabelSelector metav1.LabelSelector `json:"labelSelector"`
	}
	text, _, _ := unstructured.NestedString(settings.Object, "data", "globalProjects")
	if yaml.Unmarshal([]byte(text), &entries) != nil {
		return nil
	}
	var names []string
	for _, entry := range entries {
		selector, err := metav1.LabelSelectorAsSelector(&entry.LabelSelector)
		if err == nil && entry.ProjectName != project.GetName() && selector.Matches(labels.Set(project.GetLabels())) {
			names = append(names, entry.ProjectName)
		}
	}
	return names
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

package provider

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
)

func TestMoveSourceIsRecognisedByItsShape(t *testing.T) {
	const (
		application = `{"id": "web:argocd", "metadata": [{"name": "web", "namespace": "argocd"}], "spec": [{"source": [{}], "destination": [{}]}]}`
		project     = `{"id": "shop", "metadata": [{"name": "shop", "namespace": "argocd"}], "spec": [{"source_repos": ["*"], "destination": []}]}`
		kubectl     = `{"api_version": "argoproj.io/v1alpha1", "kind": "Application", "name": "web", "namespace": "argocd", "yaml_body": ""}`
		kubernetes  = `{"manifest": {"type": ["object", {}], "value": {"apiVersion": "argoproj.io/v1alpha1", "kind": "Application", "metadata": {"name": "web", "namespace": "argocd"}}}}`
	)
	for name, c := range map[string]struct {
		state       string
		kind        kube.Kind
		id, problem string
		release     bool
	}{
		"helm_release 2":            {state: `{"chart": "app", "name": "web", "namespace": "argo", "manifest": "{}", "metadata": [{"name": "web"}]}`, kind: kube.Application, id: "argo/web", release: true},
		"helm_release 3":            {state: `{"chart": "app", "name": "web", "namespace": "argo", "manifest": null, "metadata": {"name": "web"}}`, kind: kube.Application, id: "argo/web", release: true},
		"kubectl_manifest":          {state: kubectl, kind: kube.Application, id: "argocd/web"},
		"kubernetes_manifest":       {state: kubernetes, kind: kube.Application, id: "argocd/web"},
		"argocd_application":        {state: application, kind: kube.Application, id: "argocd/web"},
		"namespace in the id alone": {state: strings.Replace(application, `"namespace": "argocd"`, `"namespace": ""`, 1), kind: kube.Application, id: "argocd/web"},
		"argocd_project":            {state: project, kind: kube.AppProject, id: "argocd/shop"},
		"argocd_application_set":    {state: `{"metadata": [{"name": "all", "namespace": "argocd"}], "spec": [{"generator": []}]}`, kind: kube.ApplicationSet, id: "argocd/all"},

		"a project as an application": {state: project, kind: kube.Application, problem: "the source is AppProject shop"},
		"an application as a project": {state: kubernetes, kind: kube.AppProject, problem: "the source is Application web"},
		"another group's Application": {state: strings.Replace(kubectl, "argoproj.io", "app.k8s.io", 1), kind: kube.Application, problem: "of app.k8s.io/v1alpha1"},
		"no namespace":                {state: strings.Replace(project, `"namespace": "argocd"`, `"namespace": null`, 1), kind: kube.AppProject, problem: "name and namespace"},
		"no known shape":              {state: `{"id": "1"}`, kind: kube.Application, problem: "name and namespace"},
		"other types":                 {state: `{"spec": "text"}`, kind: kube.Application, problem: "no format"},
	} {
		t.Run(name, func(t *testing.T) {
			source, err := readMoveSource([]byte(c.state), c.kind)
			if c.problem == "" && (err != nil || source.key.ID() != c.id || source.isRelease != c.release) {
				t.Errorf("got %+v, %v; want %s, release %v", source, err, c.id, c.release)
			}
			if c.problem != "" && (err == nil || !strings.Contains(err.Error(), c.problem)) {
				t.Errorf("got %+v, %v; want an error with %q", source, err, c.problem)
			}
		})
	}
}

package harness

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
)

// A Release is one installation of Argo CD, as Helm and kubectl see it.
type Release struct {
	T   testing.TB
	Env *Env
	// Name is both the namespace and the release.
	Name string
	// Chart is the path of the chart that HelmInstall uses, and CRDs whether it installs those.
	Chart string
	CRDs  bool
}

func (r Release) Kubectl(args ...string) string {
	r.T.Helper()
	output, err := r.Env.Kubectl(r.T.Context(), "", append(args, "--namespace="+r.Name)...)
	Check(r.T, err)
	return output
}

func (r Release) Helm(args ...string) string {
	r.T.Helper()
	output, err := r.Env.Helm(r.T.Context(), append(args, "--namespace="+r.Name)...)
	Check(r.T, err)
	return output
}

// HelmInstall installs or upgrades the release with Helm 3.
func (r Release) HelmInstall(args ...string) {
	r.T.Helper()
	r.Helm(append([]string{
		"upgrade", "--install", r.Name, r.Chart, "--create-namespace", "--no-hooks", "--disable-openapi-validation", fmt.Sprintf("--set=crds.install=%t", r.CRDs),
	}, args...)...)
}

func (r Release) List(resource schema.GroupVersionResource, selector string) []unstructured.Unstructured {
	r.T.Helper()
	list, err := r.Env.Dynamic.Resource(resource).Namespace(r.Name).List(r.T.Context(), metav1.ListOptions{LabelSelector: selector})
	Check(r.T, err)
	return list.Items
}

// History returns the status of each revision of the release, by its number.
func (r Release) History() map[string]string {
	r.T.Helper()
	history := map[string]string{}
	for _, secret := range r.List(Secrets, "owner=helm") {
		history[secret.GetLabels()["version"]] = secret.GetLabels()["status"]
	}
	return history
}

func (r Release) WantHistory(statuses ...string) {
	r.T.Helper()
	want := map[string]string{}
	for i, status := range statuses {
		want[fmt.Sprint(i+1)] = status
	}
	if got := r.History(); !maps.Equal(got, want) {
		r.T.Fatalf("the release's history is %v, want %v", got, want)
	}
}

func (r Release) Workloads() []unstructured.Unstructured {
	r.T.Helper()
	return slices.Concat(r.List(Deployments, ""), r.List(appsv1.SchemeGroupVersion.WithResource("statefulsets"), ""))
}

// PodTemplates returns what a restart of any pod, or a reinstall, would change.
func (r Release) PodTemplates() string {
	r.T.Helper()
	templates := map[types.UID]string{}
	for _, workload := range r.Workloads() {
		templates[workload.GetUID()] = Field(&workload, "spec", "template")
	}
	if len(templates) == 0 {
		r.T.Fatal("the installation has no workloads")
	}
	return fmt.Sprint(templates)
}

func (r Release) Get(resource schema.GroupVersionResource, name string, path ...string) string {
	r.T.Helper()
	return Field(r.Env.Get(r.T, resource, r.Name, name), path...)
}

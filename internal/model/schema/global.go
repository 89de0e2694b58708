package schema

import (
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"
)

// GlobalProjects names the projects whose rules a project inherits, given the globalProjects setting of argocd-cm.
// Like Argo CD, it passes over a setting that it cannot read.
func GlobalProjects(setting, project string, projectLabels map[string]string) []string {
	var entries []struct {
		ProjectName   string               `json:"projectName"`
		LabelSelector metav1.LabelSelector `json:"labelSelector"`
	}
	if yaml.Unmarshal([]byte(setting), &entries) != nil {
		return nil
	}
	var names []string
	for _, entry := range entries {
		selector, err := metav1.LabelSelectorAsSelector(&entry.LabelSelector)
		if err == nil && entry.ProjectName != project && selector.Matches(labels.Set(projectLabels)) {
			names = append(names, entry.ProjectName)
		}
	}
	return names
}

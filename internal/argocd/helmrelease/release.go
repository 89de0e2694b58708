// Package helmrelease reads Helm releases, whichever tool wrote them: their stored
// revisions, the objects in a manifest, and the marks on those objects. It writes nothing.
package helmrelease

import (
	"regexp"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/kube"
)

// The metadata that Helm and its charts put on an object.
const (
	NameAnnotation      = "meta.helm.sh/release-name"
	NamespaceAnnotation = "meta.helm.sh/release-namespace"
	ManagedByLabel      = "app.kubernetes.io/managed-by"
	InstanceLabel       = "app.kubernetes.io/instance"
	ChartLabel          = "helm.sh/chart"
)

// Kind lets a [kube.Key] name a release.
var Kind = kube.Kind{Name: "Helm release"}

// Of returns the release that Helm has recorded on an object. Its name is empty if there is none.
func Of(obj metav1.Object) kube.Key {
	return Kind.Key(obj.GetAnnotations()[NamespaceAnnotation], obj.GetAnnotations()[NameAnnotation])
}

// NameOf returns the name of an object's release. Unlike [Of], it also knows an
// object that Argo CD rendered from a chart, which has the chart's labels but not Helm's annotations.
func NameOf(obj metav1.Object) string {
	if name := Of(obj).Name; name != "" || obj.GetLabels()[ChartLabel] == "" {
		return name
	}
	return obj.GetLabels()[InstanceLabel]
}

// ChartOf returns the chart that an object's label names, or empty strings.
func ChartOf(obj metav1.Object) (name, version string) {
	match := regexp.MustCompile(`^(.+?)-(v?\d+\.\d+\.\d+.*)$`).FindStringSubmatch(obj.GetLabels()[ChartLabel])
	if match == nil {
		return "", ""
	}
	return match[1], strings.ReplaceAll(match[2], "_", "+") // A label cannot hold a plus.
}

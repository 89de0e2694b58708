package effect

import (
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// immutableFields are those of Kubernetes' own kinds that an update may not change.
var immutableFields = map[groupKind][]string{
	{"apps", "Deployment"}:  {"spec.selector"},
	{"apps", "DaemonSet"}:   {"spec.selector"},
	{"apps", "ReplicaSet"}:  {"spec.selector"},
	{"apps", "StatefulSet"}: {"spec.selector", "spec.serviceName", "spec.volumeClaimTemplates", "spec.podManagementPolicy"},
	{"batch", "Job"}:        {"spec.selector", "spec.template", "spec.completions", "spec.completionMode", "spec.podFailurePolicy"},

	{"", "Pod"}:                   {"spec.volumes", "spec.serviceAccountName", "spec.containers[*].env", "spec.containers[*].command", "spec.containers[*].args"},
	{"", "Service"}:               {"spec.clusterIP", "spec.loadBalancerClass"},
	{"", "Secret"}:                {"type"},
	{"", "PersistentVolumeClaim"}: {"spec.storageClassName", "spec.accessModes", "spec.volumeMode", "spec.selector", "spec.dataSource", "spec.dataSourceRef"},

	{"rbac.authorization.k8s.io", "RoleBinding"}:         {"roleRef"},
	{"rbac.authorization.k8s.io", "ClusterRoleBinding"}:  {"roleRef"},
	{"storage.k8s.io", "StorageClass"}:                   {"provisioner", "parameters", "reclaimPolicy", "volumeBindingMode"},
	{"scheduling.k8s.io", "PriorityClass"}:               {"value", "preemptionPolicy"},
	{"networking.k8s.io", "IngressClass"}:                {"spec.controller"},
	{"apiextensions.k8s.io", "CustomResourceDefinition"}: {"spec.scope", "spec.names.kind"},
}

// defaults are the values that the server gives back to such a field when a manifest drops it. It also keeps a clusterIP.
var defaults = []string{"Opaque", "OrderedReady", "Filesystem", "Delete", "Immediate", "NonIndexed", "PreemptLowerPriority", "default", "1"}

// frozenField returns the first field that may not change in this way, or "". current is the whole object as it is.
func (c *change) frozenField(current *kube.Object) string {
	fields := immutableFields[groupKind{c.id.Group, c.id.Kind}]
	if current.Object["immutable"] == true && (c.id.Is(kube.Secret) || c.id.Is(kube.ConfigMap)) {
		fields = slices.Concat(fields, []string{"data", "binaryData", "immutable"})
	}
	for _, field := range fields {
		frozen, _ := fieldpath.Parse(field)
		for _, d := range c.differences {
			dropped := d.edit() == Removed && len(d.path()) == len(frozen)
			if frozen.Covers(d.path()) && (!dropped || (field != "spec.clusterIP" && !slices.Contains(defaults, fmt.Sprint(d.before.Get(c.before)...)))) {
				return field
			}
		}
	}
	size := fieldpath.Keys("spec", "resources", "requests", "storage")
	was, _ := resource.ParseQuantity(size.Text(c.before))
	if will, err := resource.ParseQuantity(size.Text(c.after)); err == nil && c.id.Is(kube.PersistentVolumeClaim) && will.Cmp(was) < 0 {
		return size.String()
	}
	return ""
}

// lossOf says what goes with an object besides itself, or is empty if that is no data.
func lossOf(id readiness.ResourceID) string {
	switch {
	case id.Is(kube.Namespace):
		return "with everything in it"
	case id.Is(kube.CRD):
		return "with every object of its kind"
	case id.Is(kube.PersistentVolumeClaim), id.Group == "" && id.Kind == "PersistentVolume":
		return "and its data may go with it"
	case id.Is(kube.StatefulSet):
		return "with its pods"
	}
	return ""
}

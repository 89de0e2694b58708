package effect

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

const (
	trackingAnnotation     = "argocd.argoproj.io/tracking-id"
	installationAnnotation = "argocd.argoproj.io/installation-id"
)

// Settings are those of Argo CD that bear on a sync.
type Settings struct {
	// trackingLabel is empty unless Argo CD labels what it deploys. byLabel says that the label alone counts.
	trackingLabel string
	byLabel       bool
	// prunePolicy says that an application's own Prune= option counts, and confirms that Prune=confirm does.
	prunePolicy, confirms  bool
	exclusions, inclusions []kindFilter
	ignored                []ignoreRule
}

// ReadSettings takes argocd-cm's data. What does not parse is passed over, since Argo CD then compares nothing at all, and says so itself.
func ReadSettings(config map[string]string, version *semver.Version, trackingMethod, labelKey string) *Settings {
	since := func(major, minor uint64) bool {
		return version == nil || !version.LessThan(semver.New(major, minor, 0, "0", ""))
	}
	s := &Settings{byLabel: trackingMethod == "label", prunePolicy: since(3, 4), confirms: since(2, 14), ignored: ignoreRulesIn(config)}
	if strings.Contains(trackingMethod, "label") {
		s.trackingLabel = labelKey
	}
	_ = yaml.Unmarshal([]byte(config["resource.inclusions"]), &s.inclusions)
	_ = yaml.Unmarshal([]byte(config["resource.exclusions"]), &s.exclusions)
	s.exclusions = append(s.exclusions,
		kindFilter{APIGroups: []string{"events.k8s.io", "metrics.k8s.io"}},
		kindFilter{APIGroups: []string{""}, Kinds: []string{"Event"}},
		kindFilter{APIGroups: []string{"coordination.k8s.io"}, Kinds: []string{"Lease"}})
	return s
}

// A kindFilter is an entry of resource.exclusions or resource.inclusions. An empty list matches everything.
type kindFilter struct {
	APIGroups []string `json:"apiGroups"`
	Kinds     []string `json:"kinds"`
	Clusters  []string `json:"clusters"`
}

func matchesAny(patterns []string, value string) bool {
	return len(patterns) == 0 || slices.ContainsFunc(patterns, func(p string) bool { return schema.GlobMatches(p, value) })
}

// excludes reports whether Argo CD neither applies nor prunes the kind in the cluster with that address.
func (s *Settings) excludes(id readiness.ResourceID, server string) bool {
	forCluster := func(f kindFilter) bool { return matchesAny(f.Clusters, server) }
	forKind := func(f kindFilter) bool {
		return forCluster(f) && matchesAny(f.APIGroups, id.Group) && matchesAny(f.Kinds, id.Kind)
	}
	return slices.ContainsFunc(s.exclusions, forKind) || (slices.ContainsFunc(s.inclusions, forCluster) && !slices.ContainsFunc(s.inclusions, forKind))
}

// owner returns the name in a live object's tracking mark, or "".
func (s *Settings) owner(live *kube.Object) string {
	if s.byLabel {
		return live.GetLabels()[s.trackingLabel]
	}
	name, _, _ := strings.Cut(live.GetAnnotations()[trackingAnnotation], ":")
	return name
}

// A Project is what an application's project permits in one cluster.
type Project struct {
	name, cluster, server string
	permissions           *schema.Permissions
	lists                 struct {
		ClusterAllowed   []kindPattern `json:"clusterResourceWhitelist"`
		ClusterDenied    []kindPattern `json:"clusterResourceBlacklist"`
		NamespaceAllowed []kindPattern `json:"namespaceResourceWhitelist"`
		NamespaceDenied  []kindPattern `json:"namespaceResourceBlacklist"`
	}
}

type kindPattern struct {
	Group string `json:"group"`
	Kind  string `json:"kind"`
	Name  string `json:"name"`
}

// ReadProject takes a project's spec with all that it inherits, and the name and the address of the destination cluster.
func ReadProject(name string, spec map[string]any, cluster, server string) *Project {
	p := &Project{name: name, cluster: cluster, server: server, permissions: schema.PermissionsOf(spec)}
	_ = kube.Decode(&kube.Object{Object: spec}, &p.lists) // The CRD or the field table has checked the types.
	return p
}

// PermitsNamespace reports whether an application may deploy to that namespace of the cluster.
func (p *Project) PermitsNamespace(namespace string) bool {
	return len(p.permissions.Check(map[string]any{"destination": map[string]any{"name": p.cluster, "server": p.server, "namespace": namespace}})) == 0
}

// refuses names what the project does not permit of an object, or is empty.
func (p *Project) refuses(id readiness.ResourceID) string {
	listed := func(patterns []kindPattern) bool {
		return slices.ContainsFunc(patterns, func(k kindPattern) bool {
			group, _ := path.Match(k.Group, id.Group)
			kind, _ := path.Match(k.Kind, id.Kind)
			name, _ := path.Match(cmp.Or(k.Name, "*"), id.Name)
			return group && kind && name
		})
	}
	l := p.lists
	switch {
	case id.Namespace == "" && (!listed(l.ClusterAllowed) || listed(l.ClusterDenied)),
		id.Namespace != "" && ((l.NamespaceAllowed != nil && !listed(l.NamespaceAllowed)) || listed(l.NamespaceDenied)):
		return "kind"
	case id.Namespace != "" && !p.PermitsNamespace(id.Namespace):
		return "namespace"
	}
	return ""
}

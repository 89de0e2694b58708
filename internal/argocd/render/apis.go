package render

import (
	"context"
	"maps"
	"slices"

	"k8s.io/apimachinery/pkg/runtime/schema"
	utilversion "k8s.io/apimachinery/pkg/util/version"
	"k8s.io/apimachinery/pkg/version"

	"github.com/slipway-cd/slipway/internal/kube"
)

// APIs is what a cluster serves.
type APIs struct {
	version version.Info
	// kinds holds the versions of each kind, the preferred one first.
	kinds map[schema.GroupKind][]kube.ServedKind
	// names is what charts see as .Capabilities.APIVersions.
	names []any
}

// APIs returns those of the cluster that Argo CD runs in. They stand in for those of every destination.
func (r *Renderer) APIs(ctx context.Context) (*APIs, error) {
	return r.apis.get(ctx, func() (*APIs, error) {
		var (
			info  version.Info
			kinds []kube.ServedKind
		)
		err := sideBySide(
			func() (err error) { info, err = r.client.Version(ctx); return err },
			func() (err error) { kinds, err = r.client.ServedKinds(ctx); return err },
		)
		if err != nil {
			return nil, err
		}
		return newAPIs(info, kinds), nil
	})
}

func newAPIs(info version.Info, kinds []kube.ServedKind) *APIs {
	a := &APIs{version: info, kinds: map[schema.GroupKind][]kube.ServedKind{}}
	names := map[string]bool{}
	for _, kind := range kinds {
		key := schema.GroupKind{Group: kind.Group, Kind: kind.Name}
		a.kinds[key] = append(a.kinds[key], kind)
		if kind.Watchable { // Argo CD knows no other kinds.
			names[kind.APIVersion()], names[kind.APIVersion()+"/"+kind.Name] = true, true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(names)) {
		a.names = append(a.names, name)
	}
	return a
}

// Find returns the preferred version of a kind.
func (a *APIs) Find(group, kind string) (k kube.Kind, namespaced, served bool) {
	versions := a.kinds[schema.GroupKind{Group: group, Kind: kind}]
	if len(versions) == 0 {
		return kube.Kind{}, false, false
	}
	return versions[0].Kind, versions[0].Namespaced, true
}

// Serves reports whether the cluster serves that version of a kind.
func (a *APIs) Serves(group, version, kind string) bool {
	return slices.ContainsFunc(a.kinds[schema.GroupKind{Group: group, Kind: kind}], func(k kube.ServedKind) bool { return k.Version == version })
}

// kubeVersion spells the cluster's version as that release of the controller does.
func (a *APIs) kubeVersion(settings *Settings) string {
	if full, err := utilversion.ParseGeneric(a.version.GitVersion); err == nil && settings.since(3, 3, 3) {
		return "v" + full.String()
	}
	return a.version.Major + "." + a.version.Minor
}

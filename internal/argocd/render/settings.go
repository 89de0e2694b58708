package render

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/Masterminds/semver/v3"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Settings are Argo CD's own, with the defaults of its version filled in.
type Settings struct {
	// Version is the repo-server's.
	Version                                  *semver.Version
	TrackingMethod, LabelKey, InstallationID string
	// Config is the data of argocd-cm. It is shared: never change it.
	Config map[string]string
}

// Settings reads argocd-cm, and asks the repo-server for its version.
func (r *Renderer) Settings(ctx context.Context) (*Settings, error) {
	var (
		s       Settings
		version string
	)
	err := sideBySide(
		func() (err error) { s.Config, err = r.config(ctx); return err },
		func() (err error) {
			version, err = r.version.get(ctx, func() (string, error) { return r.server.version(ctx) })
			return err
		},
	)
	if err != nil {
		return nil, err
	}
	if s.Version, err = semver.NewVersion(version); err != nil {
		return nil, fmt.Errorf("the repo-server gives its version as %q, which is no release of Argo CD", version)
	}
	s.TrackingMethod = "label"
	if s.since(3, 0, 0) {
		s.TrackingMethod = "annotation"
	}
	s.TrackingMethod = cmp.Or(s.Config["application.resourceTrackingMethod"], s.TrackingMethod)
	s.LabelKey = cmp.Or(s.Config["application.instanceLabelKey"], "app.kubernetes.io/instance")
	if s.since(2, 12, 7) {
		s.InstallationID = s.Config["installationID"]
	}
	return &s, nil
}

// config returns the data of argocd-cm.
func (r *Renderer) config(ctx context.Context) (map[string]string, error) {
	data, err := r.configMap(ctx, "argocd-cm")
	if data == nil && err == nil {
		return nil, fmt.Errorf("there is no Argo CD in namespace %s yet. If it runs in another, name that one", r.namespace)
	}
	return data, err
}

// configMap returns nil if there is no such ConfigMap.
func (r *Renderer) configMap(ctx context.Context, name string) (map[string]string, error) {
	return r.configMaps.get(ctx, name, func() (map[string]string, error) {
		obj, err := r.client.Get(ctx, kube.ConfigMap.Key(r.namespace, name))
		if obj == nil {
			return nil, err
		}
		data, _, _ := unstructured.NestedStringMap(obj.Object, "data")
		if data == nil {
			data = map[string]string{}
		}
		return data, nil
	})
}

// since reports whether Argo CD is that release, a candidate for it, or later.
func (s *Settings) since(major, minor, patch uint64) bool {
	return !s.Version.LessThan(semver.New(major, minor, patch, "0", ""))
}

func (s *Settings) enabledSourceTypes() map[string]any {
	enabled := map[string]any{"Plugin": true}
	for sourceType, key := range map[string]string{"Kustomize": "kustomize.enable", "Helm": "helm.enable", "Directory": "jsonnet.enable"} {
		enabled[sourceType] = s.Config[key] == "" || s.Config[key] == "true"
	}
	return enabled
}

func (s *Settings) helmOptions() map[string]any {
	setting, set := s.Config["helm.valuesFileSchemes"]
	if !set {
		setting = "https,http"
	}
	var schemes []any
	for scheme := range strings.FieldsSeq(strings.ReplaceAll(setting, ",", " ")) {
		schemes = append(schemes, scheme)
	}
	return map[string]any{"valuesFileSchemes": schemes}
}

// kustomizeOptions returns the options for a source that asks for a version of Kustomize, or for "". Up to Argo CD
// 3.1 the caller picks the binary and its build options. From 3.2 the repo-server picks the binary from a list.
func (s *Settings) kustomizeOptions(version string) (map[string]any, error) {
	const buildOptions = "kustomize.buildOptions"
	options := map[string]any{"buildOptions": s.Config[buildOptions]}
	if s.since(3, 2, 0) {
		var versions []any
		for _, key := range slices.Sorted(maps.Keys(s.Config)) {
			for _, prefix := range []string{"kustomize.path.", "kustomize.version."} {
				if name, found := strings.CutPrefix(key, prefix); found {
					versions = append(versions, map[string]any{"name": name, "path": s.Config[key], "buildOptions": s.Config[buildOptions+"."+name]})
				}
			}
		}
		options["versions"] = versions
		return options, nil
	}
	if version == "" {
		return options, nil
	}
	binary := cmp.Or(s.Config["kustomize.path."+version], s.Config["kustomize.version."+version])
	if binary == "" {
		return nil, &SourceError{Message: fmt.Sprintf("Argo CD has no Kustomize of version %q. Add kustomize.path.<version> to argocd-cm", version)}
	}
	return map[string]any{"binaryPath": binary, "buildOptions": s.Config[buildOptions+"."+version]}, nil
}

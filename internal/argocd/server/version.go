package server

import (
	"context"
	"strings"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/kube"
)

// InstalledVersion returns the release of Argo CD in a namespace. It goes by the repo-server, which even an installation
// without an API server has. It is nil if there is none, if the user may not look, or if nothing names a release.
func InstalledVersion(ctx context.Context, client *kube.Client, namespace string) (*semver.Version, error) {
	deployments, err := client.List(ctx, kube.Deployment, namespace, PartOfArgoCD)
	if kube.HasFault(err, kube.Forbidden) {
		return nil, nil
	}
	if repoServer := FindComponent(deployments, "repo-server"); repoServer != nil {
		return versionOf(repoServer), nil
	}
	return nil, err
}

// versionOf prefers the image's tag to the label, which does not follow an image that is set for one component.
func versionOf(repoServer *kube.Object) *semver.Version {
	for _, name := range []string{imageTag(componentContainer(repoServer, "repo-server").Image), repoServer.GetLabels()[VersionLabel]} {
		// A tag such as 7 or 1.0.3 is the number of someone's own build.
		if version, err := semver.NewVersion(name); err == nil && version.Major() >= 2 && strings.Contains(name, ".") {
			return version
		}
	}
	return nil
}

package kube

import (
	"context"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/version"
	"k8s.io/client-go/discovery"
)

// ServedKind is one version of a kind that the cluster serves.
type ServedKind struct {
	Kind
	Namespaced bool
	// Watchable says that it can be both listed and watched.
	Watchable bool
}

// Version returns the API server's version.
func (c *Client) Version(ctx context.Context) (version.Info, error) {
	var info version.Info
	err := c.discover(ctx, "/version", &info)
	return info, err
}

// ServedKinds returns every version of every kind, the versions of a group in the cluster's order of preference.
// It takes two requests where the cluster aggregates discovery. A group whose own server is down is left out.
func (c *Client) ServedKinds(ctx context.Context) ([]ServedKind, error) {
	var (
		groups []*metav1.APIGroup
		lists  []*metav1.APIResourceList
	)
	err := c.Do(ctx, "get", Kind{Resource: "/apis"}.Key("", ""), func(ctx context.Context) (err error) {
		groups, lists, err = discovery.ServerGroupsAndResourcesWithContext(ctx, c.discovery)
		if discovery.IsGroupDiscoveryFailedError(err) {
			return ctx.Err()
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	resources := map[string][]metav1.APIResource{}
	for _, list := range lists {
		resources[list.GroupVersion] = list.APIResources
	}
	var kinds []ServedKind
	for _, group := range groups {
		for _, served := range group.Versions {
			for _, resource := range resources[served.GroupVersion] {
				if !strings.Contains(resource.Name, "/") {
					kinds = append(kinds, ServedKind{
						Kind:       Kind{Group: group.Name, Version: served.Version, Resource: resource.Name, Name: resource.Kind},
						Namespaced: resource.Namespaced,
						Watchable:  slices.Contains(resource.Verbs, "list") && slices.Contains(resource.Verbs, "watch"),
					})
				}
			}
		}
	}
	return kinds, nil
}

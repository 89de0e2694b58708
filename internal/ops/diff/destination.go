package diff

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

const localServer = "https://kubernetes.default.svc"

// A destination is the cluster that an application deploys to. Its name or its address may not be known.
type destination struct {
	name, server      string
	local, registered bool
}

func findDestination(d readiness.Destination, clusters []render.Cluster) destination {
	address := func(server string) string { return strings.TrimRight(server, "/") }
	for _, c := range clusters {
		if (d.Server != "" && address(d.Server) == address(c.Server)) || (d.Server == "" && d.Name == c.Name) {
			return destination{c.Name, address(c.Server), address(c.Server) == localServer, true}
		}
	}
	if d.Local() {
		return destination{"in-cluster", localServer, true, true}
	}
	return destination{name: d.Name, server: address(d.Server)}
}

// locate finds out where the application deploys, and what Argo CD and its project let it do there.
func (a *application) locate(ctx context.Context) error {
	app := a.in.App
	settings, err := a.renderer.Settings(ctx)
	if err != nil {
		return err
	}
	if a.apis, err = a.renderer.APIs(ctx); err != nil {
		return err
	}
	project, err := a.renderer.Project(ctx, app.Project())
	if err != nil {
		return err
	}
	clusters, unlisted := a.renderer.Clusters(ctx)
	a.cluster = findDestination(app.Spec.Destination, clusters)
	a.in.Settings = effect.ReadSettings(settings.Config, settings.Version, settings.TrackingMethod, settings.LabelKey)
	a.in.Project = effect.ReadProject(app.Project(), project, a.cluster.name, a.cluster.server)
	if a.cluster.local {
		a.in.APIs = a.apis
	} else {
		a.doubt("it deploys to another cluster, whose objects, version and APIs cannot be read from here")
	}
	if a.next == nil {
		return nil
	}
	if a.in.Live != nil {
		old := findDestination(a.in.Live.Spec.Destination, clusters)
		a.in.Moved = cmp.Or(old.server, old.name) != cmp.Or(a.cluster.server, a.cluster.name)
	}
	if a.cluster.local && credentials.LocalDisabled(settings.Config) {
		a.warn(effect.FailsSync, "argocd-cm disables Argo CD's own cluster as a destination, so nothing is deployed")
	} else if !a.cluster.registered && unlisted == nil {
		a.warn(effect.FailsSync, "Argo CD does not know its destination cluster, so nothing is deployed unless something registers that first")
	}
	if !a.in.Project.PermitsNamespace(app.Spec.Destination.Namespace) {
		a.warn(effect.Forbidden, "the project "+app.Project()+" does not permit its destination, so Argo CD does not sync it")
		return errors.New("its project does not permit it")
	}
	return nil
}

// read gets the live objects. Those that the user may not read are left out, and one that does not exist is nil.
func (a *application) read(ctx context.Context, ids []readiness.ResourceID) (map[readiness.ResourceID]*kube.Object, error) {
	var mu sync.Mutex
	var failure error
	var denied []string
	objects := map[readiness.ResourceID]*kube.Object{}
	forEach(len(ids), func(i int) {
		id := ids[i]
		var live *kube.Object
		var err error
		if kind, namespaced, served := a.apis.Find(id.Group, id.Kind); served && namespaced == (id.Namespace != "") && !strings.HasSuffix(id.Name, "*") {
			if a.apis.Serves(id.Group, id.Version, id.Kind) {
				kind.Version = id.Version
			}
			live, err = a.argo.Client.Get(ctx, kind.Key(id.Namespace, id.Name))
		}
		mu.Lock()
		defer mu.Unlock()
		switch {
		case err == nil:
			objects[id.Identity()] = live
		case kube.HasFault(err, kube.Forbidden), kube.HasFault(err, kube.Rejected):
			denied = append(denied, id.Kind)
		default:
			failure = err
		}
	})
	if slices.Sort(denied); len(denied) > 0 {
		a.doubt("live objects of these kinds could not be read, so what others have changed in them does not show: " + text.List(slices.Compact(denied), 10))
	}
	return objects, failure
}

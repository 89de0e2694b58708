package install

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/release/common"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Installation is what a namespace holds of Argo CD at one moment.
type Installation struct {
	key     kube.Key
	record  record
	release *revision
	// uninstalled is the last revision of a release that was removed with its history kept.
	uninstalled int
	workloads   []*kube.Object
	controller  *kube.Object
	// managingApp is the application through which Argo CD manages itself.
	managingApp *kube.Key
	// secret is argocd-secret.
	secret  *kube.Object
	service string
	// missing lists the release's objects that are gone.
	missing []string
	// edits holds those that someone has changed.
	edits []*edit
	// settings holds the release's ConfigMaps and Secrets, for a rollback to put back what an upgrade overwrites.
	settings map[kube.Key]*kube.Object
}

// Observe reads the installation in a namespace, and changes nothing. If release
// is empty, it is the one that Argo CD there belongs to. The result says
// that nothing exists only if that is certain; any doubt is an error.
func Observe(ctx context.Context, client *kube.Client, namespace, release string) (*Installation, error) {
	c, err := newCluster(ctx, client)
	if err != nil {
		return nil, err
	}
	return c.observe(ctx, namespace, release)
}

func (c *cluster) observe(ctx context.Context, namespace, release string) (*Installation, error) {
	// One request first, so that a cluster that refuses all of them gives the same error every time.
	recorded, err := c.Get(ctx, recordKey(namespace))
	if err != nil {
		return nil, err
	}
	in := &Installation{record: readRecord(recorded)}
	var deployments, statefulSets, services []*kube.Object
	list := func(kind kube.Kind, into *[]*kube.Object) func(context.Context) error {
		return func(ctx context.Context) (err error) {
			*into, err = c.List(ctx, kind, namespace, server.PartOfArgoCD)
			return err
		}
	}
	if err := together(ctx, list(kube.Deployment, &deployments), list(kube.StatefulSet, &statefulSets), list(kube.Service, &services),
		func(ctx context.Context) (err error) {
			in.secret, err = c.Get(ctx, server.Secret(namespace))
			return err
		},
	); err != nil {
		return nil, err
	}
	in.workloads = slices.DeleteFunc(slices.Concat(statefulSets, deployments), func(obj *kube.Object) bool { return obj.GetDeletionTimestamp() != nil })
	in.controller = server.FindComponent(in.workloads, "application-controller")
	found, _ := server.PickService(services, server.FindComponent(deployments, "server"))
	in.service = found.Service
	in.key = helmrelease.Kind.Key(namespace, cmp.Or(release, in.runningRelease(), in.record.release, DefaultRelease))

	if other := in.runningRelease(); other != "" && other != in.key.Name {
		in.controller = nil
	}
	if in.record.release != in.key.Name {
		in.record = record{}
	}
	switch last, err := helmrelease.Last(ctx, c.Client, in.key); {
	case err != nil:
		return nil, err
	case last == nil:
	case last.Info.Status == common.StatusUninstalled:
		in.uninstalled = last.Version
	default:
		in.release = &revision{last}
	}
	if in.release != nil && in.controller == nil && in.record.object == nil && !strings.Contains(in.release.Manifest, "argocd-application-controller") {
		return nil, &InputError{FieldRelease, fmt.Errorf("%s is not Argo CD, but the chart %s", in.key, in.release.Chart.Name())}
	}
	if in.managingApp, err = c.findManagingApp(ctx, in.controller); err != nil || in.managingApp != nil {
		return in, err
	}
	return in, c.findDamage(ctx, in)
}

func workloadKey(obj *kube.Object) kube.Key {
	if obj.GetKind() == kube.StatefulSet.Name {
		return kube.StatefulSet.KeyOf(obj)
	}
	return kube.Deployment.KeyOf(obj)
}

// runningRelease names the release whose workloads run in the namespace, if they say so.
func (in *Installation) runningRelease() string {
	for _, obj := range in.workloads {
		if !server.IsComponent(obj, "application-controller") && !server.IsComponent(obj, "server") {
			continue
		}
		if name := helmrelease.NameOf(obj); name != "" {
			return name
		}
	}
	return ""
}

// findManagingApp follows the controller's tracking marks. They outlive the
// application that left them, so it must still exist and list the controller.
func (c *cluster) findManagingApp(ctx context.Context, controller *kube.Object) (*kube.Key, error) {
	if controller == nil {
		return nil, nil
	}
	tracked, _, _ := strings.Cut(controller.GetAnnotations()[argoTrackingID], ":")
	for _, name := range slices.Compact([]string{tracked, controller.GetLabels()[argoTrackingLabel], controller.GetLabels()[helmrelease.InstanceLabel]}) {
		key := kube.Application.Key(controller.GetNamespace(), name)
		if namespace, name, found := strings.Cut(name, "_"); found {
			key = kube.Application.Key(namespace, name)
		}
		if kube.CheckName(key.Name) != nil {
			continue
		}
		app, err := c.Get(ctx, key)
		if err != nil {
			return nil, err
		}
		if app == nil {
			continue
		}
		if manages, err := graph.Deploys(app, controller); manages || err != nil {
			return &key, err
		}
	}
	return nil, nil
}

// Exists reports whether there is a release, or an Argo CD that runs without one.
func (in *Installation) Exists() bool { return in.release != nil || in.controller != nil }

// Release returns the name of the Helm release.
func (in *Installation) Release() string { return in.key.Name }

// Revision returns the release's last revision, or 0.
func (in *Installation) Revision() int {
	if in.release == nil {
		return 0
	}
	return in.release.Version
}

// ServerService returns the name of the server's Service, or nothing if it has none.
func (in *Installation) ServerService() string { return in.service }

// ChartVersion returns the version of the chart that runs, which differs from
// the release's once Argo CD has upgraded itself.
func (in *Installation) ChartVersion() string {
	if in.release != nil && !in.tracked() {
		return in.release.Chart.Metadata.Version
	}
	_, version := in.runningChart()
	return version
}

// tracked reports whether Argo CD has deployed any of its own workloads.
func (in *Installation) tracked() bool {
	return slices.ContainsFunc(in.workloads, func(obj *kube.Object) bool { return trackedByArgoCD(obj) })
}

// ChartName returns the name of the chart that runs.
func (in *Installation) ChartName() string {
	name, _ := in.runningChart()
	return name
}

// runningChart reads the workloads' chart label, and falls back on the release.
func (in *Installation) runningChart() (name, version string) {
	for _, obj := range in.workloads {
		if name, version := helmrelease.ChartOf(obj); name != "" && (in.release == nil || in.release.Chart.Name() == name) {
			return name, version
		}
	}
	if in.release != nil {
		return in.release.Chart.Name(), in.release.Chart.Metadata.Version
	}
	return "", ""
}

// AppVersion returns the version of Argo CD.
func (in *Installation) AppVersion() string {
	if in.controller != nil && in.controller.GetLabels()[server.VersionLabel] != "" {
		return in.controller.GetLabels()[server.VersionLabel]
	}
	if in.release != nil {
		return in.release.Chart.Metadata.AppVersion
	}
	return ""
}

// Claimed returns the object that carries the claim: the record, or an empty one in its place.
func (in *Installation) Claimed() *kube.Object {
	if in.record.object != nil {
		return in.record.object
	}
	return recordKey(in.key.Namespace).New()
}

// Key names the installation in messages.
func (in *Installation) Key() kube.Key { return in.key }

// Marks returns what Slipway has recorded about who manages the installation.
func (in *Installation) Marks() ownership.Marks { return ownership.MarksOf(in.Claimed()) }

// unfinished reports whether an apply or a removal was begun and not seen through.
func (in *Installation) unfinished() bool { return in.Marks().Unfinished != ownership.Finished }

func (in *Installation) createdBySlipway() bool { return in.record.created || !in.Exists() }

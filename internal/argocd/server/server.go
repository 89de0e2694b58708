// Package server finds argocd-server in a namespace, whoever installed it, and
// reads and guards the Secret that holds its keys.
package server

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"
	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Labels that the chart, the plain manifests and the operator all set.
const (
	// PartOfArgoCD selects the objects of all of Argo CD's components.
	PartOfArgoCD   = "app.kubernetes.io/part-of=argocd"
	VersionLabel   = "app.kubernetes.io/version"
	componentLabel = "app.kubernetes.io/component"
)

// ErrNotFound means that a namespace has no Service for argocd-server.
var ErrNotFound = errors.New("found no Service of an Argo CD server")

// Server says how argocd-server is reached from inside the cluster.
type Server struct {
	Service string
	// HTTPPort and HTTPSPort are the Service's ports. Both lead to the same listener.
	HTTPPort, HTTPSPort int32
	// PlainHTTP is true if that listener speaks no TLS. Otherwise it redirects plain requests to HTTPS.
	PlainHTTP bool
	// URL is the address that Argo CD takes for its own, or empty.
	URL string
	// Version is Argo CD's, or empty if neither a label nor the image's tag gives it.
	Version string
	// Release and ChartVersion are empty unless it was made from a chart.
	Release, ChartVersion string
}

// Find finds the server in a namespace, whatever its release is called. The error wraps [ErrNotFound] if there is none.
func Find(ctx context.Context, client *kube.Client, namespace string) (Server, error) {
	var (
		services, deployments []*kube.Object
		settings, params      *kube.Object
	)
	reads, ctx := errgroup.WithContext(ctx)
	reads.Go(func() (err error) {
		services, err = client.List(ctx, kube.Service, namespace, PartOfArgoCD)
		return err
	})
	reads.Go(func() (err error) {
		deployments, err = client.List(ctx, kube.Deployment, namespace, PartOfArgoCD)
		return err
	})
	reads.Go(func() (err error) {
		settings, err = client.Get(ctx, kube.ConfigMap.Key(namespace, "argocd-cm"))
		return err
	})
	reads.Go(func() (err error) {
		params, err = client.Get(ctx, kube.ConfigMap.Key(namespace, "argocd-cmd-params-cm"))
		return err
	})
	if err := reads.Wait(); err != nil {
		return Server{}, err
	}
	deployment := FindComponent(deployments, "server")
	server, found := PickService(services, deployment)
	if !found {
		return Server{}, fmt.Errorf("%w in the namespace %s", ErrNotFound, namespace)
	}
	server.URL = Data(settings, "url")
	server.PlainHTTP, _ = strconv.ParseBool(Data(params, "server.insecure"))
	if deployment != nil {
		container := componentContainer(deployment, "server")
		server.PlainHTTP = insecure(container, server.PlainHTTP)
		server.Version = cmp.Or(deployment.GetLabels()[VersionLabel], imageTag(container.Image))
		server.Release = helmrelease.NameOf(deployment)
		_, server.ChartVersion = helmrelease.ChartOf(deployment)
	}
	return server, nil
}

// PickService returns the name and ports of the server's main Service. It skips those for
// metrics and gRPC, whose names extend the main one's. deployment is the server's, or nil.
func PickService(services []*kube.Object, deployment *kube.Object) (Server, bool) {
	component := "server"
	if deployment != nil {
		component = cmp.Or(deployment.GetLabels()[componentLabel], component)
	}
	var best Server
	for _, obj := range services {
		var service corev1.Service
		if obj.GetLabels()[componentLabel] != component || kube.Decode(obj, &service) != nil {
			continue
		}
		ports := slices.DeleteFunc(service.Spec.Ports, func(p corev1.ServicePort) bool { return strings.Contains(p.Name, "metrics") })
		if len(ports) == 0 || (best.Service != "" && len(best.Service) <= len(service.Name)) {
			continue
		}
		best = Server{Service: service.Name, HTTPPort: ports[0].Port, HTTPSPort: ports[len(ports)-1].Port}
		for _, p := range ports {
			switch {
			case p.Name == "http" || p.Port == 80:
				best.HTTPPort = p.Port
			case p.Name == "https" || p.Port == 443:
				best.HTTPSPort = p.Port
			}
		}
	}
	return best, best.Service != ""
}

// insecure follows the server's own order: the flag, the variable, then the ConfigMap behind the variable.
func insecure(container corev1.Container, configured bool) bool {
	for _, env := range container.Env {
		if env.Name == "ARGOCD_SERVER_INSECURE" && env.ValueFrom == nil {
			configured, _ = strconv.ParseBool(env.Value)
		}
	}
	for _, arg := range slices.Concat(container.Command, container.Args) {
		if flag, value, _ := strings.Cut(arg, "="); flag == "--insecure" {
			configured, _ = strconv.ParseBool(cmp.Or(value, "true"))
		}
	}
	return configured
}

// IsComponent reports whether a workload is that component of Argo CD: by its label or, if the component was renamed, by its program.
func IsComponent(obj *kube.Object, component string) bool {
	return obj.GetLabels()[componentLabel] == component || runs(componentContainer(obj, component), component)
}

// FindComponent returns the first workload that is the component, or nil.
func FindComponent(workloads []*kube.Object, component string) *kube.Object {
	for _, obj := range workloads {
		if IsComponent(obj, component) {
			return obj
		}
	}
	return nil
}

func componentContainer(workload *kube.Object, component string) corev1.Container {
	var decoded struct {
		Spec struct {
			Template corev1.PodTemplateSpec `json:"template"`
		} `json:"spec"`
	}
	_ = kube.Decode(workload, &decoded) // The API server has validated it.
	containers := decoded.Spec.Template.Spec.Containers
	if len(containers) == 0 {
		return corev1.Container{}
	}
	return containers[max(0, slices.IndexFunc(containers, func(c corev1.Container) bool { return runs(c, component) }))]
}

func runs(container corev1.Container, component string) bool {
	line := slices.Concat(container.Command, container.Args)
	return len(line) > 0 && path.Base(line[0]) == "argocd-"+component
}

func imageTag(image string) string {
	image, _, _ = strings.Cut(path.Base(image), "@")
	_, tag, _ := strings.Cut(image, ":")
	return tag
}

// Data returns one key of a ConfigMap or Secret as it is stored. obj may be nil.
func Data(obj *kube.Object, key string) string {
	if obj == nil {
		return ""
	}
	text, _, _ := unstructured.NestedString(obj.Object, "data", key)
	return text
}

package install

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"

	corev1 "k8s.io/api/core/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Labels that the chart, the plain manifests and the operator all set.
const (
	partOfArgoCD   = "app.kubernetes.io/part-of=argocd"
	labelComponent = "app.kubernetes.io/component"
	labelInstance  = "app.kubernetes.io/instance"
	labelVersion   = "app.kubernetes.io/version"
	labelChart     = "helm.sh/chart"
)

// ErrNoServer means that a namespace has no Service for argocd-server.
var ErrNoServer = errors.New("found no Service of an Argo CD server")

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

// FindServer finds the server in a namespace, whatever the release is called and
// whoever installed it. The error wraps [ErrNoServer] if there is none.
func FindServer(ctx context.Context, client *kube.Client, namespace string) (Server, error) {
	var (
		services, deployments []*kube.Object
		settings, params      *kube.Object
	)
	if err := together(ctx,
		func(ctx context.Context) (err error) {
			services, err = client.List(ctx, kube.Service, namespace, partOfArgoCD)
			return err
		},
		func(ctx context.Context) (err error) {
			deployments, err = client.List(ctx, kube.Deployment, namespace, partOfArgoCD)
			return err
		},
		func(ctx context.Context) (err error) {
			settings, err = client.Get(ctx, kube.ConfigMap.Key(namespace, "argocd-cm"))
			return err
		},
		func(ctx context.Context) (err error) {
			params, err = client.Get(ctx, kube.ConfigMap.Key(namespace, "argocd-cmd-params-cm"))
			return err
		},
	); err != nil {
		return Server{}, err
	}
	deployment := findComponent(deployments, "server")
	server, found := serverService(services, deployment)
	if !found {
		return Server{}, fmt.Errorf("%w in the namespace %s", ErrNoServer, namespace)
	}
	server.URL = dataAt(settings, "url")
	server.PlainHTTP, _ = strconv.ParseBool(dataAt(params, "server.insecure"))
	if deployment != nil {
		container := componentContainer(deployment, "server")
		server.PlainHTTP = insecure(container, server.PlainHTTP)
		server.Version = cmp.Or(deployment.GetLabels()[labelVersion], imageTag(container.Image))
		server.Release = releaseNameOf(deployment)
		_, server.ChartVersion = chartOf(deployment)
	}
	return server, nil
}

// SecretURL reports whether the server's URL may come from a value that was given as a secret one.
func SecretURL(ctx context.Context, client *kube.Client, namespace string) (bool, error) {
	recorded, err := client.Get(ctx, recordKey(namespace))
	if kube.HasFault(err, kube.Forbidden) {
		return false, nil // A reader may have rights to Argo CD's own ConfigMaps alone.
	}
	secret := readRecord(recorded).secretPaths
	return overlaps(secret, fieldpath.Keys("configs", "cm", "url")) || overlaps(secret, fieldpath.Keys("global", "domain")), err
}

// serverService passes over the server's Services for metrics and gRPC, whose names extend the main one's.
func serverService(services []*kube.Object, deployment *kube.Object) (Server, bool) {
	component := "server"
	if deployment != nil {
		component = cmp.Or(deployment.GetLabels()[labelComponent], component)
	}
	var best Server
	for _, obj := range services {
		var service corev1.Service
		if obj.GetLabels()[labelComponent] != component || kube.Decode(obj, &service) != nil {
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

// isComponent goes by the label, or by the program where the component was renamed.
func isComponent(obj *kube.Object, component string) bool {
	return obj.GetLabels()[labelComponent] == component || runs(componentContainer(obj, component), component)
}

func findComponent(workloads []*kube.Object, component string) *kube.Object {
	for _, obj := range workloads {
		if isComponent(obj, component) {
			return obj
		}
	}
	return nil
}

func componentContainer(workload *kube.Object, component string) corev1.Container {
	containers := podTemplate(workload).Spec.Containers
	if len(containers) == 0 {
		return corev1.Container{}
	}
	return containers[max(0, slices.IndexFunc(containers, func(c corev1.Container) bool { return runs(c, component) }))]
}

func runs(container corev1.Container, component string) bool {
	line := slices.Concat(container.Command, container.Args)
	return len(line) > 0 && path.Base(line[0]) == "argocd-"+component
}

func podTemplate(workload *kube.Object) corev1.PodTemplateSpec {
	var decoded struct {
		Spec struct {
			Template corev1.PodTemplateSpec `json:"template"`
		} `json:"spec"`
	}
	_ = kube.Decode(workload, &decoded) // The API server has validated it.
	return decoded.Spec.Template
}

func imageTag(image string) string {
	image, _, _ = strings.Cut(path.Base(image), "@")
	_, tag, _ := strings.Cut(image, ":")
	return tag
}

func dataAt(obj *kube.Object, key string) string {
	if obj == nil {
		return ""
	}
	text, _, _ := unstructured.NestedString(obj.Object, "data", key)
	return text
}

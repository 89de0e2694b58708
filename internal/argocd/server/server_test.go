package server

import (
	"slices"
	"testing"

	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/slipway-cd/slipway/internal/kube"
)

func object(text string) *kube.Object {
	obj := &kube.Object{}
	if err := yaml.Unmarshal([]byte(text), &obj.Object); err != nil {
		panic(err)
	}
	return obj
}

func TestTheServersServiceIsFoundAmongItsLookalikes(t *testing.T) {
	service := func(name, component, ports string) *kube.Object {
		return object("metadata: {name: " + name + ", labels: {app.kubernetes.io/component: " + component + "}}\nspec: {ports: " + ports + "}")
	}
	services := []*kube.Object{
		service("cd-server-grpc", "server", "[{name: https, port: 443}]"),
		service("metrics", "server", "[{name: http-metrics, port: 8083}]"),
		service("cd-server", "server", "[{name: https, port: 8443}, {name: http, port: 8080}]"),
		service("repo", "repo-server", "[{port: 8081}]"),
	}
	for range 2 {
		if got, _ := PickService(services, nil); got != (Server{Service: "cd-server", HTTPPort: 8080, HTTPSPort: 8443}) {
			t.Errorf("got %+v", got)
		}
		slices.Reverse(services)
	}
}

func TestPlainHTTPFollowsTheServersOwnOrder(t *testing.T) {
	for _, c := range []struct {
		container        string
		configured, want bool
	}{
		{"{args: [/usr/local/bin/argocd-server, --insecure]}", false, true},
		{"{args: [argocd-server, --insecure=false]}", true, false},
		{"{env: [{name: ARGOCD_SERVER_INSECURE, value: 'true'}]}", false, true},
		{"{env: [{name: ARGOCD_SERVER_INSECURE, valueFrom: {}}]}", true, true},
		{"{args: [argocd-server, --insecure-skip-tls-verify]}", false, false},
	} {
		container := componentContainer(object("spec: {template: {spec: {containers: ["+c.container+"]}}}"), "server")
		if got := insecure(container, c.configured); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}

func TestTheVersionIsTheImagesUnlessThatHasItsOwnNumbers(t *testing.T) {
	for _, test := range []struct{ image, label, want string }{
		{"host:5000/argocd:v3.1.9@sha256:00", "v3.4.3", "3.1.9"},
		{"argo-cd:2.13.1-debian-12-r0", "", "2.13.1-debian-12-r0"},
		{"argocd@sha256:00", "v3.4.3", "3.4.3"},
		{"argocd:417", "v3.4.3", "3.4.3"},
		{"argocd:1.0.3", "1.0.3", ""},
		{"argocd:latest", "", ""},
	} {
		got := ""
		if version := versionOf(object("metadata: {labels: {" + VersionLabel + ": '" + test.label + "'}}\nspec: {template: {spec: {containers: [{image: '" + test.image + "'}]}}}")); version != nil {
			got = version.String()
		}
		if got != test.want {
			t.Errorf("%+v: got %q", test, got)
		}
	}
}

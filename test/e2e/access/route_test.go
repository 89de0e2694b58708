package access

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// withCRDs returns the shared sandbox once it serves Istio's kinds.
func withCRDs(t *testing.T) *harness.Env {
	t.Helper()
	env := harness.Shared(t)
	env.InstallCRDs(t, harness.IstioGateways, harness.VirtualServices)
	return env
}

func route(name, host, settings string) string {
	return fmt.Sprintf("resource \"slipway_route\" \"this\" {\n  name = %q\n  host = %q\n  %s\n}\n", name, host, settings)
}

func TestRouteChangesItsFormInPlaceAndRepairsDrift(t *testing.T) {
	t.Parallel()
	env, name := withCRDs(t), harness.Name("cd")
	ws := env.Workspace(t, tools.Tofu, route(name, "cd.example.com", `ingress = { class_name = "edge", tls_secret = "cd" }`))
	ws.Apply()
	ws.Write(route(name, "cd.example.com", "istio = {}\nlabels = { team = \"platform\" }"))
	harness.Says(t, ws.Apply(), "0 added, 1 changed, 0 destroyed")
	harness.Equal(t, "the route", env.RouteObjects(t, argocd, name), "[gateways virtualservices]")
	spec := func() string { return harness.Field(env.Get(t, harness.VirtualServices, argocd, name), "spec") }
	want := spec()

	env.Patch(t, harness.VirtualServices, argocd, name, `{metadata: {labels: {added: elsewhere}}, spec: {hosts: [other.example.com], exportTo: ["."]}}`)
	env.Delete(t, harness.IstioGateways, argocd, name)
	harness.Says(t, ws.Apply(), `"other.example.com" -> "cd.example.com"`, "spec.exportTo differs", "Gateway argocd/"+name+" is missing")
	harness.Equal(t, "the spec", spec(), want)
	harness.Equal(t, "the Gateway's label", env.Get(t, harness.IstioGateways, argocd, name).GetLabels()["team"], "platform")
	harness.Equal(t, "the other writer's label", env.Get(t, harness.VirtualServices, argocd, name).GetLabels()["added"], "elsewhere")
	ws.AssertEmptyPlan()
}

func TestRouteStaysOutOfStateUntilItIsWhole(t *testing.T) {
	t.Parallel()
	env, name := withCRDs(t), harness.Name("cd")
	proxy := env.Proxy(t)
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.Verb == "create" && r.Resource == "virtualservices" {
			return sandbox.Fault{Status: http.StatusForbidden}
		}
		return sandbox.Fault{}
	})
	first := env.Terraform(t, route(name, "cd.example.com", "istio = {}"))
	first.UseKubeconfig(proxy.Kubeconfig)
	first.ApplyFails("Gateway argocd/" + name + " exists, but is unfinished")
	harness.Equal(t, "the route's being in state", strings.Contains(first.State(), name), false)
}

func TestACopyOfARouteCannotRemoveIt(t *testing.T) {
	t.Parallel()
	env, name := withCRDs(t), harness.Name("cd")
	env.Apply(t, argocd, istioManifest("VirtualService", name, virtualServiceSpec("elsewhere")))
	first := env.Terraform(t, route(name, "cd.example.com", "istio = {}\nadopt = true"))
	first.Apply()

	copied := env.Terraform(t, route(name, "cd.example.com", "istio = {}"))
	harness.Says(t, copied.Apply(), "without proof")
	copied.DestroyFails("was not deleted")
	copied.StartDestroy("-refresh=false").MustFail("was not deleted")
	harness.Says(t, first.Plan(), "No longer managed here")
	first.Destroy()
	harness.Equal(t, "the route", env.RouteObjects(t, argocd, name), "[gateways virtualservices]")
}

func gatewaySpec(host string) string {
	return fmt.Sprintf(`{selector: {istio: ingressgateway}, servers: [{port: {number: 80, name: http, protocol: HTTP}, hosts: [%q]}]}`, host)
}

func virtualServiceSpec(gateway string) string {
	return `{hosts: [cd.example.com], gateways: [` + gateway + `], http: [{match: [{uri: {prefix: /}}], route: [{destination: {host: argocd-server, port: {number: 80}}}]}]}`
}

func istioManifest(kind, name, spec string) string {
	return fmt.Sprintf("{apiVersion: networking.istio.io/v1alpha3, kind: %s, metadata: {name: %s, namespace: argocd}, spec: %s}\n", kind, name, spec)
}

func TestRouteTakesOverFromKubectlManifests(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		env, name, gateway := withCRDs(t), harness.Name("argo-server"), harness.Name("argocd-gateway")
		providers := fmt.Sprintf(`
terraform {
  required_providers {
    slipway = { source = "slipway-cd/slipway" }
    kubectl = { source = "hashicorp/kubectl" }
  }
}
provider "kubectl" { config_path = %q }
`, env.Admin.Kubeconfig)
		ws := env.Workspace(t, cli, providers+fmt.Sprintf(`
resource "kubectl_manifest" "gateway" { yaml_body = %q }
resource "kubectl_manifest" "service" { yaml_body = %q }`,
			istioManifest("Gateway", gateway, gatewaySpec("cd.example.com")), istioManifest("VirtualService", name, virtualServiceSpec(gateway))))
		ws.UseProviders(tools.KubectlProvider)
		ws.Apply()
		uids := func() string {
			return fmt.Sprint(env.Get(t, harness.IstioGateways, argocd, gateway).GetUID(), env.Get(t, harness.VirtualServices, argocd, name).GetUID())
		}
		want := uids()

		ws.Write(providers + route(name, "cd.example.com", fmt.Sprintf("istio = { gateway_name = %q }\nlabels = { team = \"platform\" }", gateway)) + `
moved {
  from = kubectl_manifest.service
  to   = slipway_route.this
}
removed {
  from = kubectl_manifest.gateway
  lifecycle { destroy = false }
}`)
		harness.Says(t, ws.Apply(), "0 added, 1 changed, 0 destroyed")
		harness.Equal(t, "the objects' UIDs", uids(), want)
		harness.HasSpec(t, env.Get(t, harness.IstioGateways, argocd, gateway), gatewaySpec("cd.example.com"))
		harness.HasSpec(t, env.Get(t, harness.VirtualServices, argocd, name), virtualServiceSpec(gateway))
		ws.AssertEmptyPlan()
		ws.Destroy()
		harness.Equal(t, "what is left", env.RouteObjects(t, argocd, name)+env.RouteObjects(t, argocd, gateway), "[][]")
	})
}

func TestImportedRouteLeavesASharedGatewayAlone(t *testing.T) {
	t.Parallel()
	env, name, shared := withCRDs(t), harness.Name("cd"), harness.Name("shared")
	env.Apply(t, argocd, istioManifest("Gateway", shared, gatewaySpec("*.example.com"))+"---\n"+istioManifest("VirtualService", name, virtualServiceSpec(shared))+`---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: `+name+`}
spec:
  ingressClassName: edge
  rules: [{host: cd.example.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: argocd-server, port: {number: 80}}}}]}}]`)
	imported := func(label, id string) string {
		return fmt.Sprintf("import {\n  to = slipway_route.%s\n  id = %q\n}\n", label, id)
	}
	ws := env.Terraform(t, imported("this", name)+route(name, "cd.example.com", "ingress = {}"))
	ws.PlanFails("Say which is meant")

	ws.Write(imported("mesh", "istio:argocd/"+name) + imported("edge", "ingress:"+name))
	harness.Says(t, ws.Plan("-generate-config-out=generated.tf"), "2 to import, 0 to add, 0 to change", fmt.Sprintf("existing_gateway = %q", shared), `class_name = "edge"`)
	ws.Apply()
	ws.Destroy()
	harness.Equal(t, "what is left", env.RouteObjects(t, argocd, name)+env.RouteObjects(t, argocd, shared), "[][gateways]")
}

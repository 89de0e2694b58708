package modules_test

import (
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const (
	roleARN     = "arn:aws:iam::123456789012:role/argocd"
	istioInputs = `argocd_role_arn = "` + roleARN + `"` + "\n" + `argocd_virtual_service_host = "argocd.example.com"`
	proxyParam  = "server.enable.proxy.extension"
)

var (
	gateways        = schema.GroupVersionResource{Group: "networking.istio.io", Version: "v1alpha3", Resource: "gateways"}
	virtualServices = gateways.GroupVersion().WithResource("virtualservices")
)

func TestEKSIstio(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Mode: sandbox.ControlPlane, Empty: true})
	// The routes' own tests check these objects against Istio's schemas.
	for plural, kind := range map[string]string{gateways.Resource: "Gateway", virtualServices.Resource: "VirtualService"} {
		env.Apply(t, "", fmt.Sprintf(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: %s.networking.istio.io}, spec: {
  group: networking.istio.io, scope: Namespaced, names: {plural: %[1]s, kind: %s},
  versions: [{name: v1alpha3, served: true, storage: false, schema: %[3]s}, {name: v1beta1, served: true, storage: true, schema: %[3]s}]}}`,
			plural, kind, "{openAPIV3Schema: {type: object, x-kubernetes-preserve-unknown-fields: true}}"))
	}
	inTurn(t, env, "afresh", tools.Tofu, istioAfresh)
	inTurn(t, env, "moved", tools.Terraform, istioMoved)
}

func checkIstioInstallation(t *testing.T, env *harness.Env) {
	t.Helper()
	for _, name := range []string{"argocd-server", "argocd-application-controller"} {
		account := env.Get(t, harness.Pods.GroupVersion().WithResource("serviceaccounts"), argocd, name)
		harness.Equal(t, "the role of "+name, account.GetAnnotations()["eks.amazonaws.com/role-arn"], roleARN)
	}
	service, err := env.Kube.CoreV1().Services(argocd).Get(t.Context(), "argocd-server", metav1.GetOptions{})
	harness.Check(t, err)
	harness.Equal(t, "the Service", fmt.Sprintln(service.Spec.Type, service.Spec.Ports[0].NodePort, service.Spec.Ports[1].NodePort), "NodePort 31080 31443\n")
	harness.Says(t, harness.Result{Output: harness.Field(env.Get(t, harness.Deployments, argocd, "argocd-server"), "spec", "template", "spec")},
		"--insecure", "name:rollout-extension", "argocd-extension-installer", "rollout-extension/releases/download/v0.3.6/extension.tar")
	hasAt(t, env.Get(t, gateways, argocd, "argocd-gateway"), "spec",
		`{selector: {istio: ingressgateway}, servers: [{hosts: [argocd.example.com], port: {number: 80, name: http, protocol: HTTP}}]}`)
	hasAt(t, env.Get(t, virtualServices, argocd, "argo-server"), "spec", `{hosts: [argocd.example.com], gateways: [argocd-gateway],
		http: [{match: [{uri: {prefix: /}}], route: [{destination: {host: argocd-server, port: {number: 80}}}]}]}`)
}

func checkIstioRemoved(t *testing.T, env *harness.Env) {
	t.Helper()
	gone(t, env, harness.Deployments, argocd, "argocd-server")
	gone(t, env, gateways, argocd, "argocd-gateway")
	gone(t, env, virtualServices, argocd, "argo-server")
}

func istioAfresh(t *testing.T, env *harness.Env, cli tools.Tool) {
	ws := env.Workspace(t, cli, call("this", "eks-istio", istioInputs, chartInput(env.Chart(t, "")),
		`cluster_name = "production"`, `helm_values = ["dex: {enabled: false}"]`))
	harness.Omits(t, ws.Apply(), "Warning")
	checkIstioInstallation(t, env)
	harness.Equal(t, "the proxy extension", setting(t, env, "argocd-cmd-params-cm", proxyParam), "true")
	gone(t, env, harness.Deployments, argocd, "argocd-dex-server")
	hasAt(t, env.Get(t, harness.Projects, argocd, "production"), "spec",
		`{sourceRepos: ["*"], destinations: [{server: "*", namespace: "*"}], clusterResourceWhitelist: [{group: "*", kind: "*"}]}`)
	ws.AssertEmptyPlan()

	ws.Write(call("this", "eks-istio", "enable_argocd = false"))
	harness.Says(t, ws.Apply(), "0 added, 0 changed, 3 destroyed")
	checkIstioRemoved(t, env)
}

// istioMoved pastes the migration guide's blocks over root-level code.
func istioMoved(t *testing.T, env *harness.Env, cli tools.Tool) {
	old, err := os.ReadFile("testdata/eks-istio/main.tf")
	harness.Check(t, err)
	guide, err := os.ReadFile("../../../docs/guides/migration.md")
	harness.Check(t, err)
	blocks := strings.Join(regexp.MustCompile(`(?s)moved \{\s+from = (?:helm_release|kubectl_manifest)\.argo\w+\s+to +\= module\.argocd\..*?\}\n`).FindAllString(string(guide), -1), "")

	// The repository has a newer chart than the one that runs.
	installed := env.Chart(t, "8.0.0")
	repo := env.ChartRepo(t, sandbox.ServerOptions{}, installed, env.Chart(t, "9.0.0"))
	ws := env.Workspace(t, cli, "")
	providers := oldProviders(env, ws, tools.HelmProvider, tools.KubectlProvider)
	ws.Write(providers + string(old))
	ws.Apply("-var=chart=" + installed.Archive)
	identities := func() string {
		return running(t, env, argocd) + uid(t, env, gateways, argocd, "argocd-gateway") + uid(t, env, virtualServices, argocd, "argo-server") +
			uid(t, env, harness.Projects, "default", "production")
	}
	before := identities()

	config := call("argocd", "eks-istio", istioInputs, fmt.Sprintf("chart = { repository = %q }", repo.URL), "enable_proxy_extension = false") +
		`output "chart_version" { value = module.argocd.chart_version }` + "\n" + blocks
	move(t, ws, providers+config, 2)
	harness.Equal(t, "the objects and pods", identities(), before)
	harness.Equal(t, "the chart", ws.Output("chart_version"), "8.0.0")
	harness.Equal(t, "the proxy extension being on", setting(t, env, "argocd-cmd-params-cm", proxyParam) == "true", false)
	checkIstioInstallation(t, env)
	ws.Write(config)
	ws.AssertEmptyPlan()

	ws.Destroy()
	checkIstioRemoved(t, env)
}

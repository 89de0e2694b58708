package access

import (
	"fmt"
	"slices"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

// An Argo CD that was set up by hand. Only the objects' names matter to an export, so no server has to run.
const handMade = `
{apiVersion: v1, kind: Service, metadata: {name: argocd-server, labels: {app.kubernetes.io/part-of: argocd, app.kubernetes.io/component: server}},
 spec: {ports: [{name: http, port: 80}, {name: https, port: 443}]}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cmd-params-cm}, data: {server.insecure: "true"}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: cd, labels: {team: platform}, annotations: {example.com/note: "${kept}"}}
spec:
  ingressClassName: edge
  tls: [{hosts: [cd.example.com], secretName: cd}]
  rules: [{host: cd.example.com, http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: argocd-server, port: {number: 80}}}}]}}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: subpath}
spec:
  rules: [{http: {paths: [{path: /cd, pathType: Prefix, backend: {service: {name: argocd-server, port: {number: 80}}}}]}}]
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata: {name: unrelated}
spec:
  rules: [{http: {paths: [{path: /, pathType: Prefix, backend: {service: {name: wiki, port: {number: 80}}}}]}}]
---
apiVersion: gateway.networking.k8s.io/v1
kind: HTTPRoute
metadata: {name: cd}
spec:
  parentRefs: [{name: edge, namespace: gateways, sectionName: https}]
  rules: [{backendRefs: [{name: argocd-server, port: 80}]}]
`

func TestExportedAccountsAndRoutesPlanEmpty(t *testing.T) {
	t.Parallel()
	env := withCRDs(t)
	env.InstallCRDs(t, harness.HTTPRoutes)
	namespace := serverless(t, env)
	env.Apply(t, namespace, handMade)
	for name, metadata := range map[string]string{"mesh": "{}", "charted": "{meta.helm.sh/release-name: gateways}"} {
		env.Apply(t, namespace, fmt.Sprintf(`
{apiVersion: networking.istio.io/v1alpha3, kind: Gateway, metadata: {name: %[1]s-gateway, annotations: %[2]s}, spec: %[3]s}
---
{apiVersion: networking.istio.io/v1alpha3, kind: VirtualService, metadata: {name: %[1]s}, spec: %[4]s}`,
			name, metadata, gatewaySpec("cd.example.com"), virtualServiceSpec(name+"-gateway")))
	}
	env.Patch(t, harness.ConfigMaps, namespace, "argocd-cm", `data: {accounts.Ops: "login, apiKey", accounts.Ops.enabled: "false", accounts.bot: apiKey, accounts.odd: sudo}`)
	env.Patch(t, harness.ConfigMaps, namespace, "argocd-rbac-cm", `data: {policy.Ops.csv: "g,Ops,role:readonly\np, Ops, logs, get, */*, deny\n# ${not} a template"}`)
	setSecretValue(t, env, namespace, "accounts.Ops.password", "$2a$10$hunter2")

	exported := env.StartSlipway(t, "export", "-n", namespace).MustSucceed()
	harness.Omits(t, exported, "hunter2", "unrelated")
	harness.Says(t, exported, "Account "+namespace+"/ci: A manifest applied by", "Account "+namespace+"/odd: the provider would refuse it",
		"Ingress "+namespace+"/subpath: slipway_route cannot express it", "/charted-gateway along, and it is part of the Helm release gateways")
	ws := env.Terraform(t, exported.Stdout)
	var imported []string
	for _, r := range ws.PlanJSON().ResourceChanges {
		if imported = append(imported, r.Address); r.Change.Importing == nil || !r.Change.Actions.NoOp() {
			t.Errorf("%s is planned as %v, from %v to %v", r.Address, r.Change.Actions, r.Change.Before, r.Change.After)
		}
	}
	slices.Sort(imported)
	harness.Equal(t, "the imports", fmt.Sprint(imported), "[slipway_account.bot slipway_account.ops slipway_route.cd slipway_route.cd_2 slipway_route.mesh]")
	ws.Apply()
	ws.AssertEmptyPlan()
	harness.Equal(t, "the password", secretValue(t, env, namespace, "accounts.Ops.password"), "$2a$10$hunter2")
}

func TestExportLeavesAccountsToTheirManagers(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("held")
	adoptAccount(t, client(t, env), name)
	exported := env.StartSlipway(t, "export", "--skip-install", "-o", "json").MustSucceed()
	harness.Omits(t, exported, `"id": "argocd/pipeline"`, `"id": "argocd/`+name+`"`)
	harness.Says(t, exported, `"name": "`+name+`", "reason": "a Terraform configuration manages it already"`, `"name": "pipeline", "reason": "Helm release argocd defines it"`)
}

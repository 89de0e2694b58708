package credentials_test

import (
	"fmt"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

func TestDataSourcesKeepSecretsOutOfState(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	// No Argo CD reads this namespace, so nothing connects to these addresses.
	namespace := env.Namespace(t, "data")
	const token, older, record, login = "the-bearer-token", "the-older-token", "the-token-record", "the-git-password"
	env.Apply(t, namespace, fmt.Sprintf(`
{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}}
---
apiVersion: v1
kind: Secret
metadata:
  name: edge-secret
  labels: {argocd.argoproj.io/secret-type: cluster, region: north}
  annotations:
    team: shop
    example.com/pasted: "it is %[1]s"
    example.com/original: '{"metadata":{"labels":{"argocd.argoproj.io/secret-type":"cluster"}},"stringData":{"config":"%[2]s"}}'
    kubectl.kubernetes.io/last-applied-configuration: %[2]s
stringData: {name: edge, server: "https://edge.example.com/", project: shop, namespaces: "a,b", config: '{"bearerToken":"%[1]s"}'}
---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: shop, labels: {team: shop}}
spec:
  sourceRepos: ["https://git.example.com/shop.git", "https://ci:%[4]s@git.example.com/other.git"]
  roles: [{name: ci, groups: [dev], jwtTokens: [{iat: 1, id: %[3]s}]}]
status: {jwtTokensByRole: {ci: {items: [{iat: 1, id: %[3]s}]}}}
`, token, older, record, login))
	data := func(kind, label, lookup string) string {
		return fmt.Sprintf("data \"slipway_%[1]s\" %[2]q {\n namespace = %[3]q\n %[4]s\n}\nlocals { %[2]s = data.slipway_%[1]s.%[2]s }\n", kind, label, namespace, lookup)
	}
	own := data("cluster", "own", `name = "in-cluster"`)
	ws := env.Terraform(t, own+data("cluster", "named", `name = "edge"`)+data("cluster", "at", `server = "https://edge.example.com"`)+data("project", "shop", `name = "shop"`)+`
output "named" { value = [local.named.server, local.named.secret_name, local.named.project, local.named.namespaces, local.named.labels, local.named.annotations] }
output "at" { value = local.at.name }
output "own" { value = [local.own.server, local.own.secret_name, local.own.namespaces, local.own.labels] }
output "shop" { value = [local.shop.labels, local.shop.spec.sourceRepos[0], local.shop.spec.roles] }
`)
	ws.Apply()
	harness.Equal(t, "the cluster by name", ws.Output("named"), `["https://edge.example.com","edge-secret","shop",["a","b"],{"region":"north"},{"team":"shop"}]`)
	harness.Equal(t, "the cluster by server", ws.Output("at"), "edge")
	harness.Equal(t, "Argo CD's own", ws.Output("own"), `["https://kubernetes.default.svc",null,[],{}]`)
	harness.Equal(t, "the project", ws.Output("shop"), `[{"team":"shop"},"https://git.example.com/shop.git",[{"groups":["dev"],"name":"ci"}]]`)
	assertHidden(t, "state", ws.State(), token, older, record, login)

	env.Apply(t, namespace, `
{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}, data: {cluster.inClusterEnabled: "false"}}
---
apiVersion: v1
kind: Secret
metadata: {name: twin, labels: {argocd.argoproj.io/secret-type: cluster}}
stringData: {name: edge, server: "https://twin.example.com"}
`)
	ws.Write(own + data("cluster", "named", `name = "edge"`) + data("project", "shop", `name = "shpo"`))
	ws.PlanFails(`no cluster with the name "in-cluster"`, "Several such clusters", "secret/twin", "No such project")
}

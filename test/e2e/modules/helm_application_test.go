package modules_test

import (
	"fmt"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func helmInputs(name, url, secret string) string {
	return fmt.Sprintf("name = %q\nnamespace = \"argocd\"\nsource_repo_url = %q\nsource_chart = \"web\"\nhelm_values = \"# As it is.\\nkey:   %s\\n\"", name, url, secret)
}

func TestHelmApplication(t *testing.T) {
	t.Parallel()
	harness.OneCLI(t, tools.Tofu, func(t *testing.T, cli tools.Tool) {
		env, name := harness.Shared(t), harness.Name("web")
		charts := chartRepo(t, env, "1.2.0", "2.0.0")
		config := func(secret string, inputs ...string) string {
			return call("this", "helm-application", append(inputs, helmInputs(name, charts, secret),
				`spec_override = { revisionHistoryLimit = 3, ignoreDifferences = [{ group = "apps", kind = "Deployment", jsonPointers = ["/spec/replicas"] }] }`)...)
		}
		// An Application of the same name is taken over.
		env.Apply(t, argocd, fmt.Sprintf(`{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: %s}, spec: {
  project: default, source: {repoURL: %q, chart: other, targetRevision: 1.0.0}, destination: {name: in-cluster, namespace: other}}}`, name, charts))
		ws := env.Workspace(t, cli, config("first-secret"))
		result := ws.Apply()
		harness.Omits(t, result, "first-secret")
		harness.Says(t, result, `">=1.0.0"`)
		awaitHealthy(t, env, name)
		app := env.Get(t, harness.Applications, argocd, name)
		hasAt(t, app, "metadata.finalizers", "null")
		hasAt(t, app, "spec", fmt.Sprintf(`{project: default, destination: {server: "https://kubernetes.default.svc", namespace: argo-cd},
			source: {repoURL: %q, chart: web, targetRevision: ">=1.0.0", helm: {version: v3, values: "# As it is.\nkey:   first-secret\n"}},
			syncPolicy: {automated: {prune: true, selfHeal: true}, retry: {limit: 3, backoff: {duration: 5s, factor: 2, maxDuration: 3m}},
				syncOptions: [CreateNamespace=true, PrunePropagationPolicy=foreground, PruneLast=true]},
			revisionHistoryLimit: 3, ignoreDifferences: [{group: apps, kind: Deployment, jsonPointers: [/spec/replicas]}]}`, charts))
		harness.Equal(t, "the chart", rendered(t, env, "argo-cd", name, "version"), "2.0.0")

		env.Patch(t, harness.Applications, argocd, name, `{spec: {source: {helm: {values: "key: drifted-secret"}}}}`)
		ws.Write(config("second-secret", `source_target_revision = "~1"`, "wait = true"))
		harness.Omits(t, ws.Apply(), "first-secret", "second-secret", "drifted-secret")
		harness.Equal(t, "the chart", rendered(t, env, "argo-cd", name, "version"), "1.2.0")
		harness.Equal(t, "the values", rendered(t, env, "argo-cd", name, "values"), `{"key":"second-secret"}`)
		ws.AssertEmptyPlan()

		ws.Destroy()
		gone(t, env, harness.Applications, argocd, name)
		hasAt(t, env.Get(t, harness.Deployments, "argo-cd", name), "metadata.deletionTimestamp", "null")
	})
}

func TestHelmApplicationMoved(t *testing.T) {
	t.Parallel()
	harness.OneCLI(t, tools.Terraform, func(t *testing.T, cli tools.Tool) {
		env, name := harness.Shared(t), harness.Name("web")
		inputs := []string{
			helmInputs(name, chartRepo(t, env, "1.0.0"), "values-secret"),
			fmt.Sprintf(`spec_override = { destination = { server = "https://kubernetes.default.svc", namespace = %q } }`, name),
		}
		ws := env.Workspace(t, cli, "")
		ws.Write(oldProviders(env, ws, tools.KubectlProvider) + callOld("this", "helm-application", inputs...))
		ws.Apply()
		awaitHealthy(t, env, name)
		identities := func() string {
			app := env.Get(t, harness.Applications, argocd, name)
			return running(t, env, name) + string(app.GetUID()) + harness.Field(app, "spec")
		}
		before := identities()

		harness.Omits(t, move(t, ws, call("this", "helm-application", inputs...), 1), "values-secret", "The Helm values")
		awaitHealthy(t, env, name)
		harness.Equal(t, "the Application and the pods", identities(), before)
		ws.AssertEmptyPlan()
	})
}

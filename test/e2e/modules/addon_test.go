package modules_test

import (
	"fmt"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const (
	manifestMode = "argo_enabled = true\nargo_helm_enabled = false"
	argoHelmMode = "argo_enabled = true\nargo_helm_enabled = true"
	helmMode     = "argo_enabled = false\nargo_helm_enabled = false"
	automated    = `argo_sync_policy = { automated = { prune = true } }`
)

// addonInputs deploy webChart into the namespace of the release's name.
func addonInputs(name, url string) string {
	return fmt.Sprintf(`helm_release_name = %[1]q
namespace = %[1]q
helm_repo_url = %[2]q
helm_chart_name = "web"
helm_chart_version = "1.0.0"
argo_namespace = "argocd"
values = sensitive("key: values-secret")`, name, url)
}

func TestAddon(t *testing.T) {
	t.Parallel()
	harness.OneCLI(t, tools.Tofu, func(t *testing.T, cli tools.Tool) {
		env := harness.Shared(t)
		name, wrapped, kustomized := harness.Name("manifest"), env.Namespace(t, "wrapped"), env.Namespace(t, "kustomized")
		charts := chartRepo(t, env, "1.0.0")
		repo := env.GitRepo(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "web/kustomization.yaml": "resources: [web.yaml]"})
		config := func(size int) string {
			return call("this", "addon", manifestMode, addonInputs(name, charts), automated, "helm_create_namespace = true",
				fmt.Sprintf(`settings = { "pool.size" = %d, on = true }`, size), `argo_spec = { revisionHistoryLimit = 2 }`,
				`argo_kubernetes_manifest_wait_fields = { "status.sync.status" = "^Sync", "status.health.status" = "Healthy|Suspended", "status.sync.revision" = "*" }`) +
				call("wrapped", "addon", argoHelmMode, addonInputs(wrapped, charts), automated,
					`argo_metadata = { labels = { team = "a" }, annotations = { one = "1", two = "2" } }`, `on_destroy = "orphan"`,
					`argo_spec = { source = { helm = { version = "v3" } }, revisionHistoryLimit = 2 }`, `argo_helm_values = "{labels: {team: b}, spec: {revisionHistoryLimit: 4}}"`,
					`argo_kubernetes_manifest_wait_fields = { "status.sync.status" = "Synced", "status.health.status" = "Healthy" }`,
					`argo_helm_wait_timeout = "3m"`, `argo_helm_wait_node_selector = { pool = "none" }`, "argo_helm_wait_backoff_limit = 1") +
				call("kustomized", "addon", manifestMode, `argo_namespace = "argocd"`, `argo_source_type = "kustomize"`, `argo_source_path = "web"`, `argo_source_target_revision = "main"`,
					fmt.Sprintf("argo_name = %[1]q\nnamespace = %[1]q\nargo_source_repo_url = %q", kustomized, repo.URL),
					`settings = { namePrefix = "k-", replicas = [{ name = "web", count = 2 }] }`, `argo_operation = { sync = {} }`) +
				call("disabled", "addon", "enabled = false") + call("neither", "addon", "helm_enabled = false") + `
output "modes" {
  value = nonsensitive(jsonencode([
    module.this.kubernetes_application_attributes.object.spec.revisionHistoryLimit, module.this.helm_release_application_metadata, module.this.helm_release_metadata,
    module.wrapped.helm_release_application_metadata[0].namespace, module.wrapped.kubernetes_application_attributes, module.disabled.kubernetes_application_attributes,
    sensitive(0),
  ]))
}`
		}
		ws := env.Workspace(t, cli, config(1))
		result := ws.Apply()
		harness.Says(t, result, "3 added")
		harness.Omits(t, result, "values-secret", "Warning")
		harness.Equal(t, "the outputs", ws.Output("modes"), `[2,{},{},"argocd",{},{},0]`)

		app := env.Get(t, harness.Applications, argocd, name)
		hasAt(t, app, "metadata.finalizers", "[resources-finalizer.argocd.argoproj.io]")
		hasAt(t, app, "spec", fmt.Sprintf(`{project: default, destination: {server: "https://kubernetes.default.svc", namespace: %s},
			source: {repoURL: %q, chart: web, targetRevision: 1.0.0, helm: {releaseName: %[1]s, values: "key: values-secret",
				parameters: [{name: "on", value: "true", forceString: true}, {name: pool.size, value: "1", forceString: true}]}},
			syncPolicy: {automated: {prune: true}, syncOptions: [CreateNamespace=true]}, info: [{name: terraform, value: "true"}], revisionHistoryLimit: 2}`, name, charts))
		app = env.Get(t, harness.Applications, argocd, wrapped)
		hasAt(t, app, "metadata.labels", "{team: b, app.kubernetes.io/name: argocd-application, app.kubernetes.io/instance: "+wrapped+"}")
		hasAt(t, app, "metadata.annotations.two", `"2"`)
		hasAt(t, app, "spec.revisionHistoryLimit", "4")
		hasAt(t, app, "spec.source.helm", fmt.Sprintf(`{releaseName: %s, values: "key: values-secret", version: v3}`, wrapped))
		hasAt(t, app, "status.health.status", "Healthy")
		hasAt(t, env.Get(t, harness.Deployments, kustomized, "k-web"), "spec.replicas", "2")
		harness.Equal(t, "Helm's records", helmRecords(t, env, argocd, wrapped), 0)

		// The fields already match before the update, so only a fresh status can end this wait.
		ws.Write(config(2))
		harness.Says(t, ws.Apply(), "0 added, 1 changed, 0 destroyed")
		harness.Equal(t, "the values", rendered(t, env, name, name, "values"), `{"key":"values-secret","on":"true","pool":{"size":"2"}}`)
		ws.AssertEmptyPlan()

		ws.Destroy()
		gone(t, env, harness.Deployments, name, name)
		gone(t, env, harness.Applications, argocd, wrapped)
		running(t, env, wrapped)
	})
}

func helmRecords(t *testing.T, env *harness.Env, namespace, release string) int {
	t.Helper()
	records, err := env.Kube.CoreV1().Secrets(namespace).List(t.Context(), metav1.ListOptions{LabelSelector: "owner=helm,name=" + release})
	harness.Check(t, err)
	return len(records.Items)
}

func TestAddonMoved(t *testing.T) {
	t.Parallel()
	harness.OneCLI(t, tools.Terraform, func(t *testing.T, cli tools.Tool) {
		env := harness.Shared(t)
		charts := chartRepo(t, env, "1.0.0")
		modes := map[string]string{
			"manifest": manifestMode, "wrapped": argoHelmMode, "plain": helmMode,
			"nested-manifest": manifestMode, "nested-wrapped": argoHelmMode, "nested-plain": helmMode,
			"own-manifest": manifestMode, "own-wrapped": argoHelmMode,
		}
		names := map[string]string{}
		var old, config string
		for label, mode := range modes {
			names[label] = env.Namespace(t, label)
			inputs := []string{mode, addonInputs(names[label], charts), automated}
			old += callOld(label, "addon", inputs...)
			if mode == helmMode {
				inputs = append(inputs, "helm_enabled = false")
			}
			config += call(label, "addon", inputs...)
		}
		config += moved("kubernetes_manifest.this", "module.own-manifest.kubernetes_manifest.this") +
			moved("helm_release.argo_application[0]", "module.own-wrapped.module.addon.helm_release.argo_application[0]")
		ws := env.Workspace(t, cli, "")
		providers := oldProviders(env, ws, tools.HelmProvider, tools.KubernetesProvider)
		ws.Write(providers + old)
		ws.Apply()
		// Newer add-ons keep the same resources in module.addon. A caller that once held them itself has moves of its own.
		editState(t, ws, func(resources []map[string]any) []map[string]any {
			for _, resource := range resources {
				if module := fmt.Sprint(resource["module"]); strings.HasPrefix(module, "module.nested-") {
					resource["module"] = module + ".module.addon"
				} else if strings.HasPrefix(module, "module.own-") {
					delete(resource, "module")
				}
			}
			return resources
		})
		identities := func() map[string]string {
			all := map[string]string{}
			for label, name := range names {
				if modes[label] != helmMode {
					awaitHealthy(t, env, name)
					app := env.Get(t, harness.Applications, argocd, name)
					all[label] = fmt.Sprint(app.GetUID(), app.GetFinalizers(), app.Object["spec"])
				}
				all[label] += running(t, env, name)
			}
			return all
		}
		before := identities()

		result := move(t, ws, providers+config, 6)
		harness.Says(t, result, "A Helm release will be forgotten")
		harness.Equal(t, "the Applications and the pods", fmt.Sprint(identities()), fmt.Sprint(before))
		for _, prefix := range []string{"", "nested-"} {
			plain, wrapped := names[prefix+"plain"], names[prefix+"wrapped"]
			harness.Equal(t, "Helm's records of "+plain, helmRecords(t, env, plain, plain), 1)
			harness.Equal(t, "Helm's records of "+wrapped, helmRecords(t, env, argocd, wrapped), 0)
			hasAt(t, env.Get(t, harness.Applications, argocd, wrapped), "metadata.labels", "{app.kubernetes.io/name: argocd-application, app.kubernetes.io/instance: "+wrapped+"}")
		}
		ws.Write(config)
		ws.AssertEmptyPlan()

		ws.Destroy()
		gone(t, env, harness.Deployments, names["wrapped"], names["wrapped"])
		running(t, env, names["plain"])
	})
}

func moved(from, to string) string { return fmt.Sprintf("moved {\nfrom = %s\nto = %s\n}\n", from, to) }

func TestACallerMayMoveToEachAddressOfTheOldAddon(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		var config string
		for label, index := range map[string]string{"whole": "", "instance": "[0]"} {
			config += call(label, "addon", manifestMode, addonInputs(label, "http://127.0.0.1:1/charts"))
			for layout, module := range []string{"module." + label, "module." + label + ".module.addon"} {
				for _, resource := range []string{"kubernetes_manifest.this", "helm_release.argo_application", "helm_release.this"} {
					config += moved(fmt.Sprintf("%s_%s_%d%s", resource, label, layout, index), module+"."+resource+index)
				}
			}
		}
		ws := harness.NewWorkspace(t, cli, config)
		harness.Says(t, ws.Plan(), "2 to add")

		// What has no index is not the old module's instance, and must not be destroyed either.
		store(t, ws, cli, stored{"", "kubernetes_manifest", "this_whole_0", nil, 0, `{}`}, stored{"", "kubernetes_manifest", "this_whole_1", nil, 0, `{}`},
			stored{"", "helm_release", "argo_application_whole_1", nil, 2, `{"name": "whole"}`})
		editState(t, ws, func(all []map[string]any) []map[string]any {
			for _, resource := range all {
				resource["provider"] = strings.Replace(fmt.Sprint(resource["provider"]), "null", strings.Split(fmt.Sprint(resource["type"]), "_")[0], 1)
			}
			return all
		})
		ws.UseProviders(tools.HelmProvider, tools.KubernetesProvider)
		harness.Says(t, ws.Plan("-refresh=false"), "2 to add, 0 to change, 0 to destroy")
	})
}

// A null_resource stands in for the AWS provider's resources, as a module is forgotten whatever it holds.
func TestAddonForgetsItsIAMModules(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		ws := harness.NewWorkspace(t, cli, call("this", "addon", "enabled = false"))
		store(t, ws, cli,
			stored{`module.this.module.addon-irsa["web"]`, "null_resource", "role", 0, 0, `{"id": "1"}`},
			stored{`module.this.module.addon-oidc["web"]`, "null_resource", "role", 0, 0, `{"id": "2"}`})
		harness.Says(t, ws.Apply(), "0 added, 0 changed, 0 destroyed")
		harness.Equal(t, "their being in state", strings.Contains(ws.State(), "null_resource"), false)
	})
}

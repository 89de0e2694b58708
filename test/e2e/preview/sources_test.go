package preview_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestEachSourceTypeIsPreviewedAsItSyncs(t *testing.T) {
	t.Parallel()
	prove(t, byManifests, slices.Concat(gitSources, publishedCharts(t), []scenario{pluginSource(t)})...)
}

var gitSources = []scenario{{
	name: "directory",
	first: stage{
		files: files{
			"web.yaml":       deployment("web", "", "image: 'web:1', args: [a, b], env: [{name: A, value: a}, {name: B, value: b}, {name: C, value: c}]"),
			"deep/old.yaml":  configMap("old", "a: b"),
			"deep/skip.yaml": configMap("skipped", "a: b"),
			"role.yaml":      object("rbac.authorization.k8s.io/v1", "ClusterRole", "$ID", "rules: [{apiGroups: [''], resources: [pods], verbs: [get]}]"),
		},
		manifests: app("source: {directory: {recurse: true, exclude: '*skip*'}}"),
		happens:   []string{"add Namespace $ID", "add ConfigMap $ID/old", "add ClusterRole.rbac.authorization.k8s.io $ID"},
	},
	second: stage{
		files: files{
			// The API server stores these quantities in another spelling.
			"web.yaml":      deployment("web", "", "image: 'web:2', args: [b], env: [{name: B, value: b}, {name: C, value: d}], resources: {limits: {cpu: 0.5, memory: 1024Mi}}"),
			"deep/old.yaml": "",
			"role.yaml":     object("rbac.authorization.k8s.io/v1", "ClusterRole", "$ID", "rules: [{apiGroups: [''], resources: [pods], verbs: [get, list]}]"),
		},
		manifests: app("source: {directory: {recurse: true}}"),
		happens:   []string{"add ConfigMap $ID/skipped", "prune ConfigMap $ID/old", "change Deployment.apps $ID/web: spec.template.spec.containers[main].env[A].value"},
	},
}, {
	name:  "helm",
	first: stage{files: webChart("1.0.0").and(files{"prod.yaml": "greeting: welcome"}), manifests: app()},
	second: stage{
		manifests: app("source: {helm: {releaseName: shop, valueFiles: [prod.yaml], valuesObject: " + newValues + ", parameters: [{name: tag, value: '3'}]}}"),
		happens:   append([]string{"change ConfigMap $ID/settings: data.greeting", "change ConfigMap $ID/settings: data.release"}, newValuesDo...),
	},
}, {
	name:  "capabilities",
	first: stage{files: webChart("1.0.0"), manifests: app()},
	second: stage{
		files: files{"templates/all.yaml": configMap("settings", `kube: "{{ .Capabilities.KubeVersion.Version }}"`) + `
{{ if .Capabilities.APIVersions.Has "argoproj.io/v1alpha1/Application" }}` + "\n" + configMap("served", "") + `{{ end }}
{{ if .Capabilities.APIVersions.Has "monitoring.coreos.com/v1" }}` + "\n" + configMap("not-served", "") + `{{ end }}`},
		happens: []string{"add ConfigMap $ID/served", "change ConfigMap $ID/settings: data.kube"},
	},
}, {
	name: "kustomize",
	first: stage{manifests: app(), files: files{
		"web.yaml":           deployment("web", "", "image: 'web:1', envFrom: [{configMapRef: {name: settings}}]"),
		"kustomization.yaml": "{resources: [web.yaml], configMapGenerator: [{name: settings, literals: [a=1]}]}",
	}},
	second: stage{
		files: files{"kustomization.yaml": "{resources: [web.yaml], configMapGenerator: [{name: settings, literals: [a=2]}]}"},
		manifests: app(`source: {kustomize: {images: ['web:2'], replicas: [{name: web, count: 1}], commonAnnotations: {team: shop},
  patches: [{target: {kind: Deployment}, patch: '[{"op": "add", "path": "/spec/revisionHistoryLimit", "value": 2}]'}]}}`),
		happens: []string{"change Deployment.apps $ID/web: spec.replicas", "change Deployment.apps $ID/web: spec.revisionHistoryLimit"},
	},
}, {
	name: "jsonnet",
	first: stage{
		files: files{
			"lib/make.libsonnet": `function(name) {apiVersion: "v1", kind: "ConfigMap", metadata: {name: name}, data: {stage: std.extVar("stage")}}`,
			"main.jsonnet":       `function(names) std.map(import "make.libsonnet", names)`,
		},
		manifests: app(`source: {directory: {jsonnet: {libs: [$ID/lib], extVars: [{name: stage, value: test}], tlas: [{name: names, code: true, value: '["a", "b"]'}]}}}`),
	},
	second: stage{
		manifests: app(`source: {directory: {jsonnet: {libs: [$ID/lib], extVars: [{name: stage, value: prod}], tlas: [{name: names, code: true, value: '["b", "c"]'}]}}}`),
		happens:   []string{"prune ConfigMap $ID/a", "change ConfigMap $ID/b: data.stage", "add ConfigMap $ID/c"},
	},
}}

// publishedCharts are all private, and their credentials come with the same manifests.
func publishedCharts(t *testing.T) []scenario {
	t.Helper()
	env := harness.Shared(t)
	var charts []sandbox.Chart
	for _, version := range []string{"1.0.0", "1.1.0"} {
		chart, err := env.NewChart(t.Context(), webChart(version))
		harness.Check(t, err)
		charts = append(charts, chart)
	}
	login := sandbox.ServerOptions{Username: "deploy", Password: secretText}
	repo := env.ChartRepo(t, login, charts...)
	login.TLS = true
	registry := env.Registry(t, login, charts...)

	credentials := func(secretType, url, more string) string {
		return object("v1", "Secret", "$ID, namespace: argocd, labels: {argocd.argoproj.io/secret-type: "+secretType+"}",
			fmt.Sprintf("stringData: {url: %q, username: deploy, password: %s, %s}", url, secretText, more))
	}
	upgrade := func(name, secret, source, newVersion string) scenario {
		return scenario{
			name:  name,
			first: stage{manifests: secret + app(source, "source: {targetRevision: 1.0.0}"), happens: []string{"add Deployment.apps $ID/worker"}},
			second: stage{
				manifests: secret + app(source, "source: {targetRevision: "+newVersion+", helm: {values: \""+newValues+"\"}}"),
				happens:   append([]string{"change ConfigMap $ID/settings: data.chart"}, newValuesDo...),
			},
		}
	}
	scenarios := []scenario{
		upgrade("chart-repository", credentials("repo-creds", repo.URL, "type: helm"), fmt.Sprintf("source: {repoURL: %q, path: null, chart: web}", repo.URL), "1.x"),
		upgrade("chart-registry", credentials("repository", registry.Host+"/charts", "name: registry, type: helm, enableOCI: 'true', insecure: 'true'"),
			fmt.Sprintf("source: {repoURL: %s/charts, path: null, chart: web}", registry.Host), "1.1.0"),
	}
	if since(t, "3.1.0") {
		scenarios = append(scenarios, upgrade("oci", credentials("repository", registry.URL+"/web", "type: oci, insecure: 'true'"),
			fmt.Sprintf("source: {repoURL: %s/web, path: .}", registry.URL), "1.1.0"))
	}
	return append(scenarios, scenario{
		name: "several-sources",
		first: stage{
			files: files{"values.yaml": "greeting: welcome", "extra/a.yaml": configMap("extra", "a: one")},
			manifests: app(fmt.Sprintf(`{source: null, sources: [
  {repoURL: %q, chart: web, targetRevision: 1.0.0, helm: {valueFiles: [$config/$ID/values.yaml]}},
  {repoURL: $REPO, targetRevision: $REV, ref: config},
  {repoURL: $REPO, targetRevision: $REV, path: $ID/extra}]}`, repo.URL)),
		},
		second: stage{
			// The last source wins where two render the same object.
			files:   files{"values.yaml": newValues, "extra/a.yaml": configMap("extra", "a: two") + configMap("settings", "greeting: mine")},
			happens: append([]string{"change ConfigMap $ID/extra: data.a", "change ConfigMap $ID/settings: data.release"}, newValuesDo...),
		},
	})
}

func pluginSource(t *testing.T) scenario {
	t.Helper()
	name := harness.Name("sed")
	harness.Check(t, harness.Shared(t).RunPlugin(t.Context(), name,
		`{generate: {command: [sh, -c, 'sed "s/WORD/$ARGOCD_ENV_WORD/; s/NAME/$PARAM_NAME/" template.txt']}}`))
	source := func(word, extra string) string {
		return app(fmt.Sprintf("source: {plugin: {name: %s, env: [{name: WORD, value: %s}], parameters: [{name: name, string: %s}]}}", name, word, extra))
	}
	return scenario{
		name:   "plugin",
		first:  stage{files: files{"template.txt": configMap("settings", "word: WORD") + configMap("NAME", "")}, manifests: source("one", "old")},
		second: stage{manifests: source("two", "new"), happens: []string{"change ConfigMap $ID/settings: data.word", "prune ConfigMap $ID/old", "add ConfigMap $ID/new"}},
	}
}

package preview_test

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestThePreviewFollowsTheSyncPolicyAndNamesTheRisksThatComeTrue(t *testing.T) {
	t.Parallel()
	prove(t, byManifests, slices.Concat(pruning(t), comparing, hooks, risks)...)
}

// edit is a scenario in which only the objects change.
func edit(name, manifests, before, after string, second stage) scenario {
	second.files = files{"all.yaml": cmp.Or(after, "# nothing")}
	return scenario{name: name, first: stage{files: files{"all.yaml": before}, manifests: manifests}, second: second}
}

func (s scenario) withDrift(objects string) scenario {
	s.drift = objects
	return s
}

func does(facts ...string) stage { return stage{happens: facts} }

func stalls(facts ...string) stage { return stage{unready: true, happens: facts} }

var (
	kept    = configMap("kept", "a: one")
	changed = configMap("kept", "a: two")
	old     = configMap("old", "a: one")
)

const keptChanges = "change ConfigMap $ID/kept: data.a"

func pruning(t *testing.T) []scenario {
	t.Helper()
	crd := object("apiextensions.k8s.io/v1", "CustomResourceDefinition", "things.$ID.example.com", `spec: {group: $ID.example.com, scope: Namespaced,
  names: {kind: Thing, plural: things}, versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}`)
	confirm := stalls("prune ConfigMap $ID/old")
	if since(t, "2.14.0") {
		confirm.happens = append(confirm.happens, "confirm $ID")
	}
	return []scenario{
		edit("no-prune", app("syncPolicy: {automated: {prune: false}}"), kept+old, changed, stalls(keptChanges, "leave ConfigMap $ID/old")),
		edit("prune-false", app(), kept+old+configMap(withOption("pinned", "Prune=false"), ""), kept, stalls("prune ConfigMap $ID/old", "leave ConfigMap $ID/pinned")),
		edit("prune-false-live", app(), kept+old, changed, stalls("leave ConfigMap $ID/old")).withDrift(configMap(withOption("old", "Prune=false"), "")),
		edit("prune-confirm", app(), kept+configMap(withOption("old", "Prune=confirm"), ""), changed, confirm),
		edit("delete-false", app(), kept+configMap(withOption("old", "Delete=false"), ""), kept, does("prune ConfigMap $ID/old")),
		edit("empty", app(), old, "", stalls("leave ConfigMap $ID/old")),
		edit("empty-allowed", app("syncPolicy: {automated: {allowEmpty: true}}"), old, "", does("prune ConfigMap $ID/old")),
		edit("dropped-crd", app(), kept+crd, changed, does("leave CustomResourceDefinition.apiextensions.k8s.io things.$ID.example.com")),
		{
			name:   "namespace-labels",
			first:  stage{files: files{"all.yaml": kept}, manifests: app("syncPolicy: {managedNamespaceMetadata: {labels: {tier: front, team: shop}}}")},
			second: stage{manifests: app("syncPolicy: {managedNamespaceMetadata: {labels: {tier: back}}}"), happens: []string{"change Namespace $ID: metadata.labels.tier"}},
		},
		{
			name:   "new-namespace",
			first:  stage{files: files{"all.yaml": kept}, manifests: app()},
			second: stage{manifests: app("destination: {namespace: $ID-new}"), happens: []string{"prune ConfigMap $ID/kept", "add Namespace $ID-new", "add ConfigMap $ID-new/kept"}},
		},
	}
}

const (
	ignoreHistory  = "ignoreDifferences: [{group: apps, kind: Deployment, jsonPointers: [/spec/revisionHistoryLimit]}]"
	historyChanges = "change Deployment.apps $ID/web: spec.revisionHistoryLimit"
	imageChanges   = "change Deployment.apps $ID/web: spec.template.spec.containers[main].image"
)

func web(history, tag int) string {
	return deployment("web", fmt.Sprintf("replicas: 0, revisionHistoryLimit: %d", history), fmt.Sprintf("image: 'web:%d'", tag))
}

func secret(data string) string { return object("v1", "Secret", "login", data) }

var comparing = []scenario{
	edit("unchanged", app(), kept, kept+"# a comment", does("update Application.argoproj.io argocd/$ID")),
	// Argo CD finds nothing to sync, but Slipway syncs a new source anyway, for the sake of its hooks.
	edit("ignored-alone", app(ignoreHistory), web(1, 1), web(2, 1), does(historyChanges)),
	edit("ignored-but-written", app(ignoreHistory), web(1, 1), web(1, 2), stage{happens: []string{historyChanges, imageChanges}, warns: []string{"overwrites"}}).withDrift(web(5, 1)),
	edit("ignored-and-respected", app(ignoreHistory, syncOptions("RespectIgnoreDifferences=true")), web(1, 1), web(2, 2), does(imageChanges)).withDrift(web(5, 1)),
	edit("drift", app(), kept+web(1, 1), kept+web(1, 2), does(keptChanges, imageChanges)).withDrift(configMap("kept", "a: edited, theirs: stays")),
	edit("server-side", app(syncOptions("ServerSideApply=true")), configMap("kept", "a: one, b: one")+old, changed,
		does(keptChanges, "change ConfigMap $ID/kept: data.b", "prune ConfigMap $ID/old")).withDrift(configMap("kept", "theirs: stays")),
	edit("replace", app(syncOptions("Replace=true")), kept, changed,
		stage{happens: []string{keptChanges, "change ConfigMap $ID/kept: data.theirs"}, warns: []string{"overwrites"}}).withDrift(configMap("kept", "theirs: goes")),
	edit("manager-ignored", app("ignoreDifferences: [{group: apps, kind: Deployment, managedFieldsManagers: [harness]}]", syncOptions("RespectIgnoreDifferences=true")),
		web(1, 1), web(1, 2), does(imageChanges)).withDrift(object("apps/v1", "Deployment", "web", "spec: {revisionHistoryLimit: 5}")),
	{
		name: "no-longer-ignored", drift: web(5, 1),
		first:  stage{files: files{"all.yaml": web(1, 1)}, manifests: app(ignoreHistory)},
		second: stage{manifests: app(), happens: []string{historyChanges}, warns: []string{"overwrites"}},
	},
	edit("becomes-a-test", app(), kept+old, kept+configMap(annotated("old", "helm.sh/hook", "test"), "a: one"), does("prune ConfigMap $ID/old")),
	edit("excluded", app(), kept, changed+object("coordination.k8s.io/v1", "Lease", "lease", ""), does(keptChanges)),
	edit("secret", app(), secret("stringData: {same: "+secretText+", edited: "+secretText+"1}\ndata: {gone: eA==}"),
		secret("stringData: {same: "+secretText+", edited: "+secretText+"2, new: "+secretText+"}"),
		does("change Secret $ID/login: data.edited", "change Secret $ID/login: data.gone", "change Secret $ID/login: data.new")),
	{
		name:   "adoption",
		given:  namespace("$ID") + configMap("kept", "a: theirs, b: theirs") + old,
		first:  stage{files: files{"all.yaml": kept + old}, manifests: app(), happens: []string{keptChanges, "change ConfigMap $ID/old"}},
		second: stage{files: files{"all.yaml": kept}, happens: []string{"prune ConfigMap $ID/old"}},
	},
}

const migration = `---
apiVersion: batch/v1
kind: Job
metadata: {generateName: migrate-, annotations: {argocd.argoproj.io/hook: PreSync, argocd.argoproj.io/hook-delete-policy: HookSucceeded}}
spec: {template: {spec: {restartPolicy: Never, containers: [{name: main, image: migrate}]}}}
`

var everyHook = migration + hook("after", "PostSync", "") + hook("on-failure", "SyncFail", "") + hook("skipped", "Skip", "") +
	configMap(annotated("upgrade", "helm.sh/hook", "pre-upgrade"), "") + configMap(annotated("test", "helm.sh/hook", "test"), "")

var hooks = []scenario{
	edit("hooks", app(), kept+everyHook, changed+everyHook, does("hook Job.batch $ID/migrate-*", "hook ConfigMap $ID/after", "hook ConfigMap $ID/upgrade")),
	edit("hook-alone", app(), kept+hook("before", "PreSync", "a: one"), kept+hook("before", "PreSync", "a: two"), does("hook ConfigMap $ID/before")),
	edit("becomes-hook", app(), kept+old, changed+hook("old", "PreSync", "a: two"), does("hook ConfigMap $ID/old")),
	edit("hook-dropped", app(), kept+hook("before", "PreSync", ""), changed, does(keptChanges)),
}

func project(spec string) string {
	return object("argoproj.io/v1alpha1", "AppProject", "$ID, namespace: argocd",
		"spec: {sourceRepos: [$REPO], destinations: [{name: in-cluster, namespace: $ID}], clusterResourceWhitelist: [{group: '', kind: Namespace}], "+spec+"}")
}

// refused is a scenario in which a new spec runs into a risk.
func refused(name, risk, layer string) scenario {
	return scenario{
		name:   name,
		first:  stage{files: webChart("1.0.0"), manifests: project("") + app("project: $ID")},
		second: stage{manifests: project("") + app("project: $ID", layer), unready: true, happens: []string{"risk " + risk}},
	}
}

var risks = []scenario{
	edit("claim", app(), kept+object("v1", "PersistentVolumeClaim", "data", "spec: {accessModes: [ReadWriteOnce], resources: {requests: {storage: 1Gi}}}"), kept,
		does("prune PersistentVolumeClaim $ID/data", "risk loses-data")),
	edit("selector", app(), web(1, 1), strings.ReplaceAll(web(1, 1), "app: web", "app: shop"), stalls("risk fails-sync")),
	edit("immutable", app(), kept+"immutable: true", changed+"immutable: true", stalls("risk fails-sync")),
	edit("forbidden-kind", project("namespaceResourceBlacklist: [{group: apps, kind: Deployment}]")+app("project: $ID"), kept, changed+web(1, 1), stalls("risk forbidden")),
	refused("forbidden-namespace", "forbidden", "destination: {namespace: $ID-other}"),
	refused("forbidden-repository", "forbidden", "source: {repoURL: $REPO-other}"),
	refused("no-render", "does-not-render", "source: {helm: {valueFiles: [absent.yaml]}}"),
	{
		name:   "misspelt",
		first:  stage{files: webChart("1.0.0"), manifests: app()},
		second: stage{manifests: app("source: {helm: {valuesObject: {wroker: false}}}"), warns: []string{"no-effect"}},
	},
}

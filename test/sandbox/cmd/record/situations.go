package main

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/slipway-cd/slipway/test/sandbox"
)

// A situation is an application, a merge patch for after its first sync, and
// the field whose value shows that it has been reached.
type situation struct {
	name                    string
	folder, project, policy string
	then                    string
	path, value             string
}

const (
	health     = "status.health.status"
	sync       = "status.sync.status"
	phase      = "status.operationState.phase"
	conditions = "status.conditions[*].type"
	noRetries  = "{automated: {prune: true}, retry: {limit: 0}}"
)

var situations = []situation{
	{name: "healthy", folder: "settings", path: phase, value: "Succeeded"},
	{name: "multi-source", path: phase, value: "Succeeded"},
	{name: "missing-path", folder: "nowhere", path: conditions, value: "ComparisonError"},
	{name: "forbidden-destination", folder: "settings", project: "no-destination", path: conditions, value: "InvalidSpecError"},
	{name: "forbidden-kind", folder: "settings", project: "no-kind", policy: "{automated: {}, retry: {limit: 5, backoff: {duration: 1h, maxDuration: 9h}}}", path: "status.operationState.retryCount", value: "1"},
	{name: "sync-failed", folder: "invalid", policy: noRetries, path: conditions, value: "SyncError"},
	{name: "hook-running", folder: "hook-running", path: "status.operationState.syncResult.resources[*].hookType", value: "PostSync"},
	{name: "hook-failed", folder: "hook-failed", policy: noRetries, path: phase, value: "Failed"},
	{name: "progressing", folder: "progressing", path: phase, value: "Succeeded"},
	{name: "degraded", folder: "degraded", path: health, value: "Degraded"},
	{name: "suspended", folder: "suspended", path: health, value: "Suspended"},
	{name: "manual", folder: "settings", policy: "{}", path: sync, value: "OutOfSync"},
	{name: "empty", folder: "empty", path: sync, value: "Synced"},
	{name: "emptied", folder: "settings", then: `{"spec":{"source":{"path":"empty"}}}`, path: conditions, value: "SyncError"},
	{name: "surplus", folder: "two", policy: "{automated: {}}", then: `{"spec":{"source":{"path":"settings"}}}`, path: "status.resources[*].requiresPruning", value: "true"},
	{name: "moved", folder: "settings", policy: "{automated: {}}", then: `{"spec":{"destination":{"namespace":"default"}}}`, path: sync, value: "OutOfSync"},
}

func (c situation) manifests(repo string) string {
	source := fmt.Sprintf("source: {repoURL: %q, path: %s}", repo, c.folder)
	if c.folder == "" {
		source = fmt.Sprintf("sources: [{repoURL: %[1]q, path: settings}, {repoURL: %[1]q, path: empty}]", repo)
	}
	return fmt.Sprintf(`---
{apiVersion: v1, kind: Namespace, metadata: {name: %[1]s}}
---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: %[1]s, namespace: argocd}
spec: {project: %[2]s, %[3]s, destination: {name: in-cluster, namespace: %[1]s}, syncPolicy: %[4]s}
`, c.name, cmp.Or(c.project, "open"), source, cmp.Or(c.policy, "{automated: {prune: true}}"))
}

var projects = strings.NewReplacer(
	"PROJECT", "---\napiVersion: argoproj.io/v1alpha1\nkind: AppProject\nmetadata:\n  namespace: argocd\n  name:",
	"ANYWHERE", "sourceRepos: ['*'], destinations: [{name: '*', namespace: '*'}]",
).Replace(`PROJECT open
spec: {ANYWHERE}
PROJECT no-kind
spec: {ANYWHERE, namespaceResourceBlacklist: [{group: '', kind: ConfigMap}]}
PROJECT no-destination
spec: {sourceRepos: ['*']}
`)

// Each file begins with ---, since Argo CD 2 takes one that begins with a brace for JSON.
const settings = "---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: settings}}\n"

var files = map[string]string{
	"settings/settings.yaml":     settings,
	"two/settings.yaml":          settings,
	"two/extra.yaml":             strings.ReplaceAll(settings, "settings", "extra"),
	"invalid/settings.yaml":      strings.ReplaceAll(settings, "settings", "Not_A_Name"),
	"empty/README":               "",
	"hook-running/settings.yaml": settings,
	"hook-running/hook.yaml":     hook(sandbox.PodHold),
	"hook-failed/settings.yaml":  settings,
	"hook-failed/hook.yaml":      hook(sandbox.PodFail),
	"progressing/web.yaml":       deployment("minReadySeconds: 500"),
	"degraded/web.yaml":          strings.Replace(deployment("progressDeadlineSeconds: 1"), "app:1", "app:missing", 1),
	"suspended/web.yaml":         deployment("paused: true"),
}

const pod = "{metadata: {labels: {app: web, %s: %s}}, spec: {restartPolicy: %s, containers: [{name: main, image: 'registry.example.com/app:1'}]}}"

func deployment(setting string) string {
	return fmt.Sprintf("---\n{apiVersion: apps/v1, kind: Deployment, metadata: {name: web}, spec: {%s, selector: {matchLabels: {app: web}}, template: "+pod+"}}\n",
		setting, "tier", "web", "Always")
}

func hook(fate string) string {
	return fmt.Sprintf("---\n{apiVersion: batch/v1, kind: Job, metadata: {name: smoke, annotations: {argocd.argoproj.io/hook: PostSync}}, spec: {backoffLimit: 0, template: "+pod+"}}\n",
		sandbox.PodKey, fate, "Never")
}

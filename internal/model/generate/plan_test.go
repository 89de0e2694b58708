package generate

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

// appsOf reads applications, which are the set's own unless they say otherwise.
func appsOf(t *testing.T, list string) (apps []*kube.Object) {
	t.Helper()
	base := yamlMap(t, `{spec: {project: team}, metadata: {name: a, namespace: argocd, ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: s, controller: true}]}}`)
	for _, item := range yamlMap(t, "list: ["+list+"]")["list"].([]any) {
		apps = append(apps, &kube.Object{Object: values.Merge(base, item.(object))})
	}
	return apps
}

func TestPlanFollowsThePolicy(t *testing.T) {
	generated := appsOf(t, `{metadata: {name: changed}}, {metadata: {name: new}}, {metadata: {name: same}}`)
	live := appsOf(t, `{metadata: {name: changed}, spec: {project: old}}, {metadata: {name: gone}}, {metadata: {name: same}},
		{metadata: {name: going, deletionTimestamp: "2020-01-01T00:00:00Z"}}, {metadata: {name: stranger, ownerReferences: []}}, {metadata: {name: new, namespace: other}}`)
	for _, c := range []struct{ own, controllers, override, held string }{
		{"null", "", "", ""},
		{"create-only", "", "", "update delete"},
		{"create-update", "", "", "delete"},
		{"create-delete", "", "", "update"},
		{"create-only", "", "false", ""},
		{"create-only", "sync", "", ""},
		{"sync", "create-update", "", "delete"},
		{"sync", "create-update", "true", ""},
	} {
		steps, err := Plan(setOf(t, "syncPolicy: {applicationsSync: "+c.own+"}"), generated, live, map[string]string{
			"applicationsetcontroller.policy": c.controllers, "applicationsetcontroller.enable.policy.override": c.override,
		})
		var all, held []string
		for _, step := range steps {
			action := "update"
			switch {
			case step.Live == nil:
				action = "create"
			case step.Next == nil:
				action = "delete"
			case step.Next == step.Live:
				action = "keep"
			}
			if all = append(all, action); step.Held != "" {
				held = append(held, action)
			}
		}
		if err != nil || fmt.Sprint(all) != "[update delete create keep]" || strings.Join(held, " ") != c.held {
			t.Errorf("%+v: planned %v, held %v, and got %v", c, all, held, err)
		}
	}
}

func TestPlanHoldsBackAnotherSetsApplication(t *testing.T) {
	live := appsOf(t, `{metadata: {ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, name: other, controller: true}]}}`)
	steps, err := Plan(setOf(t, ""), appsOf(t, `{spec: {project: new}}`), live, nil)
	if err != nil || len(steps) != 1 || !strings.Contains(steps[0].Held, "other") {
		t.Errorf("got %+v and %v", steps, err)
	}
}

const rolling = `strategy: {type: RollingSync, rollingSync: {steps: [{}]}}`

func TestPlanGivesTheStoredApplication(t *testing.T) {
	for name, c := range map[string]struct {
		set, live, generated, want string
		prunes                     bool
	}{
		"an ignored field stays": {
			set:  `ignoreApplicationDifferences: [{jsonPointers: [/spec/syncPolicy/automated]}, {name: b, jsonPointers: [/spec/project]}]`,
			live: `{spec: {syncPolicy: {automated: {}}}}`, generated: `{spec: {project: new}}`, want: `{spec: {project: new, syncPolicy: {automated: {}}}}`,
		},
		"an ignored field is not added": {
			set:  `ignoreApplicationDifferences: [{jqPathExpressions: [".spec.sources[].path", .spec.revisionHistoryLimit]}]`,
			live: `{}`, generated: `{spec: {revisionHistoryLimit: 1}}`, want: `{}`,
		},
		"a list that changes loses its ignored fields": {
			set:  `ignoreApplicationDifferences: [{jsonPointers: [/spec/sources/0/targetRevision]}]`,
			live: `{spec: {sources: [{repoURL: a, targetRevision: edited}]}}`, generated: `{spec: {sources: [{repoURL: b, targetRevision: main}]}}`, want: `{spec: {sources: [{repoURL: b}]}}`,
		},
		"preserved fields stay": {
			set:       `preservedFields: {annotations: [own]}`,
			live:      `{metadata: {labels: {global: x, lost: x}, annotations: {own: live, argocd.argoproj.io/refresh: hard}, finalizers: [lost, post-delete-finalizer.argocd.argoproj.io/cleanup]}}`,
			generated: `{metadata: {annotations: {own: generated}}}`,
			want:      `{metadata: {labels: {global: x}, annotations: {own: live, argocd.argoproj.io/refresh: hard}, finalizers: [post-delete-finalizer.argocd.argoproj.io/cleanup]}}`,
		},
		"a rollout removes automated sync": {
			set: rolling, live: `{}`, generated: `{spec: {syncPolicy: {automated: {prune: true}}}}`, want: `{}`, prunes: true,
		},
		"a rollout disables automated sync": {
			set: rolling, live: `{spec: {syncPolicy: {automated: {enabled: false}}}}`, generated: `{spec: {syncPolicy: {automated: {selfHeal: true}}}}`,
			want: `{spec: {syncPolicy: {automated: {enabled: false, selfHeal: true}}}}`,
		},
	} {
		steps, err := Plan(setOf(t, c.set), appsOf(t, c.generated), appsOf(t, c.live), map[string]string{
			rolloutParam: "true", "applicationsetcontroller.global.preserved.labels": "other, global",
		})
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if step := steps[0]; !values.Equal(step.Next.Object, appsOf(t, c.want)[0].Object) || step.Rollout != (c.set == rolling) || step.RolloutPrunes != c.prunes {
			t.Errorf("%s: got %+v", name, step)
		}
	}
}

func TestReproduces(t *testing.T) {
	const automated = `{spec: {syncPolicy: {automated: {}}}}`
	for _, c := range []struct{ set, generated, live, want string }{
		{"", `{spec: {source: {repoURL: a, helm: {}}}}`, `{spec: {source: {repoURL: a}}, metadata: {labels: {a: b}}}`, ""},
		{"", `{}`, ``, "lacks a,"},
		{"", ``, `{}`, "has a,"},
		{"", ``, `{metadata: {deletionTimestamp: "2020-01-01T00:00:00Z"}}`, ""},
		{"", `{spec: {source: {repoURL: a, helm: {values: hunter2}}}}`, `{spec: {source: {repoURL: a, helm: {values: old}}}}`, "at spec.source.helm.values"},
		{"syncPolicy: {applicationsSync: create-only}", `{spec: {project: new}}`, `{}, {metadata: {name: b}}`, ""},
		{"syncPolicy: {applicationsSync: create-only}", `{}`, ``, "lacks a,"},
		{"ignoreApplicationDifferences: [{jsonPointers: [/spec/project]}]", `{spec: {project: new}}`, `{}`, ""},
		{"ignoreApplicationDifferences: [{jqPathExpressions: ['.[']}]", `{}`, `{}`, "not a jq expression"},
		{"", automated, `{}`, "at spec.syncPolicy"},
		{rolling, automated, `{}`, ""},
		{rolling, automated, automated, ""},
	} {
		err := Reproduces(setOf(t, c.set), appsOf(t, c.generated), appsOf(t, c.live))
		if got := fmt.Sprint(err); (err == nil) != (c.want == "") || !strings.Contains(got, c.want) || strings.Contains(got, secret) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}

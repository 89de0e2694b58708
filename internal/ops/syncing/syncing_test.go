package syncing

import (
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"
	"k8s.io/apimachinery/pkg/util/yaml"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

func TestWhatASelectionSyncs(t *testing.T) {
	object := func(name, metadata, rest string) *kube.Object {
		obj := &kube.Object{}
		if err := yaml.Unmarshal(fmt.Appendf(nil, "---\n{metadata: {name: %q, namespace: argocd, %s}, %s}", name, metadata, rest), &obj.Object); err != nil {
			t.Fatal(err)
		}
		return obj
	}
	generated := func(set, name, env string) *kube.Object {
		return object(name, fmt.Sprintf("labels: {env: %s}, ownerReferences: [{kind: ApplicationSet, name: %s}]", env, set), "")
	}
	g, err := graph.New("argocd", []*kube.Object{
		object("plain", "labels: {only: set}", ""), object("barren", "", ""),
		object("rolling", "", `spec: {strategy: {type: RollingSync, rollingSync: {steps: [
  {matchExpressions: [{key: env, operator: In, values: [dev]}]}, {matchExpressions: [{key: env, operator: In, values: [prod]}]}]}}},
  status: {applicationStatus: [{application: dev, status: Progressing, step: "1"}]}`),
	}, []*kube.Object{
		generated("plain", "a", "lab"), generated("plain", "b", "other"),
		generated("rolling", "dev", "dev"), generated("rolling", "eu", "prod"), generated("rolling", "us", "prod"),
		generated("unseen", "x", "far"), generated("unseen", "y", "far"),
		object("going", `labels: {env: lab}, deletionTimestamp: "2030-01-01T00:00:00Z"`, ""),
	}, nil)
	if err != nil {
		t.Fatal(err)
	}
	app := func(name string) kube.Key { return kube.Application.Key("argocd", name) }
	set := func(name string) kube.Key { return kube.ApplicationSet.Key("argocd", name) }
	for _, tc := range []struct {
		keys           []kube.Key
		selector, want string
	}{
		{[]kube.Key{app("a"), set("plain")}, "", "[a b] []"},
		{nil, "env=lab", "[a] []"},
		{[]kube.Key{app("a"), app("typo")}, "", "there is no Application argocd/typo"},
		{[]kube.Key{app("a")}, "only=set", "no application has the labels only=set"},
		{[]kube.Key{app("going")}, "", "is being deleted"},
		{[]kube.Key{set("barren")}, "", "has no application"},
		{[]kube.Key{set("rolling")}, "", "argocd/dev is in step 1 of 2, and argocd/eu in step 2 of 2"},
		{nil, "env in (dev, prod)", "rolls out in steps"},
		{nil, "env=dev", "[dev] []"},
		{nil, "env=prod", "[eu us] [the rollout had not finished the steps before argocd/eu (step 2 of 2)"},
		{[]kube.Key{app("x")}, "", "[x] []"},
		{nil, "env=far", "cannot be read"},
	} {
		selection := graph.Selection{Keys: tc.keys}
		if tc.selector != "" {
			selection.Selector, _ = labels.Parse(tc.selector)
		}
		chosen, err := choose(g, selection)
		var names, notes []string
		if err == nil {
			notes, err = checkRollouts(g, chosen)
		}
		for _, m := range chosen {
			names = append(names, m.Key.Name)
		}
		got := fmt.Sprint(names, notes)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, tc.want) {
			t.Errorf("%v %s: got %q, want %q", tc.keys, tc.selector, got, tc.want)
		}
	}
}

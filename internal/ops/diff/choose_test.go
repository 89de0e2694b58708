package diff

import (
	"cmp"
	"errors"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/labels"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

func graphToChooseFrom(t *testing.T) *graph.Graph {
	objects := func(kind kube.Kind, texts ...string) (all []*kube.Object) {
		for _, text := range texts {
			obj := kind.Key("", "").New()
			if err := yaml.Unmarshal([]byte(text), &obj.Object); err != nil {
				t.Fatal(err)
			}
			obj.SetNamespace(cmp.Or(obj.GetNamespace(), "argocd"))
			all = append(all, obj)
		}
		return all
	}
	ownedBy := func(set string) string {
		return "ownerReferences: [{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, controller: true, name: " + set + "}]"
	}
	g, err := graph.New("argocd", objects(kube.ApplicationSet,
		`{metadata: {name: fleet}, spec: {template: {spec: {source: {repoURL: "https://git/shop"}}}}}`,
		`{metadata: {name: nested}, spec: {generators: [{matrix: {generators: [{merge: {generators: [{git: {repoURL: "https://git/config"}}]}}]}}], template: {spec: {source: {repoURL: "https://charts", chart: a}}}}}`,
		`{metadata: {name: templated}, spec: {template: {spec: {source: {repoURL: "{{.url}}"}}}}}`,
	), objects(kube.Application,
		`{metadata: {name: web, labels: {team: shop}}, spec: {source: {repoURL: "https://Git/Shop.git"}}}`,
		`{metadata: {name: chart, labels: {team: shop}}, spec: {source: {repoURL: "https://charts", chart: a}}}`,
		`{metadata: {name: mixed}, spec: {sources: [{repoURL: "https://charts", chart: a}, {repoURL: "oci://registry/a"}, {repoURL: "git@git:values.git"}, {repoURL: "ssh://git@git/values"}]}}`,
		`{metadata: {name: two}, spec: {source: {repoURL: "https://git/unused"}, sources: [{repoURL: "https://git/shop"}, {repoURL: "https://me:hunter2@git/other"}]}}`,
		`{metadata: {name: fleet-one, `+ownedBy("fleet")+`}, spec: {source: {repoURL: "https://git/shop"}}}`,
		`{metadata: {name: templated-one, `+ownedBy("templated")+`}, spec: {source: {repoURL: "https://git/shop"}}}`,
		`{metadata: {name: stranger, namespace: other}, spec: {source: {repoURL: "https://git/shop"}}}`,
	), nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestChoose(t *testing.T) {
	g := graphToChooseFrom(t)
	for _, c := range []struct{ names, selector, repo, want, noMatch, whichRepo string }{
		{repo: "https://git/shop.git", want: "fleet templated-one two web"},
		{repo: "https://git/config", want: "nested"},
		{repo: "ssh://git@git/values.git", want: "mixed"},
		{names: "web chart mixed", want: "chart@https://charts mixed@git@git:values.git web@https://Git/Shop.git"},
		{names: "set/nested", want: "nested@https://git/config"},
		{names: "fleet-one", want: "fleet-one"},
		{names: "fleet-one set/fleet", want: "fleet"},
		{names: "set/templated", want: "templated-one"},
		{names: "two", repo: "https://git/shop", want: "two@https://git/shop"},
		{names: "mixed", selector: "team=shop", want: "chart mixed web"},
		{selector: "team=shop", repo: "https://git/shop", want: "web"},
		{names: "two", whichRepo: "several repositories: https://git/shop, https://(hidden)@git/other"},
		{names: "web typo", noMatch: "there is no Application argocd/typo"},
		{names: "web chart", repo: "https://git/shop", noMatch: "argocd/chart does not use the repository https://git/shop. In use: https://charts"},
		{repo: "https://git/unused", noMatch: "no application or set uses the repository https://git/unused. In use: "},
		{repo: "://", noMatch: "no application or set uses"},
		{selector: "team=none", noMatch: "has the labels team=none"},
		{selector: "team=shop", repo: "https://git/config", noMatch: "with these labels uses"},
	} {
		choice := Choice{Branch: Branch{Repo: c.repo, Revision: "fix"}}
		for name := range strings.FieldsSeq(c.names) {
			key := kube.Application.Key("argocd", name)
			if set, isSet := strings.CutPrefix(name, "set/"); isSet {
				key = kube.ApplicationSet.Key("argocd", set)
			}
			choice.Keys = append(choice.Keys, key)
		}
		if c.selector != "" {
			choice.Selector, _ = labels.Parse(c.selector)
		}
		proposals, err := Choose(g, choice)
		_, noMatch := errors.AsType[*NoMatchError](err)
		_, whichRepo := errors.AsType[*WhichRepoError](err)
		if noMatch != (c.noMatch != "") || whichRepo != (c.whichRepo != "") || (err != nil && !strings.Contains(err.Error(), c.noMatch+c.whichRepo)) {
			t.Errorf("%+v: the error is %v", c, err)
		}
		want := map[string]string{}
		for entry := range strings.FieldsSeq(c.want) {
			name, repo, _ := strings.Cut(entry, "@")
			want[name] = repo
		}
		for _, p := range proposals {
			if repo, wanted := want[p.Key.Name]; !wanted || p.Branch != (Branch{cmp.Or(repo, p.Branch.Repo), "fix", c.names+c.selector != ""}) || p.Spec != nil || p.Sync != readiness.SyncNever {
				t.Errorf("%+v: it proposes %+v", c, p)
			}
		}
		if len(proposals) != len(want) {
			t.Errorf("%+v: it proposes %+v", c, proposals)
		}
	}
}

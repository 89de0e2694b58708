package preview_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

var (
	firstSeed = flag.Int("first-seed", 1, "the first seed of the random changes")
	seeds     = flag.Int("seeds", 8, "how many random changes to make")
)

// Each seed makes one application and one change to it. Odd seeds come as manifests, and even ones as a branch.
func TestRandomChangesArePreviewedAsTheySync(t *testing.T) {
	t.Parallel()
	const perTrial = 30
	byRoute := map[route][]scenario{}
	for seed := *firstSeed; seed < *firstSeed+*seeds; seed++ {
		r := pick(seed%2 == 1, byManifests, byMerge)
		byRoute[r] = append(byRoute[r], randomScenario(seed, r))
	}
	for r, scenarios := range byRoute {
		t.Run(pick(r == byMerge, "merge", "manifests"), func(t *testing.T) {
			t.Parallel()
			for some := range slices.Chunk(scenarios, perTrial) {
				prove(t, r, some...)
			}
			if t.Failed() {
				t.Log("repeat seed N with: go test ./test/e2e/preview -run Random -first-seed N -seeds 1")
			}
		})
	}
}

// dice make the choices of a scenario. A choice has a name, and comes out the same in both stages unless the edit rolls it again.
type dice struct {
	random  *rand.Rand
	rolled  map[string]int
	editing map[string]bool
}

func (d *dice) fixed(choices ...string) string { return choices[d.random.IntN(len(choices))] }

func (d *dice) choose(name string, choices ...string) string {
	_, known := d.rolled[name]
	if !known || (d.editing != nil && !d.editing[name] && d.random.IntN(4) == 0) {
		d.rolled[name] = d.random.IntN(len(choices))
	}
	if d.editing != nil {
		d.editing[name] = true
	}
	return choices[d.rolled[name]]
}

// some chooses one of each group, or none, and joins them as the entries of a flow collection.
func (d *dice) some(name string, groups ...[]string) string {
	var entries []string
	for i, group := range groups {
		if entry := d.choose(fmt.Sprint(name, i), append(group, "")...); entry != "" {
			entries = append(entries, entry)
		}
	}
	return strings.Join(entries, ", ")
}

func (d *dice) objects() (all string) {
	of := func(choices ...string) []string { return choices }
	for _, name := range []string{"a", "b"} {
		add := func(kind string, build func(metadata, id string) string) {
			id := kind + "-" + name
			metadata := fmt.Sprintf("%s, labels: {%s}, annotations: {%s}", id, d.some(id+"label", of("tier: front", "tier: back")),
				d.some(id+"note", of("example.com/note: one", "example.com/note: two"), of("", "", "", "argocd.argoproj.io/sync-options: Prune=false")))
			if text := build(strings.NewReplacer(", labels: {}", "", ", annotations: {}", "").Replace(metadata), id); d.choose(id, "in", "in", "out") == "in" {
				all += text
			}
		}
		add("config", func(metadata, id string) string {
			return configMap(metadata, d.some(id, of("a: one", "a: two"), of("b.txt: 'x y'", "b.txt: ''")))
		})
		add("secret", func(metadata, id string) string {
			return object("v1", "Secret", metadata, "data: {"+d.some(id, of("a: b25l", "a: dHdv"), of("b: eA=="))+"}")
		})
		add("service", func(metadata, id string) string {
			ports := d.choose(id+"http", "{name: http, port: 80, targetPort: 8080}", "{name: http, port: 80, targetPort: http}") + ", " + d.some(id, of("{name: admin, port: 81}"))
			return object("v1", "Service", metadata, "spec: {selector: {app: "+d.choose(id+"selects", "web", "shop")+"}, ports: ["+ports+"]}")
		})
		add("web", func(metadata, id string) string {
			env := d.some(id+"env", of("{name: A, value: one}", "{name: A, value: two}"), of("{name: B, value: one}"), of("{name: C, value: one}", "{name: C, value: two}"))
			container := d.choose(id+"image", "image: 'web:1'", "image: 'web:2'") + ", " + pick(env == "", "", "env: ["+env+"], ") +
				d.some(id+"container", of("args: [a]", "args: [a, b]"), of("resources: {limits: {cpu: 0.5}}", "resources: {limits: {cpu: 500m, memory: 1Gi}}"))
			return deployment(metadata, "replicas: 0"+d.choose(id+"history", "", ", revisionHistoryLimit: 2", ", revisionHistoryLimit: 3"), container)
		})
	}
	if phase := d.choose("hook", "", "", "PreSync", "PostSync"); phase != "" {
		all += hook("hook", phase, d.choose("hook data", "a: one", "a: two"))
	}
	// One object always stays, for drift to fall on.
	return all + configMap("kept", d.choose("kept", "a: one", "a: two"))
}

// source packs the objects as one type of source.
func source(kind, objects string) files {
	switch kind {
	case "helm":
		return files{"Chart.yaml": "{apiVersion: v2, name: random, version: 1.0.0}", "templates/all.yaml": objects}
	case "kustomize":
		return files{"kustomization.yaml": "{resources: [all.yaml], commonAnnotations: {team: shop}}", "all.yaml": objects}
	case "jsonnet":
		var list []map[string]any
		for _, document := range strings.Split(objects, "---\n")[1:] {
			list = append(list, mustParse(document))
		}
		return files{"main.jsonnet": inline(list)}
	}
	return files{"all.yaml": objects}
}

func randomScenario(seed int, r route) scenario {
	d := &dice{random: rand.New(rand.NewPCG(uint64(seed), 0)), rolled: map[string]int{}}
	kind, prunes := d.fixed("directory", "helm", "kustomize", "jsonnet"), d.fixed("true", "true", "false")
	options := slices.DeleteFunc([]string{
		d.fixed("", "", "ServerSideApply=true"), d.fixed("", "", "ApplyOutOfSyncOnly=true"), d.fixed("", "", "PruneLast=true"), d.fixed("", "RespectIgnoreDifferences=true"),
	}, func(option string) bool { return option == "" })
	manifests := app("syncPolicy: {automated: {prune: "+prunes+"}}", syncOptions(options...), d.fixed("{}", ignoreHistory,
		"ignoreDifferences: [{kind: ConfigMap, name: kept, jsonPointers: [/data/a]}]",
		"ignoreDifferences: [{group: apps, kind: Deployment, jqPathExpressions: ['.spec.template.spec.containers[].image']}]"))
	drift := d.fixed("", "", configMap("kept", "a: edited"), configMap("kept", "theirs: stays"))

	before := d.objects()
	d.editing = map[string]bool{}
	after := d.objects()
	leaves := false
	for _, document := range strings.Split(before, "---\n")[1:] {
		name := mustParse(document)["metadata"].(map[string]any)["name"].(string)
		gone := name != "hook" && !strings.Contains(after, "{name: "+name)
		leaves = leaves || (gone && (prunes == "false" || strings.Contains(document, "Prune=false")))
	}
	return scenario{
		name: fmt.Sprintf("seed-%d", seed), drift: drift,
		first:  stage{files: source(kind, before), manifests: manifests, happens: []string{"add ConfigMap $ID/kept"}},
		second: stage{files: source(kind, after), unready: leaves && r == byManifests},
	}
}

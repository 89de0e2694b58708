package preview_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

func TestChildrenAndSetsArePreviewedAsTheySync(t *testing.T) {
	t.Parallel()
	prove(t, byManifests, slices.Concat([]scenario{children()}, sets)...)
}

func TestABranchIsPreviewedAsItSyncsOnceMerged(t *testing.T) {
	t.Parallel()
	prove(t, byMerge, children(), folders,
		scenario{name: "values", first: stage{files: webChart("1.0.0"), manifests: app()}, second: stage{files: files{"values.yaml": newValues}, happens: newValuesDo}},
		scenario{
			name: "ref",
			first: stage{files: webChart("1.0.0").under("chart").and(files{"prod.yaml": "tag: '1'"}), manifests: app(`{source: null, sources: [
  {repoURL: $REPO, targetRevision: $REV, path: $ID/chart, helm: {valueFiles: [$config/$ID/prod.yaml]}}, {repoURL: $REPO, targetRevision: $REV, ref: config}]}`)},
			second: stage{files: files{"prod.yaml": newValues}, happens: newValuesDo},
		},
		scenario{name: "untouched", first: stage{files: files{"all.yaml": kept + hook("before", "PreSync", "")}, manifests: app()}},
		// No sync starts for a commit that changes only a hook, or only an ignored field.
		edit("ignored-alone", app(ignoreHistory), web(1, 1), web(2, 1), does()),
		edit("hook-alone", app(), kept+hook("before", "PreSync", "a: one"), kept+hook("before", "PreSync", "a: two"), does()),
		edit("pruned-set", app(), kept+keepingSet, kept, does("prune ConfigMap $ID/old")).withFile("part/all.yaml", old),
		edit("broken", app(), kept, kept+"immutable: {", does("risk does-not-render")),
	)
}

func TestAnApplicationThatChangesItsOwnSourceIsPreviewedAtTheNewOne(t *testing.T) {
	t.Parallel()
	env, id := harness.Shared(t), harness.Name("self")
	repo := env.GitRepo(t, files{id + "/kept.yaml": kept, id + "/old.yaml": old})
	self := func(source string) string {
		return strings.NewReplacer("$ID", id, "$REPO", repo.URL, "$REV", "main").Replace(app("syncPolicy: {retry: null}", "source: {"+source+"}"))
	}
	repo.Commit(t, files{id + "/self.yaml": self("")})
	env.Apply(t, argocd, self(""))
	env.StartSlipway(t, "wait", id).MustSucceed()
	repo.Git(t, "switch", "--create", "proposal")
	repo.Commit(t, files{id + "/self.yaml": self("directory: {exclude: old.yaml}")})
	repo.Git(t, "switch", "main")
	harness.Says(t, env.Slipway(t, "diff", id, "--revision", "proposal"), "prune ConfigMap "+id+"/old")

	repo.Git(t, "merge", "--ff-only", "proposal")
	env.Patch(t, harness.Applications, argocd, id, "metadata: {annotations: {argocd.argoproj.io/refresh: normal}}")
	harness.Eventually(t, "the prune", func() bool { return env.Find(t, harness.ConfigMaps, id, "old") == nil })
}

// keepingSet asks for its workloads to stay, in vain, since its template has the finalizer.
var keepingSet = object("argoproj.io/v1alpha1", "ApplicationSet", "$ID, namespace: argocd", `spec: {syncPolicy: {preserveResourcesOnDeletion: true}, generators: [`+list("{part: a}")+`],
  template: {metadata: {name: $ID-a, finalizers: [resources-finalizer.argocd.argoproj.io]}, spec: `+appSpec("source: {path: $ID/part}", "syncPolicy: {retry: null}")+"}}")

func (s scenario) withFile(name, text string) scenario {
	s.first.files[name] = text
	return s
}

func children() scenario {
	child := func(name, values string) string {
		// Argo CD would drop a retry limit of 0, and so keep the parent OutOfSync.
		return namedApp("$ID-"+name, "source: {path: $ID/chart, helm: {valuesObject: "+values+"}}", "destination: {namespace: $ID-"+name+"}", "syncPolicy: {retry: null}")
	}
	return scenario{
		name: "children",
		first: stage{
			files:     webChart("1.0.0").under("chart").and(files{"apps/all.yaml": child("changed", "{tag: '1'}") + child("pruned", "{tag: '1'}")}),
			manifests: app("{source: {path: $ID/apps}, destination: {namespace: argocd}}"),
			happens:   []string{"add Deployment.apps $ID-pruned/web"},
		},
		second: stage{
			files:   files{"apps/all.yaml": child("changed", newValues) + child("added", "{tag: '1'}")},
			happens: []string{"add Deployment.apps $ID-added/web", "prune Deployment.apps $ID-changed/worker", "prune Deployment.apps $ID-pruned/web"},
		},
	}
}

// appSet generates an application for each .part, which renders the chart with .tag.
func appSet(generator, part, tag string) string {
	name := "$ID-" + part
	spec := appSpec(fmt.Sprintf("{source: {path: $ID/chart, helm: {parameters: [{name: tag, value: %q}]}}, destination: {namespace: %q}}", tag, name))
	return object("argoproj.io/v1alpha1", "ApplicationSet", "$ID, namespace: argocd",
		fmt.Sprintf("spec: {goTemplate: true, generators: [%s], template: {metadata: {name: %q}, spec: %s}}", generator, name, spec))
}

// regenerates is a scenario whose set loses the part a, gains c, and gives b a new tag.
func regenerates(name, before, after string) scenario {
	return scenario{
		name:   name,
		first:  stage{files: webChart("1.0.0").under("chart"), manifests: appSet(before, "{{.part}}", "{{.tag}}")},
		second: stage{manifests: appSet(after, "{{.part}}", "{{.tag}}"), happens: regenerated},
	}
}

var regenerated = []string{
	"prune Deployment.apps $ID-a/web", "add Deployment.apps $ID-c/web", "change Deployment.apps $ID-b/web: spec.template.spec.containers[main].image",
}

func list(elements string) string { return "{list: {elements: [" + elements + "]}}" }

var folders = scenario{
	name: "git-files",
	first: stage{
		files:     webChart("1.0.0").under("chart").and(files{"parts/a.yaml": "{part: a, tag: v1}", "parts/b.yaml": "{part: b, tag: v1}"}),
		manifests: appSet("{git: {repoURL: $REPO, revision: $REV, files: [{path: '$ID/parts/*.yaml'}]}}", "{{.part}}", "{{.tag}}"),
	},
	second: stage{files: files{"parts/a.yaml": "", "parts/b.yaml": "{part: b, tag: v2}", "parts/c.yaml": "{part: c, tag: v1}"}, happens: regenerated},
}

// localCluster generates from the cluster in which Argo CD runs, the only one that it knows.
func localCluster(values string) string { return "{clusters: {values: {" + values + "}}}" }

var sets = []scenario{
	regenerates("list", list("{part: a, tag: v1}, {part: b, tag: v1}"), list("{part: b, tag: v2}, {part: c, tag: v1}")),
	regenerates("matrix",
		"{matrix: {generators: ["+list("{part: a}, {part: b}")+", "+list("{tag: v1}")+"]}}",
		"{matrix: {generators: ["+list("{part: b}, {part: c}")+", "+list("{tag: v2}")+"]}}"),
	regenerates("merge",
		"{merge: {mergeKeys: [part], generators: ["+list("{part: a, tag: v1}, {part: b, tag: v1}")+", "+list("{part: d, tag: v2}")+"]}}",
		"{merge: {mergeKeys: [part], generators: ["+list("{part: b, tag: v1}, {part: c, tag: v1}")+", "+list("{part: b, tag: v2}")+"]}}"),
	{
		name: "clusters",
		first: stage{
			files:     webChart("1.0.0").under("chart"),
			manifests: appSet(localCluster("part: a, tag: v1")+", "+localCluster("part: b, tag: v1"), "{{.values.part}}", "{{.name}}-{{.values.tag}}"),
		},
		second: stage{
			manifests: appSet(localCluster("part: b, tag: v2")+", "+localCluster("part: c, tag: v1"), "{{.values.part}}", "{{.name}}-{{.values.tag}}"),
			happens:   regenerated,
		},
	},
	{
		name: "git-folders",
		first: stage{
			files:     webChart("1.0.0").under("chart").and(files{"parts/a/keep": "a", "parts/b/keep": "b"}),
			manifests: appSet("{git: {repoURL: $REPO, revision: $REV, directories: [{path: '$ID/parts/*'}]}}", "{{.path.basename}}", "{{.path.basename}}"),
		},
		second: stage{
			files:     files{"parts/a/keep": "", "parts/c/keep": "c"},
			manifests: appSet("{git: {repoURL: $REPO, revision: $REV, directories: [{path: '$ID/parts/*'}]}}", "{{.path.basename}}", "v2"),
			happens:   regenerated,
		},
	},
	folders,
}

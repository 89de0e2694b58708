package preview_test

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

// exampleChanges gives, for each folder of the example applications, the edit of its spec that the second stage makes.
// The second stage also moves each image to another tag. Left out are helm-dependency, which downloads a chart, the
// folder plugins, which does so too or needs other tools, and blue-green, which needs Argo Rollouts.
var exampleChanges = map[string]string{
	"guestbook":             "source: {directory: {exclude: '*-svc.yaml'}}",
	"helm-guestbook":        "source: {helm: {valuesObject: {replicaCount: 2, service: {port: 8080}}}}",
	"helm-hooks":            "{}",
	"jsonnet-guestbook":     "{}",
	"jsonnet-guestbook-tla": "source: {directory: {jsonnet: {tlas: [{name: name, value: renamed}]}}}",
	"kustomize-guestbook":   "source: {kustomize: {commonAnnotations: {team: shop}}}",
	"pre-post-sync":         "source: {kustomize: {nameSuffix: -new}}",
	"sock-shop":             "source: {kustomize: {replicas: [{name: carts, count: 2}]}}",
	"sync-waves":            "{}",
}

func TestArgoCDsExampleApplicationsArePreviewedAsTheySync(t *testing.T) {
	dir := os.Getenv("ARGOCD_EXAMPLE_APPS")
	if dir == "" {
		t.Skip("set ARGOCD_EXAMPLE_APPS to the absolute path of a checkout of github.com/argoproj/argocd-example-apps")
	}
	t.Parallel()
	image := regexp.MustCompile(`\b(gb-frontend|nginx|alpine|weaveworksdemos/[\w-]+):[\w.]+`)
	original, retagged := files{}, files{}
	harness.Check(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return cmp.Or(err, pick(name == ".git", fs.SkipDir, nil))
		}
		text, err := os.ReadFile(filepath.Join(dir, name))
		if len(text) > 0 && name != ".git" {
			original[name], retagged[name] = string(text), image.ReplaceAllString(string(text), "$1:next")
		}
		return err
	}))

	example := func(folder, first, second string) scenario {
		at, created := "source: {path: $ID/"+folder+"}", []string{"create Application.argoproj.io argocd/$ID"}
		return scenario{
			name:   folder,
			first:  stage{files: original, manifests: app(at, first), happens: created},
			second: stage{files: retagged, manifests: app(at, second)},
		}
	}
	// The folder apps is a chart of applications, which values can point at this copy.
	parent := func(folders ...string) string {
		var list []string
		for _, folder := range folders {
			list = append(list, fmt.Sprintf("{name: $ID-%[1]s, path: $ID/%[1]s}", folder))
		}
		return "{destination: {namespace: argocd}, source: {helm: {valuesObject: {config: {spec: {source: {repoURL: $REPO, targetRevision: $REV}}}, applications: [" + strings.Join(list, ", ") + "]}}}}"
	}
	scenarios := []scenario{example("apps", parent("guestbook", "jsonnet-guestbook"), parent("guestbook", "kustomize-guestbook"))}
	for _, folder := range slices.Sorted(maps.Keys(exampleChanges)) {
		scenarios = append(scenarios, example(folder, "{}", exampleChanges[folder]))
	}
	prove(t, byManifests, scenarios...)
}

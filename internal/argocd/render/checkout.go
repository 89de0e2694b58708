package render

import (
	"context"
	"errors"
	"maps"
	"path"
	"slices"
	"strconv"

	"github.com/slipway-cd/slipway/internal/data/values"
)

// guardCheckout returns a source as it is sent.
//
// All renders of a Git repository share one checkout, and the repo-server applies Kustomize overrides by editing it.
// It takes the checkout for itself when a request has such overrides, but overlooks replicas and all that comes from an
// .argocd-source file. A simultaneous render by the controller would then see a preview's edits, and be deployed. So a
// source that edits the checkout gets a patch that matches nothing, which the repo-server does not overlook.
func (j *job) guardCheckout(ctx context.Context, i int) (map[string]any, error) {
	source := j.sources[i]
	kustomize := blockAt(source, "kustomize")
	if isGit(source) && source["directory"] == nil && !takesCheckout(kustomize) && j.keepsLeftovers(ctx) {
		return nil, errLeftovers
	}
	if !isGit(source) || takesCheckout(kustomize) || source["helm"] != nil || source["directory"] != nil || source["plugin"] != nil {
		return source, nil
	}
	if !editsCheckout(kustomize) {
		if edits, err := j.overridesEdit(ctx, i); !edits {
			return source, err
		}
	}
	kustomize, source = values.CloneMap(kustomize), maps.Clone(source)
	// An image that matches nothing would not do: Kustomize then reads every list named containers, and fails on one of strings.
	kustomize["patches"] = []any{map[string]any{"target": map[string]any{"group": "slipway.invalid"}, "patch": `[{"op": "remove", "path": "/none"}]`}}
	source["kustomize"] = kustomize
	return source, nil
}

var errLeftovers = errors.New("with reposerver.enable.git.submodule off, this Argo CD does not clean its checkout between renders, " +
	"so it could deploy the chart dependencies that a preview has downloaded. Turn that setting on to get previews")

// keepsLeftovers reports whether files that one render has made in the checkout can still be there for a render of another commit.
func (j *job) keepsLeftovers(ctx context.Context) bool {
	if !j.settings.since(3, 4, 0) {
		return false
	}
	params, _ := j.configMap(ctx, "argocd-cmd-params-cm") // If it cannot be read, the default holds.
	enabled, err := strconv.ParseBool(params["reposerver.enable.git.submodule"])
	return err == nil && !enabled
}

func takesCheckout(kustomize map[string]any) bool {
	return slices.ContainsFunc([]string{"images", "commonLabels", "commonAnnotations", "namePrefix", "nameSuffix", "namespace", "patches", "components"},
		func(field string) bool { return kustomize[field] != nil })
}

func editsCheckout(kustomize map[string]any) bool {
	return takesCheckout(kustomize) || kustomize["replicas"] != nil
}

// overridesEdit reports whether the .argocd-source files of a source have Kustomize overrides. One call fetches those
// files for all applications at a commit.
func (j *job) overridesEdit(ctx context.Context, i int) (bool, error) {
	repo := j.repository(i)
	files, err := j.overrides.get(ctx, keyOf(repo, nil, j.resolved[i]), func() (map[string][]byte, error) {
		answer, err := j.server.call(ctx, "GetGitFiles", map[string]any{"repo": repo.fields, "revision": ownSpelling(j.resolved[i]), "path": "*.argocd-source*.yaml"})
		if err != nil {
			return nil, err
		}
		return answer.entries(replyFiles)
	})
	if _, rejected := errors.AsType[*rejection](err); rejected {
		return false, nil // The render fails too if the commit cannot be had, and says why in the controller's words.
	}
	for _, name := range []string{".argocd-source.yaml", ".argocd-source-" + j.appName() + ".yaml"} {
		overrides, _ := values.Parse(string(files[path.Join(textAt(j.sources[i], "path"), name)]))
		if editsCheckout(blockAt(overrides, "kustomize")) {
			return true, nil
		}
	}
	return false, err
}

package render

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// A revisionKey names a revision of a repository or chart, as seen with certain credentials.
type revisionKey struct{ address, stamp, chart, tagPrefix, revision string }

func keyOf(repo access, source map[string]any, revision string) revisionKey {
	address := textAt(repo.fields, "url")
	return revisionKey{cmp.Or(credentials.Repository.NormalAddress(address), address), repo.stamp, textAt(source, "chart"), textAt(source, "tagPrefix"), revision}
}

// resolveRevision returns the commit, chart version or digest that a revision names. It asks the repository once, past
// the repo-server's cache, so that all renders of one run see the same.
func (r *Renderer) resolveRevision(ctx context.Context, repo access, source map[string]any, revision string) (string, error) {
	if isGit(source) {
		if len(revision) == 40 && strings.Trim(revision, "0123456789abcdef") == "" {
			return revision, nil
		}
		revision = cmp.Or(revision, "HEAD")
	}
	return r.revisions.get(ctx, keyOf(repo, source, revision), func() (string, error) {
		origin := map[string]any{"repoURL": source["repoURL"], "chart": source["chart"], "tagPrefix": source["tagPrefix"]}
		answer, err := r.server.call(ctx, "ResolveRevision", map[string]any{
			"repo": repo.fields, "revision": revision, "noRevisionCache": true,
			"app": map[string]any{"spec": map[string]any{"source": origin}},
		})
		return answer.text(replyResolved), err
	})
}

// ownSpelling returns a commit in capitals, which Git reads alike but the repo-server takes for another revision.
// Listings of files are cached by revision, with no room for a salt and no regard to globbing or submodules. With this
// spelling they share neither a cache entry nor a moment in the checkout with Argo CD's controllers.
func ownSpelling(commit string) string { return strings.ToUpper(commit) }

// GitDirectories lists the directories of a repository, as the ApplicationSet controller would for a set whose template
// names that project. Unlike the controller, it asks without credentials if that project forbids the repository.
func (r *Renderer) GitDirectories(ctx context.Context, project, repoURL, revision string) ([]string, error) {
	answer, err := r.listGit(ctx, "GetGitDirectories", project, repoURL, revision, "")
	var paths []string
	for _, path := range answer[replyDirectories] {
		paths = append(paths, string(path))
	}
	return paths, err
}

// GitFiles is GitDirectories for the files that match a pattern, and returns their content by path.
func (r *Renderer) GitFiles(ctx context.Context, project, repoURL, revision, pattern string) (map[string][]byte, error) {
	answer, err := r.listGit(ctx, "GetGitFiles", project, repoURL, revision, pattern)
	if err != nil {
		return nil, err
	}
	return answer.entries(replyFiles)
}

func (r *Renderer) listGit(ctx context.Context, method, project, repoURL, revision, pattern string) (reply, error) {
	var (
		settings *Settings
		params   map[string]string
		keys     keyring
	)
	err := sideBySide(
		func() (err error) { settings, err = r.Settings(ctx); return err },
		func() (err error) { params, err = r.configMap(ctx, "argocd-cmd-params-cm"); return err },
		func() (err error) { keys, err = r.keyring(ctx); return err },
	)
	if err != nil {
		return nil, err
	}
	keys.noteLegacy(settings)
	if project != "" && !strings.Contains(project, "{{") {
		spec, err := r.Project(ctx, project)
		if err != nil {
			return nil, err
		}
		if !schema.PermissionsOf(spec).PermitsRepository(repoURL) {
			keys = keyring{unread: fmt.Errorf("project %q does not permit this repository. Add it to its sourceRepos", project)}
		}
	}
	explain := func(err error) error { return keys.explain(err, "", func() *secrecy.Redactor { return secrecy.For() }) }
	// A project's own credentials serve a set only from Argo CD 3.0, and not if the project is a template.
	if !settings.since(3, 0, 0) || strings.Contains(project, "{{") {
		project = ""
	}
	repo := keys.repository(repoURL, project, settings)
	commit, err := r.resolveRevision(ctx, repo, map[string]any{"repoURL": repoURL}, revision)
	if err != nil {
		return nil, explain(err)
	}
	if ownSpelling(commit) == commit {
		return nil, fmt.Errorf("the files at revision %q cannot be listed apart from Argo CD's own cache. Give the commit in full and in lower case", revision)
	}
	request := map[string]any{
		"repo": repo.fields, "revision": ownSpelling(commit),
		"submodules": !strings.EqualFold(params["applicationsetcontroller.enable.git.submodule"], "false"),
	}
	if method == "GetGitFiles" {
		request["path"], request["newGlobbing"] = pattern, strings.EqualFold(params["applicationsetcontroller.enable.new.git.file.globbing"], "true")
	}
	answer, err := r.server.call(ctx, method, request)
	return answer, explain(err)
}

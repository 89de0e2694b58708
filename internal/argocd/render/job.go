package render

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"strings"
	"sync"

	"github.com/slipway-cd/slipway/internal/model/schema"
)

// A job is one call of Render, with all that it has read.
type job struct {
	*Renderer
	Request
	// spec is normalised, as the controller leaves it.
	spec    map[string]any
	sources []map[string]any
	// resolved holds the commit, chart version or digest of each source.
	resolved []string

	settings    *Settings
	cluster     *APIs
	keys        keyring
	projectName string
	project     map[string]any
	permissions *schema.Permissions
}

func (j *job) outside() bool { return cmp.Or(j.App.GetNamespace(), j.namespace) != j.namespace }

// appName is the application's name to the repo-server, from which Helm's release name comes.
func (j *job) appName() string {
	if j.outside() {
		return j.App.GetNamespace() + "_" + j.App.GetName()
	}
	return j.App.GetName()
}

func (j *job) hasSources() bool {
	return j.spec["sourceHydrator"] == nil && len(listAt(j.spec, "sources")) > 0
}

func (j *job) repository(i int) access {
	return j.keys.repository(textAt(j.sources[i], "repoURL"), j.projectName, j.settings)
}

// revision returns what is to be checked out for a source, before it is resolved.
func (j *job) revision(i int) string {
	if len(j.Revisions) > 0 && j.Revisions[i] != "" {
		return j.Revisions[i]
	}
	return textAt(j.sources[i], "targetRevision")
}

func (j *job) resolve(ctx context.Context, i int) (err error) {
	j.resolved[i], err = j.resolveRevision(ctx, j.repository(i), j.sources[i], j.revision(i))
	return err
}

// generate renders one source.
func (j *job) generate(ctx context.Context, i int) (reply, error) {
	source := j.sources[i]
	if j.hasSources() && isGit(source) && textAt(source, "path") == "" && textAt(source, "ref") != "" {
		return nil, nil
	}
	request, salt, err := j.request(i)
	if err != nil {
		return nil, err
	}
	if request["source"], err = j.guardCheckout(ctx, i); err != nil {
		return nil, err
	}
	call := func(salt string) (reply, error) {
		// The tracking method is part of the cache key, and without a label key it has no other effect. So the
		// controller neither reads this render nor counts its failure, and the objects get no tracking marks.
		request["trackingMethod"] = "slipway-" + salt
		return j.server.call(ctx, "GenerateManifest", request)
	}
	if j.Uncached {
		return call(rand.Text())
	}
	answer, err := call(salt)
	// After three failures under one key the repo-server repeats the last for an hour, even if its cause has gone.
	if rejected, ok := errors.AsType[*rejection](err); ok && strings.Contains(rejected.message, "generation error (cached)") {
		return call(rand.Text())
	}
	return answer, err
}

// request returns what the controller would send for a source, except for the source itself and for tracking. The salt
// is a digest of the inputs that the repo-server's cache key lacks, with Secrets as their stamps.
func (j *job) request(i int) (request map[string]any, salt string, err error) {
	source, repo := j.sources[i], j.repository(i)
	kustomize, err := j.settings.kustomizeOptions(textAt(blockAt(source, "kustomize"), "version"))
	if err != nil {
		return nil, "", err
	}
	request = map[string]any{
		"projectName": j.projectName, "hasMultipleSources": j.hasSources(),
		"kustomizeOptions": kustomize, "helmOptions": j.settings.helmOptions(), "enabledSourceTypes": j.settings.enabledSourceTypes(),
		"manifestGeneratePaths": j.App.GetAnnotations()["argocd.argoproj.io/manifest-generate-paths"],
	}
	unkeyed := []any{maps.Clone(request), j.settings.Version.Original(), source["repoURL"], source["targetRevision"], repo.stamp}
	if j.options.Fresh {
		unkeyed = append(unkeyed, j.id)
	}
	send := func(field string, all []access) {
		for _, a := range all {
			request[field], unkeyed = append(listAt(request, field), a.fields), append(unkeyed, a.stamp)
		}
	}
	repoTypes := []string{"helm"}
	if isOCI(source) {
		repoTypes = append(repoTypes, "oci")
	}
	for _, repoType := range repoTypes {
		repos, templates := j.keys.dependencies(repoType, j.permissions, j.settings)
		send("repos", repos)
		send("helmRepoCreds", templates)
	}
	if request["refSources"], err = j.refSources(); err != nil {
		return nil, "", err
	}
	request["repo"], request["revision"], request["appName"] = repo.fields, j.resolved[i], j.appName()
	request["namespace"], request["projectSourceRepos"] = blockAt(j.spec, "destination")["namespace"], j.project["sourceRepos"]
	request["kubeVersion"], request["apiVersions"] = j.cluster.kubeVersion(j.settings), j.cluster.names

	encoded, err := json.Marshal(unkeyed)
	return request, fmt.Sprintf("%.12x", sha256.Sum256(encoded)), err
}

var refName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\w-]+$`) })

// refSources returns the sources that others can refer to, by "$" and their ref.
func (j *job) refSources() (map[string]any, error) {
	refs := map[string]any{}
	for i, source := range j.sources {
		ref := textAt(source, "ref")
		switch {
		case ref == "" || (len(j.sources) == 1 && !j.settings.since(3, 5, 0)):
			continue
		case !refName().MatchString(ref):
			return nil, &SourceError{Message: fmt.Sprintf("the ref %q may have only letters, digits, _ and -", ref)}
		case refs["$"+ref] != nil:
			return nil, &SourceError{Message: fmt.Sprintf("two sources have the ref %q: rename one", ref)}
		}
		revision := j.resolved[i]
		// The repo-server looks a ref's revision up without its tagPrefix.
		if j.hasRivalRef(i) || source["tagPrefix"] != nil {
			revision = j.revision(i)
		}
		refs["$"+ref] = map[string]any{"repo": j.repository(i).fields, "targetRevision": revision, "chart": source["chart"]}
	}
	return refs, nil
}

// hasRivalRef reports whether another ref names the same repository at another revision. The repo-server refuses a chart
// that uses both even if they are one commit, so resolving them first would hide that failure.
func (j *job) hasRivalRef(i int) bool {
	address := schema.NormalRepoURL(textAt(j.sources[i], "repoURL"))
	for other, source := range j.sources {
		if textAt(source, "ref") != "" && schema.NormalRepoURL(textAt(source, "repoURL")) == address && j.revision(other) != j.revision(i) {
			return true
		}
	}
	return false
}

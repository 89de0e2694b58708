package render

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	corev1 "k8s.io/api/core/v1"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// Project returns a project's spec as the controller sees it, or nil if there is no such project. Its lists include
// those of its global projects, and the repositories and clusters that are scoped to it. The scoped ones are missing
// for a user who may not list Secrets, which Clusters reports.
func (r *Renderer) Project(ctx context.Context, name string) (map[string]any, error) {
	var (
		project *kube.Object
		config  map[string]string
		keys    keyring
	)
	err := sideBySide(
		func() (err error) { config, err = r.config(ctx); return err },
		func() (err error) { project, err = r.project(ctx, name); return err },
		func() (err error) { keys, err = r.keyring(ctx); return err },
	)
	if err != nil || project == nil {
		return nil, err
	}
	spec := values.CloneMap(blockAt(project.Object, "spec"))
	add := func(list string, items ...any) {
		if len(items) > 0 {
			spec[list] = append(listAt(spec, list), items...)
		}
	}
	for _, s := range keys.secrets {
		switch {
		case s.text("project") != name:
		case s.kind == credentials.Repository:
			add("sourceRepos", s.text("url"))
		case s.kind == credentials.Cluster:
			namespaces := s.values["namespaces"].List
			if len(namespaces) == 0 {
				namespaces = []string{"*"}
			}
			for _, namespace := range namespaces {
				add("destinations", map[string]any{"server": s.address, "namespace": namespace})
			}
		}
	}
	for _, globalName := range schema.GlobalProjects(config["globalProjects"], name, project.GetLabels()) {
		global, err := r.project(ctx, globalName)
		if err != nil {
			return nil, err
		}
		if global == nil { // Argo CD stops at the first one that is missing.
			break
		}
		inherited := values.CloneMap(blockAt(global.Object, "spec"))
		for _, list := range []string{
			"sourceRepos", "destinations", "syncWindows",
			"clusterResourceWhitelist", "clusterResourceBlacklist", "namespaceResourceWhitelist", "namespaceResourceBlacklist",
		} {
			add(list, listAt(inherited, list)...)
		}
	}
	return spec, nil
}

func (r *Renderer) project(ctx context.Context, name string) (*kube.Object, error) {
	r.mu.Lock()
	expected := r.expectedProjects[name]
	r.mu.Unlock()
	if expected != nil || kube.CheckName(name) != nil {
		return expected, nil
	}
	return r.projects.get(ctx, name, func() (*kube.Object, error) { return r.client.Get(ctx, kube.AppProject.Key(r.namespace, name)) })
}

// check returns an error unless the project permits the application's namespace and all of its repositories.
func (j *job) check() error {
	forbid := func(format string, args ...any) error {
		return &ForbiddenError{Project: j.projectName, Message: fmt.Sprintf("project %q ", j.projectName) + fmt.Sprintf(format, args...)}
	}
	if j.project == nil {
		return forbid("does not exist in namespace %s. Create it, or name another", j.namespace)
	}
	if namespace := j.App.GetNamespace(); j.outside() && !slices.ContainsFunc(listAt(j.project, "sourceNamespaces"), func(entry any) bool {
		return namespaceMatches(fmt.Sprint(entry), namespace)
	}) {
		return forbid("does not permit applications in namespace %s. Add that to its sourceNamespaces", namespace)
	}
	sources := j.sources
	if dry := blockAt(blockAt(j.spec, "sourceHydrator"), "drySource"); dry != nil {
		sources = append(slices.Clip(sources), dry)
	}
	for _, source := range sources {
		address := textAt(source, "repoURL")
		if j.permissions.PermitsRepository(address) {
			continue
		}
		address = secrecy.Mask(address)
		if j.keys.unread != nil {
			return fmt.Errorf("the sourceRepos of project %q do not permit %s, and the repositories that are scoped to it could not be read: %w", j.projectName, address, j.keys.unread)
		}
		return forbid("does not permit the repository %s. Add that to its sourceRepos", address)
	}
	return nil
}

// namespaceMatches matches an entry of sourceNamespaces: a glob, or a regular expression between slashes.
func namespaceMatches(entry, namespace string) bool {
	if len(entry) > 1 && strings.HasPrefix(entry, "/") && strings.HasSuffix(entry, "/") {
		matched, err := regexp.MatchString(entry[1:len(entry)-1], namespace)
		// Argo CD also has lookarounds, which Go lacks, so it is left to judge an expression that does not compile here.
		return matched || err != nil
	}
	return schema.GlobMatches(entry, namespace)
}

// Cluster is a cluster that Argo CD knows, without its credentials.
type Cluster struct {
	Name, Server, Project string
	// Labels and Annotations are those of its Secret, except kubectl's record of the whole Secret.
	Labels, Annotations map[string]string
	// Implicit marks Argo CD's own cluster while it has no Secret.
	Implicit bool
}

// Clusters returns the clusters as a set's generator sees them: in the order of their Secrets' names, and then the implicit one.
// A generator takes no notice of credentials.LocalDisabled. For a user who may not list Secrets it fails with kube.Forbidden.
func (r *Renderer) Clusters(ctx context.Context) ([]Cluster, error) {
	keys, err := r.keyring(ctx)
	if err = cmp.Or(err, keys.unread); err != nil {
		return nil, err
	}
	var clusters []Cluster
	for _, s := range keys.secrets {
		if s.kind == credentials.Cluster {
			annotations := maps.Clone(s.annotations)
			delete(annotations, corev1.LastAppliedConfigAnnotation)
			clusters = append(clusters, Cluster{
				Name: s.text(credentials.ClusterName), Server: s.address, Project: s.text("project"),
				Labels: maps.Clone(s.labels), Annotations: annotations,
			})
		}
	}
	if !slices.ContainsFunc(clusters, func(c Cluster) bool { return credentials.IsLocal(c.Server) }) {
		clusters = append(clusters, Cluster{Name: "in-cluster", Server: "https://kubernetes.default.svc", Implicit: true})
	}
	return clusters, nil
}

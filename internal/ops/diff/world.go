package diff

import (
	"context"
	"errors"

	"github.com/slipway-cd/slipway/internal/model/generate"
)

// world answers a set's generators through the repo-server, with the branch in place of its repository's revision.
type world struct {
	generator
	at Branch
	// isDouble keeps it to the repositories of the real set, since a stand-in could make up an address.
	isDouble bool
}

func (w world) revision(repo, revision string) (string, error) {
	if _, known := w.asked.Load(repo); w.isDouble && !known {
		return "", errors.New("a generator's repository depends on a sensitive value")
	}
	if w.asked.Store(repo, true); w.at.replaces(repo, revision) {
		return w.at.Revision, nil
	}
	return revision, nil
}

func (w world) Clusters(ctx context.Context) ([]generate.Cluster, error) {
	found, err := w.renderer.Clusters(ctx)
	clusters := make([]generate.Cluster, len(found))
	for i, cluster := range found {
		clusters[i] = generate.Cluster(cluster)
	}
	return clusters, err
}

func (w world) GitDirectories(ctx context.Context, project, repo, revision string) ([]string, error) {
	revision, err := w.revision(repo, revision)
	if err != nil {
		return nil, err
	}
	found, err := w.renderer.GitDirectories(ctx, project, repo, revision)
	if err == nil {
		w.watchdog.answered()
	}
	return found, err
}

func (w world) GitFiles(ctx context.Context, project, repo, revision, pattern string) (map[string][]byte, error) {
	revision, err := w.revision(repo, revision)
	if err != nil {
		return nil, err
	}
	found, err := w.renderer.GitFiles(ctx, project, repo, revision, pattern)
	if err == nil {
		w.watchdog.answered()
	}
	return found, err
}

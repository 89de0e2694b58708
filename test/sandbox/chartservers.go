package sandbox

import (
	"context"
	"io"
	"log"
	"net/http"
	"os"
	"path/filepath"
	"sync"

	"github.com/google/go-containerregistry/pkg/registry"
)

// A ChartRepo is a Helm chart repository.
type ChartRepo struct {
	URL string

	sandbox *Sandbox
	dir     string
	mu      sync.Mutex
}

// NewChartRepo serves a repository that holds the charts.
func (s *Sandbox) NewChartRepo(ctx context.Context, opts ServerOptions, charts ...Chart) (*ChartRepo, error) {
	dir, err := os.MkdirTemp(s.Dir, "charts-")
	if err != nil {
		return nil, err
	}
	repo := &ChartRepo{URL: s.serve(http.FileServer(http.Dir(dir)), opts).URL, sandbox: s, dir: dir}
	return repo, repo.Add(ctx, charts...)
}

// Add publishes more charts.
func (r *ChartRepo) Add(ctx context.Context, charts ...Chart) error {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, chart := range charts {
		archive, err := os.ReadFile(chart.Archive)
		if err != nil {
			return err
		}
		if err := WriteFiles(r.dir, map[string]string{filepath.Base(chart.Archive): string(archive)}); err != nil {
			return err
		}
	}
	_, err := r.sandbox.Helm(ctx, "repo", "index", r.dir, "--url", r.URL)
	return err
}

// A Registry is an OCI registry of charts.
type Registry struct {
	// Host is the registry's address and port.
	Host string
	// URL is oci://<Host>/charts. A chart is at <URL>/<name>, tagged with its version.
	URL string

	sandbox *Sandbox
	// pushURL reaches the same storage without TLS or credentials.
	pushURL string
}

// NewRegistry serves a registry that holds the charts.
func (s *Sandbox) NewRegistry(ctx context.Context, opts ServerOptions, charts ...Chart) (*Registry, error) {
	handler := registry.New(registry.Logger(log.New(io.Discard, "", 0)))
	r := &Registry{Host: s.serve(handler, opts).Listener.Addr().String(), sandbox: s}
	r.URL = "oci://" + r.Host + "/charts"
	r.pushURL = "oci://" + s.serve(handler, ServerOptions{}).Listener.Addr().String() + "/charts"
	return r, r.Add(ctx, charts...)
}

// Add publishes more charts.
func (r *Registry) Add(ctx context.Context, charts ...Chart) error {
	for _, chart := range charts {
		if _, err := r.sandbox.Helm(ctx, "push", "--plain-http", chart.Archive, r.pushURL); err != nil {
			return err
		}
	}
	return nil
}

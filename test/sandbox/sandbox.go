// Package sandbox runs a real Kubernetes control plane and a real Argo CD as local processes on loopback, for the
// tests and the demo. Pods are simulated by kwok; Argo CD's own pods are backed by its real components.
//
// It is never linked into the slipway binary.
package sandbox

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"time"

	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/kubernetes"
	"k8s.io/client-go/rest"

	"github.com/slipway-cd/slipway/test/sandbox/proc"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// A Mode says how much of the sandbox runs.
type Mode int

const (
	// Full runs Argo CD's components whenever its chart is installed.
	Full Mode = iota
	// ControlPlane has controllers, a scheduler and a node, so pods become ready, but nothing runs behind Argo CD's.
	ControlPlane
	// APIServerOnly stores objects and acts on none: there are no pods, and a deleted namespace never goes.
	APIServerOnly
)

// Options configure a sandbox. The zero value is a full one with the pinned Argo CD.
type Options struct {
	Mode Mode
	// ArgoCDVersion overrides the version of tools.ArgoCD.
	ArgoCDVersion string
	// Crowded gives each component one thread. Where many processes share few cores, more would only spin.
	Crowded bool
}

// A Sandbox is a running cluster. Its methods are safe for concurrent use.
type Sandbox struct {
	// Dir holds everything that the sandbox writes, with each component's log under logs/.
	Dir string
	// Host is the URL of the API server.
	Host string
	// CACert is the PEM certificate that every TLS server of the sandbox chains to, argocd-server aside.
	CACert []byte
	// Admin is a cluster administrator that the sandbox itself never acts as, so its requests can be counted.
	Admin User
	// Config, Kube and Dynamic reach the API server with every right, as the user "sandbox".
	Config  *rest.Config
	Kube    kubernetes.Interface
	Dynamic dynamic.Interface

	mode    Mode
	crowded bool
	argoCD  tools.Tool
	scope   *proc.Scope
	pki     *pki
	audit   auditReader
	// ctx ends when the sandbox closes, and with it every goroutine in background.
	ctx        context.Context
	cancel     context.CancelFunc
	background sync.WaitGroup
	close      func() error

	mu       sync.Mutex
	services map[serviceKey]*service
	closers  []func()
	argoURLs map[string]string // argocd-server's URL by namespace
}

// startTimeout bounds each wait for a component. It is generous because a loaded machine is slow, not broken.
const startTimeout = 4 * time.Minute

// Start installs the tools that the mode needs and starts a sandbox. ctx governs the start only.
func Start(ctx context.Context, opts Options) (*Sandbox, error) {
	scope, err := proc.NewScope("slipway-")
	if err != nil {
		return nil, err
	}
	s := &Sandbox{
		Dir: scope.Dir, mode: opts.Mode, crowded: opts.Crowded, argoCD: tools.ArgoCD, scope: scope,
		services: map[serviceKey]*service{}, argoURLs: map[string]string{},
		audit: auditReader{seen: map[string]bool{}},
	}
	if opts.ArgoCDVersion != "" {
		s.argoCD = s.argoCD.At(opts.ArgoCDVersion)
	}
	s.ctx, s.cancel = context.WithCancel(context.WithoutCancel(ctx))
	s.close = sync.OnceValue(s.shutDown)
	if err := s.start(ctx); err != nil {
		return nil, errors.Join(fmt.Errorf("start the sandbox: %w", s.withLogs(ctx, err)), s.Close())
	}
	return s, nil
}

func (s *Sandbox) start(ctx context.Context) (err error) {
	if err := os.Mkdir(s.path("logs"), 0o700); err != nil {
		return err
	}
	if s.pki, err = newPKI(); err != nil {
		return err
	}
	s.CACert = s.pki.caPEM
	if err := s.startAPIServer(ctx); err != nil || s.mode == APIServerOnly {
		return err
	}
	if err := s.startControllers(ctx); err != nil || s.mode == ControlPlane {
		return err
	}
	return s.followArgoCD(ctx)
}

// Close stops every process and server and removes Dir. If SLIPWAY_LOGS names a directory, the logs are copied there
// first.
func (s *Sandbox) Close() error { return s.close() }

func (s *Sandbox) shutDown() error {
	s.cancel()
	s.background.Wait()
	s.mu.Lock()
	closers := s.closers
	s.mu.Unlock()
	for _, closer := range closers {
		closer()
	}
	var err error
	if keep := os.Getenv("SLIPWAY_LOGS"); keep != "" {
		err = os.CopyFS(filepath.Join(keep, filepath.Base(s.Dir)), os.DirFS(s.path("logs")))
	}
	return errors.Join(err, s.scope.Close())
}

// ArgoCDVersion is the version of the Argo CD components that run, whatever image the chart names.
func (s *Sandbox) ArgoCDVersion() string { return s.argoCD.Version }

func (s *Sandbox) onClose(closer func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.closers = append(s.closers, closer)
}

func (s *Sandbox) path(elem ...string) string {
	return filepath.Join(append([]string{s.Dir}, elem...)...)
}

// WriteFiles writes each file under dir, making directories as needed.
func WriteFiles(dir string, files map[string]string) error {
	for name, content := range files {
		path := filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
			return err
		}
		if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
			return err
		}
	}
	return nil
}

// waitFor calls check until it succeeds, and otherwise returns its last error.
func waitFor(ctx context.Context, what string, check func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, startTimeout)
	defer cancel()
	for {
		err := check(ctx)
		if err == nil {
			return nil
		}
		select {
		case <-ctx.Done():
			return fmt.Errorf("wait for %s: %w", what, errors.Join(context.Cause(ctx), err))
		case <-time.After(100 * time.Millisecond):
		}
	}
}

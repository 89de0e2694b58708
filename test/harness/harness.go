// Package harness gives the end-to-end tests sandboxes, and the real Terraform and OpenTofu with the
// freshly built provider. Its functions fail the test instead of returning errors.
//
//	func TestMain(m *testing.M) { harness.Main(m) }
//
//	func TestSomething(t *testing.T) {
//		t.Parallel()
//		env := harness.Shared(t)
//		repo := env.GitRepo(t, map[string]string{"web/web.yaml": harness.Deployment("web")})
//		ws := env.Terraform(t, fmt.Sprintf(`resource "slipway_application" "web" { ... %q ... }`, repo.URL))
//		ws.Apply()
//		ws.AssertEmptyPlan()
//	}
package harness

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/proc"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// ArgoCDNamespace is where the harness installs Argo CD, as the release "argocd".
const ArgoCDNamespace = "argocd"

// baseValues make Argo CD report each resource's health and watch the namespaces tenant-*.
const baseValues = `
configs:
  params:
    controller.resource.health.persist: true
    application.namespaces: tenant-*
`

// maxFresh bounds the tests of one package that have sandboxes of their own at once.
const maxFresh = 3

// An Env is a sandbox with helpers that fail the test.
type Env struct {
	*sandbox.Sandbox
}

// Options describe a sandbox. The zero value is a full sandbox with Argo CD installed.
type Options struct {
	Mode sandbox.Mode
	// Empty leaves Argo CD uninstalled. Otherwise even the smaller modes get its CRDs and other objects.
	Empty bool
	// Values is YAML for the chart, laid over the harness's own.
	Values string
	// ArgoCDVersion overrides the pinned version of Argo CD's components.
	ArgoCDVersion string
}

// The state of one test binary.
var (
	scope  *proc.Scope
	shared struct {
		options Options
		once    sync.Once
		env     *Env
		err     error
	}
	freshSlots  = make(chan struct{}, maxFresh)
	slotHolders sync.Map // by the name of the test
	build       = sync.OnceValues(func() (string, error) { return tools.BuildSlipway(context.Background(), scope.Dir) })
)

// Main runs a package's tests and removes all that they started; call it from TestMain. The options, if given,
// describe the package's shared sandbox.
func Main(m *testing.M, options ...Options) {
	if len(options) > 0 {
		shared.options = options[0]
	}
	var err error
	if scope, err = proc.NewScope("slipway-e2e-"); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	fmt.Println("Argo CD comes from", sandbox.ChartInUse())
	code := m.Run()
	if shared.env != nil {
		err = shared.env.Close()
	}
	if err = errors.Join(err, scope.Close()); err != nil {
		fmt.Fprintln(os.Stderr, err)
		code = 1
	}
	os.Exit(code)
}

// Shared returns the package's sandbox, which starts on first use. Tests share it, so they use unique names and leave
// Argo CD itself alone. A test that pauses or restarts something there must not be parallel.
func Shared(t testing.TB) *Env {
	t.Helper()
	shared.once.Do(func() { shared.env, shared.err = start(context.Background(), shared.options, !isBenchmark(t)) })
	Check(t, shared.err)
	return shared.env
}

// Fresh starts a sandbox for this test alone. It waits while too many other tests have one; a test that has one, or
// whose parent has, gets more at once.
func Fresh(t testing.TB, options Options) *Env {
	t.Helper()
	takeSlot(t)
	env, err := start(t.Context(), options, !isBenchmark(t))
	Check(t, err)
	t.Cleanup(func() {
		if t.Failed() {
			t.Logf("the sandbox's logs end with (set SLIPWAY_LOGS to a directory to keep them):\n%s", env.Logs(3))
		}
		Check(t, env.Close())
	})
	return env
}

func takeSlot(t testing.TB) {
	parts := strings.Split(t.Name(), "/")
	for i := range parts {
		if _, held := slotHolders.Load(strings.Join(parts[:i+1], "/")); held {
			return
		}
	}
	select {
	case freshSlots <- struct{}{}:
	case <-time.After(waitTimeout):
		// Waiting tests use up -parallel, which the holders may need for their subtests. Going ahead ends that deadlock.
		return
	}
	slotHolders.Store(t.Name(), true)
	t.Cleanup(func() {
		slotHolders.Delete(t.Name())
		<-freshSlots
	})
}

// isBenchmark decides whether programs run with their default settings. Tests use cheaper ones.
func isBenchmark(t testing.TB) bool {
	_, benchmark := t.(*testing.B)
	return benchmark
}

func start(ctx context.Context, options Options, crowded bool) (*Env, error) {
	s, err := sandbox.Start(ctx, sandbox.Options{Mode: options.Mode, ArgoCDVersion: options.ArgoCDVersion, Crowded: crowded})
	if err != nil {
		return nil, err
	}
	if !options.Empty {
		if err := s.InstallArgoCD(ctx, baseValues, options.Values); err != nil {
			return nil, errors.Join(err, s.Close())
		}
	}
	return &Env{s}, nil
}

// Binary returns the path of the slipway binary, built from this checkout.
func Binary(t testing.TB) string {
	t.Helper()
	requireMain(t)
	path, err := build()
	Check(t, err)
	return path
}

// Version returns the release number that this checkout's main.go declares.
var Version = sync.OnceValue(func() string {
	root, err := tools.ModuleRoot()
	if err != nil {
		panic(err)
	}
	source, err := os.ReadFile(filepath.Join(root, "main.go"))
	if err != nil {
		panic(err)
	}
	return string(regexp.MustCompile(`(?m)^var version = "(.*)"$`).FindSubmatch(source)[1])
})

// Tool returns the path of a pinned tool, installing it if need be.
func Tool(t testing.TB, tool tools.Tool) string {
	t.Helper()
	path, err := tool.Path(t.Context())
	Check(t, err)
	return path
}

func requireMain(t testing.TB) {
	t.Helper()
	if scope == nil {
		t.Fatal("this package's TestMain must call harness.Main")
	}
}

package tools

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

func TestConcurrentCallersInstallOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "tool")
	var fills atomic.Int32
	var callers sync.WaitGroup
	for range 8 {
		callers.Go(func() {
			err := once(t.Context(), dir, func(*os.File) error {
				fills.Add(1)
				return os.Mkdir(dir, 0o700)
			})
			if err != nil {
				t.Error(err)
			}
		})
	}
	callers.Wait()
	if fills.Load() != 1 {
		t.Errorf("installed %d times", fills.Load())
	}
}

func TestHalfFinishedInstallIsRedoneFromScratch(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "tool")
	debris, interrupted := filepath.Join(dir, "debris"), errors.New("interrupted")
	err := once(t.Context(), dir, func(*os.File) error { return errors.Join(os.MkdirAll(debris, 0o700), interrupted) })
	if !errors.Is(err, interrupted) {
		t.Fatalf("first attempt: %v", err)
	}
	if err := once(t.Context(), dir, func(*os.File) error { return os.Mkdir(dir, 0o700) }); err != nil {
		t.Fatal(err)
	}
	if _, err := os.Stat(debris); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("the first attempt's files were kept: %v", err)
	}
}

func TestMissingPackageManagerIsNamed(t *testing.T) {
	t.Setenv("SLIPWAY_CACHE", t.TempDir())
	t.Setenv("PATH", t.TempDir())
	if _, err := Helm.Path(t.Context()); !errors.Is(err, ErrNoConda) {
		t.Errorf("got %v, want ErrNoConda", err)
	}
}

func TestVersionCannotNameAnotherDirectory(t *testing.T) {
	t.Setenv("SLIPWAY_CACHE", t.TempDir())
	if _, err := Helm.At("1/../elsewhere").Path(t.Context()); err == nil || !strings.Contains(err.Error(), "is not a version") {
		t.Errorf("got %v, want a refusal", err)
	}
}

func TestTheBuiltArgoCDIsTheOneThatItsModulePins(t *testing.T) {
	module, err := ArgoCD.At(builtArgoCD).moduleDir()
	if err != nil {
		t.Fatal(err)
	}
	pins, err := os.ReadFile(filepath.Join(module, "go.mod"))
	if err != nil || !strings.Contains(string(pins), "github.com/argoproj/argo-cd/v3 v"+builtArgoCD+" ") {
		t.Errorf("%s does not pin Argo CD %s: %v", module, builtArgoCD, err)
	}
}

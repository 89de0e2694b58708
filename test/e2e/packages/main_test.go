//go:build dist

// Package packages_test installs Slipway as users do, from dist/ and from a clone. Run it with make test-dist.
package packages_test

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const (
	root     = "../../.."
	dist     = root + "/dist"
	platform = runtime.GOOS + "_" + runtime.GOARCH

	requirement = "terraform {\n  required_providers {\n    slipway = { source = \"slipway-cd/slipway\" }\n  }\n}\n"
)

var (
	prefix     = "terraform-provider-slipway_" + harness.Version() + "_"
	binaryName = "terraform-provider-slipway_v" + harness.Version()
)

func TestMain(m *testing.M) { harness.Main(m) }

// A user has an empty home, an empty working directory, and no network beyond loopback.
type user struct {
	t         *testing.T
	home, dir string
	env       []string
}

func newUser(t *testing.T) *user {
	t.Helper()
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		t.Errorf("a command asked for %s", r.Host)
		w.WriteHeader(http.StatusForbidden)
	}))
	t.Cleanup(proxy.Close)
	// The space is in many real homes, and has to survive in any command that is printed for pasting.
	u := &user{t: t, home: filepath.Join(t.TempDir(), "a home"), dir: t.TempDir()}
	harness.Check(t, os.Mkdir(u.home, 0o700))
	path := strings.Join([]string{filepath.Dir(harness.Tool(t, tools.Terraform)), filepath.Dir(harness.Tool(t, tools.Tofu)), os.Getenv("PATH")}, ":")
	u.env = []string{"HOME=" + u.home, "PATH=" + path, "HTTPS_PROXY=" + proxy.URL, "CHECKPOINT_DISABLE=1", "TF_INPUT=0", "TF_CLI_ARGS=-no-color"}
	return u
}

// try runs a line of shell, in which $1 and so on are the arguments.
func (u *user) try(line string, args ...string) harness.Result {
	u.t.Helper()
	cmd := exec.CommandContext(u.t.Context(), "sh", slices.Concat([]string{"-ec", line, "sh"}, args)...)
	cmd.Dir, cmd.Env = u.dir, u.env
	output, err := cmd.CombinedOutput()
	if !errors.As(err, new(*exec.ExitError)) {
		harness.Check(u.t, err)
	}
	return harness.Result{Output: string(output), ExitCode: cmd.ProcessState.ExitCode()}
}

// run is try for a line that must succeed.
func (u *user) run(line string, args ...string) harness.Result {
	u.t.Helper()
	result := u.try(line, args...)
	if result.ExitCode != 0 {
		u.t.Fatalf("%s %q exited with %d:\n%s", line, args, result.ExitCode, result.Output)
	}
	return result
}

func (u *user) write(name, content string) {
	u.t.Helper()
	harness.Check(u.t, sandbox.WriteFiles(u.dir, map[string]string{name: content}))
}

func readFile(t *testing.T, elem ...string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join(elem...))
	harness.Check(t, err)
	return string(content)
}

// platforms returns those that dist/ has an archive for, this machine's among them.
func platforms(t *testing.T) (built []string) {
	t.Helper()
	archives, err := filepath.Glob(filepath.Join(dist, prefix+"*.zip"))
	harness.Check(t, err)
	for _, archive := range archives {
		built = append(built, strings.TrimSuffix(strings.TrimPrefix(filepath.Base(archive), prefix), ".zip"))
	}
	if !slices.Contains(built, platform) {
		t.Fatalf("dist/ has no archive for %s: run make dist", platform)
	}
	return built
}

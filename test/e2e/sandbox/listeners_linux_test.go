package sandbox_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

func TestEveryListenerIsOnLoopback(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	// The controller opens its metrics port late, so look only once it has done some work.
	repo := env.GitRepo(t, map[string]string{"web/web.yaml": harness.Deployment("web")})
	name := harness.Name("web")
	env.Apply(t, harness.ArgoCDNamespace, application(name, repo.URL, env.Namespace(t, "shop")))
	waitForHealthy(t, env, name, repo.Git(t, "rev-parse", "HEAD"))

	owners := map[string]int{}
	for _, pid := range env.PIDs("") {
		descriptors, err := filepath.Glob(fmt.Sprintf("/proc/%d/fd/*", pid))
		harness.Check(t, err)
		for _, descriptor := range descriptors {
			if target, err := os.Readlink(descriptor); err == nil {
				owners[target] = pid
			}
		}
	}
	const listening, loopback = "0A", "0100007F:"
	listeners := 0
	for _, table := range []string{"/proc/net/tcp", "/proc/net/tcp6"} {
		content, _ := os.ReadFile(table) // A machine without IPv6 lacks the second.
		for line := range strings.Lines(string(content)) {
			fields := strings.Fields(line)
			address, state, inode := fields[1], fields[3], fields[9]
			if pid, ours := owners["socket:["+inode+"]"]; ours && state == listening {
				listeners++
				if !strings.HasPrefix(address, loopback) {
					t.Errorf("process %d listens on %s in %s", pid, address, table)
				}
			}
		}
	}
	if listeners == 0 {
		t.Error("found no listener at all")
	}
}

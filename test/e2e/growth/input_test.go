// Package growth_test holds the command to its limits on large input and large clusters.
package growth_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestMain(m *testing.M) { harness.Main(m, harness.Options{Mode: sandbox.APIServerOnly}) }

func application(name, project, values string) string {
	return fmt.Sprintf(`---
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: %s}
spec:
  project: %s
  destination: {name: in-cluster, namespace: web}
  source:
    repoURL: https://git.example.com/shop.git
    path: web
    helm:
      valuesObject: %s
`, name, project, values)
}

func project(name string) string {
	return fmt.Sprintf(`---
apiVersion: argoproj.io/v1alpha1
kind: AppProject
metadata: {name: %s}
spec: {sourceRepos: ["*"], destinations: [{name: in-cluster, namespace: web}]}
`, name)
}

// folder holds n files.
func folder(t *testing.T, n int, content func(name string) string) string {
	dir := t.TempDir()
	for i := range n {
		name := fmt.Sprint("n", i)
		harness.Check(t, os.WriteFile(filepath.Join(dir, name+".yaml"), []byte(content(name)), 0o600))
	}
	return dir
}

func TestLargeInputFitsUnderAMemoryCap(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	aliases := "a0: &a0 {k: v}"
	for i := 1; i <= 5; i++ {
		aliases += fmt.Sprintf(", a%d: &a%[1]d [%s]", i, strings.Repeat(fmt.Sprintf("*a%d,", i-1), 9))
	}
	maps := folder(t, 1, func(name string) string {
		return application(name, "p", "{a: ["+strings.Repeat("{a},", 2_000_000)+"]}")
	})
	bombs := folder(t, 100, func(name string) string { return application(name, "p", "{"+aliases+"}") })
	values := folder(t, 1, func(string) string { return "{" + aliases + "}" })
	fleet := folder(t, 5000, func(name string) string {
		return project(name) + application(name, name, "{env: ["+strings.Repeat("{name: LEVEL, value: debug},", 30)+"]}")
	})
	for _, c := range []struct {
		args, says string
		code       int
	}{
		{"validate " + maps, "limit of 500,000 entries", 2},
		{"up " + maps, "limit of 500,000 entries", 2},
		{"validate " + bombs, "limit of 2,000,000 entries in a run", 2},
		{"up" + strings.Repeat(" -f "+values+"/n0.yaml", 100), "limit of 500,000 entries", 2},
		{"validate /dev/zero", "limit of 8 MiB", 2},
		{"validate " + fleet, "No faults in 10000 objects", 0},
	} {
		// The harness lets the heap grow more freely than a user's.
		result := env.Shell(t, "ulimit -d 524288 && GOGC=100 exec slipway "+c.args).Wait()
		if result.ExitCode != c.code || !result.Contains(c.says) {
			t.Errorf("slipway %.100s exited with %d, want %d and %q:\n%.1000s", c.args, result.ExitCode, c.code, c.says, result.Output)
		}
	}
}

func TestOneInterruptEndsTheReading(t *testing.T) {
	t.Parallel()
	for _, args := range [][]string{{"validate"}, {"up"}, {"up", "-f"}} {
		pipe := filepath.Join(t.TempDir(), "endless.yaml")
		harness.Check(t, syscall.Mkfifo(pipe, 0o600))
		command := harness.Shared(t).StartSlipway(t, append(args, pipe)...)
		var writer *os.File
		harness.Eventually(t, "the command to open its input", func() bool {
			writer, _ = os.OpenFile(pipe, os.O_WRONLY|syscall.O_NONBLOCK, 0)
			return writer != nil
		})
		result := command.Interrupt()
		harness.Equal(t, "the exit code", result.ExitCode, 1)
		harness.Says(t, result, "Error: interrupted")
		harness.Check(t, writer.Close())
	}
}

package harness

import (
	"bytes"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/test/sandbox/proc"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// A Result is how a command ended.
type Result struct {
	// Output is standard output and standard error together, as a terminal shows them.
	Output         string
	Stdout, Stderr string
	// ExitCode is -1 after a kill.
	ExitCode int
	Duration time.Duration
}

// Contains says whether the output holds the text, however the lines were wrapped.
func (r Result) Contains(text string) bool {
	return strings.Contains(unwrap(r.Output), unwrap(text))
}

func unwrap(text string) string {
	return strings.Join(strings.Fields(strings.ReplaceAll(text, "│", " ")), " ")
}

// A Command is a program that runs in the background. It is killed when the test ends.
type Command struct {
	t       testing.TB
	cmd     *exec.Cmd
	process *proc.Process
	started time.Time

	both, stdout, stderr syncBuffer
}

// Slipway runs the slipway command to its end, with the sandbox's administrator in KUBECONFIG.
func (e *Env) Slipway(t testing.TB, args ...string) Result {
	t.Helper()
	return e.StartSlipway(t, args...).Wait()
}

// Shell starts a line as a user would paste it, with slipway and kubectl at hand and the sandbox's administrator in KUBECONFIG.
func (e *Env) Shell(t testing.TB, line string) *Command {
	t.Helper()
	path := strings.Join([]string{filepath.Dir(Binary(t)), filepath.Dir(Tool(t, tools.Kubectl))}, string(filepath.ListSeparator))
	return startCommand(t, "", append(scrubbedEnv(t, tempDir(t)), "KUBECONFIG="+e.Admin.Kubeconfig, "PATH="+path), "/bin/sh", []string{"-c", line})
}

// StartSlipway is Slipway in the background.
func (e *Env) StartSlipway(t testing.TB, args ...string) *Command {
	t.Helper()
	env := append(scrubbedEnv(t, tempDir(t)), "KUBECONFIG="+e.Admin.Kubeconfig)
	return startCommand(t, "", env, Binary(t), args)
}

// scrubbedEnv holds nothing of the caller's but PATH, so that no ambient kubeconfig or setting can take part.
func scrubbedEnv(t testing.TB, home string) []string {
	env := []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "TMPDIR=" + scope.Dir}
	if isBenchmark(t) {
		return env
	}
	// Collecting garbage and idle threads are much of what a short-lived process costs, and the tests start thousands.
	return append(env, "GOGC=400", "GOMAXPROCS=1")
}

// tempDir is t.TempDir in a place that is removed even if the test binary is killed.
func tempDir(t testing.TB) string {
	t.Helper()
	requireMain(t)
	dir, err := os.MkdirTemp(scope.Dir, "test-")
	Check(t, err)
	return dir
}

func startCommand(t testing.TB, dir string, env []string, path string, args []string) *Command {
	t.Helper()
	c := &Command{t: t, cmd: exec.CommandContext(testContext(t), path, args...), started: time.Now()}
	c.cmd.Dir, c.cmd.Env = dir, env
	c.cmd.Stdout, c.cmd.Stderr = io.MultiWriter(&c.both, &c.stdout), io.MultiWriter(&c.both, &c.stderr)
	c.cmd.WaitDelay = 10 * time.Second
	var err error
	c.process, err = scope.Start(c.cmd)
	Check(t, err)
	t.Cleanup(c.process.Kill)
	return c
}

// Output returns what the command has printed so far.
func (c *Command) Output() string { return c.both.String() }

// PID returns the id of the command's process.
func (c *Command) PID() int { return c.process.PID() }

// Running says whether the command has yet to end.
func (c *Command) Running() bool {
	select {
	case <-c.process.Done():
		return false
	default:
		return true
	}
}

// Wait waits for the command to end.
func (c *Command) Wait() Result {
	c.t.Helper()
	select {
	case <-c.process.Done():
	case <-time.After(3 * waitTimeout):
		c.t.Fatalf("%s still runs after %s:\n%s", c, 3*waitTimeout, c.Output())
	}
	if err := c.process.Wait(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		c.t.Fatalf("%s: %v", c, err)
	}
	return Result{
		Output: c.both.String(), Stdout: c.stdout.String(), Stderr: c.stderr.String(),
		ExitCode: c.cmd.ProcessState.ExitCode(), Duration: time.Since(c.started),
	}
}

// Interrupt presses Ctrl-C once and waits for the command to end.
func (c *Command) Interrupt() Result {
	c.t.Helper()
	c.process.Signal(syscall.SIGINT)
	return c.Wait()
}

// Kill ends the command and its providers with no chance to clean up.
func (c *Command) Kill() Result {
	c.t.Helper()
	c.process.Kill()
	return c.Wait()
}

// MustSucceed waits for the command, which must exit with 0.
func (c *Command) MustSucceed() Result {
	c.t.Helper()
	result := c.Wait()
	if result.ExitCode != 0 {
		c.t.Fatalf("%s exited with %d:\n%s", c, result.ExitCode, result.Output)
	}
	return result
}

// MustFail waits for the command, which must fail and print each of the texts.
func (c *Command) MustFail(texts ...string) Result {
	c.t.Helper()
	result := c.Wait()
	if result.ExitCode == 0 {
		c.t.Fatalf("%s succeeded, but should have failed with %q:\n%s", c, texts, result.Output)
	}
	// Terraform prints the plan, and so much of the configuration, on standard output. Only the error counts.
	complaint := Result{Output: result.Stderr}
	for _, text := range texts {
		if !complaint.Contains(text) {
			c.t.Fatalf("%s failed without %q on standard error:\n%s", c, text, result.Output)
		}
	}
	return result
}

func (c *Command) String() string {
	return filepath.Base(c.cmd.Path) + " " + strings.Join(c.cmd.Args[1:], " ")
}

type syncBuffer struct {
	mu     sync.Mutex
	buffer bytes.Buffer
}

func (b *syncBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.Write(p)
}

func (b *syncBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.buffer.String()
}

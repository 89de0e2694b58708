package harness

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strconv"
	"strings"
	"syscall"
	"testing"

	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const (
	providerSource  = "slipway-cd/slipway"
	providerVersion = "0.3.0"

	disablePluginTLS = "TF_DISABLE_PLUGIN_TLS"
)

var (
	declaresProvider     = regexp.MustCompile(`(?m)^\s*provider\s+"slipway"`)
	declaresRequirements = regexp.MustCompile(`\brequired_providers\s*\{`)
	concernsInit         = regexp.MustCompile(`\b(module|backend|required_providers)\b`)
)

// A Workspace is a root module in a temporary directory, with the real Terraform or OpenTofu to run it. It belongs to
// the test that made it.
type Workspace struct {
	Dir string

	t           testing.TB
	cli         string
	home        string
	env         []string
	config      string
	kubeconfig  string
	initialized bool
	// otherProviders is set by UseProviders. Any change to the files may then need another of them installed.
	otherProviders bool
}

// BothCLIs runs test as two parallel subtests, with tools.Terraform and with tools.Tofu.
func BothCLIs(t *testing.T, test func(t *testing.T, cli tools.Tool)) {
	t.Helper()
	runWithEach(t, bothCLIs, test)
}

// OneCLI is BothCLIs for a test that is too slow to run twice each time. It runs test with each of CLIs(usual).
func OneCLI(t *testing.T, usual tools.Tool, test func(t *testing.T, cli tools.Tool)) {
	t.Helper()
	runWithEach(t, CLIs(usual), test)
}

// CLIs returns the usual CLI alone, or both if SLIPWAY_BOTH_CLIS is set, as it is in make matrix.
func CLIs(usual tools.Tool) []tools.Tool {
	if os.Getenv("SLIPWAY_BOTH_CLIS") != "" {
		return bothCLIs
	}
	return []tools.Tool{usual}
}

var bothCLIs = []tools.Tool{tools.Terraform, tools.Tofu}

func runWithEach(t *testing.T, clis []tools.Tool, test func(t *testing.T, cli tools.Tool)) {
	t.Helper()
	for _, cli := range clis {
		t.Run(cli.Name, func(t *testing.T) {
			t.Parallel()
			test(t, cli)
		})
	}
}

// Terraform is Workspace with the pinned Terraform.
func (e *Env) Terraform(t testing.TB, config string) *Workspace {
	t.Helper()
	return e.Workspace(t, tools.Terraform, config)
}

// Workspace returns a workspace whose provider reaches the sandbox as its Admin.
func (e *Env) Workspace(t testing.TB, cli tools.Tool, config string) *Workspace {
	t.Helper()
	w := NewWorkspace(t, cli, config)
	w.UseKubeconfig(e.Admin.Kubeconfig)
	return w
}

// NewWorkspace returns a workspace that has no cluster, and no provider block unless config has one.
func NewWorkspace(t testing.TB, cli tools.Tool, config string) *Workspace {
	t.Helper()
	w := &Workspace{t: t, cli: Tool(t, cli), Dir: tempDir(t), home: tempDir(t)}
	Check(t, sandbox.WriteFiles(w.home, map[string]string{
		"cli.tfrc": fmt.Sprintf("provider_installation {\n  filesystem_mirror {\n    path = %q\n  }\n}\n", filepath.Join(w.home, "mirror")),
	}))
	w.env = append(scrubbedEnv(t, w.home), "TF_CLI_CONFIG_FILE="+filepath.Join(w.home, "cli.tfrc"),
		"CHECKPOINT_DISABLE=1", "TF_IN_AUTOMATION=1", "TF_INPUT=0", "TF_CLI_ARGS=-no-color")
	if !isBenchmark(t) {
		// Each start of a provider would make two P-521 keys for its private socket, which is a third of a short command.
		w.Setenv(disablePluginTLS, "1")
	}
	w.offer(providerSource, providerVersion, Binary(t))
	w.Write(config)
	return w
}

// Write replaces main.tf. Unless config has them itself, the workspace adds the required_providers entry for slipway
// and the provider block.
func (w *Workspace) Write(config string) {
	w.t.Helper()
	w.config = config
	var supplied string
	if !declaresRequirements.MatchString(config) {
		supplied += fmt.Sprintf("terraform {\n  required_providers {\n    slipway = { source = %q }\n  }\n}\n", providerSource)
	}
	if w.kubeconfig != "" && !declaresProvider.MatchString(config) {
		supplied += fmt.Sprintf("provider \"slipway\" {\n  config_path = %q\n}\n", w.kubeconfig)
	}
	Check(w.t, sandbox.WriteFiles(w.Dir, map[string]string{"harness.tf": supplied}))
	w.WriteFile("main.tf", config)
}

// WriteFile writes any other file under Dir.
func (w *Workspace) WriteFile(name, content string) {
	w.t.Helper()
	Check(w.t, sandbox.WriteFiles(w.Dir, map[string]string{name: content}))
	if w.otherProviders || concernsInit.MatchString(content) {
		w.initialized = false
	}
}

// UseKubeconfig points the supplied provider block elsewhere: at a proxy, another user or another cluster.
func (w *Workspace) UseKubeconfig(path string) {
	w.t.Helper()
	w.kubeconfig = path
	w.Write(w.config)
}

// UseProviders makes other providers available, such as tools.RandomProvider, each as hashicorp/<type>.
func (w *Workspace) UseProviders(providers ...tools.Tool) {
	w.t.Helper()
	w.otherProviders = true
	for _, provider := range providers {
		w.offer("hashicorp/"+provider.ProviderType(), provider.Version, Tool(w.t, provider))
	}
}

// Setenv sets a variable for later commands.
func (w *Workspace) Setenv(name, value string) { w.env = append(w.env, name+"="+value) }

// UsePluginTLS makes the CLI and its providers talk over mutual TLS, as they do outside the tests.
func (w *Workspace) UsePluginTLS() { w.Setenv(disablePluginTLS, "") }

// Home is the private home directory of the workspace's commands.
func (w *Workspace) Home() string { return w.home }

// KillProvider kills the slipway provider under a command of this workspace, and leaves the command to notice.
func (w *Workspace) KillProvider(c *Command) {
	w.t.Helper()
	text, err := os.ReadFile(w.pidFile(providerSource))
	Check(w.t, err)
	pid, err := strconv.Atoi(strings.TrimSpace(string(text)))
	Check(w.t, err)
	if group, err := syscall.Getpgid(pid); err != nil || group != c.process.PID() {
		w.t.Fatalf("%s has no provider running:\n%s", c, c.Output())
	}
	Check(w.t, syscall.Kill(pid, syscall.SIGKILL))
}

// pidFile holds the id of the provider's latest process.
func (w *Workspace) pidFile(source string) string {
	return filepath.Join(w.home, filepath.Base(source)+".pid")
}

// offer puts a provider into the workspace's mirror under both registries' names. The entry is a script that runs the
// binary, because every command hashes the entry, and hashing the binary would take longer than most commands do.
// A benchmark gets the binary itself, since users pay for that hash too.
func (w *Workspace) offer(source, version, binary string) {
	w.t.Helper()
	quote := func(s string) string { return "'" + strings.ReplaceAll(s, "'", `'\''`) + "'" }
	script := "#!/bin/sh\necho $$ >" + quote(w.pidFile(source)) + "\nexec " + quote(binary) + " \"$@\"\n"
	for _, host := range []string{"registry.terraform.io", "registry.opentofu.org"} {
		dir := filepath.Join(w.home, "mirror", host, source, version, runtime.GOOS+"_"+runtime.GOARCH)
		Check(w.t, os.MkdirAll(dir, 0o700))
		entry := filepath.Join(dir, "terraform-provider-"+filepath.Base(source)+"_v"+version)
		if isBenchmark(w.t) {
			startCommand(w.t, "", w.env, "cp", []string{binary, entry}).MustSucceed()
			continue
		}
		// A fork in the middle of the write would keep the script open, and running it would fail as "text file busy".
		syscall.ForkLock.RLock()
		err := os.WriteFile(entry, []byte(script), 0o700)
		syscall.ForkLock.RUnlock()
		Check(w.t, err)
	}
	w.initialized = false
}

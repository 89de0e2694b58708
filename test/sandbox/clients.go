package sandbox

import (
	"bytes"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// Helm runs the helm command against the sandbox and returns its standard output.
func (s *Sandbox) Helm(ctx context.Context, args ...string) (string, error) {
	return s.runClient(ctx, tools.Helm, "", args)
}

// Kubectl runs kubectl against the sandbox, with the given standard input, and returns its standard output.
func (s *Sandbox) Kubectl(ctx context.Context, stdin string, args ...string) (string, error) {
	return s.runClient(ctx, tools.Kubectl, stdin, args)
}

func (s *Sandbox) runClient(ctx context.Context, tool tools.Tool, stdin string, args []string) (string, error) {
	path, err := tool.Path(ctx)
	if err != nil {
		return "", err
	}
	kubeconfig, err := s.WriteKubeconfig(s.Host, s.Config.BearerToken, "")
	if err != nil {
		return "", err
	}
	cmd := exec.CommandContext(ctx, path, args...)
	cmd.Stdin = strings.NewReader(stdin)
	cmd.Env = append(networkEnv(), "HOME="+s.Dir, "PATH="+os.Getenv("PATH"), "KUBECONFIG="+kubeconfig)
	return s.output(cmd)
}

// networkEnv returns the caller's proxy and trust settings, which helm needs to download a chart.
func networkEnv() []string {
	var env []string
	for _, variable := range os.Environ() {
		name, _, _ := strings.Cut(strings.ToUpper(variable), "=")
		if name == "HTTPS_PROXY" || name == "NO_PROXY" || strings.HasPrefix(name, "SSL_CERT_") {
			env = append(env, variable)
		}
	}
	return env
}

// Run runs a command to its end. It cannot outlive the sandbox, and neither can its children.
func (s *Sandbox) Run(cmd *exec.Cmd) error {
	process, err := s.scope.Start(cmd)
	if err != nil {
		return err
	}
	if err := process.Wait(); err != nil {
		return fmt.Errorf("%s %s: %w", filepath.Base(cmd.Path), strings.Join(cmd.Args[1:], " "), err)
	}
	return nil
}

func (s *Sandbox) output(cmd *exec.Cmd) (string, error) {
	var stdout, stderr bytes.Buffer
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := s.Run(cmd); err != nil {
		return stdout.String(), fmt.Errorf("%w: %s", err, bytes.TrimSpace(stderr.Bytes()))
	}
	return stdout.String(), nil
}

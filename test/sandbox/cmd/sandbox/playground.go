package main

import (
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const (
	// goodRevision and brokenRevision are tags in the playground's repository.
	goodRevision   = "v1"
	brokenRevision = "v2"
	goodImage      = "registry.example.com/guestbook:1"
	brokenImage    = "registry.example.com/guestbook:missing"
)

const guestbook = `apiVersion: apps/v1
kind: Deployment
metadata:
  name: guestbook
spec:
  replicas: 2
  progressDeadlineSeconds: 10
  selector:
    matchLabels: {app: guestbook}
  template:
    metadata:
      labels: {app: guestbook}
    spec:
      containers:
        - name: guestbook
          image: %s
`

const cliConfig = `provider_installation {
  filesystem_mirror {
    path    = %q
    include = [%[2]s]
  }
  direct {
    exclude = [%[2]s]
  }
}
`

// A playground is a sandbox with all that it takes to apply a copy of examples/quickstart to it.
type playground struct {
	*sandbox.Sandbox
	chart      sandbox.Chart
	repo       *sandbox.GitRepo
	quickstart string
	terraform  string
	slipway    string
	// env makes the tools find the sandbox and the freshly built provider.
	env []string
}

func newPlayground(ctx context.Context, s *sandbox.Sandbox) (p *playground, err error) {
	p = &playground{Sandbox: s, quickstart: filepath.Join(s.Dir, "quickstart")}
	if p.chart, err = s.ArgoCDChart(ctx, ""); err != nil {
		return nil, err
	}
	if p.terraform, err = tools.Terraform.Path(ctx); err != nil {
		return nil, err
	}
	for _, step := range []func(context.Context) error{p.makeRepo, p.installProvider, p.copyQuickstart} {
		if err := step(ctx); err != nil {
			return nil, err
		}
	}
	return p, nil
}

func (p *playground) makeRepo(ctx context.Context) (err error) {
	const deployment, greetings = "guestbook/deployment.yaml", "guestbook/greetings.yaml"
	good := map[string]string{
		deployment: fmt.Sprintf(guestbook, goodImage),
		greetings:  "{apiVersion: v1, kind: ConfigMap, metadata: {name: greetings}, data: {english: hello}}",
	}
	if p.repo, err = p.NewGitRepo(ctx, good, sandbox.ServerOptions{}); err != nil {
		return err
	}
	if _, err := p.repo.Commit(ctx, map[string]string{deployment: fmt.Sprintf(guestbook, brokenImage)}, greetings); err != nil {
		return err
	}
	for _, args := range [][]string{{"tag", brokenRevision}, {"reset", "--hard", "HEAD~"}, {"tag", goodRevision}} {
		if _, err := p.repo.Git(ctx, args...); err != nil {
			return err
		}
	}
	return nil
}

// installProvider builds slipway and installs it the way a user does, into a mirror of the sandbox's own.
func (p *playground) installProvider(ctx context.Context) error {
	fmt.Println("Building slipway.")
	bin, mirror := filepath.Join(p.Dir, "bin"), filepath.Join(p.Dir, "mirror")
	if err := os.Mkdir(bin, 0o700); err != nil {
		return err
	}
	slipway, err := tools.BuildSlipway(ctx, bin)
	if err != nil {
		return err
	}
	if output, err := exec.CommandContext(ctx, slipway, "provider", "install", "--dir", mirror).CombinedOutput(); err != nil {
		return fmt.Errorf("slipway provider install: %w: %s", err, output)
	}
	p.slipway = slipway
	p.env = []string{
		"KUBECONFIG=" + p.Admin.Kubeconfig,
		"KUBE_CONFIG_PATH=" + p.Admin.Kubeconfig,
		"TF_CLI_CONFIG_FILE=" + filepath.Join(p.Dir, "cli.tfrc"),
		"CHECKPOINT_DISABLE=1",
	}
	const sources = `"registry.terraform.io/slipway-cd/slipway", "registry.opentofu.org/slipway-cd/slipway"`
	return sandbox.WriteFiles(p.Dir, map[string]string{"cli.tfrc": fmt.Sprintf(cliConfig, mirror, sources)})
}

// copyQuickstart takes only the example's .tf files, so that no state or variable of a real cluster comes along.
func (p *playground) copyQuickstart(context.Context) error {
	root, err := tools.ModuleRoot()
	if err != nil {
		return err
	}
	variables, err := json.MarshalIndent(map[string]any{
		"kubeconfig": p.Admin.Kubeconfig,
		"chart":      map[string]string{"path": p.chart.Archive},
		"repo_url":   p.repo.URL,
		"revision":   goodRevision,
	}, "", "  ")
	if err != nil {
		return err
	}
	files := map[string]string{"terraform.tfvars.json": string(variables)}
	example := filepath.Join(root, "examples", "quickstart")
	entries, err := os.ReadDir(example)
	if err != nil {
		return err
	}
	for _, entry := range entries {
		if !strings.HasSuffix(entry.Name(), ".tf") {
			continue
		}
		content, err := os.ReadFile(filepath.Join(example, entry.Name()))
		if err != nil {
			return err
		}
		files[entry.Name()] = string(content)
	}
	return sandbox.WriteFiles(p.quickstart, files)
}

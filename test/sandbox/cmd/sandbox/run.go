package main

import (
	"context"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// run says how to use the playground and keeps it up until it is interrupted.
func run(ctx context.Context, p *playground) error {
	dirs := []string{filepath.Join(p.Dir, "bin")}
	for _, tool := range []tools.Tool{tools.Terraform, tools.Tofu, tools.Kubectl, tools.Helm, tools.ArgoCD} {
		path, err := tool.Path(ctx)
		if err != nil {
			return err
		}
		dirs = append(dirs, filepath.Dir(path))
	}
	script := "export PATH=" + shellQuote(strings.Join(dirs, ":")) + `:"$PATH"` + "\n"
	for _, variable := range p.env {
		script += "export " + shellQuote(variable) + "\n"
	}
	if err := sandbox.WriteFiles(p.Dir, map[string]string{"env": script}); err != nil {
		return err
	}

	heading("The sandbox is up")
	fmt.Printf(`Kubeconfig  %s
Chart       %s
Git         %s (path guestbook; tag %s works, %s is broken; commit in %s)
Logs        %s

In another terminal, this points slipway, terraform, tofu, kubectl and helm at it:

  . %s
  cd %s
  terraform init && terraform apply

Ctrl-C stops the sandbox and deletes all of the above.
`, p.Admin.Kubeconfig, p.chart.Archive, p.repo.URL, goodRevision, brokenRevision, p.repo.Dir, filepath.Join(p.Dir, "logs"),
		filepath.Join(p.Dir, "env"), p.quickstart)

	for ctx.Err() == nil {
		if url, err := p.ArgoCDURL(ctx, "argocd"); err == nil {
			fmt.Printf("\nArgo CD's API is at %s (this build has no web UI).\n", url)
			<-ctx.Done()
		}
	}
	return nil
}

func shellQuote(text string) string { return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'" }

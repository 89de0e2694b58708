package main

import (
	"bufio"
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"regexp"
	"strings"
)

// progress matches the lines of Terraform's standard output that say what is happening, which leaves out the plan.
var progress = regexp.MustCompile(`^(slipway_\S+: (Creat|Modif|Destr|Still)|Plan:|No changes|Apply complete|Destroy complete|Warning:)`)

func (p *playground) terraformCommand(ctx context.Context, args []string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, p.terraform, args...)
	cmd.Dir = p.quickstart
	cmd.Env = append([]string{"PATH=" + os.Getenv("PATH"), "HOME=" + p.Dir, "TF_INPUT=0", "TF_CLI_ARGS=-no-color"}, p.env...)
	return cmd
}

// runTerraform runs a command quietly and returns its standard output.
func (p *playground) runTerraform(ctx context.Context, args ...string) (string, error) {
	var stdout bytes.Buffer
	cmd := p.terraformCommand(ctx, args)
	cmd.Stdout, cmd.Stderr = &stdout, os.Stderr
	err := p.Run(cmd)
	return stdout.String(), err
}

// showTerraform runs a command, shows its progress and then its errors, and returns the latter.
func (p *playground) showTerraform(ctx context.Context, args ...string) (string, error) {
	fmt.Printf("$ terraform %s\n", strings.Join(args, " "))
	var stderr bytes.Buffer
	reader, writer := io.Pipe()
	cmd := p.terraformCommand(ctx, args)
	cmd.Stdout, cmd.Stderr = writer, &stderr

	done := make(chan error, 1)
	go func() {
		done <- p.Run(cmd)
		writer.Close()
	}()
	for lines := bufio.NewReader(reader); ; {
		line, err := lines.ReadString('\n')
		if progress.MatchString(line) {
			fmt.Print(line)
		}
		if err != nil {
			break
		}
	}
	fmt.Print(stderr.String())
	return stderr.String(), <-done
}

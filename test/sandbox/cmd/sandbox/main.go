// Command sandbox starts a local cluster, and either leaves it running ("run") or shows Slipway on it ("demo").
package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"

	"github.com/slipway-cd/slipway/test/sandbox"
)

func main() {
	actions := map[string]func(context.Context, *playground) error{"run": run, "demo": demo}
	if len(os.Args) != 2 || actions[os.Args[1]] == nil {
		fmt.Fprintln(os.Stderr, "usage: sandbox run|demo")
		os.Exit(2)
	}
	if err := withPlayground(actions[os.Args[1]]); err != nil {
		fmt.Fprintln(os.Stderr, "\nError:", err)
		os.Exit(1)
	}
}

func withPlayground(action func(context.Context, *playground) error) (err error) {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	defer func() {
		if err != nil && ctx.Err() != nil {
			err = errors.New("interrupted")
		}
	}()

	heading("Starting a sandbox: an empty Kubernetes cluster made of local processes")
	s, err := sandbox.Start(ctx, sandbox.Options{})
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, s.Close()) }()
	p, err := newPlayground(ctx, s)
	if err != nil {
		return err
	}
	fmt.Printf("The control plane and Argo CD %s are real. Pods are simulated: no container runs.\n", s.ArgoCDVersion())
	fmt.Printf("Argo CD will be installed from %s.\n", sandbox.ChartInUse())
	return action(ctx, p)
}

func heading(text string) { fmt.Printf("\n==> %s\n", text) }

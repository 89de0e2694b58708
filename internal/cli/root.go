// Package cli is the slipway command: flags, output and exit codes over the core.
//
// Terraform starts this binary several times a run, so nothing here does any
// work before Main is called.
package cli

import (
	"context"
	"os"
	"os/signal"
	"syscall"

	"github.com/spf13/cobra"
)

// Main runs the command line and returns the exit code.
func Main(version string) int {
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	// The first signal asks the work to stop. A second one kills the process.
	context.AfterFunc(ctx, stop)

	s := newSession(version)
	cmd, err := newRootCommand(s).ExecuteContextC(ctx)
	return s.finish(cmd, err)
}

// Commands returns the tree of commands and flags, for inspection.
func Commands() *cobra.Command { return newRootCommand(newSession("")) }

func newRootCommand(s *session) *cobra.Command {
	root := &cobra.Command{
		Use:   "slipway",
		Short: "Take a Kubernetes cluster to a running Argo CD and healthy applications",
		Long: `Slipway takes a Kubernetes cluster to a running Argo CD and healthy
applications, and back, through the Kubernetes API alone.

It finds the cluster as kubectl does, and takes all of kubectl's connection
flags, such as --server, --token and --as.

Exit codes: 0 done, 1 failed, 2 bad input, 3 timed out, 4 something differs
(only with "diff --exit-code").`,
		Example: `  # Install Argo CD, apply a folder of manifests, and wait for them
  slipway up -f values.yaml apps/

  # See what is not ready, and why
  slipway status`,
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	s.connection.bind(root)
	root.AddCommand(
		newUpCommand(s), newDiffCommand(s), newWaitCommand(s), newSyncCommand(s), newStatusCommand(s), newValidateCommand(s), newTokenCommand(s),
		newHistoryCommand(s), newRollbackCommand(s), newClusterCommand(s),
		newExportCommand(s), newDownCommand(s), newProviderCommand(s), newVersionCommand(s),
	)
	return root
}

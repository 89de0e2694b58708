// Package cli is the slipway command: flags, output and exit codes over the core.
package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/text"
)

// Exit codes.
const (
	exitDone     = 0
	exitFailed   = 1
	exitBadInput = 2
)

// Main runs the command line and returns the exit code.
func Main() int {
	root := &cobra.Command{
		Use:           "slipway",
		Short:         "Take a Kubernetes cluster to a running Argo CD and healthy applications, and back",
		SilenceUsage:  true,
		SilenceErrors: true,
	}
	// Cobra checks flags and arguments before it runs this hook.
	code := exitBadInput
	root.PersistentPreRun = func(*cobra.Command, []string) { code = exitFailed }
	root.AddCommand(newProviderCommand(), newVersionCommand())

	if err := root.Execute(); err != nil {
		fmt.Fprintln(os.Stderr, "Error:", text.Printable(err.Error()))
		return code
	}
	return exitDone
}

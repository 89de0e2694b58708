package cli

import (
	"context"
	"runtime"

	"github.com/spf13/cobra"
)

func newVersionCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "version",
		Short: "Print the version",
		Args:  cobra.NoArgs,
		RunE: s.run(func(context.Context, []string) error {
			result := struct {
				Version  string `json:"version"`
				Platform string `json:"platform"`
			}{s.version, runtime.GOOS + "/" + runtime.GOARCH}
			s.report(result, func() { s.out.printf("slipway %s %s", result.Version, result.Platform) })
			return nil
		}),
	}
	s.bindOutput(cmd)
	return cmd
}

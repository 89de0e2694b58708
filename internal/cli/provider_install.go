package cli

import (
	"context"
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/ops/mirror"
)

func newProviderCommand(s *session) *cobra.Command {
	var dir string
	install := &cobra.Command{
		Use:   "install",
		Short: "Make this binary available to Terraform and OpenTofu",
		Long: `The provider is in no registry yet. This copies the binary into a filesystem
mirror, where "terraform init" and "tofu init" find it as slipway-cd/slipway.`,
		Example: `  # For every configuration of this user
  slipway provider install

  # For the configuration in this directory only
  slipway provider install --dir terraform.d/plugins`,
		Args: cobra.NoArgs,
		RunE: s.run(func(context.Context, []string) error { return s.installProvider(dir) }),
	}
	install.Flags().StringVar(&dir, "dir", "", "the mirror (default: ~/.terraform.d/plugins)")
	s.bindOutput(install)

	parent := &cobra.Command{
		Use: "provider", Short: "Manage the Terraform and OpenTofu provider", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	parent.AddCommand(install)
	return parent
}

func (s *session) installProvider(dir string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	if dir == "" {
		if dir, err = mirror.DefaultDir(); err != nil {
			return fmt.Errorf("cannot find the default mirror, so pass --dir: %w", err)
		}
	}
	installed, err := mirror.Install(self, dir, s.version)
	if err != nil {
		return err
	}
	if advice := installed.LockAdvice("."); advice != "" {
		s.log.paragraph(text.Printable(advice))
	}
	result := struct {
		Version string `json:"version"`
		Dir     string `json:"dir"`
	}{s.version, dir}
	s.report(result, func() { s.out.printf("Installed slipway-cd/slipway %s in %s", s.version, dir) })
	return nil
}

package cli

import (
	"fmt"
	"os"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/mirror"
	"github.com/slipway-cd/slipway/internal/version"
)

func newProviderCommand() *cobra.Command {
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
		RunE: func(cmd *cobra.Command, _ []string) error { return installProvider(cmd, dir) },
	}
	install.Flags().StringVar(&dir, "dir", "", "the mirror (default: ~/.terraform.d/plugins)")

	parent := &cobra.Command{Use: "provider", Short: "Manage the Terraform and OpenTofu provider"}
	parent.AddCommand(install)
	return parent
}

func installProvider(cmd *cobra.Command, dir string) error {
	self, err := os.Executable()
	if err != nil {
		return err
	}
	if dir == "" {
		if dir, err = mirror.DefaultDir(); err != nil {
			return fmt.Errorf("cannot find the default mirror, so pass --dir: %w", err)
		}
	}
	installed, err := mirror.Install(self, dir, version.Version)
	if err != nil {
		return err
	}
	if installed.Replaced {
		cmd.PrintErrln("This replaced another build of the same version. Where a configuration has used\n" +
			"that build, delete the slipway entry in .terraform.lock.hcl and run init again.")
	}
	_, err = fmt.Fprintf(cmd.OutOrStdout(), "Installed slipway-cd/slipway %s in %s\n", version.Version, dir)
	return err
}

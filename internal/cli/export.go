package cli

import (
	"context"
	"errors"
	"io/fs"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/ops/export"
)

type exportFlags struct {
	chosen      graph.Selection
	skipInstall bool
	varFile     string
}

func newExportCommand(s *session) *cobra.Command {
	var flags exportFlags
	cmd := &cobra.Command{
		Use:   "export [NAME]...",
		Short: "Write HCL and import blocks for a live Argo CD",
		Long: `Writes HCL for the installation, accounts, routes, credentials, projects,
applications and sets, with an import block for each. It leaves out what
something else manages: a set, a parent application, a Helm release or
Terraform. An account in the chart's values stays there. It changes nothing.

With names (web, tenant/web, appset/fleet) or -l it writes only those, and
--project narrows them. --project alone writes all of a project: itself, its
applications and sets, and the credentials that are scoped to it.

Credentials become variables, and so do Helm values that look like secrets. A
secret under an innocent name is not recognised: read the output before you
commit it.`,
		Example: `  slipway export --var-file secrets.auto.tfvars.json > argocd.tf
  terraform init
  KUBE_CONFIG_PATH=~/.kube/config terraform plan

  # One team's part
  slipway export --project shop > shop.tf`,
		ValidArgsFunction: s.completeNames,
		Args: func(*cobra.Command, []string) error {
			if flags.varFile != "" && !strings.HasSuffix(flags.varFile, ".json") {
				return errors.New("--var-file is written as JSON, so end its name with .tfvars.json")
			}
			return nil
		},
		RunE: s.run(func(ctx context.Context, names []string) error { return s.export(ctx, names, flags) }),
	}
	bindSelection(cmd, &flags.chosen)
	cmd.Flags().BoolVar(&flags.skipInstall, "skip-install", false, "leave out the installation itself")
	bindText(cmd, &flags.varFile, "var-file", "a new file for the secrets that a plan needs")
	s.bindTimeout(cmd)
	s.bindOutput(cmd)
	return cmd
}

type exportJSON struct {
	Configuration string         `json:"configuration"`
	Resources     []resourceJSON `json:"resources"`
	Variables     []variableJSON `json:"variables"`
	Omitted       []omissionJSON `json:"omitted"`
	Warnings      []string       `json:"warnings"`
}

type resourceJSON struct {
	Address string `json:"address"`
	ID      string `json:"id"`
}

type variableJSON struct {
	Name        string `json:"name"`
	Description string `json:"description"`
	Required    bool   `json:"required"`
}

type omissionJSON struct {
	objectJSON
	Reason string `json:"reason"`
}

func (s *session) export(ctx context.Context, names []string, flags exportFlags) (err error) {
	if flags.chosen.Keys, err = parseNames(names, s.connection.namespace); err != nil {
		return err
	}
	argo, err := s.connection.open()
	if err != nil {
		return err
	}
	var c *export.Configuration
	if err := s.read(ctx, func(ctx context.Context) (err error) {
		c, err = export.Read(ctx, argo, flags.chosen, !flags.skipInstall)
		return err
	}); err != nil {
		return err
	}
	if flags.varFile != "" {
		if err := c.WriteVariables(flags.varFile); errors.Is(err, fs.ErrExist) {
			return badInput("%s exists already. Remove it, or name another file", flags.varFile)
		} else if err != nil {
			return err
		}
	}
	s.report(exportJSON{
		Configuration: c.HCL, Warnings: orEmpty(c.Notes),
		Resources: each(c.Resources, func(r export.Resource) resourceJSON { return resourceJSON(r) }),
		Variables: each(c.Variables, func(v export.Variable) variableJSON { return variableJSON{v.Name, v.Description, v.Required} }),
		Omitted:   each(c.Omitted, func(o export.Omission) omissionJSON { return omissionJSON{identify(o.Key), o.Reason} }),
	}, func() { s.out.write(c.HCL) })
	s.explainExport(c, flags)
	return nil
}

func (s *session) explainExport(c *export.Configuration, flags exportFlags) {
	for _, sentence := range export.Explain(c.Omitted) {
		s.log.paragraph(oneLine(sentence))
	}
	s.warn(c.Notes...)
	var required []string
	for _, v := range c.Variables {
		if v.Required {
			required = append(required, v.Name)
		}
	}
	s.log.printf("Exported %s and %s.", text.Count(len(c.Resources), "resource"), text.Count(len(c.Variables), "variable"))
	if len(required) > 0 && flags.varFile == "" {
		s.log.paragraph("A plan needs " + text.List(required, 5) + ". Pass --var-file to store the live values.")
	}
}

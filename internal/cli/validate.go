package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/ops/validate"
)

func newValidateCommand(s *session) *cobra.Command {
	var flags checkFlags
	cmd := &cobra.Command{
		Use:   "validate PATH...",
		Short: "Check Argo CD manifests, without a cluster",
		Long: `Checks the Applications, ApplicationSets, AppProjects and Argo CD Secrets in
files, folders or standard input (-), and each application against its project
if that is among them. Other kinds are passed over.

Each fault is reported with its file, line and path, and the exit code is 2.
What the cluster could still make right, such as a repository that the project
does not list, is a warning. So is an unknown field that resembles no known one,
since a newer Argo CD may have it: "up" and "diff" ask the cluster.`,
		Example: `  slipway validate apps/ projects/shop.yaml

  # What a chart renders
  helm template ./bootstrap | slipway validate -`,
		Args: needsPaths,
		RunE: s.run(func(ctx context.Context, paths []string) error { return s.validate(ctx, paths, flags) }),
	}
	flags.bind(cmd)
	s.bindOutput(cmd)
	return cmd
}

func needsPaths(_ *cobra.Command, paths []string) error {
	if len(paths) == 0 {
		return badInput("name a file or a folder, or - for standard input")
	}
	return nil
}

type validateJSON struct {
	Valid      bool          `json:"valid"`
	Objects    []placedJSON  `json:"objects"`
	PassedOver []placedJSON  `json:"passedOver"`
	Findings   []findingJSON `json:"findings"`
}

type placedJSON struct {
	objectJSON
	File string `json:"file"`
	Line int    `json:"line"`
}

func (s *session) validate(ctx context.Context, paths []string, flags checkFlags) error {
	in, err := s.readInput(ctx, paths, nil, flags)
	if err != nil {
		return err
	}
	set, findings := in.Set, in.Findings
	result := validateJSON{
		Valid: !validate.Failed(findings), Findings: findingsJSON(findings),
		Objects: each(set.Objects, func(o validate.Object) placedJSON { return placedJSON{identify(o.Key), o.File, o.Line(nil)} }),
		PassedOver: each(set.PassedOver, func(o validate.Other) placedJSON {
			return placedJSON{objectJSON{Kind: o.Kind, Name: o.Name}, o.File, o.Line}
		}),
	}
	plain := func() {
		printFindings(s.out, findings)
		if !result.Valid {
			return
		}
		summary := fmt.Sprintf("No faults in %s from %s.", text.Count(len(set.Objects), "object"), text.Count(len(set.Files), "file"))
		if len(set.PassedOver) > 0 {
			summary += fmt.Sprintf(" Passed over %s.", text.Count(len(set.PassedOver), "other document"))
		}
		s.out.printf("%s", summary)
	}
	// A long report can wait for ever on a pipe that nobody reads.
	if err := interruptible(ctx, func() { s.report(result, plain) }); err != nil {
		return err
	}
	return faultsIn(findings)
}

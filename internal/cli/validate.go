package cli

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/fieldpath"
	"github.com/slipway-cd/slipway/internal/manifest"
	"github.com/slipway-cd/slipway/internal/text"
)

// checkFlags say how manifests are judged.
type checkFlags struct {
	allowUnknown []fieldpath.Path
	strict       bool
}

func (c *checkFlags) bind(cmd *cobra.Command) {
	bindPaths(cmd, &c.allowUnknown, "allow-unknown-field", "a path under spec that a newer Argo CD knows")
	cmd.Flags().BoolVar(&c.strict, "strict", false, "count a warning about the files as a fault")
}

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
does not list, is a warning.`,
		Example: `  slipway validate apps/ projects/shop.yaml

  # What a chart renders
  helm template ./bootstrap | slipway validate -`,
		Args: needsPaths,
		RunE: s.run(func(_ context.Context, paths []string) error { return s.validate(paths, flags) }),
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

type findingJSON struct {
	Severity string     `json:"severity"`
	File     string     `json:"file"`
	Line     int        `json:"line,omitempty"`
	Object   objectJSON `json:"object,omitzero"`
	Path     string     `json:"path,omitempty"`
	Message  string     `json:"message"`
}

func findingsJSON(findings []manifest.Finding) []findingJSON {
	return each(findings, func(f manifest.Finding) findingJSON {
		severity := "error"
		if f.Warning {
			severity = "warning"
		}
		return findingJSON{severity, f.File, f.Line, identify(f.Object), f.Path.String(), inFlags(f.Message)}
	})
}

func (s *session) readManifests(paths []string, flags checkFlags) (manifest.Set, []manifest.Finding) {
	set, findings := manifest.Read(paths, s.stdin, s.connection.namespace)
	findings = append(findings, manifest.Check(set.Objects, flags.allowUnknown)...)
	for i := range findings {
		findings[i].Warning = findings[i].Warning && !flags.strict
	}
	sortFindings(findings)
	return set, findings
}

func (s *session) validate(paths []string, flags checkFlags) error {
	set, findings := s.readManifests(paths, flags)
	result := validateJSON{
		Valid: !manifest.Failed(findings), Findings: findingsJSON(findings),
		Objects: each(set.Objects, func(o manifest.Object) placedJSON { return placedJSON{identify(o.Key), o.File, o.Line(nil)} }),
		PassedOver: each(set.PassedOver, func(o manifest.Other) placedJSON {
			return placedJSON{objectJSON{Kind: o.Kind, Name: o.Name}, o.File, o.Line}
		}),
	}
	s.report(result, func() {
		printFindings(s.out, findings)
		if !result.Valid {
			return
		}
		summary := fmt.Sprintf("No faults in %s from %s.", text.Count(len(set.Objects), "object"), text.Count(len(set.Files), "file"))
		if len(set.PassedOver) > 0 {
			summary += fmt.Sprintf(" Passed over %s.", text.Count(len(set.PassedOver), "other document"))
		}
		s.out.printf("%s", summary)
	})
	return faultsIn(findings)
}

func sortFindings(findings []manifest.Finding) {
	slices.SortStableFunc(findings, func(a, b manifest.Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
}

// printFindings keeps each on one line, which editors and CI systems can follow.
func printFindings(to *stream, findings []manifest.Finding) {
	for _, f := range findings {
		to.printf("%s", inFlags(f.String()))
	}
}

// faultsIn returns an error unless all findings are warnings.
func faultsIn(findings []manifest.Finding) error {
	faults := slices.DeleteFunc(slices.Clone(findings), func(f manifest.Finding) bool { return f.Warning })
	if len(faults) == 0 {
		return nil
	}
	return badInput("found %s", text.Count(len(faults), "fault"))
}

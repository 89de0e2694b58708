package cli

import (
	"cmp"
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/ops/manifest"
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
		return findingJSON{severity, f.File, f.Line, identify(f.Object), f.Path.String(), f.Message}
	})
}

// input is what the files of a run hold.
type input struct {
	set      manifest.Set
	values   map[string]any
	findings []manifest.Finding
}

// readInput reads and checks manifests and Helm values. Its only error is an interruption.
func (s *session) readInput(ctx context.Context, paths, valuesFiles []string, flags checkFlags) (input, error) {
	var in input
	err := interruptible(ctx, func() {
		set, findings := manifest.Read(paths, s.stdin, s.connection.namespace)
		findings = append(findings, manifest.Check(set.Objects, flags.allowUnknown)...)
		for i := range findings {
			findings[i].Warning = findings[i].Warning && !flags.strict
		}
		sortFindings(findings)
		values, valuesFindings := manifest.ReadValues(valuesFiles, s.stdin)
		in = input{set, values, append(valuesFindings, findings...)}
	})
	if err != nil {
		return input{}, err
	}
	return in, nil
}

func sortFindings(findings []manifest.Finding) {
	slices.SortStableFunc(findings, func(a, b manifest.Finding) int {
		return cmp.Or(cmp.Compare(a.File, b.File), cmp.Compare(a.Line, b.Line))
	})
}

// printFindings keeps each on one line, which editors and CI systems can follow.
func printFindings(to *stream, findings []manifest.Finding) {
	for _, f := range findings {
		to.printf("%s", f)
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

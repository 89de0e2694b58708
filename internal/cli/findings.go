package cli

import (
	"context"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/ops/validate"
)

// checkFlags say how manifests are judged.
type checkFlags struct {
	allowUnknown []fieldpath.Path
	strict       bool
	// online has the cluster judge the fields that Slipway does not know, and mayUpgrade says that its Argo CD may change first.
	online, mayUpgrade bool
}

func (c *checkFlags) bind(cmd *cobra.Command) {
	bindPaths(cmd, &c.allowUnknown, "allow-unknown-field", "a path under spec to leave to the API server")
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

func findingsJSON(findings []validate.Finding) []findingJSON {
	return each(findings, func(f validate.Finding) findingJSON {
		severity := "error"
		if f.Warning {
			severity = "warning"
		}
		return findingJSON{severity, f.File, f.Line, identify(f.Object), f.Path.String(), f.Message}
	})
}

// argo is connection.open for a command that reads manifests. It keeps the client, and so the CRDs that their check has read.
func (s *session) argo() (_ apps.Argo, err error) {
	if s.opened.Client == nil {
		s.opened, err = s.connection.open()
	}
	return s.opened, err
}

// readInput reads and checks manifests and Helm values. Its only error is an interruption.
func (s *session) readInput(ctx context.Context, paths, valuesFiles []string, flags checkFlags) (validate.Result, error) {
	var result validate.Result
	request := validate.Request{
		Paths: paths, ValuesFiles: valuesFiles, Stdin: s.stdin,
		Namespace: s.connection.namespace, AllowUnknown: flags.allowUnknown, Strict: flags.strict, MayUpgrade: flags.mayUpgrade,
	}
	if flags.online {
		request.Installed = func(kind kube.Kind) schema.Installed {
			argo, err := s.argo()
			if err != nil {
				return nil // The command says so when it needs the cluster.
			}
			return argo.Installed(ctx, kind)
		}
	}
	if err := interruptible(ctx, func() { result = validate.Run(request) }); err != nil {
		return validate.Result{}, err
	}
	return result, nil
}

// printFindings keeps each on one line, which editors and CI systems can follow.
func printFindings(to *stream, findings []validate.Finding) {
	for _, f := range findings {
		to.printf("%s", f)
	}
}

// faultsIn returns an error unless all findings are warnings.
func faultsIn(findings []validate.Finding) error {
	faults := slices.DeleteFunc(slices.Clone(findings), func(f validate.Finding) bool { return f.Warning })
	if len(faults) == 0 {
		return nil
	}
	return badInput("found %s", text.Count(len(faults), "fault"))
}

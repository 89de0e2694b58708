package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/manifest"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/ops/apply"
	"github.com/slipway-cd/slipway/internal/ops/validate"
)

type upFlags struct {
	apply.Request
	checkFlags
	criteriaFlags
	spec           install.Spec
	valuesFiles    []string
	chart, version string
	skipInstall    bool
	noPreview      bool
	prune, yes     bool
	ignore         []fieldpath.Path
}

func newUpCommand(s *session) *cobra.Command {
	var flags upFlags
	cmd := &cobra.Command{
		Use:   "up [PATH]...",
		Short: "Install Argo CD, apply manifests in a working order, and wait",
		Long: `Checks the files, installs or upgrades Argo CD, writes credentials, then
projects, then applications and sets, and waits until all are ready. A PATH is
a file, a folder, or - for standard input. Applications and sets go in the order
of their argocd.argoproj.io/sync-wave annotations, and each wave must be ready
before the next is written.

One bad file means that nothing is changed. After any failure, run it again.

An object that has left the files stays, unless you pass --prune. Once the files
are ready, that lists what earlier runs with the same --owner wrote and the
files no longer hold, asks, and removes it as "slipway down" does. So give each
set of files its own owner, and name all of them in every run.

Without -f, an Argo CD that is there keeps its values. A private chart's login
is read from SLIPWAY_CHART_USERNAME and SLIPWAY_CHART_PASSWORD.`,
		Example: `  slipway up -f values.yaml apps/

  # Undo a wave, or an upgrade of Argo CD, that does not become ready
  slipway up --rollback apps/

  # Also remove what has left the files
  slipway up --owner platform --prune apps/

  # See what would change
  slipway up -f values.yaml apps/ --dry-run

  # With an Argo CD that someone else installed
  kustomize build bootstrap | slipway up --skip-install -`,
		Args: func(_ *cobra.Command, paths []string) error {
			if err := flags.checkPrune(paths); err != nil {
				return err
			}
			switch {
			case flags.skipInstall && len(paths) == 0:
				return errors.New("with --skip-install, name a file or a folder, or - for standard input")
			case slices.Contains(paths, manifest.Stdin) && slices.Contains(flags.valuesFiles, manifest.Stdin):
				return errors.New("standard input can hold the values or the manifests, not both")
			case !flags.NoWait:
				return flags.fit(s.timeout)
			}
			return nil
		},
		RunE: s.run(func(ctx context.Context, paths []string) error { return s.up(ctx, paths, &flags) }),
	}
	f := cmd.Flags()
	f.StringArrayVarP(&flags.valuesFiles, "values", "f", nil, "Helm values for Argo CD; later files win")
	f.Var(parsed{"name=value", func(assignment string) error {
		name, value, found := strings.Cut(assignment, "=")
		if !found {
			return errors.New("write it like dex.enabled=false")
		}
		flags.spec.Set = append(flags.spec.Set, install.Set{Name: name, Value: value})
		return nil
	}}, "set", "one Helm value, laid over the files")
	bindText(cmd, &flags.chart, "chart", "a path, a repository's URL, or oci://...")
	bindText(cmd, &flags.version, "chart-version", "default: the one that runs, or "+charts.DefaultVersion)
	bindText(cmd, &flags.spec.Release, "release", "default: the one that is there, or "+install.DefaultRelease)
	f.BoolVar(&flags.spec.SelfManaged, "self-managed", false, "install Argo CD only if it is not running")
	f.BoolVar(&flags.skipInstall, "skip-install", false, "use the Argo CD that is there, as it is")
	for _, name := range []string{"values", "set", "chart", "chart-version", "release", "self-managed"} {
		cmd.MarkFlagsMutuallyExclusive("skip-install", name)
	}
	f.BoolVar(&flags.Adopt, "adopt", false, "take over what Terraform or Helm manages")
	f.BoolVar(&flags.AllowDeleteAll, "allow-delete-all", false, "let a set lose all of its applications")
	f.StringVar(&flags.Owner, "owner", "", "a name that keeps other owners away")
	f.BoolVar(&flags.prune, "prune", false, "remove what has left this --owner's files")
	f.BoolVarP(&flags.yes, "yes", "y", false, "with --prune: do not ask")
	f.BoolVar(&flags.DryRun, "dry-run", false, "only show what would change")
	f.BoolVar(&flags.noPreview, "no-preview", false, "in a dry run, render nothing in Argo CD")
	f.BoolVar(&flags.NoWait, "no-wait", false, "return once the manifests are written")
	f.BoolVar(&flags.Wait.Rollback, "rollback", false, "undo what fails to become ready")
	cmd.MarkFlagsMutuallyExclusive("rollback", "no-wait")
	bindWrite(cmd, &flags.Wait.Sync, &flags.ignore)
	flags.checkFlags.bind(cmd)
	flags.criteriaFlags.bind(cmd)
	s.bindTimeout(cmd)
	s.bindOutput(cmd)
	return cmd
}

func (s *session) up(ctx context.Context, paths []string, flags *upFlags) error {
	flags.online, flags.mayUpgrade = true, !flags.skipInstall
	in, err := s.readInput(ctx, paths, flags.valuesFiles, flags.checkFlags)
	if err != nil {
		return err
	}
	set, values, findings := in.Set, in.Values, in.Findings
	printFindings(s.log, findings)
	s.warnPassedOver(set.PassedOver)

	result := &apply.Report{}
	request, err := flags.request(s.connection.namespace, set, values)
	if faults := faultsIn(findings); faults != nil {
		err = fmt.Errorf("%w, so nothing was changed", faults)
	} else if err == nil && len(paths) > 0 && len(set.Objects) == 0 {
		err = badInput("the input holds no Application, ApplicationSet, AppProject or Argo CD Secret, so nothing was changed")
	} else if err == nil && flags.prune && len(set.Blank) > 0 {
		err = badInput("nothing was changed, because --prune takes no empty file, empty folder or broken link: whatever was to fill it may have failed. Fill or remove %s", text.List(set.Blank, 5))
	}
	var (
		argo   apps.Argo
		prune  *pruning
		pruned *downJSON
	)
	if err == nil {
		argo, err = s.argo()
	}
	if err == nil && flags.prune {
		prune, err = s.foreseePrune(ctx, argo, flags, set)
	}
	if err == nil {
		result, err = s.bringUp(ctx, argo, request)
	}
	s.warn(result.Notes...)
	if err == nil && !s.json {
		s.showUp(request, result)
	}
	if err == nil && flags.prune {
		pruned, err = s.prune(ctx, argo, flags, prune)
	}
	described := describeUp(request, result, findings, err)
	described.Prune = pruned
	s.report(described, func() {})
	return err
}

func (flags *upFlags) request(namespace string, set validate.Set, values map[string]any) (apply.Request, error) {
	request := flags.Request
	request.Objects, request.Wait.Criteria = set.Objects, *flags.get()
	request.Preview = !flags.noPreview
	for _, path := range flags.ignore {
		request.Wait.Ignore = append(request.Wait.Ignore, path.String())
	}
	if flags.skipInstall {
		return request, nil
	}
	spec := flags.spec
	spec.Namespace, spec.Values, spec.KeepValues = namespace, values, len(flags.valuesFiles) == 0
	spec.Chart = charts.ParseReference(flags.chart)
	spec.Chart.Credentials = charts.Credentials{Username: os.Getenv("SLIPWAY_CHART_USERNAME"), Password: os.Getenv("SLIPWAY_CHART_PASSWORD")}
	if flags.version != "" {
		if spec.Chart.Path != "" || spec.Chart.Version != "" {
			return request, badInput("--chart names one version already; leave out --chart-version")
		}
		spec.Chart.Version = flags.version
	}
	request.ArgoCD = &spec
	if err := spec.Validate(); err != nil {
		return request, inputError{err}
	}
	return request, nil
}

func (s *session) bringUp(ctx context.Context, argo apps.Argo, request apply.Request) (result *apply.Report, err error) {
	title := "Bringing up"
	if request.DryRun {
		title = "Comparing"
	}
	err = s.limited(ctx, func(ctx context.Context) error {
		return s.showProgress(title, func(report kube.Progress) (err error) {
			argo.Progress = report
			result, err = apply.Up(ctx, argo, request)
			return err
		})
	})
	return result, err
}

// warnPassedOver names the Kubernetes objects that kubectl would have applied.
func (s *session) warnPassedOver(others []validate.Other) {
	var names []string
	for _, other := range others {
		if other.Kind != "" {
			names = append(names, strings.TrimSpace(other.Kind+" "+other.Name))
		}
	}
	if len(names) > 0 {
		s.warn("only Argo CD's own kinds are applied. Passed over: " + text.List(names, 5))
	}
}

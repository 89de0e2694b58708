package cli

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/diff"
	"github.com/slipway-cd/slipway/internal/ops/diff/savedplan"
)

type diffFlags struct {
	checkFlags
	sync   readiness.SyncMode
	ignore []fieldpath.Path

	choice diff.Choice
	plan   string

	markdown, exitCode, fresh bool
}

func newDiffCommand(s *session) *cobra.Command {
	var flags diffFlags
	cmd := &cobra.Command{
		Use:   "diff {PATH... | --revision REV [NAME]... | --plan FILE}",
		Short: "Show what Argo CD will add, change and prune",
		Long: `Shows what Argo CD will do to the workloads if you apply manifests, merge a
branch, or apply a saved Terraform or OpenTofu plan. It writes no Kubernetes
object, but Argo CD's repo-server renders what you propose, values included.

A PATH is a file, a folder, or - for standard input, as for "slipway up".
With --revision, choose by NAME (web, tenant/web, appset/fleet), -l or --repo.

The exit code is 1 if anything has no preview, and with --exit-code it is 4 if
something differs.`,
		Example: `  slipway diff apps/

  # A branch, for all that use its repository, as a pull request comment
  slipway diff --repo https://example.com/shop.git --revision fix -o markdown

  # A saved plan
  terraform show -json tfplan | slipway diff --plan -`,
		Args: flags.checkForm,
		ValidArgsFunction: func(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
			if flags.choice.Branch.Revision == "" {
				return nil, cobra.ShellCompDirectiveDefault
			}
			return s.completeNames(cmd, args, typed)
		},
		RunE: s.run(func(ctx context.Context, args []string) error { return s.diff(ctx, args, &flags) }),
	}
	bindText(cmd, &flags.choice.Branch.Revision, "revision", "a branch, tag or commit to render instead")
	bindText(cmd, &flags.choice.Branch.Repo, "repo", "the URL of the repository that has it")
	bindSelector(cmd, &flags.choice.Selector)
	bindText(cmd, &flags.plan, "plan", "a saved plan's JSON, or - for standard input")
	bindWrite(cmd, &flags.sync, &flags.ignore)
	flags.bind(cmd)
	cmd.Flags().BoolVar(&flags.exitCode, "exit-code", false, "exit with 4 if something differs")
	cmd.Flags().BoolVar(&flags.fresh, "no-cache", false, "render anew what an earlier preview cached")
	s.bindTimeout(cmd)
	bindChoice(cmd, "output", "o", "the result as text, markdown or json", []string{"text", "markdown", "json"},
		func(form string) { s.json, flags.markdown = form == "json", form == "markdown" })
	return cmd
}

// checkForm accepts exactly one of the three forms, and no flag of another.
func (flags *diffFlags) checkForm(cmd *cobra.Command, args []string) error {
	branch, plan := flags.choice.Branch.Revision != "", flags.plan != ""
	narrowed := flags.choice.Selector != nil || flags.choice.Branch.Repo != ""
	switch {
	case plan && (branch || narrowed || len(args) > 0):
		return errors.New("--plan goes alone: leave out paths, names, --revision, --repo and -l")
	case narrowed && !branch:
		return errors.New("--repo and -l choose what to preview at another revision: pass --revision too")
	case branch && !narrowed && len(args) == 0:
		return errors.New("with --revision, name an application, or pass -l or --repo")
	case !branch && !plan && len(args) == 0:
		return errors.New("name a file or a folder, or - for standard input, or pass --revision or --plan")
	}
	forFiles := []string{"sync", "ignore-field", "allow-unknown-field", "strict"}
	if i := slices.IndexFunc(forFiles, cmd.Flags().Changed); i >= 0 && (branch || plan) {
		return fmt.Errorf("--%s is for manifests, and does not go with --revision or --plan", forFiles[i])
	}
	return nil
}

// A previewer previews input that has been read and checked. It is nil if there is nothing to ask the cluster.
type previewer func(context.Context, apps.Argo, diff.Options) ([]*diff.Preview, error)

func (s *session) diff(ctx context.Context, args []string, flags *diffFlags) error {
	read := s.readManifestsToDiff
	switch {
	case flags.plan != "":
		read = s.readPlanToDiff
	case flags.choice.Branch.Revision != "":
		read = s.readChoiceToDiff
	}
	preview, remarks, err := read(ctx, args, flags)
	if err != nil {
		return err
	}
	result := diff.Result{Remarks: remarks}
	if preview != nil {
		result.Previews, err = s.preview(ctx, preview, diff.Options{Values: true, Fresh: flags.fresh})
	}
	// What was previewed before the time ran out is still worth showing.
	if err != nil && (!s.timedOut || len(result.Previews) == 0) {
		return err
	}
	if interrupted := interruptible(ctx, func() { s.showDiff(result, flags.markdown) }); interrupted != nil {
		return interrupted
	}
	switch counts := diff.Count(result.Previews...); {
	case err != nil:
		return err
	case counts.Missing > 0:
		return fmt.Errorf("the result is incomplete: %s could not be made", text.Count(counts.Missing, "preview"))
	case flags.exitCode && counts.Differs():
		return errDiffers
	}
	return nil
}

func (s *session) preview(ctx context.Context, preview previewer, options diff.Options) (previews []*diff.Preview, err error) {
	argo, err := s.argo()
	if err != nil {
		return nil, err
	}
	err = s.limited(ctx, func(ctx context.Context) error {
		return s.showProgress("Previewing", func(kube.Progress) error {
			if err = argo.CheckInstalled(ctx); err == nil {
				previews, err = preview(ctx, argo, options)
			}
			if err == nil && diff.Count(previews...).Missing > 0 {
				return ctx.Err()
			}
			return err
		})
	})
	return previews, err
}

func (s *session) showDiff(result diff.Result, markdown bool) {
	switch {
	case s.json:
		s.warn(result.Remarks...)
		s.out.write(encodeJSON(describeDiff(result.Previews), "  "))
	case markdown:
		s.out.write(diffMarkdown(result, commentLimit))
	default:
		s.out.lines(diffText(s.out, result))
	}
}

func (s *session) readManifestsToDiff(ctx context.Context, paths []string, flags *diffFlags) (previewer, []string, error) {
	flags.online = true
	in, err := s.readInput(ctx, paths, nil, flags.checkFlags)
	if err != nil {
		return nil, nil, err
	}
	printFindings(s.log, in.Findings)
	s.warnPassedOver(in.PassedOver)
	if err := faultsIn(in.Findings); err != nil {
		return nil, nil, err
	}
	batch := diff.OfManifests(in.Objects, flags.ignore, flags.sync)
	if len(batch.Proposals) == 0 {
		return nil, nil, badInput("the input holds no Application or ApplicationSet. For projects and Secrets, use `slipway up --dry-run`")
	}
	return func(ctx context.Context, argo apps.Argo, options diff.Options) ([]*diff.Preview, error) {
		return batch.Preview(ctx, argo, options), nil
	}, batch.Remarks, nil
}

func (s *session) readChoiceToDiff(_ context.Context, names []string, flags *diffFlags) (_ previewer, _ []string, err error) {
	choice := flags.choice
	choice.Keys, err = parseNames(names, s.connection.namespace)
	return func(ctx context.Context, argo apps.Argo, options diff.Options) ([]*diff.Preview, error) {
		g, err := argo.Graph(ctx)
		if err != nil {
			return nil, err
		}
		proposals, err := diff.Choose(g, choice)
		if err != nil {
			return nil, err
		}
		return diff.Batch{Proposals: proposals}.Preview(ctx, argo, options), nil
	}, nil, err
}

func (s *session) readPlanToDiff(ctx context.Context, _ []string, flags *diffFlags) (previewer, []string, error) {
	var plan *savedplan.Plan
	var fault error
	if err := interruptible(ctx, func() { plan, fault = savedplan.Read(flags.plan, s.stdin) }); err != nil {
		return nil, nil, err
	}
	switch {
	case fault != nil:
		return nil, nil, inputError{fault}
	case plan.Empty():
		return nil, plan.Remarks(), nil
	}
	return plan.Preview, plan.Remarks(), nil
}

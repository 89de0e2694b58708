package cli

import (
	"context"
	"errors"
	"strconv"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/ops/diff"
	"github.com/slipway-cd/slipway/internal/ops/rollback"
)

type rollbackFlags struct {
	rollback.Request
	yes, dryRun, noPreview bool
}

func newRollbackCommand(s *session) *cobra.Command {
	var flags rollbackFlags
	cmd := &cobra.Command{
		Use:   "rollback NAME",
		Short: "Take an application back to an earlier release, and wait",
		Long: `Shows what will change, asks, puts the sources of an earlier sync back into the
application's spec, syncs without hooks, and waits until it is ready. A branch
that has moved since is pinned, so automated sync does not undo the rollback.

It says who will write the newer spec again. If a set or a parent application
would do so at once, it refuses.

Without --to it goes to the release before the present one. Running it again
only finishes that rollback. A NAME is web, or tenant/web for another namespace.`,
		Example: `  slipway rollback web

  # Further back, to an ID from "slipway history web"
  slipway rollback web --to 3 --dry-run

  # In a script, deleting what the bad release added
  slipway rollback web --prune --yes`,
		Args:              oneName,
		ValidArgsFunction: s.completeApplication,
		RunE:              s.run(func(ctx context.Context, names []string) error { return s.rollback(ctx, names, flags) }),
	}
	f := cmd.Flags()
	f.Var(parsed{"id", func(value string) error {
		id, err := strconv.ParseInt(value, 10, 64)
		if flags.To = &id; err != nil || id < 0 {
			return errors.New(`give an ID that "slipway history" lists`)
		}
		return nil
	}}, "to", "the history entry to go back to")
	f.BoolVar(&flags.Prune, "prune", false, "delete what the newer release added")
	f.BoolVarP(&flags.yes, "yes", "y", false, "do not ask")
	f.BoolVar(&flags.dryRun, "dry-run", false, "only show what would change")
	f.BoolVar(&flags.noPreview, "no-preview", false, "do not work out the effect on objects")
	s.bindTimeout(cmd)
	s.bindOutput(cmd)
	return cmd
}

func (s *session) rollback(ctx context.Context, names []string, flags rollbackFlags) (err error) {
	if flags.Key, err = parseApplication(names, s.connection.namespace); err != nil {
		return err
	}
	argo, err := s.connection.open()
	if err != nil {
		return err
	}
	var plan *rollback.Plan
	var preview *diff.Preview
	if err := s.read(ctx, func(ctx context.Context) (err error) {
		if plan, err = rollback.Prepare(ctx, argo, flags.Request); err == nil && !flags.noPreview {
			preview, err = plan.Preview(ctx)
		}
		return err
	}); err != nil {
		return err
	}
	result := s.describeRollback(plan, preview)
	if result.DryRun = flags.dryRun; flags.dryRun {
		s.report(result, func() {
			s.showRollback(s.out, plan, preview)
			s.out.printf("Dry run: nothing was changed.")
		})
		return nil
	}

	s.showRollback(s.log, plan, preview)
	if !flags.yes {
		if err := s.confirm(ctx, "roll back"); err != nil {
			return err
		}
		if err := s.read(ctx, plan.Renew); err != nil {
			return err
		}
	}
	var undone apps.Undone
	err = s.limited(ctx, func(ctx context.Context) error {
		return s.showProgress("Rolling back", func(report kube.Progress) (err error) {
			undone, err = plan.Run(ctx, report)
			return err
		})
	})
	s.warn(undone.Notes...)
	result.Done, result.Revisions, result.Pinned, result.Warnings = err == nil, orEmpty(undone.Revisions), orEmpty(undone.Pinned), append(result.Warnings, undone.Notes...)
	result.Problems, result.Error = problemsOf(err), errorText(err)
	s.report(result, func() { s.showRolledBack(plan, undone, err == nil) })
	return err
}

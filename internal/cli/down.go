package cli

import (
	"bufio"
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/down"
)

type downFlags struct {
	down.Request
	downAnswers
	cascade, orphan bool
}

// downAnswers stand in for the question before a removal.
type downAnswers struct{ yes, dryRun bool }

func newDownCommand(s *session) *cobra.Command {
	var flags downFlags
	cmd := &cobra.Command{
		Use:   "down [NAME]...",
		Short: "Remove applications, projects and Argo CD, in a safe order",
		Long: `Shows the cluster and all that will go, asks, and then removes it: sets and
applications while the controller still runs, then projects, credentials and
Argo CD. Argo CD's CRDs and its namespace stay.

Without a NAME or --unfinished it removes EVERYTHING that this Argo CD serves.
A NAME is web, tenant/web, appset/fleet, project/shop or secret/shop-repo.

An application's workloads go with it if it has Argo CD's resources finalizer
or, where Terraform manages it, if its on_destroy says so. Otherwise they stay,
as they do if its manifest has slipway-cd.io/on-destroy: keep or orphan.`,
		Example: `  # See what would go
  slipway down --dry-run

  # One application, leaving its workloads running
  slipway down web --orphan

  # What a failed "terraform apply" or "slipway up" left behind
  slipway down --unfinished --yes`,
		ValidArgsFunction: s.completeNames,
		Args: func(cmd *cobra.Command, names []string) error {
			switch {
			case len(names) > 0 && flags.Unfinished:
				return errors.New("give names or --unfinished, not both")
			case cmd.Flags().Changed("owner") && !flags.Unfinished:
				return errors.New("--owner goes with --unfinished; it does not narrow anything else")
			case cmd.Flags().Changed("cascade") && slices.ContainsFunc(names, func(name string) bool { return name == "false" || name == "orphan" }):
				// It would be read as a name, and the workloads that it was meant to keep would go.
				return errors.New("--cascade takes no value; to keep the workloads, use --orphan. For an application of that name, put its namespace in front")
			}
			return nil
		},
		RunE: s.run(func(ctx context.Context, names []string) error { return s.down(ctx, names, flags) }),
	}
	f := cmd.Flags()
	f.BoolVar(&flags.Unfinished, "unfinished", false, "remove only the leftovers of failed creates")
	f.StringVar(&flags.Owner, "owner", "", "with --unfinished: the owner of the failed run")
	f.BoolVar(&flags.cascade, "cascade", false, "delete the workloads, finalizer or not")
	f.BoolVar(&flags.orphan, "orphan", false, "leave all workloads running")
	cmd.MarkFlagsMutuallyExclusive("cascade", "orphan")
	// Read as kubectl's --cascade=false, this would delete the workloads that it was meant to keep.
	cmd.PreRun = func(*cobra.Command, []string) {
		flags.orphan = flags.orphan || (f.Changed("cascade") && !flags.cascade)
	}
	f.BoolVar(&flags.KeepArgoCD, "keep-argocd", false, "empty Argo CD, but leave it installed")
	f.BoolVarP(&flags.yes, "yes", "y", false, "do not ask")
	f.BoolVar(&flags.dryRun, "dry-run", false, "only show what would go")
	s.bindTimeout(cmd)
	s.bindOutput(cmd)
	return cmd
}

func (s *session) down(ctx context.Context, names []string, flags downFlags) (err error) {
	if flags.Keys, err = parseNames(names, s.connection.namespace, kube.AppProject, kube.Secret); err != nil {
		return err
	}
	switch {
	case flags.cascade:
		flags.Workloads = ownership.Cascade
	case flags.orphan:
		flags.Workloads = ownership.Orphan
	}
	argo, err := s.connection.open()
	if err != nil {
		return err
	}
	result, err := s.remove(ctx, argo, flags.Request, flags.downAnswers, "remove all this")
	if result != nil {
		s.report(result, func() {})
	}
	return err
}

// remove makes the list, shows it, asks, and carries it out. It prints the result only as text, and returns
// it for JSON. That is nil if the removal has not begun.
func (s *session) remove(ctx context.Context, argo apps.Argo, request down.Request, answers downAnswers, action string) (*downJSON, error) {
	var plan *down.Plan
	prepare := func(ctx context.Context) (err error) {
		plan, err = down.Prepare(ctx, argo, request)
		return err
	}
	if err := s.limited(ctx, prepare); err != nil {
		return nil, err
	}
	if answers.dryRun || plan.Empty() {
		return s.onlyShow(plan, answers.dryRun), nil
	}

	s.showDown(s.log, plan)
	if !answers.yes {
		if err := s.confirm(ctx, action); err != nil {
			return nil, err
		}
		confirmed := plan
		if err := s.limited(ctx, prepare); err != nil {
			return nil, err
		}
		if !plan.Equal(confirmed) {
			return nil, errors.New("the cluster changed while the question waited for its answer, so nothing was removed. Run again to see the new list")
		}
	}
	var notes []string
	err := s.limited(ctx, func(ctx context.Context) error {
		return s.showProgress("Removing", func(report kube.Progress) (err error) {
			notes, err = plan.Run(ctx, report)
			return err
		})
	})
	s.warn(notes...)
	if err == nil && !s.json {
		s.out.printf("Removed %s.", downSummary(plan))
	}
	result := s.describeDown(plan)
	result.Done, result.Warnings, result.Error = err == nil, append(result.Warnings, notes...), errorText(err)
	return &result, err
}

// onlyShow is remove for a dry run, or for an empty list.
func (s *session) onlyShow(plan *down.Plan, dryRun bool) *downJSON {
	if !s.json {
		s.showDown(s.out, plan)
	}
	result := s.describeDown(plan)
	result.Done, result.DryRun = !dryRun, dryRun
	return &result
}

// canAsk reports whether there is a person who can see what is to be done.
func (s *session) canAsk() bool { return term.IsTerminal(int(s.stdin.Fd())) && s.log.interactive }

func errNoTerminal(action string) error {
	return badInput("nothing was changed, because there is no terminal to ask on. Pass --yes to %s", action)
}

// confirm asks a question. action completes "Type yes to".
func (s *session) confirm(ctx context.Context, action string) error {
	if !s.canAsk() {
		return errNoTerminal(action)
	}
	s.log.write(`Type "yes" to ` + action + ": ")
	answer := make(chan string, 1)
	go func() {
		line, _ := bufio.NewReader(s.stdin).ReadString('\n') // The end of the input is no "yes".
		answer <- strings.TrimSpace(line)
	}()
	select {
	case word := <-answer:
		if strings.EqualFold(word, "yes") {
			return nil
		}
	case <-ctx.Done():
		s.log.write("\n")
	}
	return errors.New("not confirmed, so nothing was changed")
}

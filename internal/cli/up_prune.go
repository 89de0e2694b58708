package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/ops/down"
	"github.com/slipway-cd/slipway/internal/ops/validate"
)

// checkPrune refuses a --prune that could not tell what has left the files.
func (flags *upFlags) checkPrune(paths []string) error {
	switch {
	case !flags.prune && flags.yes:
		return errors.New("--yes goes with --prune; nothing else asks a question")
	case !flags.prune:
	case flags.Owner == "":
		return errors.New("--prune needs --owner. All runs without one share a claim, so what came from another folder would look as if it had left this one")
	case len(paths) == 0:
		return errors.New("--prune needs the files: name all of this owner's files and folders, or - for standard input")
	case flags.NoWait:
		return errors.New("--prune removes nothing until the files are ready, so it cannot go with --no-wait")
	}
	return nil
}

// pruning is the part of a run of up that --prune adds.
type pruning struct {
	// foreseen is the list from before anything was written.
	foreseen *down.Plan
	request  down.Request
}

// foreseePrune fails, before anything is written, if the prune has a blocker or could not be confirmed.
func (s *session) foreseePrune(ctx context.Context, argo apps.Argo, flags *upFlags, files validate.Set) (*pruning, error) {
	p := &pruning{}
	if err := s.limited(ctx, func(ctx context.Context) (err error) {
		p.foreseen, p.request, err = down.ForeseePrune(ctx, argo, flags.Owner, files)
		return err
	}); err != nil {
		return nil, fmt.Errorf("nothing was changed, because --prune cannot go ahead:\n%w", err)
	}
	if !p.foreseen.Empty() && !flags.DryRun && !flags.yes && !s.canAsk() {
		s.showDown(s.log, p.foreseen)
		return nil, errNoTerminal("prune all this")
	}
	return p, nil
}

// prune follows a run that has succeeded. The result is nil if it could not make its list.
func (s *session) prune(ctx context.Context, argo apps.Argo, flags *upFlags, p *pruning) (*downJSON, error) {
	if !s.json {
		to := s.log
		if flags.DryRun || p.foreseen.Empty() {
			to = s.out
		}
		to.printf("\nPruning what has left the files:")
	}
	if flags.DryRun || p.foreseen.Empty() {
		return s.onlyShow(p.foreseen, flags.DryRun), nil
	}
	result, err := s.remove(ctx, argo, p.request, downAnswers{yes: flags.yes}, "prune all this")
	if err != nil {
		err = &pruneError{err}
	}
	return result, err
}

// pruneError is a failure of --prune after the files have been applied.
type pruneError struct{ error }

func (e *pruneError) Unwrap() error { return e.error }

func (e *pruneError) Error() string {
	// What a removal says about having changed nothing is not true of the whole run.
	return "the files are applied and ready, but pruning stopped:\n" + strings.ReplaceAll(e.error.Error(), "othing was changed", "othing was removed")
}

package cli

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/model/history"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/diff"
	"github.com/slipway-cd/slipway/internal/ops/diff/savedplan"
	"github.com/slipway-cd/slipway/internal/ops/register"
	"github.com/slipway-cd/slipway/internal/ops/rollback"
	"github.com/slipway-cd/slipway/internal/ops/syncing"
)

// Exit codes.
const (
	exitDone     = 0
	exitFailed   = 1
	exitBadInput = 2
	exitTimedOut = 3
	exitDiffers  = 4
)

// errDiffers ends a command with exitDiffers and no message.
var errDiffers = errors.New("something differs")

// inputError is a fault in the flags, arguments or files.
type inputError struct{ error }

func (e inputError) Unwrap() error { return e.error }

func badInput(format string, args ...any) error { return inputError{fmt.Errorf(format, args...)} }

// finish prints a command's error, and returns its exit code.
func (s *session) finish(cmd *cobra.Command, err error) int {
	if (err == nil || errors.Is(err, errDiffers)) && s.out.err != nil {
		err = fmt.Errorf("cannot write the result: %w", s.out.err)
	}
	switch {
	case err == nil:
		return exitDone
	case errors.Is(err, errDiffers):
		return exitDiffers
	}
	code, message, advice := exitFailed, errorText(err), s.adviceOn(err)
	chart, _ := errors.AsType[*charts.Error](err)
	switch {
	case !s.started:
		code, advice = exitBadInput, fmt.Sprintf("See `%s --help`.", cmd.CommandPath())
	case s.timedOut:
		code, message = exitTimedOut, strings.ReplaceAll(message, context.DeadlineExceeded.Error(), "timed out after "+s.timeout.String())
	case errors.Is(err, context.Canceled):
		message = strings.ReplaceAll(message, context.Canceled.Error(), "interrupted")
	case is[inputError](err), is[*install.InputError](err), is[*diff.NoMatchError](err), is[*diff.WhichRepoError](err), is[*syncing.ChoiceError](err),
		is[*register.AddressError](err), chart != nil && chart.Field == charts.FieldPath:
		code = exitBadInput
	}
	s.log.paragraph(s.log.paint(red, "Error:") + " " + text.Printable(strings.TrimSpace(message)))
	if advice != "" {
		s.log.paragraph(advice)
	}
	return code
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

// adviceOn names the flag that answers a refusal of the core.
func (s *session) adviceOn(err error) string {
	taken, _ := errors.AsType[*ownership.TakenError](err)
	rewritten, _ := errors.AsType[*rollback.RewrittenError](err)
	switch {
	case rewritten != nil:
		return s.wayOut(rewritten)
	case is[*history.NoTargetError](err):
		return "`slipway history` lists the IDs that --to takes."
	case taken != nil && taken.Key.Kind.Version == "":
		return "Pass --skip-install to use that Argo CD as it is, or --adopt to take it over."
	case is[*changes.WipeError](err):
		return "Pass --allow-delete-all if that is what you want."
	case taken != nil, is[*install.ConflictError](err), is[*changes.OverwriteError](err):
		return "Pass --adopt to take over what is there."
	case is[*register.AddressError](err):
		return "Pass --address with the URL at which Argo CD reaches that cluster's API server."
	case is[*register.OmittedError](err):
		return "Repeat the flags for those settings, or pass --replace to remove them."
	case is[*register.NameError](err):
		return "Pass --name to give this cluster another name."
	case is[*install.ManagedError](err):
		return "Pass --self-managed or --skip-install to leave Argo CD to itself."
	case is[*install.UnfinishedError](err):
		return "Run again to carry on from here, or remove it with `slipway down -n " + s.connection.namespace + "`."
	case is[*diff.WhichRepoError](err):
		return "Pass --repo to say which repository has that revision."
	case is[*savedplan.MismatchError](err):
		return "Pass --context or --kubeconfig for the cluster that the plan's provider uses, or plan again."
	case is[*apps.NoControllerError](err) && !is[*pruneError](err):
		return "Pass --orphan to remove the applications and leave their workloads running."
	}
	return ""
}

// asFlags names the settings in a wait's advice.
var asFlags = readiness.Spelling{
	readiness.AllowEmpty:     "--allow-empty",
	readiness.AllowSuspended: "--allow-suspended",
	readiness.DegradedGrace:  "--degraded-grace",
	readiness.StableFor:      "--stable-for",
	readiness.SkipChildren:   "--children=false",
	readiness.AlwaysSync:     "--sync=always",
	readiness.NeverSync:      "--sync=never",
	readiness.IgnoreFields:   "--ignore-field",
}

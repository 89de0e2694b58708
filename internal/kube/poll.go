package kube

import (
	"context"
	"errors"
	"time"
)

const pollInterval = 250 * time.Millisecond

// Poll repeats step while it fails in a way that pending accepts. If ctx ends
// first, the error is the last such failure, and also matches ctx's error.
// Use it for a short wait that a watch cannot serve, or that should not need the right to list.
func Poll(ctx context.Context, object string, report Progress, pending func(error) bool, step func() error) error {
	var last error
	for {
		err := step()
		switch {
		case err != nil && last != nil && ctx.Err() != nil:
			return &gaveUpError{last: last, ctxErr: ctx.Err()}
		case err == nil || !pending(err):
			return err
		case last == nil || last.Error() != err.Error():
			report.Report(object, "waiting: "+err.Error())
		}
		last = err
		if ctxErr := Sleep(ctx, pollInterval); ctxErr != nil {
			return &gaveUpError{last: last, ctxErr: ctxErr}
		}
	}
}

type gaveUpError struct{ last, ctxErr error }

func (e *gaveUpError) Unwrap() []error { return []error{e.last, e.ctxErr} }

func (e *gaveUpError) Error() string {
	if errors.Is(e.ctxErr, context.Canceled) {
		return "interrupted: " + e.last.Error()
	}
	return "timed out: " + e.last.Error()
}

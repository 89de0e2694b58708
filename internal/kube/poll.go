package kube

import (
	"context"
	"errors"
	"time"
)

const pollInterval = 250 * time.Millisecond

// Poll repeats step while it fails in a way that pending accepts. If ctx ends
// first, the error is the last such failure, and also matches ctx's error.
// It serves the short waits that no watch can, or that should need no right to list.
func Poll(ctx context.Context, object string, report Progress, pending func(error) bool, step func() error) error {
	var last error
	for {
		err := step()
		switch {
		case err != nil && last != nil && ctx.Err() != nil:
			return &gaveUpError{last: last, ended: ctx.Err()}
		case err == nil || !pending(err):
			return err
		case last == nil || last.Error() != err.Error():
			report.Report(object, "waiting: "+err.Error())
		}
		last = err
		if ended := Sleep(ctx, pollInterval); ended != nil {
			return &gaveUpError{last: last, ended: ended}
		}
	}
}

type gaveUpError struct{ last, ended error }

func (e *gaveUpError) Unwrap() []error { return []error{e.last, e.ended} }

func (e *gaveUpError) Error() string {
	if errors.Is(e.ended, context.Canceled) {
		return "interrupted: " + e.last.Error()
	}
	return "timed out: " + e.last.Error()
}

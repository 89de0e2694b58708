package render

import (
	"context"
	"errors"
	"fmt"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
)

// SourceError means that a source does not render, for Argo CD as for the preview.
type SourceError struct {
	// Message is one line, without credentials, command lines or the application's values.
	Message string
}

func (e *SourceError) Error() string { return e.Message }

// ForbiddenError means that the application's project is missing, or does not permit its namespace or one of its
// repositories. No repository was asked for anything.
type ForbiddenError struct {
	Project string
	Message string
}

func (e *ForbiddenError) Error() string { return e.Message }

var (
	errBroken     = errors.New("the connection to the repo-server broke")
	errNotReady   = errors.New("the repo-server is not up")
	errUnreadable = errors.New("the repo-server's answer cannot be read. Check that this version of Argo CD is supported")
	errClosed     = errors.New("the renderer is closed")
)

// gaveUp words the end of a context.
func gaveUp(err error) error {
	if errors.Is(err, context.Canceled) {
		return fmt.Errorf("interrupted (%w)", err)
	}
	return fmt.Errorf("no answer came in time from the cluster or the repo-server (%w). Run again, and check the repo-server's log if it stays slow", err)
}

// A rejection is the repo-server's own answer that it cannot do what was asked. Its message is not redacted, so it is
// no part of the error's text.
type rejection struct{ message string }

func (*rejection) Error() string { return "the repo-server rejected the request" }

// maxMessage is the longest message of the repo-server that is passed on, in characters.
const maxMessage = 2000

// explain turns a rejection into a *SourceError, unless it may be due to credentials that could not be read.
func (k keyring) explain(err error, prefix string, redactor func() *secrecy.Redactor) error {
	rejected, ok := errors.AsType[*rejection](err)
	if !ok {
		return err
	}
	hider := redactor()
	k.hideFrom(hider)
	message := prefix + text.Line(hider.Redact(rejected.message), maxMessage)
	if k.unread != nil {
		return fmt.Errorf("it did not render without credentials (%s), and those could not be read: %w", message, k.unread)
	}
	return &SourceError{Message: message}
}

func (j *job) explain(err error, source int) error {
	prefix := ""
	if len(j.sources) > 1 {
		prefix = fmt.Sprintf("source %d of %d: ", source+1, len(j.sources))
	}
	return j.keys.explain(err, prefix, func() *secrecy.Redactor { return secrecy.For(j.App.Object) })
}

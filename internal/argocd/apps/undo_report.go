package apps

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Undone is what became of one object's rollback.
type Undone struct {
	Key kube.Key
	// Restored says that the object has its old spec again. Unless Err is set too, it is ready.
	Restored bool
	// Revisions are those that it runs now. A set has them only if all of its applications agree.
	Revisions []string
	// Pinned has a sentence, without its full stop, for each source that no longer follows its branch or range.
	Pinned []string
	// Notes say what was kept, or could not be brought back.
	Notes []string
	// Err is why it was not rolled back, or is not ready. Revert returns its error instead.
	Err error
}

func (u Undone) describe(word func(error) string) string {
	var lines []string
	switch {
	case !u.Restored:
		lines = append(lines, fmt.Sprintf("%s was not rolled back: %s.", u.Key, strings.TrimRight(strings.TrimSuffix(u.Err.Error(), ": "+context.DeadlineExceeded.Error()), ".")))
	case u.Err != nil:
		lines = append(lines, fmt.Sprintf("%s has its last ready spec again, but the rollback failed too.", u.Key), indent(word(u.Err)))
	case len(u.Revisions) > 0:
		lines = append(lines, fmt.Sprintf("%s was rolled back, and is ready again with its earlier spec at %s.", u.Key, text.Line(text.List(u.Revisions, 5), 400)))
	default:
		lines = append(lines, fmt.Sprintf("%s was rolled back, and is ready again with its earlier spec.", u.Key))
	}
	if len(u.Pinned) > 0 {
		lines = append(lines, indent(strings.Join(u.Pinned, "; ")+". No newer commit or version is deployed until the next apply, or `slipway up`, lifts the pin."))
	}
	for _, note := range u.Notes {
		lines = append(lines, indent(strings.TrimRight(note, ".")+"."))
	}
	return strings.Join(lines, "\n")
}

// plain reports whether there is no more to say than that it was rolled back.
func (u Undone) plain() bool { return u.Err == nil && len(u.Pinned)+len(u.Notes) == 0 }

func indent(lines string) string { return "  " + strings.ReplaceAll(lines, "\n", "\n  ") }

// hideIn takes an object's secrets out of the details of a failed wait.
func hideIn(err error, obj *kube.Object) {
	notReady, ok := errors.AsType[*NotReadyError](err)
	if !ok {
		return
	}
	redactor := secrecy.For(obj.Object)
	for _, problem := range notReady.Problems {
		for i, line := range problem.Details {
			words := strings.TrimLeft(line, " ")
			problem.Details[i] = strings.TrimSuffix(line, words) + redactor.Redact(words)
		}
	}
}

// UndoneError is the failure of a release, and what its rollback did.
type UndoneError struct {
	// Cause is why the release failed.
	Cause    error
	Outcomes []Undone
}

func (e *UndoneError) Unwrap() error { return e.Cause }

func (e *UndoneError) Error() string { return e.describe(error.Error) }

// describe spells out every outcome but the plain ones after the first few, which it only lists.
func (e *UndoneError) describe(word func(error) string) string {
	paragraphs := []string{word(e.Cause)}
	var rest []string
	for i, outcome := range e.Outcomes {
		if i < explained || !outcome.plain() {
			paragraphs = append(paragraphs, outcome.describe(word))
		} else {
			rest = append(rest, outcome.Key.ID())
		}
	}
	if len(rest) > 0 {
		paragraphs = append(paragraphs, "Also rolled back, and ready again: "+text.List(rest, 50)+".")
	}
	return strings.Join(paragraphs, "\n\n")
}

// Restored reports whether the object has its old spec again. It accepts nil.
func (e *UndoneError) Restored(key kube.Key) bool {
	return e != nil && slices.ContainsFunc(e.Outcomes, func(u Undone) bool { return u.Key == key && u.Restored })
}

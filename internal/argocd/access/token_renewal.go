package access

import (
	"context"
	"fmt"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Terms are what a token is asked to be.
type Terms struct {
	Subject Subject
	Name    string
	// ExpiresIn is the token's life. Zero means that it never expires.
	ExpiresIn time.Duration
	// RenewBefore is how long before its end the token is due for renewal.
	RenewBefore time.Duration
}

// Saved is a token that its holder keeps from one run to the next.
type Saved struct {
	// Token has no namespace between a move and the first refresh.
	Token Token
	// Terms are those that it was last applied with.
	Terms Terms
	// Status is what the last refresh found.
	Status Status
}

// Meets reports whether the token can stay under the wanted terms. If not, it needs a successor.
func (s Saved) Meets(wanted Terms, now time.Time) bool {
	subject := s.Terms.Subject
	if subject.Namespace == "" {
		subject.Namespace = wanted.Subject.Namespace
	}
	sameLife := wanted.ExpiresIn == s.Terms.ExpiresIn
	if s.Status == Moved {
		// The life that a moved token was given is not on record, only whether it ends.
		sameLife = (wanted.ExpiresIn == 0) == s.Token.ExpiresAt.IsZero()
	}
	works := s.Status == Valid || s.Status == Due || s.Status == Moved
	switch {
	case !works, !sameLife, wanted.Subject != subject, wanted.Name != s.Terms.Name:
		return false
	case wanted.RenewBefore == s.Terms.RenewBefore:
		// The clock is not asked again, because an apply repeats its plan and must get the same answer.
		return s.Status != Due
	}
	return !s.Token.Due(now, wanted.RenewBefore)
}

// Refresh is Inspect for a saved token, which can also be Due or Moved.
func (s Saved) Refresh(ctx context.Context, c *kube.Client) (Verdict, error) {
	verdict, err := Inspect(ctx, c, s.Token)
	return s.refine(verdict, time.Now()), err
}

func (s Saved) refine(verdict Verdict, now time.Time) Verdict {
	switch {
	case verdict.Status != Valid:
		verdict.Unusable = nil // Making the successor reports it.
	case s.Status == Moved:
		verdict.Status = Moved
	case s.Token.Due(now, s.Terms.RenewBefore):
		verdict.Status = Due
	}
	return verdict
}

// TakeOver makes sure that a moved token works, now and after later upgrades of the chart.
//
// The same apply may have taken the token's list out of the chart's values, so a
// missing entry is put back. That needs seenListed, which says that a refresh
// found the entry: without it, someone may have revoked the token on purpose.
func TakeOver(ctx context.Context, c *kube.Client, t Token, seenListed bool) error {
	verdict, err := Inspect(ctx, c, t)
	switch {
	case err != nil:
		return err
	case verdict.Status == Valid:
		return Retain(ctx, c, t.Subject)
	case verdict.Status != Revoked || !seenListed:
		return fmt.Errorf("%s no longer works (%s). Run again to get a new one", t, verdict.Status)
	}
	_, err = c.Mutate(ctx, t.Subject.listKey(), func(holder *kube.Object) (*kube.Object, error) {
		if holder == nil {
			return nil, fmt.Errorf("%s does not exist", t.Subject.listKey())
		}
		return holder, t.Subject.edit(holder, withID(t.ID), t.listed())
	})
	return err
}

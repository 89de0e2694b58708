package kube

import (
	"context"
	"time"
)

// leastRenewal is the shortest time that Renew gives. A short limit is meant to fail a release early, not to cut its rollback short.
const leastRenewal = 2 * time.Minute

type limitKey struct{}

type limit struct {
	parent context.Context //nolint:containedctx // It is how Renew still sees an interrupt after the deadline.
	length time.Duration
}

// Limit is context.WithTimeout for the user's own timeout, which Renew can grant a second time.
func Limit(ctx context.Context, length time.Duration) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithValue(ctx, limitKey{}, limit{ctx, length}), length)
}

// Renew returns a context with the whole time of ctx's Limit, even if that has run out. An interrupt still ends it.
// Without a Limit, it ends when ctx does.
func Renew(ctx context.Context) (context.Context, context.CancelFunc) {
	if l, ok := ctx.Value(limitKey{}).(limit); ok {
		return Limit(l.parent, max(l.length, leastRenewal))
	}
	return context.WithCancel(ctx)
}

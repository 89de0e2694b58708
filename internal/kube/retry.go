package kube

import (
	"context"
	"errors"
	"net/url"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/util/wait"
)

const (
	// attemptTimeout ends a request that hangs, so that it can be repeated.
	attemptTimeout = 30 * time.Second
	// firstContactTimeout is how long a cluster that has never answered is tried.
	firstContactTimeout = 8 * time.Second
	// slowAnswer decides what the error blames when the caller's time runs out during a request:
	// the cluster if the request has waited this long, and otherwise the timeout.
	slowAnswer = 3 * time.Second
	// maxRenewals is how often a request is repeated after a 401, if the credentials can be renewed.
	maxRenewals = 2
)

// Do runs request until it succeeds, fails permanently, or ctx ends. It repeats
// it after lost connections, 429 and 5xx answers, and renewed credentials, so
// request must be safe to repeat. verb and key describe it in the
// *RequestError that is returned on failure.
func (c *Client) Do(ctx context.Context, verb string, key Key, request func(context.Context) error) error {
	var last *RequestError
	backoff, start, rejected := newBackoff(), time.Now(), 0
	for {
		err := attempt(ctx, request)
		if err == nil {
			c.reached.Store(true)
			return nil
		}
		if ctx.Err() == nil || last == nil {
			last = c.failure(verb, key, err)
			last.timeoutTooShort = ctx.Err() != nil && last.Fault == Unreachable && c.reached.Load() && time.Since(start) < slowAnswer
		}
		switch last.Fault {
		case Busy: // Retried for as long as there is time.
		case Unreachable:
			if !c.reached.Load() && time.Since(start) > firstContactTimeout {
				return last
			}
		case Unauthenticated:
			if rejected++; !c.renewable || rejected > maxRenewals {
				return last
			}
		case NotFound, Conflict:
			c.reached.Store(true)
			return last
		default:
			return last
		}
		if last.ctxErr = Sleep(ctx, backoff.Step()); last.ctxErr != nil {
			return last
		}
	}
}

func attempt(ctx context.Context, request func(context.Context) error) error {
	ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
	defer cancel()
	return request(ctx)
}

func (c *Client) failure(verb string, key Key, err error) *RequestError {
	fault := classify(err)
	return &RequestError{
		Verb: verb, Key: key, Fault: fault, Err: err, host: c.host(),
		tokenExpired: fault == Unauthenticated && c.reached.Load() && !c.renewable,
	}
}

func (c *Client) host() string {
	if parsed, err := url.Parse(c.config.Host); err == nil {
		return parsed.Redacted()
	}
	return c.config.Host
}

// retryOn repeats step for as long as it fails with one of the faults. When
// ctx ends first, the error is the last such failure.
func retryOn(ctx context.Context, step func() error, faults ...Fault) error {
	var last *RequestError
	backoff := newBackoff()
	for {
		err := step()
		if err != nil && ctx.Err() != nil && last != nil {
			last.ctxErr = ctx.Err()
			return last
		}
		if !errors.As(err, &last) || !slices.Contains(faults, last.Fault) {
			return err
		}
		if last.ctxErr = Sleep(ctx, backoff.Step()); last.ctxErr != nil {
			return last
		}
	}
}

func newBackoff() *wait.Backoff {
	return &wait.Backoff{Duration: 25 * time.Millisecond, Factor: 2, Jitter: 0.5, Steps: 10, Cap: 2 * time.Second}
}

// Sleep waits for d. It returns ctx's error if ctx ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(d):
		return nil
	}
}

// Cleanup returns a context for cleaning up after a failure. It lasts five
// seconds, even if ctx has timed out or was interrupted.
func Cleanup(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
}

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
	// firstContact is how long a cluster that has never answered is tried.
	firstContact = 8 * time.Second
	// slowAnswer is how long a request must have been waiting for the cluster to be blamed when time runs out.
	slowAnswer = 3 * time.Second
	// renewals is how often a 401 is repeated when credentials can be renewed.
	renewals = 2
)

// Do runs request until it succeeds, fails for good, or ctx ends. It repeats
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
			last.cutShort = ctx.Err() != nil && last.Fault == Unreachable && c.reached.Load() && time.Since(start) < slowAnswer
		}
		switch last.Fault {
		case Busy:
		case Unreachable:
			if !c.reached.Load() && time.Since(start) > firstContact {
				return last
			}
		case Unauthenticated:
			if rejected++; !c.renewable || rejected > renewals {
				return last
			}
		case NotFound, Conflict:
			c.reached.Store(true)
			return last
		default:
			return last
		}
		if last.ended = Sleep(ctx, backoff.Step()); last.ended != nil {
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
		expired: fault == Unauthenticated && c.reached.Load() && !c.renewable,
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
			last.ended = ctx.Err()
			return last
		}
		if !errors.As(err, &last) || !slices.Contains(faults, last.Fault) {
			return err
		}
		if last.ended = Sleep(ctx, backoff.Step()); last.ended != nil {
			return last
		}
	}
}

func newBackoff() *wait.Backoff {
	return &wait.Backoff{Duration: 25 * time.Millisecond, Factor: 2, Jitter: 0.5, Steps: 10, Cap: 2 * time.Second}
}

// Sleep pauses between attempts. It returns ctx's error if that ends first.
func Sleep(ctx context.Context, d time.Duration) error {
	timer := time.NewTimer(d)
	defer timer.Stop()
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-timer.C:
		return nil
	}
}

// Cleanup returns a context for putting things right after a failure. It is
// short, and lasts even if ctx has timed out or was interrupted.
func Cleanup(ctx context.Context) (context.Context, context.CancelFunc) {
	return context.WithTimeout(context.WithoutCancel(ctx), 5*time.Second)
}

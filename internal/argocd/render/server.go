package render

import (
	"context"
	"errors"
	"fmt"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/slipway-cd/slipway/internal/kube"
)

const (
	// maxCalls leaves the repo-server room for the controller.
	maxCalls = 4
	// callTimeout is twice what the controller allows a call.
	callTimeout = 2 * time.Minute
	// maxAttempts is how many tunnels one call tries. The pause between them grows by retryDelay.
	maxAttempts = 4
	retryDelay  = 500 * time.Millisecond
)

// A repoServer makes calls through one tunnel, which it opens on first use and replaces when it breaks.
type repoServer struct {
	open  func(ctx context.Context, nth int) (*tunnel, error)
	calls *semaphore.Weighted
	// dialling admits one caller at a time to opened, which counts the tunnels that were tried.
	dialling *semaphore.Weighted
	opened   int
	current  atomic.Pointer[tunnel]
	closed   atomic.Bool
}

func newRepoServer(client *kube.Client, namespace string) *repoServer {
	return &repoServer{
		open:  func(ctx context.Context, nth int) (*tunnel, error) { return openTunnel(ctx, client, namespace, nth) },
		calls: semaphore.NewWeighted(maxCalls), dialling: semaphore.NewWeighted(1),
	}
}

func (s *repoServer) close() {
	s.closed.Store(true)
	s.drop(s.current.Load())
}

func (s *repoServer) drop(t *tunnel) {
	if t != nil && s.current.CompareAndSwap(t, nil) {
		t.close()
	}
}

func (s *repoServer) tunnel(ctx context.Context) (*tunnel, error) {
	if err := s.dialling.Acquire(ctx, 1); err != nil {
		return nil, gaveUp(err)
	}
	defer s.dialling.Release(1)
	if s.closed.Load() {
		return nil, errClosed
	}
	if t := s.current.Load(); t != nil {
		return t, nil
	}
	s.opened++
	t, err := s.open(ctx, s.opened-1)
	if err != nil {
		return nil, err
	}
	if s.current.Store(t); s.closed.Load() {
		s.drop(t)
		return nil, errClosed
	}
	return t, nil
}

func (s *repoServer) version(ctx context.Context) (version string, err error) {
	err = s.retry(ctx, func(t *tunnel) error {
		version = t.version
		return nil
	})
	return version, err
}

// call calls a method of the repository service. The repo-server's own refusal is a *rejection.
func (s *repoServer) call(ctx context.Context, method string, request map[string]any) (answer reply, err error) {
	body, err := encode(method, request)
	if err != nil {
		return nil, err
	}
	if err := s.calls.Acquire(ctx, 1); err != nil {
		return nil, gaveUp(err)
	}
	defer s.calls.Release(1)
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	err = s.retry(ctx, func(t *tunnel) (err error) {
		answer, err = t.invoke(ctx, "/repository.RepoServerService/"+method, body)
		return err
	})
	return answer, err
}

// retry repeats use on a new tunnel while the connection breaks. Once it has, a failure to open the next counts as the
// same outage.
func (s *repoServer) retry(ctx context.Context, use func(*tunnel) error) error {
	for attempt := 0; ; attempt++ {
		t, err := s.tunnel(ctx)
		if err == nil {
			err = use(t)
		} else if attempt > 0 && ctx.Err() == nil && !errors.Is(err, errBroken) && !errors.Is(err, errClosed) {
			err = fmt.Errorf("%w, and %w", errBroken, err)
		}
		if !errors.Is(err, errBroken) {
			return err
		}
		s.drop(t)
		if attempt+1 == maxAttempts {
			return fmt.Errorf("%w. Check whether its pod restarts, as it does when it runs out of memory", err)
		}
		if ended := kube.Sleep(ctx, time.Duration(attempt)*retryDelay); ended != nil {
			return fmt.Errorf("%w, and %w", err, gaveUp(ended))
		}
	}
}

// classify sorts the error of a call into the end of ctx, a broken connection, a limit and the repo-server's own answer.
func classify(ctx context.Context, err error) error {
	failure := status.Convert(err)
	switch code := failure.Code(); {
	case ctx.Err() != nil:
		return gaveUp(ctx.Err())
	case code == codes.DeadlineExceeded:
		return gaveUp(context.DeadlineExceeded)
	case code == codes.Unavailable, code == codes.Canceled: // Another call has dropped the tunnel if this one is cancelled.
		return errBroken
	case code == codes.ResourceExhausted:
		return errors.New("the request or its answer is too large for the repo-server, or for the 100 MiB that a preview allows. Split the application")
	case code == codes.Unimplemented:
		return errors.New("the repo-server lacks a call that a preview needs. Check that this version of Argo CD is supported")
	}
	return &rejection{failure.Message()}
}

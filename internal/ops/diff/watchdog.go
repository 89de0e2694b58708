package diff

import (
	"context"
	"fmt"
	"sync"
	"time"
)

type stalledError struct{ patience time.Duration }

func (e *stalledError) Error() string {
	return fmt.Sprintf("the cluster or Argo CD's repo-server has not answered for %s, so previews were given up. slipway diff waits longer", e.patience)
}

// A watchdog ends all previews, present and to come, once they have spent its patience since the repo-server last answered.
// So a server that hangs costs that time once, however many applications there are, and one that is only busy is not cut off.
type watchdog struct {
	patience time.Duration
	stalled  context.Context

	mu      sync.Mutex
	running int
	timer   *time.Timer
	// left is the patience that remained at since. It runs down only while a preview is running.
	left  time.Duration
	since time.Time
}

// newWatchdog returns nil, which never barks, for a patience of zero.
func newWatchdog(patience time.Duration) *watchdog {
	if patience == 0 {
		return nil
	}
	stalled, bark := context.WithCancelCause(context.Background())
	w := &watchdog{patience: patience, stalled: stalled, left: patience, timer: time.AfterFunc(patience, func() { bark(&stalledError{patience}) })}
	w.timer.Stop()
	return w
}

// watch returns the context for one preview, and the function to call at its end.
func (w *watchdog) watch(ctx context.Context) (context.Context, func()) {
	if w == nil {
		return ctx, func() {}
	}
	ctx, cancel := context.WithCancelCause(ctx)
	end := func() { cancel(context.Cause(w.stalled)) }
	if w.stalled.Err() != nil {
		end()
	}
	stop := context.AfterFunc(w.stalled, end)
	w.update(func() { w.running++ })
	return ctx, func() {
		stop()
		cancel(nil)
		w.update(func() { w.running-- })
	}
}

// answered restores all patience.
func (w *watchdog) answered() {
	if w != nil {
		w.update(func() { w.left = w.patience })
	}
}

func (w *watchdog) update(change func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.running > 0 {
		w.left -= time.Since(w.since)
	}
	change()
	w.since = time.Now()
	if w.timer.Stop(); w.running > 0 {
		w.timer.Reset(w.left)
	}
}

package diff

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"
)

func TestPatienceIsSpentOnceForAllPreviews(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWatchdog(8 * time.Second)
		spend := func(d time.Duration) (spent time.Duration, err error) {
			ctx, done := w.watch(t.Context())
			defer done()
			began := time.Now()
			select {
			case <-ctx.Done():
			case <-time.After(d):
			}
			return time.Since(began), context.Cause(ctx)
		}
		// Answers keep it going for as long as they come, and time between previews does not count.
		for range 10 {
			if _, err := spend(7 * time.Second); err != nil {
				t.Fatal(err)
			}
			w.answered()
			time.Sleep(time.Hour)
		}
		var total time.Duration
		for range 100 {
			spent, _ := spend(3 * time.Second)
			total += spent
		}
		_, err := spend(time.Second)
		if _, stalled := errors.AsType[*stalledError](err); !stalled || total != 8*time.Second {
			t.Errorf("previews without an answer took %s in all, and the last ended with %v", total, err)
		}
	})
}

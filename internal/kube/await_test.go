package kube

import (
	"context"
	"errors"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/watch"
)

func TestASignalWakesOnceAndOnlyForWhatItFollows(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		w, one, all := follow(t, c, ""), NewSignal(), NewSignal()
		w.Notify(one, "web")
		w.Notify(all, "")
		woken := func(signal *Signal) bool {
			alarm := time.Now().Add(time.Second)
			check(t, signal.Wait(t.Context(), alarm))
			return time.Now().Before(alarm)
		}

		s.send(watch.Added, s.put("db"))
		if woken(one) || !woken(all) {
			t.Error("another object must wake only the signal that follows all")
		}
		s.send(watch.Added, s.put("web"))
		s.send(watch.Modified, s.put("web"))
		if !woken(one) || woken(one) {
			t.Error("two changes in a row must wake it once")
		}
		one.Close()
		s.send(watch.Modified, s.put("web"))
		if woken(one) {
			t.Error("it was woken after Close")
		}
	})
}

func TestAwaitStartsFromTheServersVersion(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.put("web")
		follow(t, c, "web")
		latest := s.put("web")
		check(t, c.Await(t.Context(), appKey("web"), func(obj *Object) (bool, error) {
			if obj.GetResourceVersion() != latest.GetResourceVersion() {
				t.Errorf("got the stale version %s", obj.GetResourceVersion())
			}
			return true, nil
		}))
	})
}

func TestAwaitGone(t *testing.T) {
	for name, tc := range map[string]struct {
		event func(*server)
		held  bool
	}{
		"deleted":  {func(s *server) { s.send(watch.Deleted, s.remove("web")) }, false},
		"replaced": {func(s *server) { s.send(watch.Modified, s.put("web")) }, false},
		"held":     {func(s *server) { s.send(watch.Deleted, s.remove("db")) }, true},
	} {
		t.Run(name, func(t *testing.T) {
			withServer(t, func(t *testing.T, s *server, c *Client) {
				web := s.put("web")
				web.SetUID("first")
				web.SetFinalizers([]string{"example.com/a", "example.com/b"})
				ctx, result := within(t, time.Minute), make(chan error, 1)
				go func() { result <- c.AwaitGone(ctx, appKey("web"), "first") }()
				if synctest.Wait(); len(result) > 0 {
					t.Fatalf("returned %v while the object exists", <-result)
				}
				tc.event(s)
				err := <-result
				if !tc.held {
					check(t, err)
					return
				}
				wantError(t, err, "Application argocd/web is still being deleted, held by its finalizers: example.com/a, example.com/b")
				if !errors.Is(err, context.DeadlineExceeded) {
					t.Errorf("%v does not match the context's error", err)
				}
			})
		})
	}
}

package kube

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"k8s.io/apimachinery/pkg/watch"
)

// follow follows one object, or all for "".
func follow(t *testing.T, c *Client, name string) *Watch {
	t.Helper()
	w, err := c.Follow(t.Context(), appKey(name))
	check(t, err)
	synctest.Wait()
	return w
}

// wantHeld checks that the watch has exactly these versions of exactly these objects.
func wantHeld(t *testing.T, w *Watch, want ...*Object) {
	t.Helper()
	synctest.Wait()
	versions := func(objects []*Object) (all []string) {
		for _, obj := range objects {
			all = append(all, obj.GetName()+"@"+obj.GetResourceVersion())
		}
		return all
	}
	if got := versions(w.List()); !slices.Equal(got, versions(want)) {
		t.Fatalf("the watch holds %q, want %q", got, versions(want))
	}
}

func TestCallersShareOneWatch(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		web, db := s.put("web"), s.put("db")
		// The watch must outlive the context of the caller who started it.
		w, err := c.Follow(within(t, time.Second), appKey("web"))
		check(t, err)
		time.Sleep(time.Minute)
		if follow(t, c, "db") != w || follow(t, c, "") != w {
			t.Fatal("a caller got a watch of its own")
		}
		wantHeld(t, w, db, web)

		api := s.put("api")
		s.send(watch.Added, api)
		s.send(watch.Deleted, s.remove("db"))
		web = s.put("web")
		s.send(watch.Modified, web)
		wantHeld(t, w, api, web)
		s.wantRequests(t, "list", "watch")
	})
}

func TestAWatchTrimsItsOwnCopies(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.put("listed")
		w := follow(t, c, "")
		s.send(watch.Added, s.put("sent"))
		s.put("written")
		written, err := c.Annotate(t.Context(), appKey("written"), "team", "shop")
		check(t, err)
		for _, name := range []string{"listed", "sent", "written"} {
			obj := w.Get(appKey(name))
			if status := obj.Object["status"].(map[string]any); obj.GetManagedFields() != nil || len(obj.GetAnnotations()) != 1 || fmt.Sprint(status["history"]) != "[last]" || len(status) != 3 {
				t.Errorf("the watch holds %v", obj)
			}
		}
		if len(written.GetAnnotations()) != 2 {
			t.Errorf("the writer's copy was trimmed: %v", written)
		}
	})
}

func TestALargeNamespaceIsLoadedByNameUntilManyAreWanted(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		names := s.fill(2 * maxNames)
		first, second := s.objects[names[0]], s.objects[names[1]]
		w := follow(t, c, names[0])
		check(t, w.Include(t.Context(), names[1]))
		check(t, w.Include(t.Context(), names[1]))
		s.send(watch.Modified, s.put(names[2]))
		wantHeld(t, w, first, second)
		s.wantRequests(t, "list", "list "+names[0], "watch", "list "+names[1])

		for _, name := range names {
			check(t, w.Include(t.Context(), name))
		}
		if requests := s.requests(); len(requests) != maxNames-1 || requests[len(requests)-1] != "list" || !slices.Equal(namesOf(w.List()), names) {
			t.Errorf("the watch holds %d objects after the requests %q", len(w.List()), requests)
		}
	})
}

func TestOwnWritesShowAtOnceAndLateEventsDoNotUndoThem(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		w := follow(t, c, "")
		everywhere, err := c.Watch(t.Context(), Application, "")
		check(t, err)
		older, deleted, written := s.put("web"), s.remove("web"), s.put("web")
		_, err = c.Annotate(t.Context(), appKey("web"), "a", "b")
		check(t, err)
		wantHeld(t, everywhere, written)
		s.send(watch.Added, older)
		wantHeld(t, w, written)
		s.send(watch.Deleted, deleted)
		wantHeld(t, w, written)
	})
}

// delayReplies answers the requests with that verb as things stand, but delivers each answer a second later.
func delayReplies(s *server, slow string) {
	s.setHook(func(verb string, r *http.Request) (*http.Response, error) {
		response := s.answer(verb, r)
		if verb == slow {
			time.Sleep(time.Second)
		}
		return response, nil
	})
}

func TestASlowListDoesNotUndoEvents(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		names := s.fill(maxNames + 1)
		w := follow(t, c, names[0])
		delayReplies(s, "list")
		listed := make(chan error)
		go func() { listed <- w.Include(t.Context(), "") }()
		synctest.Wait()
		changed, added := s.put(names[1]), s.put("new")
		s.send(watch.Modified, changed)
		s.send(watch.Added, added)
		s.send(watch.Deleted, s.remove(names[2]))
		check(t, <-listed)

		if got := w.Get(appKey(names[1])).GetResourceVersion(); got != changed.GetResourceVersion() {
			t.Errorf("the changed object went back to version %s", got)
		}
		if got := namesOf(w.List()); !slices.Equal(got, append(slices.Delete(names, 2, 3), "new")) {
			t.Errorf("the watch holds %q", got)
		}
	})
}

func TestASlowReplyDoesNotBringBackADeletedObject(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.put("web")
		w := follow(t, c, "")
		delayReplies(s, "patch")
		patched := make(chan error)
		go func() {
			_, err := c.Annotate(t.Context(), appKey("web"), "a", "b")
			patched <- err
		}()
		synctest.Wait()
		s.send(watch.Deleted, s.remove("web"))
		check(t, <-patched)
		wantHeld(t, w)
	})
}

func TestCatchUpDoesNotWaitForEvents(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		w := follow(t, c, "")
		db, web := s.put("db"), s.put("web")
		check(t, c.CatchUp(t.Context(), appKey("web")))
		wantHeld(t, w, web)
		check(t, c.CatchUp(t.Context(), appKey("")))
		wantHeld(t, w, db, web)
	})
}

func TestAWatchReportsAnOutageAndThenCatchesUp(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		db := s.put("db")
		w := follow(t, c, "")
		s.fail("", always, errRefused)
		s.expireWatches()
		s.remove("db")
		web := s.put("web")
		time.Sleep(5 * time.Minute)
		wantHeld(t, w, db)
		if fatal, err := w.Failure(); fatal || !HasFault(err, Unreachable) {
			t.Fatalf("during the outage: fatal %t, %v", fatal, err)
		}

		s.setHook(nil)
		time.Sleep(4 * time.Second)
		wantHeld(t, w, web)
		_, err := w.Failure()
		check(t, err)
		s.send(watch.Deleted, s.remove("web"))
		wantHeld(t, w)
	})
}

func TestAWatchStartsBeforeItsKindIsInstalled(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.setInstalled(false)
		w := follow(t, c, "web")
		_, err := w.Failure()
		check(t, err)
		s.setInstalled(true)
		web := s.put("web")
		time.Sleep(time.Second)
		wantHeld(t, w, web)
	})
}

func TestAWatchThatCannotStartSaysWhy(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.fail("", always, status(503, "shutting down"))
		_, err := c.Follow(within(t, time.Minute), appKey("web"))
		if !errors.Is(err, context.DeadlineExceeded) || !HasFault(err, Busy) {
			t.Errorf("got %v", err)
		}
	})
}

func TestAForbiddenWatchStopsAndTheNextCallerStartsAnother(t *testing.T) {
	for _, verb := range []string{"list", "watch"} {
		withServer(t, func(t *testing.T, s *server, c *Client) {
			web := s.put("web")
			s.fail(verb, always, status(403, "no"))
			wantError(t, c.AwaitGone(within(t, time.Hour), appKey("web"), web.GetUID()), "the right to "+verb)
			s.requests()
			time.Sleep(time.Minute)
			s.wantRequests(t)

			s.setHook(nil)
			wantHeld(t, follow(t, c, "web"), web)
		})
	}
}

package kube

import (
	"reflect"
	"slices"
	"sync"
	"testing"
	"time"
)

func recent(t *testing.T, c *Client, names ...string) (last *Object) {
	t.Helper()
	for _, name := range names {
		var err error
		last, err = c.Recent(t.Context(), appKey(name), "health")
		check(t, err)
	}
	return last
}

func gets(count int) []string { return slices.Repeat([]string{"get"}, count) }

func TestRecentListsOnceSingleReadsHaveCostAsMuch(t *testing.T) {
	// The first list of each asks only for the size of the namespace.
	for name, tc := range map[string]struct {
		stored, read int
		want         []string
	}{
		"few reads":             {30, 9, gets(9)},
		"a small namespace":     {30, 30, append(gets(9), "list", "list")},
		"a large one":           {301, 301, slices.Concat(gets(9), []string{"list"}, gets(20), []string{"list", "list"})},
		"little of a large one": {301, 29, slices.Concat(gets(9), []string{"list"}, gets(20))},
	} {
		t.Run(name, func(t *testing.T) {
			withServer(t, func(t *testing.T, s *server, c *Client) {
				for _, name := range s.fill(tc.stored)[:tc.read] {
					if obj := recent(t, c, name); obj.GetName() != name {
						t.Fatalf("got %v for %s", obj, name)
					}
				}
				s.wantRequests(t, tc.want...)
			})
		})
	}
}

func TestConcurrentReadersShareOneList(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		var readers sync.WaitGroup
		for _, name := range s.fill(50) {
			readers.Go(func() {
				if obj, err := c.Recent(t.Context(), appKey(name)); err != nil || obj.GetName() != name {
					t.Errorf("got %v and the error %v for %s", obj, err, name)
				}
			})
		}
		readers.Wait()
		if got := slices.Sorted(slices.Values(s.requests())); !slices.Equal(got, append(gets(9), "list", "list")) {
			t.Errorf("the requests were %q", got)
		}
	})
}

func TestRecentKeepsAllButManagedFieldsAndUnwantedStatus(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		names := s.fill(10)
		want := s.objects[names[9]].DeepCopy()
		want.SetManagedFields(nil)
		want.Object["status"] = map[string]any{"health": "Healthy"}
		if got := recent(t, c, names...); !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	})
}

func TestRecentAsksTheServerForWhatTheListCannotAnswer(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		names := s.fill(20)
		recent(t, c, names[:10]...)
		s.requests()

		if want := s.put("new"); !reflect.DeepEqual(recent(t, c, "new"), want) {
			t.Error("an object that is newer than the list was missed")
		}
		if want := s.put(names[9]); !reflect.DeepEqual(recent(t, c, names[9]), want) {
			t.Error("a second read was answered from the list")
		}
		time.Sleep(30 * time.Second)
		recent(t, c, names[10])
		s.wantRequests(t, gets(2)...)

		s.remove(names[11])
		time.Sleep(time.Second)
		if recent(t, c, names[11]) != nil {
			t.Error("a list older than 30 seconds was used")
		}
	})
}

func TestRecentReadsOneByOneAfterAFailedList(t *testing.T) {
	for _, code := range []int32{403, 500} {
		withServer(t, func(t *testing.T, s *server, c *Client) {
			s.fail("list", always, status(code, "no"))
			if recent(t, c, s.fill(40)...) == nil {
				t.Errorf("%d: the last object is missing", code)
			}
			s.wantRequests(t, slices.Concat(gets(9), []string{"list", "list"}, gets(31))...)
		})
	}
}

func TestRecentMetadataIsListedOnceIn30Seconds(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		want := s.put("web").DeepCopy()
		want.SetManagedFields(nil)
		want.SetAnnotations(map[string]string{"team": "shop"})
		delete(want.Object, "spec")
		want.Object["status"] = map[string]any{"resources": []any{"web"}}

		s.fail("list", 1, status(403, "no"))
		_, err := c.RecentMetadata(t.Context(), Application, namespace)
		wantError(t, err, "the right to list")
		s.requests()
		for _, requests := range [][]string{{"list"}, nil, {"list"}} {
			objects, err := c.RecentMetadata(t.Context(), Application, namespace)
			if err != nil || !reflect.DeepEqual(objects, []*Object{want}) {
				t.Fatalf("got %v and the error %v, want %v", objects, err, want)
			}
			s.wantRequests(t, requests...)
			time.Sleep(20 * time.Second)
		}
	})
}

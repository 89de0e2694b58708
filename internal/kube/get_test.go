package kube

import (
	"net/http"
	"slices"
	"testing"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
)

func TestAnObjectIsAbsentOnlyOnTheAPIServersWord(t *testing.T) {
	notFoundFor := func(verbs ...string) func(*server) {
		return func(s *server) {
			s.setHook(func(verb string, _ *http.Request) (*http.Response, error) {
				if slices.Contains(verbs, verb) {
					return plainNotFound(), nil
				}
				return nil, nil
			})
		}
	}
	for name, tc := range map[string]struct {
		prepare func(*server)
		// text is empty where the object counts as absent.
		text string
	}{
		"deleted":                {func(s *server) { s.remove("web") }, ""},
		"the kind is missing":    {func(s *server) { s.setInstalled(false) }, ""},
		"404 for a served kind":  {notFoundFor("get"), "does not serve applications.argoproj.io"},
		"404 for everything":     {notFoundFor("get", "discover"), host + " does not answer as a Kubernetes API server"},
		"404 in another's words": {func(s *server) { s.fail("get", always, status(404, "no such cluster")) }, "does not serve"},
		"discovery is forbidden": {func(s *server) { s.setInstalled(false); s.fail("discover", always, status(403, "no")) }, "This needs the right"},
	} {
		t.Run(name, func(t *testing.T) {
			withServer(t, func(t *testing.T, s *server, c *Client) {
				s.put("web")
				tc.prepare(s)
				obj, err := c.Get(within(t, time.Minute), appKey("web"))
				if tc.text != "" {
					wantError(t, err, tc.text)
				} else if obj != nil || err != nil {
					t.Errorf("got %v and the error %v", obj, err)
				}
			})
		})
	}
}

func TestAStray404IsRetried(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.put("web")
		s.fail("get", 1, status(404, "no route"))
		if obj, err := c.Get(t.Context(), appKey("web")); obj == nil {
			t.Fatalf("got no object, and the error %v", err)
		}
		s.wantRequests(t, "get", "discover", "get")
	})
}

func TestKnownKindRemembersOnlyAKindThatIsServed(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		for _, installed := range []bool{false, true, true} {
			s.setInstalled(installed)
			kind, served, err := c.KnownKind(t.Context(), Application.Group, Application.Version, Application.Name)
			if err != nil || served != installed || (served && kind != Application) {
				t.Fatalf("installed %t: got %v, %t, %v", installed, kind, served, err)
			}
		}
		s.wantRequests(t, "discover", "discover", "discover")
	})
}

func TestAListSurvivesExpiredTokens(t *testing.T) {
	// There are three pages. The second expiry leads to a request without a limit.
	for expiries, requests := range map[int]int{0: 3, 1: 2 + 3, 2: 2 + 2 + 1} {
		withServer(t, func(t *testing.T, s *server, c *Client) {
			names, left, whole := s.fill(2*smallPage+1), expiries, false
			s.setHook(func(_ string, r *http.Request) (*http.Response, error) {
				whole = !r.URL.Query().Has("limit")
				if r.URL.Query().Has("continue") && left > 0 {
					left--
					return refusal(apierrors.NewResourceExpired("the token is too old")), nil
				}
				return nil, nil
			})
			objects, err := c.Skim(t.Context(), Application, namespace, func(*Object) {})
			check(t, err)
			if got := len(s.requests()); !slices.Equal(namesOf(objects), names) || got != requests || whole != (expiries == 2) {
				t.Errorf("%d expiries: %d objects in %d requests, read whole: %t", expiries, len(objects), got, whole)
			}
		})
	}
}

func TestAListThatFailsHalfWayReturnsNothing(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.fill(smallPage + 1)
		s.setHook(func(_ string, r *http.Request) (*http.Response, error) {
			if r.URL.Query().Has("continue") {
				return refusal(status(403, "no")), nil
			}
			return nil, nil
		})
		objects, err := c.Skim(t.Context(), Application, namespace, func(*Object) {})
		wantError(t, err, "cannot list applications.argoproj.io in namespace argocd")
		if len(objects) > 0 {
			t.Errorf("got %d objects", len(objects))
		}
	})
}

func TestAKindThatIsNotInstalledHasNoObjects(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.setInstalled(false)
		if objects, err := c.List(t.Context(), Application, namespace, ""); len(objects) > 0 || err != nil {
			t.Errorf("got %v and the error %v", objects, err)
		}
	})
}

func TestWidestNarrowsOnlyForALackOfRights(t *testing.T) {
	for fault, want := range map[Fault][]string{Forbidden: {"", namespace}, Busy: {""}} {
		var asked []string
		_, err := Widest(namespace, func(namespace string) (int, error) {
			asked = append(asked, namespace)
			return 0, &RequestError{Fault: fault}
		})
		if !slices.Equal(asked, want) || !HasFault(err, fault) {
			t.Errorf("fault %d: asked for %q, want %q", fault, asked, want)
		}
	}
}

package kube

import (
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"net/http"
	"slices"
	"testing"
	"testing/synctest"
	"time"
)

func hang(_ string, r *http.Request) (*http.Response, error) {
	<-r.Context().Done()
	return nil, r.Context().Err()
}

func getWeb(ctx context.Context, c *Client) error {
	_, err := c.Get(ctx, appKey("web"))
	return err
}

func TestTemporaryFailuresAreRetried(t *testing.T) {
	for name, failure := range map[string]error{
		"429":                status(429, "slow down"),
		"500":                status(500, "failed calling webhook"),
		"503":                status(503, "shutting down"),
		"refused connection": errRefused,
		"lost reply":         io.ErrUnexpectedEOF,
		"reset stream":       errors.New("stream error: stream ID 3; INTERNAL_ERROR"),
		"lost HTTP/2":        errors.New("http2: client connection lost"),
	} {
		t.Run(name, func(t *testing.T) {
			withServer(t, func(t *testing.T, s *server, c *Client) {
				s.put("web")
				// client-go repeats some reads itself, but never a patch.
				s.fail("patch", 3, failure)
				if obj, err := c.Annotate(t.Context(), appKey("web"), "a", "b"); obj == nil || err != nil {
					t.Fatalf("got %v and the error %v", obj, err)
				}
				s.wantRequests(t, "patch", "patch", "patch", "patch")
			})
		})
	}
}

func TestPermanentFailuresAreExplainedAtOnce(t *testing.T) {
	for name, tc := range map[string]struct {
		failure error
		fault   Fault
		text    string
	}{
		"401":           {status(401, ""), Unauthenticated, "the cluster at " + host + " rejected the credentials"},
		"403":           {status(403, "no"), Forbidden, "no. This needs the right to get applications.argoproj.io"},
		"409":           {status(409, "changed"), Conflict, "changed"},
		"413":           {status(413, ""), Rejected, "the object is too big"},
		"422":           {status(422, "spec is invalid"), Rejected, "spec is invalid"},
		"etcd's limit":  {status(500, "etcdserver: request is too large"), Rejected, "the object is too big"},
		"gRPC's limit":  {status(500, "trying to send message larger than max"), Rejected, "the object is too big"},
		"certificate":   {&tls.CertificateVerificationError{Err: x509.UnknownAuthorityError{}}, Untrusted, "the certificate of " + host + " is not trusted"},
		"OIDC login":    {unanswered(errRefused), Unauthenticated, "cannot refresh the OIDC login"},
		"anything else": {errors.New("exec plugin failed"), Rejected, "exec plugin failed"},
	} {
		t.Run(name, func(t *testing.T) {
			withServer(t, func(t *testing.T, s *server, c *Client) {
				s.fail("", always, tc.failure)
				err := getWeb(within(t, time.Hour), c)
				wantError(t, err, "cannot get Application argocd/web: "+tc.text)
				if !HasFault(err, tc.fault) {
					t.Errorf("got %#v, want the fault %d", err, tc.fault)
				}
				s.wantRequests(t, "get")
			})
		})
	}
}

func TestAClusterThatNeverAnsweredIsGivenUpOnEarly(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.fail("", always, errRefused)
		start := time.Now()
		wantError(t, getWeb(within(t, time.Hour), c), "the cluster at "+host+" does not answer (dial tcp: connection refused)")
		if took := time.Since(start); took < 8*time.Second || took > 12*time.Second {
			t.Errorf("gave up after %s", took)
		}
	})
}

func TestAnOutageIsWaitedOutOnceTheClusterHasAnswered(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		check(t, getWeb(t.Context(), c)) // "Not found" is an answer too.
		s.fail("", always, errRefused)
		time.AfterFunc(10*time.Minute, func() { s.setHook(nil) })
		start := time.Now()
		check(t, getWeb(within(t, time.Hour), c))
		if late := time.Since(start) - 10*time.Minute; late > 3*time.Second {
			t.Errorf("noticed the end of the outage after %s", late)
		}
		if attempts := len(s.requests()); attempts > 310 {
			t.Errorf("made %d attempts, want at most one in two seconds after the first few", attempts)
		}
	})
}

func TestAWebhookThatIsDownIsWaitedOutAndNamedAtTheTimeout(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.put("web")
		s.fail("patch", always, status(500, `failed calling webhook "policy.example.com": connection refused`))
		_, err := c.Annotate(within(t, time.Minute), appKey("web"), "a", "b")
		wantError(t, err, "policy.example.com")

		time.AfterFunc(5*time.Minute, func() { s.setHook(nil) })
		_, err = c.Annotate(within(t, time.Hour), appKey("web"), "a", "b")
		check(t, err)
	})
}

func TestARequestThatHangsIsRepeated(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		check(t, getWeb(t.Context(), c))
		s.setHook(hang)
		time.AfterFunc(time.Second, func() { s.setHook(nil) })
		check(t, getWeb(within(t, time.Minute), c))
		s.wantRequests(t, "get", "get", "get")
	})
}

func TestATimeoutNamesItsCause(t *testing.T) {
	for name, tc := range map[string]struct {
		reached bool
		before  error
		timeout time.Duration
		text    string
	}{
		"too short for an answer":   {true, nil, time.Second, "the timeout ran out. Run again, or raise it"},
		"long enough for an answer": {true, nil, 5 * time.Second, "does not answer"},
		"never reached":             {false, nil, time.Second, "does not answer"},
		"an earlier failure":        {true, status(500, "the webhook is down"), time.Second, "the webhook is down"},
	} {
		t.Run(name, func(t *testing.T) {
			withServer(t, func(t *testing.T, s *server, c *Client) {
				if tc.reached {
					check(t, getWeb(t.Context(), c))
				}
				s.setHook(hang)
				if tc.before != nil {
					s.fail("", always, tc.before)
					time.AfterFunc(tc.timeout/10, func() { s.setHook(hang) })
				}
				err := getWeb(within(t, tc.timeout), c)
				wantError(t, err, tc.text)
				if !errors.Is(err, context.DeadlineExceeded) {
					t.Errorf("%v does not match the context's error", err)
				}
			})
		})
	}
}

func TestAnInterruptIsCalledThat(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.setHook(hang)
		ctx, cancel := context.WithCancel(t.Context())
		time.AfterFunc(time.Second, cancel)
		wantError(t, getWeb(ctx, c), "cannot get Application argocd/web: interrupted")
	})
}

func TestA401IsRetriedOnlyWithRenewableCredentials(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		check(t, getWeb(t.Context(), c))
		s.fail("", always, status(401, ""))
		wantError(t, getWeb(t.Context(), c), "a fixed token cannot be renewed")
		s.wantRequests(t, "get", "get")

		c.renewable = true
		wantError(t, getWeb(t.Context(), c), "rejected the credentials")
		s.wantRequests(t, "get", "get", "get")
		s.fail("", 2, status(401, ""))
		check(t, getWeb(t.Context(), c))
	})
}

func TestAnErrorHidesThePasswordInTheAddress(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		c.config.Host = "https://me:hunter2@127.0.0.1:1"
		s.fail("", always, errRefused)
		wantError(t, getWeb(t.Context(), c), "the cluster at https://me:xxxxx@127.0.0.1:1 does not answer")
	})
}

func TestCleanupOutlivesItsParentBriefly(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := Cleanup(within(t, 0))
		defer cancel()
		check(t, Sleep(ctx, 4*time.Second))
		if err := Sleep(ctx, 2*time.Second); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("after six seconds: %v", err)
		}
	})
}

func TestPoll(t *testing.T) {
	starting, pulling, broken := errors.New("starting"), errors.New("pulling"), errors.New("broken")
	for name, tc := range map[string]struct {
		// The last step repeats.
		steps   []error
		want    []error
		text    string
		reports []string
	}{
		"succeeds":  {[]error{pulling, pulling, starting, nil}, []error{nil}, "", []string{"waiting: pulling", "waiting: starting"}},
		"fails":     {[]error{pulling, broken}, []error{broken}, "broken", []string{"waiting: pulling"}},
		"times out": {[]error{starting}, []error{starting, context.DeadlineExceeded}, "timed out: starting", []string{"waiting: starting"}},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				var reports []string
				calls := 0
				err := Poll(within(t, time.Minute), "Pod web", func(e ProgressEvent) { reports = append(reports, e.Message) },
					func(err error) bool { return !errors.Is(err, broken) },
					func() error { calls++; return tc.steps[min(calls, len(tc.steps))-1] })
				for _, want := range tc.want {
					if !errors.Is(err, want) || (err != nil && err.Error() != tc.text) {
						t.Errorf("got %v, want %q matching %v", err, tc.text, want)
					}
				}
				if !slices.Equal(reports, tc.reports) {
					t.Errorf("reported %q, want %q", reports, tc.reports)
				}
			})
		})
	}
}

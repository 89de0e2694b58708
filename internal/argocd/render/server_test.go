package render

import (
	"context"
	"crypto/tls"
	"errors"
	"net"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"

	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials"
	"google.golang.org/grpc/test/bufconn"
	"k8s.io/client-go/util/cert"
)

// fakeServer serves in memory. It answers any call with "v1.2.3" in field 1, after running hold if that is not for the version.
func fakeServer(t *testing.T, hold func(), options ...grpc.ServerOption) *repoServer {
	listener := bufconn.Listen(1 << 20)
	server := grpc.NewServer(append(options, grpc.ForceServerCodec(rawCodec{}), grpc.UnknownServiceHandler(func(_ any, stream grpc.ServerStream) error {
		if method, _ := grpc.MethodFromServerStream(stream); method != "/version.VersionService/Version" {
			hold()
		}
		return stream.SendMsg(new(appendBytes(nil, 1, []byte("v1.2.3"))))
	}))...)
	go func() { _ = server.Serve(listener) }()
	t.Cleanup(server.Stop)
	s := newRepoServer(nil, "")
	s.open = func(ctx context.Context, _ int) (*tunnel, error) {
		return connect(ctx, func() (net.Conn, error) { return listener.DialContext(ctx) })
	}
	t.Cleanup(s.close)
	return s
}

func TestTheServerChoosesTheTransport(t *testing.T) {
	certPEM, keyPEM, err := cert.GenerateSelfSignedCertKey("localhost", nil, nil)
	check(t, err)
	pair, err := tls.X509KeyPair(certPEM, keyPEM)
	check(t, err)
	withTLS := func(clients tls.ClientAuthType) grpc.ServerOption {
		return grpc.Creds(credentials.NewTLS(&tls.Config{Certificates: []tls.Certificate{pair}, ClientAuth: clients}))
	}
	for name, c := range map[string]struct {
		option grpc.ServerOption
		want   error
	}{
		"plain":      {grpc.EmptyServerOption{}, nil},
		"TLS":        {withTLS(tls.NoClientCert), nil},
		"mutual TLS": {withTLS(tls.RequireAnyClientCert), errMutualTLS},
	} {
		if version, err := fakeServer(t, nil, c.option).version(t.Context()); !errors.Is(err, c.want) || err == nil && version != "v1.2.3" {
			t.Errorf("%s: got %q, %v", name, version, err)
		}
	}
}

func TestFewCallsRunAtOnceThroughOneTunnel(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var (
			running atomic.Int32
			calls   sync.WaitGroup
		)
		gate := make(chan struct{})
		s := fakeServer(t, func() { running.Add(1); <-gate })
		for range 3 * maxCalls {
			calls.Go(func() {
				if _, err := s.call(t.Context(), "GenerateManifest", nil); err != nil {
					t.Error(err)
				}
			})
		}
		synctest.Wait()
		if running.Load() != maxCalls {
			t.Errorf("%d calls ran at once", running.Load())
		}
		close(gate)
		if calls.Wait(); s.opened != 1 {
			t.Errorf("%d tunnels were opened", s.opened)
		}
	})
}

func TestAServerThatKeepsDroppingIsGivenUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := newRepoServer(nil, "")
		s.open = func(ctx context.Context, _ int) (*tunnel, error) {
			near, far := net.Pipe()
			far.Close()
			return connect(ctx, func() (net.Conn, error) { return near, nil })
		}
		if _, err := s.call(t.Context(), "GenerateManifest", nil); !errors.Is(err, errBroken) || s.opened != maxAttempts {
			t.Errorf("got %v after %d tunnels", err, s.opened)
		}
	})
}

func TestALoadIsSharedUnlessItsCallerLeft(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var o once[int]
		first, leave := context.WithCancel(t.Context())
		go func() { _, _ = o.get(first, func() (int, error) { <-first.Done(); return 0, first.Err() }) }()
		synctest.Wait()
		hurried, cancel := context.WithTimeout(t.Context(), 1)
		defer cancel()
		if _, err := o.get(hurried, nil); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("a caller who could not wait got %v", err)
		}
		leave()
		_, _ = o.get(t.Context(), func() (int, error) { return 0, errMutualTLS })
		if _, err := o.get(t.Context(), func() (int, error) { return 1, nil }); !errors.Is(err, errMutualTLS) {
			t.Errorf("got %v, want the first answer", err)
		}
	})
}

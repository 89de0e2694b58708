package kube

import (
	"context"
	"errors"
	"net/http"
	"net/http/httptest"
	"testing"

	"k8s.io/client-go/rest"
)

// The dialers make their own connections, so this needs a server on loopback.
func TestAPortForwardEndsWithItsContext(t *testing.T) {
	for _, hangsAt := range []string{http.MethodGet, http.MethodPost} {
		ctx, cancel := context.WithCancel(t.Context())
		over := make(chan struct{})
		peer := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if r.Method == hangsAt {
				cancel()
				<-over
			}
			http.Error(w, "no upgrade", http.StatusBadRequest)
		}))
		c, err := New(&rest.Config{Host: peer.URL})
		check(t, err)
		if _, err := c.PortForward(ctx, namespace, "pod", 8081); !errors.Is(err, context.Canceled) {
			t.Errorf("with a %s that hangs, got %v", hangsAt, err)
		}
		close(over)
		cancel()
		peer.Close()
	}
}

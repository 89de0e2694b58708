package kube

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
)

func TestABrokenGroupDoesNotFailDiscovery(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.setHook(func(_ string, r *http.Request) (*http.Response, error) {
			body, found := map[string]string{
				"/api":    `{"versions": ["v1"]}`,
				"/apis":   `{"groups": [{"name": "down.io", "versions": [{"groupVersion": "down.io/v1", "version": "v1"}]}]}`,
				"/api/v1": `{"resources": [{"name": "pods", "kind": "Pod", "namespaced": true, "verbs": ["list", "watch"]}, {"name": "pods/status", "kind": "Pod"}]}`,
			}[r.URL.Path]
			w := httptest.NewRecorder()
			w.Header().Set("Content-Type", "application/json")
			if !found {
				w.WriteHeader(http.StatusServiceUnavailable)
			}
			fmt.Fprint(w, body)
			return w.Result(), nil
		})
		kinds, err := c.ServedKinds(t.Context())
		check(t, err)
		if len(kinds) != 1 || kinds[0] != (ServedKind{Kind: Pod, Namespaced: true, Watchable: true}) {
			t.Errorf("got %v", kinds)
		}
	})
}

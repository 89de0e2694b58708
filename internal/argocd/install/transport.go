package install

import (
	"bytes"
	"context"
	"io"
	"net/http"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-cd/slipway/internal/kube"
)

// readTransport carries the reads that Helm makes by itself: discovery, a
// template's lookup, and the look for existing objects. Helm gives them no
// context and no second try, so here they get the operation's and the client's.
type readTransport struct {
	ctx    context.Context
	client *kube.Client
	next   http.RoundTripper
}

func (t readTransport) RoundTrip(req *http.Request) (response *http.Response, err error) {
	if req.Method != http.MethodGet {
		return t.next.RoundTrip(req)
	}
	err = t.client.Do(t.ctx, "get", kube.Kind{Resource: req.URL.Path}.Key("", ""), func(ctx context.Context) error {
		answer, err := t.next.RoundTrip(req.WithContext(ctx))
		if err != nil {
			return err
		}
		defer answer.Body.Close()
		body, err := io.ReadAll(answer.Body)
		if err != nil {
			return err
		}
		// A 503 is how an aggregated API that is down answers, which discovery does without.
		if code := answer.StatusCode; code == http.StatusTooManyRequests || (code >= http.StatusInternalServerError && code != http.StatusServiceUnavailable) {
			return apierrors.NewGenericServerResponse(code, req.Method, schema.GroupResource{}, "", answer.Status, 0, false)
		}
		response = new(*answer)
		response.Body = io.NopCloser(bytes.NewReader(body))
		return nil
	})
	if err != nil {
		return nil, err
	}
	return response, nil
}

package core

import (
	"bufio"
	"bytes"
	"crypto/tls"
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"path"
	"strings"
	"sync"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/types"
	"k8s.io/client-go/rest"

	"github.com/slipway-cd/slipway/test/harness"
)

// A clockTransport lets code in a synctest bubble use the real API server. The bubble's clock moves only when every
// goroutine waits for a channel or a timer, so it stands still during a request, and would never move again once a
// real watch was open. A watch is therefore served by listing again after each write that passes through the
// transport. It does not see the writes of other clients at once.
type clockTransport struct {
	mu        sync.Mutex
	conn      net.Conn
	replies   *bufio.Reader
	listeners map[chan struct{}]string
	refuse    func(*http.Request) int
}

// A clockMutex may be held during a sleep. Waiting for a sync.Mutex would stop the bubble's clock.
type clockMutex chan struct{}

func (m clockMutex) Lock()   { m <- struct{}{} }
func (m clockMutex) Unlock() { <-m }

// dialForClock must be called outside the bubble, where certificates are valid.
func dialForClock(t *testing.T, env *harness.Env) *clockTransport {
	t.Helper()
	// The API server asks the first readers of a custom resource to try again later, which takes real time.
	for _, resource := range []schema.GroupVersionResource{harness.Applications, harness.ApplicationSets, harness.Projects} {
		_, err := env.Dynamic.Resource(resource).Namespace("default").List(t.Context(), metav1.ListOptions{})
		harness.Check(t, err)
	}
	config, err := rest.TLSConfigFor(rest.AnonymousClientConfig(env.Config))
	harness.Check(t, err)
	config.NextProtos = []string{"http/1.1"}
	conn, err := (&tls.Dialer{Config: config}).DialContext(t.Context(), "tcp", strings.TrimPrefix(env.Host, "https://"))
	harness.Check(t, err)
	t.Cleanup(func() { _ = conn.Close() })
	return &clockTransport{conn: conn, replies: bufio.NewReader(conn), listeners: map[chan struct{}]string{}}
}

func (c *clockTransport) RoundTrip(req *http.Request) (*http.Response, error) {
	if err := req.Context().Err(); err != nil {
		return nil, err
	}
	c.mu.Lock()
	refuse := c.refuse
	c.mu.Unlock()
	if refuse != nil && req.UserAgent() != testUserAgent {
		if code := refuse(req); code != 0 {
			return &http.Response{StatusCode: code, Header: http.Header{}, Body: http.NoBody, Request: req}, nil
		}
	}
	if req.URL.Query().Get("watch") == "true" {
		return c.watch(req)
	}
	return c.exchange(req)
}

// exchange makes one request on the one connection. It starts no goroutine.
func (c *clockTransport) exchange(req *http.Request) (*http.Response, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if err := req.Write(c.conn); err != nil {
		return nil, err
	}
	resp, err := http.ReadResponse(c.replies, req)
	if err != nil {
		return nil, err
	}
	body, err := io.ReadAll(resp.Body)
	resp.Body = io.NopCloser(bytes.NewReader(body))
	for written, resource := range c.listeners {
		if req.Method != http.MethodGet && strings.Contains(req.URL.Path+"/", resource) {
			wake(written)
		}
	}
	return resp, err
}

func wake(signal chan struct{}) {
	select {
	case signal <- struct{}{}:
	default:
	}
}

// listen signals each write whose path contains the text.
func (c *clockTransport) listen(text string) chan struct{} {
	c.mu.Lock()
	defer c.mu.Unlock()
	written := make(chan struct{}, 1)
	c.listeners[written] = text
	return written
}

func (c *clockTransport) watch(req *http.Request) (*http.Response, error) {
	written := c.listen("/" + path.Base(req.URL.Path) + "/")
	before, _, err := c.list(req, url.Values{"resourceVersion": {req.URL.Query().Get("resourceVersion")}, "resourceVersionMatch": {"Exact"}})
	if err != nil {
		return nil, err
	}
	body, stream := io.Pipe()
	send := func(event string, obj *unstructured.Unstructured) {
		_ = json.NewEncoder(stream).Encode(map[string]any{"type": event, "object": obj}) // It fails once the watch is closed.
	}
	go func() {
		for {
			now, version, err := c.list(req, nil)
			if err != nil {
				stream.CloseWithError(err)
				return
			}
			for uid, obj := range before {
				if now[uid] == nil {
					obj.SetResourceVersion(version)
					send("DELETED", obj)
				}
			}
			for uid, obj := range now {
				if before[uid] == nil || before[uid].GetResourceVersion() != obj.GetResourceVersion() {
					send("MODIFIED", obj)
				}
			}
			before = now
			select {
			case <-written:
			case <-req.Context().Done():
				stream.CloseWithError(io.EOF)
				return
			}
		}
	}()
	return &http.Response{StatusCode: http.StatusOK, Header: http.Header{"Content-Type": {"application/json"}}, Body: body, Request: req}, nil
}

func (c *clockTransport) list(watch *http.Request, query url.Values) (objects map[types.UID]*unstructured.Unstructured, version string, err error) {
	req := watch.Clone(watch.Context())
	req.URL.RawQuery = query.Encode()
	resp, err := c.exchange(req)
	if err != nil {
		return nil, "", err
	}
	defer func() { _ = resp.Body.Close() }()
	if resp.StatusCode != http.StatusOK {
		return nil, "", fmt.Errorf("listing %s for a watch: %s", req.URL.Path, resp.Status)
	}
	var list unstructured.UnstructuredList
	err = json.NewDecoder(resp.Body).Decode(&list)
	objects = map[types.UID]*unstructured.Unstructured{}
	for _, obj := range list.Items {
		objects[obj.GetUID()] = &obj
	}
	return objects, list.GetResourceVersion(), err
}

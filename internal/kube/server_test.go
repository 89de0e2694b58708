package kube

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"net"
	"net/http"
	"path"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"testing"
	"testing/synctest"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/watch"
	"k8s.io/client-go/rest"
)

const (
	host      = "https://127.0.0.1:1"
	namespace = "argocd"
)

var errRefused = &net.OpError{Op: "dial", Net: "tcp", Err: syscall.ECONNREFUSED}

func appKey(name string) Key { return Application.Key(namespace, name) }

// A server is an API server in memory, for the Applications of one namespace. It is a client's whole transport, so
// no test opens a connection. What only a real server can show is tested in test/core.
type server struct {
	mu      sync.Mutex
	objects map[string]*Object
	version int
	// uninstalled takes the kind away.
	uninstalled bool
	// hook, if set, sees each request first. It passes one on by returning nil twice.
	hook    func(verb string, r *http.Request) (*http.Response, error)
	verbs   []string
	streams []*io.PipeWriter
}

// withServer runs a test on a fake clock, with a client of an empty server.
func withServer(t *testing.T, test func(*testing.T, *server, *Client)) {
	synctest.Test(t, func(t *testing.T) {
		s := &server{objects: map[string]*Object{}, version: 1}
		c, err := New(&rest.Config{Host: host, Transport: s})
		check(t, err)
		defer c.Close()
		test(t, s, c)
	})
}

func (s *server) RoundTrip(r *http.Request) (*http.Response, error) {
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	verb := verbOf(r)
	s.mu.Lock()
	s.verbs = append(s.verbs, verb)
	hook := s.hook
	s.mu.Unlock()
	if hook != nil {
		if response, err := hook(verb, r); response != nil || err != nil {
			return response, err
		}
	}
	return s.answer(verb, r), nil
}

// verbOf is the request's verb as RBAC has it, except that it tells apart "discover" and "list NAME".
func verbOf(r *http.Request) string {
	query := r.URL.Query()
	switch {
	case !strings.Contains(r.URL.Path, Application.Resource):
		return "discover"
	case r.Method != http.MethodGet:
		return strings.ToLower(r.Method)
	case query.Has("watch"):
		return "watch"
	case path.Base(r.URL.Path) == Application.Resource:
		return strings.TrimSpace("list " + strings.TrimPrefix(query.Get("fieldSelector"), "metadata.name="))
	}
	return "get"
}

func (s *server) answer(verb string, r *http.Request) *http.Response {
	s.mu.Lock()
	defer s.mu.Unlock()
	name := path.Base(r.URL.Path)
	switch {
	case r.URL.Path == "/api":
		return reply(http.StatusOK, metav1.APIVersions{Versions: []string{"v1"}})
	case s.uninstalled:
		return plainNotFound()
	case verb == "discover":
		return reply(http.StatusOK, metav1.APIResourceList{APIResources: []metav1.APIResource{
			{Name: "applications/status", Kind: "Application"}, {Name: "applications", Kind: "Application"},
		}})
	case verb == "watch":
		body, stream := io.Pipe()
		s.streams = append(s.streams, stream)
		context.AfterFunc(r.Context(), func() { stream.Close() })
		response := reply(http.StatusOK, nil)
		response.Body = body
		return response
	case strings.HasPrefix(verb, "list"):
		return s.list(strings.TrimSpace(strings.TrimPrefix(verb, "list")), r)
	case s.objects[name] == nil:
		return refusal(apierrors.NewNotFound(schema.GroupResource{Group: Application.Group, Resource: Application.Resource}, name))
	}
	return reply(http.StatusOK, s.objects[name])
}

func (s *server) list(only string, r *http.Request) *http.Response {
	query := r.URL.Query()
	names := slices.DeleteFunc(slices.Sorted(maps.Keys(s.objects)), func(name string) bool {
		return (only != "" && name != only) || name < query.Get("continue")
	})
	metadata := metav1.ListMeta{ResourceVersion: strconv.Itoa(s.version)}
	if limit, _ := strconv.Atoi(query.Get("limit")); limit > 0 && limit < len(names) {
		metadata.Continue, metadata.RemainingItemCount = names[limit], new(int64(len(names)-limit))
		names = names[:limit]
	}
	items := []*Object{}
	for _, name := range names {
		items = append(items, s.objects[name])
	}
	return reply(http.StatusOK, map[string]any{"apiVersion": Application.APIVersion(), "kind": "ApplicationList", "metadata": metadata, "items": items})
}

// put stores a new version of an object. Like remove, it sends no event, so that a test decides when one arrives.
func (s *server) put(name string) *Object {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.version++
	obj := appKey(name).New()
	obj.SetResourceVersion(strconv.Itoa(s.version))
	obj.SetManagedFields([]metav1.ManagedFieldsEntry{{Manager: "kubectl"}})
	obj.SetAnnotations(map[string]string{lastApplied: "{}", "team": "shop"})
	obj.Object["spec"] = map[string]any{"project": "default"}
	obj.Object["status"] = map[string]any{"health": "Healthy", "history": []any{"first", "last"}, "resources": []any{"web"}}
	s.objects[name] = obj
	return obj
}

// fill stores that many objects, and returns their names in order.
func (s *server) fill(count int) (names []string) {
	for i := range count {
		names = append(names, s.put(fmt.Sprintf("app-%04d", i)).GetName())
	}
	return names
}

// remove returns the object as the event of its deletion has it.
func (s *server) remove(name string) *Object {
	last := s.put(name)
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.objects, name)
	return last
}

// send writes an event to the open watches, and waits until the client has dealt with it.
func (s *server) send(event watch.EventType, obj any) {
	synctest.Wait()
	s.mu.Lock()
	streams := s.streams
	s.mu.Unlock()
	for _, stream := range streams {
		_ = json.NewEncoder(stream).Encode(map[string]any{"type": event, "object": obj})
	}
	synctest.Wait()
}

func (s *server) expireWatches() {
	s.send(watch.Error, statusOf(apierrors.NewResourceExpired("too old resource version")))
}

func (s *server) setInstalled(installed bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.uninstalled = !installed
}

func (s *server) setHook(hook func(verb string, r *http.Request) (*http.Response, error)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.hook = hook
}

// always is a number of times for fail.
const always = -1

// fail makes the next requests with that verb, or with any for "", fail. A status error is sent as an answer.
func (s *server) fail(verb string, times int, err error) {
	s.setHook(func(got string, _ *http.Request) (*http.Response, error) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if times == 0 || (verb != "" && got != verb) {
			return nil, nil
		}
		times--
		if status, ok := err.(*apierrors.StatusError); ok { //nolint:errorlint // No test wraps one.
			return refusal(status), nil
		}
		return nil, err
	})
}

// requests returns the verbs of the requests since the last call, once the client is at rest.
func (s *server) requests() []string {
	synctest.Wait()
	s.mu.Lock()
	defer s.mu.Unlock()
	verbs := s.verbs
	s.verbs = nil
	return verbs
}

func (s *server) wantRequests(t *testing.T, want ...string) {
	t.Helper()
	if got := s.requests(); !slices.Equal(got, want) {
		t.Fatalf("the requests were %q, want %q", got, want)
	}
}

func reply(code int, body any) *http.Response {
	text, _ := json.Marshal(body)
	return &http.Response{StatusCode: code, Header: http.Header{"Content-Type": {"application/json"}}, Body: io.NopCloser(bytes.NewReader(text))}
}

func plainNotFound() *http.Response {
	return &http.Response{StatusCode: http.StatusNotFound, Header: http.Header{"Content-Type": {"text/plain"}}, Body: io.NopCloser(strings.NewReader("404 page not found"))}
}

func refusal(err *apierrors.StatusError) *http.Response {
	return reply(int(err.Status().Code), statusOf(err))
}

func statusOf(err *apierrors.StatusError) metav1.Status {
	status := err.Status()
	status.APIVersion, status.Kind = "v1", "Status"
	return status
}

func status(code int32, message string) *apierrors.StatusError {
	return &apierrors.StatusError{ErrStatus: metav1.Status{Status: metav1.StatusFailure, Code: code, Message: message}}
}

func within(t *testing.T, timeout time.Duration) context.Context {
	ctx, cancel := context.WithTimeout(t.Context(), timeout)
	t.Cleanup(cancel)
	return ctx
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wantError(t *testing.T, err error, text string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), text) {
		t.Fatalf("got the error %v, want one with %q", err, text)
	}
}

func namesOf(objects []*Object) (names []string) {
	for _, obj := range objects {
		names = append(names, obj.GetName())
	}
	return names
}

package sandbox

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log"
	"net/http"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/apimachinery/pkg/util/sets"
	"k8s.io/apiserver/pkg/endpoints/request"
	"k8s.io/client-go/rest"
)

// A Fault is what a proxy does to one request. The zero value passes it on.
type Fault struct {
	// Status, if not zero, is answered in the API server's stead, with Message if that is set.
	Status  int
	Message string
	// Drop closes the connection without passing the request on.
	Drop bool
	// LoseReply passes the request on, and closes the connection once the API server has acted.
	LoseReply bool
}

// A Proxy stands before the API server, records requests and injects faults. Bearer tokens pass through it; client
// certificates do not.
type Proxy struct {
	// URL has a certificate that chains to the sandbox's CACert.
	URL string
	// Kubeconfig is the path of a file that reaches the proxy as the sandbox's Admin.
	Kubeconfig string

	upstream, upgrading *httputil.ReverseProxy
	mu                  sync.Mutex
	hook                func(Request) Fault
	requests            Requests
	// watches and tunnels hold the open watches and port-forwards.
	watches, tunnels map[*http.Request]context.CancelFunc
}

var requestInfo = request.RequestInfoFactory{APIPrefixes: sets.NewString("api", "apis"), GrouplessAPIPrefixes: sets.NewString("api")}

// NewProxy starts a proxy that passes everything on until it is given a hook.
func (s *Sandbox) NewProxy() (*Proxy, error) {
	target, err := url.Parse(s.Host)
	if err != nil {
		return nil, err
	}
	p := &Proxy{
		upstream: httputil.NewSingleHostReverseProxy(target),
		watches:  map[*http.Request]context.CancelFunc{}, tunnels: map[*http.Request]context.CancelFunc{},
	}
	if p.upstream.Transport, err = rest.TransportFor(rest.AnonymousClientConfig(s.Config)); err != nil {
		return nil, err
	}
	p.upstream.FlushInterval = -1
	p.upstream.ErrorLog = log.New(io.Discard, "", 0)
	p.upstream.ErrorHandler = func(http.ResponseWriter, *http.Request, error) { panic(http.ErrAbortHandler) }
	p.upstream.ModifyResponse = func(response *http.Response) error {
		if response.Request.Context().Value(loseReply{}) != nil {
			return errors.New("the reply is lost")
		}
		return nil
	}
	// HTTP/2 cannot upgrade a connection.
	http1, upgrading := rest.AnonymousClientConfig(s.Config), *p.upstream
	http1.NextProtos = []string{"http/1.1"}
	if upgrading.Transport, err = rest.TransportFor(http1); err != nil {
		return nil, err
	}
	p.upgrading = &upgrading
	p.URL = s.serve(http.HandlerFunc(p.handle), ServerOptions{TLS: true}).URL
	p.Kubeconfig, err = s.WriteKubeconfig(p.URL, s.Admin.Token, "")
	return p, err
}

type loseReply struct{}

// SetHook has hook decide the fate of each request from now on; nil passes all. The request's User and Status are
// empty. The hook is called concurrently, and may block to hold a request back.
func (p *Proxy) SetHook(hook func(Request) Fault) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.hook = hook
}

// Requests returns every request that has reached the proxy, without User and Status.
func (p *Proxy) Requests() Requests {
	p.mu.Lock()
	defer p.mu.Unlock()
	return slices.Clone(p.requests)
}

// CutWatches breaks every open watch and returns how many there were.
func (p *Proxy) CutWatches() int { return p.cut(p.watches) }

// CutTunnels breaks every open port-forward and returns how many there were.
func (p *Proxy) CutTunnels() int { return p.cut(p.tunnels) }

func (p *Proxy) cut(open map[*http.Request]context.CancelFunc) int {
	p.mu.Lock()
	defer p.mu.Unlock()
	count := len(open)
	for _, cut := range open {
		cut()
	}
	clear(open)
	return count
}

// track keeps a request among the open ones until the function that it returns is called.
func (p *Proxy) track(open map[*http.Request]context.CancelFunc, r *http.Request, cut context.CancelFunc) func() {
	p.mu.Lock()
	defer p.mu.Unlock()
	open[r] = cut
	return func() {
		p.mu.Lock()
		defer p.mu.Unlock()
		delete(open, r)
	}
}

func (p *Proxy) handle(w http.ResponseWriter, r *http.Request) {
	info, err := requestInfo.NewRequestInfo(r)
	if err != nil {
		http.Error(w, err.Error(), http.StatusBadRequest)
		return
	}
	seen := Request{
		Time: time.Now(), Verb: info.Verb, Resource: info.Resource, Subresource: info.Subresource,
		Namespace: info.Namespace, Name: info.Name, URI: r.RequestURI,
	}
	p.mu.Lock()
	p.requests = append(p.requests, seen)
	hook := p.hook
	p.mu.Unlock()

	var fault Fault
	if hook != nil {
		fault = hook(seen)
	}
	ctx, cut := context.WithCancel(r.Context())
	defer cut()
	switch {
	case fault.Status != 0:
		writeStatus(w, fault, r.Method, info)
		return
	case fault.Drop:
		panic(http.ErrAbortHandler)
	case fault.LoseReply:
		ctx = context.WithValue(ctx, loseReply{}, true)
	case seen.Verb == "watch":
		defer p.track(p.watches, r, cut)()
	case seen.Subresource == "portforward":
		defer p.track(p.tunnels, r, cut)()
		p.upgrading.ServeHTTP(w, r.WithContext(ctx))
		return
	}
	p.upstream.ServeHTTP(w, r.WithContext(ctx))
}

// writeStatus answers with the Status object that the API server would send.
func writeStatus(w http.ResponseWriter, fault Fault, method string, info *request.RequestInfo) {
	resource := schema.GroupResource{Group: info.APIGroup, Resource: info.Resource}
	message := strings.ToLower(http.StatusText(fault.Status))
	status := apierrors.NewGenericServerResponse(fault.Status, method, resource, info.Name, message, 0, false).Status()
	if fault.Status == http.StatusGone {
		status = apierrors.NewResourceExpired(message).Status()
	}
	status.Kind, status.APIVersion = "Status", "v1"
	if fault.Message != "" {
		status.Message = fault.Message
	}
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(fault.Status)
	_ = json.NewEncoder(w).Encode(status)
}

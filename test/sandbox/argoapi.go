package sandbox

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"
)

// localClient talks to the sandbox's own processes. argocd-server makes its own certificate, which nothing vouches for.
var localClient = &http.Client{
	Timeout: time.Minute,
	Transport: &http.Transport{
		TLSClientConfig:   &tls.Config{InsecureSkipVerify: true},
		DisableKeepAlives: true,
	},
}

// A Response is the outcome of a call to argocd-server.
type Response struct {
	Status int
	Body   string
}

// ArgoCDURL waits until the argocd-server of the installation in a namespace answers, and returns its URL. The
// scheme is http if the server runs insecure.
func (s *Sandbox) ArgoCDURL(ctx context.Context, namespace string) (string, error) {
	var url string
	err := waitFor(ctx, "argocd-server in namespace "+namespace, func(ctx context.Context) error {
		s.mu.Lock()
		svc := s.services[serviceKey{namespace, Server}]
		url = s.argoURLs[namespace]
		s.mu.Unlock()
		if svc == nil {
			return errors.New("it has no pod")
		}
		return svc.check(ctx)
	})
	if err != nil {
		return "", s.withLogs(ctx, err)
	}
	return url, nil
}

// CallArgoCD sends a request, with an optional bearer token and JSON body, to argocd-server's REST API. It tries again
// while the server is restarting, as it does after many changes of settings.
func (s *Sandbox) CallArgoCD(ctx context.Context, namespace, token, method, path, body string) (Response, error) {
	var response Response
	err := waitFor(ctx, "an answer to "+method+" "+path, func(ctx context.Context) error {
		url, err := s.ArgoCDURL(ctx, namespace)
		if err != nil {
			return err
		}
		if response, err = call(ctx, method, url+path, token, body); err == nil && response.Status == http.StatusServiceUnavailable {
			return errors.New(response.Body)
		}
		return err
	})
	return response, err
}

func call(ctx context.Context, method, url, token, body string) (Response, error) {
	request, err := http.NewRequestWithContext(ctx, method, url, strings.NewReader(body))
	if err != nil {
		return Response{}, err
	}
	request.Header.Set("Content-Type", "application/json")
	if token != "" {
		request.Header.Set("Authorization", "Bearer "+token)
	}
	response, err := localClient.Do(request)
	if err != nil {
		return Response{}, err
	}
	defer response.Body.Close()
	content, err := io.ReadAll(response.Body)
	return Response{Status: response.StatusCode, Body: string(content)}, err
}

// answers checks that a URL gives 200.
func answers(url string) func(context.Context) error {
	return func(ctx context.Context) error {
		response, err := call(ctx, http.MethodGet, url, "", "")
		if err == nil && response.Status != http.StatusOK {
			return fmt.Errorf("%s answers %d: %s", url, response.Status, response.Body)
		}
		return err
	}
}

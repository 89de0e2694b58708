package kube

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"

	_ "k8s.io/client-go/plugin/pkg/client/auth/oidc" // registers the auth-provider
	"k8s.io/client-go/rest"
)

// useOIDC replaces config's auth-provider with a transport wrapper, which copies of config
// inherit. Used directly, client-go's provider fails a request if it cannot store the new token,
// waits for ever for an issuer that does not answer, and quotes the issuer's answer in errors.
func useOIDC(config *rest.Config) error {
	if name := config.AuthProvider.Name; name != "oidc" {
		return fmt.Errorf("the kubeconfig's auth-provider %q is not supported, only oidc is; give that user an exec plugin instead", name)
	}
	provider, err := rest.GetAuthProvider(config.Host, config.AuthProvider, storeIfPossible{config.AuthConfigPersister})
	if err != nil {
		return fmt.Errorf("the kubeconfig's oidc auth-provider cannot be used: %w", err)
	}
	config.AuthProvider, config.AuthConfigPersister = nil, nil
	config.Wrap(func(next http.RoundTripper) http.RoundTripper {
		return roundTripper(func(request *http.Request) (*http.Response, error) {
			signed, err := sign(provider, request)
			if err != nil {
				return nil, err
			}
			return next.RoundTrip(signed)
		})
	})
	return nil
}

// storeIfPossible writes refreshed tokens to the kubeconfig. Where that fails, they last as long as the process.
type storeIfPossible struct {
	kubeconfig rest.AuthProviderConfigPersister
}

func (s storeIfPossible) Persist(login map[string]string) error {
	if s.kubeconfig != nil {
		_ = s.kubeconfig.Persist(login)
	}
	return nil
}

type roundTripper func(*http.Request) (*http.Response, error)

func (f roundTripper) RoundTrip(request *http.Request) (*http.Response, error) { return f(request) }

// sign returns request with an ID token, which provider refreshes if need be. The provider
// only offers a transport, so it gets one that keeps the request instead of sending it.
func sign(provider rest.AuthProvider, request *http.Request) (*http.Request, error) {
	ctx := request.Context()
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	var signed *http.Request
	capture := provider.WrapTransport(roundTripper(func(r *http.Request) (*http.Response, error) {
		signed = r
		return nil, nil
	}))
	done := make(chan error, 1)
	go func() {
		_, err := capture.RoundTrip(request) //nolint:bodyclose // Nothing is sent.
		done <- err
	}()
	select {
	case <-ctx.Done():
		return nil, unanswered(ctx.Err())
	case err := <-done:
		if err != nil {
			return nil, refreshFailure(err)
		}
		return signed, nil
	}
}

// errLogin is in the chain of every failure to get an ID token.
var errLogin = errors.New("cannot refresh the OIDC login")

func unanswered(err error) error {
	return fmt.Errorf("%w: its issuer does not answer (%w). Check idp-issuer-url and its CA in the kubeconfig", errLogin, err)
}

// oauthCode matches the codes of RFC 6749, section 5.2. The rest of an issuer's answer may repeat a token.
var oauthCode = regexp.MustCompile(`invalid_(request|client|grant|scope)|unauthorized_client|unsupported_grant_type`)

func refreshFailure(err error) error {
	// Only the request for the issuer's discovery document fails with this type, and it holds no secret.
	if request, ok := errors.AsType[*url.Error](err); ok {
		return unanswered(request.Err)
	}
	cause := "the kubeconfig has no usable token, or its issuer gave none"
	if code := oauthCode.FindString(err.Error()); code != "" {
		cause = "its issuer answered " + code
	}
	return fmt.Errorf("%w: %s. Log in again, so that the kubeconfig has a new id-token and refresh-token", errLogin, cause)
}

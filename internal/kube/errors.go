package kube

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/url"
	"strings"
	"syscall"

	apierrors "k8s.io/apimachinery/pkg/api/errors"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	utilnet "k8s.io/apimachinery/pkg/util/net"
)

// Fault classifies a failed request.
type Fault int

// The faults that callers tell apart.
const (
	// Rejected is a failure that no other fault describes. Repeating the request will not help.
	Rejected Fault = iota
	// Unreachable means that no answer came.
	Unreachable
	// Untrusted means that the server's certificate was not accepted.
	Untrusted
	// Unauthenticated means that the credentials are wrong or have expired.
	Unauthenticated
	// Forbidden means that the user lacks a right, or a policy said no.
	Forbidden
	// Busy means that the server or one of its webhooks failed temporarily.
	Busy
	// Conflict means that another writer came first.
	Conflict
	// KindMissing means that the server does not serve the kind.
	KindMissing
	// NotFound means that the server says the object does not exist.
	NotFound
)

// RequestError is a request that failed permanently, or kept failing until its context ended.
type RequestError struct {
	Verb  string
	Key   Key
	Fault Fault
	// Err is the last error that the request met.
	Err error

	host string
	// tokenExpired is set when credentials that cannot be renewed stopped working.
	tokenExpired bool
	// timeoutTooShort is set when the caller's time ran out before the cluster could be called slow.
	timeoutTooShort bool
	// ctxErr is the context's error, if that is what ended the attempts.
	ctxErr error
}

func (e *RequestError) Error() string {
	return fmt.Sprintf("cannot %s %s: %s", e.Verb, e.object(), e.cause())
}

// Unwrap exposes both the API's error and, after a timeout, the context's.
func (e *RequestError) Unwrap() []error {
	if e.ctxErr != nil {
		return []error{e.Err, e.ctxErr}
	}
	return []error{e.Err}
}

func (e *RequestError) object() string {
	switch {
	case e.Key.Name != "":
		return e.Key.String()
	case e.Key.Namespace != "":
		return e.Key.Kind.qualified() + " in namespace " + e.Key.Namespace
	}
	return e.Key.Kind.qualified()
}

func (e *RequestError) cause() string {
	switch {
	case errors.Is(e.Err, context.Canceled):
		return "interrupted"
	case e.timeoutTooShort:
		return "the timeout ran out. Run again, or raise it"
	case e.Fault == Unreachable:
		return fmt.Sprintf("the cluster at %s does not answer (%v). Check the address, and that it can be reached from here", e.host, withoutURL(e.Err))
	case e.Fault == Untrusted:
		return fmt.Sprintf("the certificate of %s is not trusted (%v). Check the cluster's CA certificate and server name", e.host, withoutURL(e.Err))
	case e.tokenExpired:
		return fmt.Sprintf("the cluster at %s no longer accepts the credentials: the token has expired or was revoked, and a fixed token cannot be renewed. "+
			"Run again with a new one, or use an exec plugin, which renews it", e.host)
	case e.Fault == Unauthenticated && apierrors.IsUnauthorized(e.Err):
		return fmt.Sprintf("the cluster at %s rejected the credentials. Check the token, client certificate or exec plugin; a fixed token may have expired", e.host)
	case e.Fault == Forbidden:
		return fmt.Sprintf("%v. This needs the right to %s %s", e.Err, e.Verb, e.Key.Kind.qualified())
	case e.Fault == KindMissing && e.Key.Kind.Group == Application.Group:
		return fmt.Sprintf("the cluster at %s does not serve %s. Install Argo CD first, or check that this is the right cluster", e.host, e.Key.Kind.qualified())
	case e.Fault == KindMissing:
		return fmt.Sprintf("the cluster at %s does not serve %s %s. Install what provides that kind, or check that this is the right cluster", e.host, e.Key.Kind.qualified(), e.Key.Kind.Version)
	case apierrors.IsRequestEntityTooLargeError(e.Err) || tooLargeForStorage(e.Err):
		return "the object is too big for the API server, which stores about 1.5 MiB. Move bulky values into files in the repository"
	}
	return withoutURL(e.Err).Error()
}

// HasFault reports whether err is a request that failed with that fault.
func HasFault(err error, fault Fault) bool {
	request, ok := errors.AsType[*RequestError](err)
	return ok && request.Fault == fault
}

func withoutURL(err error) error {
	if urlErr, ok := errors.AsType[*url.Error](err); ok {
		return urlErr.Err
	}
	return err
}

func classify(err error) Fault {
	var status apierrors.APIStatus
	if !errors.As(err, &status) {
		return classifyTransport(err)
	}
	switch code := status.Status().Code; {
	case code == http.StatusUnauthorized:
		return Unauthenticated
	case code == http.StatusForbidden:
		return Forbidden
	case code == http.StatusConflict:
		return Conflict
	case code == http.StatusNotFound:
		if namesMissingObject(status.Status()) {
			return NotFound
		}
		return KindMissing
	case code == http.StatusTooManyRequests, code >= http.StatusInternalServerError && !tooLargeForStorage(err):
		return Busy
	}
	return Rejected
}

// namesMissingObject reports whether a 404 is the API server saying that one object
// does not exist. Its 404 for an unknown path, and a proxy's, do not prove that.
func namesMissingObject(status metav1.Status) bool {
	d := status.Details
	return d != nil && d.Name != "" && status.Message == apierrors.NewNotFound(schema.GroupResource{Group: d.Group, Resource: d.Kind}, d.Name).Error()
}

func classifyTransport(err error) Fault {
	var (
		certificate *tls.CertificateVerificationError
		operation   *net.OpError
	)
	switch {
	case errors.Is(err, errLogin):
		return Unauthenticated
	case errors.As(err, &certificate):
		return Untrusted
	case errors.As(err, &operation), errors.Is(err, context.DeadlineExceeded), errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF),
		errors.Is(err, syscall.ECONNRESET), utilnet.IsProbableEOF(err), utilnet.IsHTTP2ConnectionLost(err), utilnet.IsTimeout(err), streamBroke(err):
		return Unreachable
	}
	return Rejected
}

// streamBroke recognises a reset HTTP/2 stream, whose error type net/http does not export.
func streamBroke(err error) bool {
	return strings.Contains(err.Error(), "stream error: ")
}

// tooLargeForStorage recognises etcd's size limit, which arrives as a bare 500.
func tooLargeForStorage(err error) bool {
	return strings.Contains(err.Error(), "request is too large") || strings.Contains(err.Error(), "message larger than max")
}

package kube

import (
	"context"
	"errors"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
)

// Redact takes the objects' secrets out of the server's answer to a request, since an admission
// policy may quote whatever it was sent. Call it before err is wrapped. It returns err.
func Redact(err error, objects ...*Object) error {
	if !mayQuote(err) {
		return err
	}
	var contents []map[string]any
	for _, obj := range objects {
		if obj != nil {
			contents = append(contents, obj.Object)
		}
	}
	return RedactWith(err, secrecy.For(contents...))
}

// RedactWith is Redact with the caller's own redactor, for secrets that cannot be found from the object alone.
func RedactWith(err error, redactor *secrecy.Redactor) error {
	if request, ok := errors.AsType[*RequestError](err); ok && mayQuote(err) {
		request.Err = redactor.Error(request.Err)
	}
	return err
}

// mayQuote reports whether err is a kind of answer that can repeat what the request held.
func mayQuote(err error) bool {
	return HasFault(err, Rejected) || HasFault(err, Forbidden) || HasFault(err, Busy)
}

// redactPatch is Redact for a refused patch. An admission policy sees the whole object, so it may quote more than was sent.
func (c *Client) redactPatch(ctx context.Context, key Key, patch map[string]any, refusal error) error {
	if ctx.Err() != nil { // Retries have used it up.
		var cancel context.CancelFunc
		ctx, cancel = Cleanup(ctx)
		defer cancel()
	}
	live, err := c.Get(ctx, key)
	// An outage, or a lack of rights that stops reading too, is not a policy's answer.
	if request, ok := errors.AsType[*RequestError](refusal); ok && err != nil && request.Fault != Busy && !HasFault(err, Forbidden) {
		request.Err = errors.New("the server refused it, for a reason that is left out because it may quote a secret")
	}
	return Redact(refusal, live, &Object{Object: patch})
}

package kube

import (
	"errors"

	"github.com/slipway-cd/slipway/internal/secrecy"
)

// Redact takes the objects' secrets out of the server's answer to a request, since an admission
// policy may quote whatever it was sent. Call it before err is wrapped. It returns err.
func Redact(err error, objects ...*Object) error {
	if err == nil {
		return nil
	}
	var contents []map[string]any
	for _, obj := range objects {
		if obj != nil {
			contents = append(contents, obj.Object)
		}
	}
	return RedactWith(err, secrecy.For(contents...))
}

// RedactWith is Redact for secrets that the object alone does not tell.
func RedactWith(err error, redactor *secrecy.Redactor) error {
	if request, ok := errors.AsType[*RequestError](err); ok && (request.Fault == Rejected || request.Fault == Forbidden || request.Fault == Busy) {
		request.Err = redactor.Error(request.Err)
	}
	return err
}

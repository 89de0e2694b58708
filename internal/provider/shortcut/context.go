package shortcut

import (
	"context"
	"sync/atomic"
)

// withLentContext makes a call under a context that lets go of ctx afterwards. The framework keeps the context of every
// call for as long as the process lives, and with it 13 kB of loggers.
func withLentContext[Request, Response any](ctx context.Context, call func(context.Context, Request) (Response, error), req Request) (Response, error) {
	values := &lentValues{Context: context.Background()}
	values.lender.Store(&ctx)
	defer values.lender.Store(nil)
	lent, cancel := context.WithCancel(values)
	defer cancel()
	defer context.AfterFunc(ctx, cancel)()
	return call(lent, req)
}

// lentValues has the values of another context, for as long as that is set.
type lentValues struct {
	context.Context
	lender atomic.Pointer[context.Context]
}

func (l *lentValues) Value(key any) any {
	if lender := l.lender.Load(); lender != nil {
		return (*lender).Value(key)
	}
	return nil
}

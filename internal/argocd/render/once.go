package render

import (
	"context"
	"sync"

	"golang.org/x/sync/semaphore"
)

// once holds a value that is loaded on first use. The zero value is ready.
type once[T any] struct {
	setUp  sync.Once
	turn   *semaphore.Weighted
	loaded bool
	value  T
	err    error
}

// get returns the result of the first load that came to an answer. If a load fails once its caller's context has
// ended, the next caller loads again. load must end with ctx.
func (o *once[T]) get(ctx context.Context, load func() (T, error)) (value T, err error) {
	o.setUp.Do(func() { o.turn = semaphore.NewWeighted(1) })
	if err := o.turn.Acquire(ctx, 1); err != nil {
		return value, gaveUp(err)
	}
	defer o.turn.Release(1)
	if !o.loaded {
		o.value, o.err = load()
		o.loaded = o.err == nil || ctx.Err() == nil
	}
	return o.value, o.err
}

// onceEach is a once for each key.
type onceEach[K comparable, T any] struct{ values sync.Map }

func (o *onceEach[K, T]) get(ctx context.Context, key K, load func() (T, error)) (T, error) {
	entry, _ := o.values.LoadOrStore(key, &once[T]{})
	return entry.(*once[T]).get(ctx, load)
}

package kube

import (
	"context"
	"time"
)

// Signal wakes one goroutine when any object that it follows changes. Changes
// that come while it is busy are folded into one wake-up.
type Signal struct {
	changed  chan struct{}
	followed map[followed]struct{}
}

type followed struct {
	watch *Watch
	name  string
}

// NewSignal returns a signal that follows nothing yet. Close it when done.
func NewSignal() *Signal {
	return &Signal{changed: make(chan struct{}, 1), followed: map[followed]struct{}{}}
}

// Wait returns after the next change, or at the given time unless that is
// zero. The error is ctx's.
func (s *Signal) Wait(ctx context.Context, until time.Time) error {
	var alarm <-chan time.Time
	if !until.IsZero() {
		alarm = time.After(time.Until(until))
	}
	select {
	case <-ctx.Done():
	case <-s.changed:
	case <-alarm:
	}
	return ctx.Err()
}

// Close stops following everything.
func (s *Signal) Close() {
	for f := range s.followed {
		f.watch.mu.Lock()
		if delete(f.watch.listeners[f.name], s); len(f.watch.listeners[f.name]) == 0 {
			delete(f.watch.listeners, f.name)
		}
		f.watch.mu.Unlock()
	}
	clear(s.followed)
}

// Notify makes s follow the object with that name, or every object if name is
// empty. Call it before reading, so that no change falls in between.
func (w *Watch) Notify(s *Signal, name string) {
	_, all := s.followed[followed{w, ""}]
	if _, this := s.followed[followed{w, name}]; all || this {
		return
	}
	s.followed[followed{w, name}] = struct{}{}
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.listeners[name] == nil {
		w.listeners[name] = map[*Signal]struct{}{}
	}
	w.listeners[name][s] = struct{}{}
}

// wake and wakeAll must be called with w.mu held.
func (w *Watch) wake(name string) {
	for _, listeners := range []map[*Signal]struct{}{w.listeners[name], w.listeners[""]} {
		for s := range listeners {
			select {
			case s.changed <- struct{}{}:
			default:
			}
		}
	}
}

func (w *Watch) wakeAll() {
	for name := range w.listeners {
		w.wake(name)
	}
}

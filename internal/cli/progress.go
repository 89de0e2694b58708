package cli

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
)

const (
	frameInterval = 125 * time.Millisecond
	spinner       = "⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏"
	// shownPending is how many objects the live display names.
	shownPending = 5
)

// showProgress runs work and shows its events: live on a terminal, and elsewhere
// as one line for each change of state.
func (s *session) showProgress(title string, work func(kube.Progress) error) error {
	b := &board{log: s.log, title: title, began: time.Now(), latest: map[string]kube.ProgressEvent{}}
	if !s.log.isTerminal() {
		return work(b.record)
	}
	stop := make(chan struct{})
	var painter sync.WaitGroup
	painter.Go(func() {
		ticker := time.NewTicker(frameInterval)
		defer ticker.Stop()
		for {
			select {
			case <-stop:
				s.log.draw(nil)
				return
			case now := <-ticker.C:
				_, height := s.log.size()
				s.log.draw(b.frame(now, height))
			}
		}
	})
	defer painter.Wait()
	defer close(stop)
	return work(b.record)
}

// read runs work that has no events under --timeout, with a spinner on a terminal.
func (s *session) read(ctx context.Context, work func(context.Context) error) error {
	return s.limited(ctx, func(ctx context.Context) error {
		return s.showProgress("Reading", func(kube.Progress) error { return work(ctx) })
	})
}

// board holds the latest event of each object.
type board struct {
	log   *stream
	title string
	began time.Time

	mu     sync.Mutex
	order  []string
	latest map[string]kube.ProgressEvent
}

func (b *board) record(e kube.ProgressEvent) {
	b.mu.Lock()
	defer b.mu.Unlock()
	before, known := b.latest[e.Object]
	if !known {
		b.order = append(b.order, e.Object)
	}
	if b.latest[e.Object] = e; e != before && !b.log.isTerminal() {
		b.log.printf("%s: %s", oneLine(e.Object), oneLine(e.Message))
	}
}

func (b *board) frame(now time.Time, height int) []string {
	b.mu.Lock()
	defer b.mu.Unlock()
	pending := slices.DeleteFunc(slices.Clone(b.order), func(object string) bool { return b.latest[object].Done })
	elapsed, glyphs := now.Sub(b.began), []rune(spinner)
	head := b.log.paint(yellow, string(glyphs[int(elapsed/frameInterval)%len(glyphs)])) + " " + oneLine(b.title)
	if len(b.order) > 0 {
		head += fmt.Sprintf(": %d of %d done", len(b.order)-len(pending), len(b.order))
	}
	lines := []string{head + " " + b.log.paint(faint, "("+elapsed.Truncate(time.Second).String()+")")}

	shown := min(len(pending), shownPending, max(0, (height-3)/2))
	for _, object := range pending[:shown] {
		lines = append(lines, "  "+oneLine(object), "    "+b.log.paint(faint, oneLine(b.latest[object].Message)))
	}
	if rest := len(pending) - shown; rest > 0 {
		lines = append(lines, fmt.Sprintf("  and %d more", rest))
	}
	return lines
}

package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/ansi"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/status"
)

// steering would clear the screen, set the title and reverse the text.
const steering = "\x1b[2J\x1b]0;title\a\u009b\u202e\r"

func terminal() *stream {
	return &stream{writer: &strings.Builder{}, size: func() (int, int) { return 80, 24 }}
}

func expectFit(t *testing.T, lines []string, height int) string {
	t.Helper()
	screen := strings.Join(lines, "\n")
	if len(lines) > height || strings.ContainsAny(screen, "\x1b\a\u009b\u202e\r") {
		t.Errorf("%d lines, or a control character, in %q", len(lines), screen)
	}
	for _, line := range lines {
		if ansi.StringWidth(line) > 80 {
			t.Errorf("wider than the terminal: %q", line)
		}
	}
	return screen
}

func TestALargeTreeFitsTheTerminal(t *testing.T) {
	var tree status.Tree
	for i := range 300 {
		name := fmt.Sprintf("%s%03d", strings.Repeat("long-", 20), i)
		tree.Roots = append(tree.Roots, &status.Node{Key: kube.Application.Key("argocd", name), State: readiness.Ready, Sync: "Synced", Health: "Healthy"})
	}
	broken := tree.Roots[299]
	broken.State, broken.Health, broken.Revisions = readiness.Failed, steering, []string{steering}
	broken.Cause, broken.Details = steering+strings.Repeat("cause ", 30), []string{strings.Repeat("界", 90) + steering}

	view := treeView{out: terminal(), namespace: "argocd"}
	if all := expectFit(t, view.render(tree), 320); !strings.Contains(all, "long-000 ") {
		t.Errorf("the names cannot be told apart:\n%s", all)
	}
	if reminder := strings.Join(view.reminder(tree, 300), ""); !strings.Contains(reminder, "299") || view.reminder(tree, 10) != nil {
		t.Errorf("only a long list should end by naming the failure, but the reminder is %q", reminder)
	}
	screen := expectFit(t, view.fit(tree, 23), 23)
	if !strings.Contains(screen, "long-299 ") || !strings.Contains(screen, "300 applications: 299 ready, 1 failed.") {
		t.Errorf("the screen lacks the failure or the count:\n%s", screen)
	}
}

func TestProgress(t *testing.T) {
	record := func(log *stream) *board {
		b := &board{log: log, title: "Waiting", began: time.Unix(0, 0), latest: map[string]kube.ProgressEvent{}}
		for i := range 300 {
			event := kube.ProgressEvent{Object: fmt.Sprint("app-", i), Message: "syncing\n" + steering, Done: i < 100}
			b.record(event)
			b.record(event)
		}
		return b
	}
	screen := expectFit(t, record(terminal()).frame(time.Unix(61, 0), 24), 23)
	for _, want := range []string{"Waiting: 100 of 300 done (1m1s)", "app-100\n    syncing", "and 195 more"} {
		if !strings.Contains(screen, want) {
			t.Errorf("no %q in\n%s", want, screen)
		}
	}

	var log strings.Builder
	record(&stream{writer: &log})
	if lines := strings.Split(strings.TrimSpace(log.String()), "\n"); len(lines) != 300 {
		t.Errorf("300 changes of state took %d lines", len(lines))
	} else {
		expectFit(t, lines, 300)
	}
}

func TestJSONKeepsTextButCannotSteer(t *testing.T) {
	encoded, decoded := encodeJSON(steering+"é<", ""), ""
	expectFit(t, []string{encoded}, 1)
	if err := json.Unmarshal([]byte(encoded), &decoded); err != nil || decoded != steering+"é<" {
		t.Errorf("%s reads back as %q: %v", encoded, decoded, err)
	}
}

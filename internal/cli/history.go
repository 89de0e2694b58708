package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/charmbracelet/x/ansi"
	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/history"
	"github.com/slipway-cd/slipway/internal/ops/rollback"
)

func newHistoryCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "history NAME",
		Short: "Show what an application has deployed",
		Long: `Lists an application's syncs that succeeded, newest first, and above them the
last sync if it failed or is still running. Each names the fields of its sources
that differ from the sync before, but never their values. It changes nothing.

Argo CD records a sync before it knows the health, and keeps the last ten.
A NAME is web, or tenant/web for another namespace.`,
		Example: `  slipway history web

  # Go back to one of its IDs
  slipway rollback web --to 3`,
		Args:              oneName,
		ValidArgsFunction: s.completeApplication,
		RunE:              s.run(func(ctx context.Context, names []string) error { return s.history(ctx, names) }),
	}
	s.bindTimeout(cmd)
	s.bindOutput(cmd)
	return cmd
}

func oneName(_ *cobra.Command, names []string) error {
	if len(names) != 1 {
		return errors.New("name one application")
	}
	return nil
}

// completeApplication offers the one name of a command that takes no sets.
func (s *session) completeApplication(cmd *cobra.Command, args []string, typed string) ([]string, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveNoFileComp
	}
	names, directive := s.completeNames(cmd, args, typed)
	return slices.DeleteFunc(names, func(name string) bool { return strings.HasPrefix(name, "appset/") }), directive
}

// parseApplication reads the one name of a command that needs an application's history.
func parseApplication(names []string, namespace string) (kube.Key, error) {
	keys, err := parseNames(names, namespace)
	switch {
	case err != nil:
		return kube.Key{}, err
	case keys[0].Kind == kube.ApplicationSet:
		return kube.Key{}, badInput("a set has no history; each of its applications has its own. `slipway status %s` lists them", shortName(keys[0], namespace))
	}
	return keys[0], nil
}

type historyJSON struct {
	objectJSON
	Syncs []syncJSON `json:"syncs"`
}

type syncJSON struct {
	// ID is nil for a sync that is not in Argo CD's history.
	ID         *int64    `json:"id"`
	State      string    `json:"state"`
	Revisions  []string  `json:"revisions"`
	StartedAt  time.Time `json:"startedAt,omitzero"`
	FinishedAt time.Time `json:"finishedAt,omitzero"`
	User       string    `json:"user,omitempty"`
	Automated  bool      `json:"automated"`
	Rollback   bool      `json:"rollback"`
	Changed    []string  `json:"changed"`
	Message    string    `json:"message,omitempty"`
}

func (s *session) history(ctx context.Context, names []string) error {
	key, err := parseApplication(names, s.connection.namespace)
	if err != nil {
		return err
	}
	argo, err := s.connection.open()
	if err != nil {
		return err
	}
	var past history.History
	if err := s.read(ctx, func(ctx context.Context) (err error) {
		past, err = rollback.ReadHistory(ctx, argo, key)
		return err
	}); err != nil {
		return err
	}
	syncs := describeSyncs(past)
	s.report(historyJSON{identify(key), syncs}, func() {
		if len(syncs) == 0 {
			s.out.printf("%s has no history.", key)
		}
		s.out.lines(historyTable(s.out, syncs))
	})
	return nil
}

// describeSyncs puts the newest first.
func describeSyncs(past history.History) []syncJSON {
	syncs := []syncJSON{}
	add := func(sync history.Sync, id *int64, state, message string) {
		var changed []string
		if n := len(syncs); n > 0 {
			changed = rollback.Changed(past.Entries[n-1].Deployment, sync.Deployment)
		}
		syncs = append(syncs, syncJSON{
			ID: id, State: state, Revisions: orEmpty(sync.AllRevisions()), StartedAt: sync.Started.UTC(), FinishedAt: sync.Finished.UTC(),
			User: sync.By.Username, Automated: sync.By.Automated, Rollback: sync.By.Rollback(), Changed: orEmpty(changed), Message: message,
		})
	}
	for _, e := range past.Entries {
		state := "replaced"
		if e.ID == past.Live().ID {
			state = "live"
		}
		add(e.Sync, &e.ID, state, "")
	}
	if a := past.Attempt; a != nil && a.Running {
		add(a.Sync, nil, "running", a.Message)
	} else if a != nil {
		add(a.Sync, nil, "failed", a.Message)
	}
	slices.Reverse(syncs)
	return syncs
}

// historyTable puts what changed below each row, where a long path has room.
func historyTable(out *stream, syncs []syncJSON) []string {
	if len(syncs) == 0 {
		return nil
	}
	rows := [][]string{{"ID", "STATE", "REVISION", "TIME (UTC)", "STARTED BY"}}
	for _, sync := range syncs {
		id, state := "-", out.paint(map[string]colour{"live": green, "running": yellow, "failed": red}[sync.State], sync.State)
		if sync.ID != nil {
			id = fmt.Sprint(*sync.ID)
		}
		rows = append(rows, []string{id, state, cmp.Or(shortRevisions(sync.Revisions), "-"), sync.time(), sync.startedBy()})
	}
	widths := make([]int, len(rows[0]))
	for _, row := range rows {
		for i, cell := range row {
			widths[i] = max(widths[i], ansi.StringWidth(cell)+2)
		}
	}
	join := func(row []string) (line string) {
		for i, cell := range row {
			line += pad(cell, widths[i])
		}
		if line = strings.TrimRight(line, " "); out.width() > 0 {
			return ansi.Truncate(line, out.width(), "…")
		}
		return line
	}
	lines, margin := []string{out.paint(bold, join(rows[0]))}, strings.Repeat(" ", widths[0])
	for i, sync := range syncs {
		lines = append(lines, join(rows[i+1]))
		if len(sync.Changed) > 0 {
			lines = append(lines, wrap(margin+"changed "+oneLine(text.List(sync.Changed, 4)), out.width())...)
		}
		if sync.Message != "" {
			lines = append(lines, wrap(margin+oneLine(sync.Message), out.width())...)
		}
	}
	return lines
}

func (s syncJSON) time() string {
	if at := cmp.Or(s.FinishedAt, s.StartedAt); !at.IsZero() {
		return at.Format(time.DateTime)
	}
	return "-"
}

func (s syncJSON) startedBy() string {
	if s.User == "" && s.Automated {
		return "automated sync"
	}
	return cmp.Or(text.Line(s.User, 60), "-")
}

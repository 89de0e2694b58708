package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/status"
)

type statusFlags struct {
	chosen         graph.Selection
	watch, unready bool
}

func newStatusCommand(s *session) *cobra.Command {
	var flags statusFlags
	cmd := &cobra.Command{
		Use:   "status [NAME]...",
		Short: "Show applications as a tree, with the cause of each problem",
		Long: `Shows what Argo CD last reported of each set and application, and under each
one that is not ready, why. It writes nothing to the cluster. The exit code does
not depend on their health: "slipway wait" is the gate.

A NAME is web, tenant/web for another namespace, or appset/fleet for a set.
Names and -l add up, and --project narrows them.`,
		Example: `  slipway status

  # Only what needs attention, kept up to date
  slipway status --unready --watch

  slipway status -l team=shop -o json
  slipway status --project shop`,
		ValidArgsFunction: s.completeNames,
		RunE:              s.run(func(ctx context.Context, names []string) error { return s.status(ctx, names, flags) }),
	}
	bindSelection(cmd, &flags.chosen)
	cmd.Flags().BoolVarP(&flags.watch, "watch", "w", false, "keep it up to date until interrupted")
	cmd.Flags().BoolVar(&flags.unready, "unready", false, "leave out what is ready")
	s.bindTimeout(cmd)
	cmd.MarkFlagsMutuallyExclusive("watch", "timeout")
	s.bindOutput(cmd)
	return cmd
}

func (s *session) status(ctx context.Context, names []string, flags statusFlags) (err error) {
	if flags.chosen.Keys, err = parseNames(names, s.connection.namespace); err != nil {
		return err
	}
	argo, err := s.connection.open()
	if err != nil {
		return err
	}
	view := treeView{out: s.out, namespace: argo.Namespace, unready: flags.unready, narrowed: !flags.chosen.All()}
	if flags.watch {
		if err := status.Follow(ctx, argo, flags.chosen, s.watcher(view)); !errors.Is(err, context.Canceled) {
			return err
		}
		return nil
	}
	var tree status.Tree
	if err := s.read(ctx, func(ctx context.Context) (err error) {
		tree, err = status.Read(ctx, argo, flags.chosen)
		return err
	}); err != nil {
		return err
	}
	s.report(view.json(tree), func() {
		if len(tree.Roots) > 0 || len(tree.Missing) == 0 {
			lines := view.render(tree)
			s.out.lines(append(lines, view.reminder(tree, len(lines))...))
		}
	})
	if len(tree.Missing) > 0 {
		return fmt.Errorf("there is no %s", text.List(each(tree.Missing, kube.Key.String), 10))
	}
	return nil
}

type statusJSON struct {
	Ready        bool         `json:"ready"`
	Applications countsJSON   `json:"applications"`
	Objects      []nodeJSON   `json:"objects"`
	Missing      []objectJSON `json:"missing"`
	Stale        string       `json:"stale,omitempty"`
}

type countsJSON struct {
	Ready   int `json:"ready"`
	Waiting int `json:"waiting"`
	Failed  int `json:"failed"`
}

type nodeJSON struct {
	readyJSON
	Ready    bool       `json:"ready"`
	State    string     `json:"state"`
	Cause    string     `json:"cause,omitempty"`
	Details  []string   `json:"details,omitempty"`
	Children []nodeJSON `json:"children"`
}

func (v treeView) json(tree status.Tree) statusJSON {
	counts := tree.Count(kube.Application)
	return statusJSON{
		Ready: tree.Ready(), Applications: countsJSON{counts[readiness.Ready], counts[readiness.Waiting], counts[readiness.Failed]},
		Objects: each(v.shown(tree).Roots, describeNode), Missing: each(tree.Missing, identify), Stale: errorText(tree.Stale),
	}
}

func describeNode(n *status.Node) nodeJSON {
	return nodeJSON{
		readyJSON: readyJSON{identify(n.Key), n.Sync, n.Health, n.Revisions, n.DeployedRevision},
		Ready:     n.State == readiness.Ready, State: n.State.String(), Cause: n.Cause, Details: n.Details, Children: each(n.Children, describeNode),
	}
}

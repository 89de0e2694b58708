package cli

import (
	"context"
	"errors"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/syncing"
)

type syncFlags struct {
	syncing.Request
	criteriaFlags
}

func newSyncCommand(s *session) *cobra.Command {
	var flags syncFlags
	cmd := &cobra.Command{
		Use:   "sync [NAME]...",
		Short: "Sync applications, and wait until they are healthy",
		Long: `Runs a whole sync of each application, with its hooks, even if it is Synced.
Then it waits as "slipway wait" does. Children are waited for, but not synced.

It prunes only with --prune or automated.prune, never empties an application
without automated.allowEmpty, and keeps to the sync windows. It ends an
automated sync that is retrying or outdated, but not while a hook is at work.

A NAME is web, tenant/web for another namespace, or appset/fleet for all of a
set's applications. Of a RollingSync, it takes one step at a time.`,
		Example: `  slipway sync web

  # Also delete what has left the source
  slipway sync -l team=shop --prune

  # Even what has the sync option Prune=confirm
  slipway sync web --prune --confirm-prune`,
		ValidArgsFunction: s.completeNames,
		Args: func(_ *cobra.Command, names []string) error {
			if len(names) == 0 && flags.Selection.Selector == nil {
				return errors.New("name an application, or pass --selector")
			}
			return flags.fit(s.timeout)
		},
		RunE: s.run(func(ctx context.Context, names []string) error { return s.sync(ctx, names, &flags) }),
	}
	bindSelector(cmd, &flags.Selection.Selector)
	cmd.Flags().BoolVar(&flags.Order.Prune, "prune", false, "delete what has left the source")
	cmd.Flags().BoolVar(&flags.Order.Confirm, "confirm-prune", false, "confirm this sync's Prune=confirm deletions")
	flags.bind(cmd)
	s.bindTimeout(cmd)
	s.bindOutput(cmd)
	return cmd
}

type syncedJSON struct {
	Syncs []outcomeJSON `json:"syncs"`
	waitJSON
}

type outcomeJSON struct {
	objectJSON
	Succeeded bool         `json:"succeeded"`
	Revisions []string     `json:"revisions"`
	Confirmed []objectJSON `json:"confirmed"`
	Pruned    []objectJSON `json:"pruned"`
}

func (s *session) sync(ctx context.Context, names []string, flags *syncFlags) (err error) {
	request := flags.Request
	request.Criteria = *flags.get()
	if request.Selection.Keys, err = parseNames(names, s.connection.namespace); err != nil {
		return err
	}
	argo, err := s.connection.open()
	if err != nil {
		return err
	}
	var waited apps.Waited
	err = s.limited(ctx, func(ctx context.Context) error {
		return s.showProgress("Syncing", func(report kube.Progress) (err error) {
			argo.Progress = report
			waited, err = syncing.Run(ctx, argo, request)
			return err
		})
	})
	s.warn(waited.Notes...)
	s.report(syncedJSON{each(waited.Syncs, describeSync), describeWait(waited, err)}, func() {
		// What was deleted is worth knowing after a failure too.
		for _, sync := range waited.Syncs {
			s.showSync(sync)
		}
		if err == nil {
			s.out.printf("%s", readySummary(waited.Objects))
		}
	})
	return err
}

func describeSync(sync apps.Sync) outcomeJSON {
	object := func(id readiness.ResourceID) objectJSON { return objectJSON{id.Kind, id.Namespace, id.Name} }
	return outcomeJSON{identify(sync.Key), sync.Succeeded, orEmpty(sync.Revisions), each(sync.Confirmed, object), each(sync.Pruned, object)}
}

func (s *session) showSync(sync apps.Sync) {
	if sync.Succeeded {
		s.out.printf("%s: synced to %s.", sync.Key, shortRevisions(sync.Revisions))
	}
	for _, id := range sync.Confirmed {
		s.out.printf("%s: confirmed the deletion of %s.", sync.Key, oneLine(id.String()))
	}
	for _, id := range sync.Pruned {
		s.out.printf("%s: pruned %s.", sync.Key, oneLine(id.String()))
	}
}

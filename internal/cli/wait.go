package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

type waitFlags struct {
	criteriaFlags
	selector labels.Selector
	all      bool
	minCount int
	revision string
}

func newWaitCommand(s *session) *cobra.Command {
	var flags waitFlags
	cmd := &cobra.Command{
		Use:   "wait [NAME]...",
		Short: "Wait until applications are synced and healthy",
		Long: `Waits until the applications, and all that they deploy, are Synced and Healthy
in a comparison made after the wait began. It asks Argo CD for that comparison,
but never starts a sync. It fails with the cause as soon as that is certain.

A NAME is web, tenant/web for another namespace, or appset/fleet for a set.
One that does not exist yet is waited for.`,
		Example: `  # A pipeline's gate: this commit is deployed and well
  slipway wait web --revision "$(git rev-parse HEAD)"

  slipway wait -l team=shop --min-count 3 --timeout 15m

  # It must not crash within two minutes
  slipway wait web --stable-for 2m

  # Synced is enough
  slipway wait web --field status.sync.status=Synced`,
		ValidArgsFunction: s.completeNames,
		Args: func(cmd *cobra.Command, names []string) error {
			switch selects := flags.selector != nil || flags.all; {
			case len(names) == 0 && !selects:
				return errors.New("name an application, or pass --selector or --all")
			case cmd.Flags().Changed("min-count") && (!selects || flags.minCount < 0):
				return errors.New("--min-count goes with --selector or --all, and cannot be negative")
			}
			return flags.fit(s.timeout)
		},
		RunE: s.run(func(ctx context.Context, names []string) error { return s.wait(ctx, names, &flags) }),
	}
	bindSelector(cmd, &flags.selector)
	cmd.Flags().BoolVar(&flags.all, "all", false, "choose every application in the namespace")
	cmd.MarkFlagsMutuallyExclusive("selector", "all")
	cmd.Flags().IntVar(&flags.minCount, "min-count", 1, "how many must match -l or --all")
	bindText(cmd, &flags.revision, "revision", "the commit or chart version to insist on")
	flags.bind(cmd)
	s.bindTimeout(cmd)
	s.bindOutput(cmd)
	return cmd
}

type waitJSON struct {
	Ready    bool          `json:"ready"`
	Objects  []readyJSON   `json:"objects"`
	Problems []problemJSON `json:"problems"`
	Warnings []string      `json:"warnings"`
	Error    string        `json:"error,omitempty"`
}

type readyJSON struct {
	objectJSON
	Sync             string   `json:"sync,omitempty"`
	Health           string   `json:"health,omitempty"`
	Revisions        []string `json:"revisions,omitempty"`
	DeployedRevision string   `json:"deployedRevision,omitempty"`
}

type problemJSON struct {
	objectJSON
	State   string       `json:"state"`
	Path    []objectJSON `json:"path"`
	Cause   string       `json:"cause"`
	Details []string     `json:"details"`
	Advice  string       `json:"advice,omitempty"`
}

func (s *session) wait(ctx context.Context, names []string, flags *waitFlags) error {
	keys, err := parseNames(names, s.connection.namespace)
	if err != nil {
		return err
	}
	argo, err := s.connection.open()
	if err != nil {
		return err
	}
	request := apps.WaitRequest{
		Targets:  each(keys, func(key kube.Key) apps.Target { return apps.Target{Ref: apps.Ref{Key: key}} }),
		Selector: flags.selector, Namespace: argo.Namespace, MinCount: flags.minCount, Criteria: flags.get(), Revision: flags.revision,
	}
	title := "Waiting"
	if flags.all {
		request.Selector = labels.Everything()
	} else if flags.selector != nil {
		title = fmt.Sprintf("Waiting for at least %d with %s", flags.minCount, flags.selector)
	}

	var waited apps.Waited
	err = s.limited(ctx, func(ctx context.Context) error {
		if err := argo.CheckInstalled(ctx); err != nil {
			return err
		}
		return s.showProgress(title, func(report kube.Progress) (err error) {
			argo.Progress = report
			waited, err = argo.Wait(ctx, request)
			return err
		})
	})
	s.warn(waited.Notes...)
	s.report(describeWait(waited, err), func() {
		if err == nil {
			s.out.printf("%s", readySummary(waited.Objects))
		}
	})
	return err
}

func describeWait(waited apps.Waited, err error) waitJSON {
	return waitJSON{Ready: err == nil, Objects: each(waited.Objects, describeReady), Problems: problemsOf(err), Warnings: orEmpty(waited.Notes), Error: errorText(err)}
}

func describeReady(obj *kube.Object) readyJSON {
	described := readyJSON{objectJSON: objectJSON{obj.GetKind(), obj.GetNamespace(), obj.GetName()}}
	if app, err := readiness.ReadApp(obj); err == nil && described.Kind == kube.Application.Name {
		described.Sync, described.Health, described.Revisions = app.Status.Sync.Status, app.Status.Health.Status, app.Revisions()
		described.DeployedRevision = app.DeployedRevision()
	}
	return described
}

func readySummary(objects []*kube.Object) string {
	apps := 0
	for _, obj := range objects {
		if obj.GetKind() == kube.Application.Name {
			apps++
		}
	}
	if apps == 1 {
		return "1 application is ready."
	}
	return text.Count(apps, "application") + " are ready."
}

func problemsOf(err error) []problemJSON {
	var problems []apps.Problem
	if notReady, ok := errors.AsType[*apps.NotReadyError](err); ok {
		problems = notReady.Problems
	}
	return each(problems, func(p apps.Problem) problemJSON {
		return problemJSON{identify(p.Path[len(p.Path)-1]), p.State.String(), each(p.Path, identify), p.Cause, orEmpty(p.Details), p.Advice.In(asFlags)}
	})
}

package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/ops/register"
)

type clusterAddFlags struct {
	register.Request
	yes, dryRun bool
}

func newClusterCommand(s *session) *cobra.Command {
	flags := clusterAddFlags{Request: register.Request{SystemNamespace: "kube-system", Labels: map[string]string{}, Annotations: map[string]string{}}}
	add := &cobra.Command{
		Use:   "add CONTEXT",
		Short: "Give Argo CD an account in another cluster, and register it",
		Long: `Makes a service account in the cluster of the kubeconfig's context CONTEXT, with
a token that does not expire, and registers that cluster in Argo CD. The account
may do ANYTHING there, or in the namespaces that --namespaces lists. Your own
credentials are not copied.

--context, -n and the other connection flags choose Argo CD's cluster. Only
--kubeconfig applies to both.

It shows what it will do, and asks. Run it again after a failure, or to change
the registration. Give all flags each time: it refuses to remove a setting that
they leave out, unless you pass --replace.`,
		Example: `  # Let the Argo CD in the context "hub" deploy to "staging"
  slipway cluster add staging --context hub --label stage=staging

  # Two namespaces only, at the address by which Argo CD reaches the cluster
  slipway cluster add edge --namespaces shop,web --address https://10.0.0.8:6443`,
		ValidArgsFunction: s.connection.completeContexts,
		Args:              cobra.MatchAll(cobra.ExactArgs(1), func(*cobra.Command, []string) error { return flags.check() }),
		RunE:              s.run(func(ctx context.Context, args []string) error { return s.addCluster(ctx, args[0], flags) }),
	}
	bindText(add, &flags.Name, "name", "its name (default: the one it has, or CONTEXT)")
	bindText(add, &flags.Address, "address", "its URL for Argo CD (default: the context's)")
	bindText(add, &flags.Project, "project", "offer it to this project only")
	bindText(add, &flags.ServiceAccount, "service-account", "use this account, and grant it nothing")
	bindText(add, &flags.SystemNamespace, "system-namespace", "where the account is (default: kube-system)")
	bindPairs(add, flags.Labels, "label", "a label for generators; may be repeated", kube.CheckLabelValue)
	bindPairs(add, flags.Annotations, "annotation", "an annotation; may be repeated", func(string) error { return nil })
	f := add.Flags()
	// An empty list would mean the whole cluster, so an empty value is refused as a bad name.
	f.Var(parsed{"list", func(value string) error {
		for name := range strings.SplitSeq(value, ",") {
			if err := kube.CheckNamespace(name); err != nil {
				return err
			}
			flags.Namespaces = append(flags.Namespaces, name)
		}
		slices.Sort(flags.Namespaces)
		flags.Namespaces = slices.Compact(flags.Namespaces)
		return nil
	}}, "namespaces", "limit Argo CD to these, such as a,b")
	f.StringVar(&flags.Owner, "owner", "", "a name that keeps other owners away")
	f.BoolVar(&flags.Adopt, "adopt", false, "take over someone else's registration")
	f.BoolVar(&flags.Replace, "replace", false, "remove the settings that these flags leave out")
	f.BoolVarP(&flags.yes, "yes", "y", false, "do not ask")
	f.BoolVar(&flags.dryRun, "dry-run", false, "only show what would change")
	s.bindTimeout(add)
	s.bindOutput(add)

	parent := &cobra.Command{
		Use: "cluster", Short: "Register other clusters in Argo CD", Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error { return cmd.Help() },
	}
	parent.AddCommand(add)
	return parent
}

func bindPairs(cmd *cobra.Command, into map[string]string, name, usage string, checkValue func(string) error) {
	cmd.Flags().Var(parsed{"key=value", func(pair string) error {
		key, value, found := strings.Cut(pair, "=")
		switch {
		case !found:
			return errors.New("write it like stage=staging")
		case key == credentials.TypeLabel:
			return errors.New("that key is Argo CD's own")
		}
		into[key] = value
		return cmp.Or(kube.CheckMetadataKey(key), checkValue(value))
	}}, name, usage)
}

func (f *clusterAddFlags) check() error {
	if err := kube.CheckNamespace(f.SystemNamespace); err != nil {
		return fmt.Errorf("--system-namespace: %w", err)
	}
	if err := kube.CheckName(f.Project); err != nil && f.Project != "" {
		return fmt.Errorf("--project: %w", err)
	}
	if err := kube.CheckName(f.ServiceAccount); err != nil && f.ServiceAccount != "" {
		return fmt.Errorf("--service-account: %w", err)
	}
	return nil
}

func (s *session) addCluster(ctx context.Context, contextName string, flags clusterAddFlags) error {
	flags.DefaultName = contextName
	target, err := s.connection.openContext(contextName)
	if err != nil {
		return err
	}
	argo, err := s.connection.open()
	if err != nil {
		return err
	}
	var plan *register.Plan
	prepare := func(ctx context.Context) (err error) {
		plan, err = register.Prepare(ctx, argo, target, flags.Request)
		return err
	}
	if err := s.read(ctx, prepare); err != nil {
		return err
	}
	result := s.describeAdded(plan, flags.dryRun)
	if flags.dryRun {
		s.report(result, func() {
			s.showAdding(s.out, plan, flags.Request)
			s.out.printf("Dry run: nothing was changed.")
		})
		return nil
	}

	s.showAdding(s.log, plan, flags.Request)
	if !flags.yes && !plan.Empty() {
		if err := s.confirm(ctx, "give Argo CD these rights"); err != nil {
			return err
		}
		confirmed := plan
		if err := s.read(ctx, prepare); err != nil {
			return err
		}
		if !plan.Equal(confirmed) {
			return errors.New("a cluster changed while the question waited for its answer, so nothing was written. Run again to see the new list")
		}
	}
	err = s.limited(ctx, func(ctx context.Context) error {
		return s.showProgress("Adding", func(report kube.Progress) error { return plan.Run(ctx, report) })
	})
	result.Done, result.Error = err == nil, errorText(err)
	s.report(result, func() {
		if err == nil {
			s.out.printf("Cluster %s is registered at %s, in secret/%s.", oneLine(plan.Name), plan.Server, plan.Secret.Key.Name)
		}
	})
	return err
}

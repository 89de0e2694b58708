package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"slices"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
)

// connection finds the cluster as kubectl does.
type connection struct {
	kubeconfig string
	overrides  clientcmd.ConfigOverrides
	// namespace is Argo CD's. Unlike kubectl's, it does not follow the context.
	namespace string

	// context and server name the cluster once it is open.
	context, server string
}

func (c *connection) bind(root *cobra.Command) {
	flags := root.PersistentFlags()
	names := clientcmd.RecommendedConfigOverrideFlags("")
	names.ContextOverrideFlags.Namespace.LongName = ""
	names.ClusterOverrideFlags.APIServer.ShortName = "s"
	names.CurrentContext.Description = "the kubeconfig's context (default: its current one)"
	clientcmd.BindOverrideFlags(&c.overrides, flags, names)
	// They would bury each command's own flags in its help.
	flags.VisitAll(func(f *pflag.Flag) { f.Hidden = f.Name != clientcmd.FlagContext })

	flags.StringVar(&c.kubeconfig, "kubeconfig", "", "the file (default: $KUBECONFIG or ~/.kube/config)")
	flags.StringVarP(&c.namespace, "namespace", "n", "argocd", "where Argo CD runs")
	_ = root.RegisterFlagCompletionFunc(clientcmd.FlagContext, c.completeContexts)
}

func (c *connection) rules() *clientcmd.ClientConfigLoadingRules {
	rules := clientcmd.NewDefaultClientConfigLoadingRules()
	rules.ExplicitPath, rules.MigrationRules, rules.WarnIfAllMissing = c.kubeconfig, nil, false
	return rules
}

func (c *connection) loader() clientcmd.ClientConfig {
	return clientcmd.NewNonInteractiveDeferredLoadingClientConfig(c.rules(), &c.overrides)
}

func (c *connection) read(loader clientcmd.ClientConfig) (clientcmdapi.Config, error) {
	raw, err := loader.RawConfig()
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return raw, badInput("the kubeconfig %s does not exist", c.kubeconfig)
	case err != nil:
		// The parser's own error can quote the file, credentials included.
		return raw, badInput("the kubeconfig cannot be read; `kubectl config view` shows why")
	}
	return raw, nil
}

func (c *connection) completeContexts(*cobra.Command, []string, string) ([]string, cobra.ShellCompDirective) {
	config, _ := c.loader().RawConfig()
	return slices.Sorted(maps.Keys(config.Contexts)), cobra.ShellCompDirectiveNoFileComp
}

// openContext connects to a second cluster, exactly as the kubeconfig describes it. The connection flags are for Argo CD's.
func (c *connection) openContext(name string) (*kube.Client, error) {
	raw, err := c.read(c.loader())
	if err != nil {
		return nil, err
	}
	if raw.Contexts[name] == nil {
		return nil, badInput("the kubeconfig has no context %q; `kubectl config get-contexts` lists them", name)
	}
	var client *kube.Client
	config, err := clientcmd.NewNonInteractiveClientConfig(raw, name, &clientcmd.ConfigOverrides{}, c.rules()).ClientConfig()
	if err == nil {
		client, err = kube.New(config)
	}
	if err != nil {
		return nil, badInput("the context %q cannot be used: %w", name, err)
	}
	return client, nil
}

// open makes no request.
func (c *connection) open() (apps.Argo, error) {
	loader := c.loader()
	raw, err := c.read(loader)
	if err != nil {
		return apps.Argo{}, err
	}
	config, err := loader.ClientConfig()
	switch {
	case clientcmd.IsEmptyConfig(err):
		return apps.Argo{}, badInput("no cluster is configured: set KUBECONFIG, or pass --kubeconfig or --context")
	case err != nil:
		return apps.Argo{}, inputError{err}
	}
	client, err := kube.New(config)
	if err != nil {
		return apps.Argo{}, inputError{err}
	}
	c.context, c.server = cmp.Or(c.overrides.CurrentContext, raw.CurrentContext), config.Host
	if address, err := url.Parse(config.Host); err == nil {
		c.server = address.Redacted()
	}
	return apps.Argo{Client: client, Namespace: c.namespace}, nil
}

// String names the open cluster for a person who is about to change it.
func (c *connection) String() string {
	if c.context == "" {
		return c.server
	}
	return fmt.Sprintf("%s (context %s)", c.server, c.context)
}

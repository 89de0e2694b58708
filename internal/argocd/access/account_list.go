package access

import (
	"cmp"
	"context"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/kube"
)

// ListedAccount is an account, and what else writes it.
type ListedAccount struct {
	LiveAccount
	// Renderer names the tool that declares one of the account's keys, and so will write it again. It is empty if none does.
	Renderer string
}

// ListAccounts returns the local accounts in argocd-cm, by name. It reads no password and no token.
func ListAccounts(ctx context.Context, c *kube.Client, namespace string) ([]ListedAccount, error) {
	settings, err := c.Get(ctx, settingsKey(namespace))
	names := accountNames(settings)
	if len(names) == 0 {
		return nil, err
	}
	policies, err := c.Get(ctx, policiesKey(namespace))
	if err != nil {
		return nil, err
	}
	ofSettings, err := readSources(ctx, c, settings)
	if err != nil {
		return nil, err
	}
	ofPolicies, err := readSources(ctx, c, policies)
	if err != nil {
		return nil, err
	}
	// An operator rewrites the whole ConfigMap from its own resource.
	operator := ""
	if owner := metav1.GetControllerOf(settings); owner != nil {
		operator = owner.Kind + " " + owner.Name
	}
	accounts := make([]ListedAccount, len(names))
	for i, name := range names {
		account, _ := accountIn(settings, policies, namespace, name)
		accounts[i] = ListedAccount{
			LiveAccount: LiveAccount{Account: account, Marks: asObject(settings, name)},
			Renderer:    cmp.Or(ofSettings.renderer(capabilitiesEntry(name)), ofSettings.renderer(enabledEntry(name)), ofPolicies.renderer(policyEntry(name)), operator),
		}
	}
	return accounts, nil
}

// accountNames returns the accounts that argocd-cm, which may be nil, has a key for.
func accountNames(settings *kube.Object) (names []string) {
	if settings == nil {
		return nil
	}
	data, _ := settings.Object["data"].(map[string]any)
	for key := range data {
		if rest, found := strings.CutPrefix(key, capabilitiesEntry("")); found {
			name, _, _ := strings.Cut(rest, ".")
			names = append(names, name)
		}
	}
	return sortedSet(names)
}

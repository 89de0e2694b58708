package access

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
)

// The capabilities of an account.
const (
	APIKey = "apiKey"
	Login  = "login"
)

// Account is a local user of Argo CD, and what it may do.
type Account struct {
	Namespace, Name string
	Capabilities    []string
	Enabled         bool
	// Roles are granted to the account, such as "role:readonly".
	Roles []string
	// Policy is further lines in the form of policy.csv.
	Policy string
}

var accountName = regexp.MustCompile(`^[A-Za-z0-9]([A-Za-z0-9_-]{0,30}[A-Za-z0-9])?$`)

// CheckAccountName reports why name cannot be the name of an account.
func CheckAccountName(name string) error {
	if !accountName.MatchString(name) {
		return fmt.Errorf("%q is not a valid account name: use at most 32 letters, digits, '-' and '_', beginning and ending with a letter or digit", name)
	}
	return nil
}

// CheckCapability reports why an account cannot have this capability.
func CheckCapability(capability string) error {
	if capability != APIKey && capability != Login {
		return fmt.Errorf("%q is not a capability: use %q or %q", capability, APIKey, Login)
	}
	return nil
}

// CheckDisable reports why the account of this name cannot be disabled.
func CheckDisable(name string) error {
	if name == admin {
		return errors.New(`the switch of the built-in admin belongs to the chart: set configs.cm."admin.enabled" in its values`)
	}
	return nil
}

// Check reports why the account cannot be written.
func (a Account) Check() error {
	faults := []error{CheckAccountName(a.Name), CheckPolicy(a.Policy)}
	if len(a.Capabilities) == 0 {
		faults = append(faults, errors.New("an account needs at least one capability"))
	}
	if !a.Enabled {
		faults = append(faults, CheckDisable(a.Name))
	}
	for _, capability := range a.Capabilities {
		faults = append(faults, CheckCapability(capability))
	}
	for _, role := range a.Roles {
		faults = append(faults, CheckRole(role))
	}
	return errors.Join(faults...)
}

// Key names the account as if it were an object.
func (a Account) Key() kube.Key { return accountKey(a.Namespace, a.Name) }

// ParseAccountID reads "namespace/name", or a bare name in the given namespace.
func ParseAccountID(id, namespace string) (kube.Key, error) {
	if before, after, found := strings.Cut(id, "/"); found {
		namespace, id = before, after
	}
	return accountKey(namespace, id), errors.Join(kube.CheckNamespace(namespace), CheckAccountName(id))
}

func accountKey(namespace, name string) kube.Key {
	return kube.Kind{Name: "Account"}.Key(namespace, name)
}

func capabilitiesEntry(name string) string { return "accounts." + name }
func enabledEntry(name string) string      { return "accounts." + name + ".enabled" }
func policyEntry(name string) string       { return "policy." + name + ".csv" }

// Same reports whether Argo CD would see no difference between two accounts.
func (a Account) Same(b Account) bool {
	return slices.Equal(sortedSet(a.Capabilities), sortedSet(b.Capabilities)) && a.Enabled == b.Enabled && a.SameRights(b)
}

// SameRights is Same for roles and policy alone.
func (a Account) SameRights(b Account) bool {
	// Both go through the same split, since a policy may itself grant roles.
	a.Roles, a.Policy = splitRights(a.Name, a.rights())
	b.Roles, b.Policy = splitRights(b.Name, b.rights())
	return a.rights() == b.rights()
}

// putSettings writes the account into argocd-cm the way argocd-server does, so
// that its own rewrites change nothing.
func (a Account) putSettings(settings *kube.Object) {
	enabled := ""
	if !a.Enabled {
		enabled = "false"
	}
	setEntry(settings, capabilitiesEntry(a.Name), strings.Join(sortedSet(a.Capabilities), ","))
	setEntry(settings, enabledEntry(a.Name), enabled)
}

// accountIn reads an account from argocd-cm and argocd-rbac-cm, either of which
// may be nil, and reports whether they hold any key of it.
func accountIn(settings, policies *kube.Object, namespace, name string) (Account, bool) {
	capabilities, declared := entry(settings, capabilitiesEntry(name))
	enabled, switched := entry(settings, enabledEntry(name))
	rights, granted := entry(policies, policyEntry(name))

	a := Account{Namespace: namespace, Name: name, Enabled: true}
	for capability := range strings.SplitSeq(capabilities, ",") {
		if capability = strings.TrimSpace(capability); capability != "" {
			a.Capabilities = append(a.Capabilities, capability)
		}
	}
	a.Capabilities = sortedSet(a.Capabilities)
	if switched {
		a.Enabled, _ = strconv.ParseBool(enabled) // To Argo CD, too, a value that it cannot parse means disabled.
	}
	a.Roles, a.Policy = splitRights(name, rights)
	return a, declared || switched || granted
}

func sortedSet(items []string) []string {
	return slices.Compact(slices.Sorted(slices.Values(items)))
}

package access

import (
	"context"
	"fmt"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// LiveAccount is an account as the cluster has it.
type LiveAccount struct {
	Account
	// Marks carries the account's ownership marks, in the form that package ownership reads.
	Marks *kube.Object
}

// ReadAccount returns an account, or nil if nothing is left of it.
func ReadAccount(ctx context.Context, c *kube.Client, namespace, name string) (*LiveAccount, error) {
	settings, err := c.Get(ctx, settingsKey(namespace))
	if err != nil || settings == nil {
		return nil, err
	}
	policies, err := c.Get(ctx, policiesKey(namespace))
	if err != nil {
		return nil, err
	}
	account, found := accountIn(settings, policies, namespace, name)
	if !found && markOn(settings, name).Claim == "" {
		return nil, nil
	}
	return &LiveAccount{Account: account, Marks: asObject(settings, name)}, nil
}

// WriteAccount creates or updates an account under a claim, waiting for Argo
// CD's ConfigMaps if need be. It returns warnings, and a *ownership.TakenError if the
// account is another's.
func WriteAccount(ctx context.Context, c *kube.Client, a Account, t ownership.Takeover, report kube.Progress) ([]string, error) {
	if err := a.Check(); err != nil {
		return nil, err
	}
	var settings, policies *kube.Object
	key, start := a.Key(), time.Now()
	pending := func(err error) bool {
		return is[*NotInstalledError](err) || claimed.MayBeHandedOver(ctx, t, err, start)
	}
	err := kube.Poll(ctx, key.String(), report, pending, func() (err error) {
		settings, policies, err = claimAccount(ctx, c, a, t)
		return err
	})
	if err != nil {
		return nil, err
	}
	if err := writeRights(ctx, c, a, t.Claim); err != nil {
		return nil, explainUnfinished(key, t, err)
	}
	marks, err := finishAccount(ctx, c, key, t.Claim)
	if err != nil {
		return nil, explainUnfinished(key, t, err)
	}

	if markOn(settings, a.Name).Claim != "" {
		return t.Caveats(key, marks), nil
	}
	return append(renderedKeyWarning(ctx, c, settings, capabilitiesEntry(a.Name)), renderedKeyWarning(ctx, c, policies, policyEntry(a.Name))...), nil
}

// explainUnfinished adds to the error of a create that the account is half made.
func explainUnfinished(key kube.Key, t ownership.Takeover, err error) error {
	if t.Previous != "" || is[*ownership.TakenError](err) {
		return err
	}
	return fmt.Errorf("%w.\n\n%s exists, but is unfinished. Run again to finish it, or remove %s and the annotation %s from argocd-cm",
		err, key, capabilitiesEntry(key.Name), markName(key.Name))
}

// claimAccount writes the part in argocd-cm, whose mark decides who has the
// account. It returns both ConfigMaps as it found them.
func claimAccount(ctx context.Context, c *kube.Client, a Account, t ownership.Takeover) (settings, policies *kube.Object, err error) {
	_, err = c.Mutate(ctx, settingsKey(a.Namespace), func(live *kube.Object) (_ *kube.Object, err error) {
		if settings = live.DeepCopy(); live == nil {
			return nil, &NotInstalledError{settingsKey(a.Namespace)}
		}
		if policies, err = c.Get(ctx, policiesKey(a.Namespace)); err != nil {
			return nil, err
		}
		if policies == nil && a.rights() != "" {
			return nil, &NotInstalledError{policiesKey(a.Namespace)}
		}
		var holder *kube.Object
		found, exists := accountIn(live, policies, a.Namespace, a.Name)
		// A removal takes the policy last. If that alone is left, the account is gone and its name free.
		if _, declared := accountIn(live, nil, a.Namespace, a.Name); !declared && markOn(policies, a.Name).Claim != "" {
			exists = false
		}
		if exists || markOn(live, a.Name).Claim != "" {
			holder = asObject(live, a.Name)
		}
		marks, err := t.Decide(a.Key(), holder, found.Same(a), time.Now())
		if err != nil {
			return nil, err
		}
		putMark(live, a.Name, marks)
		a.putSettings(live)
		return live, nil
	})
	return settings, policies, err
}

// writeRights writes the part in argocd-rbac-cm. It records the claim there too, so that
// a previous holder whose removal is still under way leaves the new policy alone.
func writeRights(ctx context.Context, c *kube.Client, a Account, claim ownership.Claim) error {
	rights := a.rights()
	if rights == "" {
		claim = ownership.Claim{}
	}
	_, err := c.Mutate(ctx, policiesKey(a.Namespace), func(live *kube.Object) (*kube.Object, error) {
		switch {
		case live != nil:
			setEntry(live, policyEntry(a.Name), rights)
			putMark(live, a.Name, ownership.Marks{Claim: claim})
		case rights != "":
			return nil, &NotInstalledError{policiesKey(a.Namespace)}
		}
		return live, nil
	})
	return err
}

// finishAccount is claimed.Finish for the marks of an account, which it returns.
func finishAccount(ctx context.Context, c *kube.Client, key kube.Key, claim ownership.Claim) (marks ownership.Marks, err error) {
	_, err = c.Mutate(ctx, settingsKey(key.Namespace), func(live *kube.Object) (*kube.Object, error) {
		if live == nil {
			return nil, &NotInstalledError{settingsKey(key.Namespace)}
		}
		marks, err = claim.Finish(key, asObject(live, key.Name))
		putMark(live, key.Name, marks)
		return live, err
	})
	return marks, err
}

// RemoveAccount removes an account's keys if the claim holds it. An account
// that is absent or another's is left alone, without error.
func RemoveAccount(ctx context.Context, c *kube.Client, namespace, name string, claim ownership.Claim) error {
	// The account goes before its policy, so that it is never left without its deny lines.
	// removed is the claim ID that the account had, once this call has removed it.
	var removed *string
	_, err := c.Mutate(ctx, settingsKey(namespace), func(live *kube.Object) (*kube.Object, error) {
		if live == nil {
			return nil, nil
		}
		holder := markOn(live, name).Claim
		if may, err := claim.MayRemove(accountKey(namespace, name), asObject(live, name), "", time.Now()); !may {
			// A retry after a lost reply finds no mark, and the first attempt's result stands.
			if holder != "" {
				removed = nil
			}
			return nil, err
		}
		removed = &holder
		Account{Name: name, Enabled: true}.putSettings(live)
		putMark(live, name, ownership.Marks{})
		return live, nil
	})
	if err != nil {
		return err
	}
	_, err = c.Mutate(ctx, policiesKey(namespace), func(live *kube.Object) (*kube.Object, error) {
		holder := markOn(live, name).Claim
		ours, ofRemoved := holder != "" && holder == claim.ID, removed != nil && (holder == "" || holder == *removed)
		if live != nil && (ours || ofRemoved) {
			setEntry(live, policyEntry(name), "")
			putMark(live, name, ownership.Marks{})
		}
		return live, nil
	})
	return err
}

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
	// Marks stands for the account where package ownership expects an object.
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
	if err := a.check(); err != nil {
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
		return nil, unfinished(key, t, err)
	}
	marks, err := finishAccount(ctx, c, key, t.Claim)
	if err != nil {
		return nil, unfinished(key, t, err)
	}

	if markOn(settings, a.Name).Claim != "" {
		return t.Caveats(key, marks), nil
	}
	return append(renderedKeyWarning(ctx, c, settings, capabilitiesEntry(a.Name)), renderedKeyWarning(ctx, c, policies, policyEntry(a.Name))...), nil
}

func unfinished(key kube.Key, t ownership.Takeover, err error) error {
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

// writeRights writes the part in argocd-rbac-cm. That carries the claim as
// well, so that a previous holder's delete, still under way, leaves it alone.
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

func finishAccount(ctx context.Context, c *kube.Client, key kube.Key, claim ownership.Claim) (marks ownership.Marks, err error) {
	_, err = c.Mutate(ctx, settingsKey(key.Namespace), func(live *kube.Object) (*kube.Object, error) {
		if live == nil {
			return nil, &NotInstalledError{settingsKey(key.Namespace)}
		}
		if marks = ownership.MarksOf(asObject(live, key.Name)); marks.Claim.ID != claim.ID {
			return nil, &ownership.TakenError{Key: key, Holder: marks.Claim}
		}
		marks.Progress = ownership.Progress{}
		putMark(live, key.Name, marks)
		return live, nil
	})
	return marks, err
}

// RemoveAccount removes an account's keys if the claim holds it. An account
// that is absent or another's is left alone, without error.
func RemoveAccount(ctx context.Context, c *kube.Client, namespace, name string, claim ownership.Claim) error {
	// The account goes before its policy, so that it never outlives a deny line.
	held, holder := false, ""
	_, err := c.Mutate(ctx, settingsKey(namespace), func(live *kube.Object) (*kube.Object, error) {
		may, err := false, error(nil)
		if live != nil {
			may, err = claim.MayRemove(accountKey(namespace, name), asObject(live, name), "", time.Now())
		}
		if !may {
			// After a lost reply there is no mark, and the earlier verdict stands.
			held = held && markOn(live, name).Claim == ""
			return nil, err
		}
		held, holder = true, markOn(live, name).Claim
		Account{Name: name, Enabled: true}.putSettings(live)
		putMark(live, name, ownership.Marks{})
		return live, nil
	})
	if err != nil {
		return err
	}
	_, err = c.Mutate(ctx, policiesKey(namespace), func(live *kube.Object) (*kube.Object, error) {
		on := markOn(live, name).Claim
		if live != nil && ((on != "" && on == claim.ID) || (held && (on == "" || on == holder))) {
			setEntry(live, policyEntry(name), "")
			putMark(live, name, ownership.Marks{})
		}
		return live, nil
	})
	return err
}

package access

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/progress"
)

// LiveAccount is an account as the cluster has it.
type LiveAccount struct {
	Account
	// Marks stands in for the object that an account is not: it has the
	// account's claim, for kube.Holds, kube.MarksOf and kube.ImportedID.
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
// CD's ConfigMaps if need be. It returns warnings, and a *kube.TakenError if the
// account is another's.
func WriteAccount(ctx context.Context, c *kube.Client, a Account, t kube.Takeover, report progress.Func) ([]string, error) {
	if err := a.check(); err != nil {
		return nil, err
	}
	var settings, policies *kube.Object
	key, start := a.Key(), time.Now()
	pending := func(err error) bool {
		if taken, ok := errors.AsType[*kube.TakenError](err); ok {
			return t.MayBeHandedOver(taken.Holder) && time.Since(start) < kube.HandoverGrace
		}
		return is[*NotInstalledError](err)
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
	if err := finishAccount(ctx, c, key, t.Claim); err != nil {
		return nil, unfinished(key, t, err)
	}

	if markOn(settings, a.Name).Claim != "" {
		return nil, nil
	}
	return append(renderedKeyWarning(ctx, c, settings, capabilitiesEntry(a.Name)), renderedKeyWarning(ctx, c, policies, policyEntry(a.Name))...), nil
}

func unfinished(key kube.Key, t kube.Takeover, err error) error {
	if t.Previous != "" || is[*kube.TakenError](err) {
		return err
	}
	return fmt.Errorf("%w.\n\n%s exists, but is unfinished. Run again to finish it, or remove %s and the annotation %s from argocd-cm",
		err, key, capabilitiesEntry(key.Name), markName(key.Name))
}

// claimAccount writes the part in argocd-cm, whose mark decides who has the
// account. It returns both ConfigMaps as it found them.
func claimAccount(ctx context.Context, c *kube.Client, a Account, t kube.Takeover) (settings, policies *kube.Object, err error) {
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
		if found, exists := accountIn(live, policies, a.Namespace, a.Name); exists || markOn(live, a.Name).Claim != "" {
			if err := t.Check(a.Key(), asObject(live, a.Name), found.Same(a)); err != nil {
				return nil, err
			}
		}
		mark := markFor(t.Claim)
		if t.Previous != t.Claim.ID {
			mark.Unfinished = kube.Creating // No state has this claim yet.
		}
		mark.put(live, a.Name)
		a.putSettings(live)
		return live, nil
	})
	return settings, policies, err
}

// writeRights writes the part in argocd-rbac-cm. That carries the claim as
// well, so that a previous holder's delete, still under way, leaves it alone.
func writeRights(ctx context.Context, c *kube.Client, a Account, claim kube.Claim) error {
	rights, mark := a.rights(), accountMark{}
	if rights != "" {
		mark = markFor(claim)
	}
	_, err := c.Mutate(ctx, policiesKey(a.Namespace), func(live *kube.Object) (*kube.Object, error) {
		switch {
		case live != nil:
			setEntry(live, policyEntry(a.Name), rights)
			mark.put(live, a.Name)
		case rights != "":
			return nil, &NotInstalledError{policiesKey(a.Namespace)}
		}
		return live, nil
	})
	return err
}

func finishAccount(ctx context.Context, c *kube.Client, key kube.Key, claim kube.Claim) error {
	_, err := c.Mutate(ctx, settingsKey(key.Namespace), func(live *kube.Object) (*kube.Object, error) {
		if live == nil {
			return nil, &NotInstalledError{settingsKey(key.Namespace)}
		}
		if holder := kube.MarksOf(asObject(live, key.Name)).Claim; holder.ID != claim.ID {
			return nil, &kube.TakenError{Key: key, Holder: holder}
		}
		markFor(claim).put(live, key.Name)
		return live, nil
	})
	return err
}

// RemoveAccount removes an account's keys if the claim holds it. An account
// that is absent or another's is left alone, without error.
func RemoveAccount(ctx context.Context, c *kube.Client, namespace, name, claimID string) error {
	// The account goes before its policy, so that it never outlives a deny line.
	held, holder := false, ""
	_, err := c.Mutate(ctx, settingsKey(namespace), func(live *kube.Object) (*kube.Object, error) {
		if live == nil || !kube.Holds(claimID, asObject(live, name)) {
			// After a lost reply there is no mark, and the earlier verdict stands.
			held = held && markOn(live, name).Claim == ""
			return nil, nil
		}
		held, holder = true, markOn(live, name).Claim
		Account{Name: name, Enabled: true}.putSettings(live)
		accountMark{}.put(live, name)
		return live, nil
	})
	if err != nil {
		return err
	}
	_, err = c.Mutate(ctx, policiesKey(namespace), func(live *kube.Object) (*kube.Object, error) {
		on := markOn(live, name).Claim
		if live != nil && ((on != "" && on == claimID) || (held && (on == "" || on == holder))) {
			setEntry(live, policyEntry(name), "")
			accountMark{}.put(live, name)
		}
		return live, nil
	})
	return err
}

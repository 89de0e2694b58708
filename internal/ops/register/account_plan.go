package register

import (
	"context"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/ops/apply"
)

// plan returns what becomes of each object of the account, and of those that an earlier run made for it.
func (a account) plan(ctx context.Context, existing credentials.KnownCluster) ([]apply.Change, error) {
	if err := a.checkNeeds(ctx); err != nil {
		return nil, err
	}
	var changes []apply.Change
	for _, w := range a.writes() {
		w.DryRun = true
		written, err := w.Do(ctx, a.client)
		if err == nil && written.Outcome != claimed.Unchanged {
			err = apply.Rehearse(ctx, a.client, w.Key, written)
		}
		if err != nil {
			return nil, err
		}
		changes = append(changes, apply.Change{Key: w.Key, Outcome: written.Outcome})
	}
	made, err := a.made(ctx, existing)
	for _, key := range made {
		if !slices.ContainsFunc(changes, func(c apply.Change) bool { return c.Key == key }) {
			changes = append(changes, apply.Change{Key: key, Outcome: Deleted})
		}
	}
	return changes, err
}

// checkNeeds looks for what the user must have made.
func (a account) checkNeeds(ctx context.Context) error {
	for _, name := range append([]string{a.request.SystemNamespace}, a.request.Namespaces...) {
		namespace, err := a.client.Head(ctx, kube.Namespace.Key("", name))
		if err != nil && !kube.HasFault(err, kube.Forbidden) {
			return err
		}
		if namespace == nil && err == nil {
			return fmt.Errorf("there is no namespace %s. Nothing was changed: create it first", name)
		}
	}
	if a.request.ServiceAccount == "" {
		return nil
	}
	switch brought, err := a.client.Head(ctx, a.key()); {
	case err != nil:
		return err
	case brought == nil:
		return fmt.Errorf("%s does not exist. Nothing was changed: create it first, or name the namespace that it is in", a.key())
	case brought.GetLabels()[credentials.AccountMark] != "":
		return fmt.Errorf("%s was made for one registration, whose next run may take its rights away. Nothing was changed: name another account, or none", a.key())
	}
	return nil
}

// made lists what any run has made for this registration, bindings first.
func (a account) made(ctx context.Context, existing credentials.KnownCluster) ([]kube.Key, error) {
	var keys []kube.Key
	for _, kind := range []kube.Kind{clusterRoleBinding, roleBinding, clusterRole, role, kube.Secret, serviceAccount} {
		found, err := a.list(ctx, kind, "")
		if kube.HasFault(err, kube.Forbidden) {
			found, err = a.list(ctx, kind, a.whereToLook(kind, existing)...)
		}
		if err != nil {
			return nil, fmt.Errorf("cannot tell what an earlier run has granted: %w", err)
		}
		keys = append(keys, found...)
	}
	return keys, nil
}

// whereToLook is for a user who may not list a kind everywhere. It returns the namespaces in which
// the present registration can have such objects, where "" is the cluster as a whole.
func (a account) whereToLook(kind kube.Kind, existing credentials.KnownCluster) []string {
	limitedTo := existing.Values["namespaces"].List
	switch {
	case existing.Secret == nil || existing.Secret.GetAnnotations()[credentials.AccountMark] != a.id:
		return nil
	case kind == kube.Secret || kind == serviceAccount:
		return []string{a.request.SystemNamespace}
	case a.request.ServiceAccount != "" && existing.Values[argToken].Text == a.issued:
		return nil // It uses the user's own account already, and so has no roles.
	case kind == role || kind == roleBinding:
		return limitedTo
	case len(limitedTo) == 0:
		return []string{""}
	}
	return nil
}

func (a account) list(ctx context.Context, kind kube.Kind, namespaces ...string) (keys []kube.Key, _ error) {
	for _, namespace := range namespaces {
		found, err := a.client.List(ctx, kind, namespace, credentials.AccountMark+"="+a.id)
		if err != nil {
			return nil, err
		}
		for _, obj := range found {
			if claimOf("").Holds(obj) {
				keys = append(keys, kind.KeyOf(obj))
			}
		}
	}
	return keys, nil
}

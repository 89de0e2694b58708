package credentials

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Written is the result of a Write.
type Written struct {
	// Secret is as it was stored.
	Secret *kube.Object
	// Unstored and Digests are for the next Record.
	Unstored map[string]SecretState
	Digests  map[string]string
	// Duplicates has a note for each other Secret that Argo CD might use instead of this one.
	Duplicates []string
	// Doubts has a note for each setting that needs a version of Argo CD which could not be confirmed.
	Doubts []string
}

// Write creates or updates the Secret. w gives its key, claim and metadata, and a key without a name
// gets one. The error is a Problem, or several joined, if the configuration is at fault.
func (c Config) Write(ctx context.Context, client *kube.Client, w claimed.Write, previous Record) (Written, error) {
	k, values, plan := c.Kind, c.Values(), c.PlanSecrets(previous)
	ignored, err := k.CheckInstalled(ctx, client, w.Key.Namespace, values)
	if err != nil {
		return Written{}, err
	}
	doubts, err := ignored.Verdict()
	if err != nil {
		return Written{}, err
	}
	if w.Key.Name == "" {
		all, err := k.list(ctx, client, w.Key.Namespace)
		if err != nil {
			return Written{}, err
		}
		w.Key.Name = k.chooseName(all, values)
	}
	// resolve returns what live holds, and what it is to hold.
	resolve := func(live *kube.Object) (found, wanted Values) {
		found, _ = k.Read(live)
		wanted = k.WithDefaults(w.Key.Name, values)
		for _, argument := range plan.keep {
			if found.has(argument) {
				wanted[argument] = found[argument]
			}
		}
		return found, wanted
	}
	w.Fill = func(secret *kube.Object) error {
		if err := k.checkTarget(w, secret); err != nil {
			return err
		}
		_, wanted := resolve(secret)
		if err := joinProblems(slices.Concat(k.Check(values), k.checkComplete(wanted))); err != nil {
			return err
		}
		if c.versioned() {
			ensureDigestKey(secret)
		}
		unhideLabels(secret)
		return k.put(secret, wanted)
	}
	w.Identical = func(live *kube.Object) bool { return k.same(resolve(live)) && sameLabels(live, w.Labels) }
	w.Stamp = dropLastApplied
	if err := c.verify(ctx, client, w); err != nil {
		return Written{}, err
	}
	result, err := w.Do(ctx, client)
	if err != nil {
		return Written{}, err
	}
	return Written{Secret: result.After, Unstored: plan.Unstored, Digests: c.digests(result.After), Duplicates: k.duplicates(ctx, client, result.After), Doubts: doubts}, nil
}

// verify rehearses the write, which fills in the secrets that stay as they are, and refuses a Secret that is another's before anything is sent.
func (c Config) verify(ctx context.Context, client *kube.Client, w claimed.Write) error {
	if c.Verify == nil {
		return nil
	}
	w.DryRun = true
	rehearsed, err := w.Do(ctx, client)
	if err != nil {
		return err
	}
	if err := c.Verify(rehearsed.After); err != nil {
		return fmt.Errorf("%s was not written, because it could not be verified: %w", w.Key, err)
	}
	return nil
}

// WriteManifest creates or updates a Secret of this kind from a manifest. Its data is
// stored as it is, keys that the table lacks included. w gives the key, the
// claim, and the labels and annotations.
func (k *Kind) WriteManifest(ctx context.Context, client *kube.Client, w claimed.Write, manifest *kube.Object) (claimed.Written, error) {
	values, err := k.Read(manifest)
	if err != nil {
		return claimed.Written{}, fmt.Errorf("%s is not a usable %s: %w", w.Key, k.Noun, err)
	}
	data, _ := dataOf(manifest) // Read has reported any fault.
	w.Labels = maps.Clone(w.Labels)
	delete(w.Labels, TypeLabel)
	w.Fill = func(secret *kube.Object) error {
		if err := k.checkTarget(w, secret); err != nil {
			return err
		}
		unhideLabels(secret)
		return putData(secret, k.label(values), data)
	}
	w.Stamp = dropLastApplied
	return w.Do(ctx, client)
}

// checkTarget refuses, even under adopt, a Secret that serves something else,
// such as argocd-secret: a later destroy would delete it.
func (k *Kind) checkTarget(w claimed.Write, live *kube.Object) error {
	if live.GetUID() == "" || KindOf(live) == k || w.Stored().Holds(live) {
		return nil
	}
	return fmt.Errorf("%s already exists and is not a %s. Nothing was changed. Choose another name", w.Key, k.Noun)
}

// sameLabels reports whether Slipway last wrote exactly these labels. They count
// as content, because they decide what generators deploy to a cluster.
func sameLabels(live *kube.Object, wanted map[string]string) bool {
	all, written := live.GetLabels(), map[string]string{}
	maps.Copy(written, hiddenLabels(live))
	for _, name := range ownership.MarksOf(live).Keys.Labels {
		if value, ok := all[name]; ok {
			written[name] = value
		}
	}
	return maps.Equal(written, wanted)
}

// dropLastApplied removes kubectl's copy of an adopted Secret, which would go on showing its old secrets.
func dropLastApplied(secret *kube.Object) {
	kube.SetAnnotation(secret, "kubectl.kubernetes.io/last-applied-configuration", "")
}

func joinProblems(problems []Problem) error {
	errs := make([]error, len(problems))
	for i, problem := range problems {
		errs[i] = problem
	}
	return errors.Join(errs...)
}

// duplicates returns a note for each other Secret that Argo CD might use instead of this one.
func (k *Kind) duplicates(ctx context.Context, client *kube.Client, secret *kube.Object) []string {
	key := kube.Secret.KeyOf(secret)
	values, _ := k.Read(secret)
	others, _ := k.others(ctx, client, key) // A note is not worth failing for.
	var notes []string
	for _, other := range others {
		if k.competes(other.values, values) {
			notes = append(notes, fmt.Sprintf("%s has the same %s as %s, and Argo CD may use either. Remove one of them", kube.Secret.KeyOf(other.secret), k.Address, key))
		} else if k == Cluster && other.values.text(ClusterName) == values.text(ClusterName) {
			notes = append(notes, fmt.Sprintf("%s has the same cluster name as %s, so no destination can use that name. Rename one of them", kube.Secret.KeyOf(other.secret), key))
		}
	}
	return notes
}

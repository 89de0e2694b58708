package apps

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// markProbe labels a scratch set with a digest of the name of the set that it stands for.
const markProbe = kube.MarkPrefix + "probe"

// probe finds out which names a set would generate. It creates a scratch set with the same
// generators, whose applications have no source and are never reconciled, and removes it again.
func (a Argo) probe(ctx context.Context, d Desired, set *kube.Object) (names []string, err error) {
	label := fmt.Sprintf("%.16x", sha256.Sum256([]byte(d.Key.Name)))
	// This also removes the copy of a run that was killed.
	sweep := func() error {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), time.Minute)
		defer cancel()
		for _, kind := range []kube.Kind{kube.ApplicationSet, kube.Application} {
			objects, err := a.Client.List(ctx, kind, d.Key.Namespace, markProbe+"="+label)
			for _, obj := range objects {
				if err == nil {
					_, err = a.Client.Delete(ctx, kind.KeyOf(obj), func(*kube.Object) (bool, error) { return true, nil })
				}
			}
			if err != nil {
				return err
			}
		}
		return nil
	}
	defer func() { err = errors.Join(err, sweep()) }()

	a.Progress.Report(d.Key.String(), "finding out which applications it would generate")
	key := kube.ApplicationSet.Key(d.Key.Namespace, "slipway-probe-"+kube.NewID()[:8])
	scratch := key.New()
	scratch.Object["spec"] = changes.ProbeSpec(SpecOf(set), key.Name, map[string]any{markProbe: label})
	scratch.SetLabels(map[string]string{markProbe: label})
	// It is marked as a failed create, so that a clean-up removes it if this run is killed.
	ownership.Marks{Claim: d.Claim, Progress: ownership.Progress{Unfinished: ownership.Creating}, OnDestroy: ownership.Orphan}.Put(scratch)
	if _, err := a.Client.Mutate(ctx, key, func(live *kube.Object) (*kube.Object, error) { return cmp.Or(live, scratch), nil }); err != nil {
		return nil, err
	}
	if _, err := a.quietly().Wait(ctx, WaitRequest{Targets: []Target{{Ref: Ref{Key: key}}}, GeneratedOnly: true}); err != nil {
		return nil, fmt.Errorf("%s was not written, because a trial of its spec failed, and a set that goes wrong can overwrite or delete applications.\n%w", d.Key, err)
	}
	apps, err := a.Generated(ctx, key)
	for _, app := range apps {
		names = append(names, changes.ProbedName(app))
	}
	return names, err
}

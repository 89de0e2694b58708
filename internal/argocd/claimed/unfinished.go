package claimed

import (
	"cmp"
	"context"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// WriteAll stores objects that only work together. It changes nothing unless the claim may have
// all of them. With an error, the result holds those that were written.
//
// A create stays marked unfinished until the last object is stored: no state
// has its claim yet, so only that mark lets the next run take the objects back.
func WriteAll(ctx context.Context, c *kube.Client, writes []Write) ([]Written, error) {
	for _, w := range writes {
		w.DryRun = true
		if _, err := w.Do(ctx, c); err != nil {
			return nil, err
		}
	}
	var results []Written
	for _, w := range writes {
		w.Unfinished = w.Previous == ""
		written, err := w.Do(ctx, c)
		if err != nil {
			return results, err
		}
		results = append(results, written)
	}
	for _, w := range writes {
		if err := Finish(ctx, c, w.Key, w.Claim); err != nil {
			return results, err
		}
	}
	return results, nil
}

// Begin stores an object with the marks that [ownership.Takeover.Decide] returned, which leaves it
// unfinished until [Finish]. It is for a caller that holds a lock, and so can decide before it writes.
func Begin(ctx context.Context, c *kube.Client, key kube.Key, decided ownership.Marks, fill func(*kube.Object)) error {
	_, err := c.Mutate(ctx, key, func(live *kube.Object) (*kube.Object, error) {
		if live == nil {
			live = key.New()
		}
		fill(live)
		decided.Put(live)
		return live, nil
	})
	return err
}

// BeginRemoval marks an object unfinished before what it stands for is removed, so that the next run
// knows if the removal stopped halfway. It returns the object, or nil if there is none that selects accepts.
func BeginRemoval(ctx context.Context, c *kube.Client, key kube.Key, selects func(*kube.Object) bool) (*kube.Object, error) {
	stored, err := c.Mutate(ctx, key, func(live *kube.Object) (*kube.Object, error) {
		if live != nil && selects(live) {
			ownership.Edit(live, func(marks *ownership.Marks) { marks.Unfinished = cmp.Or(marks.Unfinished, ownership.Updating) })
		}
		return live, nil
	})
	if stored == nil || !selects(stored) {
		return nil, err
	}
	return stored, nil
}

package credentials

import (
	"context"
	"encoding/json"
	"maps"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
)

// markHiddenLabels holds, as JSON, the labels that a drain has taken off a
// cluster, so that a later run can go on with it or undo it.
const markHiddenLabels = kube.MarkPrefix + "hidden-labels"

// undoTimeout bounds putting labels back, which must happen even after an interrupt.
const undoTimeout = 5 * time.Second

func hiddenLabels(secret *kube.Object) map[string]string {
	hidden := map[string]string{}
	_ = json.Unmarshal([]byte(secret.GetAnnotations()[markHiddenLabels]), &hidden) // No mark means none.
	return hidden
}

// relabel edits the labels of the Secret, if the removal's claim still holds it.
func (r Removal) relabel(ctx context.Context, client *kube.Client, edit func(labels, hidden map[string]string)) error {
	_, err := client.Mutate(ctx, r.Key, func(live *kube.Object) (*kube.Object, error) {
		if live == nil || !kube.Holds(r.ClaimID, live) {
			return nil, nil
		}
		labels, hidden := map[string]string{}, hiddenLabels(live)
		maps.Copy(labels, live.GetLabels())
		edit(labels, hidden)
		live.SetLabels(labels)
		mark, err := json.Marshal(hidden)
		if len(hidden) == 0 {
			mark = nil
		}
		kube.SetAnnotation(live, markHiddenLabels, string(mark))
		return live, err
	})
	return err
}

// hide takes off every label that is not among those to leave.
func (r Removal) hide(ctx context.Context, client *kube.Client, leave map[string]string) error {
	return r.relabel(ctx, client, func(labels, hidden map[string]string) {
		for name, value := range labels {
			if _, stays := leave[name]; !stays {
				hidden[name] = value
				delete(labels, name)
			}
		}
	})
}

func (r Removal) unhide(ctx context.Context, client *kube.Client) error {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), undoTimeout)
	defer cancel()
	return r.relabel(ctx, client, func(labels, hidden map[string]string) {
		maps.Copy(labels, hidden)
		clear(hidden)
	})
}

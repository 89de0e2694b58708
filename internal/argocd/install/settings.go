package install

import (
	"context"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/argocd/install/drift"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
)

const knownHostsKey = "ssh_known_hosts"

func isKnownHosts(key kube.Key) bool {
	return key == kube.ConfigMap.Key(key.Namespace, trust.KnownHosts.ConfigMap)
}

// spareOthersKeys prepares a rollback of a ConfigMap or Secret, whose stored manifest knows nothing of the tokens,
// accounts and keys written since. It puts back those that the upgrade overwrote, and keeps o from overwriting any.
func (r *run) spareOthersKeys(ctx context.Context, o *chartObject) error {
	before := r.plan.in.settings[o.key]
	if before != nil {
		// The upgrade may have deleted the object.
		live, err := r.Head(ctx, o.key)
		if err == nil && live == nil {
			err = r.write(ctx, o.key, o.Object)
		}
		if err != nil {
			return err
		}
	}
	var spared map[string]string
	stored, err := r.Mutate(ctx, o.key, func(live *kube.Object) (*kube.Object, error) {
		if live == nil {
			return nil, nil
		}
		if before != nil && before.GetUID() != live.GetUID() {
			for name, value := range marksOn(before) {
				kube.SetAnnotation(live, name, value)
			}
		}
		spared = r.plan.back.othersData(o, before, live)
		for key, value := range spared {
			if err := unstructured.SetNestedField(live.Object, value, "data", key); err != nil {
				return nil, err
			}
		}
		return live, nil
	})
	if stored == nil {
		return kube.RedactWith(err, r.redactor)
	}
	data, _ := o.Object.Object["data"].(map[string]any)
	for key, value := range spared {
		// Applying a key would make it the release's, and so fair game for the next rollback.
		if _, listed := data[key]; listed && drift.ReleaseOwns(stored, key) {
			data[key] = value
		} else {
			delete(data, key)
		}
	}
	return nil
}

// othersData returns the data that is not the release's to roll back. before is the object ahead of the upgrade, or nil.
func (w *wayBack) othersData(o *chartObject, before, live *kube.Object) map[string]string {
	now, earlier := drift.OthersData(o.key, o.Object, live), drift.OthersData(o.key, o.Object, before)
	if isKnownHosts(o.key) {
		// All hosts share one key. If Slipway's have changed since, the earlier text may hold one that is no longer trusted.
		lists := []string{now[knownHostsKey]}
		if before != nil && maps.Equal(marksOn(before), marksOn(live)) {
			lists = append(lists, earlier[knownHostsKey])
		}
		charted := server.Data(o.Object, knownHostsKey)
		if added := addedLines(lists, append([]string{charted}, w.failedHosts...)); added != "" {
			return map[string]string{knownHostsKey: strings.TrimRight(charted, "\n") + "\n" + added}
		}
		return nil
	}
	for key, value := range earlier {
		// A key that is missing from the same object was removed by its writer, not by the upgrade.
		if before.GetUID() != live.GetUID() || drift.ReleaseOwns(live, key) {
			now[key] = value
		}
	}
	return now
}

// addedLines returns the lines of texts that none of known has, each once.
func addedLines(texts, known []string) (added string) {
	seen := strings.Split(strings.Join(known, "\n")+"\n", "\n")
	for line := range strings.SplitSeq(strings.Join(texts, "\n"), "\n") {
		if !slices.Contains(seen, line) {
			seen, added = append(seen, line), added+line+"\n"
		}
	}
	return added
}

// marksOn returns Slipway's annotations, which on a ConfigMap record its accounts and hosts.
func marksOn(obj *kube.Object) map[string]string {
	marks := obj.GetAnnotations()
	maps.DeleteFunc(marks, func(name, _ string) bool { return !strings.HasPrefix(name, kube.MarkPrefix) })
	return marks
}

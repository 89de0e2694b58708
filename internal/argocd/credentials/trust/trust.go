// Package trust manages single hosts in the ConfigMaps from which Argo CD learns
// SSH host keys and TLS certificates, and single keys in the one for GPG. The chart
// and other writers share those ConfigMaps, so each entry has a claim of its own.
package trust

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"path"
	"slices"
	"strings"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Store is one of the ConfigMaps. An entry's content is text: a host's
// certificates in PEM, its keys as JoinKeys writes them, or a GPGKey's Content.
type Store struct {
	// ConfigMap is its name.
	ConfigMap string
	// CheckHost reports why the store cannot have an entry for a host.
	CheckHost func(host string) error

	get func(data map[string]string, host string) string
	// set removes the entry if content is empty.
	set func(data map[string]string, host, content string)
	// restorable keeps a copy of each entry beside its claim, for Restore.
	restorable bool
}

// markEntry begins the annotation that holds one host's record.
const markEntry = kube.MarkPrefix + "host-"

// record is the annotation of one host. It is a stored format.
type record struct {
	Host string `json:"host"`
	ownership.EntryMarks
	Content string `json:"content,omitempty"`
}

// markFor uses a digest because a host can hold characters that an annotation's name cannot.
func markFor(host string) string {
	digest := sha256.Sum256([]byte(host))
	return fmt.Sprintf("%s%x", markEntry, digest[:8])
}

// Entry is what a store holds for one host.
type Entry struct {
	Content string
	// Synced is set if Argo CD itself deploys the ConfigMap, and so may undo changes to it.
	Synced bool
	// Claimed carries the entry's marks, in the form that package ownership reads. It is nil if there is no ConfigMap.
	Claimed *kube.Object
}

// Gone reports whether nothing is left of the entry for the claim to repair or to remove.
// A claim that was written stays on the ConfigMap when the content is dropped, and only Remove takes it off.
func (e Entry) Gone(claim ownership.Claim) bool {
	return e.Content == "" && (e.Claimed == nil || ownership.IsProvisional(claim.ID) || !claim.Holds(e.Claimed))
}

// Key names a host's entry in messages.
func (s *Store) Key(namespace, host string) kube.Key {
	return kube.Kind{Name: "the entry for " + host + " in ConfigMap"}.Key(namespace, s.ConfigMap)
}

// DataKey returns the key of the ConfigMap that holds a host's entry.
func (s *Store) DataKey(host string) string {
	if s == KnownHosts {
		return knownHostsKey
	}
	return host
}

// EntryIn returns a host's entry in the store's ConfigMap.
func (s *Store) EntryIn(configMap *kube.Object, host string) Entry {
	var r record
	_ = json.Unmarshal([]byte(configMap.GetAnnotations()[markFor(host)]), &r) // No record, or a mangled one, is no claim.
	synced := configMap.GetAnnotations()["argocd.argoproj.io/tracking-id"] != "" || configMap.GetLabels()["argocd.argoproj.io/instance"] != ""
	return Entry{Content: s.get(dataOf(configMap), host), Synced: synced, Claimed: r.AsObject(configMap)}
}

// Read returns a host's entry, whose content is empty if there is none.
func (s *Store) Read(ctx context.Context, client *kube.Client, namespace, host string) (Entry, error) {
	configMap, err := client.Get(ctx, kube.ConfigMap.Key(namespace, s.ConfigMap))
	if configMap == nil {
		return Entry{}, err
	}
	return s.EntryIn(configMap, host), nil
}

// Lists reports whether a host has an entry, or falls under a wildcard that Slipway has written.
func (s *Store) Lists(ctx context.Context, client *kube.Client, namespace, host string) (bool, error) {
	configMap, err := client.Get(ctx, kube.ConfigMap.Key(namespace, s.ConfigMap))
	if configMap == nil {
		return false, err
	}
	return s.get(dataOf(configMap), host) != "" || slices.ContainsFunc(recordsOn(configMap), func(r record) bool {
		matches, _ := path.Match(strings.NewReplacer("[", `\[`, "]", `\]`).Replace(r.Host), host)
		return matches
	}), nil
}

// Write sets a host's entry under a claim. It returns a *ownership.TakenError if the
// host has an entry that is another's.
func (s *Store) Write(ctx context.Context, client *kube.Client, namespace, host, content string, takeover ownership.Takeover) (Entry, error) {
	key := kube.ConfigMap.Key(namespace, s.ConfigMap)
	stored, err := client.Mutate(ctx, key, func(live *kube.Object) (*kube.Object, error) {
		if live == nil {
			// Creating it would make a later installation of the chart conflict with it.
			return nil, fmt.Errorf("%s does not exist. Install Argo CD first, or check the namespace", key)
		}
		found := s.EntryIn(live, host)
		if found.Content == "" {
			found.Claimed = nil
		}
		marks, err := takeover.Decide(s.Key(namespace, host), found.Claimed, found.Content == content, time.Now())
		if err != nil {
			return nil, err
		}
		// One request writes it all, so the entry is never unfinished.
		r := record{Host: host, EntryMarks: marks.Finish().ForEntry()}
		if s.restorable {
			r.Content = content
		}
		mark, _ := json.Marshal(r) // Strings always encode.
		kube.SetAnnotation(live, markFor(host), string(mark))
		return live, s.put(live, host, content)
	})
	if err != nil {
		return Entry{}, err
	}
	return s.EntryIn(stored, host), nil
}

// Remove deletes a host's entry if the claim holds it.
func (s *Store) Remove(ctx context.Context, client *kube.Client, namespace, host string, claim ownership.Claim) error {
	_, err := client.Mutate(ctx, kube.ConfigMap.Key(namespace, s.ConfigMap), func(live *kube.Object) (*kube.Object, error) {
		if live == nil {
			return nil, nil
		}
		if may, err := claim.MayRemove(s.Key(namespace, host), s.EntryIn(live, host).Claimed, "", time.Now()); !may {
			return nil, err
		}
		kube.SetAnnotation(live, markFor(host), "")
		return live, s.put(live, host, "")
	})
	return err
}

// Restore puts back the known hosts that Slipway manages. Call it after the
// chart has been applied: that resets the one key in which all of them live.
func Restore(ctx context.Context, client *kube.Client, namespace string) error {
	_, err := client.Mutate(ctx, kube.ConfigMap.Key(namespace, KnownHosts.ConfigMap), func(live *kube.Object) (*kube.Object, error) {
		if live == nil {
			return nil, nil
		}
		var errs []error
		for _, r := range recordsOn(live) {
			if r.Content != "" {
				errs = append(errs, KnownHosts.put(live, r.Host, r.Content))
			}
		}
		return live, errors.Join(errs...)
	})
	return err
}

// Explains reports whether a key of a live ConfigMap differs from the chart's text only in the hosts that Slipway manages.
func Explains(live *kube.Object, key, charted string) bool {
	s := map[string]*Store{KnownHosts.ConfigMap: KnownHosts, Certificates.ConfigMap: Certificates, GPGKeys.ConfigMap: GPGKeys}[live.GetName()]
	if s == nil {
		return false
	}
	have, want := dataOf(live), map[string]string{key: charted}
	for _, r := range recordsOn(live) {
		s.set(have, r.Host, "")
		s.set(want, r.Host, "")
	}
	return have[key] == want[key]
}

func recordsOn(configMap *kube.Object) (records []record) {
	for name, mark := range configMap.GetAnnotations() {
		var r record
		if strings.HasPrefix(name, markEntry) && json.Unmarshal([]byte(mark), &r) == nil {
			records = append(records, r)
		}
	}
	return records
}

func (s *Store) put(configMap *kube.Object, host, content string) error {
	data := dataOf(configMap)
	if s.get(data, host) == content {
		return nil
	}
	s.set(data, host, content)
	return unstructured.SetNestedStringMap(configMap.Object, data, "data")
}

func dataOf(configMap *kube.Object) map[string]string {
	if data, _, _ := unstructured.NestedStringMap(configMap.Object, "data"); data != nil {
		return data
	}
	return map[string]string{}
}

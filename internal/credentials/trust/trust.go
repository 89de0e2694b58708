// Package trust manages single hosts in the ConfigMaps from which Argo CD learns
// SSH host keys and TLS certificates. The chart and other writers share those
// ConfigMaps, so each host has a claim of its own.
package trust

import (
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Store is one of the two ConfigMaps. An entry's content is text: a host's
// certificates in PEM, or its keys as JoinKeys writes them.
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

// record is a stored format.
type record struct {
	Host    string       `json:"host"`
	Claim   string       `json:"claim"`
	Owner   string       `json:"owner,omitempty"`
	Manager kube.Manager `json:"managedBy"`
	Content string       `json:"content,omitempty"`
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
	// claimed stands for the entry where kube's claims expect an object.
	claimed *kube.Object
}

// HeldBy reports whether the claim with this ID is the one on the entry.
func (e Entry) HeldBy(claimID string) bool { return e.claimed != nil && kube.Holds(claimID, e.claimed) }

// MarkedBy is HeldBy for a claim that has been written. Its mark outlasts the
// content, and only Remove takes it off.
func (e Entry) MarkedBy(claimID string) bool { return e.HeldBy(claimID) && !kube.IsImported(claimID) }

// ImportedID returns the claim ID for an entry that exists and was just imported.
func (e Entry) ImportedID() string { return kube.ImportedID(e.claimed) }

func (s *Store) entry(configMap *kube.Object, host string) Entry {
	var r record
	_ = json.Unmarshal([]byte(configMap.GetAnnotations()[markFor(host)]), &r) // No record, or a mangled one, is no claim.
	claimed := &kube.Object{}
	claimed.SetUID(configMap.GetUID())
	kube.Marks{Claim: kube.Claim{ID: r.Claim, Owner: r.Owner, Manager: r.Manager}}.Put(claimed)
	synced := configMap.GetAnnotations()["argocd.argoproj.io/tracking-id"] != "" || configMap.GetLabels()["argocd.argoproj.io/instance"] != ""
	return Entry{Content: s.get(dataOf(configMap), host), Synced: synced, claimed: claimed}
}

// Read returns a host's entry, whose content is empty if there is none.
func (s *Store) Read(ctx context.Context, client *kube.Client, namespace, host string) (Entry, error) {
	configMap, err := client.Get(ctx, kube.ConfigMap.Key(namespace, s.ConfigMap))
	if configMap == nil {
		return Entry{}, err
	}
	return s.entry(configMap, host), nil
}

// Write sets a host's entry under a claim. It returns a *kube.TakenError if the
// host has an entry that is another's.
func (s *Store) Write(ctx context.Context, client *kube.Client, namespace, host, content string, takeover kube.Takeover) (Entry, error) {
	key := kube.ConfigMap.Key(namespace, s.ConfigMap)
	r := record{Host: host, Claim: takeover.Claim.ID, Owner: takeover.Claim.Owner, Manager: takeover.Claim.Manager}
	if s.restorable {
		r.Content = content
	}
	mark, err := json.Marshal(r)
	if err != nil {
		return Entry{}, err
	}
	stored, err := client.Mutate(ctx, key, func(live *kube.Object) (*kube.Object, error) {
		if live == nil {
			// Creating it would make a later installation of the chart conflict with it.
			return nil, fmt.Errorf("%s does not exist. Install Argo CD first, or check the namespace", key)
		}
		if found := s.entry(live, host); found.Content != "" {
			name := kube.Kind{Name: "the entry for " + host + " in ConfigMap"}.Key(namespace, s.ConfigMap)
			if err := takeover.Check(name, found.claimed, found.Content == content); err != nil {
				return nil, err
			}
		}
		kube.SetAnnotation(live, markFor(host), string(mark))
		return live, s.put(live, host, content)
	})
	if err != nil {
		return Entry{}, err
	}
	return s.entry(stored, host), nil
}

// Remove deletes a host's entry if the claim holds it.
func (s *Store) Remove(ctx context.Context, client *kube.Client, namespace, host, claimID string) error {
	_, err := client.Mutate(ctx, kube.ConfigMap.Key(namespace, s.ConfigMap), func(live *kube.Object) (*kube.Object, error) {
		if live == nil || !s.entry(live, host).HeldBy(claimID) {
			return nil, nil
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
		for name, mark := range live.GetAnnotations() {
			var r record
			if strings.HasPrefix(name, markEntry) && json.Unmarshal([]byte(mark), &r) == nil && r.Content != "" {
				errs = append(errs, KnownHosts.put(live, r.Host, r.Content))
			}
		}
		return live, errors.Join(errs...)
	})
	return err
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

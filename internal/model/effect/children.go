package effect

import (
	"slices"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"k8s.io/apimachinery/pkg/util/json"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// A Child is an application, set or project that an application deploys.
type Child struct {
	ID readiness.ResourceID
	// Live is nil if it does not exist, and Next if the sync deletes it.
	Live, Next *kube.Object
	// Touched says that the sync writes or deletes it.
	Touched bool
	// Unread says that it may exist, but could not be read.
	Unread bool
}

// Children returns the objects of the given kinds that the sync deploys or deletes.
func (s *Sync) Children(kinds ...kube.Kind) []Child {
	var children []Child
	for i, c := range slices.Concat(s.changes, s.kept) {
		if !slices.ContainsFunc(kinds, c.id.Is) || c.action == Leave || c.action == Run {
			continue
		}
		child := Child{ID: c.id, Live: c.live, Next: c.live, Touched: i < len(s.changes), Unread: c.live == nil && c.action != Add}
		switch {
		case !child.Touched:
		case c.action == Prune:
			child.Next = nil
		case c.live == nil && c.after != nil:
			child.Next = &kube.Object{Object: c.after}
		case c.live != nil && len(c.differences) > 0:
			child.Next = c.patched()
		}
		children = append(children, child)
	}
	return children
}

// patched returns the live object after the change, which keeps what other writers have set.
func (c *change) patched() *kube.Object {
	encode := func(content map[string]any) []byte { text, _ := json.Marshal(content); return text }
	next := &kube.Object{}
	patch, err := jsonpatch.CreateMergePatch(encode(c.before), encode(c.after))
	if err == nil {
		patch, err = jsonpatch.MergePatch(encode(c.live.Object), patch)
	}
	if err != nil || json.Unmarshal(patch, &next.Object) != nil {
		next.Object = c.after
	}
	return next
}

// Same reports whether two renders have the same objects.
func (t *Targets) Same(other *Targets) bool {
	return len(t.ids) == len(other.ids) && !slices.ContainsFunc(t.ids, func(id readiness.ResourceID) bool {
		return other.Get(id) == nil || !values.Equal(t.Get(id).Object, other.Get(id).Object)
	})
}

// Empty reports whether there is no object to show.
func (s *Sync) Empty() bool { return len(s.changes)+len(s.risks) == 0 }

// Idle reports whether the sync adds, changes and loses nothing.
func (s *Sync) Idle() bool {
	return !slices.ContainsFunc(s.changes, func(c *change) bool { return c.action != Run })
}

// ChangesSecrets reports whether the sync changes the data of a Secret.
func (s *Sync) ChangesSecrets() bool {
	return slices.ContainsFunc(s.changes, (*change).changesSecret)
}

func (c *change) changesSecret() bool {
	return c.action == Change && c.id.Is(kube.Secret) && !values.Equal(c.before["data"], c.after["data"])
}

// FindRandom warns of the changed Secrets that come out differently in two renders of the same source.
func (s *Sync) FindRandom(first, second *Targets) {
	for _, c := range s.changes {
		if again := second.Get(c.id); c.changesSecret() && again != nil && !values.Equal(first.Get(c.id).Object, again.Object) {
			c.warn(Overwrites, "each render makes up new data for {}, so the sync replaces the data in use")
		}
	}
}

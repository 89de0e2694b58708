package core

import (
	"errors"
	"strings"
	"sync"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// A writeFixture is one ConfigMap, and a client that reaches it through a proxy.
type writeFixture struct {
	cluster
	t     *testing.T
	proxy *sandbox.Proxy
	key   kube.Key
}

func newWriteFixture(t *testing.T) writeFixture {
	c := newCluster(t)
	proxy := c.env.Proxy(t)
	c.client = connect(t, proxy.Kubeconfig)
	return writeFixture{cluster: c, t: t, proxy: proxy, key: kube.ConfigMap.Key(c.namespace, "settings")}
}

// store writes as another client.
func (f writeFixture) store(fields string) {
	f.env.Apply(f.t, f.namespace, "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: settings}\n"+fields)
}

func (f writeFixture) remove() { f.env.Delete(f.t, harness.ConfigMaps, f.namespace, f.key.Name) }

func (f writeFixture) live() *kube.Object {
	return f.env.Find(f.t, harness.ConfigMaps, f.namespace, f.key.Name)
}

func (f writeFixture) loseFirstReply(verb string) {
	var once sync.Once
	f.proxy.SetHook(func(r sandbox.Request) (fault sandbox.Fault) {
		if r.Verb == verb {
			once.Do(func() { fault.LoseReply = true })
		}
		return fault
	})
}

func (f writeFixture) writes() string {
	var verbs []string
	for _, r := range f.proxy.Requests() {
		if r.IsWrite() {
			verbs = append(verbs, r.Verb)
		}
	}
	return strings.Join(verbs, " ")
}

// annotate sets an annotation with Mutate. interfere runs once, between the first read and the first write.
func (f writeFixture) annotate(interfere func()) *kube.Object {
	interfere = sync.OnceFunc(interfere)
	stored, err := f.client.Mutate(f.t.Context(), f.key, func(live *kube.Object) (*kube.Object, error) {
		interfere()
		if live == nil {
			live = f.key.New()
		}
		kube.SetAnnotation(live, "ours", "yes")
		return live, nil
	})
	harness.Check(f.t, err)
	harness.Equal(f.t, "the annotation", f.live().GetAnnotations()["ours"], "yes")
	harness.Equal(f.t, "the version that Mutate returned", stored.GetResourceVersion(), f.live().GetResourceVersion())
	return stored
}

func TestMutateConvergesAndKeepsOtherWritersChanges(t *testing.T) {
	t.Parallel()
	rival := func(f writeFixture) { f.store("data: {theirs: new}") }
	for name, tc := range map[string]struct {
		exists         bool
		interfere      func(writeFixture)
		writes, theirs string
	}{
		"created meanwhile":      {false, rival, "create update", "new"},
		"changed meanwhile":      {true, rival, "update update", "new"},
		"deleted meanwhile":      {true, writeFixture.remove, "update create", ""},
		"a create's reply lost":  {false, func(f writeFixture) { f.loseFirstReply("create") }, "create create", ""},
		"an update's reply lost": {true, func(f writeFixture) { f.loseFirstReply("update") }, "update update", "old"},
	} {
		t.Run(name, func(t *testing.T) {
			f := newWriteFixture(t)
			if tc.exists {
				f.store("data: {theirs: old}")
			}
			stored := f.annotate(func() { tc.interfere(f) })
			harness.Equal(t, "the other writer's value", harness.Field(stored, "data", "theirs"), tc.theirs)
			f.annotate(func() {})
			harness.Equal(t, "the writes, with none for the second call", f.writes(), tc.writes)
		})
	}
}

func TestMutateWritesNothingThatIsRefused(t *testing.T) {
	f := newWriteFixture(t)
	refusal := errors.New("not ours")
	_, err := f.client.Mutate(t.Context(), f.key, func(*kube.Object) (*kube.Object, error) { return f.key.New(), refusal })
	harness.Equal(t, "the error", err, refusal)

	_, err = f.client.Mutate(t.Context(), f.key, func(*kube.Object) (*kube.Object, error) {
		misspelt := f.key.New()
		misspelt.Object["dada"] = map[string]any{}
		return misspelt, nil
	})
	if !kube.HasFault(err, kube.Rejected) || !strings.Contains(err.Error(), `unknown field "dada"`) || f.live() != nil {
		t.Errorf("an unknown field gave the error %v and the object %v", err, f.live())
	}
}

func TestMutateWaitsForItsKindToBeInstalled(t *testing.T) {
	f := newWriteFixture(t)
	key := kube.Kind{Group: f.namespace + ".example.com", Version: "v1", Resource: "widgets", Name: "Widget"}.Key(f.namespace, "first")
	calls := 0
	stored, err := f.client.Mutate(t.Context(), key, func(*kube.Object) (*kube.Object, error) {
		if calls++; calls == 2 {
			f.env.Apply(t, "", strings.ReplaceAll(`{apiVersion: apiextensions.k8s.io/v1, kind: CustomResourceDefinition, metadata: {name: widgets.GROUP}, spec: {
  group: GROUP, scope: Namespaced, names: {plural: widgets, kind: Widget},
  versions: [{name: v1, served: true, storage: true, schema: {openAPIV3Schema: {type: object}}}]}}`, "GROUP", key.Kind.Group))
		}
		return key.New(), nil
	})
	harness.Check(t, err)
	harness.Equal(t, "the widget having a UID", stored.GetUID() != "", true)
}

func TestPatchCreatesNothingAndHonoursAPrecondition(t *testing.T) {
	f := newWriteFixture(t)
	if stored, err := f.client.Annotate(t.Context(), f.key, "ours", "yes"); stored != nil || err != nil || f.live() != nil {
		t.Fatalf("an absent object gave %v and the error %v", stored, err)
	}
	f.store("data: {theirs: old}")
	stale := f.live().GetResourceVersion()
	f.store("data: {theirs: new}")
	_, err := f.client.Patch(t.Context(), f.key, map[string]any{"metadata": map[string]any{"resourceVersion": stale}, "data": nil})
	if !kube.HasFault(err, kube.Conflict) {
		t.Errorf("a stale version gave the error %v", err)
	}
}

func TestDeleteRemovesOnlyWhatItsCallerSaw(t *testing.T) {
	t.Parallel()
	for name, tc := range map[string]struct {
		interfere func(writeFixture)
		// stays says that the object is still there afterwards, and that Delete must not report it.
		stays bool
	}{
		"changed meanwhile":  {func(f writeFixture) { f.store("data: {owner: them}") }, true},
		"replaced meanwhile": {func(f writeFixture) { f.remove(); f.store("data: {owner: them}") }, true},
		"touched meanwhile":  {func(f writeFixture) { f.store("data: {owner: us, more: text}") }, false},
		"deleted meanwhile":  {writeFixture.remove, false},
		"the reply lost":     {func(f writeFixture) { f.loseFirstReply("delete") }, false},
	} {
		t.Run(name, func(t *testing.T) {
			f := newWriteFixture(t)
			f.store("data: {owner: us}")
			interfere := sync.OnceFunc(func() { tc.interfere(f) })
			deleted, err := f.client.Delete(t.Context(), f.key, func(live *kube.Object) (bool, error) {
				interfere()
				return harness.Field(live, "data", "owner") == "us", nil
			})
			harness.Check(t, err)
			harness.Equal(t, "the object staying", f.live() != nil, tc.stays)
			harness.Equal(t, "a deletion being reported", deleted != nil, !tc.stays)
		})
	}
}

func TestDeleteStoresFinalizersFirstAndAsksOnlyOnce(t *testing.T) {
	f := newWriteFixture(t)
	f.store("")
	for range 2 {
		deleted, err := f.client.Delete(t.Context(), f.key, func(live *kube.Object) (bool, error) {
			kube.EditFinalizers(live, nil, "example.com/hold")
			return true, nil
		})
		harness.Check(t, err)
		harness.Equal(t, "the UID", deleted.GetUID(), f.live().GetUID())
	}
	harness.Equal(t, "the writes", f.writes(), "update delete")
	harness.Equal(t, "the object being deleted", f.live().GetDeletionTimestamp() != nil, true)
}

func TestHeadAndHeadsReturnMetadata(t *testing.T) {
	f := newWriteFixture(t)
	f.store("data: {key: value}")
	head, err := f.client.Head(t.Context(), f.key)
	harness.Check(t, err)
	if head.GetUID() != f.live().GetUID() || head.GetKind() != "ConfigMap" || head.Object["data"] != nil {
		t.Errorf("got %v", head)
	}
	if absent, err := f.client.Head(t.Context(), kube.ConfigMap.Key(f.namespace, "absent")); absent != nil || err != nil {
		t.Errorf("an absent object gave %v and the error %v", absent, err)
	}
	for selector, want := range map[string]int{"": 1, "team=shop": 0} {
		heads, err := f.client.Heads(t.Context(), kube.ConfigMap, f.namespace, selector)
		harness.Check(t, err)
		harness.Equal(t, "the objects that match "+selector, len(heads), want)
	}
}

func TestReannotateTrustsWhatWasSeenOnlyWhileItIsCurrent(t *testing.T) {
	f, errGone := newWriteFixture(t), errors.New("it is gone")
	reannotate := func(seen *kube.Object, value string) error {
		return f.client.Reannotate(t.Context(), f.key, seen, func(live *kube.Object) (*kube.Object, error) {
			if live == nil {
				return nil, errGone
			}
			kube.SetAnnotation(live, "mark", value)
			return live, nil
		})
	}
	mark := func(seen *kube.Object, value string) {
		t.Helper()
		harness.Check(t, reannotate(seen, value))
		harness.Equal(t, "the mark", f.live().GetAnnotations()["mark"], value)
	}
	f.store("data: {a: one}")
	trimmed := f.live()
	delete(trimmed.Object, "data")
	mark(trimmed, "set")
	mark(f.live(), "set")
	mark(f.live(), "")
	harness.Equal(t, "the requests for what was current", len(f.proxy.Requests()), 2)

	mark(trimmed, "again")
	harness.Equal(t, "the writes", f.writes(), "patch patch patch update")
	harness.Equal(t, "the data", harness.Field(f.live(), "data", "a"), "one")

	seen := f.live()
	f.remove()
	harness.Equal(t, "the error for a deleted object", errors.Is(reannotate(seen, ""), errGone), true)
}

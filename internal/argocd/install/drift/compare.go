package drift

import (
	"fmt"
	"maps"
	"reflect"
	"slices"

	"k8s.io/apimachinery/pkg/api/resource"
	managed "sigs.k8s.io/structured-merge-diff/v6/fieldpath"
	"sigs.k8s.io/structured-merge-diff/v6/value"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// comparison walks a manifest's object beside the live one, and fills in the edit.
// It needs no schema: the managed fields say which maps and lists are merged, and by which keys.
type comparison struct {
	*Edit
	writers
	// unwanted holds the fields that are an edit if the manifest lacks them.
	unwanted *managed.Set
	// keepsZeros is set if the release owns even those zero values that the API server does not store.
	// One that is gone and unowned was then removed by someone.
	keepsZeros bool
}

// place is one field, as the API server names it and as a person reads it.
type place struct {
	field managed.Path
	shown fieldpath.Path
}

// child is a key of a map or an element of a list. A side that lacks it is nil.
type child struct {
	place
	want, have any
	// stated is set if the manifest has it, if only as null.
	stated bool
}

// compare returns want, with the live value wherever an expected writer has set one.
func (c *comparison) compare(at place, want, have any) any {
	children, merged := c.children(at, want, have)
	if !merged {
		return c.compareWhole(at, want, have)
	}
	// Where an edit replaced one field by another, such as a valueFrom by a value, the new one has to go too: both together are invalid.
	replaced := len(at.shown) > 0 && at.shown[0].Key == "spec" && slices.ContainsFunc(children, func(ch child) bool {
		_, merged := c.children(ch.place, ch.want, ch.have)
		return (!merged || ch.have == nil) && c.differs(ch.place, ch.want, ch.have)
	})
	for _, ch := range children {
		switch {
		case !ch.stated && additionCounts(ch.shown) && (c.unwanted.Has(ch.field) || (replaced && c.others.Has(ch.field))):
			c.noteAdded(ch.place)
		case ch.stated || additionCounts(ch.shown):
			repaired := c.compare(ch.place, ch.want, ch.have)
			if parent, isMap := want.(map[string]any); isMap && ch.stated {
				parent[*ch.field[len(ch.field)-1].FieldName] = repaired
			}
		}
	}
	return want
}

// compareWhole is compare for a value that the API server tracks as a whole.
func (c *comparison) compareWhole(at place, want, have any) any {
	switch {
	case c.expected.Has(at.field) && !c.release.Has(at.field):
		return have
	case c.differs(at, want, have):
		c.Changed = append(c.Changed, at.shown.String())
	case isBlank(want) && !isBlank(have) && additionCounts(at.shown) && c.byHand.Has(at.field) && c.unwanted.Has(at.field) && !c.release.Has(at.field):
		c.noteAdded(at)
	}
	return want
}

func (c *comparison) noteAdded(at place) {
	c.Added = append(c.Added, at.shown.String())
	c.addedFields.Insert(at.field)
}

func (c *comparison) differs(at place, want, have any) bool {
	switch {
	case isBlank(want), c.release.Has(at.field), c.expected.Has(at.field):
		return false
	case have == nil && c.keepsZeros:
		return true
	}
	// Without a sign that someone took the value from the release, a key beyond the manifest's may be a default.
	return !covers(want, have) || (c.others.Has(at.field) && !c.release.Empty() && !covers(have, want))
}

// additionCounts is false where additions are routine: labels and annotations, such as that of a
// restart, the status, and replicas that the manifest leaves to an autoscaler.
func additionCounts(path fieldpath.Path) bool {
	return !slices.ContainsFunc(path, func(step fieldpath.Step) bool { return step.Key == "metadata" }) &&
		path[0].Key != "status" && path.String() != "spec.replicas"
}

// children pairs what is inside want and have, if the API server keeps track of each by itself.
func (c *comparison) children(at place, want, have any) (children []child, merged bool) {
	var known []managed.PathElement
	for _, fields := range []*managed.Set{c.release, c.expected, c.others} {
		for _, step := range at.field {
			fields = fields.WithPrefix(step)
		}
		known = slices.AppendSeq(slices.AppendSeq(known, fields.Members.All()), fields.Children.All())
	}
	slices.SortFunc(known, managed.PathElement.Compare)
	known = slices.CompactFunc(known, managed.PathElement.Equals)
	below := func(step managed.PathElement, shown fieldpath.Path) place {
		return place{append(at.field.Copy(), step), shown}
	}

	wantMap, isMap := want.(map[string]any)
	haveMap, _ := have.(map[string]any)
	unowned := len(known) == 0 && !c.release.Has(at.field) && !c.expected.Has(at.field) && !c.others.Has(at.field)
	if (isMap && unowned && have != nil) || (len(known) > 0 && known[0].FieldName != nil) {
		keys := slices.AppendSeq(slices.Collect(maps.Keys(wantMap)), maps.Keys(haveMap))
		slices.Sort(keys)
		for _, key := range slices.Compact(keys) {
			_, stated := wantMap[key]
			children = append(children, child{below(managed.FieldNameElement(key), at.shown.Key(key)), wantMap[key], haveMap[key], stated})
		}
		return children, true
	}
	if len(known) == 0 {
		return nil, false
	}

	wantList, _ := want.([]any)
	haveList, _ := have.([]any)
	pair := func(step managed.PathElement, i int, item any, stated bool) {
		ch := child{place: below(step, at.shown.Index(i)), stated: stated}
		fields, _ := item.(map[string]any)
		if name, _ := fields["name"].(string); name != "" {
			ch.shown = at.shown.Key(name)
		}
		if j := slices.IndexFunc(haveList, func(live any) bool { return selects(step, live) }); j >= 0 {
			ch.have = haveList[j]
		}
		if stated {
			ch.want = item
		}
		children = append(children, ch)
	}
	for i, item := range wantList {
		step := managed.IndexElement(i) // Nobody has the element, so it is gone.
		if j := slices.IndexFunc(known, func(step managed.PathElement) bool { return selects(step, item) }); j >= 0 {
			step = known[j]
		}
		pair(step, i, item, true)
	}
	for i, item := range haveList {
		j := slices.IndexFunc(known, func(step managed.PathElement) bool { return selects(step, item) })
		if j >= 0 && !slices.ContainsFunc(children, func(ch child) bool { return ch.field[len(at.field)].Equals(known[j]) }) {
			pair(known[j], i, item, false)
		}
	}
	return children, true
}

// selects reports whether step identifies that element of a list.
func selects(step managed.PathElement, item any) bool {
	if step.Key == nil {
		return step.Value != nil && values.Equal((*step.Value).Unstructured(), item)
	}
	fields, _ := item.(map[string]any)
	return !slices.ContainsFunc(*step.Key, func(key value.Field) bool {
		given, found := fields[key.Name]
		if !found { // The key has a default, which for a port's protocol is not the only value in use.
			return key.Name == "protocol" && key.Value.Unstructured() != "TCP"
		}
		return !values.Equal(key.Value.Unstructured(), given)
	})
}

// covers reports whether the API server could have made have out of want, by adding defaults and normalising quantities.
func covers(want, have any) bool {
	switch want := want.(type) {
	case nil:
		return true
	case map[string]any:
		have, _ := have.(map[string]any)
		return !slices.ContainsFunc(slices.Collect(maps.Keys(want)), func(key string) bool { return !covers(want[key], have[key]) })
	case []any:
		have, _ := have.([]any)
		return slices.EqualFunc(want, have, covers)
	}
	if have == nil {
		return reflect.ValueOf(want).IsZero()
	}
	quantity, err := resource.ParseQuantity(fmt.Sprint(want))
	return values.Equal(want, have) || (err == nil && quantity.String() == have)
}

// isBlank reports whether a value states nothing.
func isBlank(v any) bool {
	switch v := v.(type) {
	case map[string]any:
		return !slices.ContainsFunc(slices.Collect(maps.Values(v)), func(inner any) bool { return !isBlank(inner) })
	case []any:
		return len(v) == 0
	}
	return v == nil
}

package effect

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/data/values"
)

// fieldLimit is the most characters that a Field shows of a value.
const fieldLimit = 200

// Show returns the objects and the risks, in order and without secrets. Unless withValues is set, they have no value but images and replica counts.
// suspects are values to hide besides the veil's.
func (s *Sync) Show(veil *Veil, suspects []string, withValues bool) ([]Object, []Risk) {
	m := masker{veil: veil, plainOnly: !withValues}
	if withValues {
		m.learn(slices.Concat(s.changes, s.kept), suspects)
	}
	found := slices.Clone(s.risks)
	objects := make([]Object, len(s.changes))
	for i, c := range s.changes {
		objects[i], found = m.show(c, withValues), append(found, c.risks...)
	}
	risks := make([]Risk, len(found))
	for i, r := range found {
		risks[i] = Risk{r.kind, strings.Replace(r.message, "{}", veil.id(r.id).String(), 1)}
	}
	actions := []Action{Prune, Leave, Add, Change, Run}
	slices.SortStableFunc(objects, func(a, b Object) int {
		return cmp.Or(slices.Index(actions, a.Action)-slices.Index(actions, b.Action), cmp.Compare(a.ID.String(), b.ID.String()))
	})
	slices.SortStableFunc(risks, Risk.Compare)
	return objects, risks
}

// Compare puts the graver of two risks first.
func (r Risk) Compare(other Risk) int {
	kinds := []RiskKind{LosesData, DoesNotRender, Forbidden, FailsSync, Overwrites, NoEffect}
	return slices.Index(kinds, r.Kind) - slices.Index(kinds, other.Kind)
}

func (m masker) show(c *change, withValues bool) Object {
	o := Object{ID: m.veil.id(c.id), Action: c.action, Note: c.note}
	if !withValues && len(c.differences) == 0 {
		return o
	}
	before, after := m.mask(c)
	for _, d := range c.differences {
		field := Field{Path: m.veil.path(d.path()).String(), Edit: d.edit()}
		if withValues || isPlain(d.path()) {
			field.Before, field.After = oneLine(m.veil.path(d.before), before, withValues), oneLine(m.veil.path(d.after), after, withValues)
		}
		o.Fields = append(o.Fields, field)
	}
	if withValues && c.action != Leave && c.action != Run && (c.action != Change || len(c.differences) > 0) {
		o.Before, o.After = asYAML(before), asYAML(after)
	}
	return o
}

// isPlain reports whether a path may lead to an image or a replica count.
func isPlain(at fieldpath.Path) bool {
	last := at[len(at)-1].Key
	return at[0].Key == "spec" && isPlainKey(last) && !secrecy.FreeForm(at)
}

func isPlainKey(key string) bool { return key == "image" || key == "replicas" }

func oneLine(at fieldpath.Path, content map[string]any, anyValue bool) string {
	found := at.Get(content)
	if at == nil || len(found) == 0 {
		return ""
	}
	switch value := found[0].(type) {
	case string:
		if word := value != "" && !strings.ContainsAny(value, " \n"); word || value == hiddenChanged {
			return text.Line(value, fieldLimit)
		}
	case int64:
		anyValue = true
	}
	if !anyValue {
		return ""
	}
	var encoded strings.Builder
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(found[0]) // It came from JSON.
	return text.Line(encoded.String(), fieldLimit)
}

// asYAML is empty for content that is absent, or too large to write.
func asYAML(content map[string]any) string {
	if content == nil {
		return ""
	}
	encoded, _ := values.Encode(content)
	return encoded
}

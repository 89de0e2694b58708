package effect

import (
	"encoding/base64"
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// hiddenChanged stands for a hidden value that the old side does not have.
const hiddenChanged = "(hidden, changed)"

// A line is one value of an object, or one line of a value that has several. Its place names list items, so that it holds when they move.
type line struct {
	kind  groupKind
	place string
	text  string
}

// A leaf is a value that is no map and no list.
type leaf struct {
	value any
	place string
	// key is the value's own, or its name if it is the value of a variable. top is the first key on its path.
	key, top string
}

func (l leaf) lines(id readiness.ResourceID) []line {
	var lines []line
	for text := range strings.SplitSeq(fmt.Sprint(l.value), "\n") {
		lines = append(lines, line{groupKind{id.Group, id.Kind}, l.place, text})
	}
	return lines
}

// rewrite returns a copy of l's value with each key and each leaf replaced.
func rewrite(l leaf, rename func(string) string, replace func(leaf) any) any {
	switch node := l.value.(type) {
	case map[string]any:
		block := make(map[string]any, len(node))
		for key, value := range node {
			inner := leaf{value, l.place + "." + key, key, l.top}
			if l.place == "" {
				inner.top = key
			}
			if name, named := node["name"].(string); named && key == "value" {
				inner.key = name
			}
			block[rename(key)] = rewrite(inner, rename, replace)
		}
		return block
	case []any:
		items := make([]any, len(node))
		for i, item := range node {
			items[i] = rewrite(leaf{item, l.place + "[" + fieldpath.Keys("name").Text(item) + "]", l.key, l.top}, rename, replace)
		}
		return items
	}
	return replace(l)
}

func eachLeaf(content map[string]any, visit func(leaf)) {
	rewrite(leaf{value: content}, func(key string) string { return key }, func(l leaf) any { visit(l); return nil })
}

// A Veil hides whatever depends on sensitive values, however a template has encoded them. It is made from
// renders in which stand-ins took their place, and shows only what one of those has too. A nil Veil hides nothing.
type Veil struct {
	public map[readiness.ResourceID]map[line]bool
	// words are the keys and names in those renders.
	words   map[string]bool
	secrets []string
}

// NewVeil takes the sensitive values and the renders with stand-ins. A nil render vouches for nothing.
func NewVeil(settings *Settings, secrets []string, renders ...*Targets) *Veil {
	v := &Veil{public: map[readiness.ResourceID]map[line]bool{}, words: map[string]bool{}, secrets: secrets}
	for _, targets := range renders {
		if targets == nil {
			continue
		}
		for _, id := range targets.ids {
			lines := v.public[id.Identity()]
			if lines == nil {
				lines = map[line]bool{}
			}
			v.public[id.Identity()], v.words[id.Name], v.words[id.Namespace] = lines, true, true
			written := settings.content(targets.Get(id))
			stored, _ := asStored(written)
			rewrite(leaf{value: written}, v.note, func(l leaf) any { return publish(lines, id, l) })
			rewrite(leaf{value: stored}, v.note, func(l leaf) any { return publish(lines, id, l) })
		}
	}
	return v
}

func (v *Veil) note(key string) string {
	v.words[key] = true
	return key
}

func publish(lines map[line]bool, id readiness.ResourceID, l leaf) any {
	for _, one := range l.lines(id) {
		lines[one] = true
	}
	return nil
}

// Word returns a name or a key without the sensitive values in it, unless it is the same with stand-ins.
func (v *Veil) Word(word string) string {
	if v == nil || v.words[word] {
		return word
	}
	return secrecy.Strike(word, v.secrets)
}

func (v *Veil) id(id readiness.ResourceID) readiness.ResourceID {
	id.Namespace, id.Name = v.Word(id.Namespace), v.Word(id.Name)
	return id
}

func (v *Veil) path(at fieldpath.Path) fieldpath.Path {
	at = slices.Clone(at)
	for i := range at {
		at[i].Key = v.Word(at[i].Key)
	}
	return at
}

// A masker hides a Secret's data, what the veil hides, and what looks like a secret.
type masker struct {
	veil *Veil
	// known are secrets that the application's objects hold, which are hidden wherever else they turn up.
	known []string
}

// learn collects the known secrets. Short text is left out, since it turns up by chance.
func (m *masker) learn(changes []*change) {
	const shortest, shortestUnnamed = 6, 16
	for _, c := range changes {
		for _, content := range []map[string]any{c.before, c.after} {
			if !c.id.Is(kube.Secret) {
				m.known = append(m.known, secrecy.Named(content)...)
				continue
			}
			for at, encoded := range fieldpath.Scalars(content["data"]) {
				plain, _ := base64.StdEncoding.DecodeString(fmt.Sprint(encoded))
				if m.known = append(m.known, secrecy.Named(map[string]any{at.LastKey(): string(plain)})...); len(plain) >= shortestUnnamed {
					m.known = append(m.known, string(plain))
				}
			}
		}
	}
	m.known = slices.DeleteFunc(m.known, func(secret string) bool { return len(secret) < shortest })
	slices.Sort(m.known)
	m.known = slices.Compact(m.known)
	for _, secret := range m.known {
		m.known = append(m.known, base64.RawStdEncoding.EncodeToString([]byte(secret)))
	}
}

// mask returns both sides of a change, fit to show.
func (m masker) mask(c *change) (before, after map[string]any) {
	old := map[line]bool{}
	eachLeaf(c.before, func(l leaf) { publish(old, c.id, l) })
	side := func(content map[string]any) map[string]any {
		if content == nil {
			return nil
		}
		return rewrite(leaf{value: content}, m.veil.Word, func(l leaf) any {
			return m.maskLeaf(c.id, l, func(lines ...line) string {
				if c.action == Change && slices.ContainsFunc(lines, func(one line) bool { return !old[one] }) {
					return hiddenChanged
				}
				return secrecy.Hidden
			})
		}).(map[string]any)
	}
	return side(c.before), side(c.after)
}

func (m masker) maskLeaf(id readiness.ResourceID, l leaf, hide func(...line) string) any {
	lines, whole := l.lines(id), fmt.Sprint(l.value)
	_, isSwitch := l.value.(bool)
	holdsKnown := func(text string) bool {
		// An image that is named like a weak password would give that away by being hidden.
		return l.key != "image" && slices.ContainsFunc(m.known, func(secret string) bool { return strings.Contains(text, secret) })
	}
	switch {
	case l.place == ".apiVersion" || l.place == ".kind":
		return l.value
	case l.place == ".metadata.name" || l.place == ".metadata.namespace":
		return m.veil.Word(whole)
	case id.Is(kube.Secret) && ((l.top != "metadata" && l.top != "type" && !isSwitch) || strings.HasPrefix(l.place, ".metadata.annotations.")),
		l.top == "binaryData", secrecy.IsSecretName(l.key) && !isSwitch && whole != "", secrecy.Mask(whole) == secrecy.Hidden:
		return hide(lines...)
	}
	shown, hidden := make([]string, len(lines)), false
	for i, one := range lines {
		veiled := m.veil != nil && !m.veil.public[id.Identity()][one]
		if shown[i] = one.text; veiled || holdsKnown(one.text) || secrecy.Discloses(one.text) {
			shown[i], hidden = hide(one), true
		}
	}
	if !hidden {
		return l.value
	}
	return strings.Join(shown, "\n")
}

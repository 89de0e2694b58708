package effect

import (
	"encoding/base64"
	"fmt"
	"maps"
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
	object      readiness.ResourceID
	place, text string
}

// A leaf is a value that is no map and no list.
type leaf struct {
	value any
	place string
	// name is the value's key, or the name of the variable or flag that it is for.
	name string
	// secretData says that it is in the data of a Secret.
	secretData bool
}

func (l leaf) lines(id readiness.ResourceID) []line {
	var lines []line
	for text := range strings.SplitSeq(fmt.Sprint(l.value), "\n") {
		lines = append(lines, line{id.Identity(), l.place, text})
	}
	return lines
}

// rewrite returns a copy of l's value with each key and each leaf replaced.
func rewrite(l leaf, rename func(string) string, replace func(leaf) any) any {
	switch node := l.value.(type) {
	case map[string]any:
		block := make(map[string]any, len(node))
		for _, key := range slices.Sorted(maps.Keys(node)) {
			block[rename(key)] = rewrite(leaf{node[key], l.place + "." + key, secrecy.NameOf(node, key), l.secretData || secrecy.HoldsSecretData(node, key)}, rename, replace)
		}
		return block
	case []any:
		items := make([]any, len(node))
		for i, item := range node {
			items[i] = rewrite(leaf{item, l.place + "[" + fieldpath.Keys("name").Text(item) + "]", secrecy.ItemName(node, i, l.name), l.secretData}, rename, replace)
		}
		return items
	}
	return replace(l)
}

func eachLeaf(content map[string]any, visit func(leaf)) {
	rewrite(leaf{value: content}, func(key string) string { return key }, func(l leaf) any { visit(l); return nil })
}

func collect(lines map[line]bool, id readiness.ResourceID, l leaf) any {
	for _, one := range l.lines(id) {
		lines[one] = true
	}
	return nil
}

// A masker hides a Secret's data, what the veil hides, and what looks like a secret.
type masker struct {
	veil *Veil
	// known are hidden wherever they turn up.
	known secrecy.Forms
	// pieces are those of the suspects, for which there is no render with stand-ins.
	pieces secrecy.Pieces
	// plainOnly drops every value but images and replica counts, which saves judging them.
	plainOnly bool
}

// learn collects the known secrets: the suspects, the veil's, and those that the objects hold.
func (m *masker) learn(changes []*change, suspects []string) {
	const shortestUnnamed = 16
	secrets := slices.Clone(suspects)
	if m.veil != nil {
		secrets = append(secrets, m.veil.secrets...)
	}
	var public []string
	for _, c := range changes {
		public = append(public, m.veil.Word(c.id.Name), m.veil.Word(c.id.Namespace))
		for _, content := range []map[string]any{c.before, c.after} {
			eachLeaf(content, func(l leaf) {
				if l.name == "image" && !l.secretData {
					public = append(public, fmt.Sprint(l.value))
				}
			})
			if !c.id.Is(kube.Secret) {
				secrets = append(secrets, secrecy.Named(content)...)
				continue
			}
			for at, encoded := range fieldpath.Scalars(content["data"]) {
				plain, _ := base64.StdEncoding.DecodeString(fmt.Sprint(encoded))
				if secrets = append(secrets, secrecy.Named(map[string]any{at.LastKey(): string(plain)})...); len(plain) >= shortestUnnamed {
					secrets = append(secrets, string(plain))
				}
			}
		}
	}
	// What is part of a name or an image is mostly a reference. If it is a weak password, hiding it everywhere would give it away.
	shown := strings.Join(public, "\n")
	m.known = secrecy.FormsOf(slices.DeleteFunc(secrets, func(secret string) bool { return strings.Contains(shown, secret) }))
	m.pieces = secrecy.PiecesOf(suspects, shown)
}

// mask returns both sides of a change, fit to show.
func (m masker) mask(c *change) (before, after map[string]any) {
	old, next := map[line]bool{}, map[line]bool{}
	eachLeaf(c.before, func(l leaf) { collect(old, c.id, l) })
	eachLeaf(c.after, func(l leaf) { collect(next, c.id, l) })
	hide := func(lines ...line) string {
		if c.action == Change && slices.ContainsFunc(lines, func(one line) bool { return !old[one] }) {
			return hiddenChanged
		}
		return secrecy.Hidden
	}
	side := func(content map[string]any, isNext bool) map[string]any {
		if content == nil {
			return nil
		}
		// A line that both sides have is judged as the new side's, so that it shows on both or on neither.
		veiled := func(one line) bool {
			return m.veil != nil && (((isNext || next[one]) && !m.veil.after[one]) || (!isNext && !next[one] && !m.veil.before[one]))
		}
		return rewrite(leaf{value: content}, m.veil.Word, func(l leaf) any {
			if m.plainOnly && !isPlainKey(l.name) {
				return nil
			}
			return m.maskLeaf(c.id, l, veiled, hide)
		}).(map[string]any)
	}
	return side(c.before, false), side(c.after, true)
}

func (m masker) maskLeaf(id readiness.ResourceID, l leaf, veiled func(line) bool, hide func(...line) string) any {
	lines, whole := l.lines(id), fmt.Sprint(l.value)
	_, isSwitch := l.value.(bool)
	switch {
	case l.place == ".apiVersion" || l.place == ".kind":
		return l.value
	case l.place == ".metadata.name" || l.place == ".metadata.namespace":
		return m.veil.Word(whole)
	case l.secretData, id.Is(kube.Secret) && strings.HasPrefix(l.place, ".metadata.annotations."), strings.HasPrefix(l.place, ".binaryData."),
		secrecy.IsSecretName(l.name) && !isSwitch && whole != "", secrecy.Mask(whole) == secrecy.Hidden:
		return hide(lines...)
	}
	shown, hidden := make([]string, len(lines)), false
	for i, one := range lines {
		if shown[i] = one.text; veiled(one) || m.known.In(one.text) || m.pieces.In(one.text) || secrecy.Discloses(one.text) {
			shown[i], hidden = hide(one), true
		}
	}
	if !hidden {
		return l.value
	}
	return strings.Join(shown, "\n")
}

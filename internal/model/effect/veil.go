package effect

import (
	"fmt"
	"slices"
	"sync"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// A Veil hides whatever depends on sensitive values, however a template has encoded them. It is made from
// renders in which stand-ins took their place, and shows only what those have too. A nil Veil hides nothing.
type Veil struct {
	// before and after hold the lines of the two renders. Neither vouches for the
	// other side, since the stand-in for an old value can be the new value itself.
	before, after map[line]bool
	// words are the keys and names in both.
	words   map[string]bool
	secrets []string

	mu sync.Mutex
	// struck numbers the words that it has hidden, so that two keys stay two.
	struck []string
}

// NewVeil takes the sensitive values, and the renders with stand-ins of what is deployed and of what will be. A nil render vouches for nothing.
func NewVeil(settings *Settings, secrets []string, before, after *Targets) *Veil {
	v := &Veil{words: map[string]bool{}, secrets: secrets}
	v.before, v.after = v.linesOf(settings, before), v.linesOf(settings, after)
	return v
}

func (v *Veil) linesOf(settings *Settings, targets *Targets) map[line]bool {
	if targets == nil {
		return nil
	}
	lines := map[line]bool{}
	note := func(word string) string { v.words[word] = true; return word }
	for _, id := range targets.ids {
		note(id.Name)
		note(id.Namespace)
		written := settings.content(targets.Get(id))
		stored, _ := asStored(written)
		for _, content := range []map[string]any{written, stored} {
			rewrite(leaf{value: content}, note, func(l leaf) any { return collect(lines, id, l) })
		}
	}
	return lines
}

// Word hides a name or a key that resembles a sensitive value, unless it is the same with stand-ins.
func (v *Veil) Word(word string) string {
	if v == nil || v.words[word] || !secrecy.Resembles(word, v.secrets) {
		return word
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	if !slices.Contains(v.struck, word) {
		v.struck = append(v.struck, word)
	}
	return fmt.Sprintf("(hidden %d)", slices.Index(v.struck, word)+1)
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

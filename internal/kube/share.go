package kube

import (
	"hash/maphash"
	"reflect"
	"sync"
)

// maxShared bounds how many parts a sharer remembers, and so keeps alive.
const maxShared = 1 << 13

// A sharer makes equal parts of objects take memory only once. An Application holds its source five times or more,
// and much else is the same throughout a fleet. What has been through it must never be changed.
type sharer struct {
	mu   sync.Mutex
	seed maphash.Seed
	seen map[uint64]any
}

func newSharer() *sharer { return &sharer{seed: maphash.MakeSeed(), seen: map[uint64]any{}} }

// share replaces each part of obj with an equal one that it has seen lately.
func (s *sharer) share(obj *Object) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.seen) > maxShared {
		clear(s.seen)
	}
	s.shareEntries(obj.Object)
}

func (s *sharer) shareEntries(entries map[string]any) (hash uint64) {
	for name, entry := range entries {
		sharedName, nameHash := s.shared(name)
		sharedEntry, entryHash := s.shared(entry)
		entries[sharedName.(string)] = sharedEntry // This stores the key anew as well.
		hash += maphash.Comparable(s.seed, [2]uint64{nameHash, entryHash})
	}
	return hash
}

// shared returns the copy of value that is to be kept, and its hash.
func (s *sharer) shared(value any) (_ any, hash uint64) {
	switch value := value.(type) {
	case map[string]any:
		hash = s.shareEntries(value) + 1
	case []any:
		for i, element := range value {
			var elementHash uint64
			value[i], elementHash = s.shared(element)
			hash = maphash.Comparable(s.seed, [2]uint64{hash, elementHash})
		}
	default:
		hash = maphash.Comparable(s.seed, value)
	}
	if earlier, ok := s.seen[hash]; ok && reflect.DeepEqual(earlier, value) {
		return earlier, hash
	}
	s.seen[hash] = value
	return value, hash
}

package provider

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"time"
)

// planNotes is what a plan leaves for other provider processes of the same
// working directory and workspace: those of an alias, and that of the apply.
//
// Terraform has no channel for this. It tells the create of a
// create_before_destroy nothing about the object that it replaces, and a plan
// must not write to the cluster. A note that is missing only ever causes a refusal.
type planNotes struct {
	// own holds this process's notes, in case the directory cannot be written.
	own sync.Map

	once               sync.Once
	replaced, vacating []string
}

// The subjects of notes.
const (
	// replacedNotes name the claims that a plan gives up in favour of a create.
	replacedNotes = "replaced"
	// leavingNotes name the claims on applications and sets that a plan destroys.
	leavingNotes = "leaving"
	// renamedNotes name the claims on those that it renames.
	renamedNotes = "renamed"
)

// noteLife is how long a saved plan can wait for its apply and still have its notes.
const noteLife = 7 * 24 * time.Hour

func digestName(text string) string { return fmt.Sprintf("%.12x", sha256.Sum256([]byte(text))) }

var notesDir = sync.OnceValue(func() string {
	data := cmp.Or(os.Getenv("TF_DATA_DIR"), ".terraform")
	here, _ := os.Getwd()
	selected, _ := os.ReadFile(filepath.Join(data, "environment"))
	// A copy of the directory, or another workspace, is another configuration.
	return filepath.Join(data, "slipway", digestName(here+"\n"+cmp.Or(os.Getenv("TF_WORKSPACE"), string(selected), "default")))
})

// A note is named after the claim that it is about.
func noteFile(subject, claim string) string {
	return filepath.Join(notesDir(), subject, digestName(claim))
}

func (n *planNotes) put(subject string, held holding) {
	file := noteFile(subject, held.Claim)
	n.own.Store(file, held)
	if text, _ := json.Marshal(held); os.MkdirAll(filepath.Dir(file), 0o700) == nil {
		_ = os.WriteFile(file, text, 0o600)
	}
}

// keep drops what an earlier plan said about a claim that this plan keeps, and notes whether its name changes.
func (n *planNotes) keep(held holding, renamed bool) {
	stale := []string{replacedNotes, leavingNotes, renamedNotes}
	if renamed {
		n.put(renamedNotes, held)
		stale = stale[:2]
	}
	for _, subject := range stale {
		_ = os.Remove(noteFile(subject, held.Claim))
	}
}

// claims returns the claim IDs that an apply's creates may take, and those whose names it will free. They are read once.
func (n *planNotes) claims() (replaced, vacating []string) {
	n.once.Do(func() {
		for _, held := range n.all(replacedNotes) {
			n.replaced = append(n.replaced, held.Claim)
		}
		for _, held := range slices.Concat(n.all(leavingNotes), n.all(renamedNotes)) {
			n.vacating = append(n.vacating, held.Claim)
		}
	})
	return n.replaced, n.vacating
}

// all returns the notes of a subject, and removes those that have expired.
func (n *planNotes) all(subject string) (notes []holding) {
	dir := filepath.Join(notesDir(), subject)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		var held holding
		file := filepath.Join(dir, entry.Name())
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > noteLife {
			_ = os.Remove(file)
		} else if text, err := os.ReadFile(file); err == nil && json.Unmarshal(text, &held) == nil {
			notes = append(notes, held)
		}
	}
	for file, held := range n.own.Range {
		if filepath.Dir(file.(string)) == dir {
			notes = append(notes, held.(holding))
		}
	}
	return notes
}

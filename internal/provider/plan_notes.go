package provider

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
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
}

// The subjects of notes.
const (
	// replacedNotes name the claims that a plan gives up in favour of a create.
	replacedNotes = "replaced"
	// leavingNotes name the claims on applications and sets that a plan destroys.
	leavingNotes = "leaving"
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

// withdraw drops what an earlier plan, which was never applied, said about a claim that this plan keeps.
func (n *planNotes) withdraw(claim string) {
	for _, subject := range []string{replacedNotes, leavingNotes} {
		_ = os.Remove(noteFile(subject, claim))
	}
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

package pairing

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

// notes are files that a plan leaves for the other provider processes of the same working directory and workspace.
type notes struct {
	// own holds this process's notes too, in case the directory cannot be written.
	own sync.Map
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

// FileName turns any text into a name that is fit for a file, and tells nothing of the text.
func FileName(text string) string { return fmt.Sprintf("%.12x", sha256.Sum256([]byte(text))) }

// Dir returns the directory for the notes of this working directory and workspace.
var Dir = sync.OnceValue(func() string {
	data := cmp.Or(os.Getenv("TF_DATA_DIR"), ".terraform")
	here, _ := os.Getwd()
	selected, _ := os.ReadFile(filepath.Join(data, "environment"))
	// A copy of the directory, or another workspace, is another configuration.
	return filepath.Join(data, "slipway", FileName(here+"\n"+cmp.Or(os.Getenv("TF_WORKSPACE"), string(selected), "default")))
})

// A note is named after the claim that it is about.
func noteFile(subject, claim string) string {
	return filepath.Join(Dir(), subject, FileName(claim))
}

func (n *notes) put(subject string, held Held) {
	file := noteFile(subject, held.Claim)
	n.own.Store(file, held)
	if text, _ := json.Marshal(held); os.MkdirAll(filepath.Dir(file), 0o700) == nil {
		_ = os.WriteFile(file, text, 0o600)
	}
}

func forget(held Held, subjects ...string) {
	for _, subject := range subjects {
		_ = os.Remove(noteFile(subject, held.Claim))
	}
}

// all returns the notes of a subject, and removes those that have expired.
func (n *notes) all(subject string) (found []Held) {
	dir := filepath.Join(Dir(), subject)
	entries, _ := os.ReadDir(dir)
	for _, entry := range entries {
		var held Held
		file := filepath.Join(dir, entry.Name())
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > noteLife {
			_ = os.Remove(file)
		} else if text, err := os.ReadFile(file); err == nil && json.Unmarshal(text, &held) == nil {
			found = append(found, held)
		}
	}
	for file, held := range n.own.Range {
		if filepath.Dir(file.(string)) == dir {
			found = append(found, held.(Held))
		}
	}
	return found
}

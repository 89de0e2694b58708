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
	// leavingNotes name the applications and sets that a plan destroys.
	leavingNotes = "leaving"
)

// noteLife is how long a saved plan can wait for its apply and still have its notes.
const noteLife = 7 * 24 * time.Hour

func digestName(text string) string { return fmt.Sprintf("%.12x", sha256.Sum256([]byte(text))) }

func notesDir(subject string) string {
	data := cmp.Or(os.Getenv("TF_DATA_DIR"), ".terraform")
	here, _ := os.Getwd()
	selected, _ := os.ReadFile(filepath.Join(data, "environment"))
	// A copy of the directory, or another workspace, is another configuration.
	return filepath.Join(data, "slipway", digestName(here+"\n"+cmp.Or(os.Getenv("TF_WORKSPACE"), string(selected), "default")), subject)
}

func (n *planNotes) put(subject, name string, held holding) {
	file := filepath.Join(notesDir(subject), digestName(name))
	n.own.Store(file, held)
	if text, _ := json.Marshal(held); os.MkdirAll(filepath.Dir(file), 0o700) == nil {
		_ = os.WriteFile(file, text, 0o600)
	}
}

func (n *planNotes) get(subject, name string) (holding, bool) {
	return n.read(filepath.Join(notesDir(subject), digestName(name)))
}

func (n *planNotes) read(file string) (held holding, found bool) {
	if own, ok := n.own.Load(file); ok {
		return own.(holding), true
	}
	if info, err := os.Stat(file); err == nil && time.Since(info.ModTime()) > noteLife {
		_ = os.Remove(file)
	}
	text, err := os.ReadFile(file)
	return held, err == nil && json.Unmarshal(text, &held) == nil
}

// replacedClaims returns the claim IDs in the notes of that subject.
func (n *planNotes) replacedClaims() []string {
	dir := notesDir(replacedNotes)
	entries, _ := os.ReadDir(dir)
	var claims []string
	for _, entry := range entries {
		if held, found := n.read(filepath.Join(dir, entry.Name())); found {
			claims = append(claims, held.Claim)
		}
	}
	return claims
}

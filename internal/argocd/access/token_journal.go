package access

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"syscall"
	"time"
)

// A Journal keeps a note on disk for each new token until that is known to be saved.
//
// A run can die between listing a token and saving it, and in the cluster that
// token looks like any other. The note lets a later run revoke it. A missing
// note revokes nothing, so a journal ignores errors of the file system.
type Journal struct {
	// Dir holds the notes. Its layout is a stored format.
	Dir string
	// Run is the RunOf the process that is to save the tokens.
	Run string

	// returned holds the IDs that were given to Returned.
	returned sync.Map
}

// The stages of a token, each of which is a directory of notes.
const (
	stageListed   = "listed"
	stageReturned = "returned"
)

// noteLife is how long a note counts.
const noteLife = 7 * 24 * time.Hour

// note is a stored format.
type note struct {
	Run     string `json:"id"`
	TokenID string `json:"claim"`
}

// Listing notes a token that is about to be listed, and that nobody has been given yet.
func (j *Journal) Listing(id string) { j.write(stageListed, id) }

// Returned notes a token that the run has been given, and may or may not have saved.
func (j *Journal) Returned(id string) {
	j.Forget(id)
	j.returned.Store(id, true)
	j.write(stageReturned, id)
}

// Forget drops the notes of a token that is saved or revoked.
func (j *Journal) Forget(id string) {
	_ = os.Remove(j.file(stageListed, id))
	_ = os.Remove(j.file(stageReturned, id))
}

// Close forgets the tokens that this journal has returned. Call it when the run
// ends in good order: if one goes missing after that, someone may have taken it out to keep it.
func (j *Journal) Close() {
	for id := range j.returned.Range {
		j.Forget(id.(string))
	}
}

// Abandoned returns the IDs of the tokens that nobody holds, because their run has ended without saving them.
// Returned tokens count only with sawAllSaved, which says that Forget has been called for every saved token.
func (j *Journal) Abandoned(sawAllSaved bool) (ids []string) {
	notes := j.read(stageListed)
	if sawAllSaved {
		notes = append(notes, j.read(stageReturned)...)
	}
	for _, n := range notes {
		first, _, _ := strings.Cut(n.Run, " ")
		if pid, err := strconv.Atoi(first); err == nil && n.Run != j.Run && RunOf(pid) != n.Run {
			ids = append(ids, n.TokenID)
		}
	}
	return ids
}

func (j *Journal) file(stage, id string) string {
	return filepath.Join(j.Dir, stage, fmt.Sprintf("%.12x", sha256.Sum256([]byte(id))))
}

func (j *Journal) write(stage, id string) {
	if text, _ := json.Marshal(note{Run: j.Run, TokenID: id}); os.MkdirAll(filepath.Join(j.Dir, stage), 0o700) == nil {
		_ = os.WriteFile(j.file(stage, id), text, 0o600)
	}
}

// read returns the notes of a stage, and removes those that have expired.
func (j *Journal) read(stage string) (notes []note) {
	entries, _ := os.ReadDir(filepath.Join(j.Dir, stage))
	for _, entry := range entries {
		var n note
		file := filepath.Join(j.Dir, stage, entry.Name())
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > noteLife {
			_ = os.Remove(file)
		} else if text, err := os.ReadFile(file); err == nil && json.Unmarshal(text, &n) == nil {
			notes = append(notes, n)
		}
	}
	return notes
}

// RunOf names a process by its ID and, on Linux, its start time, since containers reuse IDs.
// It is empty if the process has ended.
func RunOf(pid int) string {
	if stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)); err == nil {
		// The state and the start time are fields 3 and 22. Field 2 is a name in brackets, which may hold anything.
		if fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:])); len(fields) > 19 && fields[0] != "Z" {
			return fmt.Sprint(pid, " ", fields[19])
		}
		return ""
	}
	if process, err := os.FindProcess(pid); err != nil || errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone) {
		return ""
	}
	return strconv.Itoa(pid)
}

package history

import (
	"errors"
	"fmt"
	"slices"
)

// Target is where a rollback goes.
type Target struct {
	Entry
	// Again says that the application has gone back to this entry before, so the rollback only sees that through.
	Again bool
}

// ErrEmpty says that there is no entry at all.
var ErrEmpty = errors.New("its history is empty: no sync of it has succeeded, or its revisionHistoryLimit is 0")

// NoTargetError says that the history has entries, but that the user has to pick one.
type NoTargetError struct{ error }

// Find returns the entry with that ID.
func (h History) Find(id int64) (Target, error) {
	i := slices.IndexFunc(h.Entries, func(e Entry) bool { return e.ID == id })
	switch {
	case len(h.Entries) == 0:
		return Target{}, ErrEmpty
	case i < 0:
		return Target{}, &NoTargetError{fmt.Errorf("its history has no entry %d; the oldest is %d and the newest %d", id, h.Entries[0].ID, h.Live().ID)}
	}
	return Target{Entry: h.Entries[i]}, nil
}

// Previous returns the newest entry that is another release than the application has now. After a rollback that would be
// the bad release, so then it returns the entry that was gone back to. halfway has the revisions of a rollback that was killed before its sync.
func (h History) Previous(halfway []string) (Target, error) {
	switch {
	case len(h.Entries) == 0:
		return Target{}, ErrEmpty
	case len(halfway) > 0:
		return h.resumed(func(e Entry) bool { return h.names(e.Deployment) && slices.Equal(e.AllRevisions(), halfway) })
	case h.App.Requested != nil && Initiator(h.App.Requested.InitiatedBy).Rollback():
		return h.resumed(func(e Entry) bool { return h.asks(e.Deployment) })
	case h.Attempt != nil && h.Attempt.By.Rollback() && h.names(h.Attempt.Deployment):
		return h.resumed(func(e Entry) bool { return sameRelease(e.Deployment, h.Attempt.Deployment) })
	}
	live := *h.Live()
	// A commit that changes nothing of the application starts no sync, and leaves the live entry as what it has now.
	liveIsCurrent := h.asks(live.Deployment) || (h.App.Synced() && h.Attempt == nil)
	if liveIsCurrent && h.Attempt != nil && len(h.Attempt.AllRevisions()) > 0 && !sameRelease(h.Attempt.Deployment, live.Deployment) {
		return Target{live, true}, nil // The spec has been put back after a release that never got into the history.
	}
	for _, e := range slices.Backward(h.Entries) {
		switch current := h.asks(e.Deployment) || (liveIsCurrent && sameRelease(e.Deployment, live.Deployment)); {
		case !current:
			return Target{Entry: e}, nil
		case e.By.Rollback():
			return Target{live, true}, nil
		}
	}
	return Target{}, &NoTargetError{errors.New("its history has no other release than the one that it has now")}
}

// resumed returns the entry that an unfinished rollback is going to. It does not guess between releases.
func (h History) resumed(fits func(Entry) bool) (Target, error) {
	fitting := slices.DeleteFunc(slices.Clone(h.Entries), func(e Entry) bool { return !fits(e) })
	if len(fitting) == 0 || slices.ContainsFunc(fitting, func(e Entry) bool { return !sameRelease(e.Deployment, fitting[0].Deployment) }) {
		return Target{}, &NoTargetError{errors.New("a rollback of it is unfinished, and its history does not tell to which entry")}
	}
	return Target{fitting[len(fitting)-1], true}, nil
}

package access

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"time"
)

// endedRun has the ID of a running process and another start time, as when an ID is reused.
var endedRun = fmt.Sprint(os.Getpid(), " 0")

func TestWhichTokensAJournalCallsAbandoned(t *testing.T) {
	const id, thisRun = "slipway-one", "1 1"
	listed := func(j *Journal) { j.Listing(id) }
	returned := func(j *Journal) { j.Listing(id); j.Returned(id) }
	for name, test := range map[string]struct {
		run                string
		history            func(*Journal)
		sawAllSaved, wants bool
	}{
		"listed by a run that ended":          {endedRun, listed, false, true},
		"listed by a run that goes on":        {RunOf(os.Getpid()), listed, true, false},
		"listed by another alias of this run": {thisRun, listed, true, false},
		"listed by a run without a name":      {"", listed, true, false},
		"returned, and not in state":          {endedRun, returned, true, true},
		"returned, and state is partly seen":  {endedRun, returned, false, false},
		"returned, and then seen in state":    {endedRun, func(j *Journal) { returned(j); j.Forget(id) }, true, false},
		"returned by a run that ended well":   {endedRun, func(j *Journal) { returned(j); j.Close() }, true, false},
		"never returned by such a run":        {endedRun, func(j *Journal) { listed(j); j.Close() }, false, true},
		"listed too long ago": {endedRun, func(j *Journal) {
			listed(j)
			_ = os.Chtimes(j.file(stageListed, id), time.Time{}, time.Now().Add(-noteLife-time.Minute))
		}, true, false},
	} {
		dir := t.TempDir()
		test.history(&Journal{Dir: dir, Run: test.run})
		got := (&Journal{Dir: dir, Run: thisRun}).Abandoned(test.sawAllSaved)
		if slices.Equal(got, []string{id}) != test.wants || len(got) > 1 {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestAJournalKeepsItsStoredFormat(t *testing.T) {
	j := &Journal{Dir: t.TempDir(), Run: "7 9"}
	j.Listing("abc")
	text, err := os.ReadFile(filepath.Join(j.Dir, "listed", "ba7816bf8f01cfea414140de"))
	if err != nil || string(text) != `{"id":"7 9","claim":"abc"}` {
		t.Errorf("got %s, %v", text, err)
	}
}

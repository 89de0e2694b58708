package history

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

func object(t *testing.T, text string) *kube.Object {
	t.Helper()
	parsed, err := values.Parse(text)
	if err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return &kube.Object{Object: parsed}
}

// release spells out "VALUES FOLLOWED REVISION [USER]". The user "back" is a rollback.
func release(words string) (source, revision, by string) {
	f := append(strings.Fields(words), "")
	return fmt.Sprintf("source: {repoURL: r, path: p, targetRevision: %s, helm: {values: 'v: %s'}}", f[1], f[0]), "revision: " + f[2],
		fmt.Sprintf("initiatedBy: {username: '%s'}", strings.Replace(f[3], "back", "slipway-rollback", 1))
}

// A story is an application, in the words of release.
type story struct {
	entries []string
	// now is the spec with its revision, and compared what Argo CD last compared, if that is something else.
	now, compared string
	synced        bool
	// last is a sync in that phase, and requested one that has not begun.
	last, phase, requested string
}

func (s story) read(t *testing.T) History {
	t.Helper()
	var entries []string
	for i, words := range s.entries {
		source, revision, by := release(words)
		entries = append(entries, fmt.Sprintf("{id: %d, %s, %s, %s, deployStartedAt: '2026-01-01T00:0%[1]d:00Z'}", i, source, revision, by))
	}
	if s.compared == "" {
		s.compared = s.now
	}
	spec, _, _ := release(s.now)
	compared, revision, _ := release(s.compared)
	status := fmt.Sprintf("history: [%s], sync: {status: %s, %s, comparedTo: {%s}}", strings.Join(entries, ", "), map[bool]string{true: "Synced", false: "OutOfSync"}[s.synced], revision, compared)
	if s.last != "" {
		source, revision, by := release(s.last)
		status += fmt.Sprintf(", operationState: {phase: %s, startedAt: '2026-01-01T00:09:00Z', operation: {%s}, syncResult: {%s, %s}}", s.phase, by, source, revision)
	}
	requested := ""
	if s.requested != "" {
		_, _, by := release(s.requested)
		requested = "operation: {" + by + "}"
	}
	h, err := Read(object(t, fmt.Sprintf("{spec: {%s}, status: {%s}, %s}", spec, status, requested)))
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func TestPrevious(t *testing.T) {
	type all = []string
	const good, badValues, badCommit, pinned = "one main aaa", "two main aaa", "one main bbb", "one aaa aaa"
	for name, test := range map[string]struct {
		story
		halfway []string
		want    string
	}{
		"bad values":                         {story: story{entries: all{good, badValues}, now: badValues, synced: true}, want: "0"},
		"a bad commit":                       {story: story{entries: all{good, badCommit}, now: badCommit, synced: true}, want: "0"},
		"a release that was synced twice":    {story: story{entries: all{good, badCommit, badCommit + " ann"}, now: badCommit, synced: true}, want: "0"},
		"a later commit that is not its own": {story: story{entries: all{good, badCommit}, now: "one main ccc", synced: true}, want: "0"},
		"a spec that is not compared yet":    {story: story{entries: all{badCommit, good}, now: badValues, compared: good, synced: true}, want: "1"},
		"a commit that nobody has synced":    {story: story{entries: all{badValues, good}, now: badCommit}, want: "1"},
		"a failed sync":                      {story: story{entries: all{badValues, good}, now: badCommit, last: badCommit, phase: "Failed"}, want: "1"},
		"a failed hook, with all Synced":     {story: story{entries: all{badValues, good}, now: badCommit, synced: true, last: badCommit, phase: "Failed"}, want: "1"},
		"a running sync":                     {story: story{entries: all{badValues, good}, now: badCommit, last: badCommit, phase: "Running"}, want: "1"},
		"a failed repeat of the bad release": {story: story{entries: all{good, badCommit}, now: badCommit, last: badCommit, phase: "Failed"}, want: "0"},
		"Argo CD's own rollback":             {story: story{entries: all{good, badValues, good + " ann"}, now: badValues}, want: "2"},
		"a new release after a rollback":     {story: story{entries: all{good, badCommit, pinned + " back", "one main ccc"}, now: "one main ccc", synced: true}, want: "2"},
		"a failed release after a rollback":  {story: story{entries: all{good, badValues, good + " back"}, now: badCommit, last: badCommit, phase: "Failed"}, want: "2"},

		"after a rollback":                    {story: story{entries: all{good, badValues, good + " back"}, now: good, synced: true}, want: "2 again"},
		"after one that pinned":               {story: story{entries: all{good, badCommit, pinned + " back"}, now: pinned, synced: true}, want: "2 again"},
		"after one that left objects behind":  {story: story{entries: all{good, badValues, good + " back"}, now: good}, want: "2 again"},
		"after one, and someone's sync":       {story: story{entries: all{good, badCommit, pinned + " back", pinned + " ann"}, now: pinned, synced: true}, want: "3 again"},
		"after one, and an unrelated commit":  {story: story{entries: all{good, badValues, good + " back"}, now: "one main ccc", synced: true}, want: "2 again"},
		"after one that needed no sync":       {story: story{entries: all{badValues, good}, now: pinned, synced: true, last: badCommit, phase: "Failed"}, want: "1 again"},
		"while its sync waits to begin":       {story: story{entries: all{good, badCommit}, now: pinned, requested: pinned + " back"}, want: "0 again"},
		"while its sync runs":                 {story: story{entries: all{good, badCommit}, now: pinned, last: pinned + " back", phase: "Running"}, want: "0 again"},
		"after its sync has failed":           {story: story{entries: all{good, badValues}, now: good, last: good + " back", phase: "Failed"}, want: "0 again"},
		"killed before the comparison":        {story: story{entries: all{good, badCommit}, now: pinned, compared: badCommit}, halfway: all{"aaa"}, want: "0 again"},
		"killed before the pin":               {story: story{entries: all{good, badCommit, "one fix ccc"}, now: badCommit}, halfway: all{"aaa"}, want: "0 again"},
		"killed on the way to a lost entry":   {story: story{entries: all{badCommit, badValues}, now: pinned}, halfway: all{"aaa"}, want: "a rollback of it is unfinished"},
		"its failed sync is for a lost entry": {story: story{entries: all{badValues}, now: good, last: good + " back", phase: "Failed"}, want: "a rollback of it is unfinished"},

		"one release":        {story: story{entries: all{good, pinned}, now: good, synced: true}, want: "its history has no other release"},
		"no sync has worked": {story: story{now: good, last: good, phase: "Failed"}, want: "its history is empty"},
	} {
		target, err := test.read(t).Previous(test.halfway)
		got := fmt.Sprint(target.ID, map[bool]string{true: " again"}[target.Again])
		if err != nil && strings.HasPrefix(err.Error(), test.want) {
			continue
		}
		if err != nil || got != test.want {
			t.Errorf("%s: got %s (%v), want %s", name, got, err, test.want)
		}
	}
}

func TestUntilIsWhenAnotherReleaseBegan(t *testing.T) {
	h := story{entries: []string{"one main aaa", "one aaa aaa", "two main aaa"}, now: "two main bbb", last: "two main bbb", phase: "Failed"}.read(t)
	var minutes []int
	for _, e := range h.Entries {
		minutes = append(minutes, h.Until(e).Minute())
	}
	if want := []int{2, 2, 9}; !slices.Equal(minutes, want) {
		t.Errorf("got the minutes %v, want %v", minutes, want)
	}
	if h.Attempt = nil; !h.Until(*h.Live()).IsZero() {
		t.Error("the live release has an end")
	}
}

func TestNullsThatTheHistoryHasDroppedComeBack(t *testing.T) {
	sources := func(helmValues string) string {
		return "sources: [{repoURL: r, ref: v}, {repoURL: r, helm: {valuesObject: " + helmValues + "}}]"
	}
	h, err := Read(object(t, "{spec: {"+sources("{limits: {cpu: null}, probe: null, added: {a: null}, tag: new}")+"}, status: {history: [{"+sources("{limits: {}, probe: /up}")+"}]}}"))
	if err != nil {
		t.Fatal(err)
	}
	entry, kept := h.WithNulls(h.Entries[0])
	if want := object(t, "{"+sources("{limits: {cpu: null}, probe: /up}")+"}").Object["sources"]; !values.Equal(entry.Sources, want) {
		t.Errorf("got %v, want %v", entry.Sources, want)
	}
	if got := fmt.Sprint(kept); got != "[spec.sources[1].helm.valuesObject.limits.cpu]" {
		t.Errorf("the paths are %s", got)
	}
}

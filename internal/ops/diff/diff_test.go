package diff

import (
	"errors"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

func withValues(text, writeOnlyMark string) *kube.Object {
	app := kube.Application.Key("argocd", "web").New()
	kube.SetAnnotation(app, secrecy.WriteOnlyMark, writeOnlyMark)
	app.Object["spec"] = map[string]any{"source": map[string]any{"helm": map[string]any{"values": text}}}
	return app
}

func valuesOf(app *kube.Object) string {
	parsed, _ := schema.HelmValuesAt(apps.SpecOf(app), fieldpath.Keys("source"))
	text, _ := values.Encode(parsed)
	return strings.Join(strings.Fields(text), " ")
}

func TestCountsNeverPassTheUnseenOffAsNoChanges(t *testing.T) {
	for want, counts := range map[string]Counts{
		"no changes to objects":                   {Written: 1},
		"no preview":                              {Missing: 1},
		"no preview, 1 risk":                      {Missing: 1, Risks: 1},
		"nothing found (approximate)":             {Approximate: 1},
		"1 to prune, 1 with no preview":           {Prune: 1, Missing: 1},
		"2 to add, 1 left behind, 2 hooks to run": {Add: 2, Leave: 1, Hooks: 2},
	} {
		if got := counts.String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestASavedPlanKeepsTheLiveWriteOnlyValues(t *testing.T) {
	for mark, want := range map[string]string{
		`["db.word","keys[0]"]`: "db: word: w keys: - k tag: new",
		"true":                  "db: word: w gone: x keys: - k tag: new",
	} {
		live := withValues("{tag: old, gone: x, db: {word: w}, keys: [k]}", mark)
		next, doubts := proposed(Proposal{Key: kube.Application.KeyOf(live), Spec: apps.SpecOf(withValues("tag: new", "")), KeepWriteOnly: true}, live)
		if got := valuesOf(next); got != want || len(doubts) != 1 {
			t.Errorf("with the mark %s, got %q and the doubts %q", mark, got, doubts)
		}
	}
}

func TestAValueThatIsWriteOnlyOnOneSideIsHiddenOnBoth(t *testing.T) {
	d := doubles{next: withValues("{a: one, b: two, c: plain}", `["a"]`), live: withValues("{a: six, b: ten, c: plain}", `["b"]`)}.hiding(secrecy.Sensitive{})
	both := valuesOf(d.next) + valuesOf(d.live)
	for _, secret := range []string{"one", "two", "six", "ten"} {
		if strings.Contains(both, secret) {
			t.Errorf("the doubles have %q: %s", secret, both)
		}
	}
	if strings.Count(both, "plain") != 2 {
		t.Errorf("the doubles lack the other value: %s", both)
	}
}

func TestAChildIsVeiledOnlyIfItsSpecDependsOnASecret(t *testing.T) {
	parent := doubles{secrets: []string{"real"}}
	child := subject{key: kube.Application.Key("argocd", "web"), next: withValues("a: real", "")}
	if d := parent.inherit(child, withValues("a: real", ""), nil); len(d.secrets) > 0 {
		t.Error("a child that comes out the same is veiled")
	}
	if d := parent.inherit(child, withValues("a: fake", ""), nil); len(d.secrets) == 0 || valuesOf(d.next) != "a: fake" {
		t.Errorf("a child that differs has the doubles %+v", d)
	}
	if d := parent.inherit(child, nil, nil); len(d.secrets) == 0 || d.next != nil {
		t.Errorf("a child that the double lacks has the doubles %+v", d)
	}
}

func TestAnErrorKeepsOnlyTheWordsThatStandInsGiveToo(t *testing.T) {
	if got, want := commonWords("bad code 1a2b 3c in web.yaml", errors.New("bad code 9f8e 7d in web.yaml")), "bad code (hidden) in web.yaml"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhichRevisionABranchReplaces(t *testing.T) {
	at := func(revision string) *kube.Object {
		return &kube.Object{Object: map[string]any{"spec": map[string]any{"source": map[string]any{"repoURL": "https://example.com/a.git", "targetRevision": revision}}}}
	}
	for name, test := range map[string]struct {
		live, next, branch string
		forced             bool
		want               string
	}{
		"the trunk":                    {live: "main", next: "main", branch: "fix", want: "fix"},
		"another branch":               {live: "staging", next: "staging", branch: "fix", want: "fix"},
		"not a version":                {live: "v1.2.0", next: "v1.2.0", branch: "fix"},
		"not a commit":                 {live: "5206622", next: "5206622", branch: "1234567"},
		"a version, if asked for":      {live: "v1.2.0", next: "v1.2.0", branch: "fix", forced: true, want: "fix"},
		"a version by a version":       {live: "v1.2.0", next: "v1.2.0", branch: "v1.3.0", want: "v1.3.0"},
		"not what the change promotes": {live: "one", next: "two", branch: "fix", forced: true},
		"but a return to the trunk":    {live: "v1", next: "main", branch: "fix", want: "fix"},
	} {
		if got, _ := (Branch{"https://example.com/a", test.branch, test.forced}).revisionsFor(at(test.live), at(test.next)); got[0] != test.want {
			t.Errorf("%s: got %q, want %q", name, got[0], test.want)
		}
	}
}

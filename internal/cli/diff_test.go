package cli

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/diff"
)

func workload(kind, name string) readiness.ResourceID {
	return readiness.ResourceID{Version: "v1", Kind: kind, Namespace: "shop", Name: name}
}

func sampleResult() diff.Result {
	app := func(name string) kube.Key { return kube.Application.Key("argocd", name) }
	return diff.Result{Remarks: []string{"Taken into account, but not compared: AppProject argocd/shop."}, Previews: []*diff.Preview{
		{Key: app("quiet"), Outcome: diff.Unchanged, Revisions: []string{"abc"}},
		{
			Key: app("web"), Outcome: diff.Updated, Revisions: []string{"abc", "1.0.0"}, Notes: []string{"no sync starts by itself"},
			Risks: []effect.Risk{{Kind: effect.Overwrites, Message: "a live value is lost"}},
			Objects: []effect.Object{
				{ID: workload("Service", "old"), Action: effect.Leave, Note: "it has Prune=false", Before: "a: 1\n"},
				{ID: workload("Service", "new"), Action: effect.Add, After: "a: 1\n"},
				{ID: workload("ConfigMap", "web"), Action: effect.Change, Before: "a: 1\nb: 2\n", After: "a: 1\nb: 3\n"},
				{ID: workload("Secret", "web"), Action: effect.Change, After: "data: {}\n", Fields: []effect.Field{
					{Path: "data.key", Edit: effect.Changed}, {Path: "type", Edit: effect.Changed, Before: "a", After: "b"}, {Path: "immutable", Edit: effect.Removed, Before: "true"},
				}},
			},
		},
		{Key: kube.ApplicationSet.Key("argocd", "fleet"), Outcome: diff.Unchanged, Children: []*diff.Preview{
			{
				Key: app("db"), Outcome: diff.Deleted, Approximate: []string{"its cluster is remote"},
				Risks: []effect.Risk{{Kind: effect.LosesData, Message: "the claim is deleted"}}, Objects: []effect.Object{{ID: workload("PersistentVolumeClaim", "db"), Action: effect.Prune}},
			},
			{Key: app("dark"), Outcome: diff.Unchanged, Missing: "the repo-server does not answer"},
		}},
	}}
}

func TestDiffAsText(t *testing.T) {
	const want = `Risks:
  ! Application argocd/db: the claim is deleted
  ! Application argocd/web: a live value is lost

No preview:
  ? Application argocd/dark: the repo-server does not answer

Application argocd/web (update): 1 to add, 2 to change, 1 left behind, 1 risk
  Revision: abc, 1.0.0
  Note: no sync starts by itself
  leave Service shop/old (it has Prune=false)
  add Service shop/new
    @@ -0,0 +1 @@
    +a: 1
  change ConfigMap shop/web
    @@ -1,2 +1,2 @@
     a: 1
    -b: 2
    +b: 3
  change Secret shop/web
    ~ data.key
    ~ type: a -> b
    - immutable: true

ApplicationSet argocd/fleet: 1 to prune, 1 with no preview, 1 risk (approximate)
  Application argocd/db (delete): 1 to prune, 1 risk (approximate)
    Approximate: its cluster is remote
    prune PersistentVolumeClaim shop/db
  Application argocd/dark: no preview

Taken into account, but not compared: AppProject argocd/shop.
2 applications and 1 set: 1 to add, 2 to change, 1 to prune, 1 left behind, 1 with no preview, 2 risks (approximate). Nothing to report for 1 of them.`
	if got := strings.Join(diffText(&stream{}, sampleResult()), "\n"); got != want {
		t.Errorf("got\n%s\nwant\n%s", got, want)
	}
	if got := strings.Join(diffText(&stream{coloured: true}, sampleResult()), "\n"); !strings.Contains(got, "\x1b[31m-b: 2\x1b[m\n    \x1b[32m+b: 3") {
		t.Errorf("the diff is not coloured: %q", got)
	}
}

// filledWith returns a result with next's text in every place that a user or the cluster can fill.
func filledWith(next func() string) diff.Result {
	preview := func() *diff.Preview {
		id := func() readiness.ResourceID {
			return readiness.ResourceID{Kind: next(), Namespace: next(), Name: next()}
		}
		return &diff.Preview{
			Key: kube.Application.Key(next(), next()), Outcome: diff.Updated, Revisions: []string{next()}, Notes: []string{next()},
			Missing: next(), Approximate: []string{next()}, Risks: []effect.Risk{{Kind: effect.Forbidden, Message: next()}},
			Objects: []effect.Object{
				{ID: id(), Action: effect.Change, Note: next(), Before: "a\n" + next(), After: "b\n" + next()},
				{ID: id(), Action: effect.Add, After: strings.Repeat("c\n", longestOpenDiff) + next()},
				{ID: id(), Action: effect.Change, Fields: []effect.Field{{Path: next(), Edit: effect.Changed, Before: next(), After: next()}}},
			},
		}
	}
	parent := preview()
	parent.Children = []*diff.Preview{preview()}
	return diff.Result{Previews: []*diff.Preview{parent}, Remarks: []string{next()}}
}

func TestADiffCannotSteerTheTerminal(t *testing.T) {
	result := filledWith(func() string { return steering + "\nforged" })
	for form, output := range map[string]string{
		"text": strings.Join(diffText(&stream{}, result), "\n"), "markdown": diffMarkdown(result, commentLimit), "json": encodeJSON(describeDiff(result.Previews), ""),
	} {
		if strings.ContainsAny(output, "\x1b\a\u009b\u202e\r") || strings.Contains(output, "\nforged") {
			t.Errorf("a control character or a forged line in the %s: %q", form, output)
		}
	}
}

func TestDiffAsJSON(t *testing.T) {
	result := sampleResult()
	result.Previews[1].Objects = result.Previews[1].Objects[2:3]
	result.Previews[1].Objects[0].Fields = []effect.Field{{Path: "b", Edit: effect.Changed, Before: "2", After: "3"}}
	want := `{"summary":{"add":0,"change":1,"prune":0,"leave":0,"hooks":0,"risks":1,"noPreview":0,"approximate":0},"applications":[` +
		`{"kind":"Application","namespace":"argocd","name":"quiet","outcome":"unchanged","revisions":["abc"],"risks":[],"objects":[],"notes":[],"noPreview":"","approximate":[],"children":[]},` +
		`{"kind":"Application","namespace":"argocd","name":"web","outcome":"update","revisions":["abc","1.0.0"],"risks":[{"kind":"overwrites","message":"a live value is lost"}],` +
		`"objects":[{"group":"","version":"v1","kind":"ConfigMap","namespace":"shop","name":"web","action":"change","note":"",` +
		`"fields":[{"path":"b","edit":"changed","before":"2","after":"3"}],"diff":"@@ -1,2 +1,2 @@\n a: 1\n-b: 2\n+b: 3\n"}],` +
		`"notes":["no sync starts by itself"],"noPreview":"","approximate":[],"children":[]}]}` + "\n"
	if got := encodeJSON(describeDiff(result.Previews[:2]), ""); got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
	for _, previews := range [][]*diff.Preview{nil, sampleResult().Previews} {
		if encoded, _ := json.Marshal(describeDiff(previews)); strings.Contains(string(encoded), "null") {
			t.Errorf("a list is null in %s", encoded)
		}
	}
}

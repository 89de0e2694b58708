package cli

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/renderer/html"
	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/ops/diff"
)

// outsideCode renders Markdown as GitHub does, raw HTML included, and empties the code and the counts of lines.
func outsideCode(t rapid.TB, markdown string) string {
	var page strings.Builder
	if err := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(html.WithUnsafe())).Convert([]byte(markdown), &page); err != nil {
		t.Fatal(err)
	}
	return regexp.MustCompile(`(<code[^>]*>)[^<]*|\d+ lines`).ReplaceAllString(page.String(), "$1")
}

func TestMarkdownKeepsTextInert(t *testing.T) {
	want := outsideCode(t, diffMarkdown(filledWith(func() string { return "harmless" }), commentLimit))
	if strings.Contains(want, "harmless") || strings.Count(want, `<code class="language-diff">`) != 6 || strings.Count(want, "<details>") != 2 {
		t.Fatalf("not all text is code, or a diff is missing:\n%s", want)
	}
	markup := rapid.SampledFrom([]string{
		"`", "``", "```", "````", strings.Repeat("`", 300), "~~~", "\n", "\r", "\r\n", "\n\n", " ", "    ", "\t", "\\", "|", "| - |", "*", "_", "# ", "> ", "- ", "---",
		"@octocat", "#1", "https://example.com", "[a](b)", "![a](b)", "[a]: b", "<b>", "</details>", "</code>", "<!--", "&lt;", "$x$", ":tada:", "\x00", "\xff", "\u2028", "x",
	})
	hostile := rapid.Map(rapid.SliceOfN(markup, 1, 6), func(parts []string) string { return strings.Join(parts, "") })
	rapid.Check(t, func(t *rapid.T) {
		markdown := diffMarkdown(filledWith(func() string { return hostile.Draw(t, "text") }), 1<<20)
		if got := outsideCode(t, markdown); got != want {
			t.Fatalf("the text changes the page:\n%s\nfrom\n%s", got, markdown)
		}
		if strings.Contains(markdown, strings.Repeat("`", 80)) {
			t.Fatal("a run of backticks is longer than GitHub's parser can match")
		}
	})
}

func TestMarkdownCutsWhatMattersLeast(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var result diff.Result
		words := func(label string) string { return strings.Repeat("界", rapid.IntRange(1, 400).Draw(t, label)) }
		for i := range rapid.IntRange(1, 20).Draw(t, "applications") {
			p := &diff.Preview{Key: kube.Application.Key("argocd", fmt.Sprint("app-", i)), Outcome: diff.Updated}
			if rapid.Bool().Draw(t, "missing") {
				p.Missing = "DARK" + words("reason")
			} else {
				p.Risks = []effect.Risk{{Kind: effect.LosesData, Message: "RISK" + words("risk")}}
			}
			for range rapid.IntRange(0, 30).Draw(t, "objects") {
				p.Objects = append(p.Objects, effect.Object{ID: workload("OBJECT", "a"), Action: effect.Add, After: strings.Repeat("x\n", rapid.IntRange(1, 200).Draw(t, "lines"))})
			}
			result.Previews = append(result.Previews, p)
		}
		limit, counts := rapid.SampledFrom([]int{1000, 4000, 16_000, commentLimit}).Draw(t, "limit"), diff.Count(result.Previews...)
		markdown := diffMarkdown(result, limit)
		if len(markdown) > limit || !strings.Contains(markdown, counts.String()) {
			t.Fatalf("%d bytes for a limit of %d, or no headline:\n%s", len(markdown), limit, markdown)
		}
		cutBefore := false
		for _, tier := range [][]struct {
			marker, noun string
			total        int
		}{
			{{"RISK", "risk", counts.Risks}, {"DARK", "missing preview", counts.Missing}},
			{{"#### `App", "application", len(result.Previews)}}, {{"OBJECT", "object", counts.Add}}, {{"```diff", "diff", counts.Add}},
		} {
			cutHere := false
			for _, part := range tier {
				shown := strings.Count(markdown, part.marker)
				said := regexp.MustCompile(fmt.Sprintf(`Cut to fit one comment:.* %d %s`, part.total-shown, part.noun)).MatchString(markdown)
				if said != (shown < part.total) || (cutBefore && shown > 0) {
					t.Fatalf("it shows %d of %d for %q:\n%s", shown, part.total, part.noun, markdown)
				}
				cutHere = cutHere || shown < part.total
			}
			cutBefore = cutBefore || cutHere
		}
	})
}

func TestOneHugeDiffCostsOnlyItself(t *testing.T) {
	result := sampleResult()
	result.Previews[1].Objects[1].After = strings.Repeat("a: 1\n", 100_000)
	markdown := diffMarkdown(result, commentLimit)
	for _, want := range []string{"Cut to fit one comment: 1 diff.", "- **add** `Service shop/new`\n- **change**", "  +b: 3\n", "#### Risks\n\n- In `Application argocd/db`"} {
		if !strings.Contains(markdown, want) {
			t.Errorf("no %q in\n%s", want, markdown)
		}
	}
}

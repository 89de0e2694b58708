package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/ops/diff"
)

const (
	// commentLimit is in bytes. GitHub allows 65,536 characters, and a pipeline may add a few lines of its own.
	commentLimit = 65_000
	// frameRoom is kept for the headings of the alerts, and for saying what was cut.
	frameRoom = 500
	// longestSpan keeps one message from crowding out the others.
	longestSpan = 1000
	// longestOpenDiff is the most lines that a diff has without being folded.
	longestOpenDiff = 30
	// longestBackticks bounds the delimiters, since GitHub's parser does not honour very long ones.
	longestBackticks = 16
)

// A rank says how long a piece of a comment is kept. Once a piece is cut, all of the later ranks are.
type rank int

const (
	rankAlert rank = iota
	rankHeading
	rankObject
	rankDiff
)

// A piece is a part of a comment that is kept or cut whole.
type piece struct {
	text string
	// noun counts it among what was cut.
	noun string
	rank rank
	// turn orders the pieces of a rank. The lowest is kept first.
	turn int
	// section, unless empty, is a heading that it shares with its neighbours.
	section string
	kept    bool
}

// diffMarkdown returns a comment of at most limit bytes. Text that is not Slipway's own appears only as code,
// where GitHub sees no markup, mention, reference or link.
func diffMarkdown(result diff.Result, limit int) string {
	var pieces []*piece
	risks, missing := alertsIn(result.Previews)
	for i, a := range risks {
		pieces = append(pieces, &piece{text: a.markdown(), noun: "risk", turn: i, section: "Risks"})
	}
	for i, a := range missing {
		pieces = append(pieces, &piece{text: a.markdown(), noun: "missing preview", turn: i, section: "No preview"})
	}
	for _, remark := range result.Remarks {
		pieces = append(pieces, &piece{text: "\nNote: " + codeSpan(remark) + "\n", noun: "note", rank: rankHeading})
	}
	for _, p := range worthShowing(result.Previews) {
		pieces = appendPieces(pieces, p, nil)
	}

	var comment strings.Builder
	comment.WriteString("### Slipway preview\n\n**" + diffSummary(result.Previews) + "**\n")
	if cut := keep(pieces, limit-frameRoom-comment.Len()); len(cut) > 0 {
		comment.WriteString("\nCut to fit one comment: " + strings.Join(cut, ", ") + ". `slipway diff -o text` shows everything.\n")
	}
	section := ""
	for _, p := range pieces {
		if !p.kept {
			continue
		}
		if p.section != "" && p.section != section {
			section = p.section
			comment.WriteString("\n#### " + section + "\n\n")
		}
		comment.WriteString(p.text)
	}
	return comment.String()
}

func (a alert) markdown() string {
	return "- In " + codeSpan(a.key.String()) + ": " + codeSpan(a.Message) + "\n"
}

// keep marks the pieces that fit in room, and counts the others in words.
func keep(pieces []*piece, room int) []string {
	var nouns []string
	cut, firstCut := map[string]int{}, rankDiff
	for _, p := range slices.SortedStableFunc(slices.Values(pieces), func(a, b *piece) int {
		return cmp.Or(cmp.Compare(a.rank, b.rank), cmp.Compare(a.turn, b.turn))
	}) {
		if p.kept = p.rank <= firstCut && len(p.text) <= room; p.kept {
			room -= len(p.text)
			continue
		}
		firstCut = min(firstCut, p.rank)
		if cut[p.noun]++; cut[p.noun] == 1 {
			nouns = append(nouns, p.noun)
		}
	}
	return each(nouns, func(noun string) string { return text.Count(cut[noun], noun) })
}

func appendPieces(pieces []*piece, p, parent *diff.Preview) []*piece {
	heading := "\n#### " + codeSpan(p.Key.String())
	if parent != nil {
		heading = "\n##### " + codeSpan(p.Key.String()) + " under " + codeSpan(parent.Key.String())
	}
	pieces = append(pieces, &piece{text: heading + headline(p) + "\n\n", noun: "application", rank: rankHeading})
	// Of the lines under the headings, those of what is deleted are the last to go.
	turns := []effect.Action{effect.Prune, effect.Leave, effect.Add, effect.Change, effect.Run}
	for _, f := range factsOf(p) {
		pieces = append(pieces, &piece{text: "- " + f.label + ": " + codeSpan(f.text) + "\n", noun: "note", rank: rankObject, turn: 1})
	}
	for _, o := range p.Objects {
		line := fmt.Sprintf("- **%s** %s", o.Action, codeSpan(o.ID.String()))
		if o.Note != "" {
			line += " (" + codeSpan(o.Note) + ")"
		}
		pieces = append(pieces, &piece{text: line + "\n", noun: "object", rank: rankObject, turn: slices.Index(turns, o.Action)})
		if lines := diffLines(o); len(lines) > 0 {
			block := diffBlock(lines)
			pieces = append(pieces, &piece{text: block, noun: "diff", rank: rankDiff, turn: len(block)})
		}
	}
	for _, child := range worthShowing(p.Children) {
		pieces = appendPieces(pieces, child, p)
	}
	return pieces
}

// diffBlock continues the list item before it.
func diffBlock(lines []string) string {
	body, fence := delimit("  "+strings.Join(lines, "\n  ")+"\n", 3)
	block := "  " + fence + "diff\n" + body + "  " + fence + "\n"
	if len(lines) <= longestOpenDiff {
		return block
	}
	return fmt.Sprintf("  <details><summary>%d lines</summary>\n\n%s\n  </details>\n\n", len(lines), block)
}

// codeSpan shows any text literally, on one line.
func codeSpan(s string) string {
	s, ticks := delimit(text.Line(s, longestSpan), 1)
	if s == "" || len(ticks) > 1 {
		s = " " + s + " "
	}
	return ticks + s + ticks
}

// delimit returns a run of backticks that is longer than any in s. It breaks overlong runs in s with a zero-width space.
func delimit(s string, shortest int) (safe, ticks string) {
	longest := strings.Repeat("`", longestBackticks)
	s = strings.ReplaceAll(s, longest, longest+"\u200b")
	for ticks = strings.Repeat("`", shortest); strings.Contains(s, ticks); {
		ticks += "`"
	}
	return s, ticks
}

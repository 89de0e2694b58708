package cli

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/charmbracelet/x/ansi"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/status"
)

// The widths of the columns after the name, each with its gap.
const (
	syncWidth   = len("OutOfSync") + 2
	healthWidth = len("Progressing") + 2
	// The others take what they need, but are promised this much.
	revisionWidth = len("REVISION") + 2
	deployedWidth = len("DEPLOYED")
)

// treeView draws a status.Tree.
type treeView struct {
	out       *stream
	namespace string
	unready   bool
	// narrowed says that the user has chosen some of the applications.
	narrowed bool
}

// row is a node with the branches that lead to its own line, and to those below it.
type row struct {
	*status.Node
	branch, below string
}

func (v treeView) shown(tree status.Tree) status.Tree {
	if v.unready {
		return tree.Unready()
	}
	return tree
}

func (v treeView) render(tree status.Tree) []string {
	switch {
	case len(tree.Roots) == 0 && v.narrowed:
		return []string{"Found no applications that match."}
	case len(tree.Roots) == 0:
		return []string{"Found no applications of the Argo CD in namespace " + v.namespace + "."}
	}
	lines := v.table(v.shown(tree))
	if len(lines) > 0 {
		lines = append(lines, "")
	}
	return append(lines, v.summary(tree))
}

// reminder names what is not ready again, where that may have scrolled off the terminal.
func (v treeView) reminder(tree status.Tree, lines int) []string {
	if !v.out.isTerminal() || v.unready {
		return nil
	}
	var names []string
	for _, n := range tree.Nodes() {
		if n.State != readiness.Ready {
			names = append(names, shortName(n.Key, v.namespace))
		}
	}
	width, height := v.out.size()
	if len(names) == 0 || lines < height {
		return nil
	}
	return wrap("Not ready: "+text.List(names, 5)+". Pass --unready to see only those.", width)
}

func flatten(nodes []*status.Node, indent string, top bool) []row {
	var rows []row
	for i, n := range nodes {
		r := row{n, indent + "├─", indent + "│ "}
		switch {
		case top:
			r.branch, r.below = "", ""
		case i == len(nodes)-1:
			r.branch, r.below = indent+"└─", indent+"  "
		}
		rows = append(append(rows, r), flatten(n.Children, r.below, false)...)
	}
	return rows
}

func (v treeView) table(tree status.Tree) []string {
	rows := flatten(tree.Roots, "", true)
	if len(rows) == 0 {
		return nil
	}
	nameWidth, comparedWidth, width := len("NAME"), revisionWidth, v.out.width()
	for _, r := range rows {
		nameWidth = max(nameWidth, ansi.StringWidth(r.branch)+2+len(shortName(r.Key, v.namespace)))
		comparedWidth = max(comparedWidth, ansi.StringWidth(shortRevisions(r.Revisions))+2)
	}
	if width > 0 {
		free := width - 2 - syncWidth - healthWidth - deployedWidth
		nameWidth = min(nameWidth, max(free-revisionWidth, 16))
		comparedWidth = min(comparedWidth, max(free-nameWidth, revisionWidth))
	}
	join := func(name, sync, health, revision, deployed string) string {
		line := pad(name, nameWidth+2) + pad(sync, syncWidth) + pad(health, healthWidth) + pad(ansi.Truncate(revision, comparedWidth-2, "…"), comparedWidth) + deployed
		if line = strings.TrimRight(line, " "); width > 0 {
			return ansi.Truncate(line, width, "…")
		}
		return line
	}
	lines := []string{v.out.paint(bold, join("NAME", "SYNC", "HEALTH", "REVISION", "DEPLOYED"))}
	for _, r := range rows {
		// Names in a fleet tend to differ at the end, so it is the middle that gives way.
		name := text.Line(shortName(r.Key, v.namespace), max(nameWidth-ansi.StringWidth(r.branch)-2, 8))
		lines = append(lines, join(v.out.paint(faint, r.branch)+v.out.paint(stateColours[r.State], stateMarks[r.State])+" "+name, v.word(r, r.Sync), v.word(r, r.Health),
			shortRevisions(r.Revisions), shortRevisions([]string{r.DeployedRevision})))
		lines = append(lines, v.cause(r, width)...)
	}
	return lines
}

func (v treeView) cause(r row, width int) []string {
	if r.State == readiness.Ready {
		return nil
	}
	margin := r.below + "  "
	if len(r.Children) > 0 {
		margin = r.below + "│ "
	}
	if width > 0 {
		width = max(width-ansi.StringWidth(margin), 20)
	}
	paragraphs := append([]string{r.Cause}, r.Details...)
	if r.Cause == "it is "+r.Health && len(r.Details) > 0 {
		paragraphs = r.Details // Its row says that much.
	}
	var lines []string
	for _, paragraph := range paragraphs {
		for _, line := range wrap(oneLine(paragraph), width) {
			lines = append(lines, v.out.paint(faint, margin)+line)
		}
	}
	return lines
}

var (
	stateMarks   = map[readiness.State]string{readiness.Ready: "✓", readiness.Waiting: "…", readiness.Failed: "✗"}
	stateColours = map[readiness.State]colour{readiness.Ready: green, readiness.Waiting: yellow, readiness.Failed: red}
)

// word paints a sync or health status.
func (v treeView) word(r row, word string) string {
	switch {
	case r.Key.Kind != kube.Application:
		return ""
	case word == "Synced", word == "Healthy":
		return v.out.paint(green, word)
	case word == "Degraded":
		return v.out.paint(red, word)
	}
	return v.out.paint(yellow, text.Line(cmp.Or(word, "-"), healthWidth-2))
}

// shortRevisions abbreviates commits and digests, and leaves versions and branches whole.
func shortRevisions(revisions []string) string {
	return strings.Join(each(revisions, func(revision string) string {
		if hash := strings.TrimPrefix(revision, "sha256:"); len(hash) >= 40 && strings.Trim(hash, "0123456789abcdef") == "" {
			return hash[:7]
		}
		return oneLine(revision)
	}), ",")
}

func (v treeView) summary(tree status.Tree) string {
	return strings.TrimSpace(v.counted(tree.Count(kube.Application), "application") + " " + v.counted(tree.Count(kube.ApplicationSet), "set"))
}

// counted returns a sentence such as "3 sets: 2 ready, 1 failed.", or nothing if there are none.
func (v treeView) counted(counts map[readiness.State]int, noun string) string {
	var parts []string
	total := 0
	for _, state := range []readiness.State{readiness.Ready, readiness.Waiting, readiness.Failed} {
		part := fmt.Sprint(counts[state], " ", state)
		if state != readiness.Ready {
			part = v.out.paint(stateColours[state], part)
		}
		if counts[state] > 0 {
			parts, total = append(parts, part), total+counts[state]
		}
	}
	if total == 0 {
		return ""
	}
	return text.Count(total, noun) + ": " + strings.Join(parts, ", ") + "."
}

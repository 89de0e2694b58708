package cli

import (
	"strings"

	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/ops/diff"
)

// diffText returns printable lines, painted for out.
func diffText(out *stream, result diff.Result) []string {
	var lines []string
	risks, missing := alertsIn(result.Previews)
	for _, section := range []struct {
		title, sign string
		colour      colour
		alerts      []alert
	}{{"Risks:", "!", red, risks}, {"No preview:", "?", yellow, missing}} {
		if len(section.alerts) == 0 {
			continue
		}
		lines = append(lines, out.paint(section.colour, section.title))
		for _, a := range section.alerts {
			lines = append(lines, "  "+out.paint(section.colour, section.sign)+" "+oneLine(a.key.String()+": "+a.Message))
		}
		lines = append(lines, "")
	}
	for _, p := range worthShowing(result.Previews) {
		lines = append(appendPreview(lines, out, p, ""), "")
	}
	lines = append(lines, each(result.Remarks, oneLine)...)
	return append(lines, out.paint(bold, diffSummary(result.Previews)))
}

func appendPreview(lines []string, out *stream, p *diff.Preview, indent string) []string {
	lines = append(lines, indent+out.paint(bold, oneLine(p.Key.String()))+headline(p))
	indent += "  "
	for _, f := range factsOf(p) {
		lines = append(lines, indent+out.paint(faint, f.label+":")+" "+oneLine(f.text))
	}
	for _, o := range p.Objects {
		line := out.paint(actionColour(o.Action), string(o.Action)) + " " + out.paint(bold, oneLine(o.ID.String()))
		if o.Note != "" {
			line += " (" + oneLine(o.Note) + ")"
		}
		lines = append(lines, indent+line)
		for _, line := range diffLines(o) {
			lines = append(lines, indent+"  "+out.paint(signColour(line), line))
		}
	}
	for _, child := range worthShowing(p.Children) {
		lines = appendPreview(lines, out, child, indent)
	}
	return lines
}

func actionColour(action effect.Action) colour {
	switch action {
	case effect.Prune:
		return red
	case effect.Add:
		return green
	case effect.Run:
		return cyan
	}
	return yellow
}

func signColour(line string) colour {
	switch {
	case strings.HasPrefix(line, "+"):
		return green
	case strings.HasPrefix(line, "-"):
		return red
	case strings.HasPrefix(line, "~"):
		return yellow
	case strings.HasPrefix(line, "@"):
		return cyan
	}
	return plain
}

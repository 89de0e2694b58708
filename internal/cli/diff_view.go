package cli

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/pmezard/go-difflib/difflib"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/ops/diff"
)

// An alert is a risk, or the reason why there is no preview, with the application or set that it is about.
type alert struct {
	key kube.Key
	effect.Risk
}

// alertsIn returns what every form of output puts first. The gravest risks of all applications lead.
func alertsIn(previews []*diff.Preview) (risks, missing []alert) {
	for _, top := range previews {
		for p := range top.All() {
			for _, risk := range p.Risks {
				risks = append(risks, alert{p.Key, risk})
			}
			if p.Missing != "" {
				missing = append(missing, alert{p.Key, effect.Risk{Message: p.Missing}})
			}
		}
	}
	slices.SortStableFunc(risks, func(a, b alert) int { return a.Compare(b.Risk) })
	return risks, missing
}

// worthShowing leaves out the previews that have nothing to report.
func worthShowing(previews []*diff.Preview) []*diff.Preview {
	return slices.DeleteFunc(slices.Clone(previews), func(p *diff.Preview) bool {
		return diff.Count(p) == diff.Counts{} && len(p.Notes) == 0 && len(worthShowing(p.Children)) == 0
	})
}

// diffSummary is one line in Slipway's own words.
func diffSummary(previews []*diff.Preview) string {
	if len(previews) == 0 {
		return "No application or set is written or deleted."
	}
	sets := 0
	for _, p := range previews {
		if p.Key.Kind == kube.ApplicationSet {
			sets++
		}
	}
	var subjects []string
	if others := len(previews) - sets; others > 0 {
		subjects = append(subjects, text.Count(others, "application"))
	}
	if sets > 0 {
		subjects = append(subjects, text.Count(sets, "set"))
	}
	summary := strings.Join(subjects, " and ") + ": " + diff.Count(previews...).String() + "."
	if quiet := len(previews) - len(worthShowing(previews)); quiet > 0 && quiet < len(previews) {
		summary += fmt.Sprintf(" Nothing to report for %d of them.", quiet)
	}
	return summary
}

// headline follows the name of an application or set, and counts its descendants too.
func headline(p *diff.Preview) string {
	if p.Outcome == diff.Unchanged {
		return ": " + diff.Count(p).String()
	}
	return fmt.Sprintf(" (%s): %s", p.Outcome, diff.Count(p))
}

// A fact is one line about an application. Its label is Slipway's own word, and its text is not.
type fact struct{ label, text string }

func factsOf(p *diff.Preview) []fact {
	var facts []fact
	for _, reason := range p.Approximate {
		facts = append(facts, fact{"Approximate", reason})
	}
	if len(p.Revisions) > 0 {
		facts = append(facts, fact{"Revision", strings.Join(p.Revisions, ", ")})
	}
	for _, note := range p.Notes {
		facts = append(facts, fact{"Note", note})
	}
	return facts
}

// unifiedDiff is empty for an object that is left as it is, and where a side that the action needs is not known.
func unifiedDiff(o effect.Object) string {
	if o.Action == effect.Leave || (o.Action == effect.Change && (o.Before == "" || o.After == "")) {
		return ""
	}
	split := func(side string) []string {
		if side == "" {
			return nil
		}
		return difflib.SplitLines(strings.TrimSuffix(side, "\n"))
	}
	unified, _ := difflib.GetUnifiedDiffString(difflib.UnifiedDiff{A: split(o.Before), B: split(o.After), Context: 3}) // It writes to memory.
	return unified
}

// diffLines returns the unified diff, or failing that a line for each field. The lines are printable, and each starts with its sign.
func diffLines(o effect.Object) []string {
	if unified := unifiedDiff(o); unified != "" {
		return strings.Split(text.Printable(strings.TrimSuffix(unified, "\n")), "\n")
	}
	return each(o.Fields, func(f effect.Field) string {
		line := cmp.Or(map[effect.Edit]string{effect.Added: "+", effect.Removed: "-"}[f.Edit], "~") + " " + f.Path
		switch {
		case f.Before == "" && f.After == "":
		case f.Edit == effect.Changed:
			line += ": " + cmp.Or(f.Before, secrecy.Hidden) + " -> " + cmp.Or(f.After, secrecy.Hidden)
		default:
			line += ": " + cmp.Or(f.After, f.Before)
		}
		return oneLine(line)
	})
}

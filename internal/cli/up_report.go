package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/ops/apply"
	"github.com/slipway-cd/slipway/internal/ops/diff"
	"github.com/slipway-cd/slipway/internal/ops/validate"
)

type upJSON struct {
	Done     bool           `json:"done"`
	DryRun   bool           `json:"dryRun"`
	ArgoCD   *installedJSON `json:"argocd"`
	Objects  []changeJSON   `json:"objects"`
	Ready    []readyJSON    `json:"ready"`
	Problems []problemJSON  `json:"problems"`
	Rollback []undoneJSON   `json:"rollback,omitempty"`
	Findings []findingJSON  `json:"findings"`
	Warnings []string       `json:"warnings"`
	Preview  *diffJSON      `json:"preview,omitempty"`
	Prune    *downJSON      `json:"prune,omitempty"`
	Error    string         `json:"error,omitempty"`
}

type installedJSON struct {
	Outcome      claimed.Outcome `json:"outcome"`
	Release      string          `json:"release"`
	ChartVersion string          `json:"chartVersion"`
	AppVersion   string          `json:"appVersion"`
	Reasons      []string        `json:"reasons"`
	Objects      []changeJSON    `json:"objects"`
}

type undoneJSON struct {
	objectJSON
	Restored  bool     `json:"restored"`
	Ready     bool     `json:"ready"`
	Revisions []string `json:"revisions"`
	Pinned    []string `json:"pinned"`
	Notes     []string `json:"notes"`
	Error     string   `json:"error,omitempty"`
}

func describeUndone(u apps.Undone) undoneJSON {
	return undoneJSON{identify(u.Key), u.Restored, u.Err == nil, orEmpty(u.Revisions), orEmpty(u.Pinned), orEmpty(u.Notes), errorText(u.Err)}
}

type changeJSON struct {
	objectJSON
	Outcome claimed.Outcome `json:"outcome"`
	Fields  []fieldJSON     `json:"fields,omitempty"`
}

func describeChange(c apply.Change) changeJSON {
	return changeJSON{identify(c.Key), c.Outcome, each(c.Fields, func(f apply.Field) fieldJSON { return fieldJSON(f) })}
}

type fieldJSON struct {
	Path   string `json:"path"`
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

func describeUp(request apply.Request, result *apply.Report, findings []validate.Finding, err error) upJSON {
	described := upJSON{
		Done: err == nil && !request.DryRun, DryRun: request.DryRun, Ready: each(result.Ready, describeReady),
		Problems: problemsOf(err), Findings: findingsJSON(findings), Warnings: orEmpty(result.Notes), Error: errorText(err),
		Objects: each(result.Changes, describeChange),
	}
	if in := result.ArgoCD; in != nil {
		described.ArgoCD = &installedJSON{
			installOutcome(in), in.Installation.Release(), in.ChartVersion, in.AppVersion, orEmpty(in.Found.Reasons),
			each(in.Changes, func(c install.Change) changeJSON {
				return changeJSON{objectJSON: identify(c.Key), Outcome: outcomeOf(c)}
			}),
		}
	}
	if undone, ok := errors.AsType[*apps.UndoneError](err); ok {
		described.Rollback = each(undone.Outcomes, describeUndone)
	}
	if len(result.Previews) > 0 {
		described.Preview = new(describeDiff(result.Previews))
	}
	return described
}

func outcomeOf(c install.Change) claimed.Outcome { return claimed.Outcome(c.Action + "d") }

func installOutcome(in *install.Result) claimed.Outcome {
	switch {
	case in.Found.State == install.Absent:
		return claimed.Created
	case in.Found.NeedsWork():
		return claimed.Updated
	}
	return claimed.Unchanged
}

// showUp sums up a run. A dry run lists its changes too; a real one has shown them as progress.
func (s *session) showUp(request apply.Request, result *apply.Report) {
	counts := map[claimed.Outcome]int{}
	for _, c := range result.Changes {
		counts[c.Outcome]++
	}
	if request.DryRun {
		s.showDifference(result)
		s.out.printf("Dry run: nothing was changed.")
	}
	if in := result.ArgoCD; in != nil {
		verb := map[claimed.Outcome]string{claimed.Created: "installed", claimed.Updated: "upgraded", claimed.Unchanged: "unchanged"}[installOutcome(in)]
		if in.Found.State == install.Drifted {
			verb = "repaired"
		}
		if request.DryRun && in.Found.NeedsWork() {
			verb = "would be " + verb
		}
		s.out.printf("Argo CD %s (chart %s): %s.", in.AppVersion, in.ChartVersion, verb)
	}
	if len(result.Changes) > 0 {
		format := "%s: %d created, %d updated, %d unchanged."
		if request.DryRun {
			format = "%s: %d to create, %d to update, %d unchanged."
		}
		s.out.printf(format, text.Count(len(result.Changes), "manifest"), counts[claimed.Created], counts[claimed.Updated], counts[claimed.Unchanged])
	}
	if len(result.Ready) > 0 {
		s.out.printf("%s", readySummary(result.Ready))
	}
	if len(result.Previews) > 0 {
		s.out.lines(slices.Concat([]string{""}, diffText(s.out, diff.Result{Previews: result.Previews})))
		s.out.printf("For whole diffs, run `slipway diff` on the same files.")
	}
}

func (s *session) showDifference(result *apply.Report) {
	var lines []string
	add := func(indent int, outcome claimed.Outcome, words string) {
		lines = append(lines, changeLine(s.out, indent, outcome, words))
	}
	if in := result.ArgoCD; in != nil && installOutcome(in) == claimed.Created {
		add(0, claimed.Created, fmt.Sprintf("Argo CD (%s)", text.Count(len(in.Changes), "object")))
	} else if in != nil && installOutcome(in) == claimed.Updated {
		add(0, claimed.Updated, "Argo CD: "+strings.Join(in.Found.Reasons, "; "))
		for _, c := range in.Changes {
			add(4, outcomeOf(c), c.Key.String())
		}
	}
	for _, c := range result.Changes {
		switch {
		case c.Outcome == claimed.Updated && len(c.Fields) == 0:
			add(0, c.Outcome, c.Key.String()+" (only Slipway's own annotations)")
		case c.Outcome != claimed.Unchanged:
			add(0, c.Outcome, c.Key.String())
		}
		lines = append(lines, fieldLines(s.out, c.Fields)...)
	}
	if len(lines) > 0 {
		s.out.lines(append(lines, ""))
	}
}

func changeLine(out *stream, indent int, outcome claimed.Outcome, words string) string {
	sign := out.paint(red, "-")
	switch outcome {
	case claimed.Created:
		sign = out.paint(green, "+")
	case claimed.Updated:
		sign = out.paint(yellow, "~")
	}
	return strings.Repeat(" ", indent) + sign + " " + oneLine(words)
}

func fieldLines(out *stream, fields []apply.Field) []string {
	return each(fields, func(f apply.Field) string {
		switch {
		case f.Before == "":
			return changeLine(out, 4, claimed.Created, f.Path+": "+f.After)
		case f.After == "":
			return changeLine(out, 4, "deleted", f.Path+": "+f.Before)
		}
		return changeLine(out, 4, claimed.Updated, f.Path+": "+f.Before+" -> "+f.After)
	})
}

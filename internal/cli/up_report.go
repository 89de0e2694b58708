package cli

import (
	"fmt"
	"strings"

	"github.com/slipway-cd/slipway/internal/bringup"
	"github.com/slipway-cd/slipway/internal/install"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/manifest"
	"github.com/slipway-cd/slipway/internal/text"
)

type upJSON struct {
	Done     bool           `json:"done"`
	DryRun   bool           `json:"dryRun"`
	ArgoCD   *installedJSON `json:"argocd"`
	Objects  []changeJSON   `json:"objects"`
	Ready    []readyJSON    `json:"ready"`
	Problems []problemJSON  `json:"problems"`
	Findings []findingJSON  `json:"findings"`
	Warnings []string       `json:"warnings"`
	Error    string         `json:"error,omitempty"`
}

type installedJSON struct {
	Outcome      kube.Outcome `json:"outcome"`
	Release      string       `json:"release"`
	ChartVersion string       `json:"chartVersion"`
	AppVersion   string       `json:"appVersion"`
	Reasons      []string     `json:"reasons"`
	Objects      []changeJSON `json:"objects"`
}

type changeJSON struct {
	objectJSON
	Outcome kube.Outcome `json:"outcome"`
	Fields  []fieldJSON  `json:"fields,omitempty"`
}

type fieldJSON struct {
	Path   string `json:"path"`
	Before string `json:"before,omitempty"`
	After  string `json:"after,omitempty"`
}

func describeUp(request bringup.Request, result *bringup.Result, findings []manifest.Finding, err error) upJSON {
	described := upJSON{
		Done: err == nil && !request.DryRun, DryRun: request.DryRun, Ready: each(result.Ready, describeReady),
		Problems: problemsOf(err), Findings: findingsJSON(findings), Warnings: orEmpty(result.Notes), Error: errorText(err),
		Objects: each(result.Changes, func(c bringup.Change) changeJSON {
			return changeJSON{identify(c.Key), c.Outcome, each(c.Fields, func(f bringup.Field) fieldJSON { return fieldJSON(f) })}
		}),
	}
	if in := result.ArgoCD; in != nil {
		described.ArgoCD = &installedJSON{
			installOutcome(in), in.Installation.Release(), in.ChartVersion, in.AppVersion, orEmpty(in.Found.Reasons),
			each(in.Changes, func(c install.Change) changeJSON {
				return changeJSON{objectJSON: identify(c.Key), Outcome: outcomeOf(c)}
			}),
		}
	}
	return described
}

func outcomeOf(c install.Change) kube.Outcome { return kube.Outcome(c.Action + "d") }

func installOutcome(in *install.Result) kube.Outcome {
	switch {
	case in.Found.State == install.Absent:
		return kube.Created
	case in.Found.NeedsHelm():
		return kube.Updated
	}
	return kube.Unchanged
}

// showUp sums up a run. A dry run lists its changes too; a real one has shown them as progress.
func (s *session) showUp(request bringup.Request, result *bringup.Result) {
	counts := map[kube.Outcome]int{}
	for _, c := range result.Changes {
		counts[c.Outcome]++
	}
	if request.DryRun {
		s.showDifference(result)
		s.out.printf("Dry run: nothing was changed.")
	}
	if in := result.ArgoCD; in != nil {
		verb := map[kube.Outcome]string{kube.Created: "installed", kube.Updated: "upgraded", kube.Unchanged: "unchanged"}[installOutcome(in)]
		if request.DryRun && in.Found.NeedsHelm() {
			verb = "would be " + verb
		}
		s.out.printf("Argo CD %s (chart %s): %s.", in.AppVersion, in.ChartVersion, verb)
	}
	if len(result.Changes) > 0 {
		format := "%s: %d created, %d updated, %d unchanged."
		if request.DryRun {
			format = "%s: %d to create, %d to update, %d unchanged."
		}
		s.out.printf(format, text.Count(len(result.Changes), "manifest"), counts[kube.Created], counts[kube.Updated], counts[kube.Unchanged])
	}
	if len(result.Ready) > 0 {
		s.out.printf("%s", readySummary(result.Ready))
	}
}

func (s *session) showDifference(result *bringup.Result) {
	var lines []string
	add := func(indent int, outcome kube.Outcome, words string) {
		sign := s.out.paint(red, "-")
		switch outcome {
		case kube.Created:
			sign = s.out.paint(green, "+")
		case kube.Updated:
			sign = s.out.paint(yellow, "~")
		}
		lines = append(lines, strings.Repeat(" ", indent)+sign+" "+oneLine(words))
	}
	if in := result.ArgoCD; in != nil && installOutcome(in) == kube.Created {
		add(0, kube.Created, fmt.Sprintf("Argo CD (%s)", text.Count(len(in.Changes), "object")))
	} else if in != nil && installOutcome(in) == kube.Updated {
		add(0, kube.Updated, "Argo CD: "+strings.Join(in.Found.Reasons, "; "))
		for _, c := range in.Changes {
			add(4, outcomeOf(c), c.Key.String())
		}
	}
	for _, c := range result.Changes {
		switch {
		case c.Outcome == kube.Updated && len(c.Fields) == 0:
			add(0, c.Outcome, c.Key.String()+" (only Slipway's own annotations)")
		case c.Outcome != kube.Unchanged:
			add(0, c.Outcome, c.Key.String())
		}
		for _, f := range c.Fields {
			switch {
			case f.Before == "":
				add(4, kube.Created, f.Path+": "+f.After)
			case f.After == "":
				add(4, "deleted", f.Path+": "+f.Before)
			default:
				add(4, kube.Updated, f.Path+": "+f.Before+" -> "+f.After)
			}
		}
	}
	if len(lines) > 0 {
		s.out.lines(append(lines, ""))
	}
}

package cli

import (
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/ops/diff"
)

type diffJSON struct {
	Summary      summaryJSON   `json:"summary"`
	Applications []previewJSON `json:"applications"`
}

type summaryJSON struct {
	Add         int `json:"add"`
	Change      int `json:"change"`
	Prune       int `json:"prune"`
	Leave       int `json:"leave"`
	Hooks       int `json:"hooks"`
	Risks       int `json:"risks"`
	NoPreview   int `json:"noPreview"`
	Approximate int `json:"approximate"`
}

type previewJSON struct {
	Kind        string        `json:"kind"`
	Namespace   string        `json:"namespace"`
	Name        string        `json:"name"`
	Outcome     diff.Outcome  `json:"outcome"`
	Revisions   []string      `json:"revisions"`
	Risks       []riskJSON    `json:"risks"`
	Objects     []effectJSON  `json:"objects"`
	Notes       []string      `json:"notes"`
	NoPreview   string        `json:"noPreview"`
	Approximate []string      `json:"approximate"`
	Children    []previewJSON `json:"children"`
}

type riskJSON struct {
	Kind    effect.RiskKind `json:"kind"`
	Message string          `json:"message"`
}

type effectJSON struct {
	Group     string        `json:"group"`
	Version   string        `json:"version"`
	Kind      string        `json:"kind"`
	Namespace string        `json:"namespace"`
	Name      string        `json:"name"`
	Action    effect.Action `json:"action"`
	Note      string        `json:"note"`
	Fields    []editJSON    `json:"fields"`
	Diff      string        `json:"diff"`
}

type editJSON struct {
	Path   string      `json:"path"`
	Edit   effect.Edit `json:"edit"`
	Before string      `json:"before"`
	After  string      `json:"after"`
}

func describeDiff(previews []*diff.Preview) diffJSON {
	c := diff.Count(previews...)
	return diffJSON{summaryJSON{c.Add, c.Change, c.Prune, c.Leave, c.Hooks, c.Risks, c.Missing, c.Approximate}, each(previews, describePreview)}
}

func describePreview(p *diff.Preview) previewJSON {
	return previewJSON{
		Kind: p.Key.Kind.Name, Namespace: p.Key.Namespace, Name: p.Key.Name, Outcome: p.Outcome, Revisions: orEmpty(p.Revisions),
		Risks: each(p.Risks, func(r effect.Risk) riskJSON { return riskJSON(r) }), Objects: each(p.Objects, describeEffect),
		Notes: orEmpty(p.Notes), NoPreview: p.Missing, Approximate: orEmpty(p.Approximate), Children: each(p.Children, describePreview),
	}
}

func describeEffect(o effect.Object) effectJSON {
	return effectJSON{
		Group: o.ID.Group, Version: o.ID.Version, Kind: o.ID.Kind, Namespace: o.ID.Namespace, Name: o.ID.Name, Action: o.Action, Note: o.Note,
		Fields: each(o.Fields, func(f effect.Field) editJSON { return editJSON(f) }), Diff: unifiedDiff(o),
	}
}

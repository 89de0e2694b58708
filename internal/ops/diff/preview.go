package diff

import (
	"fmt"
	"iter"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
)

// Outcome is what becomes of an application or set itself. The words are part of the command's JSON output.
type Outcome string

// The outcomes. An application that is Unchanged may still deploy changes, as after a commit.
const (
	Created   Outcome = "create"
	Updated   Outcome = "update"
	Deleted   Outcome = "delete"
	Unchanged Outcome = "unchanged"
)

// A Preview is what Argo CD will do because of one application or set. It holds no secret,
// but its text comes from users and from the cluster, so a front end must keep that text from acting as markup.
type Preview struct {
	Key     kube.Key
	Outcome Outcome
	// Revisions are the commits or chart versions that were rendered, one for each source.
	Revisions []string
	// Risks come gravest first, and Objects in the order of their actions. Objects that stay as they are, are left out.
	Risks   []effect.Risk
	Objects []effect.Object
	// Notes say what else bears on the sync, such as that none starts by itself.
	Notes []string
	// Missing, unless empty, says why there is no preview. An empty Objects then does not mean that nothing changes.
	Missing string
	// Approximate lists why the sync may differ from the preview.
	Approximate []string
	// Children are the applications and sets that this one deploys or generates, less those with nothing to report.
	Children []*Preview
}

// All yields the preview and then its descendants, each before its own children.
func (p *Preview) All() iter.Seq[*Preview] {
	return func(yield func(*Preview) bool) {
		if !yield(p) {
			return
		}
		for _, child := range p.Children {
			for descendant := range child.All() {
				if !yield(descendant) {
					return
				}
			}
		}
	}
}

// Counts sum up previews, descendants included.
type Counts struct {
	Add, Change, Prune, Leave, Hooks int
	Risks                            int
	// Missing and Approximate count the applications and sets of which that is said.
	Missing, Approximate int
	// Written counts those that are themselves created, updated or deleted.
	Written int
}

// Count sums up the previews.
func Count(previews ...*Preview) Counts {
	var c Counts
	byAction := map[effect.Action]*int{effect.Add: &c.Add, effect.Change: &c.Change, effect.Prune: &c.Prune, effect.Leave: &c.Leave, effect.Run: &c.Hooks}
	for _, top := range previews {
		for p := range top.All() {
			for _, o := range p.Objects {
				*byAction[o.Action]++
			}
			c.Risks += len(p.Risks)
			if p.Missing != "" {
				c.Missing++
			}
			if len(p.Approximate) > 0 {
				c.Approximate++
			}
			if p.Outcome != Unchanged {
				c.Written++
			}
		}
	}
	return c
}

// Differs reports whether anything would change, or is in danger. It says nothing of what has no preview.
func (c Counts) Differs() bool {
	return c.Add+c.Change+c.Prune+c.Leave+c.Hooks+c.Risks+c.Written > 0
}

// String is the headline: "1 to change, 2 to prune". It says "no changes" only if all was seen.
func (c Counts) String() string {
	var parts []string
	for _, part := range []struct {
		n     int
		words string
	}{{c.Add, "to add"}, {c.Change, "to change"}, {c.Prune, "to prune"}, {c.Leave, "left behind"}} {
		if part.n > 0 {
			parts = append(parts, fmt.Sprint(part.n, " ", part.words))
		}
	}
	if c.Hooks > 0 {
		parts = append(parts, text.Count(c.Hooks, "hook")+" to run")
	}
	switch {
	case c.Missing == 1 && len(parts) == 0:
		parts = append(parts, "no preview")
	case c.Missing > 0:
		parts = append(parts, fmt.Sprint(c.Missing, " with no preview"))
	case len(parts) == 0 && c.Approximate > 0:
		parts = append(parts, "nothing found")
	case len(parts) == 0:
		parts = append(parts, "no changes to objects")
	}
	if c.Risks > 0 {
		parts = append(parts, text.Count(c.Risks, "risk"))
	}
	if c.Approximate > 0 {
		return strings.Join(parts, ", ") + " (approximate)"
	}
	return strings.Join(parts, ", ")
}

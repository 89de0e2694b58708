package teardown

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// named is how many objects a sentence names before it counts the rest.
const named = 50

// RemainingError means that Argo CD is to go, and would leave sets or applications behind.
type RemainingError struct{ Members []*graph.Member }

func (e *RemainingError) Error() string {
	return "Argo CD cannot be removed, because it still serves " + text.List(graph.Names(e.Members), 20)
}

// Summarize names the volume claims and Namespaces among resources, whose loss is the loss of data, and counts the rest by kind.
func Summarize(resources []readiness.Resource) string {
	var parts []string
	counts := map[string]int{}
	for _, r := range resources {
		if r.Is(kube.Namespace) || r.Is(kube.PersistentVolumeClaim) {
			parts = append(parts, r.String())
		} else {
			counts[r.Kind]++
		}
	}
	slices.Sort(parts)
	for _, kind := range slices.Sorted(maps.Keys(counts)) {
		parts = append(parts, text.Count(counts[kind], kind))
	}
	return strings.Join(parts, ", ")
}

// Losses returns all resources that the cascades delete.
func (p *Plan) Losses() []readiness.Resource {
	var all []readiness.Resource
	for _, s := range p.Steps {
		all = append(all, s.Goes...)
	}
	return all
}

// Notes says, a sentence each, where the plan does less than a plain cascade would, and names what stays.
func (p *Plan) Notes() []string {
	var notes []string
	for _, s := range p.Steps {
		notes = append(notes, s.notes()...)
	}
	return notes
}

func (s *Step) notes() []string {
	var notes, reasons []string
	if s.OrphanReason != "" {
		var all []string
		for _, r := range s.App.Deployed() {
			all = append(all, r.String())
		}
		notes = append(notes, fmt.Sprintf("%s %s. These stay: %s", s.Key, s.OrphanReason, text.List(all, named)))
	}
	staying := map[string][]string{}
	for _, stay := range s.Stays {
		if staying[stay.Reason] == nil {
			reasons = append(reasons, stay.Reason)
		}
		staying[stay.Reason] = append(staying[stay.Reason], stay.ID.String())
	}
	for _, reason := range reasons {
		notes = append(notes, fmt.Sprintf("%s leaves %s behind, because %s", s.Key, text.List(staying[reason], named), reason))
	}
	if s.wantsReverse() && s.Direct && !s.InReverse && s.Workloads == ownership.Cascade && len(s.children) > 0 {
		notes = append(notes, s.Key.String()+" does not delete its applications in reverse order, because some of them need care that its controller would not take")
	}
	if s.Cascades() {
		if problem, refused := s.App.Problem("InvalidSpecError"); refused && !s.App.NeverDeployed() {
			notes = append(notes, fmt.Sprintf("%s may leave workloads behind: Argo CD deletes only what it can reach and the project permits, and it says: %s", s.Key, problem))
		}
	}
	return notes
}

// Confirmations says of each application whose cascade will wait for a confirmation what asks for it.
func (p *Plan) Confirmations() []string {
	var notes []string
	for _, s := range p.Steps {
		if len(s.Confirm) > 0 {
			notes = append(notes, fmt.Sprintf("the deletion of %s waits for confirmation, because of %s", s.Key, text.List(s.Confirm, 10)))
		}
	}
	return notes
}

package cli

import (
	"fmt"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/down"
)

type downJSON struct {
	Done     bool               `json:"done"`
	DryRun   bool               `json:"dryRun"`
	Cluster  clusterJSON        `json:"cluster"`
	Objects  []removalJSON      `json:"objects"`
	ArgoCD   *removedArgoCDJSON `json:"argocd"`
	Warnings []string           `json:"warnings"`
	Error    string             `json:"error,omitempty"`
}

type clusterJSON struct {
	Server    string `json:"server"`
	Context   string `json:"context,omitempty"`
	Namespace string `json:"namespace"`
}

type removalJSON struct {
	objectJSON
	OnDestroy ownership.Disposal `json:"onDestroy,omitempty"`
	Resources int                `json:"resources,omitempty"`
	Terraform bool               `json:"terraform"`
}

type removedArgoCDJSON struct {
	Release   string `json:"release"`
	Version   string `json:"appVersion"`
	Terraform bool   `json:"terraform"`
}

func (s *session) describeDown(plan *down.Plan) downJSON {
	return downJSON{
		Cluster: clusterJSON{s.connection.server, s.connection.context, s.connection.namespace},
		Objects: each(plan.Items, func(item down.Item) removalJSON {
			return removalJSON{identify(item.Key), item.Workloads, item.Resources, item.Terraform}
		}),
		ArgoCD: (*removedArgoCDJSON)(plan.ArgoCD), Warnings: orEmpty(plan.Notes),
	}
}

// showDown lists every object, however many. The cluster comes last, where a long list cannot push it out of sight.
func (s *session) showDown(to *stream, plan *down.Plan) {
	names := each(plan.Items, func(item down.Item) string { return strings.Repeat("  ", item.Depth) + item.Key.String() })
	fates := each(plan.Items, func(item down.Item) string { return fateOf(to, item) })
	terraform := each(plan.Items, func(item down.Item) bool { return item.Terraform })
	if in := plan.ArgoCD; in != nil {
		names = append(names, oneLine("Argo CD "+in.Version))
		fates, terraform = append(fates, oneLine("the Helm release "+in.Release)), append(terraform, in.Terraform)
	}
	width := 0
	for _, name := range names {
		width = min(max(width, len(name)), 40)
	}
	for i, name := range names {
		line := strings.TrimRight("  "+pad(name, width)+"  "+fates[i], " ")
		if terraform[i] {
			line += " " + to.paint(yellow, "[Terraform]")
		}
		to.write(line + "\n")
	}
	if !plan.Empty() {
		to.write("\n")
	}

	s.warn(plan.Notes...)
	if slices.Contains(terraform, true) {
		s.warn("what is marked [Terraform] is in a configuration's state, and its next apply makes it again")
	}
	to.printf("Cluster:    %s\nNamespace:  %s", &s.connection, s.connection.namespace)
	if plan.Empty() {
		to.printf("There is nothing to remove.")
		return
	}
	to.paragraph("To remove:  " + downSummary(plan))
	if _, going := plan.Count(kube.Application); going == 0 {
		to.printf("Workloads:  all stay")
	} else {
		to.paragraph("Workloads:  " + to.paint(red, "those of "+text.Count(going, "application")+" are DELETED"))
	}
}

func fateOf(to *stream, item down.Item) string {
	switch {
	case item.Workloads == ownership.Keep:
		return "stays, and is only released"
	case item.Key.Kind != kube.Application:
		return ""
	case item.Workloads == ownership.Cascade && item.Losses != "":
		return to.paint(red, "with its "+text.Count(item.Resources, "resource")+": "+oneLine(item.Losses))
	case item.Workloads == ownership.Cascade:
		return "with no resource"
	}
	return "leaving its " + text.Count(item.Resources, "resource")
}

func downSummary(plan *down.Plan) string {
	var parts []string
	for i, kind := range []kube.Kind{kube.ApplicationSet, kube.Application, kube.AppProject, kube.Secret} {
		if deleted, _ := plan.Count(kind); deleted > 0 {
			parts = append(parts, text.Count(deleted, []string{"set", "application", "project", "credential"}[i]))
		}
	}
	if plan.ArgoCD != nil {
		parts = append(parts, "Argo CD")
	}
	switch last := len(parts) - 1; last {
	case -1:
		return "only Slipway's marks"
	case 0:
		return parts[0]
	default:
		return fmt.Sprintf("%s and %s", strings.Join(parts[:last], ", "), parts[last])
	}
}

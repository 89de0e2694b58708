package cli

import (
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/ops/apply"
	"github.com/slipway-cd/slipway/internal/ops/register"
)

type addedJSON struct {
	Done           bool         `json:"done"`
	DryRun         bool         `json:"dryRun"`
	Cluster        clusterJSON  `json:"cluster"`
	Name           string       `json:"name"`
	Server         string       `json:"server"`
	ServiceAccount objectJSON   `json:"serviceAccount"`
	Objects        []changeJSON `json:"objects"`
	Secret         changeJSON   `json:"secret"`
	Warnings       []string     `json:"warnings"`
	Error          string       `json:"error,omitempty"`
}

func (s *session) describeAdded(plan *register.Plan, dryRun bool) addedJSON {
	return addedJSON{
		DryRun: dryRun, Cluster: clusterJSON{s.connection.server, s.connection.context, s.connection.namespace},
		Name: plan.Name, Server: plan.Server, ServiceAccount: identify(plan.Account),
		Objects: each(plan.InCluster, describeChange), Secret: describeChange(plan.Secret), Warnings: orEmpty(plan.Notes),
	}
}

func (s *session) showAdding(to *stream, plan *register.Plan, request register.Request) {
	section := func(title string, changes ...apply.Change) {
		var lines []string
		for _, c := range changes {
			if c.Outcome != claimed.Unchanged {
				lines = slices.Concat(lines, []string{changeLine(to, 2, c.Outcome, c.Key.String())}, fieldLines(to, c.Fields))
			}
		}
		if len(lines) > 0 {
			to.lines(slices.Concat([]string{oneLine(title)}, lines, []string{""}))
		}
	}
	section("In the cluster to add (context "+request.DefaultName+"):", plan.InCluster...)
	section("In Argo CD's cluster:", plan.Secret)
	s.warn(plan.Notes...)

	rights := to.paint(red, "EVERYTHING in the whole cluster")
	if request.ServiceAccount != "" {
		rights = "those that the account has"
	} else if len(request.Namespaces) > 0 {
		rights = to.paint(red, "EVERYTHING in the namespaces "+strings.Join(request.Namespaces, ", "))
	}
	to.printf("Argo CD:  %s, namespace %s", &s.connection, s.connection.namespace)
	to.printf("To add:   %s as %s", plan.Server, oneLine(plan.Name))
	to.printf("Account:  %s, with a token that does not expire", plan.Account.ID())
	to.paragraph("Rights:   " + rights)
	if plan.Empty() {
		to.printf("There is nothing to change.")
	}
}

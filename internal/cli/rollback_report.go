package cli

import (
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/model/history"
	"github.com/slipway-cd/slipway/internal/ops/apply"
	"github.com/slipway-cd/slipway/internal/ops/diff"
	"github.com/slipway-cd/slipway/internal/ops/rollback"
)

type rollbackJSON struct {
	objectJSON
	Done      bool          `json:"done"`
	DryRun    bool          `json:"dryRun"`
	Cluster   clusterJSON   `json:"cluster"`
	From      syncJSON      `json:"from"`
	To        syncJSON      `json:"to"`
	Again     bool          `json:"again"`
	Fields    []fieldJSON   `json:"fields"`
	Preview   *diffJSON     `json:"preview,omitempty"`
	Writers   []writerJSON  `json:"writers"`
	Revisions []string      `json:"revisions"`
	Pinned    []string      `json:"pinned"`
	Problems  []problemJSON `json:"problems"`
	Warnings  []string      `json:"warnings"`
	Error     string        `json:"error,omitempty"`
}

type writerJSON struct {
	Role    history.Role `json:"role"`
	Object  *objectJSON  `json:"object,omitempty"`
	Message string       `json:"message"`
}

func (s *session) describeRollback(plan *rollback.Plan, preview *diff.Preview) rollbackJSON {
	described := rollbackJSON{
		objectJSON: identify(plan.Key), Cluster: clusterJSON{s.connection.server, s.connection.context, s.connection.namespace}, Again: plan.Target.Again,
		Fields: each(plan.Fields, func(f apply.Field) fieldJSON { return fieldJSON(f) }), Writers: each(plan.Writers, describeWriter),
		Revisions: []string{}, Pinned: []string{}, Problems: []problemJSON{}, Warnings: orEmpty(plan.Notes),
	}
	described.From, described.To = endsOf(plan)
	if preview != nil {
		described.Preview = new(describeDiff([]*diff.Preview{preview}))
	}
	return described
}

// endsOf returns the last sync, and the one that the rollback goes to.
func endsOf(plan *rollback.Plan) (from, to syncJSON) {
	syncs := describeSyncs(plan.History)
	return syncs[0], syncs[slices.IndexFunc(syncs, func(s syncJSON) bool { return s.ID != nil && *s.ID == plan.Target.ID })]
}

func describeWriter(w history.Writer) writerJSON {
	described := writerJSON{Role: w.Role, Message: map[history.Role]string{
		history.Terraform: "Terraform manages it, and its next apply writes the newer spec again. Fix or revert the release before that.",
		history.Up:        "The next `slipway up` with its manifest writes the newer spec again. Fix or revert the release before that.",
		history.Helm:      "It is part of a Helm release, whose next upgrade may write the newer spec again. Fix or revert the release before that.",
	}[w.Role]}
	switch {
	case w.Unread:
		described.Message = fmt.Sprintf("It has the mark of %s, which you may not read. That writes the newer spec again at its next sync, or at once if it has selfHeal.", w.Key)
	case w.Role == history.Parent:
		described.Message = fmt.Sprintf("%s deploys it, and writes the newer spec again at its next sync, which under automated sync any new commit starts. Fix or revert the release before that.", w.Key)
	default:
		return described
	}
	described.Object = new(identify(w.Key))
	return described
}

// wayOut answers a refusal to roll back.
func (s *session) wayOut(refusal *rollback.RewrittenError) string {
	const ignore = "/spec/source and /spec/sources"
	switch w := refusal.Writer; {
	case w.Unread:
		return "Revert the release in the set, or run this as a user who may get ApplicationSets."
	case w.Role == history.Set:
		return "Revert the release in the set's template or in Git. Or list " + ignore + " for this application in the set's ignoreApplicationDifferences, and run this again."
	case w.Key == refusal.Key:
		return "Revert the release in Git. Or list its own " + ignore + " in its ignoreDifferences, with the sync option RespectIgnoreDifferences=true, and run this again."
	}
	return "If the release came through the parent, run `slipway rollback " + shortName(refusal.Writer.Key, s.connection.namespace) +
		"`. Otherwise revert it in Git, or turn off the parent's automated sync and run this again."
}

// showRollback ends with the cluster and the target, where a long preview cannot push them out of sight.
func (s *session) showRollback(to *stream, plan *rollback.Plan, preview *diff.Preview) {
	if len(plan.Fields) > 0 {
		to.lines(slices.Concat([]string{changeLine(to, 0, claimed.Updated, plan.Key.String())}, fieldLines(to, plan.Fields), []string{""}))
	}
	if preview != nil {
		to.lines(append(diffText(to, diff.Result{Previews: []*diff.Preview{preview}}), ""))
	}
	s.warn(plan.Notes...)
	last, target := endsOf(plan)
	to.printf("Cluster:    %s\nRoll back:  %s\nFrom:       %s\nTo:         %s", &s.connection, plan.Key, last.summary(), target.summary())
	switch {
	case plan.Target.Again:
		to.paragraph("It has gone back to this release before, so this only sees that through. Pass --to to go further.")
	case plan.To == nil && target.State == "live" && last.State == "live":
		to.paragraph("That release is live, and its spec asks for one that is not deployed yet. Pass --to to go further.")
	}
	showWriters(to, plan)
}

func showWriters(to *stream, plan *rollback.Plan) {
	for _, w := range plan.Writers {
		to.paragraph(to.paint(yellow, "Note:") + " " + oneLine(describeWriter(w).Message))
	}
}

func (s syncJSON) summary() string {
	name := "a sync"
	if s.ID != nil {
		name = fmt.Sprint("entry ", *s.ID)
	}
	if len(s.Revisions) > 0 {
		name += " at " + shortRevisions(s.Revisions)
	}
	return fmt.Sprintf("%s (%s), %s UTC, by %s", name, s.State, s.time(), s.startedBy())
}

// showRolledBack names a pin after a failure too, since it stays.
func (s *session) showRolledBack(plan *rollback.Plan, undone apps.Undone, ready bool) {
	if ready {
		s.out.printf("%s is back at entry %d (%s), and ready.", plan.Key, plan.Target.ID, shortRevisions(undone.Revisions))
	}
	for _, sentence := range undone.Pinned {
		s.out.paragraph(oneLine(sentence) + ".")
	}
	switch {
	case len(undone.Pinned) == 0:
	case len(plan.Writers) > 0:
		s.out.paragraph("No newer revision is deployed until its spec is written again, which lifts the pin.")
	default:
		s.out.paragraph("No newer revision is deployed until you lift the pin, by setting targetRevision back:\n  kubectl edit application " + plan.Key.Name + " --namespace " + plan.Key.Namespace)
	}
	if ready {
		showWriters(s.out, plan)
	}
}

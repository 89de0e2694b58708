// Package effect works out what a sync does to each object of one application, from what its source renders and what
// is deployed. It makes no request, and its results hold only values that are fit to show.
package effect

import "github.com/slipway-cd/slipway/internal/model/readiness"

// Action is what a sync does with one object. The words are part of the command's JSON output.
type Action string

// The actions, in the order in which results list them.
const (
	// Prune deletes an object that has left the source, or whose application is deleted.
	Prune Action = "prune"
	// Leave keeps such an object running.
	Leave  Action = "leave"
	Add    Action = "add"
	Change Action = "change"
	// Run creates a hook.
	Run Action = "hook"
)

// An Object is one object that a sync acts on or leaves behind.
type Object struct {
	ID     readiness.ResourceID
	Action Action
	// Note is a few words on why or how, such as "it has Prune=false" or "PreSync".
	Note string
	// Fields are the differences of a Change.
	Fields []Field
	// Before and After are the two sides as YAML, for a unified diff. They differ at a hidden value that changes.
	// Either is empty if the object is absent from that side or its content is not known, and both unless values were asked for.
	Before, After string
}

// Edit says how a field differs. The words are part of the command's JSON output.
type Edit string

// The edits.
const (
	Added   Edit = "added"
	Changed Edit = "changed"
	Removed Edit = "removed"
)

// A Field is one difference within an object.
type Field struct {
	Path string
	Edit Edit
	// Before and After are each one short line. They are empty where the field is absent, or may not be shown.
	Before, After string
}

// String is one line: "spec.replicas: 1 -> 2", or "data.key (added)" where no value shows.
func (f Field) String() string {
	switch {
	case f.Before != "" && f.After != "":
		return f.Path + ": " + f.Before + " -> " + f.After
	case f.Before+f.After != "":
		return f.Path + ": " + f.Before + f.After + " (" + string(f.Edit) + ")"
	}
	return f.Path + " (" + string(f.Edit) + ")"
}

// RiskKind classifies a Risk. The words are part of the command's JSON output.
type RiskKind string

// The kinds of risk, the gravest first.
const (
	// LosesData is the deletion of a volume, a claim, a Namespace, a StatefulSet or the like.
	LosesData RiskKind = "loses-data"
	// DoesNotRender means that the repo-server has answered with an error for the proposed source.
	DoesNotRender RiskKind = "does-not-render"
	// Forbidden is a repository, destination or kind that the project does not permit.
	Forbidden RiskKind = "forbidden"
	// FailsSync is a change that the API server or Argo CD will refuse, such as to an immutable field.
	FailsSync RiskKind = "fails-sync"
	// Overwrites is the loss of a live value that the change does not ask for.
	Overwrites RiskKind = "overwrites"
	// NoEffect is a change of values that changes nothing in what is rendered.
	NoEffect RiskKind = "no-effect"
)

// A Risk is a consequence that a reviewer must not miss.
type Risk struct {
	Kind RiskKind
	// Message is one sentence without its capital and full stop, and names the object.
	Message string
}

package history

import (
	"slices"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/model/generate"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/model/undo"
)

// Role is how a writer comes to write an application's spec. The words are part of the command's JSON output.
type Role string

// The roles.
const (
	Terraform Role = "terraform"
	Up        Role = "up"
	Helm      Role = "helm"
	Parent    Role = "parent"
	Set       Role = "set"
)

// A Writer holds the newer spec, and will write it again after a rollback.
type Writer struct {
	Role Role
	// Key is that of a parent or a set.
	Key kube.Key
	// AtOnce says that it waits for nobody.
	AtOnce bool
	// Behind says that a parent does so without selfHeal, because it has a revision that no sync has been for yet.
	Behind bool
	// Unread says that it may not be read. A set is then taken to write at once, as sets do by default, and a parent is not.
	Unread bool
}

// Surroundings is what is known of those who may write one application.
type Surroundings struct {
	// Set, unless nil, generates it. Apps are any applications, its parents among them.
	Set  *kube.Object
	Apps []*graph.Member
	// Unread, unless zero, is the parent or set that the application names, and that the user may not read.
	Unread kube.Key
	// Config and Params are the data of argocd-cm and argocd-cmd-params-cm, or nil.
	Config, Params map[string]string
	// Ignore lists the paths under spec that Slipway's own writes leave alone.
	Ignore []fieldpath.Path
}

// Writers returns who would undo the change of a live application to that spec. Each is taken to hold the spec that it has now.
func (s Surroundings) Writers(live *kube.Object, spec map[string]any) ([]Writer, error) {
	next := live.DeepCopy()
	next.Object["spec"] = spec
	if len(schema.Diff(schema.Application, specOf(live), spec)) == 0 {
		return nil, nil
	}
	var writers []Writer
	if s.Set != nil {
		steps, err := generate.Plan(s.Set, []*kube.Object{live}, []*kube.Object{next}, s.Params)
		if err != nil {
			return nil, err
		}
		if steps[0].Held == "" && !schema.SameSources(specOf(steps[0].Next), spec) {
			writers = append(writers, Writer{Role: Set, Key: kube.ApplicationSet.KeyOf(s.Set), AtOnce: true})
		}
	}
	switch s.Unread.Kind {
	case kube.ApplicationSet:
		writers = append(writers, Writer{Role: Set, Key: s.Unread, AtOnce: true, Unread: true})
	case kube.Application:
		writers = append(writers, Writer{Role: Parent, Key: s.Unread, Unread: true})
	}
	for _, parent := range s.Apps {
		if writer, writes := s.asParent(parent, live, next); writes {
			writers = append(writers, writer)
		}
	}
	role, claimed := map[ownership.Manager]Role{ownership.Terraform: Terraform, ownership.Command: Up}[ownership.MarksOf(live).Claim.Manager]
	if claimed && len(schema.Drift(schema.Application, specOf(live), spec, s.Ignore)) > 0 {
		writers = append(writers, Writer{Role: role})
	}
	if live.GetAnnotations()["meta.helm.sh/release-name"] != "" {
		writers = append(writers, Writer{Role: Helm})
	}
	return writers, nil
}

// asParent reports whether an application deploys live, and would undo its change to next.
func (s Surroundings) asParent(parent *graph.Member, live, next *kube.Object) (Writer, bool) {
	key, app := kube.Application.KeyOf(live), parent.App
	children := app.Children()
	i := slices.IndexFunc(children, func(r readiness.Resource) bool { return graph.ChildKey(r) == key })
	if i < 0 || !graph.DeploysHere(app, parent.Home, live) {
		return Writer{}, false
	}
	notices := func(changed map[string]any) bool {
		return effect.Notices(app, s.Config, children[i].ResourceID, live.Object, changed)
	}
	if !notices(next.Object) && app.SyncOption("RespectIgnoreDifferences") == "true" {
		return Writer{}, false
	}
	writer := Writer{Role: Parent, Key: parent.Key}
	// A rollback pauses the child's automated sync, which is a difference too. Any sync that this starts writes the whole spec.
	paused := fieldpath.Without(next.Object, []fieldpath.Path{fieldpath.Keys("spec").Join(undo.AutomatedPath)})
	switch {
	case parent.Key == key:
		writer.AtOnce = true // It does so in the very sync of the rollback.
	case !app.Automated() || readiness.SkipsReconcile(app.Metadata.Annotations) || !notices(paused):
	case app.SelfHeals():
		writer.AtOnce = true
	case !hasTried(app):
		writer.AtOnce, writer.Behind = true, true
	}
	return writer, true
}

// hasTried reports whether the last sync was for the application's present sources and revisions. Without selfHeal,
// that alone keeps automated sync from starting as soon as anything differs.
func hasTried(app *readiness.App) bool {
	op := app.Status.Operation
	return op != nil && op.Result != nil && slices.Equal(op.Result.AllRevisions(), app.Revisions()) && schema.SameSources(op.Result.Spec(), app.RawSpec())
}

func specOf(app *kube.Object) map[string]any {
	spec, _ := app.Object["spec"].(map[string]any)
	return spec
}

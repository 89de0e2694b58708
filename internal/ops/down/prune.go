package down

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/schema"
	"github.com/slipway-cd/slipway/internal/model/teardown"
	"github.com/slipway-cd/slipway/internal/ops/validate"
)

// A prune is planned twice. ForeseePrune looks at the cluster as the files will leave it, so that a blocker is named before
// anything changes. Prepare plans for real once the files are ready, when Argo CD knows which workloads have only moved.

// Prune chooses what "slipway up" wrote for an owner, and its files no longer hold.
type Prune struct {
	owner string
	files validate.Set
	// keys names the files' objects.
	keys map[kube.Key]bool
	// foreseen has the objects that were to be pruned when the run began. Any other may be the work of a run
	// with newer files. It is nil during ForeseePrune.
	foreseen map[types.UID]bool
}

// ForeseePrune returns the list of a prune that would follow the write of the files, and fails if that has a blocker. It changes
// nothing, and the plan is only to be shown. The request is for Prepare, once the files have been written and are ready.
func ForeseePrune(ctx context.Context, argo apps.Argo, owner string, files validate.Set) (*Plan, Request, error) {
	prune := &Prune{owner: owner, files: files, keys: map[kube.Key]bool{}}
	for _, o := range files.Objects {
		prune.keys[o.Key] = true
	}
	request := Request{Prune: prune}
	p, err := newPlan(ctx, argo, request, argo.ForeseeTeardown)
	if err == nil {
		err = errors.Join(p.teardown.Blockers...)
	}
	if err != nil {
		return nil, request, err
	}
	if heirs := p.teardown.Uncompared; len(heirs) > 0 {
		p.note("this is the most that could go: whatever turns out to be deployed by %s stays", text.List(graph.Names(heirs), 10))
	}
	prune.foreseen = map[types.UID]bool{}
	for _, obj := range p.pruned.objects {
		prune.foreseen[obj.GetUID()] = true
	}
	return p, request, nil
}

// pruned is what the checks of a prune need to know beyond the teardown.
type pruned struct {
	graph *graph.Graph
	// objects are all that were chosen, and staying the Secrets that were not.
	objects, staying []*kube.Object
	// unsettled has the descendants of the sets and applications that the files are about to change.
	unsettled map[*graph.Member]bool
}

// choosePruned returns the graph to plan with.
func (p *Plan) choosePruned(ctx context.Context, g *graph.Graph, chosen *teardown.Request) (_ *graph.Graph, err error) {
	prune := p.request.Prune
	projects, err := p.argo.Client.List(ctx, kube.AppProject, p.argo.Namespace, "")
	if err != nil {
		return nil, err
	}
	secrets, err := p.argo.Client.List(ctx, kube.Secret, p.argo.Namespace, credentials.TypeLabel)
	if kube.HasFault(err, kube.Forbidden) {
		p.note("no credential is pruned, because this user may not list the Secrets in %s", p.argo.Namespace)
	} else if err != nil {
		return nil, err
	}
	if prune.foreseen == nil {
		g, err = p.imagineWritten(g)
	} else {
		err = prune.checkSeen(g)
	}
	if err != nil {
		return nil, err
	}

	pruning := teardown.Prune(g, projects, secrets, prune.owner, prune.mentioned(p.argo.Namespace), time.Now())
	*chosen, p.secrets, p.released, p.Notes = pruning.Request, pruning.Secrets, pruning.Released, append(p.Notes, pruning.Notes...)
	p.pruned.graph, p.pruned.objects = g, slices.Concat(pruning.Projects, pruning.Secrets, pruning.Released)
	for _, m := range g.Where(func(m *graph.Member) bool { _, ok := chosen.Chosen[m.Key]; return ok }) {
		p.pruned.objects = append(p.pruned.objects, m.Object)
	}
	p.pruned.staying = slices.DeleteFunc(secrets, func(secret *kube.Object) bool {
		return prune.keys[kube.Secret.KeyOf(secret)] || slices.Contains(pruning.Secrets, secret)
	})
	for _, o := range prune.files.Objects {
		if o.Key.Kind == kube.Secret && o.Key.Namespace == p.argo.Namespace {
			p.pruned.staying = append(p.pruned.staying, o.Content)
		}
	}
	return g, nil
}

// mentioned adds to the files' objects the documents that were passed over, such as a Secret that has lost its label. They have not left the files.
func (prune *Prune) mentioned(namespace string) map[kube.Key]bool {
	keys := maps.Clone(prune.keys)
	for _, other := range prune.files.PassedOver {
		for _, kind := range []kube.Kind{kube.Application, kube.ApplicationSet, kube.AppProject, kube.Secret} {
			if other.Kind == kind.Name {
				keys[kind.Key(namespace, other.Name)] = true
			}
		}
	}
	return keys
}

// imagineWritten returns the graph with the specs of the files in it.
func (p *Plan) imagineWritten(g *graph.Graph) (*graph.Graph, error) {
	objects := map[kube.Key]*kube.Object{}
	for _, m := range g.Where(func(*graph.Member) bool { return true }) {
		objects[m.Key] = m.Object
	}
	changing := map[kube.Key]bool{}
	for _, o := range p.request.Prune.files.Objects {
		if o.Key.Kind != kube.Application && o.Key.Kind != kube.ApplicationSet {
			continue
		}
		written := o.Key.New()
		written.Object["status"] = map[string]any{"controllerNamespace": p.argo.Namespace}
		if live := objects[o.Key]; live != nil {
			written.Object, changing[o.Key] = maps.Clone(live.Object), len(schema.Diff(apps.SchemaKind(o.Key.Kind), apps.SpecOf(live), o.Spec())) > 0
		}
		written.Object["spec"], objects[o.Key] = o.Spec(), written
	}
	byKind := map[kube.Kind][]*kube.Object{}
	for key, obj := range objects {
		byKind[key.Kind] = append(byKind[key.Kind], obj)
	}
	g, err := graph.New(p.argo.Namespace, byKind[kube.ApplicationSet], byKind[kube.Application], nil)
	if err != nil {
		return nil, err
	}
	p.pruned.unsettled = map[*graph.Member]bool{}
	graph.Walk(g.Where(func(m *graph.Member) bool { return changing[m.Key] }), func(m, _ *graph.Member) {
		p.pruned.unsettled[m] = !p.request.Prune.keys[m.Key]
	})
	return g, nil
}

// checkSeen fails if the graph lacks one of the files' sets or applications, whose workloads nothing would then spare.
func (prune *Prune) checkSeen(g *graph.Graph) error {
	for _, o := range prune.files.Objects {
		if (o.Key.Kind == kube.Application || o.Key.Kind == kube.ApplicationSet) && g.Get(o.Key) == nil {
			return fmt.Errorf("cannot tell what %s deploys: it has gone again, or this user may not list such objects in all namespaces", o.Key)
		}
	}
	return nil
}

// checkPrune names everything that forbids a prune.
func (p *Plan) checkPrune() error {
	prune := p.request.Prune
	staying := p.pruned.graph.Where(func(m *graph.Member) bool {
		step := p.teardown.Step(m.Key)
		return m.Served && !p.pruned.unsettled[m] && (step == nil || step.Workloads == ownership.Keep)
	})
	var blockers []error
	inUse := func(key kube.Key, users string) {
		blockers = append(blockers, fmt.Errorf("%s has left the files, but is still used by %s. Put it back, or stop using it", key, users))
	}
	for _, step := range p.teardown.Projects {
		if users := slices.DeleteFunc(slices.Clone(step.Users), func(m *graph.Member) bool { return p.pruned.unsettled[m] }); len(users) > 0 {
			inUse(kube.AppProject.KeyOf(step.Object), text.List(graph.Names(users), 10))
		}
	}
	for _, secret := range p.secrets {
		users, err := credentials.NeededBy(secret, p.pruned.staying, staying)
		if blockers = append(blockers, err); len(users) > 0 {
			inUse(kube.Secret.KeyOf(secret), credentials.Names(users))
		}
	}
	if prune.foreseen == nil {
		return errors.Join(blockers...)
	}
	for _, obj := range p.pruned.objects {
		if !prune.foreseen[obj.GetUID()] {
			blockers = append(blockers, fmt.Errorf("%s %s/%s has come up for pruning since this run began, perhaps because a run with newer files wrote it. Check the files, then run again",
				obj.GetKind(), obj.GetNamespace(), obj.GetName()))
		}
	}
	return errors.Join(append(blockers, p.teardown.CheckHeirs(p.pruned.graph, prune.keys))...)
}

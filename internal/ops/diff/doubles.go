package diff

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// doubles are a subject's two objects with stand-ins for their sensitive values. A value shows only if rendering a double gives it too.
// A double is nil if it cannot be had, and then nothing shows on its account.
type doubles struct {
	next, live *kube.Object
	// secrets are the values that the stand-ins replace. With none, the doubles are the objects themselves.
	secrets []string
	// suspects may be sensitive, but nothing says so. They are hidden where they turn up, whole or in pieces.
	suspects []string
}

// writeOnlyIn returns the paths in an application's spec that its mark lists.
func writeOnlyIn(app *kube.Object) (paths []fieldpath.Path) {
	if app == nil {
		return nil
	}
	for _, path := range secrecy.WriteOnlyPaths(app.GetAnnotations()[secrecy.WriteOnlyMark]) {
		for _, source := range []fieldpath.Path{fieldpath.Keys("source"), {{Key: "sources"}, {Kind: fieldpath.AnyStep}}} {
			paths = append(paths, source.Key("helm").Key("values").Join(path))
		}
	}
	return paths
}

// hiding returns the doubles with more stand-ins: for what is sensitive or write-only, also where such a value has moved to another path.
func (d doubles) hiding(sensitive secrecy.Sensitive) doubles {
	sensitive.Paths = slices.Concat(sensitive.Paths, writeOnlyIn(d.next), writeOnlyIn(d.live))
	if len(sensitive.Paths)+len(sensitive.Known) == 0 && !sensitive.ByName {
		return d
	}
	for _, side := range []*kube.Object{d.next, d.live} {
		if side != nil {
			_, secrets := secrecy.StandIn(apps.SpecOf(side), secrecy.Sensitive{Paths: sensitive.Paths})
			sensitive.Known = slices.Concat(sensitive.Known, secrets)
		}
	}
	for _, side := range []**kube.Object{&d.next, &d.live} {
		if *side == nil {
			continue
		}
		if spec, secrets := secrecy.StandIn(apps.SpecOf(*side), sensitive); len(secrets) > 0 {
			*side, d.secrets = doubleOf(*side, spec), slices.Concat(d.secrets, secrets)
		}
	}
	return d
}

// doubleOf gives an object the spec with stand-ins. It is nil unless that can be rendered from the object's own repositories.
func doubleOf(obj *kube.Object, standIn map[string]any) *kube.Object {
	if obj == nil || standIn == nil || len(render.Sources(standIn)) != len(render.Sources(apps.SpecOf(obj))) {
		return nil
	}
	return withSpec(obj, secrecy.WithAddresses(standIn, apps.SpecOf(obj)))
}

func withSpec(obj *kube.Object, spec map[string]any) *kube.Object {
	return &kube.Object{Object: map[string]any{"apiVersion": obj.GetAPIVersion(), "kind": obj.GetKind(), "metadata": obj.Object["metadata"], "spec": spec}}
}

// inherit gives a child the doubles that its parent's doubles have made of it, unless those are the same as the child itself.
func (d doubles) inherit(child subject, next, live *kube.Object) doubles {
	specOf := func(obj *kube.Object) map[string]any {
		if obj == nil {
			return nil
		}
		return apps.SpecOf(obj)
	}
	same := func(obj, double *kube.Object) bool {
		return obj == nil || (double != nil && len(schema.Diff(apps.SchemaKind(child.key.Kind), specOf(obj), specOf(double))) == 0)
	}
	if len(d.secrets) == 0 || (same(child.next, next) && same(child.live, live)) {
		return doubles{next: child.next, live: child.live, suspects: d.suspects}
	}
	return doubles{next: doubleOf(child.next, specOf(next)), live: doubleOf(child.live, specOf(live)), secrets: d.secrets, suspects: d.suspects}
}

// suspectsIn returns the inline values of an object that Terraform manages, since the cluster does not record which are sensitive.
// With marked, a saved plan says that of its spec. Only what the last sync had besides is left then, such as a write-only value that has been removed.
func suspectsIn(live *kube.Object, marked bool) []string {
	if live == nil || ownership.MarksOf(live).Claim.Manager != ownership.Terraform {
		return nil
	}
	present := secrecy.InlineText(apps.SpecOf(live))
	var earlier []string
	if app, err := readiness.ReadApp(live); err == nil && app.LastDeployment() != nil {
		earlier = secrecy.InlineText(app.LastDeployment().Spec())
	}
	if marked {
		return slices.DeleteFunc(earlier, func(text string) bool { return slices.Contains(present, text) })
	}
	return append(present, earlier...)
}

// handedDown returns what the ancestors of a live object may have passed to it: their write-only values, and their suspects.
func (e *Engine) handedDown(ctx context.Context, live *kube.Object, parents *parents) (secrets, suspects []string) {
	for range deepest {
		key, found := graph.ParentOf(live, e.argo.Namespace)
		if !found {
			break
		}
		parent, err := parents.get(ctx, e.argo.Client, key)
		if err != nil {
			return secrets, append(suspects, secrecy.InlineText(apps.SpecOf(live))...)
		} else if parent == nil || parent.GetUID() == live.GetUID() {
			break
		}
		_, writeOnly := secrecy.StandIn(apps.SpecOf(parent), secrecy.Sensitive{Paths: writeOnlyIn(parent)})
		secrets, suspects, live = append(secrets, writeOnly...), append(suspects, suspectsIn(parent, false)...), parent
	}
	return secrets, suspects
}

// parents reads each one once, however many children it has.
type parents struct{ reads sync.Map }

func (p *parents) get(ctx context.Context, client *kube.Client, key kube.Key) (*kube.Object, error) {
	read, _ := p.reads.LoadOrStore(key, sync.OnceValues(func() (*kube.Object, error) { return client.Get(ctx, key) }))
	return read.(func() (*kube.Object, error))()
}

// commonWords returns a message with only those words that the same failure with stand-ins has too.
func commonWords(message string, withStandIns error) string {
	var public []string
	if withStandIns != nil {
		public = strings.Fields(withStandIns.Error())
	}
	words := strings.Fields(message)
	for i, word := range words {
		if !slices.Contains(public, word) {
			words[i] = secrecy.Hidden
		}
	}
	return strings.Join(slices.Compact(words), " ")
}

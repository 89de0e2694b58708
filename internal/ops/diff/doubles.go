package diff

import (
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// doubles are a subject's two objects with stand-ins for their sensitive values. A value shows only if rendering a double gives it too.
// A double is nil if it cannot be had, and then nothing shows on its account.
type doubles struct {
	next, live *kube.Object
	// secrets are the values that the stand-ins replace. With none, the doubles are the objects themselves.
	secrets []string
}

// hiding returns the doubles with more stand-ins: at those paths of the spec, for write-only values and, with byName, for what looks like a secret.
func (d doubles) hiding(sensitive []fieldpath.Path, byName bool) doubles {
	sensitive, d.secrets = slices.Clone(sensitive), slices.Clone(d.secrets)
	sides := []**kube.Object{&d.next, &d.live}
	for _, side := range sides {
		if *side == nil {
			continue
		}
		for _, path := range secrecy.WriteOnlyPaths((*side).GetAnnotations()[secrecy.WriteOnlyMark]) {
			for _, source := range []fieldpath.Path{fieldpath.Keys("source"), {{Key: "sources"}, {Kind: fieldpath.AnyStep}}} {
				sensitive = append(sensitive, source.Key("helm").Key("values").Join(path))
			}
		}
	}
	for _, side := range sides {
		if *side == nil || (len(sensitive) == 0 && !byName) {
			continue
		}
		if spec, secrets := secrecy.StandIn(apps.SpecOf(*side), sensitive, byName); len(secrets) > 0 {
			*side, d.secrets = withSpec(*side, spec), append(d.secrets, secrets...)
		}
	}
	return d
}

func withSpec(obj *kube.Object, spec map[string]any) *kube.Object {
	return &kube.Object{Object: map[string]any{"apiVersion": obj.GetAPIVersion(), "kind": obj.GetKind(), "metadata": obj.Object["metadata"], "spec": spec}}
}

// inherit gives a child the doubles that its parent's doubles have made of it, unless those are the same as the child itself.
func (d doubles) inherit(child subject, next, live *kube.Object) doubles {
	own := doubles{next: child.next, live: child.live}
	same := func(real, double *kube.Object) bool {
		return real == nil || (double != nil && len(schema.Diff(apps.SchemaKind(child.key.Kind), apps.SpecOf(real), apps.SpecOf(double))) == 0)
	}
	if len(d.secrets) == 0 || (same(child.next, next) && same(child.live, live)) {
		return own
	}
	// The child's own metadata says which of its values are write-only.
	adopt := func(real, double *kube.Object) *kube.Object {
		if real == nil || double == nil {
			return nil
		}
		return withSpec(real, apps.SpecOf(double))
	}
	return doubles{next: adopt(child.next, next), live: adopt(child.live, live), secrets: d.secrets}
}

// commonWords returns a message with only those words that the same failure with stand-ins has too.
func commonWords(message, withStandIns string) string {
	words, public := strings.Fields(message), strings.Fields(withStandIns)
	for i, word := range words {
		if !slices.Contains(public, word) {
			words[i] = secrecy.Hidden
		}
	}
	return strings.Join(slices.Compact(words), " ")
}

// Package drift finds what people have edited in an object of Argo CD's release, and works out
// how to undo it. It goes by the API server's record of field managers, and makes no request.
package drift

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	managed "sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Edit is how an object has been changed since the release wrote it.
type Edit struct {
	Key kube.Key
	// Changed and Added are paths. Undoing the edit resets the first and removes the second.
	Changed, Added []string
	// Repaired is the manifest's object with the live value wherever others may write. Applying
	// it undoes the edit, once [TakeFields] has given the release the added fields.
	Repaired *kube.Object

	addedFields *managed.Set
	// addedByOthers is set if a writer other than the release owns an added field.
	addedByOthers bool
}

// Empty reports whether nothing was edited.
func (e *Edit) Empty() bool { return len(e.Changed)+len(e.Added) == 0 }

// OnlyAdditions reduces the edit to what others have added, for an object that a failed
// revision may never have reached. Any other difference may be that revision's own.
func (e *Edit) OnlyAdditions() {
	if e.Changed = nil; !e.addedByOthers {
		e.Added = nil
	}
}

func (e *Edit) String() string {
	// More paths than in other messages, since this is the only notice before they are removed.
	const most = 50
	var clauses []string
	if len(e.Changed) > 0 {
		clauses = append(clauses, "was edited at "+text.List(e.Changed, most))
	}
	if len(e.Added) > 0 {
		clauses = append(clauses, "has gained "+text.List(e.Added, most))
	}
	return e.Key.String() + " " + strings.Join(clauses, ", and ")
}

// isSettings reports whether Argo CD takes any key of the object as a setting or a right.
func isSettings(key kube.Key) bool {
	return isKind(key, kube.ConfigMap) && slices.Contains([]string{"argocd-cm", "argocd-rbac-cm", "argocd-cmd-params-cm"}, key.Name)
}

// Find compares an object of the release's manifest with the live one. ours says that Slipway wrote the revision.
func Find(key kube.Key, manifest, live *kube.Object, ours bool) *Edit {
	w := writersOf(live)
	c := comparison{
		Edit: &Edit{Key: key, Repaired: manifest.DeepCopy(), addedFields: managed.NewSet()}, writers: w,
		keepsZeros: ours && !w.applied.Empty(),
		// What the release holds beyond its manifest is left from an undo that was cut short.
		unwanted: w.byHand.Union(w.applied),
	}
	switch {
	case isSettings(key):
		c.unwanted = c.unwanted.Union(w.others.Difference(w.declared))
	case isKind(key, kube.Secret, kube.CRD):
		// An added secret may have no other copy, and whoever created a CRD owns its defaulted fields.
		c.unwanted = managed.NewSet()
	}
	c.unwanted = c.unwanted.Difference(w.expected)
	want, have := c.Repaired.Object, maps.Clone(live.Object)
	delete(want, "status")
	hasData := isKind(key, kube.ConfigMap, kube.Secret)
	if hasData {
		want["data"], have["data"] = comparableData(key, manifest, live)
	}
	c.compare(place{}, want, have)
	if data, _ := want["data"].(map[string]any); len(data) == 0 && hasData {
		delete(want, "data")
	}
	c.addedByOthers = !w.others.Intersection(c.addedFields).Empty()
	return c.Edit
}

var (
	tokenList     = regexp.MustCompile(`^(admin|accounts\.[^.]+)\.tokens$`)
	accountSwitch = regexp.MustCompile(`^(admin|accounts\.[^.]+)\.enabled$`)
)

// comparableData returns the wanted and the live data of a ConfigMap or Secret, made
// to agree on the keys that the release does not manage.
func comparableData(object kube.Key, manifest, live *kube.Object) (want, have map[string]any) {
	want, have = map[string]any{}, map[string]any{}
	for obj, data := range map[*kube.Object]map[string]any{manifest: want, live: have} {
		own, _ := obj.Object["data"].(map[string]any)
		maps.Copy(data, own)
	}
	for _, key := range slices.Concat(slices.Collect(maps.Keys(want)), slices.Collect(maps.Keys(have))) {
		wanted := server.Data(manifest, key)
		_, inRelease := want[key]
		value, present := have[key]
		switch {
		case !present && (wanted == "" || (wanted == "true" && accountSwitch.MatchString(key))):
			delete(want, key) // Argo CD drops a setting that has its default.
		case !managedElsewhere(object, manifest, live, key):
		case inRelease && present:
			want[key] = value
		default:
			delete(want, key)
			delete(have, key)
		}
	}
	return want, have
}

// managedElsewhere reports whether a key belongs to a token, an account or a trusted host, whoever wrote it last.
func managedElsewhere(object kube.Key, manifest, live *kube.Object, key string) bool {
	if object == server.Secret(object.Namespace) {
		// An upgrade keeps the date of a password that stays the same.
		return tokenList.MatchString(key) || (key == server.AdminPasswordMtime && server.Data(manifest, server.AdminPassword) == server.Data(live, server.AdminPassword))
	}
	return access.Claims(live, key) || trust.Explains(live, key, server.Data(manifest, key))
}

func isKind(key kube.Key, kinds ...kube.Kind) bool { return slices.Contains(kinds, key.Kind) }

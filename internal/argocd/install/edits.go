package install

import (
	"context"
	"maps"
	"regexp"
	"slices"
	"strings"

	managed "sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// edit is how an object has been changed since the release wrote it.
type edit struct {
	// part is the object in the release's manifest.
	part *part
	// changed and added are paths. Undoing the edit resets the first and removes the second.
	changed, added []string
	// surplus holds the fields behind added.
	surplus *managed.Set
	// mended is the part's object with whatever others may write left as it is live.
	mended *kube.Object
}

func (e *edit) String() string {
	// More than in other messages, since this is all the notice that a removal gets.
	const most = 50
	var clauses []string
	if len(e.changed) > 0 {
		clauses = append(clauses, "was edited at "+text.List(e.changed, most))
	}
	if len(e.added) > 0 {
		clauses = append(clauses, "has gained "+text.List(e.added, most))
	}
	return e.part.key.String() + " " + strings.Join(clauses, ", and ")
}

// Edits says which of the release's objects have been edited, and at which paths.
func (in *Installation) Edits() []string {
	var lines []string
	for _, e := range in.edits {
		lines = append(lines, e.String())
	}
	return lines
}

// WouldUndo reports whether the installation's next apply would reset or remove one of these ConfigMap
// keys, which belong to an account or a host. entry holds its marks, and may be nil. An import leaves
// no mark, and without one the installation takes the keys for an edit.
func WouldUndo(ctx context.Context, client *kube.Client, namespace string, entry *kube.Object, keys ...string) bool {
	if entry == nil || ownership.MarksOf(entry).Claim.ID != "" {
		return false
	}
	in, err := Observe(ctx, client, namespace, "")
	if err != nil {
		return false // Managing an account or a host needs no right to read the installation.
	}
	return in.record.object != nil && slices.ContainsFunc(in.edits, func(e *edit) bool {
		return isKind(e.part.key, kube.ConfigMap) && slices.ContainsFunc(keys, func(key string) bool {
			return slices.Contains(slices.Concat(e.changed, e.added), fieldpath.Keys("data", key).String())
		})
	})
}

// isSettings reports whether Argo CD takes any key of the object as a setting or a right.
func isSettings(key kube.Key) bool {
	return isKind(key, kube.ConfigMap) && slices.Contains([]string{"argocd-cm", "argocd-rbac-cm", "argocd-cmd-params-cm"}, key.Name)
}

// findEdit compares a part of the release with its live object. ours says that Slipway wrote the revision.
func findEdit(p *part, live *kube.Object, ours bool) *edit {
	w := writersOf(live)
	c := comparison{
		edit: &edit{part: p, surplus: managed.NewSet(), mended: p.Object.DeepCopy()}, writers: w,
		keepsZeros: ours && !w.applied.Empty(),
		// What the release holds beyond its manifest is left from an undo that was cut short.
		unwanted: w.byHand.Union(w.applied),
	}
	switch {
	case isSettings(p.key):
		c.unwanted = c.unwanted.Union(w.others.Difference(w.declared))
	case isKind(p.key, kube.Secret, kube.CRD):
		// A secret may have no other copy, and whoever created a CRD owns its defaults.
		c.unwanted = managed.NewSet()
	}
	c.unwanted = c.unwanted.Difference(w.allies)
	want, have := c.mended.Object, maps.Clone(live.Object)
	delete(want, "status")
	if isKind(p.key, kube.ConfigMap, kube.Secret) {
		want["data"], have["data"] = settleData(p, live)
	}
	c.compare(place{}, want, have)
	if data, _ := want["data"].(map[string]any); len(data) == 0 && isKind(p.key, kube.ConfigMap, kube.Secret) {
		delete(want, "data")
	}
	return c.edit
}

var (
	tokenList     = regexp.MustCompile(`^(admin|accounts\.[^.]+)\.tokens$`)
	accountSwitch = regexp.MustCompile(`^(admin|accounts\.[^.]+)\.enabled$`)
)

// settleData returns the wanted and the live data of a ConfigMap or Secret, made
// to agree on the keys that are not the release's to judge.
func settleData(p *part, live *kube.Object) (want, have map[string]any) {
	want, have = map[string]any{}, map[string]any{}
	for obj, data := range map[*kube.Object]map[string]any{p.Object: want, live: have} {
		own, _ := obj.Object["data"].(map[string]any)
		maps.Copy(data, own)
	}
	for _, key := range slices.Concat(slices.Collect(maps.Keys(want)), slices.Collect(maps.Keys(have))) {
		wanted := server.Data(p.Object, key)
		_, inRelease := want[key]
		value, present := have[key]
		switch {
		case !present && (wanted == "" || (wanted == "true" && accountSwitch.MatchString(key))):
			delete(want, key) // Argo CD drops a setting that has its default.
		case !isShared(p, live, key):
		case inRelease && present:
			want[key] = value
		default:
			delete(want, key)
			delete(have, key)
		}
	}
	return want, have
}

// isShared reports whether something other than the release answers for a key, whoever wrote it last.
func isShared(p *part, live *kube.Object, key string) bool {
	if p.key == server.Secret(p.key.Namespace) {
		// An upgrade keeps the date of a password that stays the same.
		return tokenList.MatchString(key) || (key == server.AdminPasswordMtime && server.Data(p.Object, server.AdminPassword) == server.Data(live, server.AdminPassword))
	}
	return access.Claims(live, key) || trust.Explains(live, key, server.Data(p.Object, key))
}

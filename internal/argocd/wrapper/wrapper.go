// Package wrapper takes an object over from a Helm release that exists only to
// carry it, as is usual for Applications where Terraform cannot plan a custom resource.
package wrapper

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Release names a Helm release. Its tags are a stored format.
type Release struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

func (r Release) String() string { return "Helm release " + r.Namespace + "/" + r.Name }

// Carried returns the one object in the release, which must be of that kind.
// If Helm has no record of the release, the object is taken to share its name.
func (r Release) Carried(ctx context.Context, c *kube.Client, kind kube.Kind) (kube.Key, error) {
	last, err := helmrelease.Last(ctx, c, helmrelease.Kind.Key(r.Namespace, r.Name))
	switch {
	case err != nil:
		return kube.Key{}, fmt.Errorf("cannot read %s: %w", r, err)
	case last == nil:
		return kind.Key(r.Namespace, r.Name), nil
	}
	return r.onlyObject(last.Manifest, kind)
}

func (r Release) onlyObject(manifest string, kind kube.Kind) (kube.Key, error) {
	entries, err := helmrelease.ParseManifest(manifest)
	if err != nil {
		// The parser's message could quote the release's values.
		return kube.Key{}, fmt.Errorf("the manifest of %s cannot be read as Kubernetes objects", r)
	}
	var held []string
	var key kube.Key
	for _, entry := range entries {
		obj := entry.Object
		held = append(held, obj.GetKind()+" "+obj.GetName())
		if obj.GetKind() == kind.Name && obj.GroupVersionKind().Group == kind.Group {
			key = kind.Key(cmp.Or(obj.GetNamespace(), r.Namespace), obj.GetName())
		}
	}
	if len(held) == 1 && key.Name != "" {
		return key, nil
	}
	slices.Sort(held)
	return kube.Key{}, fmt.Errorf("%s must hold one %s and nothing else, but holds %s", r, kind.Name, cmp.Or(text.List(held, 5), "nothing"))
}

// Retire makes Helm forget the release, and takes Helm's marks off the object
// that it carried. While the record exists, `helm uninstall` deletes that object,
// whatever annotations it has been given since. Retire may be repeated.
func (r Release) Retire(ctx context.Context, c *kube.Client, carried kube.Key) error {
	records, err := c.List(ctx, kube.Secret, r.Namespace, helmrelease.Selector(r.Name))
	if err != nil {
		return err
	}
	if len(records) > 0 {
		if key, err := r.Carried(ctx, c, carried.Kind); err != nil {
			return err
		} else if key != carried {
			return fmt.Errorf("%s has come to hold %s instead", r, key)
		}
	}
	for _, record := range records {
		if _, err := c.Delete(ctx, kube.Secret.KeyOf(record), func(*kube.Object) (bool, error) { return true, nil }); err != nil {
			return err
		}
	}
	_, err = c.Mutate(ctx, carried, func(live *kube.Object) (*kube.Object, error) {
		if live != nil {
			unmark(live)
		}
		return live, nil
	})
	return err
}

// RetireCommand is the essential part of Retire, for someone to run by hand.
func (r Release) RetireCommand() string {
	return "kubectl delete secret --namespace " + r.Namespace + " --selector " + helmrelease.Selector(r.Name)
}

// unmark removes Helm's annotations and labels, except a label that the configuration asks for.
func unmark(obj *kube.Object) {
	kube.SetAnnotation(obj, helmrelease.NameAnnotation, "")
	kube.SetAnnotation(obj, helmrelease.NamespaceAnnotation, "")
	labels, configured := obj.GetLabels(), ownership.MarksOf(obj).Keys.Labels
	for _, name := range []string{helmrelease.ManagedByLabel, helmrelease.ChartLabel} {
		if !slices.Contains(configured, name) {
			delete(labels, name)
		}
	}
	obj.SetLabels(labels)
}

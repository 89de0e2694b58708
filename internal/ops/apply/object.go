package apply

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

// An Object is one thing to write, whose content has been checked.
type Object struct {
	// Desired gives identity, claim, metadata and spec. With Unfinished, the object is waited for.
	apps.Desired
	// Secret is the manifest of a Secret, which has no spec.
	Secret *kube.Object
	// From is the key under which state has the object, or zero if there is no state. Another key than its own means a rename.
	From kube.Key
	// Origin names the file and line that it comes from, for Plan's refusals.
	Origin string
}

// inOrder groups the objects so that nothing is written before what it needs: credentials, projects, and then the rest, wave by wave.
func inOrder(objects []Object) [][]Object {
	var secrets, projects []Object
	waves := map[int][]Object{}
	for _, o := range objects {
		switch o.Key.Kind {
		case kube.Secret:
			secrets = append(secrets, o)
		case kube.AppProject:
			projects = append(projects, o)
		default:
			wave, _ := graph.WaveOf(o.Annotations) // The command has refused one that is no number, and Terraform writes one object at a time.
			waves[wave] = append(waves[wave], o)
		}
	}
	groups := [][]Object{secrets, projects}
	for _, wave := range slices.Sorted(maps.Keys(waves)) {
		groups = append(groups, waves[wave])
	}
	return groups
}

// put hands the object to the package that knows its kind.
func (o Object) put(ctx context.Context, argo apps.Argo) (apps.Result, error) {
	switch {
	case o.Secret != nil:
		written, err := o.putSecret(ctx, argo.Client)
		return apps.Result{Written: written}, err
	case o.From == kube.Key{}, o.Key.Kind == kube.AppProject, o.DryRun:
		return argo.Put(ctx, o.Desired)
	}
	return argo.Update(ctx, o.Desired, o.From)
}

func (o Object) putSecret(ctx context.Context, client *kube.Client) (claimed.Written, error) {
	w := o.Write
	if kind := credentials.KindOf(o.Secret); kind != nil {
		return kind.WriteManifest(ctx, client, w, o.Secret)
	}
	// A type that has no table, such as scm-creds.
	w.Fill = func(secret *kube.Object) error {
		if wanted := w.Labels[credentials.TypeLabel]; secret.GetUID() != "" && secret.GetLabels()[credentials.TypeLabel] != wanted {
			return fmt.Errorf("%s already exists and is not of the type %s. Nothing was changed. Choose another name", w.Key, wanted)
		}
		secret.Object["data"] = o.Secret.Object["data"]
		return nil
	}
	return w.Do(ctx, client)
}

// checkVersion refuses a credential of which the installed Argo CD would ignore a key. If there is no telling, it returns notes.
func (o Object) checkVersion(ctx context.Context, client *kube.Client) (doubts []string, err error) {
	if o.Secret == nil || credentials.KindOf(o.Secret) == nil {
		return nil, nil
	}
	kind := credentials.KindOf(o.Secret)
	fields, _ := kind.Read(o.Secret) // put reports what cannot be read.
	ignored, err := kind.CheckInstalled(ctx, client, o.Key.Namespace, fields)
	if err != nil {
		return nil, err
	}
	for i, problem := range ignored.Problems {
		ignored.Problems[i].Argument = o.Key.String() + ": " + kind.AsInManifest(problem).Argument
	}
	return ignored.Verdict()
}

package install

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

// checkOwnership lists every object in the way at once, where Helm stops at the first.
func (c *cluster) checkOwnership(ctx context.Context, p *plan, adopt bool) error {
	inRelease := map[kube.Key]bool{}
	for _, o := range p.previous {
		inRelease[identity(o.key)] = true
	}
	var conflicts []Conflict
	for _, o := range p.objects {
		if o.live == nil {
			continue
		}
		if o.live.GetDeletionTimestamp() != nil && isKind(o.key, kube.CRD) {
			return fmt.Errorf("%s is being deleted, and every object of its kind with it. Nothing was changed; run again when it is gone. "+
				"If it stays, objects of that kind still have finalizers", o.key)
		}
		owner := helmrelease.Of(o.live)
		if adopt || owner == p.in.key || (owner.Name == "" && (inRelease[identity(o.key)] || (p.spec.SelfManaged && trackedByArgoCD(o.live)))) {
			continue
		}
		if owner.Name != "" && o.live.GetAnnotations()[markInstalled] != "" {
			// Slipway left it behind, and may reuse it if that release is known to be gone.
			if exists, err := helmrelease.Exists(ctx, c.Client, owner); err == nil && !exists {
				continue
			}
		}
		conflicts = append(conflicts, Conflict{o.key, owner.ID()})
	}
	if len(conflicts) > 0 {
		return &ConflictError{conflicts}
	}
	return nil
}

// checkPendingDeletions refuses to start a controller that would carry out deletions asked for in its absence.
func (c *cluster) checkPendingDeletions(ctx context.Context, p *plan) error {
	if controller := p.in.controller; controller != nil {
		if replicas, _, _ := unstructured.NestedInt64(controller.Object, "spec", "replicas"); replicas > 0 {
			return nil
		}
	}
	scope, watched := p.spec.Namespace, textAt(p.values, fieldpath.Keys("configs", "params", "application.namespaces"))
	if watched != "" {
		scope = ""
	}
	applications, err := c.List(ctx, kube.Application, scope, "")
	if err != nil {
		return err
	}
	var pending []kube.Key
	for _, app := range applications {
		held := slices.ContainsFunc(app.GetFinalizers(), graph.IsArgoFinalizer)
		if held && app.GetDeletionTimestamp() != nil && (app.GetNamespace() == p.spec.Namespace || graph.ListsNamespace(watched, app.GetNamespace())) {
			pending = append(pending, kube.Application.KeyOf(app))
		}
	}
	if len(pending) == 0 {
		return nil
	}
	var lines []string
	for _, key := range pending {
		lines = append(lines, key.String())
	}
	return fmt.Errorf("these applications were deleted while no controller ran, and a new one would delete their workloads. Nothing was changed:%s\n\n"+
		"Remove the finalizers of each, which leaves its workloads running, and run again:\n"+
		`  kubectl -n %s patch applications.argoproj.io %s --type merge -p '{"metadata":{"finalizers":null}}'`, bullets(lines), pending[0].Namespace, pending[0].Name)
}

// dryRunObjects has the API server validate the objects without storing them, so that one
// bad value does not leave an upgrade half done. It needs the namespace to exist.
func (c *cluster) dryRunObjects(ctx context.Context, p *plan) error {
	changed := map[kube.Key]bool{}
	for _, change := range p.changes() {
		changed[change.Key] = true
	}
	var mu sync.Mutex
	var refusals []string
	err := each(ctx, p.objects, func(ctx context.Context, o *chartObject) error {
		// An object merges differently once its fields are taken over. CRDs are costly, and do not depend on values.
		if !changed[o.key] || p.takesFields(o.key) || isKind(o.key, kube.CRD) {
			return nil
		}
		// Any other fault may only mean that something this object needs is not there yet.
		if err := c.serverSideApply(ctx, o.key, o.Object, true); kube.HasFault(err, kube.Rejected) {
			request, _ := errors.AsType[*kube.RequestError](err)
			mu.Lock()
			defer mu.Unlock()
			refusals = append(refusals, fmt.Sprintf("%s: %v", o.key, request.Err))
		}
		return ctx.Err()
	})
	if slices.Sort(refusals); err == nil && len(refusals) > 0 {
		return &InputError{FieldValues, errors.New("the cluster would refuse what the chart makes of the values, so the release was not changed:" + bullets(refusals))}
	}
	return err
}

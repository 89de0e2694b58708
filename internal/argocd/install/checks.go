package install

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	authorization "k8s.io/client-go/kubernetes/typed/authorization/v1"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
)

// checkOwnership lists every object in the way at once, where Helm stops at the first.
func (c *cluster) checkOwnership(ctx context.Context, p *plan, adopt bool) error {
	inRelease := map[kube.Key]bool{}
	for _, part := range p.previous {
		inRelease[identity(part.key)] = true
	}
	var conflicts []Conflict
	for _, part := range p.parts {
		if part.live == nil {
			continue
		}
		if part.live.GetDeletionTimestamp() != nil && isKind(part.key, kube.CRD) {
			return fmt.Errorf("%s is being deleted, and every object of its kind with it. Nothing was changed; run again when it is gone. "+
				"If it stays, objects of that kind still have finalizers", part.key)
		}
		owner := helmrelease.Of(part.live)
		if adopt || owner == p.in.key || (owner.Name == "" && (inRelease[identity(part.key)] || (p.spec.SelfManaged && trackedByArgoCD(part.live)))) {
			continue
		}
		if owner.Name != "" && part.live.GetAnnotations()[markInstalled] != "" {
			// Slipway's own leftover, unless its release lives on or cannot be looked for.
			if exists, err := helmrelease.Exists(ctx, c.Client, owner); err == nil && !exists {
				continue
			}
		}
		conflicts = append(conflicts, Conflict{part.key, owner.ID()})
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
	if len(pending) > 0 {
		return &PendingDeletionError{pending}
	}
	return nil
}

type right = authorizationv1.ResourceAttributes

func (p *plan) rights() []right {
	var rights []right
	need := func(key kube.Key, verbs ...string) {
		for _, verb := range verbs {
			rights = append(rights, right{Verb: verb, Group: key.Kind.Group, Resource: key.Kind.Resource, Namespace: key.Namespace, Name: key.Name})
		}
	}
	for _, kind := range []kube.Kind{kube.Secret, kube.ConfigMap, leaseKind} {
		need(kind.Key(p.spec.Namespace, ""), "get", "create", "update")
	}
	for _, part := range p.parts {
		if need(part.key, "patch"); part.live == nil {
			need(part.key, "create")
		}
	}
	for _, part := range slices.DeleteFunc(slices.Clone(p.hooks), unserved) {
		need(part.key, "get", "create", "patch", "delete")
	}
	for _, key := range keysOf(slices.Concat(p.parts, p.hooks), kube.Deployment, kube.StatefulSet, kube.DaemonSet, kube.Job) {
		need(key.Kind.Key(key.Namespace, ""), "list", "watch")
	}
	return rights
}

// checkRights asks before anything is written. A cluster that will not say is simply tried.
func (c *cluster) checkRights(ctx context.Context, p *plan) error {
	client, err := authorization.NewForConfigAndClient(c.Config(), c.HTTPClient())
	if err != nil {
		return err
	}
	denied := func(ctx context.Context, r right) bool {
		review := &authorizationv1.SelfSubjectAccessReview{Spec: authorizationv1.SelfSubjectAccessReviewSpec{ResourceAttributes: &r}}
		ctx, cancel := context.WithTimeout(ctx, requestTimeout)
		defer cancel()
		review, err := client.SelfSubjectAccessReviews().Create(ctx, review, metav1.CreateOptions{})
		return err == nil && !review.Status.Allowed && review.Status.EvaluationError == ""
	}
	if !denied(ctx, right{Verb: "*", Group: "*", Resource: "*"}) {
		return nil
	}
	var mu sync.Mutex
	verbs := map[string][]string{}
	_ = each(ctx, p.rights(), func(ctx context.Context, r right) error {
		if denied(ctx, r) {
			what := schema.GroupResource{Group: r.Group, Resource: r.Resource}.String()
			if r.Namespace != "" {
				what += " in the namespace " + r.Namespace
			}
			mu.Lock()
			defer mu.Unlock()
			verbs[what] = append(verbs[what], r.Verb)
		}
		return nil
	})
	var missing []string
	for _, what := range slices.Sorted(maps.Keys(verbs)) {
		slices.Sort(verbs[what])
		missing = append(missing, strings.Join(slices.Compact(verbs[what]), ", ")+" "+what)
	}
	if len(missing) > 0 {
		return &RightsError{missing}
	}
	return nil
}

// rehearse has the API server judge the objects without storing them, so that one
// bad value does not leave an upgrade half done. It needs the namespace to exist.
func (c *cluster) rehearse(ctx context.Context, p *plan) error {
	changed := map[kube.Key]bool{}
	for _, change := range p.changes() {
		changed[change.Key] = true
	}
	var mu sync.Mutex
	var refusals []string
	err := each(ctx, p.parts, func(ctx context.Context, part *part) error {
		// An object merges differently once it is reclaimed, and CRDs are costly and do not depend on values.
		if !changed[part.key] || p.reclaims(part.key) || isKind(part.key, kube.CRD) {
			return nil
		}
		// Any other fault may only mean that something this object needs is not there yet.
		if err := c.serverSideApply(ctx, part, true); kube.HasFault(err, kube.Rejected) {
			request, _ := errors.AsType[*kube.RequestError](err)
			mu.Lock()
			defer mu.Unlock()
			refusals = append(refusals, fmt.Sprintf("%s: %v", part.key, request.Err))
		}
		return ctx.Err()
	})
	if slices.Sort(refusals); err == nil && len(refusals) > 0 {
		return &InputError{FieldValues, errors.New("the cluster would refuse what the chart makes of the values, so the release was not changed:" + bullets(refusals))}
	}
	return err
}

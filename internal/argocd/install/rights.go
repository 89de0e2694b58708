package install

import (
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"sync"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime/schema"
	authorization "k8s.io/client-go/kubernetes/typed/authorization/v1"

	"github.com/slipway-cd/slipway/internal/kube"
)

type right = authorizationv1.ResourceAttributes

// rights lists what carrying out the plan needs.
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
	for _, o := range p.objects {
		if need(o.key, "patch"); o.live == nil {
			need(o.key, "create")
		}
	}
	for _, o := range slices.DeleteFunc(slices.Clone(p.hooks), unserved) {
		need(o.key, "get", "create", "patch", "delete")
	}
	for _, key := range keysOf(slices.Concat(p.objects, p.hooks), kube.Deployment, kube.StatefulSet, kube.DaemonSet, kube.Job) {
		need(key.Kind.Key(key.Namespace, ""), "list", "watch")
	}
	return rights
}

// checkRights lists the missing rights before anything is written. If the cluster will not answer, the write goes ahead.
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
		return errors.New("nothing was changed, because the cluster does not allow this user to:" + bullets(missing))
	}
	return nil
}

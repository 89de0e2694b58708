package kube

import (
	"context"
	"slices"

	authorizationv1 "k8s.io/api/authorization/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	typedauthorizationv1 "k8s.io/client-go/kubernetes/typed/authorization/v1"
)

// Rights says what the user may do in one namespace, as far as the cluster tells. The zero value knows nothing.
type Rights struct {
	rules []authorizationv1.ResourceRule
	// complete is unset if there may be further rules, as under an authorizer that cannot list its own.
	complete bool
}

// RightsIn asks for the user's rights. It makes one attempt, since a caller can always try the request itself instead.
func (c *Client) RightsIn(ctx context.Context, namespace string) (rights Rights) {
	_ = attempt(ctx, func(ctx context.Context) error {
		client, err := typedauthorizationv1.NewForConfigAndClient(c.config, c.http)
		if err != nil {
			return err
		}
		review := &authorizationv1.SelfSubjectRulesReview{Spec: authorizationv1.SelfSubjectRulesReviewSpec{Namespace: namespace}}
		if review, err = client.SelfSubjectRulesReviews().Create(ctx, review, metav1.CreateOptions{}); err == nil {
			rights = Rights{review.Status.ResourceRules, !review.Status.Incomplete && review.Status.EvaluationError == ""}
		}
		return err
	})
	return rights
}

// Lacks reports whether it is certain that the request would be forbidden.
func (r Rights) Lacks(verb string, key Key) bool {
	covers := func(listed []string, value string) bool {
		return slices.Contains(listed, value) || slices.Contains(listed, "*")
	}
	return r.complete && !slices.ContainsFunc(r.rules, func(rule authorizationv1.ResourceRule) bool {
		return covers(rule.Verbs, verb) && covers(rule.APIGroups, key.Kind.Group) && covers(rule.Resources, key.Kind.Resource) &&
			(len(rule.ResourceNames) == 0 || covers(rule.ResourceNames, key.Name))
	})
}

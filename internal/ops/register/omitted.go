package register

import (
	"maps"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/ops/apply"
)

// OmittedError means that a request says nothing of settings that the registration has, and that a run would remove.
type OmittedError struct{ Settings []string }

func (e *OmittedError) Error() string {
	return "the cluster is registered with settings that this run would remove: " + text.List(e.Settings, 20) + ". Nothing was changed"
}

// omitted names what the registration would lose only because the request leaves it out. Without its limits Argo CD
// gets the whole cluster, and sets make their applications' names and sources from labels and annotations.
// after is the Secret as it would be written. No annotation's value is shown, since it may be a secret.
func (p *Plan) omitted(existing credentials.KnownCluster, after *kube.Object) (settings []string) {
	if existing.Secret == nil {
		return nil
	}
	request, had := p.request, existing.Values
	if request.Address == "" && existing.Server() != p.Server {
		settings = append(settings, "the address "+existing.Server())
	}
	switch limitedTo := had["namespaces"].List; {
	case len(limitedTo) == 0:
	case len(request.Namespaces) == 0:
		settings = append(settings, "the limit to the namespaces "+strings.Join(limitedTo, ","))
	case !had["cluster_resources"].IsZero() && request.ServiceAccount == "":
		settings = append(settings, "the management of cluster-scoped objects")
	}
	if project := had["project"].Text; project != "" && request.Project == "" {
		settings = append(settings, "the limit to the project "+project)
	}
	// Of an account that the user has brought, the only trace is the Secret with its token.
	if request.ServiceAccount == "" && slices.ContainsFunc(p.InCluster, func(c apply.Change) bool {
		return c.Outcome == Deleted && c.Key.Kind == kube.Secret && c.Key.Name != p.account.tokenKey().Name
	}) {
		settings = append(settings, "the use of an existing service account")
	}
	lost := func(noun string, before, after map[string]string) {
		for _, key := range slices.Sorted(maps.Keys(before)) {
			if _, kept := after[key]; !kept && !kube.IsBookkeeping(key) {
				settings = append(settings, noun+" "+key)
			}
		}
	}
	lost("the label", existing.Secret.GetLabels(), after.GetLabels())
	lost("the annotation", existing.Secret.GetAnnotations(), after.GetAnnotations())
	return settings
}

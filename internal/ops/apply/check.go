package apply

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
)

// listedRefusals is how many refusals an error spells out.
const listedRefusals = 20

// RefusedError lists the manifests that cannot be applied. None of the others was.
type RefusedError struct{ Refusals []error }

func (e *RefusedError) Unwrap() []error { return e.Refusals }

func (e *RefusedError) Error() string {
	lines := []string{"no manifest was applied:"}
	for i, refusal := range e.Refusals {
		if i == listedRefusals {
			lines = append(lines, fmt.Sprintf("  and %d more", len(e.Refusals)-i))
			break
		}
		lines = append(lines, "  "+strings.NewReplacer(". Nothing was changed", "", "\n", "\n  ").Replace(refusal.Error()))
	}
	return strings.Join(lines, "\n")
}

// check works out each write without making it, and collects all that would fail.
func (r *run) check(ctx context.Context, askServer bool) error {
	missing, err := r.missingNamespaces(ctx)
	if err != nil {
		return err
	}
	var (
		mu       sync.Mutex
		refusals = map[*item]error{}
	)
	err = forEach(ctx, r.items, func(it *item) error {
		err := missing[it.Key.Namespace]
		if err == nil {
			err = r.checkOne(ctx, it, askServer)
		}
		request, isRequest := errors.AsType[*kube.RequestError](err)
		if err == nil || ctx.Err() != nil || (isRequest && request.Fault != kube.Rejected && request.Fault != kube.Forbidden) {
			return err
		}
		mu.Lock()
		defer mu.Unlock()
		refusals[it] = fmt.Errorf("%s:%d: %w", it.File, it.Line(nil), err)
		return nil
	})
	if err != nil || len(refusals) == 0 {
		return err
	}
	refused := &RefusedError{}
	for _, it := range r.where(func(it *item) bool { return refusals[it] != nil }) {
		refused.Refusals = append(refused.Refusals, refusals[it])
	}
	return refused
}

func (r *run) missingNamespaces(ctx context.Context) (map[string]error, error) {
	missing := map[string]error{}
	for _, it := range r.items {
		namespace := it.Key.Namespace
		if _, seen := missing[namespace]; seen || (r.ArgoCD != nil && namespace == r.ArgoCD.Namespace) {
			continue
		}
		live, err := r.argo.Client.Get(ctx, kube.Namespace.Key("", namespace))
		if err != nil && !kube.HasFault(err, kube.Forbidden) {
			return nil, err
		}
		if missing[namespace] = nil; live == nil && err == nil {
			missing[namespace] = fmt.Errorf("the namespace %s does not exist. Create it first, or name another", namespace)
		}
	}
	return missing, nil
}

func (r *run) checkOne(ctx context.Context, it *item, askServer bool) error {
	result, err := r.put(ctx, it.Object, true)
	if err != nil {
		return err
	}
	if it.planned = changeOf(it.Key, result.Written); result.Outcome == claimed.Unchanged {
		return nil
	}
	it.losses = result.Notes
	if it.note = r.warning(ctx, it, result.Written); !askServer {
		return nil
	}
	return r.rehearse(ctx, it, result.Written)
}

// warning says where a write can make Argo CD delete workloads, or will be undone.
func (r *run) warning(ctx context.Context, it *item, written claimed.Written) string {
	if written.Before == nil {
		return ""
	}
	if credentials.KindOf(it.Content) == credentials.Cluster {
		// This is only advice, so a cluster that cannot give it does not stop the run.
		users, _ := credentials.Deselected(ctx, r.argo.Client, written.Before, it.Content.GetLabels(), it.SecretData()["name"])
		if len(users) > 0 {
			return fmt.Sprintf("with the new name or labels of %s, Argo CD deletes these applications and their workloads: %s", it.Key, credentials.Names(users))
		}
	}
	if moves := r.argo.DescribeMoves(ctx, it.Key, apps.SpecOf(written.Before), apps.SpecOf(written.After)); len(moves) > 0 {
		return strings.Join(moves, "\n")
	}
	if parent, _, tracked := strings.Cut(written.Before.GetAnnotations()["argocd.argoproj.io/tracking-id"], ":"); tracked && len(it.planned.Fields) > 0 {
		return fmt.Sprintf("%s is deployed by the application %s, whose next sync undoes the change unless Git has it too", it.Key, text.Line(parent, 253))
	}
	return ""
}

// rehearse has the API server judge a write without storing it: the user's
// rights, the installed CRDs and the cluster's admission policies.
func (r *run) rehearse(ctx context.Context, it *item, written claimed.Written) error {
	resource, dryRun, verb := r.argo.Client.Resource(it.Key.Kind, it.Key.Namespace), []string{metav1.DryRunAll}, "update"
	if written.Before == nil {
		verb = "create"
	}
	err := r.argo.Client.Do(ctx, verb, it.Key, func(ctx context.Context) (err error) {
		if written.Before == nil {
			_, err = resource.Create(ctx, written.After, metav1.CreateOptions{DryRun: dryRun, FieldValidation: metav1.FieldValidationStrict})
		} else {
			_, err = resource.Update(ctx, written.After, metav1.UpdateOptions{DryRun: dryRun, FieldValidation: metav1.FieldValidationStrict})
		}
		return err
	})
	// The real write sits these out.
	if kube.HasFault(err, kube.Conflict) || kube.HasFault(err, kube.NotFound) || kube.HasFault(err, kube.KindMissing) {
		return nil
	}
	return apps.ExplainNewerFields(it.Key, kube.Redact(err, written.After, written.Before))
}

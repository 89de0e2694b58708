package apply

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/changes"
	"github.com/slipway-cd/slipway/internal/ops/validate"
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

// Change is what became of one object, or would.
type Change struct {
	Key     kube.Key
	Outcome claimed.Outcome
	// Fields are the differences of an update.
	Fields []Field
	// Notes say what the write itself deletes or leaves behind.
	Notes []string
	// Warning, which only Plan gives, says what Argo CD will delete or undo because of the write, or may ignore of it.
	Warning string
}

// PlanOptions say what Plan may assume.
type PlanOptions struct {
	// AskServer has the API server judge each write too, and checks credentials against Argo CD's version.
	// That needs the Argo CD that the objects are for, with its CRDs.
	AskServer bool
	// NewNamespace, unless empty, will exist by the time of the write.
	NewNamespace string
}

// Plan compares the objects with the cluster and returns what Apply would change, in the order of writing. It writes nothing.
// A *RefusedError lists all that would fail, and the changes are then those of the others.
func Plan(ctx context.Context, argo apps.Argo, objects []Object, options PlanOptions) ([]Change, error) {
	objects = slices.Concat(inOrder(objects)...)
	missing, err := missingNamespaces(ctx, argo.Client, objects, options.NewNamespace)
	if err != nil {
		return nil, err
	}
	planned, refusals := make([]Change, len(objects)), make([]error, len(objects))
	err = forIndex(ctx, len(objects), func(i int) error {
		o := objects[i]
		err := missing[o.Key.Namespace]
		if err == nil {
			planned[i], err = o.plan(ctx, argo, options.AskServer)
		}
		request, isRequest := errors.AsType[*kube.RequestError](err)
		if err == nil || ctx.Err() != nil || (isRequest && request.Fault != kube.Rejected && request.Fault != kube.Forbidden) {
			return err
		}
		refusals[i] = fmt.Errorf("%s: %w", o.Origin, err)
		return nil
	})
	if refusals = slices.DeleteFunc(refusals, func(err error) bool { return err == nil }); err == nil && len(refusals) > 0 {
		err = &RefusedError{refusals}
	}
	return slices.DeleteFunc(planned, func(c Change) bool { return c.Outcome == "" }), err
}

func missingNamespaces(ctx context.Context, client *kube.Client, objects []Object, coming string) (map[string]error, error) {
	missing := map[string]error{coming: nil}
	for _, o := range objects {
		namespace := o.Key.Namespace
		if _, seen := missing[namespace]; seen {
			continue
		}
		live, err := client.Get(ctx, kube.Namespace.Key("", namespace))
		if err != nil && !kube.HasFault(err, kube.Forbidden) {
			return nil, err
		}
		if missing[namespace] = nil; live == nil && err == nil {
			missing[namespace] = fmt.Errorf("the namespace %s does not exist. Create it first, or name another", namespace)
		}
	}
	return missing, nil
}

func (o Object) plan(ctx context.Context, argo apps.Argo, askServer bool) (Change, error) {
	o.DryRun = true
	result, err := o.put(ctx, argo)
	if err != nil {
		return Change{}, err
	}
	var doubts []string
	if askServer {
		if doubts, err = o.checkVersion(ctx, argo.Client); err != nil {
			return Change{}, err
		}
	}
	change := changeOf(o.Key, result.Written)
	if change.Outcome == claimed.Unchanged {
		return change, nil
	}
	change.Notes = result.Notes
	change.Warning = strings.TrimSpace(strings.Join(append(doubts, o.warning(ctx, argo, result.Written, len(change.Fields) > 0)), "\n"))
	if askServer {
		err = Rehearse(ctx, argo.Client, o.Key, result.Written)
	}
	return change, err
}

// PlanFromState is what is left of Plan for a Terraform plan, whose spec may be partly unknown and which may have no cluster.
// It compares with the spec in state, and returns what a change of destination costs. The error refuses a rename.
// argo has no client if there is no cluster, and the object no name if that is not known yet.
func PlanFromState(ctx context.Context, argo apps.Argo, o Object, stored map[string]any) (moves []string, err error) {
	renamed := o.Key.Name != "" && o.Key != o.From
	old := o.From.New()
	old.Object["spec"] = stored
	if argo.Client != nil {
		moves = argo.DescribeMoves(ctx, o.From, stored, o.Spec)
		if renamed {
			live, _ := argo.Client.Get(ctx, o.From) // Its status tells a chart from plain manifests. The apply checks again.
			old = cmp.Or(live, old)
		}
	}
	if renamed {
		err = changes.CheckRename(old, o.Key, o.Spec)
	}
	return moves, err
}

// warning says where a write can make Argo CD delete workloads, or will be undone.
func (o Object) warning(ctx context.Context, argo apps.Argo, written claimed.Written, differs bool) string {
	if written.Before == nil {
		return ""
	}
	if o.Secret != nil && credentials.KindOf(o.Secret) == credentials.Cluster {
		// This is only advice, so a cluster that cannot give it does not stop the run.
		users, _ := credentials.Deselected(ctx, argo.Client, written.Before, o.Labels, validate.Object{Content: o.Secret}.SecretData()["name"])
		if len(users) > 0 {
			return fmt.Sprintf("with the new name or labels of %s, Argo CD deletes these applications and their workloads: %s", o.Key, credentials.Names(users))
		}
	}
	if moves := argo.DescribeMoves(ctx, o.Key, apps.SpecOf(written.Before), apps.SpecOf(written.After)); len(moves) > 0 {
		return strings.Join(moves, "\n")
	}
	if parent, _, tracked := strings.Cut(written.Before.GetAnnotations()["argocd.argoproj.io/tracking-id"], ":"); tracked && differs {
		return fmt.Sprintf("%s is deployed by the application %s, whose next sync undoes the change unless Git has it too", o.Key, text.Line(parent, 253))
	}
	return ""
}

// Rehearse has the API server judge a write without storing it: the user's
// rights, the installed CRDs and the cluster's admission policies.
func Rehearse(ctx context.Context, client *kube.Client, key kube.Key, written claimed.Written) error {
	resource, dryRun, verb := client.Resource(key.Kind, key.Namespace), []string{metav1.DryRunAll}, "update"
	if written.Before == nil {
		verb = "create"
	}
	err := client.Do(ctx, verb, key, func(ctx context.Context) (err error) {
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
	return apps.ExplainNewerFields(key, kube.Redact(err, written.After, written.Before))
}

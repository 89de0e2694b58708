// Package register adds a cluster to Argo CD: it makes a service account in that
// cluster, and writes the Secret with which Argo CD logs in as that account.
package register

import (
	"context"
	"crypto/sha256"
	"fmt"
	"reflect"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/apply"
)

// Request describes a registration in full. Only its name may be left to an earlier run.
type Request struct {
	// Name is for destinations. Without it the cluster keeps the name that it has, or gets DefaultName.
	Name, DefaultName string
	// Address is how Argo CD reaches the cluster. Empty means the same way as Slipway.
	Address string
	// Namespaces limit both Argo CD and the account. None means the whole cluster.
	Namespaces          []string
	Project             string
	Labels, Annotations map[string]string
	// SystemNamespace holds the service account and its token.
	SystemNamespace string
	// ServiceAccount, if set, exists already and is given no rights.
	ServiceAccount string
	Owner          string
	Adopt          bool
	// Replace allows a run to remove the settings that the request leaves out.
	Replace bool
}

// claimOf is not the claim of `slipway up`, which therefore neither overwrites nor prunes what is written here.
// Its ID is a stored format.
func claimOf(owner string) ownership.Claim {
	return ownership.Claim{ID: "cluster-add", Owner: owner, Manager: ownership.Command}
}

// Deleted is the outcome for what an earlier run granted and this one does not.
const Deleted claimed.Outcome = "deleted"

// Summary is what a Plan would do. It holds no secret.
type Summary struct {
	Name, Server string
	// Account is the service account that Argo CD logs in as.
	Account kube.Key
	// InCluster are the changes in the cluster that is added, and Secret is the one in Argo CD's.
	InCluster []apply.Change
	Secret    apply.Change
	Notes     []string
}

// Plan is a registration that both clusters would accept.
type Plan struct {
	Summary
	argo    apps.Argo
	request Request
	account account
	// values are the Secret's, without the token.
	values credentials.Values
}

// Empty reports whether everything is in place already.
func (p *Plan) Empty() bool {
	return !slices.ContainsFunc(append([]apply.Change{p.Secret}, p.InCluster...), func(c apply.Change) bool { return c.Outcome != claimed.Unchanged })
}

// Equal reports whether both plans would do the same.
func (p *Plan) Equal(other *Plan) bool { return reflect.DeepEqual(p.Summary, other.Summary) }

// unissued stands for the token in a plan, until the cluster has issued one.
const unissued = "not-issued-yet"

// Prepare changes nothing. It has both API servers judge each write, so that a refusal comes before any right is granted.
func Prepare(ctx context.Context, argo apps.Argo, target *kube.Client, request Request) (*Plan, error) {
	p := &Plan{argo: argo, request: request, account: account{client: target, request: request}}
	if err := p.describe(target.Config(), argo.Client.Config()); err != nil {
		return nil, err
	}
	known, err := credentials.ListClusters(ctx, argo.Client, argo.Namespace)
	if err != nil {
		return nil, err
	}
	existing, err := p.choose(known)
	if err != nil {
		return nil, err
	}
	// This write picks the Secret's name, from which the account gets its own.
	draft, err := p.write(ctx, unissued, true)
	if err != nil {
		return nil, err
	}
	p.Secret.Key = kube.Secret.KeyOf(draft)
	if p.account.id, err = p.identify(ctx); err != nil {
		return nil, err
	}
	p.Account = p.account.key()
	if p.account.issued, err = p.account.token(ctx); err != nil {
		return nil, inTarget(err)
	}
	if err := p.planSecret(ctx, existing, p.account.issued); err != nil {
		return nil, err
	}
	if p.InCluster, err = p.account.plan(ctx, existing); err != nil {
		return nil, inTarget(err)
	}
	if omitted := p.omitted(existing, draft); len(omitted) > 0 && !request.Replace {
		return nil, &OmittedError{omitted}
	}
	return p, nil
}

// identify names the registration by its Argo CD and its Secret. So no two share an account, and what
// one run takes away, no other relies on. Unlike Argo CD's own objects, its namespace outlasts a reinstall.
func (p *Plan) identify(ctx context.Context) (string, error) {
	namespace, err := p.argo.Client.Get(ctx, kube.Namespace.Key("", p.argo.Namespace))
	if err != nil {
		return "", err
	}
	if namespace == nil {
		return "", fmt.Errorf("the namespace %s has been deleted", p.argo.Namespace)
	}
	return fmt.Sprintf("%.5x", sha256.Sum256([]byte(string(namespace.GetUID())+"/"+p.Secret.Key.Name))), nil
}

// Run carries the plan out. Rights come before the Secret that relies on them and go after it,
// so that Argo CD keeps working wherever a run stops.
func (p *Plan) Run(ctx context.Context, report kube.Progress) error {
	token, err := p.account.grant(ctx, report)
	if err == nil && p.sameAddress() {
		err = p.account.logIn(ctx, token)
	}
	if err != nil {
		return inTarget(err)
	}
	if _, err := p.write(ctx, token, false); err != nil {
		return fmt.Errorf("%s is ready, but the cluster is not registered with it. Run again: %w", p.Account, err)
	}
	report.Done(p.Secret.Key.String(), string(p.Secret.Outcome))
	for _, change := range p.InCluster {
		if change.Outcome != Deleted {
			continue
		}
		if err := claimed.Remove(ctx, p.account.client, change.Key, claimOf(""), ownership.Cascade); err != nil {
			return fmt.Errorf("the cluster is registered, but rights of an earlier run remain. Run again: %w", inTarget(err))
		}
		report.Done(change.Key.String(), string(Deleted))
	}
	return nil
}

func inTarget(err error) error { return fmt.Errorf("in the cluster to add: %w", err) }

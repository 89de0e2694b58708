package register

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net"
	"net/url"
	"os"
	"reflect"

	"k8s.io/client-go/rest"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/apply"
)

// AddressError means that Argo CD could not use the address that the cluster would be registered under.
type AddressError struct{ Reason string }

func (e *AddressError) Error() string { return e.Reason }

// NameError means that another cluster has the name.
type NameError struct{ Holders credentials.KnownClusters }

func (e *NameError) Error() string {
	return fmt.Sprintf("the name is in use: Argo CD has %s. Nothing was changed", e.Holders)
}

const argToken = "bearer_token"

// describe works out how Argo CD is to connect. Of the user's connection it takes only what identifies the server.
func (p *Plan) describe(target, home *rest.Config) error {
	p.Server = addressOf(target)
	if p.request.Address != "" {
		p.Server = credentials.Cluster.NormalAddress(p.request.Address)
	}
	address, err := url.Parse(p.Server)
	switch guessed := p.request.Address == ""; {
	case err != nil || address.Scheme != "https" || address.Host == "" || address.User != nil:
		return &AddressError{"the cluster's address must be a URL that begins with https:// and holds no login"}
	case credentials.IsLocal(p.Server):
		return &AddressError{p.Server + " means Argo CD's own cluster, which it reaches without being given an account"}
	case guessed && isLoopback(p.Server) && !isLoopback(addressOf(home)):
		return &AddressError{"Argo CD cannot reach " + p.Server + ", which is an address of this machine only"}
	case guessed && isLoopback(p.Server):
		p.note("%s is an address of this machine. If Argo CD runs in a container, it needs another", p.Server)
	}
	if addressOf(target) == addressOf(home) {
		p.note("this is Argo CD's own cluster, which it will see as a second one")
	}
	if target.Proxy != nil {
		p.note("you reach this cluster through a proxy, whose settings Argo CD does not get")
	}
	authority := target.CAData
	if len(authority) == 0 && target.CAFile != "" {
		if authority, err = os.ReadFile(target.CAFile); err != nil {
			return err
		}
	}
	p.values = credentials.Values{
		"server": {Text: p.Server}, "project": {Text: p.request.Project}, "namespaces": {List: p.request.Namespaces},
		"ca_data": {Text: string(authority)}, "server_name": {Text: target.ServerName},
	}
	if target.Insecure {
		p.values["insecure"] = credentials.Value{Text: "true"}
		p.note("your kubeconfig does not verify this cluster's certificate, so Argo CD will not either")
	}
	return nil
}

// addressOf also gives a scheme to an address that a kubeconfig has without one.
func addressOf(config *rest.Config) string {
	address, _, err := rest.DefaultServerUrlFor(config)
	if err != nil {
		return ""
	}
	return credentials.Cluster.NormalAddress(address.String())
}

func isLoopback(server string) bool {
	address, err := url.Parse(server)
	if err != nil {
		return false
	}
	ip := net.ParseIP(address.Hostname())
	return address.Hostname() == "localhost" || ip.IsLoopback() || ip.IsUnspecified()
}

// sameAddress reports whether Argo CD is to reach the cluster as Slipway does.
func (p *Plan) sameAddress() bool { return p.Server == addressOf(p.account.client.Config()) }

func (p *Plan) note(format string, args ...any) {
	p.Notes = append(p.Notes, fmt.Sprintf(format, args...))
}

// choose settles the name, and returns the registration to update: the one with this address, or
// else the one with this name. It is zero if there is neither.
func (p *Plan) choose(known credentials.KnownClusters) (existing credentials.KnownCluster, err error) {
	same := known.At(p.Server)
	if len(same) > 1 {
		return existing, fmt.Errorf("the cluster is registered more than once: %s. Nothing was changed: remove all but one", same)
	}
	if len(same) == 1 {
		existing = same[0]
	}
	p.Name = cmp.Or(p.request.Name, existing.Name(), p.request.DefaultName)
	named := known.Destination(p.Name)
	if existing.Secret == nil && len(named) == 1 && named[0].Secret != nil && named[0].Secret.GetAnnotations()[credentials.AccountMark] != "" {
		existing = named[0]
	}
	for _, other := range named {
		if other.Secret == nil || other.Secret != existing.Secret {
			return existing, &NameError{named}
		}
	}
	p.values[credentials.ClusterName] = credentials.Value{Text: p.Name}
	if existing.Secret == nil {
		return existing, nil
	}
	p.Secret.Key = kube.Secret.KeyOf(existing.Secret)
	// The command takes any object that nobody claims, but here that would replace a login that works.
	if ownership.MarksOf(existing.Secret).Claim.ID == "" && !p.request.Adopt {
		return existing, &ownership.TakenError{Key: p.Secret.Key}
	}
	// A request has no say in these.
	for _, argument := range []string{"shard", "proxy_url", "disable_compression"} {
		p.values[argument] = existing.Values[argument]
	}
	// The roles that a run makes for namespaces give no right to cluster-scoped objects, but the user's own account may have it.
	if p.request.ServiceAccount != "" {
		p.values["cluster_resources"] = existing.Values["cluster_resources"]
	}
	return existing, nil
}

// write returns the Secret as it is stored, or would be.
func (p *Plan) write(ctx context.Context, token string, dryRun bool) (*kube.Object, error) {
	values := maps.Clone(p.values)
	values[argToken] = credentials.Value{Text: token}
	written, err := credentials.Config{Kind: credentials.Cluster, Plain: values}.Write(ctx, p.argo.Client, claimed.Write{
		Key:      kube.Secret.Key(p.argo.Namespace, p.Secret.Key.Name),
		Takeover: ownership.Takeover{Claim: claimOf(p.request.Owner), Adopt: p.request.Adopt},
		Labels:   p.request.Labels, Annotations: p.request.Annotations, DryRun: dryRun,
		Note: func(secret *kube.Object) { kube.SetAnnotation(secret, credentials.AccountMark, p.account.id) },
	}, credentials.Record{})
	return written.Secret, err
}

// planSecret works out the change in Argo CD. token is empty if the cluster has not issued it yet.
func (p *Plan) planSecret(ctx context.Context, existing credentials.KnownCluster, token string) error {
	before := existing.Secret
	// Only the token proves that this is the same cluster at a new address. Another would be sent the applications of the first.
	if before != nil && existing.Server() != p.Server && (token == "" || existing.Values[argToken].Text != token) {
		return &NameError{credentials.KnownClusters{existing}}
	}
	after, err := p.write(ctx, cmp.Or(token, unissued), true)
	if err != nil {
		return err
	}
	if p.request.Project != "" {
		if project, err := p.argo.Client.Head(ctx, kube.AppProject.Key(p.argo.Namespace, p.request.Project)); project == nil && err == nil {
			p.note("the project %s does not exist yet", p.request.Project)
		}
	}
	switch {
	case before == nil:
		p.Secret.Outcome = claimed.Created
	case reflect.DeepEqual(before.Object, after.Object):
		p.Secret.Outcome = claimed.Unchanged
		return nil
	default:
		p.Secret.Outcome, p.Secret.Fields = claimed.Updated, apply.Differences(kube.Secret, before, after)
		if err := p.checkUsers(ctx, existing, after); err != nil {
			return err
		}
	}
	return apply.Rehearse(ctx, p.argo.Client, p.Secret.Key, claimed.Written{Before: before, After: after})
}

// checkUsers refuses an update that costs workloads, since a forgotten flag is enough to cause one.
func (p *Plan) checkUsers(ctx context.Context, existing credentials.KnownCluster, after *kube.Object) error {
	if p.account.issued == "" || existing.Values[argToken].Text != p.account.issued {
		p.note("this replaces the login that Argo CD has for %s", existing.Server())
	}
	if existing.Server() != p.Server {
		p.note("applications whose destination is the server %s will have no cluster until you change them", existing.Server())
	}
	if existing.Name() != p.Name && existing.Name() != "" {
		p.note("applications whose destination is the name %q will have no cluster until you change them", existing.Name())
	}
	if existing.Name() == p.Name && maps.Equal(existing.Secret.GetLabels(), after.GetLabels()) {
		return nil
	}
	users, err := credentials.Deselected(ctx, p.argo.Client, existing.Secret, p.request.Labels, p.Name)
	if err != nil {
		return fmt.Errorf("cannot tell what the new name or labels would make Argo CD delete: %w", err)
	}
	if len(users) > 0 {
		return errors.New("with this name and these labels, Argo CD would delete these applications and their workloads: " + credentials.Names(users) +
			". Nothing was changed. Repeat the name and labels that the cluster has, or change those applications' sets first")
	}
	return nil
}

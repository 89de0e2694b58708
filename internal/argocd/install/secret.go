package install

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"slices"
	"time"

	"golang.org/x/crypto/bcrypt"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
)

func runsServer(o *chartObject) bool {
	replicas, found, _ := unstructured.NestedFieldNoCopy(o.Object.Object, "spec", "replicas")
	return isKind(o.key, kube.Deployment) && server.IsComponent(o.Object, "server") && (!found || fmt.Sprint(replicas) != "0")
}

// ensureSigningKey generates the key for an installation that has no argocd-server
// to do so. Without the key, the controllers of Argo CD 3.1 find no cluster.
func (c *cluster) ensureSigningKey(ctx context.Context, secret kube.Key) error {
	_, err := c.Mutate(ctx, secret, func(live *kube.Object) (*kube.Object, error) {
		if live == nil || server.Data(live, server.SigningKey) != "" {
			return nil, nil
		}
		key := base64.StdEncoding.EncodeToString([]byte(rand.Text() + rand.Text()))
		return live, unstructured.SetNestedField(live.Object, key, "data", server.SigningKey)
	})
	return err
}

// keeperManager is the field manager that keeps the keys on which logins depend.
const keeperManager = "slipway-keys"

// keepLogins prepares for applying next as argocd-secret, so that nobody is logged out.
func (r *run) keepLogins(ctx context.Context, next *kube.Object) error {
	live, err := r.Get(ctx, server.Secret(r.key.Namespace))
	if live == nil {
		return err
	}
	// The chart dates a hash with the time of rendering, and Argo CD refuses every older login.
	datePinned := textAt(r.plan.values, fieldpath.Keys("configs", "secret", "argocdServerAdminPasswordMtime")) != "" ||
		textAt(r.plan.values, fieldpath.Keys("configs", "secret", "extra", server.AdminPasswordMtime)) != ""
	dated := live
	if r.rollsBack() && server.Data(r.plan.in.secret, server.AdminPassword) == server.Data(next, server.AdminPassword) {
		dated = r.plan.in.secret // The failed upgrade may have given another password.
	}
	if hash, date := server.Data(next, server.AdminPassword), server.Data(dated, server.AdminPasswordMtime); !datePinned && hash != "" && date != "" && hash == server.Data(dated, server.AdminPassword) {
		if err := unstructured.SetNestedField(next.Object, date, "data", server.AdminPasswordMtime); err != nil {
			return err
		}
	}

	vital := []string{server.SigningKey, server.AdminPassword, server.AdminPasswordMtime}
	if !slices.ContainsFunc(vital, func(name string) bool { return server.Data(live, name) != "" && server.Data(next, name) == "" }) {
		return nil
	}
	return server.KeepKeys(ctx, r.Client, r.key.Namespace, keeperManager, vital...)
}

// needsPassword reports whether applying would set the admin password. It checks
// against Argo CD's own hash, so that nothing else has to be stored.
func (in *Installation) needsPassword(spec *Spec) bool {
	hash := server.SecretData(in.secret, server.AdminPassword)
	if spec.AdminPassword == "" || (spec.KeepAdminPassword && len(hash) > 0) {
		return false
	}
	return bcrypt.CompareHashAndPassword(hash, []byte(spec.AdminPassword)) != nil
}

// ensurePassword sets the admin password once, if the plan says so. It writes to Argo CD's Secret, not
// to the release: a hash among the values would stay in Helm's history, and come back with a rollback.
func (r *run) ensurePassword(ctx context.Context) error {
	if !r.plan.password || r.passwordSet {
		return nil
	}
	r.passwordSet = true
	namespace := r.key.Namespace
	hash, err := bcrypt.GenerateFromPassword([]byte(r.plan.spec.AdminPassword), bcrypt.DefaultCost)
	if err != nil {
		return err
	}
	stored, err := r.Patch(ctx, server.Secret(namespace), map[string]any{"data": map[string]any{
		server.AdminPassword:      hash,
		server.AdminPasswordMtime: []byte(time.Now().UTC().Format(time.RFC3339)),
	}})
	if err != nil {
		return err
	}
	if stored == nil {
		return fmt.Errorf("cannot set the admin password: %s does not exist", server.Secret(namespace))
	}
	return r.deleteInitialPassword(ctx, namespace)
}

// deleteInitialPassword removes the generated password once it is no longer valid.
func (c *cluster) deleteInitialPassword(ctx context.Context, namespace string) error {
	_, err := c.Delete(ctx, server.InitialPasswordSecret(namespace), func(*kube.Object) (bool, error) { return true, nil })
	return err
}

package install

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
)

func runsServer(p *part) bool {
	replicas, found, _ := unstructured.NestedFieldNoCopy(p.Object.Object, "spec", "replicas")
	return isKind(p.key, kube.Deployment) && server.IsComponent(p.Object, "server") && (!found || fmt.Sprint(replicas) != "0")
}

// ensureSigningKey does for an installation without argocd-server what that would
// have done. Without the key, the controllers of Argo CD 3.1 find no cluster.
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
	if hash, date := server.Data(next, server.AdminPassword), server.Data(live, server.AdminPasswordMtime); !datePinned && hash != "" && date != "" && hash == server.Data(live, server.AdminPassword) {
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

package install

import (
	"context"
	"fmt"
	"time"

	"golang.org/x/crypto/bcrypt"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
)

// needsPassword reports whether applying would set the admin password. It checks
// against Argo CD's own hash, so that nothing else has to be stored.
func (in *Installation) needsPassword(spec *Spec) bool {
	hash := server.SecretData(in.secret, server.AdminPassword)
	if spec.AdminPassword == "" || (spec.KeepAdminPassword && len(hash) > 0) {
		return false
	}
	return bcrypt.CompareHashAndPassword(hash, []byte(spec.AdminPassword)) != nil
}

// setPassword writes to Argo CD's Secret, not to the release: a hash among the
// values would stay in Helm's history, and come back with a rollback.
func (c *cluster) setPassword(ctx context.Context, namespace, password string) error {
	hash, err := bcrypt.GenerateFromPassword([]byte(password), bcrypt.DefaultCost)
	if err != nil {
		return err
	}
	stored, err := c.Patch(ctx, server.Secret(namespace), map[string]any{"data": map[string]any{
		server.AdminPassword:      hash,
		server.AdminPasswordMtime: []byte(time.Now().UTC().Format(time.RFC3339)),
	}})
	if err != nil {
		return err
	}
	if stored == nil {
		return fmt.Errorf("cannot set the admin password: %s does not exist", server.Secret(namespace))
	}
	return c.deleteInitialPassword(ctx, namespace)
}

// deleteInitialPassword removes the generated password once it opens nothing.
func (c *cluster) deleteInitialPassword(ctx context.Context, namespace string) error {
	_, err := c.Delete(ctx, server.InitialPasswordSecret(namespace), func(*kube.Object) (bool, error) { return true, nil })
	return err
}

package server

import (
	"context"
	"encoding/base64"
	"fmt"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/kube"
)

// The keys of argocd-secret that every login depends on.
const (
	SigningKey         = "server.secretkey"
	AdminPassword      = "admin.password"
	AdminPasswordMtime = "admin.passwordMtime"
)

// Secret names argocd-secret.
func Secret(namespace string) kube.Key { return kube.Secret.Key(namespace, "argocd-secret") }

// InitialPasswordSecret names the Secret in which the server leaves the admin password that it generated.
func InitialPasswordSecret(namespace string) kube.Key {
	return kube.Secret.Key(namespace, "argocd-initial-admin-secret")
}

// SecretData returns the decoded value of one key of a Secret, which may be nil.
func SecretData(secret *kube.Object, key string) []byte {
	data, _ := base64.StdEncoding.DecodeString(Data(secret, key)) // The API server did the encoding.
	return data
}

// KeepKeys makes the named keys of argocd-secret survive a chart that stops giving them.
// Server-side apply deletes a key when its only owner drops it, so this adds manager as a
// second owner, and changes no value. A manager gives up the keys that its next call leaves out.
func KeepKeys(ctx context.Context, c *kube.Client, namespace, manager string, names ...string) error {
	key := Secret(namespace)
	for {
		live, err := c.Get(ctx, key)
		data := map[string]any{}
		for _, name := range names {
			if value := Data(live, name); value != "" {
				data[name] = value
			}
		}
		if len(data) == 0 {
			return err
		}
		kept := key.New()
		kept.Object["data"] = data
		kept.SetResourceVersion(live.GetResourceVersion())
		err = c.Do(ctx, "patch", key, func(ctx context.Context) error {
			_, err := c.Resource(key.Kind, namespace).Apply(ctx, key.Name, kept, metav1.ApplyOptions{FieldManager: manager, Force: true})
			return err
		})
		if !kube.HasFault(err, kube.Conflict) {
			return err
		}
	}
}

// Secrets are what argocd-server generates when it first starts.
type Secrets struct {
	SigningKey string
	// InitialAdminPassword is empty if a password was given, or its Secret has been deleted.
	InitialAdminPassword string
}

// ReadSecrets waits for the server to have made its signing key, which it stores last.
func ReadSecrets(ctx context.Context, c *kube.Client, namespace string) (Secrets, error) {
	for {
		secret, err := c.Get(ctx, Secret(namespace))
		if err != nil {
			return Secrets{}, err
		}
		if key := SecretData(secret, SigningKey); len(key) > 0 {
			initial, err := c.Get(ctx, InitialPasswordSecret(namespace))
			return Secrets{string(key), string(SecretData(initial, "password"))}, err
		}
		if err := kube.Sleep(ctx, 250*time.Millisecond); err != nil {
			return Secrets{}, fmt.Errorf("%s has no %s; argocd-server makes one when it starts, so check that it runs: %w", Secret(namespace), SigningKey, err)
		}
	}
}

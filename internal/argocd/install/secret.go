package install

import (
	"context"
	"crypto/rand"
	"encoding/base64"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Keys of argocd-secret.
const (
	keySigningKey    = "server.secretkey"
	keyAdminPassword = "admin.password"
	keyAdminChanged  = "admin.passwordMtime"
)

func secretKey(namespace string) kube.Key { return kube.Secret.Key(namespace, "argocd-secret") }

func secretAt(secret *kube.Object, key string) []byte {
	data, _ := base64.StdEncoding.DecodeString(dataAt(secret, key))
	return data
}

func runsServer(p *part) bool {
	replicas, found, _ := unstructured.NestedFieldNoCopy(p.object.Object, "spec", "replicas")
	return isKind(p.key, kube.Deployment) && isComponent(p.object, "server") && (!found || fmt.Sprint(replicas) != "0")
}

// ensureSigningKey does for an installation without argocd-server what that would
// have done. Without the key, the controllers of Argo CD 3.1 find no cluster.
func (c *cluster) ensureSigningKey(ctx context.Context, secret kube.Key) error {
	_, err := c.Mutate(ctx, secret, func(live *kube.Object) (*kube.Object, error) {
		if live == nil || dataAt(live, keySigningKey) != "" {
			return nil, nil
		}
		key := base64.StdEncoding.EncodeToString([]byte(rand.Text() + rand.Text()))
		return live, unstructured.SetNestedField(live.Object, key, "data", keySigningKey)
	})
	return err
}

// keeperManager shares the ownership of the keys that Argo CD cannot do without.
const keeperManager = "slipway-keys"

// guardSecret prepares for applying next as argocd-secret, so that nobody is logged out.
// datePinned says that the values give the time of the admin password.
func (c *cluster) guardSecret(ctx context.Context, next *kube.Object, datePinned bool) error {
	key := kube.Secret.KeyOf(next)
	for {
		live, err := c.Get(ctx, key)
		if live == nil {
			return err
		}
		// The chart dates a hash with the time of rendering, and Argo CD refuses every older login.
		if hash, date := dataAt(next, keyAdminPassword), dataAt(live, keyAdminChanged); !datePinned && hash != "" && date != "" && hash == dataAt(live, keyAdminPassword) {
			if err := unstructured.SetNestedField(next.Object, date, "data", keyAdminChanged); err != nil {
				return err
			}
		}

		// A key that the values used to give would go when they stop, unless it has a second owner.
		vital := []string{keySigningKey, keyAdminPassword, keyAdminChanged}
		vital = slices.DeleteFunc(vital, func(name string) bool { return dataAt(live, name) == "" })
		if !slices.ContainsFunc(vital, func(name string) bool { return dataAt(next, name) == "" }) {
			return nil
		}
		kept, data := key.New(), map[string]any{}
		for _, name := range vital {
			data[name] = dataAt(live, name)
		}
		kept.Object["data"] = data
		kept.SetResourceVersion(live.GetResourceVersion())
		err = c.Do(ctx, "patch", key, func(ctx context.Context) error {
			_, err := c.Resource(key.Kind, key.Namespace).Apply(ctx, key.Name, kept, metav1.ApplyOptions{FieldManager: keeperManager, Force: true})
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
func ReadSecrets(ctx context.Context, client *kube.Client, namespace string) (Secrets, error) {
	for {
		secret, err := client.Get(ctx, secretKey(namespace))
		if err != nil {
			return Secrets{}, err
		}
		if key := secretAt(secret, keySigningKey); len(key) > 0 {
			initial, err := client.Get(ctx, initialPasswordKey(namespace))
			return Secrets{string(key), string(secretAt(initial, "password"))}, err
		}
		if err := kube.Sleep(ctx, 250*time.Millisecond); err != nil {
			return Secrets{}, fmt.Errorf("%s has no %s; argocd-server makes one when it starts, so check that it runs: %w", secretKey(namespace), keySigningKey, err)
		}
	}
}

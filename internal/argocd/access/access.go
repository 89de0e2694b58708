// Package access manages Argo CD's local accounts and signs tokens for them and
// for project roles, through the Kubernetes API alone.
package access

import (
	"encoding/base64"
	"errors"
	"fmt"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
)

// admin is the account that is built into Argo CD.
const admin = "admin"

func settingsKey(namespace string) kube.Key { return kube.ConfigMap.Key(namespace, "argocd-cm") }
func policiesKey(namespace string) kube.Key { return kube.ConfigMap.Key(namespace, "argocd-rbac-cm") }

// NotInstalledError means that one of Argo CD's own objects does not exist.
type NotInstalledError struct{ Key kube.Key }

func (e *NotInstalledError) Error() string {
	return fmt.Sprintf("%s does not exist. Install Argo CD first, or name the namespace that it runs in", e.Key)
}

// entry returns one key of a ConfigMap, which may be nil.
func entry(obj *kube.Object, name string) (string, bool) {
	if obj == nil {
		return "", false
	}
	value, found, _ := unstructured.NestedString(obj.Object, "data", name)
	return value, found
}

// setEntry sets one key of a ConfigMap, or removes it if value is empty.
func setEntry(obj *kube.Object, name, value string) {
	if value == "" {
		unstructured.RemoveNestedField(obj.Object, "data", name)
		return
	}
	_ = unstructured.SetNestedField(obj.Object, value, "data", name) // The API server guarantees that data is a map.
}

// setSecretEntry is setEntry for a Secret.
func setSecretEntry(secret *kube.Object, name string, value []byte) {
	setEntry(secret, name, base64.StdEncoding.EncodeToString(value))
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

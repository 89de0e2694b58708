// Package access manages Argo CD's local accounts and signs tokens for them and
// for project roles, through the Kubernetes API alone.
package access

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/progress"
)

const (
	admin          = "admin"
	signingKeyName = "server.secretkey"

	// pollInterval paces waits. They poll because a watch would need the right
	// to list every Secret of the namespace.
	pollInterval = 250 * time.Millisecond
)

func settingsKey(namespace string) kube.Key { return kube.ConfigMap.Key(namespace, "argocd-cm") }
func policiesKey(namespace string) kube.Key { return kube.ConfigMap.Key(namespace, "argocd-rbac-cm") }
func secretKey(namespace string) kube.Key   { return kube.Secret.Key(namespace, "argocd-secret") }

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

// secretEntry is entry for a Secret.
func secretEntry(secret *kube.Object, name string) []byte {
	encoded, _ := entry(secret, name)
	value, _ := base64.StdEncoding.DecodeString(encoded) // The API server did the encoding.
	return value
}

func setSecretEntry(secret *kube.Object, name string, value []byte) {
	setEntry(secret, name, base64.StdEncoding.EncodeToString(value))
}

// poll repeats step while it fails in a way that pending accepts. If ctx ends
// first, the error is the last such failure, and also matches ctx's error.
func poll(ctx context.Context, object string, report progress.Func, pending func(error) bool, step func() error) error {
	var last error
	for {
		err := step()
		switch {
		case err != nil && last != nil && ctx.Err() != nil:
			return &gaveUpError{last: last, ended: ctx.Err()}
		case err == nil || !pending(err):
			return err
		case last == nil || last.Error() != err.Error():
			report.Report(object, "waiting: "+err.Error())
		}
		last = err
		if ended := kube.Sleep(ctx, pollInterval); ended != nil {
			return &gaveUpError{last: last, ended: ended}
		}
	}
}

type gaveUpError struct{ last, ended error }

func (e *gaveUpError) Unwrap() []error { return []error{e.last, e.ended} }

func (e *gaveUpError) Error() string {
	if errors.Is(e.ended, context.Canceled) {
		return "interrupted: " + e.last.Error()
	}
	return "timed out: " + e.last.Error()
}

func is[E error](err error) bool {
	_, ok := errors.AsType[E](err)
	return ok
}

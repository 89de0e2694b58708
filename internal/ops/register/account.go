package register

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"maps"
	"time"

	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/client-go/rest"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

var (
	serviceAccount     = kube.Kind{Version: "v1", Resource: "serviceaccounts", Name: "ServiceAccount"}
	role               = kube.Kind{Group: rbacv1.GroupName, Version: "v1", Resource: "roles", Name: "Role"}
	roleBinding        = kube.Kind{Group: rbacv1.GroupName, Version: "v1", Resource: "rolebindings", Name: "RoleBinding"}
	clusterRole        = kube.Kind{Group: rbacv1.GroupName, Version: "v1", Resource: "clusterroles", Name: "ClusterRole"}
	clusterRoleBinding = kube.Kind{Group: rbacv1.GroupName, Version: "v1", Resource: "clusterrolebindings", Name: "ClusterRoleBinding"}
)

// account is what one registration has in the cluster that is added.
type account struct {
	client  *kube.Client
	request Request
	// id is the value of credentials.AccountMark.
	id string
	// issued is the token that the plan found, if any.
	issued string
}

// name is that of the roles and bindings, and of the service account unless the user brings one.
func (a account) name() string { return "argocd-manager-" + a.id }

func (a account) key() kube.Key {
	if a.request.ServiceAccount != "" {
		return serviceAccount.Key(a.request.SystemNamespace, a.request.ServiceAccount)
	}
	return serviceAccount.Key(a.request.SystemNamespace, a.name())
}

// tokenKey differs for each service account, because a token's Secret cannot pass to another.
func (a account) tokenKey() kube.Key {
	if a.request.ServiceAccount != "" {
		return kube.Secret.Key(a.request.SystemNamespace, a.request.ServiceAccount+"-token-"+a.id)
	}
	return kube.Secret.Key(a.request.SystemNamespace, a.name()+"-token")
}

// write has no owner: whoever may write the registration may write its account.
func (a account) write(key kube.Key, content map[string]any) claimed.Write {
	return claimed.Write{
		Key: key, Takeover: ownership.Takeover{Claim: claimOf("")}, Labels: map[string]string{credentials.AccountMark: a.id},
		Fill: func(obj *kube.Object) error {
			maps.Copy(obj.Object, content)
			return nil
		},
	}
}

// writes returns the objects in the order in which they need each other, the token's Secret last.
func (a account) writes() []claimed.Write {
	token := a.write(a.tokenKey(), map[string]any{"type": string(corev1.SecretTypeServiceAccountToken)})
	token.Annotations = map[string]string{corev1.ServiceAccountNameKey: a.key().Name}
	if a.request.ServiceAccount != "" {
		return []claimed.Write{token}
	}
	writes, all := []claimed.Write{a.write(a.key(), nil)}, []any{"*"}
	grant := func(role, binding kube.Kind, namespace string, rules ...any) {
		writes = append(writes, a.write(role.Key(namespace, a.name()), map[string]any{"rules": rules}), a.write(binding.Key(namespace, a.name()), map[string]any{
			"roleRef":  map[string]any{"apiGroup": role.Group, "kind": role.Name, "name": a.name()},
			"subjects": []any{map[string]any{"kind": serviceAccount.Name, "namespace": a.key().Namespace, "name": a.key().Name}},
		}))
	}
	everything := map[string]any{"apiGroups": all, "resources": all, "verbs": all}
	for _, namespace := range a.request.Namespaces {
		grant(role, roleBinding, namespace, everything)
	}
	if len(a.request.Namespaces) == 0 {
		grant(clusterRole, clusterRoleBinding, "", everything, map[string]any{"nonResourceURLs": all, "verbs": all})
	}
	return append(writes, token)
}

// token returns the account's token, or "" if there is none yet. One that was issued to an earlier account of the same name is void.
func (a account) token(ctx context.Context) (string, error) {
	holder, err := a.client.Head(ctx, a.key())
	if holder == nil {
		return "", err
	}
	secret, err := a.client.Get(ctx, a.tokenKey())
	if secret == nil || secret.GetAnnotations()[corev1.ServiceAccountUIDKey] != string(holder.GetUID()) {
		return "", err
	}
	encoded, _, _ := unstructured.NestedString(secret.Object, "data", corev1.ServiceAccountTokenKey)
	token, err := base64.StdEncoding.DecodeString(encoded)
	return string(token), err
}

// grant writes the objects, and returns the token once the cluster has issued it.
func (a account) grant(ctx context.Context, report kube.Progress) (token string, err error) {
	writes := a.writes()
	for _, w := range writes {
		written, err := w.Do(ctx, a.client)
		if err != nil {
			return "", err
		}
		report.Done(w.Key.String(), string(written.Outcome))
	}
	pending := fmt.Errorf("the cluster's controller manager has not put a token in %s", a.tokenKey())
	err = kube.Poll(ctx, "the token", report, func(err error) bool { return errors.Is(err, pending) }, func() (err error) {
		if token, err = a.token(ctx); err != nil || token != "" {
			return err
		}
		// Kubernetes deletes the Secret of a void token.
		if _, err := writes[len(writes)-1].Do(ctx, a.client); err != nil {
			return err
		}
		return pending
	})
	if err == nil {
		report.Done("the token", "issued")
	}
	return token, err
}

// loginGrace is how long an API server gets to learn of a new token.
const loginGrace = 10 * time.Second

// logIn tries the token as Argo CD will. A gateway in front of an API server may take only its own users' logins.
func (a account) logIn(ctx context.Context, token string) error {
	config := rest.AnonymousClientConfig(a.client.Config())
	config.BearerToken = token
	client, err := kube.New(config)
	if err != nil {
		return err
	}
	defer client.Close()
	refused := func(err error) bool {
		return kube.HasFault(err, kube.Unauthenticated) || kube.HasFault(err, kube.Forbidden)
	}
	began := time.Now()
	err = kube.Poll(ctx, "", nil, func(err error) bool { return refused(err) && time.Since(began) < loginGrace }, func() error {
		_, err := client.Version(ctx)
		return err
	})
	if refused(err) && ctx.Err() == nil {
		return fmt.Errorf("%s refuses the token of %s, so the cluster was not registered with it. If that is a gateway, give the address of the API server itself", addressOf(config), a.key())
	}
	return err
}

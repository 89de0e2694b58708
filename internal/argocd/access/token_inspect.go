package access

import (
	"context"
	"fmt"
	"slices"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Status says whether a token is still good, or why it is not.
type Status string

// The statuses. Each but Valid and Moved calls for a new token.
const (
	Valid           Status = "valid"
	Expired         Status = "expired"
	KeyChanged      Status = "key_changed"
	PasswordChanged Status = "password_changed"
	Revoked         Status = "revoked"
	// Due is a saved token that works, but is close to its end.
	Due Status = "due"
	// Moved is a saved token that works, was signed by another tool and has not been through TakeOver.
	Moved Status = "moved"
)

// Verdict is what Argo CD would make of a token.
type Verdict struct {
	Status Status
	// Unusable, an *UnusableError, is set if the trouble lies with the subject.
	Unusable error
}

// Inspect judges a token by what the cluster holds now.
func Inspect(ctx context.Context, c *kube.Client, t Token) (Verdict, error) {
	s := t.Subject
	secret, err := c.Get(ctx, server.Secret(s.Namespace))
	if err != nil {
		return Verdict{}, err
	}
	if s.Account != "" {
		settings, err := c.Get(ctx, settingsKey(s.Namespace))
		return Verdict{t.status(secret, secret, time.Now()), s.checkAccount(settings)}, err
	}
	project, err := c.Get(ctx, s.listKey())
	return Verdict{t.status(secret, project, time.Now()), s.checkRole(project)}, err
}

// status judges the token by argocd-secret and the holder of its list, either
// of which may be nil.
func (t Token) status(secret, holder *kube.Object, now time.Time) Status {
	switch {
	case t.Due(now, 0):
		return Expired
	case !t.signedWith(server.SecretData(secret, server.SigningKey)):
		return KeyChanged
	case t.Subject.Account != "" && t.IssuedAt.Before(t.Subject.passwordChanged(secret)):
		return PasswordChanged
	case holder == nil:
		return Revoked
	}
	list, _ := t.Subject.list(holder) // To Argo CD, too, an unreadable list holds no token.
	if !slices.ContainsFunc(list, withID(t.ID)) {
		return Revoked
	}
	return Valid
}

// Locate returns the namespace of a token's Argo CD. For a token that names none, it looks
// for the key that signed it: first in likely, which is also the answer if the key is nowhere.
func Locate(ctx context.Context, c *kube.Client, t Token, likely string) (string, error) {
	if t.Subject.Namespace != "" {
		return t.Subject.Namespace, nil
	}
	secret, err := c.Get(ctx, server.Secret(likely))
	if err != nil || t.signedWith(server.SecretData(secret, server.SigningKey)) {
		return likely, err
	}
	secrets, err := c.ListWith(ctx, kube.Secret, "", metav1.ListOptions{FieldSelector: "metadata.name=" + server.Secret("").Name})
	if err != nil && secret == nil {
		return "", fmt.Errorf("there is no Argo CD in namespace %s, and the search for another failed: %w", likely, err)
	}
	for _, other := range secrets {
		if t.signedWith(server.SecretData(other, server.SigningKey)) {
			return other.GetNamespace(), nil
		}
	}
	if err != nil && !kube.HasFault(err, kube.Forbidden) {
		return "", err
	}
	return likely, nil
}

// Listed returns the tokens on a subject's list, without the secrets themselves.
// An empty list of a subject that can have no token is an *UnusableError.
func Listed(ctx context.Context, c *kube.Client, s Subject) ([]Token, error) {
	holder, err := c.Get(ctx, s.listKey())
	switch {
	case err != nil:
		return nil, err
	case holder == nil && s.Account != "":
		return nil, &NotInstalledError{s.listKey()}
	case holder == nil:
		return nil, s.checkRole(nil)
	}
	list, err := s.list(holder)
	switch {
	case err != nil:
		return nil, err
	case len(list) == 0 && s.Account == "":
		return nil, s.checkRole(holder)
	case len(list) == 0:
		settings, err := c.Get(ctx, settingsKey(s.Namespace))
		if err != nil {
			return nil, err
		}
		return nil, s.checkAccount(settings)
	}
	tokens := make([]Token, len(list))
	for i, l := range list {
		if tokens[i] = (Token{Subject: s, ID: l.ID, IssuedAt: time.Unix(l.IssuedAt, 0)}); l.ExpiresAt != 0 {
			tokens[i].ExpiresAt = time.Unix(l.ExpiresAt, 0)
		}
	}
	return tokens, nil
}

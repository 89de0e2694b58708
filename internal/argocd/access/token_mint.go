package access

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
)

const (
	// skew is how far a token is backdated. Argo CD allows no leeway for a
	// signer whose clock is ahead of its own.
	skew = time.Minute
	// subjectGrace is how long a subject may take to appear once Argo CD is up.
	subjectGrace = 15 * time.Second
)

// Request describes a token to be made.
type Request struct {
	Subject Subject
	// Name, if set, must pass CheckTokenName. The subject's other tokens of that name are revoked.
	Name string
	// ExpiresIn is the token's life. Zero means that it never expires.
	ExpiresIn time.Duration
	// Replaces, if set, is revoked once the new token is valid.
	Replaces *Token
	// Abandoned are the IDs of tokens that nobody holds. Those on the subject's list are revoked.
	Abandoned []string
	// Listing, if set, is called with the new token's ID before that is sent to the cluster.
	Listing func(id string)
	// Existing says that Argo CD and the subject must be there already. Otherwise they are waited for.
	Existing bool
	Progress kube.Progress
}

// Minted is a token that Argo CD now accepts.
type Minted struct {
	Token
	// At is when it was made.
	At       time.Time
	Warnings []string
}

// NoKeyError means that argocd-server has not made its signing key.
type NoKeyError struct{ Key kube.Key }

func (e *NoKeyError) Error() string {
	return fmt.Sprintf("%s has no %s to sign with. argocd-server writes that key when it first starts: check that the installation has one, and that it is running", e.Key, server.SigningKey)
}

// Mint signs a token and lists it. It waits for the signing key for as long as
// ctx allows, and briefly for the subject. After an error no new token is valid.
func Mint(ctx context.Context, c *kube.Client, r Request) (Minted, error) {
	if err := r.Subject.Check(); err != nil {
		return Minted{}, err
	}
	var unusableSince time.Time
	pending := func(err error) bool {
		if !is[*UnusableError](err) {
			return is[*NoKeyError](err) || (is[*NotInstalledError](err) && !r.Existing)
		}
		if unusableSince.IsZero() {
			unusableSince = time.Now()
		}
		return !r.Existing && time.Since(unusableSince) < subjectGrace
	}
	m := minting{client: c, request: r, token: Token{Subject: r.Subject, ID: newTokenID(r.Name, r.Replaces)}}
	err := kube.Poll(ctx, "Token of "+r.Subject.String(), r.Progress, pending, func() error { return m.list(ctx) })
	if err == nil {
		m.token.JWT, err = m.token.sign(m.key, m.at.Add(-skew))
	}
	if err == nil && r.Replaces != nil {
		inSeries := inSeriesOf(r.Replaces.ID)
		err = unlist(ctx, c, r.Replaces.Subject, func(l listed) bool { return inSeries(l) && l.ID != m.token.ID })
	}
	if err != nil {
		m.withdraw(ctx)
		return Minted{}, err
	}
	return Minted{Token: m.token, At: m.at, Warnings: renderedListWarning(ctx, c, r.Subject, m.secret)}, nil
}

// minting is one run of Mint. Its token keeps one ID through all attempts, so
// that a write whose reply was lost is not listed twice.
type minting struct {
	client  *kube.Client
	request Request
	token   Token

	at     time.Time
	key    []byte
	secret *kube.Object
	// sent is set once a write may have reached the cluster.
	sent bool
}

// list checks that a token can be made, and puts it on the subject's list.
func (m *minting) list(ctx context.Context) (err error) {
	s := m.request.Subject
	if m.secret, err = m.client.Get(ctx, server.Secret(s.Namespace)); err != nil {
		return err
	}
	if m.key, err = signingKey(m.secret, s.Namespace); err != nil {
		return err
	}
	if s.Account != "" {
		settings, err := m.client.Get(ctx, settingsKey(s.Namespace))
		if err != nil {
			return err
		}
		if err := s.checkAccount(settings); err != nil {
			return err
		}
	}
	_, err = m.client.Mutate(ctx, s.listKey(), func(holder *kube.Object) (*kube.Object, error) { return holder, m.add(holder) })
	return err
}

// add dates the token and enters it in holder, the object that has the subject's list.
func (m *minting) add(holder *kube.Object) (err error) {
	s := m.request.Subject
	m.at = time.Now().Truncate(time.Second)
	if m.request.ExpiresIn > 0 {
		m.token.ExpiresAt = m.at.Add(m.request.ExpiresIn).Truncate(time.Second)
	}
	m.token.IssuedAt = m.at.Add(-skew)
	if s.Account != "" {
		if m.key, err = signingKey(holder, s.Namespace); err != nil {
			return err
		}
		if changed := s.passwordChanged(holder); m.token.IssuedAt.Before(changed) {
			m.token.IssuedAt = changed.Add(time.Second - 1).Truncate(time.Second)
		}
	} else {
		if err := s.checkRole(holder); err != nil {
			return err
		}
		list, _ := s.list(holder) // Only an account's list can be unreadable.
		m.token.IssuedAt = roleIssueTime(list, m.token.IssuedAt)
	}
	isLapsed, isSuperseded, replaced := lapsed(m.at), supersededBy(m.token.ID), m.request.Replaces
	err = s.edit(holder, func(l listed) bool {
		// The token that is being replaced must work until its successor does.
		return isLapsed(l) || slices.Contains(m.request.Abandoned, l.ID) || (isSuperseded(l) && (replaced == nil || l.ID != replaced.ID))
	}, m.token.listed())
	if err == nil && !m.sent && m.request.Listing != nil {
		m.request.Listing(m.token.ID)
	}
	m.sent = m.sent || err == nil
	return err
}

// withdraw takes the token off the list after a failure. If that fails too, the entry is
// harmless: its token never left this process.
func (m *minting) withdraw(ctx context.Context) {
	if m.sent {
		ctx, cancel := kube.Cleanup(ctx)
		defer cancel()
		_ = unlist(ctx, m.client, m.token.Subject, withID(m.token.ID))
	}
}

func signingKey(secret *kube.Object, namespace string) ([]byte, error) {
	key := server.SecretData(secret, server.SigningKey)
	switch {
	case secret == nil:
		return nil, &NotInstalledError{server.Secret(namespace)}
	case len(key) == 0:
		return nil, &NoKeyError{server.Secret(namespace)}
	}
	return key, nil
}

// passwordChanged returns the time before which the account's tokens are void.
func (s Subject) passwordChanged(secret *kube.Object) time.Time {
	changed, _ := time.Parse(time.RFC3339, string(server.SecretData(secret, s.secretName("passwordMtime"))))
	return changed
}

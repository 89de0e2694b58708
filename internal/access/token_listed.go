package access

import (
	"context"
	"fmt"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
)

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

// RevokeListed is Revoke for a person, to whom a mistyped ID or the wrong
// cluster must not look like success.
func RevokeListed(ctx context.Context, c *kube.Client, s Subject, id string) (Token, error) {
	tokens, err := Listed(ctx, c, s)
	if err != nil {
		return Token{}, err
	}
	for _, t := range tokens {
		if t.ID == id {
			return t, Revoke(ctx, c, t)
		}
	}
	return Token{}, fmt.Errorf("%s has no token %s here. It was revoked before, or the ID, the namespace or the cluster is another", s, id)
}

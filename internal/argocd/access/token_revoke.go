package access

import (
	"context"
	"fmt"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Revoke takes a token off its subject's list, with any renewal of it that was
// never saved; only Subject and ID are needed. It is not an error if the token,
// or all of Argo CD, is gone already.
func Revoke(ctx context.Context, c *kube.Client, t Token) error {
	return unlist(ctx, c, t.Subject, inSeriesOf(t.ID))
}

// RevokeListed is Revoke, but fails if the token is not listed: a mistyped ID or
// the wrong cluster must not look like success.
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

func unlist(ctx context.Context, c *kube.Client, s Subject, drop func(listed) bool) error {
	_, err := c.Mutate(ctx, s.listKey(), func(holder *kube.Object) (*kube.Object, error) {
		if holder == nil {
			return nil, nil
		}
		return holder, s.edit(holder, drop)
	})
	return err
}

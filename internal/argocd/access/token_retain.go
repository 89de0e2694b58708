package access

import (
	"context"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/kube"
)

// retainerPrefix begins the field managers of Retain. Each account has its own,
// since a manager gives up whatever its next apply leaves out.
const retainerPrefix = "slipway-tokens-"

// Retain shares the ownership of an account's token list, without changing it.
// A list that only a chart owns is deleted when the chart's values stop giving it.
func Retain(ctx context.Context, c *kube.Client, s Subject) error {
	if s.Account == "" {
		return nil
	}
	return server.KeepKeys(ctx, c, s.Namespace, retainerPrefix+s.Account, s.secretName("tokens"))
}

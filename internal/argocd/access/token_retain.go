package access

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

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
	key, name := s.listKey(), s.secretName("tokens")
	for {
		live, err := c.Get(ctx, key)
		list, found := entry(live, name)
		if err != nil || !found {
			return err
		}
		share := key.New()
		setEntry(share, name, list)
		share.SetResourceVersion(live.GetResourceVersion())
		err = c.Do(ctx, "patch", key, func(ctx context.Context) error {
			_, err := c.Resource(key.Kind, key.Namespace).Apply(ctx, key.Name, share, metav1.ApplyOptions{FieldManager: retainerPrefix + s.Account, Force: true})
			return err
		})
		if !kube.HasFault(err, kube.Conflict) {
			return err
		}
	}
}

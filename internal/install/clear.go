package install

import (
	"context"
	"fmt"

	"github.com/slipway-cd/slipway/internal/kube"
)

// clearObjects refuses while any application is there.
func clearObjects(ctx context.Context, client *kube.Client, options RemoveOptions) error {
	apps, err := client.List(ctx, kube.Application, options.Namespace, "")
	if err == nil && len(apps) > 0 && options.Remaining != "keep" {
		err = fmt.Errorf("%s is still there; remove it first", kube.Application.KeyOf(apps[0]))
	}
	return err
}

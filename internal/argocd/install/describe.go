package install

import (
	"context"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Description is what may be shown of a running Argo CD, whoever installed it.
type Description struct {
	server.Server
	server.Secrets
}

// Describe reads the Argo CD in a namespace. It leaves out the secrets unless they are asked
// for, and a URL that may come from a value that was given as a secret one.
func Describe(ctx context.Context, client *kube.Client, namespace string, withSecrets bool) (d Description, err error) {
	if d.Server, err = server.Find(ctx, client, namespace); err != nil {
		return Description{}, err
	}
	if withSecrets {
		if d.Secrets, err = server.ReadSecrets(ctx, client, namespace); err != nil {
			return Description{}, err
		}
	}
	recorded, err := client.Get(ctx, recordKey(namespace))
	// A reader may have rights to Argo CD's own ConfigMaps alone.
	if err != nil && !kube.HasFault(err, kube.Forbidden) {
		return Description{}, err
	}
	secret := readRecord(recorded).secretPaths
	if overlaps(secret, fieldpath.Keys("configs", "cm", "url")) || overlaps(secret, fieldpath.Keys("global", "domain")) {
		d.URL = ""
	}
	return d, nil
}

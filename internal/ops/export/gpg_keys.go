package export

import (
	"fmt"
	"maps"
	"slices"

	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/argocd/install/drift"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// addGPGKeys takes the ConfigMap of trust.GPGKeys.
func (b *builder) addGPGKeys(configMap *kube.Object) {
	data, _ := configMap.Object["data"].(map[string]any)
	for _, id := range slices.Sorted(maps.Keys(data)) {
		entry, reason := trust.GPGKeys.EntryIn(configMap, id), ""
		switch key, err := trust.ParseGPGKey(entry.Content); {
		case ownership.MarksOf(entry.Claimed).Claim.Manager == ownership.Terraform:
			reason = managedByTerraform
		case drift.Deployed(configMap, id):
			reason = "it is deployed with the ConfigMap, by Helm or by Argo CD"
		case err != nil:
			reason = "the provider would refuse it: " + err.Error()
		case key.ID != id:
			reason = fmt.Sprintf("Argo CD cannot use it, because it holds the key %s under another name", key.ID)
		}
		if reason != "" {
			b.Omitted = append(b.Omitted, Omission{trust.GPGKeys.Key(b.argo.Namespace, id), reason})
			continue
		}
		const resourceType = "slipway_gpg_key"
		address := b.add(resourceType, b.label(resourceType, "key_"+id), b.argo.Namespace+"/"+id, argument{"namespace", b.namespace}, argument{"public_key", entry.Content})
		b.references[specField{"keyID", id}] = expression(address + ".key_id")
	}
}

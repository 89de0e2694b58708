package credentials_test

import (
	"fmt"
	"io"
	"strings"
	"testing"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/armor"
	"github.com/ProtonMail/go-crypto/openpgp/packet"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

const gpgKeys = "argocd-gpg-keys-cm"

func newGPGKey(t *testing.T) (id, public, private string) {
	t.Helper()
	entity, err := openpgp.NewEntity("", "", "release@example.com", &packet.Config{Algorithm: packet.PubKeyAlgoEdDSA})
	harness.Check(t, err)
	armoured := func(blockType string, serialize func(io.Writer) error) string {
		var out strings.Builder
		block, err := armor.Encode(&out, blockType, nil)
		harness.Check(t, err)
		harness.Check(t, serialize(block))
		harness.Check(t, block.Close())
		return out.String() + "\n"
	}
	return entity.PrimaryKey.KeyIdString(), armoured(openpgp.PublicKeyType, entity.Serialize),
		armoured(openpgp.PrivateKeyType, func(w io.Writer) error { return entity.SerializePrivate(w, nil) })
}

func TestGPGKeysShareTheirConfigMapWithTheChart(t *testing.T) {
	t.Parallel()
	env := harness.Fresh(t, harness.Options{Mode: sandbox.ControlPlane, Empty: true})
	keys := func() map[string]any {
		data, _ := env.Get(t, harness.ConfigMaps, argocd, gpgKeys).Object["data"].(map[string]any)
		return data
	}
	ourID, ours, private := newGPGKey(t)
	chartsID, charts, _ := newGPGKey(t)
	nextID, next, _ := newGPGKey(t)
	secretLine, archive := strings.Split(private, "\n")[3], env.Chart(t, "").Archive
	config := func(key, chartKeys string) string {
		return fmt.Sprintf(`
resource "slipway_argocd" "this" {
  chart  = { path = %q }
  values = { configs = { gpg = { keys = { %s } } } }
}
resource "slipway_gpg_key" "this" {
  namespace  = slipway_argocd.this.namespace
  public_key = %q
}
output "key" { value = "${slipway_gpg_key.this.key_id} ${slipway_gpg_key.this.owner} ${slipway_gpg_key.this.sub_type}" }
`, archive, chartKeys, key)
	}
	ws := env.Terraform(t, config(private, ""))
	harness.Omits(t, ws.PlanFails("holds a private key"), secretLine)

	untidy := strings.ReplaceAll(ours, "\n", "\r\n  ")
	ws.Write(config(untidy, ""))
	ws.Apply()
	harness.Equal(t, "the output", ws.Output("key"), ourID+" <release@example.com> ed25519")

	chartKeys := fmt.Sprintf("%q = %q", chartsID, charts)
	ws.Write(config(untidy, chartKeys))
	harness.Says(t, ws.Apply(), "0 added, 1 changed")
	if got := keys(); got[ourID] != ours || got[chartsID] != charts {
		t.Fatalf("after an upgrade, the keys are %v", got)
	}
	ws.AssertEmptyPlan()

	env.Patch(t, harness.ConfigMaps, argocd, gpgKeys, fmt.Sprintf(`{data: {%q: %q}}`, ourID, private))
	assertUpdates(t, ws.PlanJSON(), "slipway_gpg_key.this", "public_key")
	assertHidden(t, "the plan", savedPlan(t, ws), secretLine)

	ws.Write(config(next, chartKeys))
	harness.Says(t, ws.Apply(), "1 added, 0 changed, 1 destroyed")
	if got := keys(); len(got) != 2 || got[nextID] != next {
		t.Fatalf("after a replacement, the keys are %v", got)
	}

	env.Patch(t, harness.ConfigMaps, argocd, gpgKeys, fmt.Sprintf(`{data: {%q: %q, AAAAAAAAAAAAAAAA: %q}}`, ourID, strings.TrimSpace(ours), private))
	exported := env.Slipway(t, "export")
	harness.Says(t, exported, "deployed with the ConfigMap", "holds a private key", "manages it already")
	harness.Omits(t, exported, secretLine)
	imported := env.Terraform(t, "")
	_, resources, _ := strings.Cut(exported.Stdout, "\n}\n")
	imported.Write(resources)
	harness.Says(t, imported.Apply(), "1 imported, 0 added, 0 changed")
	imported.Destroy()
	if got := keys(); len(got) != 3 || got[ourID] != nil {
		t.Errorf("after the destroy of the imported key, the keys are %v", got)
	}
}

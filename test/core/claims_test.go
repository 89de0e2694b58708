package core

import (
	"errors"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
)

func TestAWriteRefusesAnObjectThatIsNotSlipways(t *testing.T) {
	c := newCluster(t)
	c.env.Apply(t, c.namespace, "{apiVersion: v1, kind: ConfigMap, metadata: {name: theirs}, data: {a: b}}")
	key := kube.ConfigMap.Key(c.namespace, "theirs")

	_, err := claimed.Write{Key: key, Fill: func(obj *kube.Object) error {
		delete(obj.Object, "data")
		return nil
	}}.Do(t.Context(), c.client)

	if _, taken := errors.AsType[*ownership.TakenError](err); !taken {
		t.Fatalf("the write returned %v", err)
	}
	live, err := c.client.Get(t.Context(), key)
	harness.Check(t, err)
	harness.Equal(t, "the data", harness.Field(live, "data", "a"), "b")
}

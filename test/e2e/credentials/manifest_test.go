package credentials_test

import (
	"maps"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
)

func TestManifestIsStoredAsWritten(t *testing.T) {
	t.Parallel()
	env, key, url := harness.Shared(t), kube.Secret.Key(argocd, harness.Name("plain")), unusedURL()
	client, err := kube.New(env.Config)
	harness.Check(t, err)
	defer client.Close()
	write := func(data map[string]any, want claimed.Outcome) {
		t.Helper()
		manifest := key.New()
		manifest.SetLabels(map[string]string{credentials.TypeLabel: "repo-creds"})
		manifest.Object["stringData"] = data
		w := claimed.Write{Key: key, Takeover: ownership.Takeover{Claim: ownership.CommandClaim("")}, Labels: manifest.GetLabels()}
		written, err := credentials.KindOf(manifest).WriteManifest(t.Context(), client, w, manifest)
		if harness.Check(t, err); written.Outcome != want || credentials.KindOf(written.After) != credentials.Template {
			t.Fatalf("the Secret was %s with the labels %v, want %s", written.Outcome, written.After.GetLabels(), want)
		}
	}
	write(map[string]any{"url": url, "password": "old"}, claimed.Created)
	write(map[string]any{"url": url, "newerKey": "x"}, claimed.Updated)
	write(map[string]any{"url": url, "newerKey": "x"}, claimed.Unchanged)
	if got := secretData(t, env, key.Name); !maps.Equal(got, map[string]string{"url": url, "newerKey": "x"}) {
		t.Errorf("the Secret holds %v", got)
	}
}

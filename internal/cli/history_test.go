package cli

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/model/history"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

func TestAHistoryShowsNoValueAndCannotSteer(t *testing.T) {
	sync := func(secret string) history.Sync {
		source := map[string]any{"repoURL": "https://me:" + secret + "@example.com", "helm": map[string]any{
			"valuesObject": map[string]any{"key" + steering: secret}, "parameters": []any{map[string]any{"name": "a", "value": secret}},
		}}
		return history.Sync{Deployment: readiness.Deployment{Source: source, Revision: steering}, By: history.Initiator{Username: strings.Repeat("界", 90) + steering}}
	}
	syncs := describeSyncs(history.History{
		Entries: []history.Entry{{Sync: sync("hunter2")}, {ID: 1, Sync: sync("hunter22")}},
		Attempt: &history.Attempt{Running: true, Message: strings.Repeat("waiting ", 20) + steering},
	})
	screen := expectFit(t, historyTable(terminal(), syncs), 24)
	if all := screen + encodeJSON(syncs, ""); strings.Contains(all, "hunter2") {
		t.Errorf("a secret in\n%s", all)
	}
	for _, want := range []string{"\n-   running", "\n1   live", "\n0   replaced", "spec.source.helm.parameters[0].value", "spec.source.repoURL"} {
		if !strings.Contains(screen, want) {
			t.Errorf("no %q in\n%s", want, screen)
		}
	}
	if len(syncs[0].Changed) > 0 {
		t.Errorf("a sync whose sources are not known yet has changed %v", syncs[0].Changed)
	}
}

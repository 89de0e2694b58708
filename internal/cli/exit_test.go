package cli

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

func TestAdviceNamesFlagsAndLeavesOtherTextAlone(t *testing.T) {
	err := fmt.Errorf("ignore_fields.yaml:3: %w", &apps.NotReadyError{Problems: []apps.Problem{{
		Path:   []kube.Key{kube.Application.Key("argocd", "web")},
		Cause:  `the pod says wait_for.db {} and sync = "never"`,
		Advice: readiness.Advise("Set {}, or {}.", readiness.SkipChildren, readiness.AlwaysSync),
	}}})
	want := `ignore_fields.yaml:3: Application argocd/web is not ready: the pod says wait_for.db {} and sync = "never".` + "\nSet --children=false, or --sync=always."
	if got := errorText(err); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEverySettingIsSpeltAsAFlagOfUp(t *testing.T) {
	flags := newUpCommand(newSession("")).Flags()
	for setting, spelt := range asFlags {
		if name, _, _ := strings.Cut(strings.TrimPrefix(spelt, "--"), "="); flags.Lookup(name) == nil {
			t.Errorf("setting %d is spelt %q, which is no flag", setting, spelt)
		}
	}
}

package down

import (
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

func TestAConfirmationHoldsOnlyForTheLossesThatWereShown(t *testing.T) {
	losing := func(losses string) *Plan {
		return &Plan{Items: []Item{{Key: kube.Application.Key("argocd", "web"), Workloads: ownership.Cascade, Resources: 1, Losses: losses}}, ArgoCD: &Installation{Release: "argocd"}}
	}
	if !losing("1 ConfigMap").Equal(losing("1 ConfigMap")) {
		t.Error("two plans with the same list differ")
	}
	if losing("1 ConfigMap").Equal(losing("PersistentVolumeClaim shop/data")) {
		t.Error("a volume claim in the place of a ConfigMap goes unnoticed")
	}
}

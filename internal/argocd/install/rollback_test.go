package install

import (
	"fmt"
	"testing"

	"helm.sh/helm/v4/pkg/release/common"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/kube"
)

func TestOnlyARevisionThatWasReadyIsGoneBackTo(t *testing.T) {
	const (
		controller = "apiVersion: apps/v1\nkind: StatefulSet\nspec: {replicas: 1}\n"
		ready      = controller + "status: {replicas: 1, readyReplicas: 1, currentReplicas: 1, updatedReplicas: 1}"
		upgraded   = ready + "\nmetadata: {labels: {helm.sh/chart: argo-cd-9.0.0, argocd.argoproj.io/instance: itself}}"
	)
	for name, c := range map[string]struct {
		status           common.Status
		writer, wasReady string
		workload         string
		want             int
	}{
		"ours, though unwell now":         {common.StatusDeployed, "3", "", controller, 3},
		"another tool's that is ready":    {common.StatusDeployed, "2", "2", ready, 3},
		"another tool's that is not":      {common.StatusDeployed, "2", "2", controller, 2},
		"the same, with none of ours":     {common.StatusDeployed, "", "", controller, 0},
		"after two failures":              {common.StatusFailed, "3", "1", ready, 1},
		"after a killed rollback":         {common.StatusPendingRollback, "3", "1", ready, 1},
		"an install that never succeeded": {common.StatusFailed, "3", "0", ready, 0},
		"it has upgraded itself":          {common.StatusDeployed, "3", "3", upgraded, 0},
	} {
		in := adopted(c.status, "")
		in.workloads, in.release.Labels = []*kube.Object{object(c.workload)}, map[string]string{labelRevision: c.writer, labelReady: c.wasReady}
		if got := in.lastReady(); got != c.want {
			t.Errorf("%s: got %d, want %d", name, got, c.want)
		}
	}
}

func TestARollbackDeletesNothingThatCouldHoldData(t *testing.T) {
	release := helmrelease.Kind.Key("argocd", "argocd")
	const owned = "metadata: {annotations: {meta.helm.sh/release-name: argocd, meta.helm.sh/release-namespace: argocd%s}}"
	one := func(kind kube.Kind, name, more string) *chartObject {
		return &chartObject{key: kind.Key("", name), live: object(fmt.Sprintf(owned, more))}
	}
	found := leftovers{objects: []*chartObject{
		one(kube.ConfigMap, "new", ""), one(kube.ConfigMap, "retried", ""), one(kube.ConfigMap, "adopted", ""), one(kube.ConfigMap, "kept", ", helm.sh/resource-policy: keep"),
		one(kube.CRD, "crd", ""), one(kube.Namespace, "namespace", ""), one(kube.PersistentVolumeClaim, "claim", ""), one(kube.Kind{Name: "PersistentVolume"}, "volume", ""),
	}}
	doomed, left := found.split(release, []*chartObject{
		{key: kube.ConfigMap.Key("", "new")}, one(kube.ConfigMap, "retried", ""), {key: kube.ConfigMap.Key("", "adopted"), live: &kube.Object{}},
	})
	if got := fmt.Sprint(keysOf(doomed, kube.ConfigMap)); got != "[ConfigMap new ConfigMap retried]" || len(left) != 6 {
		t.Errorf("it deletes %s, and leaves %v", got, left)
	}
}

package apps_test

import (
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"

	"github.com/slipway-cd/slipway/test/harness"
)

func TestSyncGetsPastASyncThatWaitsForABadRelease(t *testing.T) {
	f := parallel(t, map[string]string{
		"web/web.yaml":   harness.Deployment("web", "registry.example.com/web:missing"),
		"web/smoke.yaml": hook("smoke", "PostSync", "succeed"),
	})
	f.Apply(t, argocd, f.child(f.name, argocd, "default", "web"))
	f.await("waiting for healthy state of apps/Deployment/web", "status", "operationState", "message")
	workload, fix := f.workload("web"), f.commit(map[string]string{"web/web.yaml": harness.Deployment("web")})

	// These are all the rights that it needs.
	user := f.User(t)
	f.Grant(t, user, argocd, rbacv1.PolicyRule{Verbs: []string{"get", "list", "watch", "patch"}, APIGroups: []string{"argoproj.io"}, Resources: []string{"applications"}})
	harness.Says(t, f.StartSlipway(t, "sync", f.name, "--kubeconfig", user.Kubeconfig).MustSucceed(), "synced to "+fix[:7], "1 application is ready")
	f.assertUntouched("web", workload)
}

func TestARollingSyncIsNamedAndSyncedStepByStep(t *testing.T) {
	guarded := "{apiVersion: v1, kind: ConfigMap, metadata: {name: guarded, annotations: {argocd.argoproj.io/sync-options: Prune=confirm}}}"
	f := parallel(t, map[string]string{"one/a.yaml": configMap("one", "1"), "one/guarded.yaml": guarded, "two/a.yaml": configMap("two", "1")})
	f.Terraform(t, rolling(f.set("this", folders("one", "two"), ""))).Apply()
	set := "appset/" + f.name + "-this"
	f.StartSlipway(t, "sync", set).MustFail("rolls out in steps", "-one is in step 1 of 2")

	// The rollout's own sync stops for the confirmation, and the set's controller removes annotations that it does not know.
	f.repo.Commit(t, map[string]string{"one/a.yaml": configMap("one", "2")}, "one/guarded.yaml")
	f.StartSlipway(t, "wait", set).MustFail("-one is not ready: in step 1 of 2, its sync waits for confirmation")
	harness.Says(t, f.StartSlipway(t, "sync", f.name+"-one", "--prune", "--confirm-prune").MustSucceed(), "pruned ConfigMap "+f.name+"/guarded")
}

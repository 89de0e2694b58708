package core

import (
	"context"
	"fmt"
	"testing"
	"time"

	rbacv1 "k8s.io/api/rbac/v1"
	"k8s.io/apimachinery/pkg/labels"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestAWaitForAFleetAsksOnlyForTheRefreshesThatTheUserMayHave(t *testing.T) {
	c := newCluster(t)
	const fleet, target = 60, `source: {repoURL: "https://git.example.com/shop.git", path: web}, destination: {name: in-cluster}`
	for i := range fleet {
		c.env.Apply(t, c.namespace, fmt.Sprintf(`
apiVersion: argoproj.io/v1alpha1
kind: Application
metadata: {name: app-%d}
spec: {project: default, %s}
status:
  sync: {status: Synced, comparedTo: {%[2]s}}
  health: {status: Healthy}
  resources: [{version: v1, kind: ConfigMap, name: settings, status: Synced}]`, i, target))
	}
	user := c.env.User(t)
	c.env.Grant(t, user, c.namespace,
		rbacv1.PolicyRule{APIGroups: []string{"argoproj.io"}, Resources: []string{"applications"}, Verbs: []string{"get", "list", "watch"}},
		rbacv1.PolicyRule{APIGroups: []string{"argoproj.io"}, Resources: []string{"applications"}, Verbs: []string{"patch"}, ResourceNames: []string{"app-7"}})
	argo := apps.Argo{Client: connect(t, user.Kubeconfig), Namespace: c.namespace, Session: &apps.Session{}}
	count := func(verb string) int {
		return len(c.env.Requests(t, sandbox.Request{User: user.Name, Verb: verb, Resource: "applications"}))
	}

	// The second wait finds the watch of the first, which may be behind, and so has to list again.
	for round := 1; round <= 2; round++ {
		ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
		done := make(chan error, 1)
		go func() {
			defer cancel()
			_, err := argo.Wait(ctx, apps.WaitRequest{Selector: labels.Everything(), Namespace: c.namespace, MinCount: fleet})
			done <- err
		}()
		harness.Eventually(t, "the one refresh that is allowed", func() bool {
			return c.env.Find(t, harness.Applications, c.namespace, "app-7").GetAnnotations()[readiness.RefreshAnnotation] != ""
		})
		c.env.Patch(t, harness.Applications, c.namespace, "app-7", "metadata: {annotations: null}")
		harness.Check(t, <-done)
		harness.Equal(t, "the patches so far", count("patch"), round)
		harness.Equal(t, "the lists so far", count("list"), round)
	}
}

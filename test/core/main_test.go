// Package core tests the layers below the front ends in process, against a real API server with Argo CD's CRDs.
// No controller runs, so a test plays Argo CD itself by writing statuses.
package core

import (
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestMain(m *testing.M) { harness.Main(m, harness.Options{Mode: sandbox.APIServerOnly}) }

// A cluster is one test's share of the API server.
type cluster struct {
	env    *harness.Env
	client *kube.Client
	// namespace is the test's own. It stands for Argo CD's.
	namespace string
}

// newCluster also makes the test parallel.
func newCluster(t *testing.T) cluster {
	t.Helper()
	t.Parallel()
	env := harness.Shared(t)
	return cluster{env: env, client: connect(t, env.Admin.Kubeconfig), namespace: env.Namespace(t, "core")}
}

// connect returns a client that acts as the kubeconfig's user, such as one of env.User or env.Proxy.
func connect(t *testing.T, kubeconfig string) *kube.Client {
	t.Helper()
	config, err := kube.Settings{ConfigPaths: []string{kubeconfig}}.RESTConfig()
	harness.Check(t, err)
	client, err := kube.New(config)
	harness.Check(t, err)
	t.Cleanup(client.Close)
	return client
}

package install_test

import (
	"fmt"
	"slices"
	"testing"

	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"
	"k8s.io/client-go/tools/clientcmd"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestADryRunSaysWhatWouldChangeAndHistoryIsBounded(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	proxy := s.env.Proxy(t)
	config, err := clientcmd.BuildConfigFromFlags("", proxy.Kubeconfig)
	harness.Check(t, err)
	client, err := kube.New(config)
	harness.Check(t, err)
	defer client.Close()
	apply := func(dryRun bool, sets ...install.Set) *install.Result {
		t.Helper()
		spec := install.Spec{
			Namespace: s.name, Release: s.name, Chart: charts.Source{Path: chartInUse(t).Archive},
			Set: append(sets, install.Set{Name: "crds.install", Value: "false"}),
		}
		result, err := install.Apply(t.Context(), client, spec, install.Options{Takeover: ownership.Takeover{Claim: ownership.CommandClaim("")}, DryRun: dryRun})
		harness.Check(t, err)
		return result
	}
	has := func(changes []install.Change, action install.Action, name string) bool {
		return slices.Contains(changes, install.Change{Action: action, Key: kube.Deployment.Key(s.name, s.name+"-"+name)})
	}

	dry := apply(true)
	if dry.Found.State != install.Absent || !has(dry.Changes, install.Create, "server") || dry.ChartVersion != chartInUse(t).Version {
		t.Fatalf("a dry install gave %+v", dry)
	}
	if s.env.Find(t, harness.Namespaces, "", s.name) != nil {
		t.Fatal("a dry run created the namespace")
	}
	apply(false)
	harness.Equal(t, "the state afterwards", apply(true).Found.State, install.Current)

	change := []install.Set{{Name: "server.replicas", Value: "2"}, {Name: "notifications.enabled", Value: "false"}}
	before, seen := s.podTemplates(), len(proxy.Requests())
	dry = apply(true, change...)
	if !has(dry.Changes, install.Update, "server") || !has(dry.Changes, install.Delete, "notifications-controller") || has(dry.Changes, install.Update, "repo-server") {
		t.Fatalf("a dry upgrade gave %+v", dry.Changes)
	}
	if i := slices.IndexFunc(proxy.Requests()[seen:], func(r sandbox.Request) bool {
		return r.IsWrite() && r.Resource != "selfsubjectaccessreviews" && !(harness.Result{Output: r.URI}).Contains("dryRun=All")
	}); i >= 0 {
		t.Fatalf("a dry run wrote: %+v", proxy.Requests()[seen+i])
	}
	harness.Equal(t, "the pod templates", s.podTemplates(), before)

	// Helm and its provider keep any number of revisions unless told otherwise.
	store := storage.Init(driver.NewSecrets(s.env.Kube.CoreV1().Secrets(s.name)))
	stored, err := store.Get(s.name, 1)
	harness.Check(t, err)
	old := stored.(*releasev1.Release)
	old.Info.Status, old.Chart.Templates, old.Chart.Files = "failed", nil, nil
	for old.Version = 2; old.Version <= 12; old.Version++ {
		harness.Check(t, store.Create(old))
	}
	apply(false, change...)
	history := s.history()
	harness.Equal(t, fmt.Sprint("the length of ", history), len(history), 10)
	harness.Equal(t, "the last revision", history["13"], "deployed")
}

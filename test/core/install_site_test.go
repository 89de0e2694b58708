package core

import (
	"context"
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"k8s.io/apimachinery/pkg/runtime/schema"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/down"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

var (
	siteStatefulSets    = schema.GroupVersionResource{Group: "apps", Version: "v1", Resource: "statefulsets"}
	siteServiceAccounts = schema.GroupVersionResource{Version: "v1", Resource: "serviceaccounts"}
	siteLeases          = schema.GroupVersionResource{Group: "coordination.k8s.io", Version: "v1", Resource: "leases"}
	siteClusterRoles    = schema.GroupVersionResource{Group: "rbac.authorization.k8s.io", Version: "v1", Resource: "clusterroles"}
	siteCRDs            = schema.GroupVersionResource{Group: "apiextensions.k8s.io", Version: "v1", Resource: "customresourcedefinitions"}
)

var siteChartOnce struct {
	sync.Once
	chart sandbox.Chart
}

// siteChart returns the chart in use. Its Dir lacks the CRDs, which are most of the work of reading and storing a release.
func siteChart(t *testing.T) sandbox.Chart {
	t.Helper()
	siteChartOnce.Do(func() {
		siteChartOnce.chart = harness.Shared(t).Chart(t, "")
		for _, crds := range []string{"templates/crds", "definitions"} {
			harness.Check(t, os.RemoveAll(filepath.Join(siteChartOnce.chart.Dir, crds)))
		}
	})
	return siteChartOnce.chart
}

// A site is one installation of Argo CD, and what a Terraform resource would know of it.
type site struct {
	*playedWorkloads
	t      *testing.T
	env    *harness.Env
	client *kube.Client
	// name is both the namespace and the release.
	name string
	spec install.Spec
	crds bool
	// claim has the ID that state would hold.
	claim ownership.Claim
	// adopt counts for the next apply only.
	adopt    bool
	rollback bool
	progress kube.Progress
}

// newSite prepares an installation without CRDs in the shared cluster, and makes the test parallel.
func newSite(t *testing.T) *site {
	t.Helper()
	t.Parallel()
	return siteIn(t, harness.Shared(t), harness.Name("argocd"), false)
}

func siteIn(t *testing.T, env *harness.Env, name string, crds bool) *site {
	t.Helper()
	s := &site{
		playedWorkloads: playWorkloads(t, env, name), t: t, env: env, client: connect(t, env.Admin.Kubeconfig), name: name, crds: crds,
		spec:  install.Spec{Namespace: name, Release: name, Chart: charts.Source{Path: siteChart(t).Dir}},
		claim: ownership.Claim{Manager: ownership.Terraform},
	}
	if crds {
		s.spec.Chart.Path = siteChart(t).Archive
	}
	return s.with("")
}

// twin is a second configuration, with no state, for the same installation.
func (s *site) twin() *site {
	other := *s
	other.claim.ID = ""
	return &other
}

// with replaces the values by those in a YAML text.
func (s *site) with(text string) *site {
	s.t.Helper()
	given, err := values.Parse(text)
	harness.Check(s.t, err)
	s.spec.Values = values.Merge(map[string]any{"crds": map[string]any{"install": s.crds}}, given)
	return s
}

func (s *site) adopting() *site {
	s.adopt = true
	return s
}

func (s *site) viaProxy() *sandbox.Proxy {
	proxy := s.env.Proxy(s.t)
	s.client = connect(s.t, proxy.Kubeconfig)
	return proxy
}

func (s *site) try(ctx context.Context, dryRun bool) (*install.Result, error) {
	takeover := ownership.Takeover{Claim: s.claim, Previous: s.claim.ID, Adopt: s.adopt}
	takeover.Claim.ID, s.adopt = ownership.NextID(s.claim.ID), false
	result, err := install.Apply(ctx, s.client, s.spec, install.Options{Takeover: takeover, DryRun: dryRun, Rollback: s.rollback, Progress: s.progress})
	if err == nil && !dryRun {
		s.claim = takeover.Claim
	}
	return result, err
}

func (s *site) apply() *install.Result {
	s.t.Helper()
	result, err := s.try(s.t.Context(), false)
	harness.Check(s.t, err)
	return result
}

func (s *site) dryRun() *install.Result {
	s.t.Helper()
	result, err := s.try(s.t.Context(), true)
	harness.Check(s.t, err)
	return result
}

func (s *site) applyFails(texts ...string) error {
	s.t.Helper()
	_, err := s.try(s.t.Context(), false)
	return s.failed(err, texts...)
}

// applyInterrupted ends an apply as soon as it reports a message with the cue.
func (s *site) applyInterrupted(cue string, texts ...string) error {
	s.t.Helper()
	ctx, cancel := context.WithCancel(s.t.Context())
	defer cancel()
	defer func() { s.progress = nil }()
	s.progress = func(e kube.ProgressEvent) {
		if !e.Done && strings.Contains(e.Object+": "+e.Message, cue) {
			cancel()
		}
	}
	_, err := s.try(ctx, false)
	return s.failed(err, texts...)
}

func (s *site) failed(err error, texts ...string) error {
	s.t.Helper()
	if err == nil {
		s.t.Fatalf("it succeeded, but should fail with %q", texts)
	}
	s.says(err.Error(), texts...)
	return err
}

func (s *site) says(text string, texts ...string) {
	s.t.Helper()
	harness.Says(s.t, harness.Result{Output: text}, texts...)
}

func (s *site) omits(text string, texts ...string) {
	s.t.Helper()
	harness.Omits(s.t, harness.Result{Output: text}, texts...)
}

func (s *site) observe() *install.Installation {
	s.t.Helper()
	in, err := install.Observe(s.t.Context(), s.client, s.spec.Namespace, s.spec.Release)
	harness.Check(s.t, err)
	return in
}

func (s *site) preview() install.Preview {
	s.t.Helper()
	return s.observe().Preview(&s.spec, s.claim, false)
}

// wantDue checks that a plan would show an update, and returns its reasons.
func (s *site) wantDue(state install.State, reasons ...string) string {
	s.t.Helper()
	preview := s.preview()
	if !preview.Due || preview.State != state || preview.Err != nil {
		s.t.Fatalf("the preview is %+v, want %s", preview, state)
	}
	given := strings.Join(preview.Reasons, "; ")
	s.says(given, reasons...)
	return given
}

func (s *site) wantNothingDue() {
	s.t.Helper()
	if preview := s.preview(); preview.Due || preview.Lost || len(preview.Warnings) > 0 {
		s.t.Fatalf("the preview is %+v", preview)
	}
}

func (s *site) tryUninstall(ctx context.Context, remaining ownership.Disposal) error {
	options := down.UninstallOptions{Release: s.spec.Release, Claim: s.claim}
	options.Namespace, options.Remaining = s.name, remaining
	_, err := down.Uninstall(ctx, s.client, options)
	return err
}

func (s *site) uninstall() {
	s.t.Helper()
	harness.Check(s.t, s.tryUninstall(s.t.Context(), ""))
	s.claim.ID = ""
}

func (s *site) release() harness.Release {
	return harness.Release{T: s.t, Env: s.env, Name: s.name, Chart: s.spec.Chart.Path, CRDs: s.crds}
}

// wantReady checks at once: an apply that has returned leaves nothing to wait for.
func (s *site) wantReady() {
	s.t.Helper()
	workloads := s.release().Workloads()
	if len(workloads) < 4 {
		s.t.Fatalf("the installation has only %d workloads", len(workloads))
	}
	for _, w := range workloads {
		if harness.Field(&w, "status", "observedGeneration") != fmt.Sprint(w.GetGeneration()) || harness.Field(&w, "status", "readyReplicas") != harness.Field(&w, "spec", "replicas") {
			s.t.Fatalf("%s is not ready: %s", w.GetName(), harness.Field(&w, "status"))
		}
	}
}

// wantUntouched checks that the release is still the one that another tool made.
func (s *site) wantUntouched(templates string) {
	s.t.Helper()
	s.release().WantHistory("deployed")
	harness.Equal(s.t, "the pod templates", s.release().PodTemplates(), templates)
	harness.Equal(s.t, "Slipway's default", s.data("argocd-cmd-params-cm", "controller.resource.health.persist"), "")
}

func (s *site) data(configMap, key string) string {
	s.t.Helper()
	return s.release().Get(harness.ConfigMaps, configMap, "data", key)
}

func (s *site) secret(key string) string {
	s.t.Helper()
	text, err := base64.StdEncoding.DecodeString(s.release().Get(harness.Secrets, "argocd-secret", "data", key))
	harness.Check(s.t, err)
	return string(text)
}

// wantNoWrites checks that the requests changed nothing.
func (s *site) wantNoWrites(requests sandbox.Requests) {
	s.t.Helper()
	for _, r := range requests {
		if r.IsWrite() && r.Resource != "selfsubjectaccessreviews" && !strings.Contains(r.URI, "dryRun=All") {
			s.t.Fatalf("it wrote: %+v", r)
		}
	}
}

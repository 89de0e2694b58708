package install_test

import (
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func (s *site) kubectl(args ...string) string {
	s.t.Helper()
	output, err := s.env.Kubectl(s.t.Context(), "", append(args, "--namespace="+s.name)...)
	harness.Check(s.t, err)
	return output
}

func (s *site) policy(key string) string {
	return s.get(harness.ConfigMaps, "argocd-rbac-cm", "data", key)
}

func (s *site) serverContainers() string {
	return s.get(harness.Deployments, s.name+"-server", "spec", "template", "spec", "containers")
}

// mutateDeployments has a webhook replace the image of each Deployment that is written, and stamp it anew each time.
func (s *site) mutateDeployments() {
	s.t.Helper()
	var calls atomic.Int32
	server := httptest.NewTLSServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		var review admissionv1.AdmissionReview
		_ = json.NewDecoder(r.Body).Decode(&review)
		patch := fmt.Sprintf(`[{"op": "replace", "path": "/spec/template/spec/containers/0/image", "value": "mirror.example.com/any"},
			{"op": "add", "path": "/spec/revisionHistoryLimit", "value": %d}]`, 100+calls.Add(1))
		review.Response = &admissionv1.AdmissionResponse{UID: review.Request.UID, Allowed: true, Patch: []byte(patch), PatchType: new(admissionv1.PatchTypeJSONPatch)}
		_ = json.NewEncoder(w).Encode(review)
	}))
	s.t.Cleanup(server.Close)
	s.env.Apply(s.t, "", fmt.Sprintf(`
{apiVersion: v1, kind: Namespace, metadata: {name: %[1]s}}
---
apiVersion: admissionregistration.k8s.io/v1
kind: MutatingWebhookConfiguration
metadata: {name: %[1]s}
webhooks:
  - name: mirror.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: %q, caBundle: %s}
    namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: %[1]s}}
    rules: [{operations: [CREATE, UPDATE], apiGroups: [apps], apiVersions: [v1], resources: [deployments]}]`,
		s.name, server.URL, base64.StdEncoding.EncodeToString(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: server.Certificate().Raw}))))
	harness.Eventually(s.t, "the webhook to be called", func() bool {
		return strings.Contains(s.kubectl("create", "deployment", "probe", "--image=probe", "--dry-run=server", "--output=yaml"), "mirror.example.com")
	})
}

// patchAs writes under the field manager of a component that the sandbox does not run here.
func (s *site) patchAs(manager, configMap, patch string) {
	s.t.Helper()
	_, err := s.env.Kube.CoreV1().ConfigMaps(s.name).Patch(s.t.Context(), configMap, types.MergePatchType, []byte(patch), metav1.PatchOptions{FieldManager: manager})
	harness.Check(s.t, err)
}

func TestEditsAreUndoneAndWhatOthersWriteStays(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	s.mutateDeployments()
	certificate, err := filepath.Abs("../stored/testdata/config/test-ca.pem")
	harness.Check(t, err)
	// Only the official chart reads the values for autoscaling and for Redis.
	configure := func(banner, more string) {
		s.Write(s.resource(fmt.Sprintf(`{
  configs    = { cm = { "ui.bannercontent" = %q }, secret = { extra = { "server.secretkey" = "key" } } }
  server     = { resources = { limits = { cpu = 0.5, memory = "1024Mi" } }, env = [{ name = "FROM", valueFrom = { fieldRef = { fieldPath = "metadata.name" } } }] }
  repoServer = { autoscaling = { enabled = true } }
  redis-ha   = { enabled = true, hardAntiAffinity = false, haproxy = { hardAntiAffinity = false } }
  extraObjects = [{ apiVersion = "v1", kind = "Secret", metadata = { name = "extra" }, stringData = { key = "extra-secret" } }]
}`, banner), "plain_http = true") + fmt.Sprintf(`
resource "slipway_account" "ci" {
  name      = "ci"
  namespace = slipway_argocd.this.namespace
  roles     = ["role:readonly"]
}
resource "slipway_token" "ci" {
  account   = slipway_account.ci.name
  namespace = slipway_argocd.this.namespace
}
resource "slipway_ssh_known_host" "git" {
  namespace = slipway_argocd.this.namespace
  host      = "git.example.com"
  keys      = ["ssh-ed25519 AAAAC3NzaC1lZDI1NTE5AAAAIAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA"]
}
resource "slipway_tls_certificate" "git" {
  namespace   = slipway_argocd.this.namespace
  host        = "git.example.com"
  certificate = file(%q)
}
resource "slipway_route" "this" {
  namespace = slipway_argocd.this.namespace
  host      = "cd.example.com"
  ingress   = {}
}`, certificate) + more)
	}
	configure("one", "")
	s.Apply()
	server := s.name + "-server"
	containers, roles := s.serverContainers(), s.kubectl("get", "clusterrole", server, "--output=jsonpath={.rules}")
	harness.Says(t, harness.Result{Output: containers}, "mirror.example.com")

	s.kubectl("rollout", "restart", "deployment", server)
	s.kubectl("annotate", "configmap", "argocd-rbac-cm", "note=kept")
	_, err = s.env.Dynamic.Resource(harness.Deployments).Namespace(s.name).Patch(t.Context(), server, types.MergePatchType,
		[]byte(`{"spec": {"replicas": 2}}`), metav1.PatchOptions{FieldManager: "autoscaler"}, "scale")
	harness.Check(t, err)
	s.patchAs("argocd-server", "argocd-cm", `{"data": {"admin.enabled": null, "accounts.ui": "login"}}`)
	s.patchAs("argocd-server", "argocd-tls-certs-cm", `{"data": {"ui.example.com": "theirs"}}`)
	harness.Omits(t, s.AssertEmptyPlan(), "will be undone")

	s.env.Patch(t, harness.ConfigMaps, s.name, "argocd-rbac-cm", `data: {policy.default: "role:admin", policy.extra.csv: "g, intruder, role:admin"}`)
	s.env.Patch(t, harness.ConfigMaps, s.name, "argocd-cm", `data: {ui.bannercontent: null, accounts.ops: apiKey}`)
	s.env.Patch(t, harness.Secrets, s.name, "extra", `stringData: {key: edited-secret}`)
	s.env.Patch(t, clusterRoles, "", server, `rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]`)
	s.kubectl("set", "env", "deployment", server, "FROM=literal-text", "ADDED=added-text")
	// An account and a certificate that were made by hand are safe once a resource has imported them.
	pemText, err := os.ReadFile(certificate)
	harness.Check(t, err)
	s.patchAs("kubectl-edit", "argocd-tls-certs-cm", fmt.Sprintf(`{"data": {"ops.example.com": %q}}`, pemText))
	ops := fmt.Sprintf(`
resource "slipway_account" "ops" {
  name       = "ops"
  namespace  = %[1]q
  depends_on = [slipway_argocd.this]
}
import {
  to = slipway_account.ops
  id = "%[1]s/ops"
}
resource "slipway_tls_certificate" "ops" {
  namespace   = %[1]q
  host        = "ops.example.com"
  certificate = file(%[2]q)
  depends_on  = [slipway_argocd.this]
}
import {
  to = slipway_tls_certificate.ops
  id = "%[1]s/ops.example.com"
}`, s.name, certificate)
	configure("one", ops)
	plan, everything := s.applySaved()
	harness.Says(t, plan, `"drifted" ->`, `argocd-rbac-cm was edited at data["policy.default"], and has gained data["policy.extra.csv"]`,
		`argocd-cm was edited at data["ui.bannercontent"]`, "extra was edited at data.key", "ClusterRole "+server+" was edited at rules",
		"was edited at spec.template.spec.containers.server.env.FROM.valueFrom", "containers.server.env.ADDED")
	hides(t, "a plan, a log or state", everything, "role:admin", "intruder", "edited-secret", "literal-text", "added-text")
	harness.Equal(t, "the policies", s.policy("policy.default")+s.policy("policy.extra.csv")+s.policy("policy.ci.csv"), "g, ci, role:readonly\n")
	harness.Equal(t, "the settings", s.setting("ui.bannercontent")+" "+s.setting("accounts.ui")+" "+s.setting("accounts.ops"), "one login apiKey")
	harness.Equal(t, "the secret", s.get(harness.Secrets, "extra", "data", "key"), base64.StdEncoding.EncodeToString([]byte("extra-secret")))
	harness.Equal(t, "the rules", s.kubectl("get", "clusterrole", server, "--output=jsonpath={.rules}"), roles)
	harness.Equal(t, "the containers", s.serverContainers(), containers)
	harness.Equal(t, "the autoscaler's replicas", s.get(harness.Deployments, server, "spec", "replicas"), "2")
	harness.Equal(t, "the note", s.get(harness.ConfigMaps, "argocd-rbac-cm", "metadata", "annotations", "note"), "kept")
	harness.Equal(t, "Helm's mark", s.get(harness.ConfigMaps, "argocd-rbac-cm", "metadata", "annotations", "meta.helm.sh/release-name"), s.name)
	s.wantReady()
	s.wantHistory("deployed")
	s.AssertEmptyPlan()

	// An upgrade tells of edits and undoes them too.
	s.env.Patch(t, harness.ConfigMaps, s.name, "argocd-rbac-cm", `data: {policy.extra.csv: "g, intruder, role:admin"}`)
	s.kubectl("set", "env", "deployment", server, "FROM=literal-text")
	configure("two", ops)
	harness.Says(t, s.Apply(), `has gained data["policy.extra.csv"]`)
	harness.Equal(t, "the added policy", s.policy("policy.extra.csv"), "")
	harness.Equal(t, "the containers", s.serverContainers(), containers)
	harness.Equal(t, "Argo CD's certificate", s.get(harness.ConfigMaps, "argocd-tls-certs-cm", "data", "ui.example.com"), "theirs")
	s.AssertEmptyPlan()
}

func TestTheCommandUndoesEditsOfAHelm3ReleaseOnceItIsAdopted(t *testing.T) {
	t.Parallel()
	s := freshSite(t, sandbox.ControlPlane)
	s.mutateDeployments()
	s.helmInstall()
	before := s.podTemplates()
	up := func(flags ...string) harness.Result {
		return s.env.StartSlipway(t, append([]string{"up", "--chart", chartInUse(t).Archive, "--set=crds.install=true"}, flags...)...).MustSucceed()
	}
	const crd, edits = "appprojects.argoproj.io", `argocd-rbac-cm was edited at data["policy.default"], and has gained data["policy.extra.csv"]`
	s.env.Patch(t, harness.ConfigMaps, s.name, "argocd-rbac-cm", `data: {policy.default: "role:admin", policy.extra.csv: "g, intruder, role:admin"}`)
	s.env.Patch(t, crds, "", crd, `spec: {names: {shortNames: [edited]}}`)
	s.kubectl("scale", "statefulset", "argocd-application-controller", "--replicas=0")
	harness.Says(t, up("--adopt"), edits, "the next run undoes it")

	dry := up("--dry-run")
	harness.Says(t, dry, edits, "~ ConfigMap argocd/argocd-rbac-cm", crd+" was edited at spec.names.shortNames", "controller was edited at spec.replicas", "would be repaired")
	harness.Omits(t, dry, "role:admin", "Deployment")
	harness.Equal(t, "the default policy after a dry run", s.policy("policy.default"), "role:admin")

	harness.Says(t, up(), edits, ": repaired")
	harness.Equal(t, "the policies", s.policy("policy.default")+s.policy("policy.extra.csv"), "")
	harness.Equal(t, "the controllers", s.get(statefulSets, "argocd-application-controller", "status", "readyReplicas"), "1")
	s.wantUntouched(before)
	harness.Says(t, up("--dry-run"), ": unchanged")
}

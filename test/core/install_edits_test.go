package core

import (
	"encoding/base64"
	"encoding/json"
	"encoding/pem"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	admissionv1 "k8s.io/api/admission/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/test/harness"
)

func (s *site) policy(key string) string {
	return s.release().Get(harness.ConfigMaps, "argocd-rbac-cm", "data", key)
}

func (s *site) serverContainers() string {
	return s.release().Get(harness.Deployments, s.name+"-server", "spec", "template", "spec", "containers")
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
		return strings.Contains(s.release().Kubectl("create", "deployment", "probe", "--image=probe", "--dry-run=server", "--output=yaml"), "mirror.example.com")
	})
}

// patchAs writes under the field manager of one of Argo CD's components.
func (s *site) patchAs(manager, configMap, patch string) {
	s.t.Helper()
	_, err := s.env.Kube.CoreV1().ConfigMaps(s.name).Patch(s.t.Context(), configMap, types.MergePatchType, []byte(patch), metav1.PatchOptions{FieldManager: manager})
	harness.Check(s.t, err)
}

func TestEditsOfAnInstallationAreUndoneAndWhatOthersWriteStays(t *testing.T) {
	s := newSite(t)
	s.mutateDeployments()
	// Only the official chart reads the values for autoscaling and for Redis.
	const given = `
configs: {cm: {ui.bannercontent: %s}}
server: {resources: {limits: {cpu: 0.5, memory: 1024Mi}}, env: [{name: FROM, valueFrom: {fieldRef: {fieldPath: metadata.name}}}]}
repoServer: {autoscaling: {enabled: true}}
redis-ha: {enabled: true, hardAntiAffinity: false, haproxy: {hardAntiAffinity: false}}
extraObjects: [{apiVersion: v1, kind: Secret, metadata: {name: extra}, stringData: {key: extra-secret}}]`
	s.with(fmt.Sprintf(given, "one")).apply()
	server := s.name + "-server"
	rules := func() string { return harness.Field(s.env.Get(t, siteClusterRoles, "", server), "rules") }
	containers, roles := s.serverContainers(), rules()
	s.says(containers, "mirror.example.com")

	s.release().Kubectl("rollout", "restart", "deployment", server)
	s.release().Kubectl("annotate", "configmap", "argocd-rbac-cm", "note=kept")
	_, err := s.env.Dynamic.Resource(harness.Deployments).Namespace(s.name).Patch(t.Context(), server, types.MergePatchType,
		[]byte(`{"spec": {"replicas": 2}}`), metav1.PatchOptions{FieldManager: "autoscaler"}, "scale")
	harness.Check(t, err)
	s.patchAs("argocd-server", "argocd-cm", `{"data": {"admin.enabled": null, "accounts.ui": "login"}}`)
	s.patchAs("argocd-server", "argocd-tls-certs-cm", `{"data": {"ui.example.com": "theirs"}}`)
	s.wantNothingDue()

	s.env.Patch(t, harness.ConfigMaps, s.name, "argocd-rbac-cm", `data: {policy.default: "role:admin", policy.extra.csv: "g, intruder, role:admin"}`)
	s.env.Patch(t, harness.ConfigMaps, s.name, "argocd-cm", `data: {ui.bannercontent: null}`)
	s.env.Patch(t, harness.Secrets, s.name, "extra", `stringData: {key: edited-secret}`)
	s.env.Patch(t, siteClusterRoles, "", server, `rules: [{apiGroups: [""], resources: [pods], verbs: [get]}]`)
	s.release().Kubectl("set", "env", "deployment", server, "FROM=literal-text", "ADDED=added-text")
	reasons := s.wantDue(install.Drifted, `argocd-rbac-cm was edited at data["policy.default"], and has gained data["policy.extra.csv"]`,
		`argocd-cm was edited at data["ui.bannercontent"]`, "extra was edited at data.key", "ClusterRole "+server+" was edited at rules",
		"was edited at spec.template.spec.containers.server.env.FROM.valueFrom", "containers.server.env.ADDED")
	s.omits(reasons, "role:admin", "intruder", "edited-secret", "literal-text", "added-text")
	s.apply()
	harness.Equal(t, "the policies", s.policy("policy.default")+s.policy("policy.extra.csv"), "")
	harness.Equal(t, "the settings", s.data("argocd-cm", "ui.bannercontent")+" "+s.data("argocd-cm", "accounts.ui"), "one login")
	harness.Equal(t, "the secret", s.release().Get(harness.Secrets, "extra", "data", "key"), base64.StdEncoding.EncodeToString([]byte("extra-secret")))
	harness.Equal(t, "the rules", rules(), roles)
	harness.Equal(t, "the containers", s.serverContainers(), containers)
	harness.Equal(t, "the autoscaler's replicas", s.release().Get(harness.Deployments, server, "spec", "replicas"), "2")
	harness.Equal(t, "the note", s.release().Get(harness.ConfigMaps, "argocd-rbac-cm", "metadata", "annotations", "note"), "kept")
	harness.Equal(t, "Helm's mark", s.release().Get(harness.ConfigMaps, "argocd-rbac-cm", "metadata", "annotations", "meta.helm.sh/release-name"), s.name)
	s.wantReady()
	s.release().WantHistory("deployed")
	s.wantNothingDue()

	// An upgrade tells of edits and undoes them too.
	s.env.Patch(t, harness.ConfigMaps, s.name, "argocd-rbac-cm", `data: {policy.extra.csv: "g, intruder, role:admin"}`)
	s.release().Kubectl("set", "env", "deployment", server, "FROM=literal-text")
	s.with(fmt.Sprintf(given, "two")).wantDue(install.Outdated, `has gained data["policy.extra.csv"]`)
	harness.Equal(t, "the edits are explained", s.preview().Unexpected, true)
	s.apply()
	harness.Equal(t, "the added policy", s.policy("policy.extra.csv"), "")
	harness.Equal(t, "the containers", s.serverContainers(), containers)
	harness.Equal(t, "Argo CD's certificate", s.data("argocd-tls-certs-cm", "ui.example.com"), "theirs")
	s.wantNothingDue()
}

func TestEditsOfAHelm3ReleaseAreUndoneOnceItIsAdopted(t *testing.T) {
	s := newSite(t)
	s.mutateDeployments()
	s.release().HelmInstall()
	before, controller := s.release().PodTemplates(), s.name+"-application-controller"
	const edits = `argocd-rbac-cm was edited at data["policy.default"], and has gained data["policy.extra.csv"]`
	s.env.Patch(t, harness.ConfigMaps, s.name, "argocd-rbac-cm", `data: {policy.default: "role:admin", policy.extra.csv: "g, intruder, role:admin"}`)
	s.release().Kubectl("scale", "statefulset", controller, "--replicas=0")
	s.says(fmt.Sprint(s.adopting().apply().Notes), edits, "the next run undoes it")

	// What the webhook changed in the Deployments is no edit.
	s.omits(s.wantDue(install.Drifted, edits, "controller was edited at spec.replicas"), "Deployment")
	s.apply()
	harness.Equal(t, "the policies", s.policy("policy.default")+s.policy("policy.extra.csv"), "")
	harness.Equal(t, "the controllers", s.release().Get(siteStatefulSets, controller, "status", "readyReplicas"), "1")
	s.wantUntouched(before)
	s.wantNothingDue()
}

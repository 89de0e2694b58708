package chaos_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strings"

	appsv1 "k8s.io/api/apps/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/metadata"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

var completed = regexp.MustCompile(`(?m)^(slipway_\S+): (?:Creation|Modifications|Destruction) complete`)

// reportedDone returns the applications for which a run has reported success, even if it then failed.
func reportedDone(ph phase, result harness.Result) []string {
	if result.ExitCode == 0 {
		return slices.Concat(solo, fleet, generated)
	}
	covers := map[string][]string{"slipway_application_set.generated": generated}
	for i := range solo {
		covers[fmt.Sprintf("slipway_application.solo[%d]", i)] = solo[i : i+1]
	}
	for i := range fleet {
		if ph == destroy {
			covers[fmt.Sprintf("slipway_application.fleet[%d]", i)] = fleet[i : i+1]
		} else {
			covers["slipway_wait.fleet"] = fleet
		}
	}
	var names []string
	for _, line := range completed.FindAllStringSubmatch(result.Stdout, -1) {
		names = append(names, covers[line[1]]...)
	}
	return names
}

func (s *scenario) deployments(namespace string) map[string]appsv1.Deployment {
	list, err := s.Kube.AppsV1().Deployments(namespace).List(s.t.Context(), metav1.ListOptions{})
	harness.Check(s.t, err)
	byName := map[string]appsv1.Deployment{}
	for _, d := range list.Items {
		byName[d.Name] = d
	}
	return byName
}

func rolledOut(d appsv1.Deployment) bool {
	status := d.Status
	return status.ObservedGeneration == d.Generation && status.Replicas == 1 && status.UpdatedReplicas == 1 && status.AvailableReplicas == 1
}

func runs(d appsv1.Deployment, ph phase) bool {
	return rolledOut(d) && d.Spec.Template.Spec.Containers[0].Image == imageOf(ph)
}

// assertAppliedAsReported looks once, and at the workloads themselves: a success leaves nothing to wait for.
func (s *scenario) assertAppliedAsReported(ph phase, result harness.Result) {
	workloads := s.deployments(shop)
	for _, name := range reportedDone(ph, result) {
		if d, ok := workloads[name]; !ok || !runs(d, ph) {
			s.t.Fatalf("%s was reported ready, but has the pods %+v and the status %+v:\n%s", name, d.Spec.Template.Spec.Containers, d.Status, brief(result.Output))
		}
	}
	if result.ExitCode == 0 {
		if server := s.deployments(argocd)["argocd-server"]; server.Spec.Template.Labels["phase"] != ph.String() || !rolledOut(server) {
			s.t.Fatalf("Argo CD was reported ready, but its server has the labels %v and the status %+v", server.Spec.Template.Labels, server.Status)
		}
	}
	s.assertSameWorkloads(workloads, result)
}

func (s *scenario) assertSameWorkloads(workloads map[string]appsv1.Deployment, result harness.Result) {
	for name, uid := range s.uids {
		if d := workloads[name]; string(d.UID) != uid || d.DeletionTimestamp != nil {
			s.t.Fatalf("Deployment %s was deleted or replaced:\n%s", name, brief(result.Output))
		}
	}
	for name, d := range workloads {
		s.uids[name] = string(d.UID)
	}
}

// assertNoWorkloadWasDeleted also covers one that came and went between two looks.
func (s *scenario) assertNoWorkloadWasDeleted() {
	if deletes := s.Requests(s.t, sandbox.Request{Time: s.started, Verb: "delete", Resource: "deployments", Namespace: shop}); len(deletes) > 0 {
		s.t.Fatalf("workloads were deleted: %+v", deletes)
	}
}

func (s *scenario) assertDestroyedAsReported(result harness.Result) {
	workloads := s.deployments(shop)
	for _, name := range reportedDone(destroy, result) {
		if _, there := workloads[name]; there {
			s.t.Fatalf("%s was reported destroyed, but its Deployment is there:\n%s", name, brief(result.Output))
		}
	}
}

func (s *scenario) assertOnlyHeldTokensWork() {
	secret, err := s.Kube.CoreV1().Secrets(argocd).Get(s.t.Context(), "argocd-secret", metav1.GetOptions{})
	harness.Check(s.t, err)
	project := s.Get(s.t, harness.Projects, argocd, shop)
	ofRole, _, _ := unstructured.NestedSlice(project.Object, "status", "jwtTokensByRole", "reader", "items")
	// argocd-server keeps a copy in the spec, and restores the list from it.
	roles, _, _ := unstructured.NestedSlice(project.Object, "spec", "roles")
	copied, _ := roles[0].(map[string]any)["jwtTokens"].([]any)
	roleList, err := json.Marshal(slices.Concat(ofRole, copied))
	harness.Check(s.t, err)

	for subject, list := range map[string][]byte{"account": secret.Data["accounts.ci.tokens"], "role": roleList} {
		var entries []struct{ ID string }
		harness.Check(s.t, json.Unmarshal(list, &entries))
		for _, entry := range entries {
			if held := s.ws.Output(subject + "_token_id"); entry.ID != held {
				s.t.Fatalf("the %s's token %s is valid, but state holds %s", subject, entry.ID, held)
			}
		}
		harness.Eventually(s.t, "argocd-server to accept the "+subject+"'s token", func() bool {
			return s.API(s.t, s.ws.Output(subject+"_token"), http.MethodGet, "/api/v1/applications/"+solo[0], "").Status == http.StatusOK
		})
	}
}

// assertNothingIsLeft leaves out the CRDs and the namespaces, which stay by design, and pods, which follow their owners.
func (s *scenario) assertNothingIsLeft() {
	// Kubernetes and argocd-server make these by themselves.
	given := []string{"serviceaccounts/default", "appprojects.argoproj.io/default"}
	client, err := metadata.NewForConfig(s.Config)
	harness.Check(s.t, err)
	var left []string
	look := func(namespace, selector, resources string) {
		for name := range strings.FieldsSeq(resources) {
			resource := schema.ParseGroupResource(name).WithVersion("v1")
			if resource.Group == harness.Applications.Group {
				resource.Version = harness.Applications.Version
			}
			list, err := client.Resource(resource).Namespace(namespace).List(s.t.Context(), metav1.ListOptions{LabelSelector: selector})
			harness.Check(s.t, err)
			for _, obj := range list.Items {
				if id := name + "/" + obj.Name; !slices.Contains(given, id) {
					left = append(left, id)
				}
			}
		}
	}
	look(argocd, "", `applications.argoproj.io applicationsets.argoproj.io appprojects.argoproj.io deployments.apps statefulsets.apps jobs.batch
		services configmaps secrets serviceaccounts leases.coordination.k8s.io networkpolicies.networking.k8s.io
		roles.rbac.authorization.k8s.io rolebindings.rbac.authorization.k8s.io`)
	look("", "app.kubernetes.io/part-of=argocd", "clusterroles.rbac.authorization.k8s.io clusterrolebindings.rbac.authorization.k8s.io")
	look(shop, "", "deployments.apps")
	if len(left) > 0 {
		s.t.Fatalf("left after destroy: %s", strings.Join(left, ", "))
	}
	if strings.Contains(s.ws.State(), `"mode"`) {
		s.t.Fatalf("left in state after destroy:\n%s", s.ws.State())
	}
}

package bench_test

import (
	"encoding/json"
	"fmt"
	"os"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// These benchmarks run no controller, which could not keep up with so many on a small machine and would be all that is
// measured. Each application holds a status that the real one wrote.

const storedRepo = "https://git.example.com/shop.git"

// healthyStatus returns the status of an application once it is deployed.
func healthyStatus(b *testing.B) func(app *unstructured.Unstructured) map[string]any {
	b.Helper()
	text, err := os.ReadFile("../../internal/model/readiness/testdata/argocd-3.4.3.json")
	harness.Check(b, err)
	var recorded map[string]*unstructured.Unstructured
	harness.Check(b, json.Unmarshal(text, &recorded))
	return func(app *unstructured.Unstructured) map[string]any {
		status, _, _ := unstructured.NestedMap(recorded["healthy"].Object, "status")
		spec := app.Object["spec"].(map[string]any)
		status["sync"].(map[string]any)["comparedTo"] = map[string]any{"source": spec["source"], "destination": spec["destination"]}
		return status
	}
}

func BenchmarkPlan(b *testing.B) {
	status := healthyStatus(b)
	for _, size := range []int{100, 1000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			table := newTable(b, fmt.Sprintf("A plan with no changes, %d applications, median of up to 9", size), "kubectl_manifest")
			contenders := []contender{terraformData, slipwayApplication(false), kubectlManifest(false)}
			if size == 100 {
				contenders = append(contenders, kubernetesManifest(false)) // With 1,000, each plan takes ten minutes.
			}
			for _, c := range contenders {
				b.Run(c.name, func(b *testing.B) {
					env, f := harness.Fresh(b, harness.Options{Mode: sandbox.APIServerOnly}), fleet{size: size, repo: storedRepo}
					ws := c.workspace(b, env, f)
					ws.Apply()
					if c.name != floor {
						f.each(b, func(i int) error {
							patch, _ := json.Marshal(map[string]any{"status": status(f.application(i))})
							_, err := applications(env).Patch(b.Context(), appName(i), types.MergePatchType, patch, metav1.PatchOptions{})
							return err
						})
					}
					plan := func() result { return timeTerraform(b, env, ws, "plan", "-detailed-exitcode") }
					// Slipway alone keeps the status in state, so Terraform has each to compare until a refresh is saved.
					if c.name == slipwayApplication(false).name {
						table.add(c.name+", every status new", steadyMedian(plan))
						ws.MustRun("apply", "-refresh-only", "-auto-approve")
					}
					table.add(c.name, steadyMedian(plan))
				})
			}
		})
	}
}

func BenchmarkCommand(b *testing.B) {
	status := healthyStatus(b)
	table := newTable(b, "The command over stored applications, as a user who may only read, median of 3", "")
	for _, size := range []int{100, 1000, 10000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			env, f := harness.Fresh(b, harness.Options{Mode: sandbox.APIServerOnly}), fleet{size: size, repo: storedRepo}
			f.each(b, func(i int) error {
				app := f.application(i)
				app.Object["status"] = status(app)
				_, err := applications(env).Create(b.Context(), app, metav1.CreateOptions{})
				return err
			})
			reader := env.User(b)
			env.Grant(b, reader, "", rbacv1.PolicyRule{APIGroups: []string{"argoproj.io"}, Resources: []string{"*"}, Verbs: []string{"get", "list", "watch"}})
			for _, run := range []struct {
				name string
				args []string
			}{
				{"status", []string{"status"}},
				{"wait for all", []string{"wait", "-l", "fleet=bench"}},
				{"wait for three", []string{"wait", appName(1), appName(2), appName(3)}},
			} {
				table.add(fmt.Sprintf("%s of %d", run.name, size), median(3, func() result { return timeSlipway(b, env, reader, run.args...) }))
			}
		})
	}
}

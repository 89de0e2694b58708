package bench_test

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"testing"

	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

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
		for _, record := range [][]string{{"operation", "sync"}, {"syncResult"}} {
			harness.Check(b, unstructured.SetNestedField(status, spec["source"], slices.Concat([]string{"operationState"}, record, []string{"source"})...))
		}
		return status
	}
}

func BenchmarkCommand(b *testing.B) {
	status := healthyStatus(b)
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
			table := newTable(b, fmt.Sprintf("The command over %d stored applications, as a user who may only read, median of 3 rounds", size), "status")
			for range 3 {
				table.add("status", timeSlipway(b, env, reader, "status"))
				table.add("wait for all", timeSlipway(b, env, reader, "wait", "-l", "fleet=bench"))
				table.add("wait for three", timeSlipway(b, env, reader, "wait", appName(1), appName(2), appName(3)))
			}
		})
	}
}

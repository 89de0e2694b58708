package apps_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

const password = "Tr0ub4dor-Xk29fj"

func TestARefreshCopiesNoLiveValue(t *testing.T) {
	f := parallel(t, echoChart)
	const variable = "variable \"password\" {\nsensitive = true\n}"
	parameters := `helm = { parameters = [{ name = "one", value = "1" }, { name = "pw", value = "P-${var.password}" }] }`
	ws, proxy := f.proxied(f.hcl(app{more: `helm_values = { message = "a" }`}) + variable)
	ws.Setenv("TF_VAR_password", password)
	ws.Apply()

	t.Log("a killed update has written secrets for which state has no marks")
	ws.Write(f.hcl(app{source: parameters, more: `helm_values = { message = "a", db = { password = "V-${var.password}" } }`}) + variable)
	killOnce(t, ws, proxy, func() bool { return strings.Contains(f.liveSpec(), password) })
	harness.Omits(t, ws.Plan("-destroy"), password)
	plan := ws.Plan("-refresh-only")
	harness.Says(t, plan, `password = "(hidden)"`)
	harness.Omits(t, plan, password)
	harness.Omits(t, ws.Apply(), password)
	ws.AssertEmptyPlan()

	for _, edit := range []string{
		`[{"op":"move","from":"/spec/source/helm/parameters/1","path":"/spec/source/helm/parameters/0"}]`,
		`[{"op":"add","path":"/spec/sources","value":[]},{"op":"move","from":"/spec/source","path":"/spec/sources/0"}]`,
	} {
		_, err := f.Kubectl(t.Context(), "", "patch", "-n", argocd, "applications.argoproj.io", f.name, "--type=json", "--patch="+edit)
		harness.Check(t, err)
		harness.Omits(t, ws.Apply("-refresh-only"), password)
		plan := ws.Plan()
		harness.Says(t, plan, "1 to change")
		harness.Omits(t, plan, password)
	}
	ws.Apply()
	ws.AssertEmptyPlan()
}

func TestWriteOnlyValuesStayUncopiedAfterKeep(t *testing.T) {
	f := parallel(t, echoChart)
	f.applied(app{more: fmt.Sprintf("helm_values_wo = { motto = %q }\non_destroy = \"keep\"", password)}).Destroy()

	exported := f.Slipway(t, "export", "--skip-install")
	harness.Says(t, exported, f.name+": some of its Helm values are write-only")
	harness.Omits(t, exported, password)
	ws := f.workspace(app{})
	ws.Import("slipway_application.this", argocd+"/"+f.name)
	if strings.Contains(ws.State(), password) {
		t.Error("the import has copied the value")
	}
}

func TestARefusalOrARenderErrorQuotesNoValue(t *testing.T) {
	f := parallel(t, map[string]string{
		"web/Chart.yaml":             "apiVersion: v2\nname: web\nversion: 1.0.0\n",
		"web/templates/web.yaml":     "apiVersion: v1\nkind: ConfigMap\nmetadata: {name: web}\ndata:\n  value: {{ .Values.motto }}\n",
		"patched/kustomization.yaml": "resources: [web.yaml]", "patched/web.yaml": configMap("web", "1"),
	})
	const variable = "variable \"password\" {\nsensitive = true\n}"
	ws, proxy := f.proxied(f.hcl(app{more: `helm_values = { motto = "*${var.password}'s" }`}) +
		f.hcl(app{label: "patched", name: f.name + "-patched", path: "patched", source: `kustomize = { patches = [{ patch = "no patch: ${var.password}" }] }`}) + variable)
	ws.Setenv("TF_VAR_password", password)
	pieces := strings.Split(password, "-")
	harness.Omits(t, failsEarly(t, ws, "YAML parse error", "unable to parse SM or JSON patch"), pieces...)

	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.IsWrite() {
			return sandbox.Fault{Status: http.StatusBadRequest, Message: `admission webhook "policy.example.com" denied the request: no ` + password}
		}
		return sandbox.Fault{}
	})
	harness.Omits(t, ws.ApplyFails("denied the request: no (hidden)"), pieces...)
	harness.Omits(t, f.StartSlipway(t, "wait", f.name, "--kubeconfig", proxy.Kubeconfig).MustFail("cannot patch", "denied the request: no (hidden)"), pieces...)
}

func TestAFailedUpdateKeepsTheSensitiveMarksOfTheOldValues(t *testing.T) {
	t.Parallel()
	harness.OneCLI(t, tools.Terraform, func(t *testing.T, cli tools.Tool) {
		f := newFixture(t, harness.Shared(t), releaseChart)
		const variable = "variable \"password\" {\nsensitive = true\n}"
		proxy, ws := f.Proxy(t), f.Workspace(t, cli, f.release(app{}, "password = var.password")+variable)
		ws.UseKubeconfig(proxy.Kubeconfig)
		ws.Setenv("TF_VAR_password", password)
		ws.Apply()
		workload := f.workload(f.name)

		t.Log("the write is refused")
		ws.Write(f.release(app{more: impatient + `on_destroy = "orphan"`}, "broken = true") + variable)
		proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
			if r.IsWrite() {
				return sandbox.Fault{Status: http.StatusBadRequest}
			}
			return sandbox.Fault{}
		})
		harness.Omits(t, ws.ApplyFails("Cannot write"), password)

		t.Log("the release is rolled back")
		proxy.SetHook(nil)
		harness.Omits(t, ws.ApplyFails(rolledBack), password)
		harness.Omits(t, ws.Destroy(), password)
		f.assertUntouched(f.name, workload) // The new on_destroy counts, although state did not get it.
	})
}

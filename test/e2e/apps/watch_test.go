package apps_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestARefreshOfManyListsThemAndMissesNoChange(t *testing.T) {
	f := parallel(t, nil)
	// No controller watches this namespace, so the applications are only stored.
	const count = 30
	config := strings.Replace(f.hcl(app{name: "NAME", namespace: f.name, more: fmt.Sprint("wait = false\ncount = ", count)}), `"NAME"`, `"a${count.index}"`, 1)
	ws := f.Terraform(t, config)
	ws.Apply()
	for i := range count / 2 {
		f.Patch(t, harness.Applications, f.name, fmt.Sprint("a", i), `spec: {source: {path: edited}}`)
	}
	for i := range count {
		f.Patch(t, harness.Applications, f.name, fmt.Sprint("a", i), `status: {sync: {status: Synced, revision: abc123}, health: {status: Degraded}, summary: {externalURLs: ["https://web.example.com"]}}`)
	}
	f.Patch(t, harness.Applications, f.name, "a29", `metadata: {finalizers: null}`)
	f.Delete(t, harness.Applications, f.name, "a29")

	proxy := f.Proxy(t)
	ws.UseKubeconfig(proxy.Kubeconfig)
	harness.Says(t, ws.Plan(), "1 to add, 15 to change, 0 to destroy")
	if counts := proxy.Requests().Counts(); counts["get applications"] > count/2 || counts["list applications"] != 3 {
		t.Errorf("want a few single reads, a count, a list, and a search for the missing one under another name; got %v", counts)
	}

	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.Verb == "list" {
			return sandbox.Fault{Status: http.StatusForbidden}
		}
		return sandbox.Fault{}
	})
	harness.Says(t, ws.Plan(), "1 to add, 15 to change, 0 to destroy")

	proxy.SetHook(nil)
	ws.MustRun("apply", "-refresh-only", "-auto-approve")
	for _, text := range []string{`"revision": "abc123"`, `"health": "Degraded"`, `"https://web.example.com"`} {
		harness.Equal(t, "the applications with "+text, strings.Count(ws.State(), text), count-1)
	}
}

package apps_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestAViewOfACrowdedNamespaceReadsOnlyWhatItNeeds(t *testing.T) {
	f := parallel(t, nil)
	const crowd = 120
	key := func(i int) kube.Key { return kube.ConfigMap.Key(f.name, fmt.Sprint("c", i)) }
	for i := range crowd {
		f.Apply(t, f.name, configMap(key(i).Name, "first"))
	}
	proxy := f.Proxy(t)
	config, err := kube.Settings{ConfigPaths: []string{proxy.Kubeconfig}}.RESTConfig()
	harness.Check(t, err)
	client, err := kube.New(config)
	harness.Check(t, err)
	defer client.Close()

	view, err := client.Follow(t.Context(), key(0))
	harness.Check(t, err)
	harness.Check(t, view.Include(t.Context(), key(1).Name))
	harness.Check(t, view.Include(t.Context(), key(crowd).Name))
	shows := func(i int, value string) {
		t.Helper()
		harness.Eventually(t, fmt.Sprintf("%s to be %q", key(i), value), func() bool { return harness.Field(view.Get(key(i)), "data", "value") == value })
	}
	f.Apply(t, f.name, configMap(key(2).Name, "unwanted")+"---\n"+configMap(key(crowd).Name, "late"))
	shows(crowd, "late")

	t.Log("what happens while the watch is down is read afterwards")
	var down atomic.Bool
	down.Store(true)
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if down.Load() && r.Verb == "watch" {
			return sandbox.Fault{Status: http.StatusGone}
		}
		return sandbox.Fault{}
	})
	proxy.CutWatches()
	f.Delete(t, harness.ConfigMaps, f.name, key(0).Name)
	f.Apply(t, f.name, configMap(key(1).Name, "second"))
	shows(0, "")
	shows(1, "second")
	down.Store(false)
	if held := len(view.List()); held != 2 {
		t.Errorf("the view holds %d objects, want the 2 that were asked for and exist", held)
	}
	for _, r := range proxy.Requests().Matching(sandbox.Request{Verb: "list"}) {
		if r.Name == "" && !strings.HasSuffix(r.URI, "limit=50") {
			t.Errorf("the whole namespace was listed: %s", r.URI)
		}
	}

	t.Log("many names are read with one list")
	for i := range crowd {
		harness.Check(t, view.Include(t.Context(), key(i).Name))
	}
	shows(2, "unwanted")
	shows(crowd-1, "first")
	if reads := proxy.Requests().Matching(sandbox.Request{Name: key(crowd - 1).Name}); len(reads) > 0 {
		t.Errorf("the last one was read on its own: %v", reads)
	}
}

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

package core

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
	c := newCluster(t)
	const crowd = 120
	key := func(i int) kube.Key { return kube.ConfigMap.Key(c.namespace, fmt.Sprint("c", i)) }
	configMap := func(name, value string) string {
		return fmt.Sprintf("apiVersion: v1\nkind: ConfigMap\nmetadata: {name: %q}\ndata: {value: %q}\n", name, value)
	}
	for i := range crowd {
		c.env.Apply(t, c.namespace, configMap(key(i).Name, "first"))
	}
	proxy := c.env.Proxy(t)
	client := connect(t, proxy.Kubeconfig)

	view, err := client.Follow(t.Context(), key(0))
	harness.Check(t, err)
	harness.Check(t, view.Include(t.Context(), key(1).Name))
	harness.Check(t, view.Include(t.Context(), key(crowd).Name))
	shows := func(i int, value string) {
		t.Helper()
		harness.Eventually(t, fmt.Sprintf("%s to be %q", key(i), value), func() bool { return harness.Field(view.Get(key(i)), "data", "value") == value })
	}
	c.env.Apply(t, c.namespace, configMap(key(2).Name, "unwanted")+"---\n"+configMap(key(crowd).Name, "late"))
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
	c.env.Delete(t, harness.ConfigMaps, c.namespace, key(0).Name)
	c.env.Apply(t, c.namespace, configMap(key(1).Name, "second"))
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

package charts

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	ociserver "github.com/google/go-containerregistry/pkg/registry"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	chartutil "helm.sh/helm/v4/pkg/chart/v2/util"
	"helm.sh/helm/v4/pkg/registry"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// isolate keeps the test from the user's cache and registry logins.
func isolate(t *testing.T) {
	t.Helper()
	for _, name := range []string{"HELM_CACHE_HOME", "HELM_CONFIG_HOME", "DOCKER_CONFIG"} {
		t.Setenv(name, t.TempDir())
	}
	t.Setenv("HELM_REGISTRY_CONFIG", "")
}

func archiveOf(t *testing.T, version string) []byte {
	t.Helper()
	c := &chart.Chart{Metadata: &chart.Metadata{APIVersion: "v2", Name: DefaultName, Version: version}}
	return must(os.ReadFile(must(chartutil.Save(c, t.TempDir()))))
}

func serve(t *testing.T, handler http.HandlerFunc) string {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

func index(address, digest string) string {
	return fmt.Sprintf("apiVersion: v1\nentries:\n  argo-cd:\n  - {name: argo-cd, version: 1.2.3, urls: [%q], digest: %q}\n", address, digest)
}

func wantFault(t *testing.T, err error, field Field, text string) {
	t.Helper()
	if fault, ok := errors.AsType[*Error](err); !ok || fault.Field != field || !strings.Contains(err.Error(), text) {
		t.Fatalf("got %#v (%v), want a fault in %s with %q", err, err, field, text)
	}
}

func TestDownloadsAreRetriedAndThenCached(t *testing.T) {
	isolate(t)
	data := archiveOf(t, "1.2.3")
	var requests atomic.Int32
	source := Source{Version: "1.2.3", Repository: serve(t, func(w http.ResponseWriter, r *http.Request) {
		switch n := requests.Add(1); {
		case n == 1:
			w.WriteHeader(http.StatusTooManyRequests)
		case n == 3:
			w.WriteHeader(http.StatusBadGateway)
		case r.URL.Path == "/charts/index.yaml":
			_, _ = io.WriteString(w, index("argo-cd-1.2.3.tgz", ""))
		case r.URL.Path == "/charts/argo-cd-1.2.3.tgz":
			_, _ = w.Write(data)
		}
	}) + "/charts/"}

	if _, err := LoadOffline(source); !errors.Is(err, ErrNotCached) {
		t.Fatalf("before any download: %v", err)
	}
	for range 2 {
		if c := must(Load(t.Context(), source)); c.Metadata.Version != "1.2.3" || requests.Load() != 4 {
			t.Fatalf("got version %s after %d requests, want 4 in all", c.Metadata.Version, requests.Load())
		}
	}

	if err := os.WriteFile(source.withDefaults().cacheFile(), data[:20], 0o600); err != nil {
		t.Fatal(err)
	}
	if must(Load(t.Context(), source)); requests.Load() != 6 {
		t.Fatal("a damaged cache file was not downloaded again")
	}
}

func TestCredentialsStayWithTheRepositorysHost(t *testing.T) {
	isolate(t)
	elsewhere := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("the credentials went to the host that the index named")
		}
		_, _ = w.Write(archiveOf(t, "1.2.3"))
	})
	repository := serve(t, func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "right" {
			w.WriteHeader(http.StatusUnauthorized)
		}
		_, _ = io.WriteString(w, index(elsewhere+"/chart.tgz", ""))
	})
	_, err := Load(t.Context(), Source{Repository: repository, Version: "1.x"})
	wantFault(t, err, FieldCredentials, "401")
	must(Load(t.Context(), Source{Repository: repository, Version: "1.x", Credentials: Credentials{Username: "u", Password: "right"}}))
}

func TestAFaultIsBlamedOnTheRightField(t *testing.T) {
	isolate(t)
	base := serve(t, func(w http.ResponseWriter, r *http.Request) {
		pages := map[string]string{
			"/good/index.yaml":     index("/chart.tgz", ""),
			"/tampered/index.yaml": index("/chart.tgz", "00"),
			"/broken/index.yaml":   index("/page/index.yaml", ""),
			"/page/index.yaml":     "<html>Sign in</html>",
			"/chart.tgz":           string(archiveOf(t, "1.2.3")),
		}
		if pages[r.URL.Path] == "" {
			w.WriteHeader(http.StatusNotFound)
		}
		_, _ = io.WriteString(w, pages[r.URL.Path])
	})
	untrusted := httptest.NewUnstartedServer(http.NotFoundHandler())
	untrusted.Config.ErrorLog = log.New(io.Discard, "", 0)
	untrusted.StartTLS()
	defer untrusted.Close()
	incomplete := t.TempDir()
	if err := chartutil.SaveChartfile(filepath.Join(incomplete, "Chart.yaml"),
		&chart.Metadata{APIVersion: "v2", Name: "a", Version: "1.0.0", Dependencies: []*chart.Dependency{{Name: "redis-ha"}}}); err != nil {
		t.Fatal(err)
	}

	for _, c := range []struct {
		source Source
		field  Field
		text   string
	}{
		{Source{Repository: base + "/good"}, FieldVersion, "no version " + DefaultVersion},
		{Source{Repository: base + "/good", Name: "argo"}, FieldName, "no chart named argo"},
		{Source{Repository: base + "/none"}, FieldRepository, "404"},
		{Source{Repository: base + "/page"}, FieldRepository, "not a Helm repository"},
		{Source{Repository: base + "/tampered", Version: "1.2.3"}, FieldRepository, "digest"},
		{Source{Repository: base + "/broken", Version: "1.2.3"}, FieldRepository, "not a usable Helm chart"},
		{Source{Repository: untrusted.URL}, FieldCredentials, "CA certificate"},
		{Source{Repository: strings.Replace(base, "//", "//user:secret@", 1)}, FieldRepository, "give them as the chart's credentials"},
		{Source{Path: base + "/none.tgz?token=secret"}, FieldPath, "404"},
		{Source{Path: incomplete}, FieldPath, "helm dependency build"},
	} {
		_, err := Load(t.Context(), c.source)
		if wantFault(t, err, c.field, c.text); strings.Contains(err.Error(), "secret") {
			t.Errorf("the error gives away a secret: %v", err)
		}
	}
	must(Load(t.Context(), Source{Path: base + "/chart.tgz"}))
}

func TestARegistryIsOpenedWithHelmsConfiguration(t *testing.T) {
	isolate(t)
	store := ociserver.New(ociserver.Logger(log.New(io.Discard, "", 0)))
	open := strings.TrimPrefix(serve(t, store.ServeHTTP), "http://")
	must(must(registry.NewClient(registry.ClientOptPlainHTTP())).Push(archiveOf(t, "1.2.3"), open+"/charts/argo-cd:1.2.3"))
	host := strings.TrimPrefix(serve(t, func(w http.ResponseWriter, r *http.Request) {
		if _, password, _ := r.BasicAuth(); password != "right" {
			w.Header().Set("WWW-Authenticate", `Basic realm="test"`)
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		store.ServeHTTP(w, r)
	}), "http://")

	source := Source{Repository: "oci://" + host + "/charts", Version: "1.2.3", PlainHTTP: true}
	_, err := Load(t.Context(), source)
	wantFault(t, err, FieldCredentials, "refused")

	source.Credentials.RegistryConfig = filepath.Join(t.TempDir(), "config.json")
	config := fmt.Sprintf(`{"auths": {%q: {"auth": %q}}}`, host, base64.StdEncoding.EncodeToString([]byte("u:right")))
	if err := os.WriteFile(source.Credentials.RegistryConfig, []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	must(Load(t.Context(), source))

	source.Version = "9.9.9"
	_, err = Load(t.Context(), source)
	wantFault(t, err, FieldVersion, "its newest are: 1.2.3")
}

func TestADownloadEndsWithItsContext(t *testing.T) {
	isolate(t)
	for _, scheme := range []string{"http://", "oci://"} {
		ctx, cancel := context.WithCancel(t.Context())
		address := serve(t, func(_ http.ResponseWriter, r *http.Request) {
			cancel()
			<-r.Context().Done()
		})
		_, err := Load(ctx, Source{Repository: strings.Replace(address, "http://", scheme, 1), PlainHTTP: true})
		if !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", scheme, err)
		}
	}
}

func TestAnOpenVersionKeepsWhatIsInstalled(t *testing.T) {
	for _, c := range []struct{ given, want Source }{
		{Source{}, Source{Name: "argo-cd", Version: "7.8.14"}},
		{Source{Version: "7.x"}, Source{Name: "argo-cd", Version: "7.8.14"}},
		{Source{Version: "10.x"}, Source{Name: "argo-cd", Version: "10.x"}},
		{Source{Name: "wrapper"}, Source{Name: "wrapper"}},
		{Source{Path: "chart"}, Source{Path: "chart"}},
	} {
		if got := c.given.PinnedTo("argo-cd", "7.8.14"); got != c.want {
			t.Errorf("%+v: got %+v, want %+v", c.given, got, c.want)
		}
	}
}

func TestParseReference(t *testing.T) {
	for ref, want := range map[string]Source{
		"oci://example.com:5000/charts/argo-cd":       {Repository: "oci://example.com:5000/charts", Name: "argo-cd"},
		"oci://example.com/charts/argo-cd:7.8.14":     {Repository: "oci://example.com/charts", Name: "argo-cd", Version: "7.8.14"},
		"https://example.com/charts":                  {Repository: "https://example.com/charts"},
		"https://example.com/argo-cd-7.8.14.tgz?to=1": {Path: "https://example.com/argo-cd-7.8.14.tgz?to=1"},
		"./argo-cd": {Path: "./argo-cd"},
	} {
		if got := ParseReference(ref); got != want {
			t.Errorf("%s: got %+v, want %+v", ref, got, want)
		}
	}
}

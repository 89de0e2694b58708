package kube

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"k8s.io/client-go/rest"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"
)

const twoContexts = `
clusters:
  - {name: a, cluster: {server: "https://127.0.0.1:1"}}
  - {name: b, cluster: {server: "https://127.0.0.1:2"}}
users:
  - {name: a, user: {token: token-a}}
  - {name: b, user: {token: token-b}}
contexts:
  - {name: a, context: {cluster: a, user: a}}
  - {name: b, context: {cluster: b, user: b}}
`

// inHome gives the test a home directory with these files, and an environment that names no cluster.
func inHome(t *testing.T, files map[string]string) {
	home := t.TempDir()
	for name, value := range map[string]string{"HOME": home, "KUBECONFIG": "", "KUBERNETES_SERVICE_HOST": ""} {
		t.Setenv(name, value)
	}
	for name, content := range files {
		check(t, os.WriteFile(filepath.Join(home, name), []byte(content), 0o600))
	}
}

func TestSettingsOverrideTheKubeconfig(t *testing.T) {
	inHome(t, map[string]string{"a": twoContexts + "current-context: a", "b": "current-context: b"})
	a := []string{"~/a"}
	for name, tc := range map[string]struct {
		settings Settings
		want     string
	}{
		"the current context":  {Settings{ConfigPaths: a}, "https://127.0.0.1:1 token-a"},
		"another context":      {Settings{ConfigPaths: a, Context: "b"}, "https://127.0.0.1:2 token-b"},
		"another cluster":      {Settings{ConfigPaths: a, ContextCluster: "b"}, "https://127.0.0.1:2 token-a"},
		"another user":         {Settings{ConfigPaths: a, ContextAuthInfo: "b"}, "https://127.0.0.1:1 token-b"},
		"host and token":       {Settings{ConfigPaths: a, Host: "https://127.0.0.1:3", Token: "own"}, "https://127.0.0.1:3 own"},
		"a host gets https":    {Settings{Host: "127.0.0.1:3", Token: "own"}, "https://127.0.0.1:3 own"},
		"the first file wins":  {Settings{ConfigPaths: []string{"~/b", "~/a"}}, "https://127.0.0.1:2 token-b"},
		"one file is optional": {Settings{ConfigPaths: []string{"~/missing", "~/a"}}, "https://127.0.0.1:1 token-a"},
	} {
		config, err := tc.settings.RESTConfig()
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := config.Host + " " + config.BearerToken; got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestEmptySettingsNeverFindACluster(t *testing.T) {
	inHome(t, map[string]string{"config": twoContexts + "current-context: a"})
	t.Setenv("KUBECONFIG", filepath.Join(os.Getenv("HOME"), "config"))
	if _, err := (Settings{Context: "a"}).RESTConfig(); !errors.Is(err, ErrNoCluster) {
		t.Errorf("got %v", err)
	}
}

func TestAWrongSettingIsNamedAndNotQuoted(t *testing.T) {
	const secret = "hunter2"
	inHome(t, map[string]string{"config": twoContexts, "broken": "users: " + secret})
	ca, _, err := certutil.GenerateSelfSignedCertKey("localhost", nil, nil)
	check(t, err)
	for _, tc := range []struct {
		settings Settings
		want     string
	}{
		{Settings{ConfigPaths: []string{"~/missing"}}, "config_path: cannot read the kubeconfig"},
		{Settings{ConfigPaths: []string{"~/config", "~/broken"}}, "broken is not a readable kubeconfig"},
		{Settings{ConfigPaths: []string{"~/config"}}, "config_context: the kubeconfig selects no cluster"},
		{Settings{ConfigPaths: []string{"~/config"}, Context: "c"}, `config_context: the kubeconfig has no context "c"`},
		{Settings{Host: "me:" + secret + "@a b/c"}, "host: must be a URL"},
		{Settings{Host: host, ClusterCA: secret}, "cluster_ca_certificate: holds no PEM certificate"},
		{Settings{Host: host, ClusterCA: string(ca), Insecure: true}, "insecure: cannot be combined"},
		{Settings{Host: host, ClientCert: string(ca), ClientKey: secret}, "client_certificate: it and client_key are not a matching pair"},
		{Settings{Host: host, ProxyURL: "ftp://me:" + secret + "@127.0.0.1:1"}, "proxy_url: must be an http, https or socks5 URL"},
		{Settings{Host: host, InCluster: true}, "in_cluster: cannot be combined"},
		{Settings{InCluster: true}, "in_cluster: this is not a pod"},
	} {
		_, err := tc.settings.RESTConfig()
		wantError(t, err, tc.want)
		if _, typed := errors.AsType[*SettingError](err); !typed || strings.Contains(err.Error(), secret) {
			t.Errorf("got %#v: %[1]v", err)
		}
	}
}

func TestOnlyCredentialsFromAPluginOrAFileAreRenewable(t *testing.T) {
	inHome(t, map[string]string{"token": "text"})
	exec := &clientcmdapi.ExecConfig{APIVersion: "client.authentication.k8s.io/v1", Command: "false"}
	for name, tc := range map[string]struct {
		config rest.Config
		want   bool
	}{
		"token":       {rest.Config{Host: host, BearerToken: "text"}, false},
		"token file":  {rest.Config{Host: host, BearerTokenFile: filepath.Join(os.Getenv("HOME"), "token")}, true},
		"exec plugin": {rest.Config{Host: host, ExecProvider: exec}, true},
	} {
		c, err := New(&tc.config)
		check(t, err)
		if c.Close(); c.renewable != tc.want {
			t.Errorf("%s: renewable is %t", name, c.renewable)
		}
	}
}

func TestAnAuthProviderOtherThanOIDCIsRefused(t *testing.T) {
	_, err := New(&rest.Config{Host: host, AuthProvider: &clientcmdapi.AuthProviderConfig{Name: "gcp"}})
	wantError(t, err, `auth-provider "gcp" is not supported`)
}

func TestAFailedOIDCRefreshQuotesOnlyTheIssuersErrorCode(t *testing.T) {
	for answer, want := range map[string]string{
		`{"error": "invalid_grant", "error_description": "hunter2 was revoked"}`: "its issuer answered invalid_grant. Log in again",
		"hunter2 is not welcome": "its issuer gave none",
	} {
		err := refreshFailure(errors.New(answer))
		wantError(t, err, want)
		if strings.Contains(err.Error(), "hunter2") || classify(err) != Unauthenticated {
			t.Errorf("got %v", err)
		}
	}
}

package credentials_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestAWrongPasswordIsNeverWritten(t *testing.T) {
	t.Parallel()
	env, name := harness.Shared(t), harness.Name("verified")
	right, wrong := harness.Name("right-pass"), harness.Name("wrong-pass")
	git := env.GitRepo(t, webFiles(), sandbox.ServerOptions{Username: "deploy", Password: right})
	config := func(password string, version int, rest string) string {
		return fmt.Sprintf(`
resource "slipway_repository" "this" {
  name               = %q
  url                = %q
  username           = "deploy"
  password_wo        = %q
  secrets_wo_version = %d
  verify             = true
  %s
}
`, name, git.URL, password, version, rest) + application(name, `repoURL = slipway_repository.this.url, path = "web"`, `"in-cluster"`, "")
	}
	ws := env.Terraform(t, config(wrong, 1, ""))
	assertHidden(t, "the error", ws.ApplyFails("was not written", "authentication required").Stderr, wrong, "deploy:"+wrong)
	assertNoSecret(t, env, name)

	// The application leaves the repository's refs in the repo-server's cache.
	ws.Write(config(right, 1, ""))
	ws.Apply()
	ws.Write(config(wrong, 2, ""))
	assertHidden(t, "the error", ws.ApplyFails("authentication required").Stderr, wrong, right)
	assertKey(t, env, name, "password", right)

	// Under the old version the live password stays, so that is the one to test.
	ws.Write(config(wrong, 1, `labels = { team = "shop" }`))
	harness.Says(t, ws.Apply(), "1 changed")
	ws.Destroy()
}

// verifier calls render.Verify for repositories that are given as arguments and their values.
type verifier struct {
	env    *harness.Env
	client *kube.Client
}

func newVerifier(t *testing.T) verifier {
	env := harness.Shared(t)
	client, err := kube.New(env.Config)
	harness.Check(t, err)
	t.Cleanup(client.Close)
	return verifier{env, client}
}

func (v verifier) verify(t *testing.T, progress kube.Progress, pairs ...string) error {
	values := credentials.Values{}
	for i := 0; i < len(pairs); i += 2 {
		values[pairs[i]] = credentials.Value{Text: pairs[i+1]}
	}
	secret, err := credentials.Repository.Manifest(kube.Secret.Key(argocd, "unstored"), nil, values)
	harness.Check(t, err)
	return render.Verify(t.Context(), v.client, secret, progress)
}

// trust writes an entry, and removes it when the test ends.
func (v verifier) trust(t *testing.T, store *trust.Store, host, content string) {
	claim := ownership.Claim{ID: "verifier", Manager: ownership.Terraform}
	_, err := store.Write(t.Context(), v.client, argocd, host, content, ownership.Takeover{Claim: claim, Previous: claim.ID})
	harness.Check(t, err)
	t.Cleanup(func() {
		ctx, cancel := kube.Cleanup(t.Context())
		defer cancel()
		harness.Check(t, store.Remove(ctx, v.client, argocd, host, claim))
	})
}

// This test and the next are not parallel, because others trust the same host and need the repo-server.
func TestEveryKindOfRepositoryIsVerified(t *testing.T) {
	v, right, wrong := newVerifier(t), harness.Name("right-pass"), harness.Name("wrong-pass")
	login := sandbox.ServerOptions{Username: "deploy", Password: right}
	overTLS := sandbox.ServerOptions{Username: "deploy", Password: right, TLS: true}
	git, empty, charts := v.env.GitRepo(t, webFiles(), overTLS), v.env.GitRepo(t, webFiles(), login), v.env.ChartRepo(t, login)
	empty.Git(t, "update-ref", "-d", "refs/heads/main")
	registry, err := v.env.NewRegistry(t.Context(), overTLS)
	harness.Check(t, err)
	fails := func(what string, err error, want string) {
		t.Helper()
		if t.Logf("%s: %v", what, err); err == nil || !strings.Contains(err.Error(), want) {
			t.Fatalf("%s: got %v, want %q", what, err, want)
		}
		assertHidden(t, what, err.Error(), wrong, "deploy:"+wrong, right)
	}
	fails("an unknown CA", v.verify(t, nil, "url", git.URL), "Add 127.0.0.1 to argocd-tls-certs-cm")
	v.trust(t, trust.Certificates, "127.0.0.1", string(v.env.CACert))

	byName := strings.Replace(registry.Host, "127.0.0.1", "localhost", 1) + "/charts"
	for what, test := range map[string]struct {
		pairs   []string
		refusal string
	}{
		"Git":                        {[]string{"url", git.URL}, "authentication required"},
		"an empty repository":        {[]string{"url", empty.URL}, "authentication required"},
		"Helm":                       {[]string{"url", charts.URL, "type", "helm"}, "401"},
		"a Helm registry":            {[]string{"url", byName, "type", "helm", "insecure", "true"}, "401"},
		"a Helm registry by address": {[]string{"url", registry.Host + "/charts", "type", "helm", "enable_oci", "true"}, "401"},
		"OCI":                        {[]string{"url", "oci://" + registry.Host}, "401"},
	} {
		if err := v.verify(t, nil, append(test.pairs, "username", "deploy", "password", right)...); err != nil {
			t.Errorf("%s: %v", what, err)
		}
		fails(what, v.verify(t, nil, append(test.pairs, "username", "deploy", "password", wrong)...), test.refusal)
	}
	fails("a registry without a login", v.verify(t, nil, "url", byName, "type", "helm"), "without connecting")

	for secretType, password := range map[string]string{"repo-creds": right, "repo-write-creds": wrong} {
		v.env.Apply(t, argocd, fmt.Sprintf(`{apiVersion: v1, kind: Secret, metadata: {name: %s, labels: {%s: %s}}, stringData: {url: %q, username: deploy, password: %s}}`,
			harness.Name("template"), credentials.TypeLabel, secretType, strings.TrimSuffix(git.URL, "repo.git"), password))
	}
	harness.Check(t, v.verify(t, nil, "url", git.URL))
	fails("the hydrator's template", v.verify(t, nil, "url", git.URL, "write", "true"), "the login of a credential template")
}

func TestVerifyingWaitsForTheRepoServerAndItsKnownHosts(t *testing.T) {
	v := newVerifier(t)
	ssh := serveSSH(t, v.env.GitRepo(t, webFiles()).Dir)
	scale := func(replicas int) {
		v.env.Patch(t, harness.Deployments, argocd, "argocd-repo-server", fmt.Sprintf("{spec: {replicas: %d}}", replicas))
	}
	// A pod that still has the old key is in the same position as one whose ConfigMap has.
	_, oldKey, _ := newSSHKey(t)
	v.trust(t, trust.KnownHosts, ssh.host, oldKey)
	scale(0)
	defer scale(1)
	harness.Eventually(t, "the repo-server to stop", func() bool { return len(v.env.PIDs(sandbox.RepoServer)) == 0 })
	var awaitedPod, awaitedKey bool
	harness.Check(t, v.verify(t, func(e kube.ProgressEvent) {
		if strings.Contains(e.Message, "is not up") {
			awaitedPod = true
			scale(1)
		} else if strings.Contains(e.Message, "Check the entry for "+ssh.host) {
			awaitedKey = true
			v.trust(t, trust.KnownHosts, ssh.host, ssh.hostKey)
		}
	}, "url", ssh.url, "ssh_private_key", ssh.clientKey))
	if !awaitedPod || !awaitedKey {
		t.Errorf("it waited for the pod: %t, and for the key: %t", awaitedPod, awaitedKey)
	}
}

package credentials_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

func TestApplicationsSyncFromPrivateRepositories(t *testing.T) {
	t.Parallel()
	env := harness.Shared(t)
	login := sandbox.ServerOptions{Username: "deploy", Password: harness.Name("pass")}
	overTLS := login
	overTLS.TLS = true
	chart, err := env.NewChart(t.Context(), map[string]string{
		"Chart.yaml": "apiVersion: v2\nname: web\nversion: 1.0.0\n", "templates/web.yaml": harness.Deployment("web"),
	})
	harness.Check(t, err)
	git, team, charts := env.GitRepo(t, webFiles(), overTLS), env.GitRepo(t, webFiles(), login), env.ChartRepo(t, login, chart)
	ssh := serveSSH(t, git.Dir)

	config := fmt.Sprintf(`
resource "slipway_tls_certificate" "git" {
  host        = "127.0.0.1"
  certificate = %[1]q
}
resource "slipway_repository" "https" {
  url         = %[3]q
  username    = "deploy"
  password_wo = %[2]q
  depends_on  = [slipway_tls_certificate.git]
}
resource "slipway_repository_credentials" "team" {
  url      = %[4]q
  username = "deploy"
  password = %[2]q
}
resource "slipway_repository" "helm" {
  url      = %[5]q
  type     = "helm"
  username = "deploy"
  password = %[2]q
}
resource "slipway_ssh_known_host" "git" {
  host = %[6]q
  keys = [%[7]q]
}
resource "slipway_repository" "ssh" {
  url                = %[8]q
  ssh_private_key_wo = %[9]q
  depends_on         = [slipway_ssh_known_host.git]
}
`, env.CACert, login.Password, git.URL, strings.TrimSuffix(team.URL, "repo.git"), charts.URL, ssh.host, ssh.hostKey, ssh.url, ssh.clientKey)
	sources := map[string]string{
		harness.Name("https"): `repoURL = slipway_repository.https.url, path = "web"`,
		harness.Name("team"):  `repoURL = "${slipway_repository_credentials.team.url}repo.git", path = "web"`,
		harness.Name("helm"):  `repoURL = slipway_repository.helm.url, chart = "web", targetRevision = "1.0.0"`,
		harness.Name("ssh"):   `repoURL = slipway_repository.ssh.url, path = "web"`,
	}
	for name, source := range sources {
		config += application(name, source, `"in-cluster"`, "")
	}
	ws := env.Terraform(t, config)
	ws.Apply()
	for name := range sources {
		env.Get(t, harness.Deployments, name, "web")
	}
	ws.AssertEmptyPlan()

	ws.Destroy()
	if left := env.Get(t, harness.ConfigMaps, argocd, "argocd-tls-certs-cm"); harness.Field(left, "data", "127.0.0.1") != "" {
		t.Error("the certificate outlived its resource")
	}
}

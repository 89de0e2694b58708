package install_test

import (
	"archive/zip"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/bcrypt"

	"github.com/slipway-cd/slipway/test/harness"
)

const secretVariable = "variable \"secret\" {\n ephemeral = true\n sensitive = true\n}\n"

// applySaved applies through a saved plan, and returns everything that Terraform showed or stored on the way.
func (s *site) applySaved() (plan harness.Result, everything string) {
	s.t.Helper()
	s.Setenv("TF_LOG_PROVIDER", "TRACE")
	plan = s.Plan("-out=tfplan")
	everything = plan.Output + s.MustRun("apply", "tfplan").Output + s.State()
	s.Setenv("TF_LOG_PROVIDER", "OFF")
	archive, err := zip.OpenReader(filepath.Join(s.Dir, "tfplan"))
	harness.Check(s.t, err)
	defer func() { _ = archive.Close() }()
	for _, file := range archive.File {
		reader, err := file.Open()
		harness.Check(s.t, err)
		data, err := io.ReadAll(reader)
		harness.Check(s.t, err)
		everything += string(data)
	}
	return harness.Result{Output: plan.Stdout}, everything
}

func (s *site) wantPassword(password string) {
	s.t.Helper()
	if bcrypt.CompareHashAndPassword([]byte(s.secret("admin.password")), []byte(password)) != nil {
		s.t.Fatalf("the admin password is not %q", password)
	}
}

func TestCountersHoldValuesThatDifferOnEachRun(t *testing.T) {
	t.Parallel()
	s := newSite(t)
	configure := func(secret string, replicas, version int) {
		s.Setenv("TF_VAR_secret", secret)
		s.Write(secretVariable + s.resource(
			fmt.Sprintf(`{ server = { replicas = %d }, configs = { secret = { gitlabSecret = sensitive("marked-secret") } } }`, replicas),
			`values_wo = { server = { podLabels = { key = var.secret } }, global = { domain = "hidden.example.com" } }`, fmt.Sprintf("values_wo_version = %d", version),
			`admin_password_wo = var.secret`, fmt.Sprintf("admin_password_wo_version = %d", version)))
	}
	label := func() string {
		return s.release().Get(harness.Deployments, s.name+"-server", "spec", "template", "metadata", "labels", "key")
	}
	configure("run-one", 1, 1)
	s.Apply()
	configure("run-two", 1, 1)
	s.AssertEmptyPlan()

	configure("run-three", 2, 1)
	result := s.Apply()
	harness.Says(t, result, "~ replicas = 1 -> 2")
	hides(t, "the output", result.Output, "marked-secret")
	harness.Equal(t, "the value", label(), "run-one")
	s.wantPassword("run-one")

	// The API server quotes a label that it refuses.
	configure("not a label!", 2, 2)
	hides(t, "the error", s.ApplyFails("Invalid value", "(hidden)").Output, "not a label!")
	configure("run-four", 2, 2)
	s.Apply()
	harness.Equal(t, "the value", label(), "run-four")
	s.wantPassword("run-four")

	imported := s.twin()
	imported.Write(s.resource("") + fmt.Sprintf(`data "slipway_argocd" "this" { namespace = %q }`, s.name))
	harness.Says(t, imported.Import(address, s.name), "may hold secrets", "configs.secret.gitlabSecret")
	harness.Equal(t, "the URL", s.setting("url"), "https://hidden.example.com")
	harness.Says(t, harness.Result{Output: imported.State()}, `"http_port": 80`)
	hides(t, "imported state", imported.State(), "run-four", "health.persist", "hidden.example.com")
}

func (s *site) logIn(password string) (token string) {
	s.t.Helper()
	harness.Eventually(s.t, "Argo CD to accept the password", func() bool {
		var session struct{ Token string }
		response := s.env.API(s.t, "", http.MethodPost, "/api/v1/session", fmt.Sprintf(`{"username":"admin","password":%q}`, password))
		_ = json.Unmarshal([]byte(response.Body), &session)
		token = session.Token
		return token != ""
	})
	return token
}

func (s *site) accepts(token string) bool {
	s.t.Helper()
	return s.env.API(s.t, token, http.MethodGet, "/api/v1/projects", "").Status == http.StatusOK
}

// The parts share one running Argo CD, which the first installs.
func TestARunningArgoCD(t *testing.T) {
	t.Parallel()
	s := freshSite(t)
	upgradesLogNobodyOut(t, s)
	aFailedUpgradeIsUndone(t, s)
	aNamesakeInAnotherClusterIsNotThisOne(t, s)
}

const ciToken = `
resource "slipway_account" "ci" {
  name      = "ci"
  namespace = slipway_argocd.this.namespace
  roles     = ["role:readonly"]
}
resource "slipway_token" "ci" {
  account   = slipway_account.ci.name
  namespace = slipway_argocd.this.namespace
}
output "token" {
  value     = slipway_token.ci.token
  sensitive = true
}`

func upgradesLogNobodyOut(t *testing.T, s *site) {
	s.Write(s.resource("") + ciToken + `
data "slipway_argocd" "this" {
  include_secrets = true
  depends_on      = [slipway_argocd.this]
}
output "password" {
  value     = data.slipway_argocd.this.initial_admin_password
  sensitive = true
}`)
	output := s.Apply().Output
	key, token := s.secret("server.secretkey"), s.Output("token")
	harness.Says(t, harness.Result{Output: s.State()}, fmt.Sprintf(`"signing_key": %q`, key))
	hides(t, "the output", output, key, s.Output("password"))
	s.logIn(s.Output("password"))

	s.Write(s.resource("", `admin_password = "open sesame"`) + ciToken)
	s.Apply()
	s.release().WantHistory("deployed")
	if s.env.Find(t, harness.Secrets, s.name, "argocd-initial-admin-secret") != nil {
		t.Fatal("the generated password outlived its use")
	}
	session, hash, date := s.logIn("open sesame"), s.secret("admin.password"), s.secret("admin.passwordMtime")

	for _, step := range [][2]string{
		// The chart now gives what Argo CD generated, and a hash that it dates anew on each render.
		{fmt.Sprintf(`{ githubSecret = "hook", argocdServerAdminPassword = %q, extra = { "server.secretkey" = %q } }`, hash, key), ""},
		{`{}`, `admin_password = "open sesame"`},
	} {
		s.Write(s.resource(`{ configs = { secret = `+step[0]+` } }`, step[1]) + ciToken)
		s.Apply()
		harness.Equal(t, "the key, hash and date", strings.Join([]string{s.secret("server.secretkey"), s.secret("admin.password"), s.secret("admin.passwordMtime")}, " "), key+" "+hash+" "+date)
		if !s.accepts(session) || !s.accepts(token) {
			t.Fatalf("a login or a token did not survive the secret values %s", step[0])
		}
	}
	s.release().WantHistory("superseded", "superseded", "deployed")
}

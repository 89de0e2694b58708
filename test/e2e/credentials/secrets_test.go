package credentials_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func TestWriteOnlySecretLifeCycle(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		const address = "slipway_repository.this"
		env := harness.Shared(t)
		config := func(url string) string {
			return fmt.Sprintf(`
variable "password" { ephemeral = true }
resource "slipway_repository" "this" {
  url         = %q
  username    = "deploy"
  password_wo = var.password
}
output "name" { value = slipway_repository.this.name }`, url)
		}
		secrets := []string{"first-password", "second-password", "intruding-password"}
		ws := env.Workspace(t, cli, config(unusedURL()))
		ws.Setenv("TF_VAR_password", secrets[0])
		ws.Apply()
		name := ws.Output("name")
		uid := env.Get(t, harness.Secrets, argocd, name).GetUID()
		ws.AssertEmptyPlan()

		moved := unusedURL()
		ws.Write(config(moved))
		assertUpdates(t, ws.PlanJSON(), address, "url")
		ws.MustRun("apply", "tfplan")
		assertKey(t, env, name, "url", moved)
		assertKey(t, env, name, "password", secrets[0])

		ws.Setenv("TF_VAR_password", secrets[1])
		assertUpdates(t, ws.PlanJSON(), address, "unstored_secrets")
		assertHidden(t, "the saved plan", savedPlan(t, ws), secrets...)
		ws.MustRun("apply", "tfplan")
		assertKey(t, env, name, "password", secrets[1])

		env.Patch(t, harness.Secrets, argocd, name, `{stringData: {password: intruding-password}}`)
		ws.Apply("-refresh-only")
		assertHidden(t, "the state", ws.State(), secrets...)
		assertHidden(t, "the output", ws.Apply().Output, secrets...)
		assertKey(t, env, name, "password", secrets[1])
		if env.Get(t, harness.Secrets, argocd, name).GetUID() != uid {
			t.Error("the Secret was replaced on the way")
		}

		ws.Destroy()
		if env.Find(t, harness.Secrets, argocd, name) != nil {
			t.Error("the Secret outlived its resource")
		}
	})
}

func TestCounterRulesValuesThatDifferOnEachRun(t *testing.T) {
	t.Parallel()
	env, name, url := harness.Shared(t), harness.Name("counted"), unusedURL()
	config := func(username string, version int) string {
		return fmt.Sprintf(`
resource "slipway_repository_credentials" "this" {
  name               = %q
  url                = %q
  username           = %q
  password_wo        = uuid()
  secrets_wo_version = %d
}`, name, url, username, version)
	}
	ws := env.Terraform(t, config("one", 1))
	ws.Apply()
	first := secretData(t, env, name)["password"]
	ws.AssertEmptyPlan()

	ws.Write(config("two", 1))
	ws.Apply()
	assertKey(t, env, name, "username", "two")
	assertKey(t, env, name, "password", first)

	ws.Write(config("two", 2))
	ws.Apply()
	second := secretData(t, env, name)["password"]
	if second == first || second == "" {
		t.Fatalf("a new count left the password as %q", second)
	}
	digestKey := env.Get(t, harness.Secrets, argocd, name).GetAnnotations()["slipway-cd.io/digest-key"]
	assertHidden(t, "the state", ws.State(), first, second, digestKey)

	env.Patch(t, harness.Secrets, argocd, name, `{stringData: {password: intruding}}`)
	harness.Says(t, ws.Apply(), `"password" = "changed"`)
	if secretData(t, env, name)["password"] == "intruding" {
		t.Error("the edited password was not repaired")
	}
}

func TestDriftShowsJustTheChangeAndIsRepaired(t *testing.T) {
	t.Parallel()
	const address = "slipway_repository.this"
	env, name, url := harness.Shared(t), harness.Name("drift"), unusedURL()
	// Without write-only arguments, the oldest supported Terraform will do.
	oldest := tools.Terraform
	oldest.Version = "1.3.9"
	ws := env.Workspace(t, oldest, fmt.Sprintf(`
resource "slipway_repository" "this" {
  name     = %q
  url      = %q
  username = "deploy"
  password = var.password
  insecure = false
  project  = ""
  labels   = { team = "shop" }
}
variable "password" {}`, name, url))
	ws.Setenv("TF_VAR_password", "stored-password")
	ws.Apply()

	env.Patch(t, harness.Secrets, argocd, name, `{metadata: {labels: {other: tool}}, stringData: {newerKey: kept, enableLfs: "false"}}`)
	ws.AssertEmptyPlan()

	env.Patch(t, harness.Secrets, argocd, name, `{stringData: {username: someone}}`)
	assertUpdates(t, ws.PlanJSON(), address, "username")

	env.Patch(t, harness.Secrets, argocd, name, `{stringData: {password: edited-password, bearerToken: added-token}}`)
	result := ws.Apply()
	harness.Says(t, result, `"someone" -> "deploy"`, `"bearer_token" = "added"`)
	assertHidden(t, "the output", result.Output, "stored-password", "edited-password", "added-token")
	for key, want := range map[string]string{"username": "deploy", "password": "stored-password", "bearerToken": "", "newerKey": "kept"} {
		assertKey(t, env, name, key, want)
	}

	env.Patch(t, harness.Secrets, argocd, name, `{metadata: {labels: {argocd.argoproj.io/secret-type: null}}}`)
	harness.Says(t, ws.Apply(), "lacks the label", "1 changed")
	ws.AssertEmptyPlan()

	env.Delete(t, harness.Secrets, argocd, name)
	harness.Says(t, ws.Apply(), "1 added")
	assertKey(t, env, name, "password", "stored-password")
	ws.Destroy()
}

func TestMistakesAreNamedAtTheirAttribute(t *testing.T) {
	t.Parallel()
	ws := harness.NewWorkspace(t, tools.Terraform, `
variable "secret" { default = "unused" }
locals { secret = join("-", ["never", "shown"]) }
resource "slipway_repository" "both" {
  url         = "https://git.example.com/a.git"
  password    = "one"
  password_wo = "two"
}
resource "slipway_repository" "path" {
  url                = "git@git.example.com:a.git"
  ssh_private_key_wo = local.secret
}
resource "slipway_repository" "unknown" {
  url          = var.secret
  password     = var.secret
  bearer_token = var.secret
}
resource "slipway_cluster" "wrapped" {
  name    = "a"
  server  = "https://a.example.com"
  ca_data = base64encode("-----BEGIN CERTIFICATE-----")
}
resource "slipway_ssh_known_host" "port" {
  host = "git.example.com:2222"
  keys = ["AAAA"]
}`)
	result := ws.Start("validate").MustFail(
		"Invalid password_wo", "not both", "Invalid ssh_private_key_wo", "not its path",
		"Invalid ca_data", "base64decode()", "[git.example.com]:2222", "not one public key")
	if count := strings.Count(result.Stderr, "Error:"); count != 5 {
		t.Errorf("got %d errors, want 5:\n%s", count, result.Stderr)
	}
}

func TestCreationIsPlannedWithoutACluster(t *testing.T) {
	t.Parallel()
	_, key, _ := newSSHKey(t)
	ws := harness.NewWorkspace(t, tools.Terraform, fmt.Sprintf(`
resource "terraform_data" "later" { input = "not known yet" }
provider "slipway" { host = terraform_data.later.output }
resource "slipway_repository" "this" {
  url         = terraform_data.later.output
  password_wo = terraform_data.later.output
}
resource "slipway_cluster" "this" {
  name            = "a"
  server          = terraform_data.later.output
  namespaces      = [terraform_data.later.output]
  bearer_token_wo = "token"
}
resource "slipway_ssh_known_host" "this" {
  host = terraform_data.later.output
  keys = [%q]
}`, key))
	harness.Says(t, ws.Plan(), "4 to add")
}

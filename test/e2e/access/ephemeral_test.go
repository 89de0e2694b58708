package access

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func TestEphemeralTokenWorksDuringTheRunAndNotAfter(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		env, name := harness.Shared(t), harness.Name("ci")
		project := projectWithRole(t, env)
		// The account is made by the same apply, so the plan finds none. The
		// provisioner hands the tokens over, and keeps them open until told.
		ws := env.Workspace(t, cli, account("ci", name, "")+fmt.Sprintf(`
ephemeral "slipway_token" "account" { account = slipway_account.ci.name }
ephemeral "slipway_token" "role" {
  project    = %q
  role       = "ci"
  expires_in = "20m"
}
resource "terraform_data" "use" {
  provisioner "local-exec" {
    command     = "echo $ACCOUNT $ROLE > partial && mv partial tokens && until [ -e done ]; do sleep 0.1; done"
    environment = { ACCOUNT = ephemeral.slipway_token.account.token, ROLE = ephemeral.slipway_token.role.token }
  }
}`, project))
		ws.Plan("-out=tfplan")
		apply := ws.Start("apply", "tfplan")
		var tokens []string
		harness.Eventually(t, "the provisioner to get the tokens", func() bool {
			text, err := os.ReadFile(filepath.Join(ws.Dir, "tokens"))
			tokens = strings.Fields(string(text))
			return err == nil || !apply.Running()
		})
		if len(tokens) != 2 {
			t.Fatalf("the provisioner got %d tokens:\n%s", len(tokens), apply.Output())
		}
		accepted(t, env, tokens[0], name)
		accepted(t, env, tokens[1], "proj:"+project+":ci")
		harness.Check(t, os.WriteFile(filepath.Join(ws.Dir, "done"), nil, 0o600))
		kept := apply.MustSucceed().Output + ws.State() + unpacked(t, filepath.Join(ws.Dir, "tfplan"))

		for i, life := range []time.Duration{time.Hour, 20 * time.Minute} {
			refused(t, env, tokens[i])
			var claims jwt.RegisteredClaims
			_, _, err := jwt.NewParser().ParseUnverified(tokens[i], &claims)
			harness.Check(t, err)
			if left := time.Until(claims.ExpiresAt.Time); left > life || left < life/2 {
				t.Errorf("a token of %s has %s left", life, left)
			}
		}
		header, _, _ := strings.Cut(tokens[0], ".")
		harness.Equal(t, "any token's being in the output, the state or the plan", strings.Contains(kept, header), false)
		harness.Equal(t, "the account's list", secretValue(t, env, argocd, "accounts."+name+".tokens"), "")
		harness.Equal(t, "the role's list", harness.Field(env.Get(t, harness.Projects, argocd, project), "status", "jwtTokensByRole", "ci", "items"), "")
	})
}

func TestEphemeralTokenOfNobodyFailsWhatUsesIt(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		const use = `
resource "terraform_data" "use" {
  provisioner "local-exec" { command = "echo ${ephemeral.slipway_token.this.token} > used" }
}`
		ws := harness.Shared(t).Workspace(t, cli, `ephemeral "slipway_token" "this" { account = "nobody" }`+use)
		ws.PlanFails(`Account "nobody" does not exist`)

		// Here the plan cannot know, and the apply must not hand on its stand-in.
		ws.Write(account("person", harness.Name("person"), `capabilities = ["login"]`) + `ephemeral "slipway_token" "this" { account = slipway_account.person.name }` + use)
		ws.ApplyFails("lacks the capability apiKey")
		if _, err := os.Stat(filepath.Join(ws.Dir, "used")); err == nil {
			t.Error("the provisioner ran without a token")
		}
	})
}

func unpacked(t *testing.T, path string) string {
	t.Helper()
	archive, err := zip.OpenReader(path)
	harness.Check(t, err)
	defer archive.Close()
	var all strings.Builder
	for _, file := range archive.File {
		content, err := fs.ReadFile(archive, file.Name)
		harness.Check(t, err)
		all.Write(content)
	}
	return all.String()
}

func TestEverythingIsPlannedBeforeTheClusterIsKnown(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		ws := harness.NewWorkspace(t, cli, account("ci", "ci", "")+route("argocd", "cd.example.com", "istio = terraform_data.cluster.output.istio")+`
resource "terraform_data" "cluster" {
  input = { kubeconfig = "${path.root}/kubeconfig", istio = {} }
}
provider "slipway" { config_path = terraform_data.cluster.output.kubeconfig }
resource "slipway_token" "ci" { account = "ci" }
ephemeral "slipway_token" "ci" { account = "ci" }`)
		harness.Says(t, ws.Plan(), "4 to add")
	})
}

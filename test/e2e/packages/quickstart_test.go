//go:build dist

package packages_test

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// remote returns the URL of a repository that holds the last commit, and no work tree.
func remote(t *testing.T) string {
	t.Helper()
	checkout, err := filepath.Abs(root)
	harness.Check(t, err)
	u := newUser(t)
	u.run(`git clone --quiet --bare "$1" slipway.git`, "file://"+checkout)
	return "file://" + u.dir + "/slipway.git"
}

// makeInstall builds a clone and deletes it. Only Go's own settings and caches are the caller's.
func makeInstall(t *testing.T, url string) string {
	t.Helper()
	u := newUser(t)
	u.run(`git clone --quiet "$1" checkout`, url)
	install := exec.CommandContext(t.Context(), "make", "install")
	install.Dir, install.Env = filepath.Join(u.dir, "checkout"), append(os.Environ(), "GOBIN="+u.dir)
	if output, err := install.CombinedOutput(); err != nil {
		t.Fatalf("make install: %v\n%s", err, output)
	}
	harness.Check(t, os.RemoveAll(install.Dir))
	return filepath.Join(u.dir, "slipway")
}

func TestTheQuickstartWorksFromAnArchive(t *testing.T) {
	quickstart(t, unpack(t, platform), remote(t))
}

func TestTheQuickstartWorksFromMakeInstall(t *testing.T) {
	url := remote(t)
	installed := makeInstall(t, url)
	size := func(binary string) int64 {
		info, err := os.Stat(binary)
		harness.Check(t, err)
		return info.Size()
	}
	if got, release := size(installed), size(unpack(t, platform)); got > release+release/100 {
		t.Errorf("the installed binary has %d bytes, and the release %d", got, release)
	}
	quickstart(t, installed, url)
}

// quickstart applies examples/quickstart with a module beside it, both taken from url.
func quickstart(t *testing.T, binary, url string) {
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		u := newUser(t)
		u.run(`cp "$1" "$HOME/slipway"; "$HOME/slipway" provider install; rm "$HOME/slipway"`, binary)
		u.run(`$1 init -from-module="$2"`, cli.Name, "git::"+url+"//examples/quickstart")

		env := harness.Fresh(t, harness.Options{Empty: true})
		repo := env.GitRepo(t, map[string]string{
			"guestbook/web.yaml": harness.Deployment("guestbook"),
			"shop/Chart.yaml":    "{apiVersion: v2, name: shop, version: 1.0.0}", "shop/templates/web.yaml": harness.Deployment("shop"),
		})
		u.write("terraform.tfvars", fmt.Sprintf("kubeconfig = %q\nchart = { path = %q }\nrepo_url = %q\n", env.Admin.Kubeconfig, env.Chart(t, "").Archive, repo.URL))
		u.write("shop.tf", fmt.Sprintf(`
module "shop" {
  source = "git::%s//modules/application"

  name                   = "shop"
  argocd_namespace       = slipway_argocd.this.namespace
  source_repo            = var.repo_url
  source_repo_path       = "shop"
  source_target_revision = "main"
}`, url))
		u.run(`$1 init; $1 apply -auto-approve; $1 plan -detailed-exitcode`, cli.Name)
		for _, name := range []string{"guestbook", "shop"} {
			if ready := harness.Field(env.Get(t, harness.Deployments, name, name), "status", "readyReplicas"); ready != "1" {
				t.Errorf("%s has %q ready pods", name, ready)
			}
		}
		u.run(cli.Name + " destroy -auto-approve")
		if env.Find(t, harness.Deployments, "guestbook", "guestbook") != nil || env.Find(t, harness.ConfigMaps, harness.ArgoCDNamespace, "argocd-cm") != nil {
			t.Error("destroy left the workload or Argo CD")
		}
	})
}

func TestEveryModuleCanBeTakenByGitURL(t *testing.T) {
	binary, url := unpack(t, platform), remote(t)
	examples, err := filepath.Glob(root + "/modules/*/example/main.tf")
	if err != nil || len(examples) == 0 {
		t.Fatalf("found no module's example: %v", err)
	}
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		u := newUser(t)
		u.run(`"$1" provider install`, binary)
		for _, example := range examples {
			module := filepath.Base(filepath.Dir(filepath.Dir(example)))
			u.write(module+"/main.tf", strings.ReplaceAll(readFile(t, example), `"../"`, fmt.Sprintf(`"git::%s//modules/%s"`, url, module)))
			u.run(`cd "$2"; $1 init; $1 validate`, cli.Name, module)
		}
	})
}

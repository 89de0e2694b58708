package bench_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/argocd/render"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// sideBySide is how many renders a preview has the repo-server do at once.
const sideBySide = 4

// A chartFleet is a fleet of deployed applications that share the chart of helm create: a Deployment, a Service and a
// ServiceAccount. Each run gives all of them a new image, so that nothing comes from a cache.
type chartFleet struct {
	fleet
	env    *harness.Env
	git    harness.GitRepo
	ws     *harness.Workspace
	images int
}

func newChartFleet(b *testing.B, size int) *chartFleet {
	b.Helper()
	env := harness.Fresh(b, harness.Options{})
	f := &chartFleet{fleet: newFleet(b, env, 0, 0), env: env, git: env.GitRepo(b, nil)}
	f.size, f.repo = size, f.git.URL
	_, err := env.Helm(b.Context(), "create", f.chartDir())
	harness.Check(b, err)
	f.git.Commit(b, nil)
	f.ws = env.Terraform(b, fmt.Sprintf(`
variable "preview" { default = false }
variable "image" { default = "nginx" }
provider "slipway" {
  config_path = %q
  preview     = var.preview
}
resource "slipway_application" "app" {
  count = %d
  name  = "app-${count.index}"
  wait  = false
  spec = {
    project     = "default"
    source      = { repoURL = %q, path = "web", targetRevision = "main", helm = { valuesObject = { image = { repository = var.image } } } }
    destination = { name = "in-cluster", namespace = %q }
    syncPolicy  = { automated = { prune = true, selfHeal = true } }
  }
}
resource "slipway_wait" "all" {
  applications = [for app in slipway_application.app : app.ref]
}`, env.Admin.Kubeconfig, size, f.repo, workloads))
	f.ws.Apply()
	assertWorkloads(b, env, size)
	return f
}

func (f *chartFleet) chartDir() string { return filepath.Join(f.git.Dir, "web") }

func (f *chartFleet) newImage() string {
	f.images++
	return fmt.Sprint("image-", f.images)
}

func (f *chartFleet) withImage(i int, image string) *unstructured.Unstructured {
	app := f.application(i)
	app.Object["spec"].(map[string]any)["source"] = map[string]any{
		"repoURL": f.repo, "path": "web", "targetRevision": "main",
		"helm": map[string]any{"valuesObject": map[string]any{"image": map[string]any{"repository": image}}},
	}
	return app
}

// timeEach does something for every application, that many at once.
func (f *chartFleet) timeEach(b *testing.B, atOnce int, do func(i int) error) result {
	b.Helper()
	var group errgroup.Group
	group.SetLimit(atOnce)
	began := time.Now()
	for i := range f.size {
		group.Go(func() error { return do(i) })
	}
	harness.Check(b, group.Wait())
	return result{wall: time.Since(began)}
}

// renderOnly is the floor: the renders alone, over a connection that is open already.
func (f *chartFleet) renderOnly(b *testing.B) result {
	b.Helper()
	client, err := kube.New(f.env.Config)
	harness.Check(b, err)
	renderer := render.New(client, argocd, render.Options{})
	defer renderer.Close()
	_, err = renderer.Render(b.Context(), render.Request{App: f.withImage(0, f.newImage())})
	harness.Check(b, err)
	image := f.newImage()
	return f.timeEach(b, sideBySide, func(i int) error {
		_, err := renderer.Render(b.Context(), render.Request{App: f.withImage(i, image)})
		return err
	})
}

func (f *chartFleet) helmTemplate(b *testing.B) result {
	b.Helper()
	image := f.newImage()
	return f.timeEach(b, sideBySide, func(i int) error {
		_, err := f.env.Helm(b.Context(), "template", appName(i), f.chartDir(), "--namespace", workloads, "--set", "image.repository="+image)
		return err
	})
}

// timeShowing measures a command, and keeps it from winning by leaving out the new image of an application.
func (f *chartFleet) timeShowing(b *testing.B, image string, watched func(pid int) []int, start func() *harness.Command) result {
	b.Helper()
	var command *harness.Command
	r := measure(b, f.env, f.env.Admin, watched, func() *harness.Command { command = start(); return command })
	if shown := strings.Count(command.Output(), image+":"); shown < f.size {
		b.Fatalf("%d of %d previews show the new image:\n%s", shown, f.size, command.Output())
	}
	return r
}

func (f *chartFleet) diff(b *testing.B, image string, args ...string) result {
	b.Helper()
	return f.timeShowing(b, image, itself, func() *harness.Command { return f.env.StartSlipway(b, append([]string{"diff"}, args...)...) })
}

func BenchmarkPreview(b *testing.B) {
	for _, size := range []int{1, 100} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			table := newTable(b, fmt.Sprintf("Preview new values for %d Helm applications, median of 9", size), "helm template")
			f, dir := newChartFleet(b, size), b.TempDir()
			for range 9 {
				table.add(floor, f.renderOnly(b))
				table.add("helm template", f.helmTemplate(b))

				image := f.newImage()
				f.each(b, func(i int) error {
					text, _ := json.Marshal(f.withImage(i, image))
					return os.WriteFile(filepath.Join(dir, appName(i)+".json"), text, 0o600)
				})
				table.add("slipway diff", f.diff(b, image, dir))

				image = f.newImage()
				plain := timeTerraform(b, f.env, f.ws, "plan", "-var=image="+image)
				previewed := f.timeShowing(b, image, childrenOf, func() *harness.Command { return f.ws.Start("plan", "-var=image="+image, "-var=preview=true") })
				table.add("plan", plain)
				table.add("plan with preview", previewed)
				table.add("what preview adds", previewed.minus(plain))
			}
		})
	}
}

func BenchmarkBranch(b *testing.B) {
	const size, loop = 100, "argocd app diff, in a loop"
	table := newTable(b, "Preview a branch that changes 100 Helm applications, median of 3", loop)
	f := newChartFleet(b, size)
	argocdDiff := f.argocdDiff(b)
	for range 3 {
		commit, image := f.newBranch(b)
		table.add("slipway diff", f.diff(b, image, "--revision", commit, "--repo", f.repo))
		for _, run := range []struct {
			name   string
			atOnce int
		}{{loop, 1}, {fmt.Sprintf("argocd app diff, %d at once", sideBySide), sideBySide}} {
			commit, image := f.newBranch(b)
			table.add(run.name, f.timeEach(b, run.atOnce, func(i int) error { return argocdDiff(appName(i), commit, image) }))
		}
	}
}

// newBranch commits a new image to a branch of the chart. Both commands get the commit, because argocd finds
// the name of a new branch only once Argo CD's cached list of them has expired.
func (f *chartFleet) newBranch(b *testing.B) (commit, image string) {
	b.Helper()
	const template = "web/templates/deployment.yaml"
	image = f.newImage()
	text, err := os.ReadFile(filepath.Join(f.git.Dir, template))
	harness.Check(b, err)
	f.git.Git(b, "switch", "--create", image)
	commit = f.git.Commit(b, map[string]string{template: strings.Replace(string(text), "{{ .Values.image.repository }}", image, 1)})
	f.git.Git(b, "switch", "main")
	return commit, image
}

// argocdDiff logs in, and returns a function that runs Argo CD's own command for one application.
func (f *chartFleet) argocdDiff(b *testing.B) func(name, commit, image string) error {
	b.Helper()
	url, err := f.env.ArgoCDURL(b.Context(), argocd)
	harness.Check(b, err)
	admin, err := f.env.Kube.CoreV1().Secrets(argocd).Get(b.Context(), "argocd-initial-admin-secret", metav1.GetOptions{})
	harness.Check(b, err)
	var session struct{ Token string }
	login := f.env.API(b, "", http.MethodPost, "/api/v1/session", fmt.Sprintf(`{"username":"admin","password":%q}`, admin.Data["password"]))
	harness.Check(b, json.Unmarshal([]byte(login.Body), &session))
	binary, home := harness.Tool(b, tools.ArgoCD), b.TempDir()
	return func(name, commit, image string) error {
		var output strings.Builder
		cmd := exec.CommandContext(b.Context(), binary, "app", "diff", name, "--revision", commit, "--exit-code=false", "--insecure")
		cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + home, "ARGOCD_SERVER=" + strings.TrimPrefix(url, "https://"), "ARGOCD_AUTH_TOKEN=" + session.Token}
		cmd.Stdout, cmd.Stderr = &output, &output
		if err := f.env.Run(cmd); err != nil || !strings.Contains(output.String(), image+":") {
			return errors.Join(err, fmt.Errorf("argocd app diff does not show the new image:\n%s", &output))
		}
		return nil
	}
}

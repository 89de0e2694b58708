package apps_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// owned returns a provider block with an owner, which may be empty.
func (f *fixture) owned(owner string) string {
	return fmt.Sprintf("provider \"slipway\" {\nowner = %q\nconfig_path = %q\n}\n", owner, f.Admin.Kubeconfig)
}

func (f *fixture) mark(name string) string {
	return f.application().GetAnnotations()["slipway-cd.io/"+name]
}

func TestACopyMayUpdateButNotDestroy(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": harness.Deployment("web"), "other/other.yaml": configMap("other", "1")})
	original := f.applied(app{})
	workload := f.workload("web")

	f.workspace(app{path: "other"}).ApplyFails("another Terraform resource or configuration manages it", "adopt = true")
	f.Terraform(t, f.owned("them")+f.hcl(app{})).ApplyFails("already exists")

	// An identical one cannot be told from the original after its state was lost.
	copied := f.workspace(app{})
	harness.Says(t, copied.Apply(), "taken over without proof")
	copied.Write(f.hcl(app{policy: automated}))
	copied.Apply()
	refusal := []string{"may still count on it", "an owner in the provider block", "adopt = true", "slipway down app/" + f.name}
	copied.DestroyFails(refusal...)
	copied.StartDestroy("-refresh=false").MustFail(refusal...)
	copied.StartApply("-replace=slipway_application.this").MustFail(refusal...)

	harness.Says(t, original.Destroy(), "was left in place")
	f.assertUntouched("web", workload)

	copied.Write(f.hcl(app{policy: automated, more: "adopt = true"}))
	copied.Apply()
	copied.Destroy()
	f.assertDeleted("web")
}

func TestANamedOwnerGetsBackWhatItLost(t *testing.T) {
	f := parallel(t, nil)
	config := f.owned(f.name) + project(f.name, "") + f.hcl(app{project: inProject})
	f.Terraform(t, config).Apply()
	workload := f.workload("web")
	again := f.Terraform(t, config)
	harness.Omits(t, again.Apply(), "without proof")
	f.assertUntouched("web", workload)
	again.Destroy()
	f.assertDeleted("web")
}

func TestACreateThatIsStillWaitingIsLeftAlone(t *testing.T) {
	pool := harness.Name("pool")
	f := parallel(t, map[string]string{"web/web.yaml": gated("web", pool), "other/other.yaml": configMap("other", "1")})
	platform := f.Terraform(t, f.owned(f.name)+project(f.name, ""))
	platform.Apply()
	waiting := f.Terraform(t, f.owned(f.name)+f.hcl(app{project: fmt.Sprintf("%q", f.name), timeout: "10m"})).StartApply()
	workload := f.workload("web")

	f.Terraform(t, f.owned(f.name)+f.hcl(app{path: "other"})).ApplyFails("may be waiting for it until")
	harness.Says(t, f.Slipway(t, "down", "--unfinished", "--owner", f.name, "--yes"), "may be waiting for it", "nothing to remove")
	harness.Says(t, platform.Destroy(), "is still used by Application argocd/"+f.name)

	// The project is being deleted, but until it has gone it is not another owner's to replace.
	uid := f.Get(t, harness.Projects, argocd, f.name).GetUID()
	f.Terraform(t, f.owned("them")+project(f.name, `sourceRepos = []`)).ApplyFails("already exists", f.name)
	harness.Equal(t, "the project's UID", f.Get(t, harness.Projects, argocd, f.name).GetUID(), uid)

	f.openGate(pool)
	waiting.MustSucceed()
	f.assertUntouched("web", workload)
}

func TestTheAdviceAfterAFailedCreateWorksWhenPasted(t *testing.T) {
	f := parallel(t, map[string]string{"web/web.yaml": stuck("web", "never")})
	result := failsEarly(t, f.Terraform(t, f.owned("the "+f.name+" team")+f.hcl(app{more: `wait_for = { degraded_grace = "0s" }`})), "marked unfinished")
	f.workload("web")
	f.Shell(t, regexp.MustCompile(`slipway down .*`).FindString(result.Output)+" --yes").MustSucceed()
	f.assertDeleted("web")
}

func TestAnImportYieldsToOtherClaims(t *testing.T) {
	f := parallel(t, nil)
	f.Apply(t, argocd, f.child(f.name, argocd, "default", "web"))
	workload := f.workload("web")
	imported := func() *harness.Workspace {
		ws := f.workspace(app{})
		ws.Import("slipway_application.this", f.name)
		return ws
	}
	early := imported()
	owner := f.Terraform(t, f.owned("them")+f.hcl(app{more: "adopt = true"}))
	owner.Apply()

	for _, ws := range []*harness.Workspace{early, imported()} {
		ws.ApplyFails(`owner "them"`)
		harness.Says(t, ws.Destroy(), "was left in place")
	}
	f.assertUntouched("web", workload)
	owner.AssertEmptyPlan()
}

func TestAdoptTakesAnObjectOnce(t *testing.T) {
	f := parallel(t, nil)
	first, second := f.applied(app{more: "adopt = true"}), f.applied(app{more: "adopt = true"})
	workload, claim := f.workload("web"), f.mark("claim")
	harness.Says(t, first.Apply(), "No longer managed here", "0 added, 0 changed, 0 destroyed")
	harness.Equal(t, "the claim", f.mark("claim"), claim)
	second.AssertEmptyPlan()

	// The warning's way back.
	first.Apply("-replace=slipway_application.this")
	harness.Says(t, second.Destroy(), "was left in place")
	f.assertUntouched("web", workload)
}

func TestAChangedOwnerIsAPlannedUpdate(t *testing.T) {
	f := parallel(t, nil)
	config := project(f.name, "") + f.hcl(app{project: inProject}) + fmt.Sprintf(`
resource "slipway_repository" "this" { url = %q }
resource "slipway_account" "this" { name = %q }
`, f.repo.URL, f.name)
	ws := f.Terraform(t, config)
	ws.Apply()
	workload := f.workload("web")

	ws.Write(f.owned(f.name) + config)
	harness.Says(t, ws.Apply(), "owner has changed", "0 added, 4 changed, 0 destroyed")
	harness.Equal(t, "the owner", f.mark("owner"), f.name)
	ws.AssertEmptyPlan()
	result := f.Terraform(t, config).ApplyFails("already exists")
	harness.Equal(t, "refusals", strings.Count(strings.Join(strings.Fields(result.Output), " "), `(owner "`+f.name+`")`), 3)
	f.assertUntouched("web", workload)
}

func TestACopyDeletesNoProjectCredentialOrAccount(t *testing.T) {
	f := parallel(t, nil)
	config := func(label string) string {
		return strings.ReplaceAll(project(f.name, "")+fmt.Sprintf(`
resource "slipway_repository" "this" { url = %q }
resource "slipway_account" "this" { name = %q }
`, f.repo.URL, f.name), `"this"`, `"`+label+`"`)
	}
	ws := f.Terraform(t, config("this"))
	ws.Apply()
	// A new address in the same configuration is no copy, whichever half comes first.
	ws.Write(config("other"))
	harness.Omits(t, ws.Apply(), "without proof")
	ws.Plan("-destroy")

	copied := f.Terraform(t, config("this"))
	copied.Apply()
	for _, args := range [][]string{{}, {"-refresh=false"}} {
		copied.StartDestroy(args...).MustFail("AppProject argocd/"+f.name+" was not deleted", "Secret argocd/", "ccount argocd/"+f.name+" was not deleted")
	}
	copied.AssertEmptyPlan()
}

// Two configurations without owners, which is the hard case, do at random what users do to one application.
func TestNoRunDeletesAWorkloadUnlessItsHolderAsked(t *testing.T) {
	t.Parallel()
	for seed := range uint64(2) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			f := parallel(t, map[string]string{"v0/web.yaml": harness.Deployment("web"), "v1/web.yaml": harness.Deployment("web", "registry.example.com/app:2")})
			random := rand.New(rand.NewPCG(seed, 13))
			var (
				configs [2]*harness.Workspace
				proxies [2]*sandbox.Proxy
				// holder is the configuration whose create first finished, and workload the UID that it then had.
				holder   *harness.Workspace
				workload string
			)
			for i := range configs {
				configs[i], proxies[i] = f.proxied("")
			}
			for range 14 {
				i, path := random.IntN(2), fmt.Sprint("v", random.IntN(4)/3)
				ws, action := configs[i], []string{"apply", "apply", "apply", "kill", "destroy", "destroy", "lose state"}[random.IntN(7)]
				t.Logf("configuration %d, %s: %s", i, path, action)
				ws.Write(f.hcl(app{path: path}))
				switch action {
				case "apply":
					ws.StartApply().Wait()
				case "kill":
					killAtWrite(t, ws, proxies[i], 1+random.Int32N(2))
				case "destroy":
					ws.StartDestroy().Wait()
				case "lose state":
					harness.Check(t, sandbox.WriteFiles(ws.Dir, map[string]string{"terraform.tfstate": ""}))
				}
				switch live := f.application(); {
				case holder == ws && action == "destroy" && live == nil:
					f.assertDeleted("web")
					holder = nil
				case holder != nil:
					f.assertUntouched("web", workload)
				case live != nil && f.mark("unfinished") == "":
					holder, workload = ws, f.workload("web")
				}
			}
		})
	}
}

package apps_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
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

	// An identical one cannot be told from the original after its state was lost.
	copied := f.workspace(app{})
	harness.Says(t, copied.Apply(), "taken over without proof")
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

func TestACreateThatIsStillWaitingIsLeftAlone(t *testing.T) {
	pool := harness.Name("pool")
	f := parallel(t, map[string]string{"web/web.yaml": gated("web", pool), "other/other.yaml": configMap("other", "1")})
	platform := f.Terraform(t, f.owned(f.name)+project(f.name, ""))
	platform.Apply()
	waiting := f.Terraform(t, f.owned(f.name)+f.hcl(app{project: fmt.Sprintf("%q", f.name), timeout: "10m"})).StartApply()
	workload := f.workload("web")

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

	imported := f.workspace(app{})
	imported.Import("slipway_application.this", f.name)
	imported.ApplyFails(`owner "` + f.name + `"`)
	harness.Says(t, imported.Destroy(), "was left in place")

	// With the owner's name, the loss of state costs no proof.
	again := f.Terraform(t, f.owned(f.name)+config)
	harness.Omits(t, again.Apply(), "without proof")
	f.assertUntouched("web", workload)
	again.Destroy()
	f.assertDeleted("web")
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

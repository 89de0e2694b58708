package mainjob_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// worker is a bare Pod, which Argo CD calls Degraded as soon as it crashes. A Deployment would be Progressing until the timeout.
const worker = "{apiVersion: v1, kind: Pod, metadata: {name: worker, labels: {app: worker}}, spec: {containers: [{name: main, image: worker}]}}"

// stages is examples/stages in a sandbox. Each release is a tag, and the image of that name.
type stages struct {
	*harness.Env
	t    *testing.T
	repo harness.GitRepo
	ws   *harness.Workspace
}

var places = []string{"dev", "canary", "eu", "us"}

func newStages(t *testing.T) *stages {
	env := harness.Fresh(t, harness.Options{})
	s := &stages{Env: env, t: t, repo: env.GitRepo(t, nil)}
	read := func(name string) string {
		text, err := os.ReadFile(filepath.Join("../../../examples/stages", name))
		harness.Check(t, err)
		return string(text)
	}
	s.ws = env.Terraform(t, read("main.tf"))
	s.ws.WriteFile("variables.tf", read("variables.tf"))
	s.ws.Setenv("TF_VAR_kubeconfig", env.Admin.Kubeconfig)
	s.ws.Setenv("TF_VAR_repo_url", s.repo.URL)
	s.ws.Setenv("TF_VAR_stable_for", "1s")
	s.ws.Setenv("TF_VAR_degraded_grace", "1s")
	return s
}

// release tags a version that has more beside its Deployment, and makes it the one to apply.
func (s *stages) release(version, more string) {
	s.repo.Commit(s.t, map[string]string{"shop/all.yaml": harness.Deployment("web", "shop:"+version) + "---\n" + more})
	s.repo.Git(s.t, "tag", version)
	s.ws.Setenv("TF_VAR_release", version)
}

func (s *stages) assertAllRun(version string) {
	s.t.Helper()
	for _, place := range places {
		app, web := s.Get(s.t, harness.Applications, argocd, "shop-"+place), s.Get(s.t, harness.Deployments, "shop-"+place, "web")
		harness.Equal(s.t, "the revision of "+place, harness.Field(app, "spec", "source", "targetRevision"), version)
		harness.Equal(s.t, "the self-heal of "+place, harness.Field(app, "spec", "syncPolicy", "automated", "selfHeal"), "true")
		harness.Says(s.t, harness.Result{Output: harness.Field(web, "spec", "template")}, "shop:"+version)
		harness.Equal(s.t, "the updated pods of "+place, harness.Field(web, "status", "updatedReplicas")+"/"+harness.Field(web, "status", "replicas"), "1/1")
	}
}

func (s *stages) writes(place string, since time.Time) sandbox.Requests {
	var writes sandbox.Requests
	for _, r := range s.Requests(s.t, sandbox.Request{Time: since, User: s.Admin.Name, Resource: "applications", Name: "shop-" + place}) {
		if r.IsWrite() {
			writes = append(writes, r)
		}
	}
	return writes
}

func (s *stages) assertOnlyDevWasWritten(since time.Time) {
	s.t.Helper()
	for _, place := range places {
		harness.Equal(s.t, "whether "+place+" was written", len(s.writes(place, since)) > 0, place == "dev")
	}
}

func TestTheStagesExample(t *testing.T) {
	t.Parallel()
	const undone = "Application argocd/shop-dev was rolled back, and is ready again"
	s := newStages(t)
	s.release("v1", "")
	s.ws.Apply()

	t.Log("a good version reaches every stage, each after the one before")
	began := time.Now()
	s.release("v2", "")
	s.ws.Apply()
	s.assertAllRun("v2")
	for place, before := range map[string]string{"canary": "dev", "eu": "canary", "us": "canary"} {
		first := s.writes(place, began)[0].Time
		harness.Equal(t, "the writes of "+before+" after the first of "+place, len(s.writes(before, first)), 0)
	}

	t.Log("one whose smoke test fails is undone in dev, and stays planned")
	began = time.Now()
	s.release("v3", harness.Hook("smoke-test", "PostSync", sandbox.PodFail))
	s.ws.ApplyFails("smoke-test", undone)
	s.assertAllRun("v2")
	s.assertOnlyDevWasWritten(began)
	harness.Says(t, s.ws.Plan(), "slipway_application.dev will be updated", `"v2" -> "v3"`, "0 to add, 5 to change, 0 to destroy")

	t.Log("so is one that is ready at first, and then crashes")
	s.release("v4", worker)
	s.ws.Setenv("TF_LOG_PROVIDER", "info")
	apply := s.ws.StartApply("-var=stable_for=9m")
	harness.Eventually(t, "dev to be ready", func() bool { return !apply.Running() || strings.Contains(apply.Output(), "has to stay ready") })
	harness.Check(t, s.SetPodFate(t.Context(), "shop-dev", "app=worker", sandbox.PodCrashLoop))
	apply.MustFail("it was ready and did not stay so", undone)
	s.assertAllRun("v2")
	s.assertOnlyDevWasWritten(began)

	t.Log("going back to the good version leaves nothing to do")
	s.ws.Setenv("TF_VAR_release", "v2")
	s.ws.AssertEmptyPlan()
}

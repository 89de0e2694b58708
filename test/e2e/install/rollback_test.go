package install_test

import (
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// aFailedUpgradeIsUndone starts from the configuration that upgradesLogNobodyOut has left.
func aFailedUpgradeIsUndone(t *testing.T, s *site) {
	configure := func(secret, values string) {
		s.Setenv("TF_VAR_secret", secret)
		s.Write(secretVariable + ciToken + s.resource(values, `on_failure = "rollback"`, `admin_password_wo = var.secret`,
			`values_wo = { configs = { secret = { githubSecret = var.secret } } }`))
	}
	good := func() {
		configure("open sesame", `{ configs = { secret = { gitlabSecret = sensitive("old-marked") } } }`)
	}
	good()
	s.Apply()
	token, session, key := s.Output("token"), s.logIn("open sesame"), s.secret("server.secretkey")

	configure("new-secret", `{ configs = { cm = { "ui.bannercontent" = sensitive("new-marked") } }, extraObjects = [`+stalledDeployment+`] }`)
	output := s.ApplyFails("Deployment argocd/stalled", "ImagePullBackOff", "rolled back to revision 4", "Argo CD "+s.stored("app_version")).Output
	s.wantReady()
	harness.Equal(t, "the key, secret and banner", s.secret("server.secretkey")+" "+s.secret("webhook.github.secret")+s.setting("ui.bannercontent"), key+" open sesame")
	if !s.accepts(token) || !s.accepts(session) {
		t.Fatal("a token or a login did not survive the rollback")
	}
	if s.env.Find(t, harness.Deployments, s.name, "stalled") != nil {
		t.Fatal("the failed upgrade's Deployment is still there")
	}
	plan := s.Plan()
	harness.Says(t, plan, address+" will be updated in-place", "extraObjects")
	hides(t, "the output", output+plan.Output, key, "open sesame", "new-secret", "old-marked", "new-marked")

	good()
	s.AssertEmptyPlan()
}

func TestAFailedUpdateKeepsStateAndWhatIsSensitiveInIt(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		s := newSite(t, cli)
		const good = `{ configs = { secret = { gitlabSecret = sensitive("old-marked") } } }`
		s.configure(good)
		s.Apply()
		s.configure(`{ server = { service = { type = "Sideways" } } }`)
		s.ApplyFails("Unsupported value")
		hides(t, "the next plan", s.Plan().Output, "old-marked")

		s.configure(good, `on_failure = "rollback"`)
		harness.Says(t, s.Apply(), "0 added, 1 changed")
		s.release().WantHistory("deployed")
	})
}

package apps_test

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

func TestAReleaseThatCrashesLaterIsNotReady(t *testing.T) {
	f := parallel(t, nil)
	ws := f.workspace(app{more: `wait_for = { stable_for = "3m" }`})
	ws.PlanFails("Invalid wait_for.stable_for", "does not fit in a timeout of 3m0s", "timeouts.create")

	ws.Write(f.hcl(app{more: `wait_for = { stable_for = "2s" }`}) + `output "ready" { value = slipway_application.this.status.ready }`)
	ws.Setenv("TF_LOG_PROVIDER", "info")
	harness.Says(t, ws.Apply(), "it has to stay ready for another 2s")
	ws.AssertEmptyPlan()
	harness.Equal(t, "status.ready", ws.Output("ready"), "true")

	wait := f.StartSlipway(t, "wait", f.name, "--stable-for", "9m")
	hears := func(text string) {
		harness.Eventually(t, text, func() bool { return strings.Contains(wait.Output(), text) })
	}
	hears("it has to stay ready for another 9m0s")
	f.setFate("web", "crash-loop")
	hears("did not stay so: it is Progressing")
	f.setFate("web", "succeed")
	hears("and now has to stay ready for another 9m0s")
	harness.Says(t, wait.Interrupt(), f.name+" is not ready: it was ready and did not stay so (it is Progressing")
}

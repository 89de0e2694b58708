package sandbox_test

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func TestWorkspaceRunsEachCLIWithTheProvider(t *testing.T) {
	t.Parallel()
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		ws := harness.NewWorkspace(t, cli, `output "list" { value = ["a", 1] }`)
		if schema := ws.MustRun("providers", "schema", "-json"); !schema.Contains("config_path") {
			t.Errorf("the provider's schema is missing:\n%s", schema.Output)
		}
		if plan := ws.PlanJSON(); !plan.OutputChanges["list"].Actions.Create() {
			t.Errorf("the plan does not create the output: %+v", plan.OutputChanges)
		}
		ws.Apply()
		ws.AssertEmptyPlan()
		if got := ws.Output("list"); got != `["a",1]` {
			t.Errorf("output = %s", got)
		}
		ws.Write(`output "list" { value = var.absent }`)
		ws.ApplyFails(`An input variable with the name "absent" has not been declared. This variable can be declared with a variable "absent" {} block.`)
	})
}

func TestWorkspaceInterruptsAndKillsACommand(t *testing.T) {
	t.Parallel()
	ws := harness.NewWorkspace(t, tools.Terraform, `resource "time_sleep" "long" { create_duration = "1h" }`)
	ws.UseProviders(tools.TimeProvider)
	startApply := func() *harness.Command {
		apply := ws.StartApply()
		harness.Eventually(t, "the create to start", func() bool { return !apply.Running() || strings.Contains(apply.Output(), "Creating...") })
		return apply
	}
	if result := startApply().Interrupt(); result.ExitCode != 1 || !result.Contains("Interrupt received") {
		t.Errorf("after an interrupt: exit code %d\n%s", result.ExitCode, result.Output)
	}
	if result := startApply().Kill(); result.ExitCode != -1 {
		t.Errorf("after a kill: exit code %d\n%s", result.ExitCode, result.Output)
	}
}

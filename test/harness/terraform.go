package harness

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/Masterminds/semver/v3"
	tfjson "github.com/hashicorp/terraform-json"
)

// Start starts any command in the background, after init if the files may need it. If init fails, it returns that.
func (w *Workspace) Start(args ...string) *Command {
	w.t.Helper()
	if !w.initialized && args[0] != "init" {
		if init := startCommand(w.t, w.Dir, w.env, w.cli, []string{"init"}); init.Wait().ExitCode != 0 {
			return init
		}
		w.initialized = true
	}
	return startCommand(w.t, w.Dir, w.env, w.cli, args)
}

// StartApply starts apply -auto-approve in the background.
func (w *Workspace) StartApply(args ...string) *Command {
	w.t.Helper()
	return w.Start(append([]string{"apply", "-auto-approve"}, args...)...)
}

// StartDestroy starts destroy -auto-approve in the background.
func (w *Workspace) StartDestroy(args ...string) *Command {
	w.t.Helper()
	return w.Start(append([]string{"destroy", "-auto-approve"}, args...)...)
}

// Run runs any command to its end, whatever its exit code.
func (w *Workspace) Run(args ...string) Result {
	w.t.Helper()
	return w.Start(args...).Wait()
}

// MustRun runs any command, which must succeed.
func (w *Workspace) MustRun(args ...string) Result {
	w.t.Helper()
	return w.Start(args...).MustSucceed()
}

// Apply must succeed.
func (w *Workspace) Apply(args ...string) Result {
	w.t.Helper()
	return w.StartApply(args...).MustSucceed()
}

// ApplyFails must fail with each of the texts in its error.
func (w *Workspace) ApplyFails(texts ...string) Result {
	w.t.Helper()
	return w.StartApply().MustFail(texts...)
}

// ApplyTimesOut is ApplyFails for an error that only comes when a timeout runs out, which configure writes into the
// configuration. A busy machine can use up a short one before the wait under test has begun, so a failure with other
// words is tried again with twice as long. No attempt may succeed.
func (w *Workspace) ApplyTimesOut(timeout time.Duration, configure func(timeout string), texts ...string) Result {
	w.t.Helper()
	for ; ; timeout *= 2 {
		configure(timeout.String())
		apply := w.StartApply()
		complaint := Result{Output: apply.MustFail().Stderr}
		if timeout > waitTimeout/4 || !slices.ContainsFunc(texts, func(text string) bool { return !complaint.Contains(text) }) {
			return apply.MustFail(texts...)
		}
	}
}

// Plan must succeed.
func (w *Workspace) Plan(args ...string) Result {
	w.t.Helper()
	return w.MustRun(append([]string{"plan"}, args...)...)
}

// PlanFails must fail with each of the texts in its error.
func (w *Workspace) PlanFails(texts ...string) Result {
	w.t.Helper()
	return w.Start("plan").MustFail(texts...)
}

// Destroy must succeed.
func (w *Workspace) Destroy(args ...string) Result {
	w.t.Helper()
	return w.StartDestroy(args...).MustSucceed()
}

// DestroyFails must fail with each of the texts in its error.
func (w *Workspace) DestroyFails(texts ...string) Result {
	w.t.Helper()
	return w.StartDestroy().MustFail(texts...)
}

// Import must succeed.
func (w *Workspace) Import(address, id string) Result {
	w.t.Helper()
	return w.MustRun("import", address, id)
}

// AssertEmptyPlan fails the test if a plan would change anything, outputs included.
func (w *Workspace) AssertEmptyPlan() Result {
	w.t.Helper()
	result := w.Run("plan", "-detailed-exitcode")
	if result.ExitCode != 0 {
		w.t.Fatalf("the plan should be empty, but exited with %d:\n%s", result.ExitCode, result.Output)
	}
	return result
}

// PlanJSON saves a plan as the file "tfplan" under Dir, and returns its machine-readable form.
func (w *Workspace) PlanJSON(args ...string) *tfjson.Plan {
	w.t.Helper()
	w.Plan(append([]string{"-out=tfplan"}, args...)...)
	var plan tfjson.Plan
	Check(w.t, json.Unmarshal([]byte(w.MustRun("show", "-json", "tfplan").Stdout), &plan))
	return &plan
}

// Output returns an output, sensitive or not: a string as it is, anything else as compact JSON.
func (w *Workspace) Output(name string) string {
	w.t.Helper()
	var state struct {
		Outputs map[string]struct{ Value json.RawMessage }
	}
	Check(w.t, json.Unmarshal([]byte(w.State()), &state))
	output, ok := state.Outputs[name]
	if !ok {
		w.t.Fatalf("the state has no output %q", name)
	}
	var text string
	if json.Unmarshal(output.Value, &text) == nil {
		return text
	}
	compact, err := json.Marshal(output.Value)
	Check(w.t, err)
	return string(compact)
}

// AssertIdentity fails the test unless some resource in state has an identity with that part.
// It passes with a CLI that stores none, as those before 1.12 do.
func (w *Workspace) AssertIdentity(part, want string) {
	w.t.Helper()
	var state struct {
		Version   string `json:"terraform_version"`
		Resources []struct {
			Instances []struct{ Identity map[string]string }
		}
	}
	Check(w.t, json.Unmarshal([]byte(w.State()), &state))
	found := semver.MustParse(state.Version).LessThan(semver.MustParse("1.12"))
	for _, r := range state.Resources {
		for _, instance := range r.Instances {
			found = found || instance.Identity[part] == want
		}
	}
	if !found {
		w.t.Errorf("no identity in state has %s = %q: %+v", part, want, state.Resources)
	}
}

// State returns the text of the state file, or "" if there is none yet.
func (w *Workspace) State() string {
	w.t.Helper()
	state, err := os.ReadFile(filepath.Join(w.Dir, "terraform.tfstate"))
	if !os.IsNotExist(err) {
		Check(w.t, err)
	}
	return string(state)
}

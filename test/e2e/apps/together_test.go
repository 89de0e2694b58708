package apps_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

// A story is a test that shares its Terraform runs with others, since a run costs more than an application does.
// It returns one step for each run. Whatever it declares must have its fixture's name in its address.
type story func(f *fixture) []step

// A step is a story's share of one apply. If no story has any configuration left, the run is a destroy.
type step struct {
	config string
	// replace is an address to replace.
	replace string
	// before, during and after may be nil.
	before, during, after func()
	// fails lists what the story's errors say. Without it, there may be none. None may be a timeout.
	fails []string
	// says and omits are about all that the run reports of the story.
	says, omits []string
	// inspect, unless nil, gets the story's errors.
	inspect func(errors string)
	// quiet asks for a plan afterwards, which must have no change for the story.
	quiet bool
}

// together runs the stories in one workspace. They all end with the last run, so a shorter one begins later.
func together(t *testing.T, stories map[string]story) {
	t.Helper()
	t.Parallel()
	env := harness.Shared(t)
	ws := env.Terraform(t, "")
	type told struct {
		*fixture
		title string
		steps []step
	}
	var all []told
	runs := 0
	for title, tell := range stories {
		f := newFixture(t, env, nil)
		f.shared = ws
		all = append(all, told{f, title, tell(f)})
		runs = max(runs, len(all[len(all)-1].steps))
	}
	for run := range runs {
		each := func(do func(s told, now step)) {
			for _, s := range all {
				if i := len(s.steps) - runs + run; i >= 0 {
					do(s, s.steps[i])
				}
			}
		}
		call := func(s told, hook func()) {
			if hook != nil {
				t.Logf("run %d: %s (%s)", run+1, s.title, s.name)
				hook()
			}
		}
		config, args, failing, quiet := "", []string{"-json", "-parallelism=30"}, false, false
		each(func(s told, now step) {
			call(s, now.before)
			config, failing, quiet = config+now.config, failing || len(now.fails) > 0, quiet || now.quiet
			if now.replace != "" {
				args = append(args, "-replace="+now.replace)
			}
		})
		start := ws.StartDestroy
		if config != "" {
			ws.Write(config)
			start = ws.StartApply
		}
		command := start(args...)
		each(func(s told, now step) { call(s, now.during) })
		result := command.Wait()
		if (result.ExitCode != 0) != failing {
			t.Fatalf("run %d exited with %d:\n%s", run+1, result.ExitCode, messages(t, result, "", "error"))
		}
		each(func(s told, now step) {
			t.Logf("run %d: %s (%s)", run+1, s.title, s.name)
			errors, everything := harness.Result{Output: messages(t, result, s.name, "error")}, harness.Result{Output: messages(t, result, s.name, "")}
			if len(now.fails) == 0 {
				harness.Equal(t, "the errors", errors.Output, "")
			}
			harness.Says(t, errors, now.fails...)
			harness.Omits(t, errors, "Timed out")
			harness.Says(t, everything, now.says...)
			harness.Omits(t, everything, now.omits...)
			if now.inspect != nil {
				now.inspect(errors.Output)
			}
			call(s, now.after)
		})
		if quiet {
			plan := ws.Plan("-json")
			each(func(s told, now step) {
				if now.quiet {
					harness.Omits(t, harness.Result{Output: messages(t, plan, s.name, "")}, "Plan to")
				}
			})
		}
	}
}

// messages returns those of a run with -json that mention a name, and are of a level unless that is empty.
func messages(t *testing.T, result harness.Result, name, level string) string {
	t.Helper()
	var found strings.Builder
	for line := range strings.Lines(result.Stdout) {
		var message struct {
			Level      string `json:"@level"`
			Text       string `json:"@message"`
			Diagnostic struct{ Detail string }
		}
		if err := json.Unmarshal([]byte(line), &message); err != nil {
			t.Fatalf("%v in:\n%s", err, result.Output)
		}
		if strings.Contains(line, name) && slices.Contains([]string{"", message.Level}, level) {
			found.WriteString(message.Text + "\n" + message.Diagnostic.Detail + "\n")
		}
	}
	return found.String()
}

// own is hcl for a story. A label is also the end of the application's name.
func (f *fixture) own(a app) string {
	if a.label != "" {
		a.name = f.name + "-" + a.label
	}
	a.label = strings.TrimSuffix(f.name+"-"+a.label, "-")
	return f.hcl(a)
}

// ownProject is project for a story, and inOwnProject refers to it.
func (f *fixture) ownProject(name, more string) string {
	return strings.Replace(project(name, more), `"this"`, `"`+f.name+`"`, 1)
}

func (f *fixture) inOwnProject() string { return "slipway_project." + f.name + ".name" }

// ownSet is set for a story. The set's name ends in the label.
func (f *fixture) ownSet(label, generator, more string) string {
	return strings.Replace(f.set(label, generator, more), `"`+label+`"`, `"`+f.name+"-"+label+`"`, 1)
}

func (f *fixture) commit(files map[string]string) string {
	f.t.Helper()
	return f.repo.Commit(f.t, files)
}

func (f *fixture) assertLastSync(want string, path ...string) {
	f.t.Helper()
	harness.Equal(f.t, "the last sync's "+strings.Join(path, "."), harness.Field(f.application(), append([]string{"status", "operationState"}, path...)...), want)
}

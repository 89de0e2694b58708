package provider

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/provider/pairing"
)

// tokenJournal is the journal of this working directory and backend, since one directory can serve
// several backends in turn. Its run is the Terraform that launched this process and those of the other aliases.
var tokenJournal = sync.OnceValue(func() *access.Journal {
	backend, _ := os.ReadFile(filepath.Join(cmp.Or(os.Getenv("TF_DATA_DIR"), ".terraform"), "terraform.tfstate"))
	return &access.Journal{Dir: filepath.Join(pairing.Dir(), "tokens", pairing.FileName(string(backend))), Run: thisRun}
})

// thisRun is read at the start, because a process whose parent has died gets another.
var thisRun = access.RunOf(os.Getppid())

// returnToken tells the journal that Terraform has been given a token for its state.
func returnToken(id string) {
	// The next run may read another state than one that the command line names, so its absence there would prove nothing.
	if slices.ContainsFunc(commandLine(), func(arg string) bool { return strings.HasPrefix(strings.TrimLeft(arg, "-"), "state") }) {
		tokenJournal().Forget(id)
		return
	}
	tokenJournal().Returned(id)
}

// forgetSavedToken drops the notes of a token that is in state. Terraform upgrades the state
// of all that it plans, also without a refresh and for what it is about to forget.
func forgetSavedToken(req *tfprotov6.UpgradeResourceStateRequest) {
	var state struct{ ID string }
	if req.TypeName == "slipway_token" && req.RawState != nil && json.Unmarshal(req.RawState.JSON, &state) == nil {
		tokenJournal().Forget(state.ID)
	}
}

// commandLine returns Terraform's arguments: those from the environment and then, on Linux only, those that it was called with.
var commandLine = sync.OnceValue(func() []string {
	given, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", os.Getppid()))
	return append(strings.Fields(os.Getenv("TF_CLI_ARGS")+" "+os.Getenv("TF_CLI_ARGS_apply")), strings.FieldsFunc(string(given), func(r rune) bool { return r == 0 })...)
})

var partialFlag = regexp.MustCompile(`^["']?--?(target|exclude|state)`)

// plansWhole reports whether a command plans all of state and then applies that plan. The plugin protocol does not say.
func plansWhole(args []string) bool {
	if !slices.Contains(args, "apply") || slices.ContainsFunc(args, partialFlag.MatchString) {
		return false
	}
	// A saved plan is the last argument, unless that is a flag or the value of one.
	last := len(args) - 1
	return args[last] == "apply" && !slices.Contains(args[:last], "apply") || strings.HasPrefix(args[last], "-") ||
		slices.Contains([]string{"-var", "-var-file", "-replace", "-parallelism", "-lock-timeout"}, args[last-1])
}

package provider

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"syscall"

	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
)

// A run can die between listing a new token and saving it. In the cluster that token
// looks like any other, so its ID is noted in the working directory, with the run that
// made it, until that lets the provider go or a later run finds the token in state.
// A note that is missing revokes nothing.
const (
	// listedTokens have not been handed to Terraform for its state.
	listedTokens = "listed"
	// returnedTokens have, and it may have saved them.
	returnedTokens = "returned"
)

// tokenNotes is the subject of one stage's notes. One directory can serve several backends in turn.
func tokenNotes(stage string) string {
	backend, _ := os.ReadFile(filepath.Join(cmp.Or(os.Getenv("TF_DATA_DIR"), ".terraform"), "terraform.tfstate"))
	return filepath.Join("tokens", digestName(string(backend)), stage)
}

func (n *planNotes) listingToken(id string) {
	n.put(tokenNotes(listedTokens), holding{Claim: id, ID: thisRun})
}

func (n *planNotes) returningToken(id string) {
	forgetToken(id)
	returned.Store(id, true)
	// A state that the command line names is not the one that the next run is sure to read.
	if !slices.ContainsFunc(commandLine(), func(arg string) bool { return strings.HasPrefix(strings.TrimLeft(arg, "-"), "state") }) {
		n.put(tokenNotes(returnedTokens), holding{Claim: id, ID: thisRun})
	}
}

// returned holds the IDs of the tokens that this process has handed to Terraform.
var returned sync.Map

// forgetReturnedTokens is for when Terraform has closed the provider in good order. If one of
// them is missing from state after that, someone may have taken it out in order to keep it.
func forgetReturnedTokens() {
	for id := range returned.Range {
		forgetToken(id.(string))
	}
}

func forgetToken(id string) {
	for _, stage := range []string{listedTokens, returnedTokens} {
		_ = os.Remove(noteFile(tokenNotes(stage), id))
	}
}

// sawState drops the notes of a token that is in state. Terraform makes this call
// for all that it plans, also without a refresh and for what it is about to forget.
func sawState(req *tfprotov6.UpgradeResourceStateRequest) {
	var state struct{ ID string }
	if req.TypeName == "slipway_token" && req.RawState != nil && json.Unmarshal(req.RawState.JSON, &state) == nil {
		forgetToken(state.ID)
	}
}

// abandonedTokens returns the IDs that runs which have ended left to nobody. A returned
// token counts only if sawAll says that every token in state has had its notes dropped.
func (n *planNotes) abandonedTokens(sawAll bool) (ids []string) {
	notes := n.all(tokenNotes(listedTokens))
	if sawAll {
		notes = append(notes, n.all(tokenNotes(returnedTokens))...)
	}
	for _, note := range notes {
		first, _, _ := strings.Cut(note.ID, " ")
		if pid, err := strconv.Atoi(first); err == nil && note.ID != thisRun && runOf(pid) != note.ID {
			ids = append(ids, note.Claim)
		}
	}
	return ids
}

// thisRun is the Terraform that launched this process, and those of its other aliases.
var thisRun = runOf(os.Getppid())

// runOf names a process by its ID and, on Linux, its start, since containers reuse IDs. It is empty once that has ended.
func runOf(pid int) string {
	if stat, err := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid)); err == nil {
		// The state and the start are fields 3 and 22. Field 2 is a name in brackets, which may hold anything.
		if fields := strings.Fields(string(stat[strings.LastIndex(string(stat), ")")+1:])); len(fields) > 19 && fields[0] != "Z" {
			return fmt.Sprint(pid, " ", fields[19])
		}
		return ""
	}
	if process, err := os.FindProcess(pid); err != nil || errors.Is(process.Signal(syscall.Signal(0)), os.ErrProcessDone) {
		return ""
	}
	return strconv.Itoa(pid)
}

// commandLine returns the arguments of this run, those from the environment first. Only Linux tells the rest.
var commandLine = sync.OnceValue(func() []string {
	given, _ := os.ReadFile(fmt.Sprintf("/proc/%d/cmdline", os.Getppid()))
	return append(strings.Fields(os.Getenv("TF_CLI_ARGS")+" "+os.Getenv("TF_CLI_ARGS_apply")), strings.FieldsFunc(string(given), func(r rune) bool { return r == 0 })...)
})

var partialFlag = regexp.MustCompile(`^["']?--?(target|exclude|state)`)

// plansWhole reports whether a command applies a plan that it has itself made of all of state. The protocol does not say.
func plansWhole(args []string) bool {
	if !slices.Contains(args, "apply") || slices.ContainsFunc(args, partialFlag.MatchString) {
		return false
	}
	// A saved plan is the last argument, unless that is a flag or the value of one.
	last := len(args) - 1
	return args[last] == "apply" && !slices.Contains(args[:last], "apply") || strings.HasPrefix(args[last], "-") ||
		slices.Contains([]string{"-var", "-var-file", "-replace", "-parallelism", "-lock-timeout"}, args[last-1])
}

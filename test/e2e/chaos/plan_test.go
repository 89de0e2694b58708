package chaos_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/test/sandbox"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

type phase int

const (
	create phase = iota
	update
	// badRelease is an update of the applications that cannot become ready, and has to be rolled back.
	badRelease
	destroy
)

func (p phase) String() string { return [...]string{"create", "update", "bad-release", "destroy"}[p] }

// A disruption is what happens once in a phase, on top of the faults of single requests.
type disruption string

const (
	noDisruption      disruption = "nothing else happens"
	restartAPIServer  disruption = "the API server restarts"
	restartController disruption = "Argo CD's controller restarts"
	killCLI           disruption = "the CLI is killed"
	killProvider      disruption = "the provider is killed"
	// loseRunner is a kill under a remote backend, which saves state only now and then.
	loseRunner disruption = "the CLI is killed and its state is not saved"
	// rival is a second run from the same state, as if that had no lock.
	rival disruption = "a second run starts"
)

var disruptions = []disruption{noDisruption, restartAPIServer, restartController, killCLI, killProvider, loseRunner, rival}

// disruptionsOf has more kills for the bad release, since a rollback is several steps that only the provider takes.
func disruptionsOf(ph phase) []disruption {
	if ph == badRelease {
		return slices.Concat(disruptions, []disruption{killCLI, killProvider, loseRunner})
	}
	return disruptions
}

// A certainWrite is a kind of write that a phase makes at least so many times, whatever goes wrong.
type certainWrite struct {
	resource, name string
	times          int
}

func certainWritesOf(ph phase) []certainWrite {
	all := len(solo) + len(fleet) + len(generated)
	return map[phase][]certainWrite{
		create: {
			{"serviceaccounts", "", 5}, {"jobs", "", 1}, {"configmaps", "", 10}, {"secrets", "", 4}, {"deployments", "", 4},
			{"secrets", "argocd-secret", 2}, {"appprojects", "", 2}, {"applicationsets", "", 2}, {"applications", "", *apps}, {"applications", "", 3 * *apps},
		},
		update: {
			{"jobs", "", 1}, {"configmaps", "", 8}, {"secrets", "", 5}, {"deployments", "", 4},
			{"secrets", "argocd-secret", 3}, {"appprojects", "", 3}, {"applicationsets", "", 2}, {"applications", "", *apps}, {"applications", "", 3 * *apps},
		},
		// An application is written, paused, given its old spec, resumed and marked finished. A set is not paused.
		badRelease: {
			{"applications", solo[0], 5}, {"applications", "", 2 * *apps}, {"applicationsets", "", 3},
			{"applications", fleet[0], 5}, {"applications", "", 10 * *apps}, {"applications", "", 10 * *apps},
		},
		destroy: {
			{"applications", "", all}, {"applications", "", all}, {"applicationsets", "", 3}, {"appprojects", "", 2},
			{"deployments", "", 4}, {"configmaps", "", 8}, {"secrets", "", 6}, {"serviceaccounts", "", 5}, {"leases", "", 2},
		},
	}[ph]
}

// A trouble is all that goes wrong in the first run of a phase.
type trouble struct {
	// key seeds the fates of single requests, of which percent meet a fault.
	key     uint64
	percent uint64

	disruption disruption
	// The disruption comes at the nth write that matches at: before it reaches the API server, or else just after.
	at     sandbox.Request
	nth    int
	before bool
	// rivalSavesLast makes the second run's state the one that remains.
	rivalSavesLast bool
}

func (t trouble) String() string {
	text := fmt.Sprintf("%d%% of requests fail, and %s", t.percent, t.disruption)
	if t.disruption == noDisruption {
		return text
	}
	when := map[bool]string{true: "before", false: "after"}[t.before]
	return strings.TrimSpace(fmt.Sprintf("%s %s write %d to %s %s", text, when, t.nth, t.at.Resource, t.at.Name))
}

// A plan is everything that a seed decides. The timing of the cluster is not among that.
type plan struct {
	seed     uint64
	cli      tools.Tool
	troubles [destroy + 1]trouble
	// rollsBack sets on_failure = "rollback" throughout, and adds the bad release.
	rollsBack bool
	// revertsAtOnce gives up a disrupted bad release without running it again first.
	revertsAtOnce bool
}

func planOf(seed uint64) plan {
	random := rand.New(rand.NewPCG(seed, 0))
	p := plan{seed: seed, cli: []tools.Tool{tools.Tofu, tools.Terraform}[seed%2], rollsBack: seed%3 != 2}
	for _, ph := range []phase{create, update, destroy, badRelease} {
		writes, possible := certainWritesOf(ph), disruptionsOf(ph)
		write := writes[random.IntN(len(writes))]
		p.troubles[ph] = trouble{
			key: random.Uint64(), percent: 3 + random.Uint64N(18),
			disruption: possible[random.IntN(len(possible))],
			at:         sandbox.Request{Resource: write.resource, Name: write.name}, nth: 1 + random.IntN(write.times),
			before: random.IntN(2) == 0, rivalSavesLast: random.IntN(2) == 0,
		}
	}
	p.revertsAtOnce = random.IntN(3) == 0 && p.troubles[badRelease].disruption != noDisruption
	return p
}

func (p plan) String() string {
	text := fmt.Sprintf("seed %d, with %s", p.seed, p.cli)
	for ph, t := range p.troubles {
		if phase(ph) != badRelease || p.rollsBack {
			text += fmt.Sprintf("\n%s: %s", phase(ph), t)
		}
	}
	if p.rollsBack && p.revertsAtOnce {
		text += "\nthe bad release is reverted at once"
	}
	return text
}

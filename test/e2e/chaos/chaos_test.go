// Package chaos_test creates, updates, rolls back and destroys a whole installation while things go wrong, as a seed decides.
package chaos_test

import (
	"flag"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

var (
	seeds = flag.String("seeds", "1,2", "the seeds to run, such as 7 or 1-50,99")
	lanes = flag.Int("lanes", 2, "how many seeds run at once, each in its own sandbox")
	apps  = flag.Int("apps", 3, "how many applications wait for themselves, and how many are under one slipway_wait")
)

// seedsPerSandbox seeds share a sandbox, since each leaves it empty. Only the first meets a cluster without the CRDs.
const seedsPerSandbox = 5

func TestMain(m *testing.M) { harness.Main(m) }

func TestRunningAgainMendsWhateverWentWrong(t *testing.T) {
	all, err := parseSeeds(*seeds)
	harness.Check(t, err)
	if *lanes < 1 || *apps < 1 {
		t.Fatal("-lanes and -apps must be 1 or more")
	}
	solo, fleet = numbered("solo", *apps), numbered("fleet", *apps)
	for lane := range slices.Chunk(all, (len(all)+*lanes-1) / *lanes) {
		t.Run(fmt.Sprint("lane from ", lane[0]), func(t *testing.T) {
			t.Parallel()
			runLane(t, lane)
		})
	}
}

func runLane(t *testing.T, pending []uint64) {
	for len(pending) > 0 {
		batch, done := pending[:min(seedsPerSandbox, len(pending))], 1
		t.Run(fmt.Sprint("sandbox from ", batch[0]), func(t *testing.T) {
			c := newCluster(t)
			for i, seed := range batch {
				done = i + 1
				if !t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) { runSeed(t, c, seed) }) {
					t.Logf("seed %d failed. Repeat it with `make chaos SEEDS=%[1]d APPS=%d`, or after its predecessors with SEEDS=%s", seed, *apps, joinSeeds(batch[:done]))
					return // What it left behind would fail the next.
				}
			}
		})
		pending = pending[done:]
	}
}

func runSeed(t *testing.T, c *cluster, seed uint64) {
	p := planOf(seed)
	t.Log(p)
	s := newScenario(t, c, p)

	s.runPhase(create)
	s.runPhase(update)
	if p.rollsBack {
		s.runBadRelease()
	}
	s.assertNoWorkloadWasDeleted()
	s.runPhase(destroy)
	// Go prints a subtest's result only when its parent ends, which is late for a long run.
	fmt.Printf("seed %d passed\n", seed)
}

func parseSeeds(text string) ([]uint64, error) {
	var all []uint64
	for part := range strings.SplitSeq(text, ",") {
		from, to, isRange := strings.Cut(strings.TrimSpace(part), "-")
		if !isRange {
			to = from
		}
		first, firstErr := strconv.ParseUint(from, 10, 32)
		last, lastErr := strconv.ParseUint(to, 10, 32)
		if firstErr != nil || lastErr != nil || last < first {
			return nil, fmt.Errorf("%q is neither a seed nor a range such as 1-50", part)
		}
		for seed := first; seed <= last; seed++ {
			all = append(all, seed)
		}
	}
	return all, nil
}

func joinSeeds(all []uint64) string {
	return strings.ReplaceAll(strings.Trim(fmt.Sprint(all), "[]"), " ", ",")
}

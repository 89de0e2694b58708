package core

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
)

func TestANamedOwnerGetsBackWhatItLost(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		r := a.resourceFor("web", "us")
		r.apply().succeeds()
		assertUntouched := a.runs("web")
		r.loseState()
		harness.Omits(t, r.apply().succeeds(), "without proof")
		assertUntouched()
		r.destroy().succeeds()
		a.assertDestroyed("web")
	})
}

func TestOnlyAnIdenticalCopyWithoutAnOwnerIsTakenForLostState(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		original := a.resourceFor("web", "")
		original.apply().succeeds()
		assertUntouched := a.runs("web")
		a.resourceFor("web", "").apply(otherPath).fails("another Terraform resource or configuration manages it")
		a.resourceFor("web", "them").apply().fails("already exists")

		copied := a.resourceFor("web", "")
		harness.Says(t, copied.apply().succeeds(), "taken over without proof")
		copied.apply(otherPath).succeeds()
		copied.destroy().fails("may still count on it")
		harness.Says(t, original.destroy().succeeds(), "was left in place")
		assertUntouched()
	})
}

func TestACreateThatIsStillWaitingIsNotTaken(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.finds("web", "progressing")
		waiting := a.resourceFor("web", "us").apply().goesOnFor(time.Minute)
		other := a.resourceFor("web", "us")
		other.apply(otherPath).fails("may be waiting for it until")
		waiting.timesOut()

		a.finds("web", "healthy")
		other.apply(otherPath).succeeds()
	})
}

func TestAnImportYieldsToOtherClaims(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.addApp("web")
		assertUntouched := a.runs("web")
		early := a.resourceFor("web", "").imported()
		owner := a.resourceFor("web", "them")
		owner.adopt = true
		owner.apply().succeeds()

		for _, r := range []*playedResource{early, a.resourceFor("web", "").imported()} {
			r.apply().fails(`owner "them"`)
			harness.Says(t, r.destroy().succeeds(), "was left in place")
		}
		assertUntouched()
		review := owner.claim(owner.state.claim).Review(a.key("web"), a.app("web"), time.Now())
		harness.Equal(t, "the owner's refresh", review, ownership.Review{ID: owner.state.claim})
	})
}

// Two configurations without owners, which is the hard case, do at random what users do to one application.
func TestNoRunDeletesAWorkloadUnlessItsHolderAsked(t *testing.T) {
	t.Parallel()
	for seed := range uint64(8) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
				random := rand.New(rand.NewPCG(seed, 13))
				configs := []*playedResource{a.resourceFor("web", ""), a.resourceFor("web", "")}
				// holder is the configuration whose create first finished.
				var holder *playedResource
				var assertUntouched func()
				for range 14 {
					i, spec := random.IntN(2), fmt.Sprintf("source: {path: v%d}", random.IntN(4)/3)
					r, action := configs[i], []string{"apply", "apply", "apply", "kill", "destroy", "destroy", "lose state"}[random.IntN(7)]
					t.Logf("configuration %d, %s: %s", i, spec, action)
					switch action {
					case "apply":
						<-r.apply(spec).done
					case "kill":
						r.applyKilledAt(1+random.Int32N(2), spec)
					case "destroy":
						<-r.destroy().done
					case "lose state":
						r.loseState()
					}
					switch live := a.app("web"); {
					case holder == r && action == "destroy" && live == nil:
						a.assertDestroyed("web")
						holder = nil
					case holder != nil:
						assertUntouched()
					case live != nil && a.marksOf("web").Unfinished == ownership.Finished:
						holder, assertUntouched = r, a.runs("web")
					}
				}
			})
		})
	}
}

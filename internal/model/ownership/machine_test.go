package ownership

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
)

// A world is one name in a cluster, and two configurations that both want it.
type world struct {
	t       *testing.T
	random  *rand.Rand
	now     time.Time
	configs [2]*configuration
	history []string

	live *kube.Object
	spec int
	// holder is whose the workload really is, which the table never gets to see.
	// It is nil until some create has finished, since nobody counts on the workload before that.
	holder *configuration
	// waiter is the killed run that, for all anyone knows, is still waiting.
	waiter    *configuration
	deletions int
}

type configuration struct {
	name, owner string
	// state is the claim ID, or empty.
	state string
}

// The ways in which a run can end.
const (
	succeeds = iota
	fails
	killedWaiting
	killedBeforeSaving
	endings
)

func (w *world) fail(format string, args ...any) {
	w.t.Helper()
	w.t.Fatalf("%s, after:\n%s", fmt.Sprintf(format, args...), strings.Join(w.history, "\n"))
}

// write does what the provider does around the table, and reports whether state was saved.
func (w *world) write(c *configuration, t Takeover, spec, ending int) bool {
	t.Claim, t.Deadline = terraform(NextID(t.Previous), c.owner), w.now.Add(10*time.Minute)
	marks, err := t.Decide(web, w.live, spec == w.spec, w.now)
	if err != nil {
		return false
	}
	explicit := t.Adopt || IsProvisional(t.Previous)
	if w.live != nil && spec != w.spec && !explicit && t.Previous == "" && len(t.Replaces) == 0 && MarksOf(w.live).Waiting(w.now) {
		w.fail("%s overwrote the create that %s was waiting for", c.name, w.waiter.name)
	}
	if w.live == nil {
		w.live, w.holder = marked(kube.NewID(), Marks{}), nil
	} else if holder := MarksOf(w.live).Claim.Owner; holder != c.owner && !explicit {
		w.fail("%s took the object of owner %q", c.name, holder)
	}
	if explicit && w.holder != nil {
		w.holder = c
	}
	switch w.spec, w.waiter = spec, c; ending {
	case fails:
		marks.Deadline = time.Time{}
	case succeeds, killedBeforeSaving:
		if marks.Progress = (Progress{}); w.holder == nil {
			w.holder = c
		}
	}
	marks.Put(w.live)
	saved := ending == succeeds || (ending == fails && t.Previous != "")
	if saved {
		c.state = t.Claim.ID
	}
	return saved
}

func (w *world) remove(c *configuration, claimID string) error {
	if w.live == nil {
		return nil
	}
	may, err := terraform(claimID, c.owner).MayRemove(web, w.live, Cascade, w.now)
	if may {
		w.delete(c)
	}
	return err
}

func (w *world) delete(by *configuration) {
	if w.holder != nil && w.holder != by {
		w.fail("%s deleted the workload of %s", by.name, w.holder.name)
	}
	w.live, w.deletions = nil, w.deletions+1
}

func (w *world) step() {
	c, spec, ending := w.configs[w.random.IntN(2)], w.random.IntN(2), w.random.IntN(endings)
	if w.live == nil {
		c.state = "" // A refresh finds that out.
	}
	action := []string{"apply", "apply", "apply", "destroy", "destroy", "replace", "adopt", "import", "lose state", "clean up", "time passes"}[w.random.IntN(11)]
	w.history = append(w.history, fmt.Sprintf("%s: %s (spec %d, ending %d)", c.name, action, spec, ending))
	switch old := c.state; {
	case action == "apply", action == "adopt":
		w.write(c, Takeover{Previous: c.state, Adopt: action == "adopt"}, spec, ending)
	case action == "destroy" && old != "":
		if w.remove(c, old) == nil && ending != killedBeforeSaving {
			c.state = ""
		}
	case action == "replace" && old != "":
		if w.write(c, Takeover{Replaces: []string{old}}, spec, ending) {
			if _ = w.remove(c, old); w.live == nil {
				w.fail("create_before_destroy deleted what it had just created")
			}
		}
	case action == "import" && old == "" && w.live != nil:
		// An import is as deliberate as adopt, and is followed by its first apply.
		c.state = ProvisionalID(w.live)
		w.write(c, Takeover{Previous: c.state}, spec, succeeds)
	case action == "lose state":
		c.state = ""
	case action == "clean up" && w.live != nil && MarksOf(w.live).Leftover(c.owner, w.now):
		if w.holder != nil && MarksOf(w.live).Claim.Owner != c.owner {
			w.fail("a clean-up removed another owner's object")
		}
		if w.holder != nil && w.holder.state != "" && terraform(w.holder.state, w.holder.owner).Holds(w.live) {
			w.fail("a clean-up removed what %s has in state", w.holder.name)
		}
		w.live = nil
	case action == "time passes":
		w.now = w.now.Add(time.Hour)
	}
}

func TestNoWorkloadIsDeletedUnlessItsHolderAsked(t *testing.T) {
	deletions := 0
	for seed := range uint64(3000) {
		owners := [][2]string{{"", ""}, {"shop", "bank"}, {"shop", ""}}[seed%3]
		w := &world{t: t, random: rand.New(rand.NewPCG(seed, 13)), now: now, history: []string{fmt.Sprintf("seed %d, owners %q", seed, owners)}}
		w.configs = [2]*configuration{{name: "A", owner: owners[0]}, {name: "B", owner: owners[1]}}
		for range 30 {
			w.step()
		}
		deletions += w.deletions
	}
	if deletions < 1000 {
		t.Errorf("only %d destroys went through, so the invariant was hardly tried", deletions)
	}
}

func TestANamedOwnerAlwaysGetsBackWhatItLost(t *testing.T) {
	for seed := range uint64(500) {
		c := &configuration{name: "A", owner: "shop"}
		w := &world{t: t, random: rand.New(rand.NewPCG(seed, 14)), now: now, configs: [2]*configuration{c, c}}
		for range 20 {
			w.step()
		}
		c.state = ""
		if !w.write(c, Takeover{}, w.spec, succeeds) {
			w.fail("seed %d: the same spec was refused", seed)
		}
		if err := w.remove(c, c.state); err != nil || w.live != nil {
			w.fail("seed %d: the destroy did not finish: %v", seed, err)
		}
	}
}

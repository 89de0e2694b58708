package chaos_test

import (
	"fmt"
	"hash/fnv"
	"math/rand/v2"
	"net/http"
	"sync"

	"github.com/slipway-cd/slipway/test/sandbox"
)

// An injector makes a proxy inject one phase's trouble.
type injector struct {
	trouble
	proxy *sandbox.Proxy
	// due is closed at the disruption's moment. Requests are then held until released is closed.
	due, released chan struct{}

	mu sync.Mutex
	// seen counts like requests, so that the fate of one does not depend on how it interleaves with others.
	seen     map[string]uint64
	writes   int
	holding  bool
	injected map[string]int
}

func startInjector(proxy *sandbox.Proxy, t trouble) *injector {
	s := &injector{
		trouble: t, proxy: proxy, due: make(chan struct{}), released: make(chan struct{}),
		seen: map[string]uint64{}, injected: map[string]int{},
	}
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		fault, hold := s.decide(r)
		if hold {
			<-s.released
		}
		return fault
	})
	return s
}

func (s *injector) decide(r sandbox.Request) (fault sandbox.Fault, hold bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.disruption != noDisruption && !s.holding {
		if s.writes < s.nth && r.IsWrite() && len(sandbox.Requests{r}.Matching(s.at)) > 0 {
			if s.writes++; s.writes == s.nth && !s.before {
				return sandbox.Fault{LoseReply: true}, false // So another request follows.
			}
		}
		if s.holding = s.writes == s.nth; s.holding {
			close(s.due)
		}
	}
	return s.fate(r), s.holding
}

func (s *injector) fate(r sandbox.Request) sandbox.Fault {
	like := fmt.Sprint(r.Verb, " ", r.Resource, " ", r.Name)
	s.seen[like]++
	hash := fnv.New64a()
	fmt.Fprint(hash, like, " ", s.seen[like])
	random := rand.New(rand.NewPCG(s.key, hash.Sum64()))

	var name string
	var fault sandbox.Fault
	switch dice := random.IntN(6); {
	case r.Verb == "watch" && random.IntN(4) == 0:
		name, fault.Status = "expired watch", http.StatusGone
	case random.Uint64N(100) >= s.percent:
		return fault
	case dice == 0:
		name, fault.Status = "429", http.StatusTooManyRequests
	case dice == 1:
		name, fault.Status = "500", http.StatusInternalServerError
	case dice == 2:
		s.injected["broken watch"] += s.proxy.CutWatches()
		return fault
	case dice > 3 && r.IsWrite():
		name, fault.LoseReply = "lost reply", true
	default:
		name, fault.Drop = "dropped connection", true
	}
	s.injected[name]++
	return fault
}

// end stops the faults, and says which faults there were.
func (s *injector) end() string {
	s.proxy.SetHook(nil)
	s.mu.Lock()
	defer s.mu.Unlock()
	return fmt.Sprint(s.injected)
}

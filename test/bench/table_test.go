// Package bench_test times Slipway and its peers against real sandboxes. Run it with make bench, on an idle machine.
package bench_test

import (
	"cmp"
	"fmt"
	"os"
	"slices"
	"testing"
	"text/tabwriter"
	"time"

	"github.com/slipway-cd/slipway/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

const (
	argocd = harness.ArgoCDNamespace
	// floor is the contender that costs only what nobody can avoid.
	floor = "floor"
)

// A result is what one piece of work cost. Zero means not measured.
type result struct {
	wall     time.Duration
	requests int
	// cpu and peak, the most memory in bytes, are those of the provider or the command alone.
	cpu  time.Duration
	peak int
}

// minus is what r cost beyond other.
func (r result) minus(other result) result {
	return result{wall: r.wall - other.wall, cpu: r.cpu - other.cpu, requests: r.requests - other.requests}
}

// median runs work several times, and returns the run in the middle by wall time.
func median(runs int, work func() result) result {
	results := make([]result, runs)
	for i := range results {
		results[i] = work()
	}
	return middle(results)
}

// middle is the zero result if there are none.
func middle(results []result) result {
	if len(results) == 0 {
		return result{}
	}
	return slices.SortedFunc(slices.Values(results), func(a, b result) int { return cmp.Compare(a.wall, b.wall) })[len(results)/2]
}

// A table compares contenders at one piece of work.
type table struct {
	// peer is the contender that the others are held against, beside the floor.
	peer    string
	names   []string
	results map[string][]result
}

// newTable returns a table that is printed when b ends.
func newTable(b *testing.B, title, peer string) *table {
	t := &table{peer: peer, results: map[string][]result{}}
	b.Cleanup(func() {
		if len(t.names) > 0 {
			fmt.Printf("\n%s\n", title)
			t.print()
		}
	})
	return t
}

// add records a run. Of several under one name, the table shows the median.
func (t *table) add(name string, r result) {
	if t.results[name] == nil {
		t.names = append(t.names, name)
	}
	t.results[name] = append(t.results[name], r)
}

func (t *table) print() {
	w := tabwriter.NewWriter(os.Stdout, 0, 0, 3, ' ', 0)
	fmt.Fprintf(w, "\twall\town CPU\trequests\tpeak memory\t× floor\t× %s\n", cmp.Or(t.peer, "peer"))
	for _, name := range t.names {
		r := middle(t.results[name])
		fmt.Fprintf(w, "  %s\t%.2f s\t%s\t%s\t%s\t%s\t%s\n", name, r.wall.Seconds(), quotient("%.2f s", r.cpu, time.Second),
			quotient("%.0f", r.requests, 1), quotient("%.0f MB", r.peak, 1e6),
			ratio(t.results[name], t.results[floor]), ratio(t.results[name], t.results[t.peer]))
	}
	fmt.Fprintln(w)
	_ = w.Flush()
}

// ratio holds runs against others by wall time. Contenders with as many runs have taken turns, and get the median and
// the range of their rounds' ratios, which a machine whose speed drifts does not distort.
func ratio(runs, others []result) string {
	if len(runs) != len(others) || len(runs) == 1 {
		return quotient("%.2f", middle(runs).wall, middle(others).wall)
	}
	ratios := make([]float64, len(runs))
	for i := range runs {
		ratios[i] = runs[i].wall.Seconds() / others[i].wall.Seconds()
	}
	slices.Sort(ratios)
	return fmt.Sprintf("%.2f (%.2f to %.2f)", ratios[len(ratios)/2], ratios[0], ratios[len(ratios)-1])
}

func quotient[N int | time.Duration](format string, a, b N) string {
	if a == 0 || b == 0 {
		return "-"
	}
	return fmt.Sprintf(format, float64(a)/float64(b))
}

package bench_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// samplePeriod grows with the run, because the sampling takes CPU time from what it measures.
func samplePeriod(began time.Time) time.Duration {
	return max(20*time.Millisecond, time.Since(began)/100)
}

// timeTerraform measures a Terraform command. The CPU time is that of all its providers, and the memory that of the largest.
func timeTerraform(b *testing.B, env *harness.Env, ws *harness.Workspace, args ...string) result {
	b.Helper()
	return measure(b, env, env.Admin, childrenOf, func() *harness.Command { return ws.Start(args...) })
}

// timeSlipway measures the slipway command.
func timeSlipway(b *testing.B, env *harness.Env, user sandbox.User, args ...string) result {
	b.Helper()
	harness.Binary(b)
	return measure(b, env, user, itself, func() *harness.Command {
		return env.StartSlipway(b, append(args, "--kubeconfig", user.Kubeconfig)...)
	})
}

// measure runs a command that acts as user and must succeed. watched picks the processes whose CPU time and memory count.
func measure(b *testing.B, env *harness.Env, user sandbox.User, watched func(pid int) []int, start func() *harness.Command) result {
	b.Helper()
	began := time.Now()
	command := start()
	sampled := make(chan result, 1)
	go func() {
		var r result
		for spent := map[int]time.Duration{}; command.Running(); time.Sleep(samplePeriod(began)) {
			for _, pid := range watched(command.PID()) {
				more := max(0, cpuTime(pid)-spent[pid])
				spent[pid] += more
				r.cpu, r.peak = r.cpu+more, max(r.peak, peakMemory(pid))
			}
		}
		sampled <- r
	}()
	wall := command.MustSucceed().Duration
	r := <-sampled
	r.wall, r.requests = wall, len(env.Requests(b, sandbox.Request{User: user.Name, Time: began}))
	return r
}

func itself(pid int) []int { return []int{pid} }

// childrenOf, cpuTime and peakMemory read Linux's /proc, and find nothing elsewhere.
func childrenOf(pid int) []int {
	var children []int
	lists, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/children", pid))
	for _, list := range lists {
		text, _ := os.ReadFile(list)
		for field := range strings.FieldsSeq(string(text)) {
			child, _ := strconv.Atoi(field)
			// Until it has started the provider, a child shows Terraform's own memory.
			if program, _ := os.Readlink(fmt.Sprintf("/proc/%d/exe", child)); strings.HasPrefix(filepath.Base(program), "terraform-provider-") {
				children = append(children, child)
			}
		}
	}
	return children
}

func cpuTime(pid int) time.Duration {
	const tick, userField = 10 * time.Millisecond, 11
	stat, _ := os.ReadFile(fmt.Sprintf("/proc/%d/stat", pid))
	_, afterName, _ := strings.Cut(string(stat), ") ")
	fields := strings.Fields(afterName)
	if len(fields) <= userField+1 {
		return 0
	}
	user, _ := strconv.Atoi(fields[userField])
	system, _ := strconv.Atoi(fields[userField+1])
	return time.Duration(user+system) * tick
}

func peakMemory(pid int) int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes int
	_, _ = fmt.Sscan(line, &kilobytes)
	return kilobytes << 10
}

package bench_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/e2e/harness"
	"github.com/slipway-cd/slipway/internal/sandbox"
)

const samplePeriod = 20 * time.Millisecond

// timeTerraform measures a Terraform command. The memory is that of its largest provider.
func timeTerraform(b *testing.B, env *harness.Env, ws *harness.Workspace, args ...string) result {
	b.Helper()
	return measure(b, env, env.Admin, childrenOf, func() *harness.Command { return ws.Start(args...) })
}

// timeSlipway measures the slipway command.
func timeSlipway(b *testing.B, env *harness.Env, user sandbox.User, args ...string) result {
	b.Helper()
	harness.Binary(b)
	return measure(b, env, user, func(pid int) []int { return []int{pid} }, func() *harness.Command {
		return env.StartSlipway(b, append(args, "--kubeconfig", user.Kubeconfig)...)
	})
}

// measure runs a command that acts as user and must succeed. watched picks the processes whose memory counts.
func measure(b *testing.B, env *harness.Env, user sandbox.User, watched func(pid int) []int, start func() *harness.Command) result {
	b.Helper()
	began := time.Now()
	command := start()
	peak := make(chan int, 1)
	go func() {
		most := 0
		for ; command.Running(); time.Sleep(samplePeriod) {
			for _, pid := range watched(command.PID()) {
				most = max(most, peakMemory(pid))
			}
		}
		peak <- most
	}()
	wall := command.MustSucceed().Duration
	return result{wall: wall, peak: <-peak, requests: len(env.Requests(b, sandbox.Request{User: user.Name, Time: began}))}
}

// childrenOf and peakMemory read Linux's /proc, and find nothing elsewhere.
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

func peakMemory(pid int) int {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, line, _ := strings.Cut(string(status), "VmHWM:")
	var kilobytes int
	_, _ = fmt.Sscan(line, &kilobytes)
	return kilobytes << 10
}

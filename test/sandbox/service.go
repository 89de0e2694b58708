package sandbox

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"syscall"
	"time"

	"github.com/slipway-cd/slipway/test/sandbox/proc"
)

// A Component is one of the sandbox's processes.
type Component string

// The components. Argo CD's are named as its binaries are.
const (
	Etcd              Component = "etcd"
	APIServer         Component = "kube-apiserver"
	ControllerManager Component = "kube-controller-manager"
	Scheduler         Component = "kube-scheduler"
	Kwok              Component = "kwok"

	Redis                    Component = "redis"
	Controller               Component = "argocd-application-controller"
	RepoServer               Component = "argocd-repo-server"
	Server                   Component = "argocd-server"
	ApplicationSetController Component = "argocd-applicationset-controller"
)

// A serviceKey tells apart the components of several installations. The control plane has no namespace.
type serviceKey struct {
	namespace string
	component Component
}

func (k serviceKey) String() string {
	return strings.TrimPrefix(k.namespace+"."+string(k.component), ".")
}

// A service is a program that is started again whenever it exits, until it is stopped.
type service struct {
	key  serviceKey
	path string
	args []string
	env  []string
	// noPorts keeps the program's ports closed.
	noPorts bool
	// forwarded says where a port-forward leads, for each of its container's ports in turn.
	forwarded []port
	// ready, if set, succeeds once the program serves.
	ready func(context.Context) error

	cancel  context.CancelFunc
	stopped chan struct{}

	mu      sync.Mutex
	process *proc.Process
	paused  bool
	exits   int
}

// run starts the service and keeps it running.
func (s *Sandbox) run(svc *service) {
	ctx, cancel := context.WithCancel(s.ctx)
	svc.cancel, svc.stopped = cancel, make(chan struct{})
	s.mu.Lock()
	s.services[svc.key] = svc
	s.mu.Unlock()
	s.background.Go(func() {
		defer close(svc.stopped)
		for delay := 200 * time.Millisecond; ctx.Err() == nil; delay = min(2*delay, 5*time.Second) {
			err := s.runOnce(ctx, svc)
			svc.mu.Lock()
			svc.exits++
			svc.mu.Unlock()
			if ctx.Err() == nil {
				s.logf(svc.key, "exited (%v); starting it again", err)
			}
			select {
			case <-ctx.Done():
			case <-time.After(delay):
			}
		}
	})
}

func (s *Sandbox) runOnce(ctx context.Context, svc *service) error {
	log, err := s.openLog(svc.key)
	if err != nil {
		return err
	}
	defer log.Close()
	cmd := exec.CommandContext(ctx, svc.path, svc.args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = s.Dir, log, log
	// Memory is traded for the CPU that collecting garbage would take, up to a limit.
	cmd.Env = append([]string{"HOME=" + s.Dir, "PATH=" + os.Getenv("PATH"), "GOGC=400", "GOMEMLIMIT=4GiB"}, svc.env...)
	if s.crowded {
		cmd.Env = append(cmd.Env, "GOMAXPROCS=1")
	}
	start := s.scope.Start
	if svc.noPorts {
		start = s.scope.StartWithoutPorts
	}
	process, err := start(cmd)
	if err != nil {
		return err
	}
	svc.mu.Lock()
	svc.process = process
	if svc.paused {
		process.Signal(syscall.SIGSTOP)
	}
	svc.mu.Unlock()
	return process.Wait()
}

func (s *Sandbox) stop(svc *service) {
	s.mu.Lock()
	delete(s.services, svc.key)
	s.mu.Unlock()
	svc.cancel()
	<-svc.stopped
}

// running returns the service's process, or nil between two of them.
func (svc *service) running() *proc.Process {
	svc.mu.Lock()
	defer svc.mu.Unlock()
	if svc.process == nil {
		return nil
	}
	select {
	case <-svc.process.Done():
		return nil
	default:
		return svc.process
	}
}

func (svc *service) check(ctx context.Context) error {
	if svc.running() == nil {
		return fmt.Errorf("%s is not running", svc.key)
	}
	if svc.ready == nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	return svc.ready(ctx)
}

// waitForStart is waitFor, cut short when a component keeps exiting.
func (s *Sandbox) waitForStart(ctx context.Context, what string, check func(context.Context) error) error {
	ctx, giveUp := context.WithCancelCause(ctx)
	defer giveUp(nil)
	return waitFor(ctx, what, func(ctx context.Context) error {
		for _, svc := range s.find("") {
			svc.mu.Lock()
			if svc.exits >= 4 {
				giveUp(fmt.Errorf("%s keeps exiting", svc.key))
			}
			svc.mu.Unlock()
		}
		return check(ctx)
	})
}

func (s *Sandbox) openLog(key serviceKey) (*os.File, error) {
	return os.OpenFile(s.path("logs", key.String()+".log"), os.O_CREATE|os.O_APPEND|os.O_WRONLY, 0o600)
}

// logf adds the sandbox's own remark to a component's log.
func (s *Sandbox) logf(key serviceKey, format string, args ...any) {
	if log, err := s.openLog(key); err == nil {
		fmt.Fprintf(log, "sandbox: "+format+"\n", args...)
		log.Close()
	}
}

// Logs returns the last lines of each component's log.
func (s *Sandbox) Logs(lines int) string {
	var text strings.Builder
	entries, _ := os.ReadDir(s.path("logs"))
	for _, entry := range entries {
		content, _ := os.ReadFile(s.path("logs", entry.Name()))
		if len(content) == 0 || filepath.Ext(entry.Name()) != ".log" {
			continue
		}
		fmt.Fprintf(&text, "--- %s\n", entry.Name())
		all := strings.Split(strings.TrimSpace(string(content)), "\n")
		for _, line := range all[max(0, len(all)-lines):] {
			fmt.Fprintf(&text, "%.400s\n", line)
		}
	}
	return text.String()
}

// withLogs adds the end of each log to err, unless the cause is that the caller gave up.
func (s *Sandbox) withLogs(ctx context.Context, err error) error {
	if logs := s.Logs(8); logs != "" && ctx.Err() == nil {
		return fmt.Errorf("%w\n%s", err, logs)
	}
	return err
}

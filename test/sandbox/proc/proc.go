// Package proc runs child processes that cannot outlive their parent, in a scratch directory that goes with them.
package proc

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"syscall"
)

// janitorScript waits for its standard input to close, which happens however the parent ends, and then cleans up.
// The chmod is for Argo CD's repo-server, which takes away its own rights to the repositories it is not using.
const janitorScript = `
trap '' INT TERM HUP
read -r _
for file in "$1"/.pids/*; do
	[ -e "$file" ] && kill -s KILL -- "-${file##*/}"
done
for _ in 1 2 3 4 5; do
	chmod -R u+rwX "$1"
	rm -rf "$1" && exit
	sleep 1
done
exit 1`

// A Scope is a temporary directory and the processes started in it. All of them are gone after Close, and also
// after this program exits or is killed without calling it.
type Scope struct {
	Dir string

	janitor  *exec.Cmd
	lifeline io.Closer
}

// NewScope makes a temporary directory whose name starts with prefix.
func NewScope(prefix string) (*Scope, error) {
	dir, err := os.MkdirTemp("", prefix)
	if err != nil {
		return nil, err
	}
	s := &Scope{Dir: dir, janitor: exec.Command("sh", "-c", janitorScript, "janitor", dir)} //nolint:noctx // It must outlive every context.
	s.janitor.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	if s.lifeline, err = s.janitor.StdinPipe(); err == nil {
		err = errors.Join(os.Mkdir(filepath.Join(dir, ".pids"), 0o700), s.janitor.Start())
	}
	if err != nil {
		return nil, errors.Join(err, os.RemoveAll(dir))
	}
	return s, nil
}

// Close kills what still runs and removes the directory.
func (s *Scope) Close() error {
	s.lifeline.Close()
	if err := s.janitor.Wait(); err != nil {
		return fmt.Errorf("remove %s: %w", s.Dir, err)
	}
	return nil
}

// A Process is a started command, in a process group of its own. When it ends, so does the rest of that group.
type Process struct {
	pid  int
	done chan struct{}
	err  error
}

// Start starts cmd.
func (s *Scope) Start(cmd *exec.Cmd) (*Process, error) {
	return s.start(cmd, func() error { return nil })
}

// StartWithoutPorts starts cmd so that, on Linux, the ports it means to listen on stay closed. It is for a program that
// insists on serving on every interface.
func (s *Scope) StartWithoutPorts(cmd *exec.Cmd) (*Process, error) {
	return s.start(cmd, disableListen)
}

func (s *Scope) start(cmd *exec.Cmd, prepareThread func() error) (*Process, error) {
	cmd.SysProcAttr = attributes()
	p := &Process{done: make(chan struct{})}
	started := make(chan error)
	go func() {
		// The parent-death signal follows the thread that forked, and a child inherits that thread's restrictions.
		// So each child has a thread to itself, which ends with this goroutine.
		runtime.LockOSThread()
		err := prepareThread()
		if err == nil {
			err = cmd.Start()
		}
		if err != nil {
			started <- err
			return
		}
		p.pid = cmd.Process.Pid
		record := filepath.Join(s.Dir, ".pids", strconv.Itoa(p.pid))
		if err = os.WriteFile(record, nil, 0o600); err != nil {
			p.killGroup()
		}
		started <- err
		p.err = cmd.Wait()
		p.killGroup()
		_ = os.Remove(record)
		close(p.done)
	}()
	if err := <-started; err != nil {
		return nil, fmt.Errorf("start %s: %w", filepath.Base(cmd.Path), err)
	}
	return p, nil
}

// PID returns the process's id.
func (p *Process) PID() int { return p.pid }

// Done is closed once the process has ended.
func (p *Process) Done() <-chan struct{} { return p.done }

// Wait waits for the process to end, and returns what exec.Cmd.Wait did.
func (p *Process) Wait() error {
	<-p.done
	return p.err
}

// Signal sends sig to the process alone, if it still runs.
func (p *Process) Signal(sig syscall.Signal) {
	select {
	case <-p.done:
	default:
		_ = syscall.Kill(p.pid, sig)
	}
}

// Kill ends the process and its children at once, and waits for it.
func (p *Process) Kill() {
	select {
	case <-p.done:
	default:
		p.killGroup()
		<-p.done
	}
}

func (p *Process) killGroup() { _ = syscall.Kill(-p.pid, syscall.SIGKILL) }

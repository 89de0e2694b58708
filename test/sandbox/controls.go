package sandbox

import (
	"context"
	"fmt"
	"syscall"
)

// find returns the component's service in each installation, or every service for "".
func (s *Sandbox) find(component Component) []*service {
	s.mu.Lock()
	defer s.mu.Unlock()
	var found []*service
	for key, svc := range s.services {
		if component == "" || key.component == component {
			found = append(found, svc)
		}
	}
	return found
}

// PIDs returns the ids of the component's running processes, or of all components' for "".
func (s *Sandbox) PIDs(component Component) []int {
	var pids []int
	for _, svc := range s.find(component) {
		if process := svc.running(); process != nil {
			pids = append(pids, process.PID())
		}
	}
	return pids
}

// Pause freezes a component until Resume. Its pod stays ready; a pod that replaces it starts unfrozen.
func (s *Sandbox) Pause(component Component) error {
	return s.setPaused(component, true, syscall.SIGSTOP)
}

// Resume lets a paused component go on.
func (s *Sandbox) Resume(component Component) error {
	return s.setPaused(component, false, syscall.SIGCONT)
}

func (s *Sandbox) setPaused(component Component, paused bool, sig syscall.Signal) error {
	return s.each(component, func(svc *service) error {
		svc.mu.Lock()
		defer svc.mu.Unlock()
		svc.paused = paused
		if svc.process != nil {
			svc.process.Signal(sig)
		}
		return nil
	})
}

// Crash kills a component and reports whether it was running. It starts again unless its pod is going.
func (s *Sandbox) Crash(component Component) (crashed bool) {
	for _, svc := range s.find(component) {
		if process := svc.running(); process != nil {
			process.Kill()
			crashed = true
		}
	}
	return crashed
}

// Restart kills a component, as a crash would, and waits until it serves again at the same address.
func (s *Sandbox) Restart(ctx context.Context, component Component) error {
	return s.each(component, func(svc *service) error {
		if process := svc.running(); process != nil {
			process.Kill()
		}
		if err := waitFor(ctx, svc.key.String(), svc.check); err != nil {
			return s.withLogs(ctx, err)
		}
		return nil
	})
}

func (s *Sandbox) each(component Component, do func(*service) error) error {
	services := s.find(component)
	if len(services) == 0 {
		return fmt.Errorf("%s does not run in this sandbox", component)
	}
	for _, svc := range services {
		if err := do(svc); err != nil {
			return err
		}
	}
	return nil
}

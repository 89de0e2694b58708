package sandbox

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"math"
	"os"
	"slices"
	"sync"
	"time"
)

const auditPolicy = `apiVersion: audit.k8s.io/v1
kind: Policy
omitStages: [RequestReceived]
rules:
  - level: None
    users: [` + sandboxUser + `, "system:apiserver"]
  - level: Metadata
`

// A Request is one request that the API server answered. Resource is empty for discovery and the like.
type Request struct {
	Time                  time.Time
	User, Verb            string
	Resource, Subresource string
	Namespace, Name       string
	URI                   string
	Status                int
}

// IsWrite says whether the request asked for a change.
func (r Request) IsWrite() bool {
	return slices.Contains([]string{"create", "update", "patch", "delete", "deletecollection"}, r.Verb)
}

// Requests are entries of the audit log, oldest first.
type Requests []Request

// Matching returns the requests that agree with each of filter's user, verb, resource, subresource, namespace and
// name that is not empty, and that came no earlier than its time.
func (rs Requests) Matching(filter Request) Requests {
	is := func(want, got string) bool { return want == "" || want == got }
	var matching Requests
	for _, r := range rs {
		if is(filter.User, r.User) && is(filter.Verb, r.Verb) && is(filter.Resource, r.Resource) &&
			is(filter.Subresource, r.Subresource) && is(filter.Namespace, r.Namespace) && is(filter.Name, r.Name) &&
			!r.Time.Before(filter.Time) {
			matching = append(matching, r)
		}
	}
	return matching
}

// Counts returns the number of requests by "verb resource", such as "watch applications".
func (rs Requests) Counts() map[string]int {
	counts := map[string]int{}
	for _, r := range rs {
		counts[r.Verb+" "+r.Resource]++
	}
	return counts
}

// auditReader parses each line of the audit log only once, since tests ask often and the log grows to many megabytes.
type auditReader struct {
	mu       sync.Mutex
	offset   int64
	seen     map[string]bool
	requests Requests
}

// Audit reads the API server's audit log. It holds everyone's requests but the control plane's and those of the
// sandbox's own clients. A watch is listed once, from when it opens.
func (s *Sandbox) Audit() (Requests, error) {
	s.audit.mu.Lock()
	defer s.audit.mu.Unlock()
	if err := s.audit.catchUp(s.auditLog()); err != nil {
		return nil, fmt.Errorf("read the audit log: %w", err)
	}
	return slices.Clone(s.audit.requests), nil
}

func (a *auditReader) catchUp(path string) error {
	log, err := os.Open(path)
	if err != nil {
		return err
	}
	defer log.Close()
	content, err := io.ReadAll(io.NewSectionReader(log, a.offset, math.MaxInt64))
	if err != nil {
		return err
	}
	// The last line may be half written.
	for line := range bytes.Lines(content[:bytes.LastIndexByte(content, '\n')+1]) {
		var event struct {
			AuditID, Verb, RequestURI string
			RequestReceivedTimestamp  time.Time
			User                      struct{ Username string }
			ObjectRef                 struct{ Resource, Subresource, Namespace, Name string }
			ResponseStatus            struct{ Code int }
		}
		if err := json.Unmarshal(line, &event); err != nil {
			return err
		}
		a.offset += int64(len(line))
		if a.seen[event.AuditID] {
			continue
		}
		a.seen[event.AuditID] = true
		ref := event.ObjectRef
		a.requests = append(a.requests, Request{
			Time: event.RequestReceivedTimestamp, User: event.User.Username, Verb: event.Verb,
			Resource: ref.Resource, Subresource: ref.Subresource, Namespace: ref.Namespace, Name: ref.Name,
			URI: event.RequestURI, Status: event.ResponseStatus.Code,
		})
	}
	return nil
}

func (s *Sandbox) auditLog() string { return s.path("logs", "audit.jsonl") }

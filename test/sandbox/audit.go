package sandbox

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"slices"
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

// Audit reads the API server's audit log. It holds everyone's requests but the control plane's and those of the
// sandbox's own clients. A watch is listed once, from when it opens.
func (s *Sandbox) Audit() (Requests, error) {
	content, err := os.ReadFile(s.auditLog())
	if err != nil {
		return nil, err
	}
	var requests Requests
	seen := map[string]bool{}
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
			return nil, fmt.Errorf("read the audit log: %w", err)
		}
		if seen[event.AuditID] {
			continue
		}
		seen[event.AuditID] = true
		ref := event.ObjectRef
		requests = append(requests, Request{
			Time: event.RequestReceivedTimestamp, User: event.User.Username, Verb: event.Verb,
			Resource: ref.Resource, Subresource: ref.Subresource, Namespace: ref.Namespace, Name: ref.Name,
			URI: event.RequestURI, Status: event.ResponseStatus.Code,
		})
	}
	return requests, nil
}

func (s *Sandbox) auditLog() string { return s.path("logs", "audit.jsonl") }

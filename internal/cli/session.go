package cli

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
)

// session is what the commands of one run share.
type session struct {
	version string
	stdin   *os.File
	// out takes results, and log progress, warnings and errors.
	out, log   *stream
	connection connection
	// opened is the cluster, once argo has been called.
	opened apps.Argo

	json    bool
	timeout time.Duration
	// started is set once flags and arguments have been accepted.
	started bool
	// timedOut is set if the work was ended by --timeout.
	timedOut bool
}

func newSession(version string) *session {
	return &session{version: version, stdin: os.Stdin, out: newStream(os.Stdout), log: newStream(os.Stderr), timeout: 10 * time.Minute}
}

// run adapts a command's work for cobra.
func (s *session) run(work func(ctx context.Context, args []string) error) func(*cobra.Command, []string) error {
	return func(cmd *cobra.Command, args []string) error {
		if s.timeout <= 0 {
			return errors.New("--timeout must be more than zero, such as 90s or 15m")
		}
		if err := kube.CheckNamespace(s.connection.namespace); err != nil {
			return fmt.Errorf("--namespace: %w", err)
		}
		s.started = true
		return work(cmd.Context(), args)
	}
}

// limited runs work under --timeout.
func (s *session) limited(ctx context.Context, work func(context.Context) error) error {
	ctx, cancel := kube.Limit(ctx, s.timeout)
	defer cancel()
	err := work(ctx)
	s.timedOut = errors.Is(ctx.Err(), context.DeadlineExceeded) && errors.Is(err, context.DeadlineExceeded)
	return err
}

// interruptible runs work that changes nothing and cannot be stopped, such as parsing
// or a read of standard input. If ctx ends first, the work is left to end with the
// process, and nothing that it sets may be used.
func interruptible(ctx context.Context, work func()) error {
	done := make(chan struct{})
	go func() {
		defer close(done)
		work()
	}()
	select {
	case <-done:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (s *session) bindTimeout(cmd *cobra.Command) {
	cmd.Flags().DurationVar(&s.timeout, "timeout", s.timeout, "give up after this long")
}

func (s *session) bindOutput(cmd *cobra.Command) {
	bindChoice(cmd, "output", "o", "the form of the result: text or json", []string{"text", "json"}, func(form string) { s.json = form == "json" })
}

func (s *session) warn(notes ...string) {
	for _, note := range notes {
		s.log.paragraph(s.log.paint(yellow, "Warning:") + " " + text.Printable(note))
	}
}

// report prints a result: as JSON if that was asked for, and otherwise through plain.
func (s *session) report(result any, plain func()) {
	if s.json {
		s.out.write(encodeJSON(result, "  "))
	} else {
		plain()
	}
}

// encodeJSON also escapes the characters that JSON allows and a terminal would obey.
func encodeJSON(value any, indent string) string {
	var encoded bytes.Buffer
	encoder := json.NewEncoder(&encoded)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", indent)
	_ = encoder.Encode(value) // The result types hold only what JSON can.
	var safe strings.Builder
	for _, r := range encoded.String() {
		if r > '~' && text.Printable(string(r)) != string(r) {
			fmt.Fprintf(&safe, `\u%04x`, r)
		} else {
			safe.WriteRune(r)
		}
	}
	return safe.String()
}

// objectJSON identifies an object in every JSON result.
type objectJSON struct {
	Kind      string `json:"kind"`
	Namespace string `json:"namespace,omitempty"`
	Name      string `json:"name"`
}

func identify(key kube.Key) objectJSON { return objectJSON{key.Kind.Name, key.Namespace, key.Name} }

// each maps a list for a JSON result, where an empty one is [] and never null.
func each[From, To any](list []From, convert func(From) To) []To {
	converted := make([]To, len(list))
	for i, element := range list {
		converted[i] = convert(element)
	}
	return converted
}

func orEmpty(list []string) []string { return append([]string{}, list...) }

func errorText(err error) string {
	if err == nil {
		return ""
	}
	return apps.WithAdvice(err, asFlags)
}

package harness

import (
	"crypto/rand"
	"strings"
	"testing"
	"time"
)

// waitTimeout is how long a condition may take. A passing test never waits it out, so it allows for a loaded machine.
const waitTimeout = 3 * time.Minute

// Check fails the test if err is not nil.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Equal fails the test unless got is want.
func Equal[T comparable](t testing.TB, what string, got, want T) {
	t.Helper()
	if got != want {
		t.Fatalf("%s: got %#v, want %#v", what, got, want)
	}
}

// Says fails the test unless the output holds each of the texts.
func Says(t testing.TB, result Result, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !result.Contains(text) {
			t.Fatalf("the output lacks %q:\n%s", text, result.Output)
		}
	}
}

// Omits fails the test if the output holds any of the texts.
func Omits(t testing.TB, result Result, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if result.Contains(text) {
			t.Fatalf("the output has %q:\n%s", text, result.Output)
		}
	}
}

// Eventually waits until condition holds. what completes "waiting for".
func Eventually(t testing.TB, what string, condition func() bool) {
	t.Helper()
	deadline := time.Now().Add(waitTimeout)
	for delay := 50 * time.Millisecond; !condition(); delay = min(2*delay, 400*time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up after %s waiting for %s", waitTimeout, what)
		}
		time.Sleep(delay)
	}
}

// Name returns prefix with a random ending, for objects in a shared sandbox.
func Name(prefix string) string {
	return prefix + "-" + strings.ToLower(rand.Text()[:6])
}

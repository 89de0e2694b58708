package harness

import (
	"crypto/rand"
	"strings"
	"testing"
	"time"
)

// patience is how long a condition may take. A passing test never waits it out, so it allows for a loaded machine.
const patience = 3 * time.Minute

// Check fails the test if err is not nil.
func Check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Eventually waits until condition holds. what completes "waiting for".
func Eventually(t testing.TB, what string, condition func() bool) {
	t.Helper()
	deadline := time.Now().Add(patience)
	for delay := 50 * time.Millisecond; !condition(); delay = min(2*delay, 400*time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up after %s waiting for %s", patience, what)
		}
		time.Sleep(delay)
	}
}

// Name returns prefix with a random ending, for objects in a shared sandbox.
func Name(prefix string) string {
	return prefix + "-" + strings.ToLower(rand.Text()[:6])
}

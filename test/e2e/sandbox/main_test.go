// Package sandbox_test checks the sandbox and the harness, on which every other end-to-end test relies.
package sandbox_test

import (
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

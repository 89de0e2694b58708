// Slipway is a Terraform and OpenTofu provider when one of them launches it,
// and the slipway command otherwise.
package main

import (
	"fmt"
	"os"
	"runtime"
	"runtime/debug"

	"github.com/go-logr/logr"
	"k8s.io/klog/v2"

	"github.com/slipway-cd/slipway/internal/cli"
	"github.com/slipway-cd/slipway/internal/provider"
)

// version is this build's release, without a leading "v". A release build sets it through the linker.
var version = "0.3.0"

func main() { os.Exit(run()) }

func run() (exitCode int) {
	// client-go logs what Slipway already reports, and at times whole objects.
	klog.SetLogger(logr.Discard())
	// This room is never touched. The garbage collector counts it, and so runs less often while the heap is small.
	defer runtime.KeepAlive(make([]byte, 24<<20))

	// A program started by another provider inherits the cookie, but has arguments.
	if os.Getenv("TF_PLUGIN_MAGIC_COOKIE") == "" || len(os.Args) > 1 {
		// The command may hold a whole fleet, and by default the heap would grow to twice that.
		debug.SetGCPercent(40)
		return cli.Main(version)
	}
	if err := provider.Serve(version); err != nil {
		fmt.Fprintln(os.Stderr, err)
		return 1
	}
	return 0
}

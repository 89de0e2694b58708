// Command network adds release archives to the static files of a provider network mirror.
//
//	go run ./internal/mirror/cmd/network dist/mirror dist/*.zip
package main

import (
	"fmt"
	"os"

	"github.com/slipway-cd/slipway/internal/ops/mirror"
)

func main() {
	if len(os.Args) < 3 {
		fmt.Fprintln(os.Stderr, "usage: network MIRROR ARCHIVE...")
		os.Exit(2)
	}
	if err := mirror.Publish(os.Args[1], os.Args[2:]); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

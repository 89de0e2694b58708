// Command tool installs pinned tools if the cache lacks them, and prints the path of each.
//
//	go run ./test/sandbox/cmd/tool golangci-lint terraform@1.5.7
package main

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

func main() {
	for _, arg := range os.Args[1:] {
		path, err := install(arg)
		if err != nil {
			fmt.Fprintln(os.Stderr, err)
			os.Exit(1)
		}
		fmt.Println(path)
	}
}

func install(arg string) (string, error) {
	name, version, versioned := strings.Cut(arg, "@")
	var known []string
	for _, tool := range tools.All() {
		if tool.Name != name {
			known = append(known, tool.Name)
			continue
		}
		if versioned {
			tool = tool.At(version)
		}
		return tool.Path(context.Background())
	}
	return "", fmt.Errorf("no tool is named %q; there are %s", name, strings.Join(known, ", "))
}

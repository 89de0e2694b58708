package tools

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
)

// ModuleRoot returns the top of the Slipway checkout that holds the working directory.
func ModuleRoot() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for {
		if _, err := os.Stat(filepath.Join(dir, "tools", Etcd.Name, "go.mod")); err == nil {
			return dir, nil
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return "", errors.New("the working directory is not inside a Slipway checkout")
		}
		dir = parent
	}
}

// BuildSlipway builds the checkout's binary and returns a copy of it in dir. The build goes through one file in the
// cache, which the go command leaves alone while it is current, so that many callers cost one link.
func BuildSlipway(ctx context.Context, dir string) (string, error) {
	root, err := ModuleRoot()
	if err != nil {
		return "", err
	}
	cache, err := CacheDir()
	if err != nil {
		return "", err
	}
	built := filepath.Join(cache, "builds", "slipway-"+digest([]byte(root)))
	lock, err := acquire(ctx, built+".lock")
	if err != nil {
		return "", err
	}
	defer lock.Close()

	cmd := exec.CommandContext(ctx, "go", "build", "-tags=kustomize_disable_go_plugin_support", "-ldflags=-s -w", "-o", built, ".")
	cmd.Dir = root
	if output, err := cmd.CombinedOutput(); err != nil {
		return "", fmt.Errorf("build slipway: %w\n%s", err, output)
	}
	binary := filepath.Join(dir, "slipway")
	if os.Link(built, binary) == nil {
		return binary, nil
	}
	// Copying in another process keeps a descriptor open for writing out of this one's forks, which would make the
	// binary "text file busy".
	if output, err := exec.CommandContext(ctx, "cp", built, binary).CombinedOutput(); err != nil {
		return "", fmt.Errorf("copy slipway: %w\n%s", err, output)
	}
	return binary, nil
}

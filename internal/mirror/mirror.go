// Package mirror installs the running binary as a provider in a filesystem mirror.
package mirror

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
)

// A short source address means the first host in Terraform and the second in OpenTofu.
var hosts = []string{"registry.terraform.io", "registry.opentofu.org"}

// Installation reports what Install did.
type Installation struct {
	// Files are the provider's executables, one for each registry host.
	Files []string
	// Replaced is set if another build of the same version was there. Lock
	// files that recorded that build no longer match.
	Replaced bool
}

// DefaultDir returns the mirror that both CLIs search with no configuration.
func DefaultDir() (string, error) {
	if runtime.GOOS == "windows" {
		appData, err := os.UserConfigDir()
		return filepath.Join(appData, "terraform.d", "plugins"), err
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".terraform.d", "plugins"), err
}

// Install copies the executable into the mirror at dir as that version.
func Install(executable, dir, version string) (Installation, error) {
	binary, err := os.ReadFile(executable)
	if err != nil {
		return Installation{}, err
	}
	name := "terraform-provider-slipway_v" + version
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	var result Installation
	for _, host := range hosts {
		file := filepath.Join(dir, host, "slipway-cd", "slipway", version, runtime.GOOS+"_"+runtime.GOARCH, name)
		result.Files = append(result.Files, file)
		present, err := os.ReadFile(file)
		if bytes.Equal(present, binary) {
			continue
		}
		result.Replaced = result.Replaced || err == nil
		if err := replace(file, binary); err != nil {
			return result, fmt.Errorf("cannot install the provider in %s: %w", dir, err)
		}
	}
	return result, nil
}

// replace swaps the file in whole, so that a running provider is not disturbed.
// The temporary file is outside the package directory, whose every file the CLIs hash.
func replace(file string, content []byte) error {
	packageDir := filepath.Dir(file)
	if err := os.MkdirAll(packageDir, 0o755); err != nil {
		return err
	}
	temp, err := os.CreateTemp(filepath.Dir(packageDir), ".installing-*")
	if err != nil {
		return err
	}
	defer func() { _ = os.Remove(temp.Name()) }()
	_, err = temp.Write(content)
	if err := errors.Join(err, temp.Close(), os.Chmod(temp.Name(), 0o755)); err != nil {
		return err
	}
	return os.Rename(temp.Name(), file)
}

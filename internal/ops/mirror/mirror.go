// Package mirror makes the provider available without a registry: it installs
// the running binary in a filesystem mirror, and writes a network mirror's files.
package mirror

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"

	"golang.org/x/mod/sumdb/dirhash"
)

const (
	source      = "slipway-cd/slipway"
	packageName = "terraform-provider-slipway"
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

	dir, version string
	// hash is what a lock file records for this build.
	hash string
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
	if dir, err = filepath.Abs(dir); err != nil {
		return Installation{}, err
	}
	name := packageName + "_v" + version
	if runtime.GOOS == "windows" {
		name += ".exe"
	}
	result := Installation{dir: dir, version: version}
	for _, host := range hosts {
		file := filepath.Join(dir, host, source, version, runtime.GOOS+"_"+runtime.GOARCH, name)
		result.Files = append(result.Files, file)
		present, err := os.ReadFile(file)
		if bytes.Equal(present, binary) {
			continue
		}
		result.Replaced = result.Replaced || err == nil
		if err := replace(file, binary, 0o755); err != nil {
			return result, fmt.Errorf("cannot install the provider in %s: %w", dir, err)
		}
	}
	result.hash, err = dirhash.HashDir(filepath.Dir(result.Files[0]), "", dirhash.Hash1)
	return result, err
}

// replace swaps the file in whole, so that a running provider is not disturbed.
// The temporary file is outside the package directory, whose every file the CLIs hash.
func replace(file string, content []byte, mode os.FileMode) error {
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
	if err := errors.Join(err, temp.Close(), os.Chmod(temp.Name(), mode)); err != nil {
		return err
	}
	return os.Rename(temp.Name(), file)
}

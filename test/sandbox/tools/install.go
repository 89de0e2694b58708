package tools

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"time"
)

// ErrNoConda means that a conda-forge package is needed and nothing on PATH can install it.
var ErrNoConda = errors.New("none of micromamba, mamba and conda is on PATH; get micromamba, a single binary, " +
	"with `brew install micromamba` or from https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html")

var versionPattern = regexp.MustCompile(`^\d[\w.+-]*$`)

// Path returns the tool's executable, installing it first if the cache lacks it. An installation reports its
// progress on standard error. Any number of goroutines and processes may ask at once.
func (t Tool) Path(ctx context.Context) (string, error) {
	dir, err := t.dir()
	if err != nil {
		return "", err
	}
	err = once(ctx, dir, func(lock *os.File) error { return t.install(ctx, dir, lock, os.Stderr) })
	if err != nil {
		return "", fmt.Errorf("install %s: %w", t, err)
	}
	return t.find(dir)
}

// CacheDir is where tools are installed: $SLIPWAY_CACHE, or slipway under the user's cache directory.
func CacheDir() (string, error) {
	if dir := os.Getenv("SLIPWAY_CACHE"); dir != "" {
		return filepath.Abs(dir)
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return "", fmt.Errorf("%w; set SLIPWAY_CACHE to a directory for the tools", err)
	}
	return filepath.Join(dir, "slipway"), nil
}

// dir names the installation after what decides its content, so that a new pin is a new directory.
func (t Tool) dir() (string, error) {
	cache, err := CacheDir()
	if err != nil {
		return "", err
	}
	if t.pinnedByModule() {
		module, err := t.moduleDir()
		if err != nil {
			return "", err
		}
		pins, err := os.ReadFile(filepath.Join(module, "go.mod"))
		if err != nil {
			return "", err
		}
		return filepath.Join(cache, t.Name+"-"+digest(pins)), nil
	}
	if !versionPattern.MatchString(t.Version) {
		return "", fmt.Errorf("%q is not a version of %s; write one such as 1.2.3", t.Version, t.Name)
	}
	if t.Conda != "" {
		return filepath.Join(cache, t.Conda+"-"+t.Version), nil
	}
	return filepath.Join(cache, t.Name+"-"+t.Version), nil
}

func (t Tool) pinnedByModule() bool { return t.GoPackage != "" && (t.Version == "" || t.stamp != "") }

func (t Tool) moduleDir() (string, error) {
	root, err := ModuleRoot()
	return filepath.Join(root, "tools", t.Name), err
}

func (t Tool) install(ctx context.Context, dir string, lock *os.File, progress io.Writer) error {
	cmd, err := t.installCommand(ctx, dir)
	if err != nil {
		return err
	}
	// The installer shares the lock, so that one which outlives a killed caller still keeps the next one out.
	cmd.ExtraFiles = []*os.File{lock}

	fmt.Fprintf(progress, "installing %s into %s\n", t, dir)
	start := time.Now()
	var output []byte
	done := make(chan error, 1)
	go func() {
		var err error
		output, err = cmd.CombinedOutput()
		done <- err
	}()
	for {
		select {
		case <-time.After(15 * time.Second):
			fmt.Fprintf(progress, "  still installing %s (%s)\n", t, time.Since(start).Round(time.Second))
		case err := <-done:
			if err != nil {
				return fmt.Errorf("%s: %w\n%s", cmd, err, output)
			}
			_, err = t.find(dir)
			return err
		}
	}
}

func (t Tool) installCommand(ctx context.Context, dir string) (*exec.Cmd, error) {
	bin := filepath.Join(dir, "bin")
	switch {
	case t.pinnedByModule():
		module, err := t.moduleDir()
		if err != nil {
			return nil, err
		}
		flags := "-ldflags=-s -w"
		if t.stamp != "" {
			flags += " -X " + t.stamp + "=" + t.Version
		}
		cmd := exec.CommandContext(ctx, "go", "build", flags, "-o", filepath.Join(bin, t.Name), t.GoPackage)
		cmd.Dir = module
		return cmd, nil
	case t.GoPackage != "":
		cmd := exec.CommandContext(ctx, "go", "install", "-ldflags=-s -w", t.GoPackage+"@v"+t.Version)
		cmd.Env = append(os.Environ(), "GOBIN="+bin)
		return cmd, nil
	}
	for _, name := range []string{"micromamba", "mamba", "conda"} {
		if conda, err := exec.LookPath(name); err == nil {
			return exec.CommandContext(ctx, conda, "create", "--yes", "--quiet", "--prefix", dir,
				"--override-channels", "--channel", "conda-forge", t.Conda+"=="+t.Version), nil
		}
	}
	return nil, ErrNoConda
}

// find locates the executable. Providers lie in a mirror layout, with their version in the file name.
func (t Tool) find(dir string) (string, error) {
	for _, pattern := range []string{"bin/" + t.Name, "plugins/*/*/*/*/*/" + t.Name + "*"} {
		if matches, _ := fs.Glob(os.DirFS(dir), pattern); len(matches) > 0 {
			return filepath.Join(dir, matches[0]), nil
		}
	}
	return "", fmt.Errorf("%s holds no %s; remove that directory to install it again", dir, t.Name)
}

func digest(data []byte) string {
	sum := sha256.Sum256(data)
	return fmt.Sprintf("%x", sum[:6])
}

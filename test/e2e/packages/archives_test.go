//go:build dist

package packages_test

import (
	"archive/zip"
	"crypto/sha256"
	"debug/buildinfo"
	"debug/elf"
	"encoding/pem"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox/tools"
)

// unpack returns the path of the one file in a platform's archive.
// Call it before any parallel test runs: a program that is being written during a fork cannot be started.
func unpack(t *testing.T, platform string) string {
	t.Helper()
	archive, err := zip.OpenReader(filepath.Join(dist, prefix+platform+".zip"))
	harness.Check(t, err)
	defer archive.Close()
	name := binaryName
	if strings.HasPrefix(platform, "windows") {
		name += ".exe"
	}
	if info, err := fs.Stat(archive, name); err != nil || len(archive.File) != 1 || info.Mode()&0o100 == 0 {
		t.Fatalf("the archive for %s should hold the executable %s alone: %v", platform, name, err)
	}
	dir := t.TempDir()
	harness.Check(t, os.CopyFS(dir, archive))
	return filepath.Join(dir, name)
}

func TestTheArchivesAreAsRegistriesWantThem(t *testing.T) {
	files := []string{prefix + "manifest.json"}
	for _, platform := range platforms(t) {
		files = append(files, prefix+platform+".zip")
		binary := unpack(t, platform)
		info, err := buildinfo.ReadFile(binary)
		harness.Check(t, err)
		goos, goarch, _ := strings.Cut(platform, "_")
		for _, setting := range []string{"GOOS=" + goos, "GOARCH=" + goarch, "CGO_ENABLED=0", "-trimpath=true"} {
			if !strings.Contains(info.String(), "\t"+setting+"\n") {
				t.Errorf("%s was not built with %s", platform, setting)
			}
		}
		if goos == "linux" {
			file, err := elf.Open(binary)
			harness.Check(t, err)
			if file.Section(".interp") != nil || file.Section(".symtab") != nil {
				t.Errorf("%s is not both static and stripped", platform)
			}
			harness.Check(t, file.Close())
		}
	}
	var want []string
	for _, file := range files {
		want = append(want, fmt.Sprintf("%x  %s\n", sha256.Sum256([]byte(readFile(t, dist, file))), file))
	}
	got := slices.Sorted(strings.Lines(readFile(t, dist, prefix+"SHA256SUMS")))
	if slices.Sort(want); !slices.Equal(got, want) {
		t.Errorf("the checksums are %q, want %q", got, want)
	}
}

func TestANetworkMirrorServesAndLocksEveryPlatform(t *testing.T) {
	built, binary := platforms(t), unpack(t, platform)
	mirror := httptest.NewTLSServer(http.FileServer(http.Dir(dist + "/mirror")))
	t.Cleanup(mirror.Close)
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		runner := newUser(t)
		runner.write("main.tf", requirement+`resource "slipway_argocd" "this" {}`)
		runner.write("ca.pem", string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: mirror.Certificate().Raw})))
		runner.write("cli.tfrc", fmt.Sprintf(`
provider_installation {
  network_mirror {
    url     = "%s/"
    include = ["slipway-cd/slipway"]
  }
  direct {
    exclude = ["slipway-cd/slipway"]
  }
}`, mirror.URL))
		runner.env = append(runner.env, "SSL_CERT_FILE=ca.pem", "TF_CLI_CONFIG_FILE="+filepath.Join(runner.dir, "cli.tfrc"))
		runner.run(cli.Name+` providers lock -net-mirror="$1" -platform=`+strings.Join(built, " -platform=")+" slipway-cd/slipway", mirror.URL+"/")
		lock := readFile(t, runner.dir, ".terraform.lock.hcl")
		if strings.Count(lock, `"h1:`) != len(built) {
			t.Errorf("the lock file should have a hash for each of %v:\n%s", built, lock)
		}
		runner.run(`$1 init -lockfile=readonly; $1 validate`, cli.Name)

		t.Log("the same lock file accepts the archive's binary, installed by hand")
		colleague := newUser(t)
		colleague.write("main.tf", requirement)
		colleague.write(".terraform.lock.hcl", lock)
		if install := colleague.run(`"$1" provider install; $2 init -lockfile=readonly`, binary, cli.Name); install.Contains("another build") {
			t.Error(install.Output)
		}
	})
}

func TestReinstallingARebuiltBinarySaysHowToMendLockFiles(t *testing.T) {
	binary, rebuilt := unpack(t, platform), filepath.Join(t.TempDir(), "slipway")
	newUser(t).run(`cp "$1" "$2"; echo rebuilt >> "$2"`, binary, rebuilt)
	harness.BothCLIs(t, func(t *testing.T, cli tools.Tool) {
		u := newUser(t)
		u.write("main.tf", requirement+`resource "slipway_argocd" "this" {}`)
		if first := u.run(`"$1" provider install; $2 init; "$1" provider install`, binary, cli.Name); first.Contains("another build") {
			t.Errorf("the same build is taken for another:\n%s", first.Output)
		}
		advice := u.run(`"$1" provider install`, rebuilt).Output
		if stale := u.try(cli.Name + " init"); stale.ExitCode == 0 || !stale.Contains("checksums") {
			t.Fatalf("the old lock file should refuse the new build:\n%s", stale.Output)
		}
		_, command, found := strings.Cut(advice, "\n  terraform ")
		if !found {
			t.Fatalf("no command is offered:\n%s", advice)
		}
		command, _, _ = strings.Cut(command, "\n")
		u.run(cli.Name + " " + command)
		u.run(`$1 init; $1 validate`, cli.Name)
		if again := u.run(`"$1" provider install`, rebuilt); again.Contains("another build") {
			t.Errorf("the mended lock file still draws advice:\n%s", again.Output)
		}
	})
}

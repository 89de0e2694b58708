package mirror

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"
)

const lockFile = ".terraform.lock.hcl"

// lockEntry captures the version and the rest of the provider's entry. The CLIs
// write that file themselves, always in this form.
var lockEntry = regexp.MustCompile(`(?m)^provider "[^"/]+/` + source + `" \{\s*version\s*=\s*"([^"]+)"([^}]*)\}`)

// LockAdvice explains the checksum error that this build will meet, and gives
// the command that ends it. It is empty unless the build replaced another or the
// lock file in workDir refuses it. The CLIs' own error suggests neither cause.
func (in Installation) LockAdvice(workDir string) string {
	var cause string
	switch {
	case in.refusedBy(filepath.Join(workDir, lockFile)):
		cause = fmt.Sprintf("The %s here is for another build of %s.", lockFile, in.version)
	case in.Replaced:
		cause = fmt.Sprintf("This replaced another build of %s.", in.version)
	default:
		return ""
	}
	return fmt.Sprintf("%s Where a lock file lacks this build, init and plan say that the package does not match the checksums. "+
		"To accept it, run this there (or the same with tofu), and then init:\n\n  terraform providers lock -fs-mirror=%s %s", cause, shellWord(in.dir), source)
}

func (in Installation) refusedBy(file string) bool {
	// A lock file that cannot be read is for the CLIs to report.
	text, _ := os.ReadFile(file)
	for _, entry := range lockEntry.FindAllStringSubmatch(string(text), -1) {
		if version, rest := entry[1], entry[2]; version == in.version && strings.Contains(rest, "hashes") && !strings.Contains(rest, in.hash) {
			return true
		}
	}
	return false
}

var plainWord = regexp.MustCompile(`^[\w/.:@+-]+$`)

// shellWord quotes a path for pasting into a shell.
func shellWord(path string) string {
	switch {
	case plainWord.MatchString(path):
		return path
	case runtime.GOOS == "windows":
		return `"` + path + `"`
	}
	return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
}

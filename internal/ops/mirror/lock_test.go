package mirror

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

func TestLockAdviceIsGivenOnlyWhereAnErrorAwaits(t *testing.T) {
	const refused, replaced = "here is for another build", "replaced another build"
	entry := func(provider, version, hash string) string {
		return fmt.Sprintf("provider %q {\n  version     = %q\n  constraints = \"~> 0.1\"\n  hashes = [\n    %q,\n  ]\n}\n", provider, version, hash)
	}
	const ours = "registry.opentofu.org/slipway-cd/slipway"
	for name, c := range map[string]struct {
		lock     string
		replaced bool
		want     string
	}{
		"no entry":                   {},
		"this build":                 {lock: entry(ours, "0.1.0", "h1:this")},
		"another version":            {lock: entry(ours, "0.0.9", "h1:other")},
		"another provider":           {lock: entry("registry.terraform.io/hashicorp/random", "0.1.0", "h1:other")},
		"no hashes":                  {lock: "provider \"" + ours + "\" {\n  version = \"0.1.0\"\n}\n"},
		"another build":              {lock: entry(ours, "0.1.0", "h1:other"), want: refused},
		"another build, with CRLF":   {lock: strings.ReplaceAll(entry(ours, "0.1.0", "h1:other"), "\n", "\r\n"), want: refused},
		"lock files may be anywhere": {replaced: true, want: replaced},
	} {
		t.Run(name, func(t *testing.T) {
			in := Installation{Replaced: c.replaced, dir: "/mirror", version: "0.1.0", hash: "h1:this"}
			advice := in.LockAdvice(filepath.Dir(tempFile(t, ".terraform.lock.hcl", c.lock)))
			if (advice == "") != (c.want == "") || !strings.Contains(advice, c.want) {
				t.Errorf("got %q, want %q", advice, c.want)
			}
		})
	}
}

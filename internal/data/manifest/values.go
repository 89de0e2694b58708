package manifest

import (
	"io"
	"os"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/values"
)

// ReadValues reads Helm values files, of which one may be [Stdin], and merges
// them in order. If there are faults, there are no values.
func ReadValues(paths []string, stdin io.Reader) (map[string]any, []*Fault) {
	var docs []map[string]any
	var faults []*Fault
	var blank []string
	var total values.Size
	for _, path := range paths {
		text, err := readText(path, stdin)
		var doc map[string]any
		if err == nil {
			doc, err = values.Parse(text)
		}
		if err != nil {
			faults = append(faults, FaultOf(path, err))
			continue
		}
		if err := total.AddValues(doc); err != nil {
			return nil, append(faults, FaultOf(path, err))
		}
		if strings.TrimSpace(text) == "" {
			blank = append(blank, path)
		}
		docs = append(docs, doc)
	}
	// What a failed command leaves behind must not wipe a release's values. An empty file beside others is a common placeholder.
	for _, path := range blank {
		if len(blank) == len(paths) || isPipe(path) {
			faults = append(faults, &Fault{File: displayName(path), Message: "is empty; check the command that was to write it, or write {} for no values"})
		}
	}
	if faults != nil {
		return nil, faults
	}
	return values.Merge(docs...), nil
}

func isPipe(path string) bool {
	info, err := os.Stat(path)
	return path == Stdin || (err == nil && info.Mode()&os.ModeNamedPipe != 0)
}

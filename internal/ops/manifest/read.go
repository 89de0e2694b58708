package manifest

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/data/yamltext"
	"github.com/slipway-cd/slipway/internal/kube"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

const stdinName = "<stdin>"

var extensions = []string{".yaml", ".yml", ".json"}

// Read reads files, [Stdin] and folders. Of a folder it reads the .yaml, .yml
// and .json files at any depth, by name, except hidden ones. A file that two
// paths lead to is read once. Objects without a namespace get the given one.
//
// The findings are about the form of the input. The set holds whatever could be
// read despite them, so that [Check] can report on that in the same run. Past
// a limit on the whole run, reading stops and the set is empty.
func Read(paths []string, stdin io.Reader, namespace string) (Set, []Finding) {
	r := reader{namespace: namespace, visited: map[string]bool{}, first: map[kube.Key]Object{}}
	for _, path := range paths {
		if path != Stdin {
			r.readPath(path, true)
		} else if !r.visited[Stdin] && !r.stopped {
			r.visited[Stdin] = true
			r.readFile(Stdin, stdin, true)
		}
	}
	if r.stopped {
		return Set{}, r.findings
	}
	return r.set, r.findings
}

type reader struct {
	namespace string
	visited   map[string]bool
	first     map[kube.Key]Object
	set       Set
	findings  []Finding

	// What counts towards the limits on a run, and whether one was passed.
	documents int
	size      values.Size
	stopped   bool
}

// readPath reads what the user named, or what was found in a folder, and reports whether it was or held a manifest file.
func (r *reader) readPath(path string, named bool) bool {
	wanted := named || slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
	info, err := os.Stat(path)
	switch {
	case r.stopped:
		return true
	case err != nil && wanted:
		r.findings = append(r.findings, fileFinding(path, err))
		return true
	case err != nil, !info.IsDir() && !named && (!wanted || !info.Mode().IsRegular()):
		return false
	case !r.visit(path):
		return true
	case !info.IsDir():
		r.readFile(path, nil, named)
		return true
	}
	entries, err := os.ReadDir(path)
	if err != nil {
		r.findings = append(r.findings, fileFinding(path, err))
		return true
	}
	found := false
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && r.readPath(filepath.Join(path, entry.Name()), false) {
			found = true
		}
	}
	if named && !found {
		r.findings = append(r.findings, Finding{File: path, Message: "the folder holds no .yaml, .yml or .json file"})
	}
	return found
}

// visit reports whether this is the first time at path, however it was reached. That also ends loops of links.
func (r *reader) visit(path string) bool {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	seen := r.visited[path]
	r.visited[path] = true
	return !seen
}

func (r *reader) readFile(path string, stdin io.Reader, named bool) {
	file := displayName(path)
	r.set.Files = append(r.set.Files, file)
	text, err := readText(path, stdin)
	var docs []yamltext.Document
	if err == nil {
		docs, err = yamltext.Read(text, yamltext.RefuseDuplicates)
	}
	if err != nil {
		r.findings = append(r.findings, fileFinding(file, err))
	} else if named && len(docs) == 0 {
		r.findings = append(r.findings, Finding{File: file, Message: "is empty; check the command that was to write it", Warning: true})
	}
	for _, doc := range docs {
		r.readDocument(document{file: file, named: named, value: doc.Value, place: doc.Place})
	}
}

// ReadValues reads Helm values files, of which one may be [Stdin], and merges
// them in order. If there are findings, there are no values.
func ReadValues(paths []string, stdin io.Reader) (map[string]any, []Finding) {
	var docs []map[string]any
	var findings []Finding
	var blank []string
	var total values.Size
	for _, path := range paths {
		text, err := readText(path, stdin)
		var doc map[string]any
		if err == nil {
			doc, err = values.Parse(text)
		}
		if err == nil {
			if err := total.AddValues(doc); err != nil {
				return nil, append(findings, fileFinding(displayName(path), err))
			}
		}
		if err != nil {
			findings = append(findings, fileFinding(displayName(path), err))
		} else if strings.TrimSpace(text) == "" {
			blank = append(blank, path)
		}
		docs = append(docs, doc)
	}
	// What a failed command leaves behind must not wipe a release's values. An empty file beside others is a common placeholder.
	for _, path := range blank {
		if len(blank) == len(paths) || isPipe(path) {
			findings = append(findings, Finding{File: displayName(path), Message: "is empty; check the command that was to write it, or write {} for no values"})
		}
	}
	if findings != nil {
		return nil, findings
	}
	return values.Merge(docs...), nil
}

func isPipe(path string) bool {
	info, err := os.Stat(path)
	return path == Stdin || (err == nil && info.Mode()&os.ModeNamedPipe != 0)
}

// readText stops one byte past the size limit, which is enough for the parser to refuse the text.
func readText(path string, stdin io.Reader) (string, error) {
	source := stdin
	if path != Stdin {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer func() { _ = file.Close() }()
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, yamltext.MaxBytes+1))
	return string(data), err
}

func displayName(path string) string {
	if path == Stdin {
		return stdinName
	}
	return path
}

func fileFinding(file string, err error) Finding {
	if syntax, ok := errors.AsType[*yamltext.Error](err); ok {
		return Finding{File: file, Line: syntax.Line, Message: syntax.Err.Error()}
	}
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err
	}
	return Finding{File: file, Message: "cannot be read: " + err.Error()}
}

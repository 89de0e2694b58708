// Package manifest finds the files that a user names, in folders or on standard
// input, and reads them into Kubernetes documents or Helm values. It knows no
// kind of object.
package manifest

import (
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/yamltext"
)

// Stdin is the path that stands for standard input.
const Stdin = "-"

var extensions = []string{".yaml", ".yml", ".json"}

// Fault says why a file or folder is of no use. It quotes no value from the file.
type Fault struct {
	File    string
	Line    int // 0 if it concerns the whole file
	Message string
}

// File is a file that was read.
type File struct {
	// Name is the file's path, or "<stdin>".
	Name string
	// Named is set if the user named the file itself, and not only its folder.
	Named bool
	// Gap is set if this is no file, but an empty folder or a broken link inside a folder, where files may be missing.
	Gap bool

	documents []yamltext.Document
}

// Files reads files, [Stdin] and folders, one file at a time, and yields either
// the file or a fault. Of a folder it reads the .yaml, .yml and .json files at
// any depth, by name, except hidden ones. A file that two paths lead to is read once.
func Files(paths []string, stdin io.Reader) iter.Seq2[File, *Fault] {
	return func(yield func(File, *Fault) bool) {
		f := finder{visited: map[string]bool{}}
		for _, path := range paths {
			if path != Stdin {
				f.add(path, true)
			} else if !f.visited[Stdin] {
				f.visited[Stdin] = true
				f.found = append(f.found, location{path: Stdin, named: true})
			}
		}
		for _, found := range f.found {
			if !yield(found.read(stdin)) {
				return
			}
		}
	}
}

// location is a path to read, or one that has already turned out to be at fault.
type location struct {
	path  string
	named bool
	gap   bool
	fault *Fault
}

func (l location) read(stdin io.Reader) (File, *Fault) {
	if l.fault != nil {
		return File{}, l.fault
	}
	if l.gap {
		return File{Name: l.path, Gap: true}, nil
	}
	text, err := readText(l.path, stdin)
	if err != nil {
		return File{}, FaultOf(l.path, err)
	}
	documents, err := yamltext.Read(text, yamltext.RefuseDuplicates)
	if err != nil {
		return File{}, FaultOf(l.path, err)
	}
	return File{Name: displayName(l.path), Named: l.named, documents: documents}, nil
}

type finder struct {
	visited map[string]bool
	found   []location
}

// add takes a path that the user named or that a folder holds, and reports whether it is or holds a manifest file.
func (f *finder) add(path string, named bool) bool {
	wanted := named || slices.Contains(extensions, strings.ToLower(filepath.Ext(path)))
	switch info, err := os.Stat(path); {
	case err == nil && info.IsDir():
		return !f.visit(path) || f.addFolder(path, named)
	case !wanted && err != nil:
		f.found = append(f.found, location{path: path, gap: true})
		return false
	case !wanted, err == nil && !named && !info.Mode().IsRegular():
		return false
	}
	if f.visit(path) {
		f.found = append(f.found, location{path: path, named: named})
	}
	return true
}

func (f *finder) addFolder(path string, named bool) bool {
	entries, err := os.ReadDir(path)
	if err != nil {
		f.found = append(f.found, location{fault: FaultOf(path, err)})
		return true
	}
	if !named && len(entries) == 0 { // Such as a Git submodule that was not checked out.
		f.found = append(f.found, location{path: path, gap: true})
	}
	holdsFiles := false
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && f.add(filepath.Join(path, entry.Name()), false) {
			holdsFiles = true
		}
	}
	if named && !holdsFiles {
		f.found = append(f.found, location{fault: &Fault{File: path, Message: "the folder holds no .yaml, .yml or .json file"}})
	}
	return holdsFiles
}

// visit reports whether this is the first time at path, however it was reached. That also ends loops of links.
func (f *finder) visit(path string) bool {
	if absolute, err := filepath.Abs(path); err == nil {
		path = absolute
	}
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		path = resolved
	}
	seen := f.visited[path]
	f.visited[path] = true
	return !seen
}

func readText(path string, stdin io.Reader) (string, error) {
	return ReadRaw(path, stdin, yamltext.MaxBytes)
}

// ReadRaw returns the bytes of a file or of [Stdin]. It stops one byte past the limit, which is enough for a parser to refuse the text.
func ReadRaw(path string, stdin io.Reader, limit int64) (string, error) {
	source := stdin
	if path != Stdin {
		file, err := os.Open(path)
		if err != nil {
			return "", err
		}
		defer func() { _ = file.Close() }()
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, limit+1))
	return string(data), err
}

func displayName(path string) string {
	if path == Stdin {
		return "<stdin>"
	}
	return path
}

// FaultOf says which file, and which line of it, an error from reading or parsing is about.
func FaultOf(path string, err error) *Fault {
	if syntax, ok := errors.AsType[*yamltext.Error](err); ok {
		return &Fault{File: displayName(path), Line: syntax.Line, Message: syntax.Err.Error()}
	}
	if system, ok := errors.AsType[*fs.PathError](err); ok {
		err = system.Err
	}
	return &Fault{File: displayName(path), Message: "cannot be read: " + err.Error()}
}

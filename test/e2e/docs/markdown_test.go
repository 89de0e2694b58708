package docs_test

import (
	"go/scanner"
	"go/token"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// A page is a Markdown file, taken apart at its code fences.
type page struct {
	prose  string
	blocks []codeBlock
}

type codeBlock struct {
	line           int
	language, code string
}

// readPages returns the repository's Markdown files by their paths.
func readPages(t *testing.T) map[string]page {
	t.Helper()
	pages := map[string]page{}
	for name, text := range readTree(t, root) {
		if strings.HasSuffix(name, ".md") {
			pages[name] = parsePage(text)
		}
	}
	return pages
}

func parsePage(text string) (p page) {
	fenced := false
	for i, line := range strings.Split(text, "\n") {
		switch language, isFence := strings.CutPrefix(strings.TrimSpace(line), "```"); {
		case isFence:
			if fenced = !fenced; fenced {
				p.blocks = append(p.blocks, codeBlock{line: i + 1, language: language})
			}
		case fenced:
			p.blocks[len(p.blocks)-1].code += line + "\n"
		default:
			p.prose += line + "\n"
		}
	}
	return p
}

var (
	codeSpan    = regexp.MustCompile("`([^`\n]+)`")
	link        = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	ownURL      = regexp.MustCompile(`^https://github\.com/slipway-cd/slipway/(tree|blob)/main/`)
	heading     = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\w -]`)
)

func (p page) hasAnchor(anchor string) bool {
	return strings.Contains(p.prose, `<a id="`+anchor+`">`) || slices.ContainsFunc(heading.FindAllStringSubmatch(p.prose, -1), func(match []string) bool {
		return anchor == strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-")
	})
}

func TestLinksWithinTheRepositoryLeadSomewhere(t *testing.T) {
	t.Parallel()
	pages := readPages(t)
	for name, from := range pages {
		for _, match := range link.FindAllStringSubmatch(codeSpan.ReplaceAllString(from.prose, ""), -1) {
			file, anchor, _ := strings.Cut(match[1], "#")
			switch {
			case ownURL.MatchString(file):
				file = ownURL.ReplaceAllString(file, "")
			case strings.Contains(file, ":"):
				continue
			case file == "":
				file = name
			default:
				file = path.Join(path.Dir(name), file)
			}
			if _, err := os.Stat(filepath.Join(root, file)); err != nil {
				t.Errorf("%s links to %s, which does not exist", name, match[1])
			} else if to, ok := pages[file]; ok && anchor != "" && !to.hasAnchor(anchor) {
				t.Errorf("%s links to %s, but that page has no such heading", name, match[1])
			}
		}
	}
}

// The first column of the guide's tables quotes messages, with an ellipsis for what varies.
func TestTroubleshootingQuotesRealMessages(t *testing.T) {
	t.Parallel()
	literals, quoted := productLiterals(t), 0
	for line := range strings.Lines(readPages(t)["docs/guides/troubleshooting.md"].prose) {
		if !strings.HasPrefix(line, "| `") {
			continue
		}
		for _, match := range codeSpan.FindAllStringSubmatch(strings.Split(line, "|")[1], -1) {
			quoted++
			for words := range strings.SplitSeq(match[1], "…") {
				if !strings.Contains(literals, strings.ToLower(strings.TrimSpace(words))) {
					t.Errorf("no message of the product holds %q", words)
				}
			}
		}
	}
	if quoted == 0 {
		t.Error("the guide quotes no message")
	}
}

// productLiterals returns the strings in the product's source, in lower case because the front ends add capitals.
func productLiterals(t *testing.T) string {
	t.Helper()
	var literals strings.Builder
	for name, source := range readTree(t, root+"/internal") {
		if !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") || strings.HasPrefix(name, "sandbox/") {
			continue
		}
		var s scanner.Scanner
		s.Init(token.NewFileSet().AddFile(name, -1, len(source)), []byte(source), nil, 0)
		for _, kind, literal := s.Scan(); kind != token.EOF; _, kind, literal = s.Scan() {
			if text, err := strconv.Unquote(literal); kind == token.STRING && err == nil {
				literals.WriteString(text + "\n")
			}
		}
	}
	return strings.ToLower(literals.String())
}

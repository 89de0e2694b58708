package cli

import (
	"fmt"
	"io"
	"os"
	"strings"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/term"

	"github.com/slipway-cd/slipway/internal/data/text"
)

// colour is a Select Graphic Rendition parameter.
type colour string

const (
	plain  colour = ""
	bold   colour = "1"
	faint  colour = "2"
	red    colour = "31"
	green  colour = "32"
	yellow colour = "33"
	cyan   colour = "36"
)

// stream is standard output or standard error.
type stream struct {
	writer io.Writer
	// interactive is set for any terminal.
	interactive bool
	// size is nil unless this is a terminal that can move its cursor.
	size     func() (width, height int)
	coloured bool
	// err is the first write that failed.
	err error
	// drawn is the number of lines that the next draw replaces.
	drawn int
}

func newStream(file *os.File) *stream {
	fd := int(file.Fd())
	s := &stream{writer: file, interactive: term.IsTerminal(fd)}
	if s.interactive && os.Getenv("TERM") != "dumb" {
		s.coloured = os.Getenv("NO_COLOR") == ""
		s.size = func() (int, int) {
			if width, height, err := term.GetSize(fd); err == nil && width > 0 && height > 0 {
				return width, height
			}
			return 80, 24
		}
	}
	return s
}

func (s *stream) isTerminal() bool { return s.size != nil }

// width is zero where lines may be of any length.
func (s *stream) width() int {
	if s.size == nil {
		return 0
	}
	width, _ := s.size()
	return width
}

func (s *stream) write(output string) {
	if _, err := io.WriteString(s.writer, output); s.err == nil {
		s.err = err
	}
}

// printf prints a line without colour, whatever its arguments hold.
func (s *stream) printf(format string, args ...any) {
	s.write(text.Printable(fmt.Sprintf(format, args...)) + "\n")
}

// lines prints lines that are printable already.
func (s *stream) lines(lines []string) {
	if len(lines) > 0 {
		s.write(strings.Join(lines, "\n") + "\n")
	}
}

// paragraph prints text that is printable already, wrapped for a terminal.
func (s *stream) paragraph(paragraph string) {
	for line := range strings.SplitSeq(paragraph, "\n") {
		if program, _, _ := strings.Cut(strings.TrimSpace(line), " "); program == "kubectl" || program == "terraform" {
			s.write(line + "\n") // A break would spoil it for pasting.
		} else {
			s.lines(wrap(line, s.width()))
		}
	}
}

func (s *stream) paint(c colour, words string) string {
	if !s.coloured || c == plain || words == "" {
		return words
	}
	return "\x1b[" + string(c) + "m" + words + "\x1b[m"
}

// draw replaces what it last drew on the terminal. The lines must fit its height.
func (s *stream) draw(lines []string) {
	var frame strings.Builder
	if s.drawn > 0 {
		frame.WriteString("\r" + ansi.CursorUp(s.drawn))
	}
	width := s.width()
	for _, line := range lines {
		frame.WriteString(ansi.EraseEntireLine + ansi.Truncate(line, width, "…") + "\n")
	}
	s.drawn = len(lines)
	s.write(frame.String() + ansi.EraseScreenBelow)
}

// wrap breaks a line between words, and keeps its indentation. A width of zero leaves it whole.
func wrap(line string, width int) []string {
	words := strings.TrimLeft(line, " ")
	indent := line[:len(line)-len(words)]
	if width == 0 || ansi.StringWidth(line) <= width {
		return []string{line}
	}
	// ansi.Wrap would also break at hyphens, which names and flags are full of.
	room := max(width-len(indent), 20)
	var lines []string
	current := ""
	for word := range strings.FieldsSeq(words) {
		switch {
		case current == "":
			current = word
		case ansi.StringWidth(current+" "+word) <= room:
			current += " " + word
		default:
			lines, current = append(lines, current), word
		}
	}
	lines = strings.Split(ansi.Hardwrap(strings.Join(append(lines, current), "\n"), room, true), "\n")
	return each(lines, func(line string) string { return indent + line })
}

// pad fills a cell, which may be painted, to a width.
func pad(cell string, width int) string {
	return cell + strings.Repeat(" ", max(0, width-ansi.StringWidth(cell)))
}

// oneLine makes text from the cluster fit for a cell.
func oneLine(s string) string { return strings.ReplaceAll(text.Printable(s), "\n", " ") }

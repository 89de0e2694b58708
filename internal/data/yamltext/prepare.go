package yamltext

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

const byteOrderMark = "\ufeff"

// prepare returns text in the form that the YAML library reads, line for line.
func prepare(text string) (string, error) {
	text, err := toUTF8(text)
	if err != nil {
		return "", err
	}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	// Joining files leaves their marks in the middle of the text.
	text = strings.ReplaceAll(strings.TrimLeft(text, byteOrderMark), "\n"+byteOrderMark, "\n")
	if entriesIn(text) > MaxEntries {
		return "", &Error{Err: ErrTooMany}
	}
	if converted, ok := jsonAsYAML(text); ok {
		return converted, nil
	}
	if at := strings.IndexFunc(text, forbidden); at >= 0 {
		return "", &Error{Line: lineAfter(text[:at]), Err: errors.New("holds a control character, which YAML does not allow; remove it, or write it as an escape in double quotes")}
	}
	return text, nil
}

// entriesIn counts the marks that can start an entry of a map or list, even those in
// strings. The library cannot be stopped within a document, and takes up to a kilobyte for each.
func entriesIn(text string) (count int) {
	for i := range len(text) {
		switch text[i] {
		case ',', '[', '{':
			count++
		case '#':
			// It keeps comments too.
			if i == 0 || text[i-1] != '#' {
				count++
			}
		case ':', '-', '?':
			// Some of YAML's line breaks are not ASCII.
			if i+1 == len(text) || text[i+1] <= ' ' || text[i+1] >= utf8.RuneSelf {
				count++
			}
		}
	}
	// It compares each of these directives with every other.
	return count + 1000*strings.Count(text, "\n%TAG")
}

func forbidden(r rune) bool {
	if r == '\t' || r == '\n' || r == 0x85 {
		return false
	}
	return r < 0x20 || 0x7f <= r && r < 0xa0 || r == 0xfffe || r == 0xffff
}

// toUTF8 returns text, which may be UTF-8, UTF-16 or UTF-32, as UTF-8 without a
// byte order mark. It recognises the encodings the way the YAML specification
// does: by the mark, or by the zero bytes of a first character that is ASCII.
func toUTF8(text string) (string, error) {
	var wide encoding.Encoding
	switch {
	case strings.HasPrefix(text, "\xff\xfe\x00\x00"), len(text) >= 4 && text[1:4] == "\x00\x00\x00":
		wide = utf32.UTF32(utf32.LittleEndian, utf32.IgnoreBOM)
	case strings.HasPrefix(text, "\x00\x00"):
		wide = utf32.UTF32(utf32.BigEndian, utf32.IgnoreBOM)
	case strings.HasPrefix(text, "\xff\xfe"), len(text) >= 2 && text[1] == 0:
		wide = unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	case strings.HasPrefix(text, "\xfe\xff"), strings.HasPrefix(text, "\x00"):
		wide = unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	}
	if wide != nil {
		// The decoders replace what they cannot read, so only the way back shows damage.
		decoded, decodeErr := wide.NewDecoder().String(text)
		back, encodeErr := wide.NewEncoder().String(decoded)
		if decodeErr != nil || encodeErr != nil || back != text {
			return "", &Error{Err: errors.New("is damaged UTF-16 or UTF-32, or is not text; save it as UTF-8")}
		}
		text = decoded
	}
	if !utf8.ValidString(text) {
		for i, line := range strings.Split(text, "\n") {
			if !utf8.ValidString(line) {
				return "", &Error{Line: i + 1, Err: errors.New("is not UTF-8 or UTF-16 text; save it as UTF-8")}
			}
		}
	}
	return strings.TrimPrefix(text, byteOrderMark), nil
}

// What JSON may hold and the YAML library refuses or reads differently. An escaped
// backslash is matched only so that the character after it is not taken for an escape.
var jsonOnly = regexp.MustCompile(`\\\\|\\/|\\u[dD][89abAB][[:xdigit:]]{2}\\u[dD][c-fC-F][[:xdigit:]]{2}|[\t\x{7f}-\x{9f}\x{2028}\x{2029}\x{fffe}\x{ffff}]`)

var jsonString = regexp.MustCompile(`"(?:[^"\\]|\\.)*"(?:\s*:)?`)

// markKey lets a key be longer than 1024 characters, or have its colon on another line.
func markKey(match string) string {
	if strings.HasSuffix(match, ":") {
		return "? " + match
	}
	return match
}

// jsonAsYAML turns one or more JSON values into as many YAML documents on the same lines.
func jsonAsYAML(text string) (string, bool) {
	if start := strings.TrimSpace(text); !strings.HasPrefix(start, "{") && !strings.HasPrefix(start, "[") {
		return "", false
	}
	var out strings.Builder
	decoder := json.NewDecoder(strings.NewReader(text))
	for done := 0; ; {
		var raw json.RawMessage
		if err := decoder.Decode(&raw); err != nil {
			return out.String(), errors.Is(err, io.EOF)
		}
		end := int(decoder.InputOffset())
		newlines := strings.Count(text[done:end-len(raw)], "\n")
		if done > 0 {
			newlines = max(newlines, 1)
		}
		out.WriteString(strings.Repeat("\n", newlines) + "--- ")
		out.WriteString(jsonOnly.ReplaceAllStringFunc(jsonString.ReplaceAllStringFunc(string(raw), markKey), yamlEscape))
		done = end
	}
}

func yamlEscape(match string) string {
	switch match {
	case `\\`:
		return match
	case "\t":
		return " "
	}
	var char string
	if json.Unmarshal([]byte(`"`+match+`"`), &char) != nil {
		return match
	}
	r, _ := utf8.DecodeRuneInString(char)
	return fmt.Sprintf(`\U%08X`, r)
}

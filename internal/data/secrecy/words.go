package secrecy

import (
	"html"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// A span is a range of bytes in a message.
type span struct{ from, to int }

func (s span) within(others []span) bool {
	return slices.ContainsFunc(others, func(o span) bool { return o.from <= s.from && s.to <= o.to })
}

// A word is a run of letters and digits. Escaping and quoting change what lies between words, but not the words.
type word struct {
	span
	// text is in lower case.
	text string
}

// escape matches the ways in which Go, JSON, YAML, URLs and HTML spell one character.
var escape = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(\\+(x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|U[[:xdigit:]]{8}|[nrt])|(%[[:xdigit:]]{2}){1,4}|&#?\w{2,6};)`)
})

// decodeEscaped returns the first character of s, which may be escaped, and how many bytes spell it.
func decodeEscaped(s string) (rune, int) {
	spelt := ""
	if strings.ContainsRune(`\%&`, rune(s[0])) {
		spelt = escape().FindString(s)
	}
	switch {
	case spelt == "":
		return utf8.DecodeRuneInString(s)
	case s[0] == '%':
		meant, _ := url.PathUnescape(spelt) // It has matched.
		r, size := utf8.DecodeRuneInString(meant)
		return r, size * len("%00")
	case s[0] == '&':
		if meant := html.UnescapeString(spelt); meant != spelt {
			r, _ := utf8.DecodeRuneInString(meant)
			return r, len(spelt)
		}
		return '&', 1
	}
	code, _ := strconv.ParseUint(strings.TrimLeft(spelt, `\xuUnrt`), 16, 31) // Zero, for white space, will do.
	return rune(code), len(spelt)
}

func inWord(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// readingsOf returns the words of a message twice: with its escapes read, and, since
// what looks like one may be part of a secret, as they stand.
func readingsOf(message string) [][]word {
	read := wordsOf(message, decodeEscaped)
	if literal := wordsOf(message, utf8.DecodeRuneInString); !slices.Equal(read, literal) {
		return [][]word{read, literal}
	}
	return [][]word{read}
}

func wordsOf(s string, next func(string) (rune, int)) []word {
	var (
		words   []word
		letters []byte
		from    int
	)
	for at := 0; at <= len(s); {
		r, size := ' ', 1
		if at < len(s) {
			r, size = next(s[at:])
		}
		switch {
		case inWord(r):
			if len(letters) == 0 {
				from = at
			}
			letters = utf8.AppendRune(letters, unicode.ToLower(r))
		case len(letters) > 0:
			words, letters = append(words, word{span{from, at}, string(letters)}), letters[:0]
		}
		at += size
	}
	return words
}

func occurrences(message, text string) []span {
	var spans []span
	for from := 0; text != ""; from++ {
		i := strings.Index(message[from:], text)
		if i < 0 {
			break
		}
		from += i
		spans = append(spans, span{from, from + len(text)})
	}
	return spans
}

// wholeWords finds text wherever it is not part of a longer word.
func wholeWords(message, text string) []span {
	return slices.DeleteFunc(occurrences(message, text), func(at span) bool {
		before, _ := utf8.DecodeLastRuneInString(message[:at.from])
		after, _ := utf8.DecodeRuneInString(message[at.to:])
		return inWord(before) || inWord(after)
	})
}

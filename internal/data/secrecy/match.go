package secrecy

import (
	"encoding/base64"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"
)

// How many letters and digits a piece of a value needs to be hidden. Fewer would match ordinary words all the time.
const (
	// minLetters is for a whole value, and for a piece that no sentence would have.
	minLetters = 4
	// minWord is for a piece that reads like a word or a number.
	minWord = 6
	// minInsideWord is for a piece inside a longer word.
	minInsideWord = 8
	// minPhrase is for any piece at all.
	minPhrase = 14
)

// A secret is one value that must not be shown.
type secret struct {
	text string
	// letters holds its words run together, and spaced holds them with a space around each.
	letters, spaced string
	// certain is set if it is known to be a secret. Any other value only may be one.
	certain bool
	// prose is set for sentences and paths, which share words with any message.
	prose bool
	// structured is set for a path, and for a document whose values are hidden one by one. Most of its words name fields.
	structured bool
	// encoded is set for a value's base64.
	encoded bool
}

// add records one value, and its base64.
func (r *Redactor) add(text string, certain, isDocument bool) {
	if text = strings.TrimSpace(text); text == "" || (!certain && len(text) < minLetters) {
		return
	}
	s := newSecret(text)
	s.certain, s.structured = certain, s.structured || isDocument
	r.secrets = append(r.secrets, s)
	// As part of a longer text, a value can begin at any of the three bytes that are encoded together.
	for skip := range min(3, len(text)-minLetters+1) {
		s = newSecret(base64.StdEncoding.EncodeToString([]byte(text[skip:])))
		s.encoded = true
		r.secrets = append(r.secrets, s)
	}
}

func newSecret(text string) secret {
	var words []string
	for _, w := range wordsOf(text, utf8.DecodeRuneInString) {
		words = append(words, w.text)
	}
	isPath := text[0] == '/' && ordinary().MatchString(text[1:])
	return secret{
		text: text, letters: strings.Join(words, ""), spaced: " " + strings.Join(words, " ") + " ",
		prose: isPath || strings.ContainsFunc(text, unicode.IsSpace), structured: isPath,
	}
}

// findIn returns the places in a message that show the secret or a piece of it. readings are the message's words, as readingsOf gives them.
func (s secret) findIn(message string, readings [][]word) []span {
	found := occurrences(message, s.text)
	switch {
	case len(found) == 0:
	case len(s.text) >= minWord && (s.certain || !s.prose && !ordinary().MatchString(s.text)):
		// Every occurrence counts.
	case len(s.letters) < minLetters:
		found = wholeWords(message, s.text)
	default:
		found = nil // It reads like a word, so its surroundings decide.
	}
	for _, words := range readings {
		for i := 0; i < len(words); i++ {
			if run := s.longestRun(words[i:]); len(run) > 0 && s.isSourceOf(message, run) {
				found = append(found, span{run[0].from, run[len(run)-1].to})
				i += len(run) - 1
			} else if s.isInside(words[i].text) {
				found = append(found, words[i].span)
			}
		}
	}
	return found
}

// longestRun returns as many of the first words as follow each other in the secret too.
func (s secret) longestRun(words []word) []word {
	letters := ""
	for i, w := range words {
		if letters += w.text; !strings.Contains(s.letters, letters) {
			return words[:i]
		}
	}
	return words
}

// isInside reports whether a word holds a piece of the secret beside something else.
func (s secret) isInside(word string) bool {
	size := minInsideWord
	if s.prose || (!s.certain && !s.encoded && !strings.ContainsFunc(word, unicode.IsDigit)) {
		size = min(minPhrase, max(len(s.letters), minInsideWord))
	}
	for i := 0; i+size <= len(word); i++ {
		if strings.Contains(s.letters, word[i:i+size]) {
			return true
		}
	}
	return false
}

var (
	// ordinary matches what any message is made of: words, names of fields, and small numbers.
	ordinary = sync.OnceValue(func() *regexp.Regexp {
		return regexp.MustCompile(`^(([A-Z]?[a-z]+([A-Z][a-z]{2,})*|[A-Z]+|\d{1,5}|v\d\w*)([ .,:/_'"-]+|$))+$`)
	})
	// dnsName matches the name of a Kubernetes object that has several parts.
	dnsName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[a-z0-9]+([-.][a-z0-9]+)+$`) })
	// commonWords are found in both messages and values so often that they give nothing away.
	commonWords = strings.Fields(`always application cluster container debug default deployment disabled enabled error failed false info invalid kubernetes manifest
		namespace never none password repository required resource secret server service source template true unknown value values warn warning`)
)

// isSourceOf reports whether words that a message shares with the secret came from it, and are not there by chance.
func (s secret) isSourceOf(message string, run []word) bool {
	var texts []string
	for _, w := range run {
		texts = append(texts, w.text)
	}
	at, letters := span{run[0].from, run[len(run)-1].to}, strings.Join(texts, "")
	whole, ownWords := letters == s.letters, strings.Contains(s.spaced, " "+strings.Join(texts, " ")+" ")
	switch {
	case len(letters) >= minPhrase:
		return true
	case len(letters) < minLetters:
		return false
	case s.encoded:
		return whole || len(letters) >= minInsideWord
	case whole && s.certain, !ordinary().MatchString(message[at.from:at.to]) && (!s.prose || len(letters) >= minWord):
		return true
	case !s.certain && len(letters) < minInsideWord && partOfName(message, at):
		return false
	case isQuoted(message, at):
		return !s.prose || s.certain || strings.HasPrefix(s.letters, letters) || (ownWords && !s.structured && len(letters) >= minWord)
	case slices.Contains(commonWords, letters):
		return false
	}
	return whole || (ownWords && (s.certain || (!s.prose && len(letters) >= minWord)))
}

// isQuoted reports whether a span has a quotation mark, or the dots of a cut, on either side.
func isQuoted(message string, at span) bool {
	const marks = "\"'`|"
	before, after := message[:at.from], message[at.to:]
	return strings.TrimRight(before, marks) != before || strings.TrimLeft(after, marks) != after || strings.HasSuffix(before, "...") || strings.HasPrefix(after, "...")
}

// partOfName reports whether a span is a part of what reads like an object's name, as prod is of shop-prod.
func partOfName(message string, at span) bool {
	outside := func(r rune) bool { return r < utf8.RuneSelf && !inWord(r) && r != '-' && r != '.' }
	from, to := strings.LastIndexFunc(message[:at.from], outside)+1, len(message)
	if i := strings.IndexFunc(message[at.to:], outside); i >= 0 {
		to = at.to + i
	}
	name := strings.Trim(message[from:to], ".")
	return len(name) > at.to-at.from && dnsName().MatchString(name)
}

// widen extends a span over the punctuation at both its ends that the secret has too.
func (s secret) widen(message string, at span) span {
	own := func(r rune) bool { return !s.prose && !inWord(r) && strings.ContainsRune(s.text, r) }
	return span{len(strings.TrimRightFunc(message[:at.from], own)), len(message) - len(strings.TrimLeftFunc(message[at.to:], own))}
}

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
	// shortest is for a whole value, and for a piece that no sentence would have.
	shortest = 4
	// shortestWord is for a piece that reads like a word or a number.
	shortestWord = 6
	// shortestInside is for a piece inside a longer word.
	shortestInside = 8
	// shortestPhrase is for any piece at all.
	shortestPhrase = 14
)

// A secret is one value that must not be shown.
type secret struct {
	text string
	// letters are its words run together; spaced has a space around each.
	letters, spaced string
	// certain is set if it is known to be a secret. Any other value only may be one.
	certain bool
	// prose is set for sentences and paths, which share words with any message.
	prose bool
	// structure is set for a path, and for a document whose values are secrets of their own. Its other words name fields.
	structure bool
	// encoded is set for a value's base64.
	encoded bool
}

func (r *Redactor) add(text string, certain, isDocument bool) {
	if text = strings.TrimSpace(text); text == "" || (!certain && len(text) < shortest) {
		return
	}
	s := newSecret(text)
	s.certain, s.structure = certain, s.structure || isDocument
	r.secrets = append(r.secrets, s)
	// As part of a longer text, a value can begin at any of the three bytes that are encoded together.
	for skip := range min(3, len(text)-shortest+1) {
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
		prose: isPath || strings.ContainsFunc(text, unicode.IsSpace), structure: isPath,
	}
}

// findIn returns the places in a message that tell of the secret. readings are the message's words, as split gives them.
func (s secret) findIn(message string, readings [][]word) []span {
	found := occurrences(message, s.text)
	switch {
	case len(found) == 0, len(s.text) >= shortestWord && !s.prose && !ordinary().MatchString(s.text):
	case len(s.text) >= shortestWord && s.certain:
	case len(s.letters) < shortest:
		found = standingAlone(message, s.text)
	default:
		found = nil // It reads like a word, so its surroundings decide.
	}
	for _, words := range readings {
		for i := 0; i < len(words); i++ {
			if run := s.longestRun(words[i:]); len(run) > 0 && s.tells(message, run) {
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
	size := shortestInside
	if s.prose || (!s.certain && !s.encoded && !strings.ContainsFunc(word, unicode.IsDigit)) {
		size = min(shortestPhrase, max(len(s.letters), shortestInside))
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
	// jargon is found in both messages and values so often that it says nothing of a value.
	jargon = strings.Fields(`always application cluster container debug default deployment disabled enabled error failed false info invalid kubernetes manifest
		namespace never none password repository required resource secret server service source template true unknown value values warn warning`)
)

// tells judges whether words that a message shares with the secret came from it, or are there by chance.
func (s secret) tells(message string, run []word) bool {
	var texts []string
	for _, w := range run {
		texts = append(texts, w.text)
	}
	at, letters := span{run[0].from, run[len(run)-1].to}, strings.Join(texts, "")
	whole, ownWords := letters == s.letters, strings.Contains(s.spaced, " "+strings.Join(texts, " ")+" ")
	switch {
	case len(letters) >= shortestPhrase:
		return true
	case len(letters) < shortest:
		return false
	case s.encoded:
		return whole || len(letters) >= shortestInside
	case whole && s.certain, !ordinary().MatchString(message[at.from:at.to]) && (!s.prose || len(letters) >= shortestWord):
		return true
	case !s.certain && len(letters) < shortestInside && partOfName(message, at):
		return false
	case isQuoted(message, at):
		return !s.prose || s.certain || strings.HasPrefix(s.letters, letters) || (ownWords && !s.structure && len(letters) >= shortestWord)
	case slices.Contains(jargon, letters):
		return false
	}
	return whole || (ownWords && (s.certain || (!s.prose && len(letters) >= shortestWord)))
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

// widen takes in the punctuation at both ends of a span, as far as the secret has it.
func (s secret) widen(message string, at span) span {
	own := func(r rune) bool { return !s.prose && !inWord(r) && strings.ContainsRune(s.text, r) }
	return span{len(strings.TrimRightFunc(message[:at.from], own)), len(message) - len(strings.TrimLeftFunc(message[at.to:], own))}
}

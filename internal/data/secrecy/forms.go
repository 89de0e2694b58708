package secrecy

import (
	"crypto/sha1"
	"crypto/sha256"
	"crypto/sha512"
	"encoding/base32"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"net/url"
	"slices"
	"strings"
)

// Forms are the ways in which secrets turn up in one line of a manifest.
type Forms []string

// FormsOf returns what Helm's functions for case, quoting, encoding and hashing make of each secret, and of each of its lines.
// Short forms are left out, since they turn up by chance.
func FormsOf(secrets []string) (forms Forms) {
	for _, secret := range secrets {
		if secret == "" {
			continue
		}
		whole := []byte(secret)
		forms = append(forms, fmt.Sprintf("%x", sha1.Sum(whole)), fmt.Sprintf("%x", sha256.Sum256(whole)), fmt.Sprintf("%x", sha512.Sum512(whole)))
		for line := range strings.Lines(secret) {
			if line = strings.TrimSpace(line); len(line) >= minWord {
				forms = append(forms, spellingsOf(line)...)
			}
		}
	}
	slices.Sort(forms)
	return slices.Compact(forms)
}

// spellingsOf returns the forms of a line that can be a part of longer text.
func spellingsOf(line string) []string {
	quoted, _ := json.Marshal(line) // Any string can be written.
	forms := []string{line, strings.ToLower(line), strings.ToUpper(line), url.QueryEscape(line), string(quoted[1 : len(quoted)-1]), fmt.Sprintf("%x", line)}
	// An encoding takes bytes in groups, and the line can begin at any place in one.
	for group, encode := range map[int]func([]byte) string{3: base64.StdEncoding.EncodeToString, 5: base32.StdEncoding.EncodeToString} {
		for skip := range group {
			if form := encode([]byte(line[skip : len(line)-(len(line)-skip)%group])); len(form) >= minWord {
				forms = append(forms, form)
			}
		}
	}
	return forms
}

// In reports whether the text holds any of them.
func (f Forms) In(text string) bool {
	return slices.ContainsFunc(f, func(form string) bool { return strings.Contains(text, form) })
}

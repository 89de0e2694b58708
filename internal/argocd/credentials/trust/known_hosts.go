package trust

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/crypto/ssh"
)

const knownHostsKey = "ssh_known_hosts"

// KnownHosts holds SSH host keys. A host's entry is the lines that name it
// alone; lines with several names, a hashed name or a marker are never touched.
var KnownHosts = &Store{ConfigMap: "argocd-ssh-known-hosts-cm", CheckHost: checkSSHHost, get: getKeys, set: setKeys, restorable: true}

var sshHost = regexp.MustCompile(`^(?:[\w*?][\w*?.-]*|[0-9a-f]*:[0-9a-f]*:[0-9a-f:.]*|\[[\w*?.:-]+\]:\d{1,5})$`)

func checkSSHHost(host string) error {
	if !sshHost.MatchString(host) || strings.HasSuffix(host, "]:22") {
		return fmt.Errorf("%q is not a host as known_hosts writes it: use git.example.com, or [git.example.com]:2222 for a port other than 22", host)
	}
	return nil
}

// CheckKey reports why key is not a public key in the form "<type> <base64>".
func CheckKey(key string) error {
	if strings.Contains(key, "PRIVATE KEY") {
		return errors.New("this is a private key: give the server's public key")
	}
	parsed, _, _, _, err := ssh.ParseAuthorizedKey([]byte(key))
	if err != nil || strings.Contains(strings.TrimSpace(key), "\n") || strings.Fields(key)[0] != parsed.Type() {
		return errors.New("this is not one public key: write it like \"ssh-ed25519 AAAA...\", which is a line of ssh-keyscan without the host")
	}
	return nil
}

// JoinKeys returns the content for a host with these keys. Their order,
// spacing and comments do not count.
func JoinKeys(keys []string) string {
	var bare []string
	for _, key := range keys {
		if fields := strings.Fields(key); len(fields) >= 2 {
			bare = append(bare, fields[0]+" "+fields[1])
		}
	}
	slices.Sort(bare)
	return strings.Join(slices.Compact(bare), "\n")
}

// SplitKeys is the inverse of JoinKeys.
func SplitKeys(content string) []string {
	return strings.FieldsFunc(content, func(r rune) bool { return r == '\n' })
}

// keyFor returns the rest of a line if that is one of the host's.
func keyFor(host, line string) (string, bool) {
	fields := strings.Fields(line)
	if len(fields) < 3 || fields[0] != host {
		return "", false
	}
	return strings.Join(fields[1:], " "), true
}

func getKeys(data map[string]string, host string) string {
	var keys []string
	for line := range strings.Lines(data[knownHostsKey]) {
		if key, ok := keyFor(host, line); ok {
			keys = append(keys, key)
		}
	}
	return JoinKeys(keys)
}

func setKeys(data map[string]string, host, content string) {
	var file strings.Builder
	for line := range strings.Lines(data[knownHostsKey]) {
		if _, ok := keyFor(host, line); !ok {
			file.WriteString(strings.TrimSuffix(line, "\n") + "\n")
		}
	}
	for _, key := range SplitKeys(content) {
		file.WriteString(host + " " + key + "\n")
	}
	data[knownHostsKey] = file.String()
}

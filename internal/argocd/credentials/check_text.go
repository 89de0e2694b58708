package credentials

import (
	"crypto/x509"
	"encoding/json"
	"encoding/pem"
	"errors"
	"fmt"
	"net/url"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/crypto/ssh"
)

func oneOf(choices ...string) func(string) error {
	return func(s string) error {
		if !slices.Contains(choices, s) {
			return fmt.Errorf("%q is not one of %s", s, strings.Join(choices, ", "))
		}
		return nil
	}
}

func checkOneLine(s string) error {
	if strings.ContainsAny(s, "\r\n") {
		return errors.New("it holds a line break, which would be sent as part of it: a value read from a file needs trimspace()")
	}
	return nil
}

func checkJSONObject(s string) error {
	if json.Unmarshal([]byte(s), &map[string]json.RawMessage{}) != nil {
		return notIn("JSON", "{", s)
	}
	return nil
}

func checkExecConfig(s string) error {
	if _, ok := parseJSON(s).(map[string]any); !ok {
		return errors.New("it is not a JSON object: write it like jsonencode({ name = value })")
	}
	return nil
}

// CheckCertificates reports why s is not one or more certificates in PEM.
func CheckCertificates(s string) error {
	block, rest := pem.Decode([]byte(s))
	if block == nil {
		return notIn("PEM", pemStart, s)
	}
	for ; block != nil; block, rest = pem.Decode(rest) {
		if strings.Contains(block.Type, "PRIVATE KEY") {
			return errors.New("it holds a private key, which would not be kept secret here: give only certificates")
		}
		if _, err := x509.ParseCertificate(block.Bytes); err != nil {
			return fmt.Errorf("it holds something that is not a certificate (%w)", err)
		}
	}
	return nil
}

func checkPrivateKey(s string) error {
	if !strings.Contains(s, pemStart) {
		return notIn("PEM", pemStart, s)
	}
	if !strings.Contains(s, "PRIVATE KEY-----") {
		return errors.New("it is not a private key")
	}
	return nil
}

func checkSSHKey(s string) error {
	if _, _, _, _, err := ssh.ParseAuthorizedKey([]byte(s)); err == nil {
		return errors.New("it is a public key: give the private one")
	}
	if err := checkPrivateKey(s); err != nil {
		return err
	}
	_, err := ssh.ParsePrivateKey([]byte(s))
	if errors.As(err, new(*ssh.PassphraseMissingError)) {
		return errors.New("it has a passphrase, which Argo CD cannot enter: remove that with ssh-keygen -p")
	}
	if err != nil {
		return errors.New("it is not a readable SSH private key: check that it is whole and has kept its line breaks")
	}
	return nil
}

const pemStart = "-----BEGIN "

// notIn says that s is not in a format, and spots the base64 that clouds and kubeconfigs wrap it in.
func notIn(format, start, s string) error {
	if decoded, ok := fromBase64(strings.TrimSpace(s)); ok && strings.HasPrefix(strings.TrimSpace(decoded), start) {
		return fmt.Errorf("it is base64, not %s: pass it through base64decode()", format)
	}
	return fmt.Errorf("it is not %s: give the content of the file, not its path", format)
}

// checkURLText is what every address must meet. Addresses are not quoted, in case they hold a password.
func checkURLText(s string) error {
	if strings.ContainsFunc(s, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }) {
		return errors.New("it holds a space or a line break")
	}
	if WithoutPassword(s) != s {
		return errors.New("it holds a password, which would be shown in plans and in Argo CD: set username and password instead")
	}
	return nil
}

func checkRepositoryURL(s string) error {
	if err := checkURLText(s); err != nil {
		return err
	}
	if strings.Contains(s, "://") && normalURL(s) == "" {
		return errors.New("it is not a URL: write it like https://host/team/repo.git, git@host:team/repo.git or ssh://git@host:2222/team/repo.git")
	}
	return nil
}

func checkWebURL(s string) error {
	if err := checkURLText(s); err != nil {
		return err
	}
	if parsed, err := url.Parse(s); err != nil || !isWeb(s) || parsed.Host == "" {
		return errors.New("it is not a URL that begins with https:// or http://")
	}
	return nil
}

func checkProxy(s string) error {
	if parsed, err := url.Parse(s); err != nil || parsed.Host == "" {
		return errors.New("it is not a URL: write it like http://proxy.example.com:3128")
	}
	return nil
}

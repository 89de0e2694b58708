package trust

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"strings"
	"testing"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/packet"
)

// newGPGKey returns a key with two user IDs, and its public and its private packets.
func newGPGKey(t *testing.T, config packet.Config) (entity *openpgp.Entity, public, private []byte) {
	t.Helper()
	entity, err := openpgp.NewEntity("", "", "release@example.com", &config)
	var publicOut, privateOut bytes.Buffer
	if err != nil || entity.AddUserId("", "", "other@example.com", &config) != nil || entity.Serialize(&publicOut) != nil || entity.SerializePrivate(&privateOut, nil) != nil {
		t.Fatal("cannot make a key: ", err)
	}
	return entity, publicOut.Bytes(), privateOut.Bytes()
}

func TestAGPGKeyReadsTheSameHoweverItIsLaidOut(t *testing.T) {
	for algorithm, config := range map[string]packet.Config{
		"ed25519": {Algorithm: packet.PubKeyAlgoEdDSA}, "rsa2048": {RSABits: 2048}, "nistp256": {Algorithm: packet.PubKeyAlgoECDSA, Curve: packet.CurveNistP256},
	} {
		entity, public, _ := newGPGKey(t, config)
		plain, fingerprint := armour(public), fmt.Sprintf("%X", entity.PrimaryKey.Fingerprint)
		want := GPGKey{ID: fingerprint[24:], Fingerprint: fingerprint, Owner: "<release@example.com>", Algorithm: algorithm, Content: plain}
		for name, text := range map[string]string{
			"plain":        plain,
			"trimmed":      strings.TrimSpace(plain),
			"CRLF":         strings.ReplaceAll(plain, "\n", "\r\n"),
			"indented":     "\t " + strings.ReplaceAll(plain, "\n", " \n\t "),
			"with a note":  "pub " + algorithm + "\n" + plain + "-- \nthe end\n",
			"with headers": strings.Replace(plain, "\n", "\nComment: a header\n", 1),
		} {
			if got, err := ParseGPGKey(text); got != want {
				t.Errorf("%s, %s: got %+v, %v", algorithm, name, got, err)
			}
		}
	}
}

func TestWhatIsNotOnePublicKeyIsRefusedUnquoted(t *testing.T) {
	config := packet.Config{Algorithm: packet.PubKeyAlgoEdDSA}
	first, public, private := newGPGKey(t, config)
	second, other, _ := newGPGKey(t, config)
	_, modern, _ := newGPGKey(t, packet.Config{Algorithm: packet.PubKeyAlgoEd25519, V6Keys: true})
	plain, labelled := armour(public), strings.ReplaceAll(armour(private), "PUBLIC", "PRIVATE")
	both := fmt.Sprintf("2 keys (%s, %s)", first.PrimaryKey.KeyIdString(), second.PrimaryKey.KeyIdString())
	for name, test := range map[string]struct{ text, want string }{
		"private":                {labelled, "a private key"},
		"private after a public": {plain + labelled, "a private key"},
		"private, mislabelled":   {armour(private), "a private key"},
		"private and cut short":  {armour(private)[:400], "a private key"},
		"two blocks":             {plain + armour(other), both},
		"two in a block":         {armour(append(public, other...)), both},
		"version 6":              {armour(modern), "only version 4"},
		"cut short":              {plain[:len(plain)/2], "check that it is whole"},
		"on one line":            {strings.ReplaceAll(plain, "\n", " "), "kept its line breaks"},
		"no packets":             {armour(nil), "not a readable key"},
		"base64":                 {base64.StdEncoding.EncodeToString([]byte(labelled)), "not a path, an ID or base64"},
		"empty":                  {"", "gpg --armor --export"},
	} {
		key, err := ParseGPGKey(test.text)
		if err == nil || key != (GPGKey{}) || !strings.Contains(err.Error(), test.want) || len(err.Error()) > 200 {
			t.Errorf("%s: got %v, want %q", name, err, test.want)
		}
	}
}

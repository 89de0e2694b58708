package trust

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/ProtonMail/go-crypto/openpgp"
	"github.com/ProtonMail/go-crypto/openpgp/armor"
	"github.com/ProtonMail/go-crypto/openpgp/packet"

	"github.com/slipway-cd/slipway/internal/data/text"
)

// GPGKeys holds the public keys by which Argo CD verifies commits. An entry's host is its key's ID.
var GPGKeys = &Store{ConfigMap: "argocd-gpg-keys-cm", CheckHost: checkKeyID, get: getOwnKey, set: setOwnKey}

// checkKeyID accepts the one spelling under which the repo-server loads a key and keeps it.
func checkKeyID(id string) error {
	if len(id) != 16 || strings.Trim(id, "0123456789ABCDEF") != "" {
		return fmt.Errorf("%q is not a key ID: give the last 16 digits of the fingerprint, in capitals", id)
	}
	return nil
}

// GPGKey is one public key, described as gpg lists it.
type GPGKey struct {
	ID, Fingerprint string
	// Owner is the primary user ID.
	Owner string
	// Algorithm is like rsa4096 or ed25519.
	Algorithm string
	// Content is the key as it is stored: one block that gpg can read, however the text was laid out.
	Content string
}

var (
	errPrivateKey = errors.New("it holds a private key, which would not be kept secret here: give the output of gpg --armor --export KEY_ID")
	errDamagedKey = errors.New("it is not a readable key: check that it is whole and has kept its line breaks, the empty line included")
)

// ParseGPGKey reads exactly one public key in ASCII armour. Indentation, line endings
// and text around the block do not count. The error never quotes the text.
func ParseGPGKey(armoured string) (GPGKey, error) {
	packets, err := unarmour(armoured)
	ids, scanErr := primaryKeys(packets)
	switch {
	case errors.Is(scanErr, errPrivateKey):
		return GPGKey{}, scanErr
	case err != nil:
		return GPGKey{}, err
	case scanErr != nil:
		return GPGKey{}, scanErr
	case len(ids) > 1:
		return GPGKey{}, fmt.Errorf("it holds %d keys (%s), and Argo CD takes one to an entry: give each its own, from gpg --armor --export KEY_ID", len(ids), text.List(ids, 10))
	}
	entity, err := openpgp.ReadEntity(packet.NewReader(bytes.NewReader(packets)))
	if err != nil {
		return GPGKey{}, fmt.Errorf("it is not a usable key (%w)", err)
	}
	primary := entity.PrimaryKey
	if primary.Version != 4 {
		return GPGKey{}, fmt.Errorf("it is a key of OpenPGP version %d, and Argo CD reads only version 4", primary.Version)
	}
	return GPGKey{
		ID: primary.KeyIdString(), Fingerprint: fmt.Sprintf("%X", primary.Fingerprint),
		Owner: ownerOf(entity), Algorithm: algorithmOf(primary), Content: armour(packets),
	}, nil
}

// unarmour returns the packets of all public key blocks. With an error, it returns as many as it could read.
func unarmour(armoured string) ([]byte, error) {
	if strings.Contains(armoured, "PRIVATE KEY") || strings.Contains(armoured, "SECRET KEY") {
		return nil, errPrivateKey
	}
	begin, end := "-----BEGIN "+openpgp.PublicKeyType+"-----", "-----END "+openpgp.PublicKeyType+"-----"
	blocks := strings.Split(regexp.MustCompile(`[ \t\r]*\n[ \t]*`).ReplaceAllString(armoured, "\n"), begin)[1:]
	if len(blocks) == 0 {
		return nil, errors.New("it has no line " + begin + ": give the output of gpg --armor --export KEY_ID, not a path, an ID or base64")
	}
	var packets bytes.Buffer
	for _, rest := range blocks {
		block, err := armor.Decode(strings.NewReader(begin + rest))
		if err == nil {
			_, err = packets.ReadFrom(block.Body)
		}
		if err != nil || !strings.Contains(rest, end) {
			return packets.Bytes(), errDamagedKey
		}
	}
	return packets.Bytes(), nil
}

// primaryKeys returns the IDs of at least one key. It goes by the packets' tags,
// because a reader of key rings skips the keys that it does not understand, and gpg might not.
func primaryKeys(packets []byte) (ids []string, err error) {
	const secretKey, publicKey, secretSubkey = 5, 6, 7
	for reader := packet.NewOpaqueReader(bytes.NewReader(packets)); ; {
		next, err := reader.Next()
		switch {
		case next != nil && (next.Tag == secretKey || next.Tag == secretSubkey):
			return nil, errPrivateKey
		case errors.Is(err, io.EOF) && len(ids) > 0:
			return ids, nil
		case err != nil:
			return nil, errDamagedKey
		case next.Tag == publicKey:
			id := "an unreadable one"
			if parsed, err := next.Parse(); err == nil {
				if key, ok := parsed.(*packet.PublicKey); ok {
					id = key.KeyIdString()
				}
			}
			ids = append(ids, id)
		}
	}
}

func armour(packets []byte) string {
	var out strings.Builder
	block, _ := armor.Encode(&out, openpgp.PublicKeyType, nil) // Writing to memory cannot fail.
	_, _ = block.Write(packets)
	_ = block.Close()
	return out.String() + "\n"
}

// ownerOf returns the primary user ID. Of several that rank the same, the library would pick any.
func ownerOf(entity *openpgp.Entity) string {
	var best *openpgp.Identity
	for _, name := range slices.Sorted(maps.Keys(entity.Identities)) {
		if id := entity.Identities[name]; best == nil || slices.Compare(rank(id), rank(best)) > 0 {
			best = id
		}
	}
	return strings.ToValidUTF8(best.Name, "\uFFFD")
}

// rank prefers a user ID that is not revoked, then one that is marked primary, then the newer.
func rank(id *openpgp.Identity) []int64 {
	switch signature := id.SelfSignature; {
	case signature == nil || len(id.Revocations) > 0:
		return []int64{0}
	case signature.IsPrimaryId != nil && *signature.IsPrimaryId:
		return []int64{2, signature.CreationTime.Unix()}
	default:
		return []int64{1, signature.CreationTime.Unix()}
	}
}

func algorithmOf(key *packet.PublicKey) string {
	if curve, err := key.Curve(); err == nil {
		return map[packet.Curve]string{
			packet.Curve25519: "ed25519", packet.Curve448: "ed448", packet.CurveSecP256k1: "secp256k1",
			packet.CurveNistP256: "nistp256", packet.CurveNistP384: "nistp384", packet.CurveNistP521: "nistp521",
			packet.CurveBrainpoolP256: "brainpoolP256r1", packet.CurveBrainpoolP384: "brainpoolP384r1", packet.CurveBrainpoolP512: "brainpoolP512r1",
		}[curve]
	}
	bits, _ := key.BitLength() // What has no curve has a length.
	if key.PubKeyAlgo == packet.PubKeyAlgoDSA {
		return fmt.Sprintf("dsa%d", bits)
	}
	return fmt.Sprintf("rsa%d", bits)
}

package credentials

import (
	"crypto/hmac"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"

	"github.com/slipway-cd/slipway/internal/kube"
)

// markDigestKey holds the random key of a Secret's digests. It stays in the
// cluster, so a digest stored elsewhere is no help in guessing a password.
const markDigestKey = kube.MarkPrefix + "digest-key"

func ensureDigestKey(secret *kube.Object) {
	if secret.GetAnnotations()[markDigestKey] == "" {
		kube.SetAnnotation(secret, markDigestKey, rand.Text())
	}
}

// Digest returns a keyed digest of one value of a Secret, by which a later
// change can be noticed. It is empty if the Secret has no key.
func Digest(secret *kube.Object, argument string, value Value) string {
	key := secret.GetAnnotations()[markDigestKey]
	if key == "" {
		return ""
	}
	mac := hmac.New(sha256.New, []byte(key))
	_ = json.NewEncoder(mac).Encode([]any{argument, value.Text, value.Map}) // Strings always encode.
	return hex.EncodeToString(mac.Sum(nil))
}

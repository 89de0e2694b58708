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

// digest returns a keyed digest of one value of a Secret, by which a later
// change can be noticed. It is empty if the Secret has no key.
func digest(secret *kube.Object, argument string, value Value) string {
	key := secret.GetAnnotations()[markDigestKey]
	if key == "" {
		return ""
	}
	mac := hmac.New(sha256.New, []byte(key))
	_ = json.NewEncoder(mac).Encode([]any{argument, value.Text, value.Map}) // Strings always encode.
	return hex.EncodeToString(mac.Sum(nil))
}

// digests returns those of the write-only values in a Secret that was just written, or nil if there is no Version.
func (c Config) digests(secret *kube.Object) map[string]string {
	if !c.versioned() {
		return nil
	}
	found, _ := c.Kind.Read(secret)
	digests := map[string]string{}
	for name := range c.WriteOnly {
		if c.IsWriteOnly(name) {
			digests[name] = digest(secret, name, found[name])
		}
	}
	return digests
}

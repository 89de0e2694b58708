package access

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// markName names the annotation that holds an account's marks, on each ConfigMap that has a part of it. It is a stored format.
func markName(account string) string { return kube.MarkPrefix + "account." + account }

// markOn reads an account's mark from a ConfigMap, which may be nil.
func markOn(configMap *kube.Object, account string) (mark ownership.EntryMarks) {
	if configMap != nil {
		// A mangled mark claims nothing, which is the safe reading.
		_ = json.Unmarshal([]byte(configMap.GetAnnotations()[markName(account)]), &mark)
	}
	return mark
}

// Entries returns the keys that an account can have in argocd-cm and argocd-rbac-cm.
func Entries(account string) []string {
	return []string{capabilitiesEntry(account), enabledEntry(account), policyEntry(account)}
}

// Claims reports whether a key of a ConfigMap belongs to an account that Slipway manages.
func Claims(configMap *kube.Object, key string) bool {
	words := strings.Split(key, ".")
	return len(words) > 1 && slices.Contains(Entries(words[1]), key) && markOn(configMap, words[1]).Claim != ""
}

// putMark records an account's marks, or removes them if they have no claim.
func putMark(configMap *kube.Object, account string, marks ownership.Marks) {
	var encoded []byte
	if marks.Claim.ID != "" {
		encoded, _ = json.Marshal(marks.ForEntry())
	}
	kube.SetAnnotation(configMap, markName(account), string(encoded))
}

// asObject returns an account's marks in the form that package ownership reads.
func asObject(settings *kube.Object, account string) *kube.Object {
	return markOn(settings, account).AsObject(settings)
}

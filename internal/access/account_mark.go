package access

import (
	"encoding/json"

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

// putMark records an account's marks, or removes them if they have no claim.
func putMark(configMap *kube.Object, account string, marks ownership.Marks) {
	var encoded []byte
	if marks.Claim.ID != "" {
		encoded, _ = json.Marshal(marks.ForEntry())
	}
	kube.SetAnnotation(configMap, markName(account), string(encoded))
}

func asObject(settings *kube.Object, account string) *kube.Object {
	return markOn(settings, account).AsObject(settings)
}

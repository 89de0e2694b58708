package access

import (
	"encoding/json"

	"github.com/slipway-cd/slipway/internal/kube"
)

// accountMark is the claim on one account, kept as JSON in an annotation of each
// ConfigMap that holds a part of it. It is a stored format.
type accountMark struct {
	Claim      string       `json:"claim"`
	Owner      string       `json:"owner,omitempty"`
	Manager    kube.Manager `json:"managedBy,omitempty"`
	Unfinished kube.Stage   `json:"unfinished,omitempty"`
}

func markName(account string) string { return kube.MarkPrefix + "account." + account }

func markFor(claim kube.Claim) accountMark {
	return accountMark{Claim: claim.ID, Owner: claim.Owner, Manager: claim.Manager}
}

// markOn reads an account's mark from a ConfigMap, which may be nil.
func markOn(configMap *kube.Object, account string) accountMark {
	var mark accountMark
	if configMap != nil {
		// A mangled mark claims nothing, which is the safe reading.
		_ = json.Unmarshal([]byte(configMap.GetAnnotations()[markName(account)]), &mark)
	}
	return mark
}

// put records the mark, or removes it if it is zero.
func (m accountMark) put(configMap *kube.Object, account string) {
	var encoded []byte
	if m != (accountMark{}) {
		encoded, _ = json.Marshal(m)
	}
	kube.SetAnnotation(configMap, markName(account), string(encoded))
}

// asObject presents an account as an object with marks of its own, so that the
// claim rules of package kube decide about it.
func asObject(settings *kube.Object, account string) *kube.Object {
	obj, mark := accountKey(settings.GetNamespace(), account).New(), markOn(settings, account)
	obj.SetUID(settings.GetUID())
	kube.Marks{Claim: kube.Claim{ID: mark.Claim, Owner: mark.Owner, Manager: mark.Manager}, Unfinished: mark.Unfinished}.Put(obj)
	return obj
}

package apps

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// markRollingBack is on an application that has its old sources again, until the sync to them has begun.
// It lists their revisions, and is a stored format.
const markRollingBack = kube.MarkPrefix + "rolling-back"

// WaitSettings is how an object wants to be waited for. It is recorded on the
// object, so that a wait that has only a Ref does what the object's own would.
type WaitSettings struct {
	Sync     readiness.SyncMode `json:"sync,omitempty"`
	Criteria readiness.Criteria `json:"for,omitzero"`
	// Ignore lists the paths under spec that another writer owns.
	Ignore []string `json:"ignore,omitempty"`
	// Rollback asks that a write whose wait fails be undone.
	Rollback bool `json:"rollback,omitempty"`
}

func (s WaitSettings) put(obj *kube.Object) {
	text, _ := json.Marshal(s)
	kube.SetAnnotation(obj, ownership.WaitMark, strings.TrimPrefix(string(text), "{}"))
}

func waitSettingsOf(obj *kube.Object) (WaitSettings, error) {
	var settings WaitSettings
	if text := obj.GetAnnotations()[ownership.WaitMark]; text != "" {
		if err := json.Unmarshal([]byte(text), &settings); err != nil {
			return settings, fmt.Errorf("its annotation %s is damaged (%w); remove it and apply again", ownership.WaitMark, err)
		}
	}
	return settings, nil
}

// HasWriteOnly reports whether the object's Helm values include write-only
// ones, which must not be copied anywhere.
func HasWriteOnly(obj *kube.Object) bool { return obj.GetAnnotations()[secrecy.WriteOnlyMark] != "" }

// Ref names one write of one object. Write is empty if Slipway has made none.
type Ref struct {
	Key   kube.Key
	Write string
}

// RefOf returns the ref of the last write of obj.
func RefOf(kind kube.Kind, obj *kube.Object) Ref {
	return Ref{Key: kind.KeyOf(obj), Write: obj.GetAnnotations()[ownership.WriteMark]}
}

// String returns "namespace/name@write".
func (r Ref) String() string { return r.Key.ID() + "@" + r.Write }

// ParseRef is the inverse of Ref.String.
func ParseRef(kind kube.Kind, text string) (Ref, error) {
	id, write, found := strings.Cut(text, "@")
	key, err := kube.ParseKey(kind, id, "")
	if !found || err != nil || key.Namespace == "" {
		return Ref{}, fmt.Errorf("%q is not a ref: use the resource's ref attribute, or list what is managed elsewhere under names", text)
	}
	return Ref{Key: key, Write: write}, nil
}

package apps

import (
	"encoding/json"
	"fmt"
	"strings"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// Marks that this package adds to those of package kube. They are a stored format.
const (
	markWrite = kube.MarkPrefix + "write"
	markWait  = kube.MarkPrefix + "wait"
	// markPaused holds syncPolicy.automated while that is switched off, so that a run after a kill can still put it back.
	markPaused = kube.MarkPrefix + "paused"
)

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
	kube.SetAnnotation(obj, markWait, strings.TrimPrefix(string(text), "{}"))
}

func waitSettingsOf(obj *kube.Object) (WaitSettings, error) {
	var settings WaitSettings
	if text := obj.GetAnnotations()[markWait]; text != "" {
		if err := json.Unmarshal([]byte(text), &settings); err != nil {
			return settings, fmt.Errorf("its annotation %s is damaged (%w); remove it and apply again", markWait, err)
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
	return Ref{Key: kind.KeyOf(obj), Write: obj.GetAnnotations()[markWrite]}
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

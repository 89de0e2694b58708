// Package undo decides what a rollback goes back to, which sources it pins and which objects it must
// not lose. It makes no request.
package undo

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/json"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

const (
	// MaxEncoded leaves room for the other annotations, which share 256 KiB with a record.
	MaxEncoded = 200 << 10
	// maxDecoded is more than an object can hold.
	maxDecoded = 16 << 20
)

// releaseMarks are the marks that describe a release, and so go back with its spec.
var releaseMarks = []string{ownership.WriteMark, ownership.WaitMark, secrecy.WriteOnlyMark}

// A Record is an application or set as it was when it was last ready. It is kept in an annotation of
// that same object, because it holds write-only values. The tags are a stored format.
type Record struct {
	Spec        map[string]any    `json:"spec"`
	Labels      map[string]string `json:"labels,omitempty"`
	Annotations map[string]string `json:"annotations,omitempty"`
	Keys        ownership.Keys    `json:"keys,omitzero"`
	// Apps holds the applications at and below the object, by "namespace/name". The object itself has the key "".
	Apps map[string]Deployed `json:"apps,omitempty"`
}

// Deployed is what one application ran.
type Deployed struct {
	Revisions []string `json:"revisions,omitempty"`
	// Delicate names what the function of that name returned.
	Delicate  []string `json:"data,omitempty"`
	Prunes    bool     `json:"prunes,omitempty"`
	Generated bool     `json:"generated,omitempty"`
}

// Write returns the ID of the write that the record is of.
func (r *Record) Write() string { return r.Annotations[ownership.WriteMark] }

// TooLargeError refuses a spec that could not be gone back to.
type TooLargeError struct{ Size int }

func (e *TooLargeError) Error() string {
	return fmt.Sprintf("a rollback needs a copy of the spec in an annotation, and that would take %d KiB where %d fit. Move large values into files in the source, or do without the rollback",
		e.Size>>10, MaxEncoded>>10)
}

// Encode returns the text of the annotation: JSON, gzip and base64. The error is a *TooLargeError.
func (r *Record) Encode() (string, error) {
	plain, _ := json.Marshal(r) // A spec holds only what JSON can.
	var packed bytes.Buffer
	zip := gzip.NewWriter(&packed)
	_, _ = zip.Write(plain) // A buffer takes everything.
	_ = zip.Close()
	text := base64.StdEncoding.EncodeToString(packed.Bytes())
	if len(text) > MaxEncoded {
		return "", &TooLargeError{len(text)}
	}
	return text, nil
}

// On returns the record that obj carries. It is nil if there is none, or a damaged one.
func On(obj *kube.Object) *Record {
	zip, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, strings.NewReader(obj.GetAnnotations()[secrecy.LastReadyMark])))
	if err != nil {
		return nil
	}
	var record Record
	if plain, err := io.ReadAll(io.LimitReader(zip, maxDecoded)); err != nil || json.Unmarshal(plain, &record) != nil || len(record.Spec) == 0 {
		return nil
	}
	return &record
}

// RestoreMetadata puts back the labels, annotations and finalizers that Slipway has set since. What others
// have set stays, and so does what Slipway does on a destroy, which is no part of a release.
func (r *Record) RestoreMetadata(obj *kube.Object) {
	marks := ownership.MarksOf(obj)
	restore := func(live, recorded map[string]string, keys ...[]string) map[string]string {
		ours := slices.Concat(keys...)
		recorded = maps.Clone(recorded)
		maps.DeleteFunc(recorded, func(key, _ string) bool { return !slices.Contains(ours, key) })
		return kube.ReplaceKeys(live, ours, recorded)
	}
	obj.SetLabels(restore(obj.GetLabels(), r.Labels, marks.Keys.Labels, r.Keys.Labels))
	obj.SetAnnotations(restore(obj.GetAnnotations(), r.Annotations, marks.Keys.Annotations, r.Keys.Annotations, releaseMarks))

	finalizers := slices.Concat(
		slices.DeleteFunc(slices.Clone(r.Keys.Finalizers), graph.IsResourcesFinalizer),
		slices.DeleteFunc(slices.Clone(marks.Keys.Finalizers), func(f string) bool { return !graph.IsResourcesFinalizer(f) }))
	kube.EditFinalizers(obj, func(f string) bool { return slices.Contains(marks.Keys.Finalizers, f) }, finalizers...)
	marks.Keys = ownership.Keys{Labels: r.Keys.Labels, Annotations: r.Keys.Annotations, Finalizers: finalizers}
	marks.Put(obj)
}

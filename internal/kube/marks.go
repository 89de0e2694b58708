package kube

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
)

// MarkPrefix begins every annotation that Slipway keeps on objects. These are
// a stored format: later releases must go on reading them.
const MarkPrefix = "slipway-cd.io/"

const (
	markClaim      = MarkPrefix + "claim"
	markOwner      = MarkPrefix + "owner"
	markManager    = MarkPrefix + "managed-by"
	markUnfinished = MarkPrefix + "unfinished"
	markAdopted    = MarkPrefix + "adopted"
	markOnDestroy  = MarkPrefix + "on-destroy"
	markKeys       = MarkPrefix + "keys"
)

// Manager is the front end that manages an object.
type Manager string

// The front ends.
const (
	Terraform Manager = "terraform"
	Command   Manager = "command"
)

// Stage is the kind of write that has not been seen through.
type Stage string

// The stages. Finished is the absence of a mark.
const (
	Finished Stage = ""
	Creating Stage = "create"
	Updating Stage = "update"
)

// Disposal says what removing an object from the configuration does.
type Disposal string

// The disposals.
const (
	// Cascade removes the object and what it deployed.
	Cascade Disposal = "cascade"
	// Orphan removes the object and leaves what it deployed.
	Orphan Disposal = "orphan"
	// Keep leaves both.
	Keep Disposal = "keep"
)

// Marks is what Slipway has recorded on an object. The zero value describes an
// object that it does not manage.
type Marks struct {
	Claim      Claim
	Unfinished Stage
	// Adopted is set while a create is unfinished if the object was there
	// before it, so that no clean-up mistakes it for that create's leftover.
	Adopted   bool
	OnDestroy Disposal
	Keys      Keys
}

// Keys lists the metadata that Slipway wrote, and may therefore remove.
type Keys struct {
	Labels      []string `json:"labels,omitempty"`
	Annotations []string `json:"annotations,omitempty"`
	Finalizers  []string `json:"finalizers,omitempty"`
}

// MarksOf reads the marks of obj.
func MarksOf(obj *Object) Marks {
	a := obj.GetAnnotations()
	marks := Marks{
		Claim:      Claim{ID: a[markClaim], Owner: a[markOwner], Manager: Manager(a[markManager])},
		Unfinished: Stage(a[markUnfinished]),
		Adopted:    a[markAdopted] != "",
		OnDestroy:  Disposal(a[markOnDestroy]),
	}
	// A mangled list means that nothing is known to be ours, which is the safe reading.
	_ = json.Unmarshal([]byte(a[markKeys]), &marks.Keys)
	return marks
}

// Leftover reports whether the object was made by a create that failed, and so
// is in nobody's state.
func (m Marks) Leftover() bool { return m.Unfinished == Creating && !m.Adopted }

// Put records the marks on obj.
func (m Marks) Put(obj *Object) {
	adopted, keys := "", ""
	if m.Adopted {
		adopted = "true"
	}
	if text, _ := json.Marshal(m.Keys); string(text) != "{}" {
		keys = string(text)
	}
	for name, value := range map[string]string{
		markClaim: m.Claim.ID, markOwner: m.Claim.Owner, markManager: string(m.Claim.Manager),
		markUnfinished: string(m.Unfinished), markAdopted: adopted, markOnDestroy: string(m.OnDestroy), markKeys: keys,
	} {
		SetAnnotation(obj, name, value)
	}
}

// Unmark removes everything that Slipway has recorded on obj.
func Unmark(obj *Object) {
	annotations := obj.GetAnnotations()
	maps.DeleteFunc(annotations, func(name, _ string) bool { return strings.HasPrefix(name, MarkPrefix) })
	obj.SetAnnotations(nilIfEmpty(annotations))
}

// SetAnnotation sets an annotation, or removes it if value is empty.
func SetAnnotation(obj *Object, name, value string) {
	wanted := map[string]string{}
	if value != "" {
		wanted[name] = value
	}
	obj.SetAnnotations(replaceKeys(obj.GetAnnotations(), []string{name}, wanted))
}

// EditFinalizers removes the finalizers that drop selects, then adds those
// that are missing. The rest keep their order.
func EditFinalizers(obj *Object, drop func(string) bool, add ...string) {
	var finalizers []string
	for _, f := range obj.GetFinalizers() {
		if slices.Contains(add, f) || drop == nil || !drop(f) {
			finalizers = append(finalizers, f)
		}
	}
	for _, f := range add {
		if !slices.Contains(finalizers, f) {
			finalizers = append(finalizers, f)
		}
	}
	obj.SetFinalizers(finalizers)
}

func replaceKeys(live map[string]string, previous []string, wanted map[string]string) map[string]string {
	result := map[string]string{}
	maps.Copy(result, live)
	for _, name := range previous {
		delete(result, name)
	}
	maps.Copy(result, wanted)
	return nilIfEmpty(result)
}

func nilIfEmpty(m map[string]string) map[string]string {
	if len(m) == 0 {
		return nil
	}
	return m
}

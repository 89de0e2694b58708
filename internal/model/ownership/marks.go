package ownership

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
)

// These annotations are a stored format.
const (
	markClaim       = kube.MarkPrefix + "claim"
	markOwner       = kube.MarkPrefix + "owner"
	markManager     = kube.MarkPrefix + "managed-by"
	markUnproven    = kube.MarkPrefix + "unproven"
	markUnfinished  = kube.MarkPrefix + "unfinished"
	markDeadline    = kube.MarkPrefix + "deadline"
	markAdopted     = kube.MarkPrefix + "adopted"
	markDisplaced   = kube.MarkPrefix + "displaced"
	markOnDestroy   = kube.MarkPrefix + "on-destroy"
	markDeclared    = kube.MarkPrefix + "declared"
	markRenamedFrom = kube.MarkPrefix + "renamed-from"
	markKeys        = kube.MarkPrefix + "keys"
)

// OnDestroyMark is the one mark that a manifest may set.
const OnDestroyMark = markOnDestroy

// Marks that package apps keeps on applications and sets. They are a stored format too.
const (
	WriteMark = kube.MarkPrefix + "write"
	WaitMark  = kube.MarkPrefix + "wait"
	// PausedMark holds syncPolicy.automated while that is switched off, so that a run after a kill can still put it back.
	PausedMark = kube.MarkPrefix + "paused"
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
	Claim Claim
	// Unproven says that the claim was taken from a holder who may still want the object.
	Unproven bool
	Progress
	OnDestroy Disposal
	// Declared says that a manifest asked for OnDestroy. Otherwise the command has only inferred it from the finalizers.
	Declared bool
	// RenamedFrom lists each "namespace/name" under which the same resource had it before.
	RenamedFrom []string
	Keys        Keys
}

// Progress describes a write that has not been seen through. It is zero afterwards.
type Progress struct {
	Unfinished Stage
	// Deadline is until when a create is waited for. One that fails clears it.
	Deadline time.Time
	// Adopted says that the object was there before the create.
	Adopted bool
	// Displaced is the claim ID, with proof, that the create took the object from.
	Displaced string
}

// Keys lists the metadata that Slipway wrote, and may therefore remove.
type Keys struct {
	Labels      []string `json:"labels,omitempty"`
	Annotations []string `json:"annotations,omitempty"`
	Finalizers  []string `json:"finalizers,omitempty"`
}

// MarksOf reads the marks of obj.
func MarksOf(obj *kube.Object) Marks {
	a := obj.GetAnnotations()
	marks := Marks{
		Claim:       Claim{ID: a[markClaim], Owner: a[markOwner], Manager: Manager(a[markManager])},
		Unproven:    a[markUnproven] != "",
		Progress:    Progress{Unfinished: Stage(a[markUnfinished]), Adopted: a[markAdopted] != "", Displaced: a[markDisplaced]},
		OnDestroy:   Disposal(a[markOnDestroy]),
		Declared:    a[markDeclared] != "",
		RenamedFrom: strings.Fields(a[markRenamedFrom]),
	}
	marks.Deadline, _ = time.Parse(time.RFC3339, a[markDeadline]) // No deadline is one that has passed.
	// A mangled list means that nothing is known to be ours, which is the safe reading.
	_ = json.Unmarshal([]byte(a[markKeys]), &marks.Keys)
	return marks
}

// Stateless reports whether the object was made by a create that has not finished, and so is in nobody's state.
func (m Marks) Stateless() bool { return m.Unfinished == Creating && !m.Adopted }

// Waiting reports whether a create may still be waiting for the object.
func (m Marks) Waiting(now time.Time) bool { return m.Unfinished == Creating && now.Before(m.Deadline) }

// Leftover reports whether a clean-up by this owner may remove the object: a create of theirs made it, and failed.
func (m Marks) Leftover(owner string, now time.Time) bool {
	return m.Stateless() && !m.Waiting(now) && m.Claim.Owner == owner
}

// InState reports whether a Terraform configuration has the object in its state.
func (m Marks) InState() bool {
	return m.Claim.Manager == Terraform && (m.Unfinished != Creating || m.Displaced != "")
}

// SparesWorkloads reports whether a manifest asks that the workloads outlive the object, whatever its finalizers say.
// An object with no claim has its mark from a parent's source or a set's template.
func (m Marks) SparesWorkloads() bool {
	return m.Claim.Manager != Terraform && (m.OnDestroy == Keep || m.OnDestroy == Orphan && (m.Declared || m.Claim.ID == ""))
}

// Finish returns the marks as they are once their write has been seen through.
func (m Marks) Finish() Marks {
	m.Progress = Progress{}
	return m
}

// Put records the marks on obj.
func (m Marks) Put(obj *kube.Object) {
	flag := map[bool]string{true: "true"}
	keys, deadline := "", ""
	if text, _ := json.Marshal(m.Keys); string(text) != "{}" {
		keys = string(text)
	}
	if !m.Deadline.IsZero() {
		deadline = m.Deadline.UTC().Format(time.RFC3339)
	}
	wanted := map[string]string{
		markClaim: m.Claim.ID, markOwner: m.Claim.Owner, markManager: string(m.Claim.Manager), markUnproven: flag[m.Unproven],
		markUnfinished: string(m.Unfinished), markDeadline: deadline, markAdopted: flag[m.Adopted], markDisplaced: m.Displaced,
		markOnDestroy: string(m.OnDestroy), markDeclared: flag[m.Declared], markRenamedFrom: strings.Join(m.RenamedFrom, " "), markKeys: keys,
	}
	all := slices.Collect(maps.Keys(wanted))
	maps.DeleteFunc(wanted, func(_, value string) bool { return value == "" })
	obj.SetAnnotations(kube.ReplaceKeys(obj.GetAnnotations(), all, wanted))
}

// Edit changes the marks on obj.
func Edit(obj *kube.Object, change func(*Marks)) {
	marks := MarksOf(obj)
	change(&marks)
	marks.Put(obj)
}

// Unmark removes what Slipway has recorded on obj, but for the mark that protects write-only values as long as they are there.
func Unmark(obj *kube.Object) {
	annotations := obj.GetAnnotations()
	maps.DeleteFunc(annotations, func(name, _ string) bool {
		return strings.HasPrefix(name, kube.MarkPrefix) && name != secrecy.WriteOnlyMark
	})
	obj.SetAnnotations(kube.ReplaceKeys(annotations, nil, nil))
}

// EntryMarks are the marks of an entry that shares its ConfigMap with others,
// and so keeps them as JSON in one annotation. The tags are a stored format.
type EntryMarks struct {
	Claim      string  `json:"claim"`
	Owner      string  `json:"owner,omitempty"`
	Manager    Manager `json:"managedBy,omitempty"`
	Unproven   bool    `json:"unproven,omitempty"`
	Unfinished Stage   `json:"unfinished,omitempty"`
	Adopted    bool    `json:"adopted,omitempty"`
	Displaced  string  `json:"displaced,omitempty"`
}

// ForEntry returns the marks as an entry keeps them.
func (m Marks) ForEntry() EntryMarks {
	return EntryMarks{m.Claim.ID, m.Claim.Owner, m.Claim.Manager, m.Unproven, m.Unfinished, m.Adopted, m.Displaced}
}

// AsObject presents an entry of configMap as an object of its own, so that the same rules decide about it.
func (e EntryMarks) AsObject(configMap *kube.Object) *kube.Object {
	obj := &kube.Object{}
	obj.SetUID(configMap.GetUID())
	Marks{
		Claim: Claim{e.Claim, e.Owner, e.Manager}, Unproven: e.Unproven,
		Progress: Progress{Unfinished: e.Unfinished, Adopted: e.Adopted, Displaced: e.Displaced},
	}.Put(obj)
	return obj
}

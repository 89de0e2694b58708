package install

import (
	"time"

	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// Preview is what [Apply] would do, as far as that shows without downloading or rendering a chart.
type Preview struct {
	// Lost is set, and nothing else, if the installation has passed to someone else and is not being adopted.
	Lost bool
	// Due is set if Apply has anything to do, or would fail.
	Due bool
	Verdict
	// Err is why Apply would fail as things stand.
	Err error
	// Unexpected is set if a revision is needed for a reason other than a change to the
	// spec: the release is unwell, was only just imported, or was changed by someone else.
	Unexpected bool
	// OwnerChanged is set if the record has another owner's name than the claim has now.
	OwnerChanged bool
	SetsPassword bool
	Warnings     []Warning
}

// Preview compares the installation with spec, for the holder of claim.
func (in *Installation) Preview(spec *Spec, claim ownership.Claim, adopt bool) Preview {
	standing := claim.Standing(in.Claimed(), time.Now())
	if in.Exists() && standing == ownership.Lost && !adopt {
		return Preview{Lost: true}
	}
	p := Preview{Due: true, OwnerChanged: standing == ownership.OwnerChanged}
	p.Verdict, p.Err = in.Classify(spec)
	if err := in.checkNotSelfManaged(spec); err != nil {
		p.Err = err
	}
	if p.Err != nil {
		return p
	}
	if p.NeedsHelm() {
		p.Warnings = spec.offlineWarnings(in.source(spec))
		p.Unexpected = p.State != Outdated || ownership.IsProvisional(claim.ID) || len(in.edits) > 0 || !in.release.hasOurValues()
	}
	p.SetsPassword = in.needsPassword(spec)
	p.Due = p.NeedsWork() || p.SetsPassword || standing != ownership.Held || in.unfinished()
	return p
}

// ControlledBy reports whether the holder of claim decides which chart runs. It does not
// before its first write, after losing the claim, or once Argo CD manages itself.
func (in *Installation) ControlledBy(claim ownership.Claim, selfManaged bool) bool {
	return !ownership.IsProvisional(claim.ID) && claim.Standing(in.Claimed(), time.Now()) != ownership.Lost && in.Health(selfManaged).State != HandedOver
}

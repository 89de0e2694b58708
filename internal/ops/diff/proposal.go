package diff

import (
	"time"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/effect"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// A Proposal is one application or set as it is to become.
type Proposal struct {
	Key kube.Key
	// From is the key that it has now, if it is being renamed.
	From kube.Key
	// Spec is as a user writes it, with any Helm values in place. It is nil for the live spec, and may hold a values.Unknown.
	Spec map[string]any
	// Annotations are the object's own, of which some bear on a render. They count only with a Spec.
	Annotations map[string]string
	// Ignore lists the paths under spec that keep their live values.
	Ignore []fieldpath.Path
	// Sync says when Slipway starts a sync after the write. A later slipway_wait does so for a resource that does not wait.
	Sync readiness.SyncMode
	// Sensitive lists the paths under spec, before or after the change, whose values must not show in any form.
	// A path may lead on into the text of helm.values, as in source.helm.values.db.password.
	// What the live application marks as write-only is hidden anyway.
	Sensitive []fieldpath.Path
	// Marked says that Sensitive lists all that Terraform takes for sensitive.
	Marked bool
	// Replaces says that the live one is destroyed first.
	Replaces bool
	// KeepWriteOnly says that Spec lacks its write-only Helm values, so the live ones stand in for them.
	KeepWriteOnly bool
	// Delete says that it is to go, and Cascade that its workloads go with it.
	Delete, Cascade bool
	// Branch, unless zero, is rendered in place of the revision that the spec names, in children too.
	Branch Branch
	// Rollback, unless nil, says that a rollback syncs it.
	Rollback *effect.Rollback
}

// Options hold for all that an Engine previews.
type Options struct {
	// Values asks for whole diffs. Without it, a preview has no value but images and replica counts.
	Values bool
	// Patience, unless zero, is how long Argo CD may go without answering any request. After that nothing more is previewed.
	Patience time.Duration
	// Fresh renders anew what the repo-server has cached from an earlier preview.
	Fresh bool
}

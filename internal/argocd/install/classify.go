package install

import (
	"fmt"
	"slices"
	"time"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/release/common"

	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
)

// State names the condition of an installation.
type State string

// The states.
const (
	// Absent has neither a release nor a controller.
	Absent State = "absent"
	// Current is deployed as wanted.
	Current State = "current"
	// Outdated is deployed with another chart or other values.
	Outdated State = "outdated"
	// Drifted is deployed as wanted, but someone has edited its objects.
	Drifted State = "drifted"
	// Damaged has lost objects, or its release.
	Damaged State = "damaged"
	// Failed had an install, upgrade or removal that did not succeed.
	Failed State = "failed"
	// Locked has a pending revision, whose run may be alive or dead.
	Locked State = "locked"
	// HandedOver is left to Argo CD itself.
	HandedOver State = "handed_over"
)

// abandonedAfter is when another tool's pending revision is taken for dead. It
// has no Lease to go by, so this is several times Helm's default timeout.
const abandonedAfter = 30 * time.Minute

// Verdict is a state with its reasons. Reasons name values but never quote them.
type Verdict struct {
	State   State
	Reasons []string
}

// NeedsHelm reports whether applying would write a revision.
func (v Verdict) NeedsHelm() bool { return v.NeedsWork() && v.State != Drifted }

// NeedsWork reports whether applying would write a revision or undo an edit.
func (v Verdict) NeedsWork() bool { return v.State != Current && v.State != HandedOver }

func verdict(state State, format string, args ...any) Verdict {
	return Verdict{state, []string{fmt.Sprintf(format, args...)}}
}

// Health is [Installation.Classify] without a spec to compare with. It never returns [Outdated], and does not list edits.
func (in *Installation) Health(selfManaged bool) Verdict {
	deployed := in.release != nil && in.release.Info.Status == common.StatusDeployed
	switch {
	case !in.Exists():
		return verdict(Absent, "Argo CD is not installed")
	case in.managingApp != nil:
		return verdict(HandedOver, "Argo CD is managed by its own %s", *in.managingApp)
	case selfManaged && in.controller != nil && (deployed || in.release == nil):
		return verdict(HandedOver, "Argo CD is running, and is left to manage itself")
	case in.release == nil:
		return verdict(Damaged, "Argo CD is running, but Helm has no record of its release")
	case in.release.Info.Status.IsPending():
		return verdict(Locked, "revision %d is %s", in.release.Version, in.release.Info.Status)
	case !deployed:
		return verdict(Failed, "revision %d has the status %s", in.release.Version, in.release.Info.Status)
	case len(in.missing) > 0:
		return verdict(Damaged, "objects of the release are missing: %s", shortList(in.missing))
	case len(in.edits) > 0:
		return Verdict{State: Drifted}
	}
	return Verdict{State: Current}
}

// Classify compares the installation with spec. It downloads nothing.
func (in *Installation) Classify(spec *Spec) (Verdict, error) {
	v := in.Health(spec.SelfManaged)
	if v.State == HandedOver || in.release == nil {
		return v, nil
	}
	c, difference, err := in.compareChart(spec.Chart)
	if err != nil {
		return v, err
	}
	var differences []string
	if difference != "" {
		differences = append(differences, difference)
	}
	wanted, err := spec.releaseValues(c, in)
	if err != nil {
		return v, err
	}
	if paths := differingPaths(wanted, in.release.Config); len(paths) > 0 {
		differences = append(differences, "the release's values differ at "+shortList(paths))
	}
	if v.Reasons = slices.Concat(v.Reasons, differences, in.Edits()); !v.NeedsHelm() && len(differences) > 0 {
		v.State = Outdated
	}
	return v, nil
}

// compareChart says how the release's chart differs from source, if it does. It
// returns the wanted chart where that is local, and otherwise the release's.
func (in *Installation) compareChart(source charts.Source) (c *chart.Chart, difference string, err error) {
	installed := in.release.Chart
	was := "the release has the chart " + installed.Name() + " " + installed.Metadata.Version
	switch {
	case !source.Allows(in.ChartVersion()) && in.ChartVersion() != installed.Metadata.Version:
		return installed, "Argo CD has changed its own chart to " + in.ChartVersion(), nil
	case source.Path == "":
		if (source.Name != "" && source.Name != installed.Name()) || !source.Allows(installed.Metadata.Version) {
			return installed, was, nil
		}
		return installed, "", nil
	case source.URLDigest() != "" && source.URLDigest() == in.release.label(labelChartURL):
		return installed, "", nil
	}
	c, err = charts.LoadOffline(source)
	switch digest := in.release.label(labelChartDigest); {
	case err != nil && source.URLDigest() != "":
		return installed, was + ", not known to come from that URL", nil
	case err != nil:
		return nil, "", err
	case digest == charts.Digest(c), digest == "" && charts.SameTemplates(c, installed):
		return c, "", nil
	}
	return c, was + ", whose content differs from the one given", nil
}

// otherToolAtWork reports whether another tool may still be working on the release.
func (in *Installation) otherToolAtWork(now time.Time) bool {
	return in.release != nil && in.release.Info.Status.IsPending() && !in.release.ours() && now.Sub(in.release.Info.LastDeployed) < abandonedAfter
}

// checkNotSelfManaged returns a [*ManagedError] if Argo CD manages itself and spec does not say so.
func (in *Installation) checkNotSelfManaged(spec *Spec) error {
	if in.managingApp != nil && !spec.SelfManaged {
		return &ManagedError{*in.managingApp}
	}
	return nil
}

// source returns the chart to apply. Where spec leaves the version open, that is the one that runs.
func (in *Installation) source(spec *Spec) charts.Source {
	name := in.ChartName()
	if name == "" {
		return spec.Chart
	}
	return spec.Chart.PinnedTo(name, in.ChartVersion())
}

package install

import (
	"slices"
	"strconv"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
)

// recordName names both the ConfigMap and the Lease. With the keys and labels
// below it is a stored format.
const recordName = "slipway-installation"

const (
	recordRelease     = "release"
	recordCreated     = "created-by-slipway"
	recordSecretPaths = "secret-value-paths"
)

// Labels on a revision. Helm copies labels to the revisions that follow, so they
// count only where labelRevision is the revision's own number.
const (
	labelRevision    = kube.MarkPrefix + "revision"
	labelChartDigest = kube.MarkPrefix + "chart"
	labelChartURL    = kube.MarkPrefix + "chart-url"
	// labelForeign holds the revision's own number if it is a rollback to another tool's values.
	labelForeign = kube.MarkPrefix + "foreign"
)

// labelReady holds the number of the newest revision that was seen ready. It counts wherever Helm has copied it.
const labelReady = kube.MarkPrefix + "ready"

// record is the ConfigMap in which Slipway keeps what the release cannot hold: the claim, and which values are secret.
type record struct {
	// object is nil if there is no record.
	object  *kube.Object
	release string
	// created is set if Slipway installed the release, and did not adopt it.
	created bool
	// secretPaths only grows, since a rollback can bring back an old secret.
	secretPaths []fieldpath.Path
}

func recordKey(namespace string) kube.Key { return kube.ConfigMap.Key(namespace, recordName) }

func readRecord(obj *kube.Object) record {
	r := record{object: obj, release: server.Data(obj, recordRelease), created: server.Data(obj, recordCreated) == "true"}
	for line := range strings.Lines(server.Data(obj, recordSecretPaths)) {
		// A mangled line gives the empty path, which covers every value.
		path, _ := fieldpath.Parse(strings.TrimSuffix(line, "\n"))
		r.secretPaths = append(r.secretPaths, path)
	}
	return r
}

// recordData is the record after spec has been applied to the installation.
func (in *Installation) recordData(spec *Spec) map[string]any {
	paths := leavesOf(spec.SecretValues).names()
	if in.Exists() {
		for line := range strings.Lines(server.Data(in.record.object, recordSecretPaths)) {
			paths = append(paths, strings.TrimSuffix(line, "\n"))
		}
	}
	slices.Sort(paths)
	return map[string]any{
		recordRelease:     spec.Release,
		recordCreated:     strconv.FormatBool(in.createdBySlipway()),
		recordSecretPaths: strings.Join(slices.Compact(paths), "\n"),
	}
}

// revision is one revision of the release.
type revision struct{ *helmrelease.Revision }

// ours reports whether Slipway wrote this revision.
func (r *revision) ours() bool { return r.Labels[labelRevision] == strconv.Itoa(r.Version) }

// hasOurValues reports whether the values came from a [Spec].
func (r *revision) hasOurValues() bool {
	return r.ours() && r.Labels[labelForeign] != strconv.Itoa(r.Version)
}

// everOurs reports whether Slipway wrote this revision or one before it.
func (r *revision) everOurs() bool { return r.Labels[labelRevision] != "" }

// label returns one of Slipway's labels, unless Helm only copied it from an earlier revision.
func (r *revision) label(name string) string {
	if !r.ours() {
		return ""
	}
	return r.Labels[name]
}

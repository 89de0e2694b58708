package install

import (
	"bytes"
	"compress/gzip"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kjson "k8s.io/apimachinery/pkg/util/json"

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
)

// record is what Slipway knows about an installation beyond its release.
type record struct {
	// object is nil if there is no record.
	object  *kube.Object
	release string
	created bool
	// secretPaths only grows, since a rollback can bring back an old secret.
	secretPaths []fieldpath.Path
}

func recordKey(namespace string) kube.Key { return kube.ConfigMap.Key(namespace, recordName) }

func readRecord(obj *kube.Object) record {
	r := record{object: obj, release: dataAt(obj, recordRelease), created: dataAt(obj, recordCreated) == "true"}
	for line := range strings.Lines(dataAt(obj, recordSecretPaths)) {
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
		for line := range strings.Lines(dataAt(in.record.object, recordSecretPaths)) {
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
type revision struct {
	*releasev1.Release
	values map[string]any
	// ours is set if Slipway wrote it, and labels only then.
	ours   bool
	labels map[string]string
	// touched is set if Slipway wrote it or one before it.
	touched bool
}

func revisionSecret(release string, number int) string {
	return fmt.Sprintf("sh.helm.release.v1.%s.v%d", release, number)
}

// newestRevision returns the metadata of the release's last Secret, or nil.
func (c *cluster) newestRevision(ctx context.Context, release kube.Key) (*metav1.ObjectMeta, error) {
	secrets, err := c.Heads(ctx, kube.Secret, release.Namespace, "owner=helm,name="+release.Name)
	if err != nil || len(secrets) == 0 {
		return nil, err
	}
	number := func(secret metav1.PartialObjectMetadata) int {
		n, _ := strconv.Atoi(secret.Labels["version"])
		return n
	}
	newest := slices.MaxFunc(secrets, func(a, b metav1.PartialObjectMetadata) int { return number(a) - number(b) })
	return &newest.ObjectMeta, nil
}

// lastRevision reads one Secret where Helm would decode the whole history. It
// also keeps large integers exact, and fails on a revision that Helm would skip.
func (c *cluster) lastRevision(ctx context.Context, release kube.Key) (*revision, error) {
	for {
		head, err := c.newestRevision(ctx, release)
		if head == nil {
			return nil, err
		}
		key := kube.Secret.Key(release.Namespace, head.Name)
		secret, err := c.Get(ctx, key)
		if err != nil {
			return nil, err
		}
		if secret == nil {
			continue
		}
		rev, err := decodeRevision(dataAt(secret, "release"))
		if err != nil {
			return nil, fmt.Errorf("%s is not a readable Helm revision; delete it to fall back on the one before", key)
		}
		rev.touched = secret.GetLabels()[labelRevision] != ""
		if rev.ours = secret.GetLabels()[labelRevision] == strconv.Itoa(rev.Version); rev.ours {
			rev.labels = secret.GetLabels()
		}
		return rev, nil
	}
}

// decodeRevision undoes the Secret's base64, then Helm's own base64 and gzip.
func decodeRevision(data string) (*revision, error) {
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, base64.NewDecoder(base64.StdEncoding, strings.NewReader(data))))
	if err != nil {
		return nil, err
	}
	var text bytes.Buffer
	if _, err := text.ReadFrom(io.LimitReader(unzipped, 256<<20)); err != nil {
		return nil, err
	}
	var stored struct {
		releasev1.Release
		Config json.RawMessage `json:"config"`
	}
	if err := json.Unmarshal(text.Bytes(), &stored); err != nil {
		return nil, err
	}
	if stored.Info == nil || stored.Chart == nil || stored.Chart.Metadata == nil {
		return nil, io.ErrUnexpectedEOF
	}
	rev := &revision{Release: &stored.Release, values: map[string]any{}}
	if len(stored.Config) > 0 {
		err = kjson.Unmarshal(stored.Config, &rev.values)
	}
	return rev, err
}

package helmrelease

import (
	"cmp"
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
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	kjson "k8s.io/apimachinery/pkg/util/json"

	"github.com/slipway-cd/slipway/internal/kube"
)

const maxRevisionSize = 256 << 20

// Revision is one stored revision. Its Config holds the values, with large
// integers exact, and its Labels are those of the Secret that stores it.
type Revision = releasev1.Release

// Selector selects the Secrets that store the revisions of the named release.
func Selector(name string) string { return "owner=helm,name=" + name }

// SecretName names the Secret that stores one revision.
func SecretName(name string, revision int) string {
	return fmt.Sprintf("sh.helm.release.v1.%s.v%d", name, revision)
}

// Exists reports whether the release has any revision.
func Exists(ctx context.Context, c *kube.Client, release kube.Key) (bool, error) {
	secrets, err := c.Heads(ctx, kube.Secret, release.Namespace, Selector(release.Name))
	return len(secrets) > 0, err
}

// Last returns the release's newest revision, or nil if it has none.
func Last(ctx context.Context, c *kube.Client, release kube.Key) (*Revision, error) {
	return newest(ctx, c, release.Namespace, Selector(release.Name))
}

// Deployed returns the newest revision that has the status deployed, or nil.
func Deployed(ctx context.Context, c *kube.Client, release kube.Key) (*Revision, error) {
	return newest(ctx, c, release.Namespace, Selector(release.Name)+",status=deployed")
}

// Since returns the stored revisions from the given one on, oldest first.
func Since(ctx context.Context, c *kube.Client, release kube.Key, first int) ([]*Revision, error) {
	heads, err := c.Heads(ctx, kube.Secret, release.Namespace, fmt.Sprintf("%s,version>%d", Selector(release.Name), first-1))
	if err != nil {
		return nil, err
	}
	slices.SortFunc(heads, byRevision)
	var revisions []*Revision
	for _, head := range heads {
		revision, err := read(ctx, c, release.Namespace, head.Name)
		if err != nil {
			return nil, err
		}
		if revision != nil {
			revisions = append(revisions, revision)
		}
	}
	return revisions, nil
}

// newest reads one Secret. Helm's own storage would decode the whole history,
// round large integers, and silently skip a revision that it cannot read.
func newest(ctx context.Context, c *kube.Client, namespace, selector string) (*Revision, error) {
	for {
		heads, err := c.Heads(ctx, kube.Secret, namespace, selector)
		if err != nil || len(heads) == 0 {
			return nil, err
		}
		if revision, err := read(ctx, c, namespace, slices.MaxFunc(heads, byRevision).Name); revision != nil || err != nil {
			return revision, err
		}
	}
}

// read returns nil for a revision that was deleted after it was listed.
func read(ctx context.Context, c *kube.Client, namespace, name string) (*Revision, error) {
	key := kube.Secret.Key(namespace, name)
	secret, err := c.Get(ctx, key)
	if secret == nil {
		return nil, err
	}
	revision, err := decodeRevision(secret)
	if err != nil {
		return nil, fmt.Errorf("%s is not a readable Helm revision; delete it to fall back on the one before", key)
	}
	return revision, nil
}

func byRevision(a, b metav1.PartialObjectMetadata) int {
	first, _ := strconv.Atoi(a.Labels["version"])
	second, _ := strconv.Atoi(b.Labels["version"])
	return cmp.Compare(first, second)
}

// decodeRevision undoes the Secret's base64, then Helm's own base64 and gzip.
func decodeRevision(secret *kube.Object) (*Revision, error) {
	data, _, _ := unstructured.NestedString(secret.Object, "data", "release")
	unzipped, err := gzip.NewReader(base64.NewDecoder(base64.StdEncoding, base64.NewDecoder(base64.StdEncoding, strings.NewReader(data))))
	if err != nil {
		return nil, err
	}
	text, err := io.ReadAll(io.LimitReader(unzipped, maxRevisionSize))
	if err != nil {
		return nil, err
	}
	var stored struct {
		Revision
		Values json.RawMessage `json:"config"`
	}
	if err := json.Unmarshal(text, &stored); err != nil {
		return nil, err
	}
	if stored.Info == nil || stored.Chart == nil || stored.Chart.Metadata == nil {
		return nil, io.ErrUnexpectedEOF
	}
	stored.Config, stored.Labels = map[string]any{}, secret.GetLabels()
	if len(stored.Values) > 0 {
		err = kjson.Unmarshal(stored.Values, &stored.Config)
	}
	return &stored.Revision, err
}

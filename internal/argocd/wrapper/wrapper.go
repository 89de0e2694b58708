// Package wrapper takes an object over from a Helm release that exists only to
// carry it, as is usual for Applications where Terraform cannot plan a custom resource.
package wrapper

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"helm.sh/helm/v4/pkg/release"
	releaseutil "helm.sh/helm/v4/pkg/release/v1/util"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/data/text"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

// storageTimeout bounds a request of Helm's storage, which takes no context.
const storageTimeout = 30 * time.Second

// Release names a Helm release. Its tags are a stored format.
type Release struct {
	Namespace string `json:"namespace"`
	Name      string `json:"name"`
}

func (r Release) String() string { return "Helm release " + r.Namespace + "/" + r.Name }

// Carried returns the one object in the release, which must be of that kind.
// If Helm has no record of the release, the object is taken to share its name.
func (r Release) Carried(c *kube.Client, kind kube.Kind) (kube.Key, error) {
	manifest, err := r.manifest(c)
	switch {
	case errors.Is(err, driver.ErrReleaseNotFound):
		return kind.Key(r.Namespace, r.Name), nil
	case err != nil:
		return kube.Key{}, fmt.Errorf("cannot read %s: %w", r, err)
	}
	return r.onlyObject(manifest, kind)
}

func (r Release) manifest(c *kube.Client) (string, error) {
	config := c.Config()
	config.Timeout = storageTimeout
	core, err := corev1.NewForConfig(config)
	if err != nil {
		return "", err
	}
	last, err := storage.Init(driver.NewSecrets(kube.PagedSecrets(core.Secrets(r.Namespace)))).Last(r.Name)
	if err != nil {
		return "", err
	}
	accessor, err := release.NewAccessor(last)
	if err != nil {
		return "", err
	}
	return accessor.Manifest(), nil
}

func (r Release) onlyObject(manifest string, kind kube.Kind) (kube.Key, error) {
	var held []string
	var key kube.Key
	for _, document := range releaseutil.SplitManifests(manifest) {
		var head metav1.PartialObjectMetadata
		if yaml.Unmarshal([]byte(document), &head) != nil {
			// The parser's message could quote the release's values.
			return kube.Key{}, fmt.Errorf("the manifest of %s is not valid YAML", r)
		}
		if head.Kind != "" {
			held = append(held, head.Kind+" "+head.Name)
		}
		if head.Kind == kind.Name && head.GroupVersionKind().Group == kind.Group {
			key = kind.Key(cmp.Or(head.Namespace, r.Namespace), head.Name)
		}
	}
	if len(held) == 1 && key.Name != "" {
		return key, nil
	}
	slices.Sort(held)
	return kube.Key{}, fmt.Errorf("%s must hold one %s and nothing else, but holds %s", r, kind.Name, cmp.Or(text.List(held, 5), "nothing"))
}

// Retire makes Helm forget the release, and takes Helm's marks off the object
// that it carried. While the record exists, `helm uninstall` deletes that object,
// whatever annotations it has been given since. Retire may be repeated.
func (r Release) Retire(ctx context.Context, c *kube.Client, carried kube.Key) error {
	records, err := c.List(ctx, kube.Secret, r.Namespace, r.selector())
	if err != nil {
		return err
	}
	if len(records) > 0 {
		if key, err := r.Carried(c, carried.Kind); err != nil {
			return err
		} else if key != carried {
			return fmt.Errorf("%s has come to hold %s instead", r, key)
		}
	}
	for _, record := range records {
		if _, err := c.Delete(ctx, kube.Secret.KeyOf(record), func(*kube.Object) (bool, error) { return true, nil }); err != nil {
			return err
		}
	}
	_, err = c.Mutate(ctx, carried, func(live *kube.Object) (*kube.Object, error) {
		if live != nil {
			unmark(live)
		}
		return live, nil
	})
	return err
}

// RetireCommand is the essential part of Retire, for someone to run by hand.
func (r Release) RetireCommand() string {
	return "kubectl delete secret --namespace " + r.Namespace + " --selector " + r.selector()
}

func (r Release) selector() string { return "owner=helm,name=" + r.Name }

// unmark spares a label that the configuration asks for.
func unmark(obj *kube.Object) {
	kube.SetAnnotation(obj, "meta.helm.sh/release-name", "")
	kube.SetAnnotation(obj, "meta.helm.sh/release-namespace", "")
	labels, configured := obj.GetLabels(), ownership.MarksOf(obj).Keys.Labels
	for _, name := range []string{"app.kubernetes.io/managed-by", "helm.sh/chart"} {
		if !slices.Contains(configured, name) {
			delete(labels, name)
		}
	}
	obj.SetLabels(labels)
}

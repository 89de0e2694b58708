package install

import (
	"errors"
	"io"
	"slices"
	"time"

	helmkube "helm.sh/helm/v4/pkg/kube"
	corev1 "k8s.io/api/core/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/cli-runtime/pkg/resource"
	"k8s.io/client-go/rest"

	"github.com/slipway-cd/slipway/internal/kube"
)

// helmClient lets Helm act through a run. It is a type of its own because Helm's method names clash with the client's.
type helmClient struct{ *run }

var (
	_ helmkube.Interface = helmClient{}
	_ helmkube.Waiter    = helmClient{}
)

func (h helmClient) IsReachable() error { return nil }

// Build leaves validation to the API server. It drops objects of kinds that are
// no longer served from an old manifest, where Helm would refuse to go on.
func (h helmClient) Build(reader io.Reader, isNew bool) (helmkube.ResourceList, error) {
	manifest, err := io.ReadAll(reader)
	if err != nil {
		return nil, err
	}
	objects, err := h.readManifest(h.ctx, string(manifest), h.key.Namespace)
	if err == nil && isNew && slices.ContainsFunc(objects, unserved) {
		h.mapper.Reset() // A late hook may use a kind that this release brought.
		if objects, err = h.readManifest(h.ctx, string(manifest), h.key.Namespace); err == nil {
			err = checkServed(objects)
		}
	}
	if err != nil {
		return nil, h.remember(err)
	}
	var list helmkube.ResourceList
	for _, o := range slices.DeleteFunc(objects, unserved) {
		info := &resource.Info{Mapping: o.mapping, Namespace: o.key.Namespace, Name: o.key.Name, Object: o.Object}
		// An uninstall gets no client: with one, Helm would skip what it fails to read, and report success.
		if h.plan != nil {
			if info.Client, err = h.restClient(o.key.Kind); err != nil {
				return nil, err
			}
		}
		h.built[o.Object] = o
		list = append(list, info)
	}
	return list, nil
}

func (h helmClient) restClient(kind kube.Kind) (*rest.RESTClient, error) {
	config := h.Config()
	config.ContentConfig = resource.UnstructuredPlusDefaultContentConfig()
	config.GroupVersion = new(kind.Key("", "").New().GroupVersionKind().GroupVersion())
	if config.APIPath = "/apis"; kind.Group == "" {
		config.APIPath = "/api"
	}
	return rest.RESTClientForConfigAndClient(config, h.retryClient)
}

func (h helmClient) objectsOf(list helmkube.ResourceList) []*chartObject {
	objects := make([]*chartObject, len(list))
	for i, info := range list {
		objects[i] = h.built[info.Object]
	}
	return objects
}

func (h helmClient) Create(list helmkube.ResourceList, _ ...helmkube.ClientCreateOption) (*helmkube.Result, error) {
	return &helmkube.Result{}, h.remember(h.apply(h.objectsOf(list)))
}

func (h helmClient) Update(before, after helmkube.ResourceList, _ ...helmkube.ClientUpdateOption) (*helmkube.Result, error) {
	objects := h.objectsOf(after)
	err := h.apply(objects)
	if err == nil {
		obsolete := h.plan.leftovers
		if !h.rollsBack() {
			// Helm compares with the last revision that succeeded, and forgets what a failed one added.
			obsolete = slices.Concat(h.objectsOf(before), h.plan.previous, obsolete)
		}
		err = h.remove(dropped(obsolete, objects))
	}
	return &helmkube.Result{}, h.remember(err)
}

// Delete also waits, because Helm drops the release's history even if its own wait fails.
func (h helmClient) Delete(list helmkube.ResourceList, _ metav1.DeletionPropagation) (*helmkube.Result, []error) {
	objects := h.objectsOf(list)
	if h.rollsBack() {
		objects = slices.DeleteFunc(objects, holdsData)
	}
	if err := h.remember(h.remove(objects)); err != nil {
		return nil, []error{err}
	}
	return &helmkube.Result{}, nil
}

func (h helmClient) GetWaiter(helmkube.WaitStrategy) (helmkube.Waiter, error) { return h, nil }

func (h helmClient) Wait(list helmkube.ResourceList, _ time.Duration) error {
	return h.remember(h.await(keysOf(h.objectsOf(list), servingKinds...)))
}

func (h helmClient) WaitWithJobs(list helmkube.ResourceList, timeout time.Duration) error {
	return errors.Join(h.Wait(list, timeout), h.WatchUntilReady(list, timeout))
}

func (h helmClient) WatchUntilReady(list helmkube.ResourceList, _ time.Duration) error {
	return h.remember(h.await(keysOf(h.objectsOf(list), kube.Job, kube.Pod)))
}

func (h helmClient) WaitForDelete(helmkube.ResourceList, time.Duration) error { return nil }

// Hook logs are not collected: they may hold secrets.
func (h helmClient) GetPodList(string, metav1.ListOptions) (*corev1.PodList, error) {
	return &corev1.PodList{}, nil
}

func (h helmClient) OutputContainerLogsForPodList(*corev1.PodList, string, func(_, _, _ string) io.Writer) error {
	return nil
}

// Get and BuildTable serve only `helm status`.
func (h helmClient) Get(helmkube.ResourceList, bool) (map[string][]runtime.Object, error) {
	return nil, errors.ErrUnsupported
}

func (h helmClient) BuildTable(io.Reader, bool) (helmkube.ResourceList, error) {
	return nil, errors.ErrUnsupported
}

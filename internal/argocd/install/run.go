package install

import (
	"context"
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

// idleClient is a Helm client that builds no objects, for rendering alone.
type idleClient struct{ helmkube.Interface }

func (idleClient) IsReachable() error                                   { return nil }
func (idleClient) Build(io.Reader, bool) (helmkube.ResourceList, error) { return nil, nil }

// run is one change of the release, under the Lease. Helm keeps the order of
// work and the history; its writes and waits go through a run, which retries,
// ends with the context, never deletes a CRD, and says why something is not ready.
type run struct {
	*cluster
	firstFailure
	ctx      context.Context
	key      kube.Key
	lease    *lease
	progress kube.Progress
	// plan is nil when removing.
	plan *plan
	// built leads from what Helm hands back to what Build made it from.
	built map[runtime.Object]*part
	// passwordSet is true once the admin password has been written.
	passwordSet bool
}

// helmClient adapts a run to Helm's interfaces, whose method names the cluster's would clash with.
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
	parts, err := h.parts(h.ctx, string(manifest), h.key.Namespace)
	if err == nil && isNew && slices.ContainsFunc(parts, unserved) {
		h.mapper.Reset() // A late hook may use a kind that this release brought.
		if parts, err = h.parts(h.ctx, string(manifest), h.key.Namespace); err == nil {
			err = checkServed(parts)
		}
	}
	if err != nil {
		return nil, h.note(err)
	}
	var list helmkube.ResourceList
	for _, p := range slices.DeleteFunc(parts, unserved) {
		info := &resource.Info{Mapping: p.mapping, Namespace: p.key.Namespace, Name: p.key.Name, Object: p.Object}
		// Given a client, an uninstall would skip what it fails to read, and report success.
		if h.plan != nil {
			if info.Client, err = h.restClient(p.key.Kind); err != nil {
				return nil, err
			}
		}
		h.built[p.Object] = p
		list = append(list, info)
	}
	return list, nil
}

func unserved(p *part) bool { return p.mapping == nil }

func (h helmClient) restClient(kind kube.Kind) (*rest.RESTClient, error) {
	config := h.Config()
	config.ContentConfig = resource.UnstructuredPlusDefaultContentConfig()
	config.GroupVersion = new(kind.Key("", "").New().GroupVersionKind().GroupVersion())
	if config.APIPath = "/apis"; kind.Group == "" {
		config.APIPath = "/api"
	}
	return rest.RESTClientForConfigAndClient(config, h.bound)
}

func (h helmClient) partsOf(list helmkube.ResourceList) []*part {
	parts := make([]*part, len(list))
	for i, info := range list {
		parts[i] = h.built[info.Object]
	}
	return parts
}

func (h helmClient) Create(list helmkube.ResourceList, _ ...helmkube.ClientCreateOption) (*helmkube.Result, error) {
	return &helmkube.Result{}, h.note(h.apply(h.partsOf(list)))
}

func (h helmClient) Update(before, after helmkube.ResourceList, _ ...helmkube.ClientUpdateOption) (*helmkube.Result, error) {
	parts := h.partsOf(after)
	err := h.apply(parts)
	if err == nil {
		// Helm compares with the last revision that succeeded, and forgets what a failed one added.
		err = h.remove(dropped(slices.Concat(h.partsOf(before), h.plan.previous), parts))
	}
	return &helmkube.Result{}, h.note(err)
}

// Delete also waits, because Helm drops the release's history even if its own wait fails.
func (h helmClient) Delete(list helmkube.ResourceList, _ metav1.DeletionPropagation) (*helmkube.Result, []error) {
	if err := h.note(h.remove(h.partsOf(list))); err != nil {
		return nil, []error{err}
	}
	return &helmkube.Result{}, nil
}

func (h helmClient) GetWaiter(helmkube.WaitStrategy) (helmkube.Waiter, error) { return h, nil }

func (h helmClient) Wait(list helmkube.ResourceList, _ time.Duration) error {
	return h.note(h.await(keysOf(h.partsOf(list), servingKinds...)))
}

func (h helmClient) WaitWithJobs(list helmkube.ResourceList, timeout time.Duration) error {
	return errors.Join(h.Wait(list, timeout), h.WatchUntilReady(list, timeout))
}

func (h helmClient) WatchUntilReady(list helmkube.ResourceList, _ time.Duration) error {
	return h.note(h.await(keysOf(h.partsOf(list), kube.Job, kube.Pod)))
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

func keysOf(parts []*part, kinds ...kube.Kind) []kube.Key {
	var keys []kube.Key
	for _, p := range parts {
		if isKind(p.key, kinds...) {
			keys = append(keys, p.key)
		}
	}
	return keys
}

// dropped returns the parts of before that after lacks, each once.
func dropped(before, after []*part) []*part {
	seen := map[kube.Key]bool{}
	for _, p := range after {
		seen[identity(p.key)] = true
	}
	var out []*part
	for _, p := range before {
		if !seen[identity(p.key)] && !unserved(p) {
			seen[identity(p.key)] = true
			out = append(out, p)
		}
	}
	return out
}

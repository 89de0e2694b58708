package install

import (
	"context"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"
	"k8s.io/apimachinery/pkg/api/meta"
	"k8s.io/apimachinery/pkg/runtime/schema"
	"k8s.io/client-go/discovery"
	"k8s.io/client-go/discovery/cached/memory"
	"k8s.io/client-go/rest"
	"k8s.io/client-go/restmapper"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
)

const (
	// requestTimeout ends a request that Helm makes without a context.
	requestTimeout = 30 * time.Second
	// parallelRequests is enough to hide the latency of a distant cluster.
	parallelRequests = 16
)

// cluster adds to the client what working with a chart's arbitrary kinds needs.
// It is also the RESTClientGetter that Helm asks for. It serves one operation.
type cluster struct {
	*kube.Client
	// These serve libraries that take no context. The first gives each request
	// a timeout. The second retries reads, and ends them with the operation.
	timeoutClient, retryClient *http.Client
	discovery                  discovery.CachedDiscoveryInterface
	mapper                     *restmapper.DeferredDiscoveryRESTMapper
	// redactor cleans each message of Helm or the cluster that could quote a value.
	redactor *secrecy.Redactor
}

func newCluster(ctx context.Context, client *kube.Client) (*cluster, error) {
	transport := client.HTTPClient().Transport
	if transport == nil {
		transport = http.DefaultTransport
	}
	c := &cluster{
		Client:        client,
		redactor:      &secrecy.Redactor{},
		timeoutClient: &http.Client{Transport: transport, Timeout: requestTimeout},
		retryClient:   &http.Client{Transport: readTransport{ctx, client, transport}},
	}
	direct, err := discovery.NewDiscoveryClientForConfigAndClient(client.Config(), c.retryClient)
	if err != nil {
		return nil, err
	}
	c.discovery = memory.NewMemCacheClient(direct)
	c.mapper = restmapper.NewDeferredDiscoveryRESTMapper(c.discovery)
	return c, nil
}

// ToRESTConfig is where a template's lookup gets its connection.
func (c *cluster) ToRESTConfig() (*rest.Config, error) {
	config := c.Config()
	return &rest.Config{Host: config.Host, QPS: config.QPS, UserAgent: config.UserAgent, WarningHandler: config.WarningHandler, Transport: c.retryClient.Transport}, nil
}

func (c *cluster) ToRESTMapper() (meta.RESTMapper, error) { return c.mapper, nil }
func (c *cluster) ToDiscoveryClient() (discovery.CachedDiscoveryInterface, error) {
	return c.discovery, nil
}

// mapping returns nil for a kind that the cluster does not serve.
func (c *cluster) mapping(ctx context.Context, gvk schema.GroupVersionKind) (*meta.RESTMapping, error) {
	var mapping *meta.RESTMapping
	err := c.Do(ctx, "list", kube.Kind{Resource: "the API's groups"}.Key("", ""), func(context.Context) (err error) {
		if mapping, err = c.mapper.RESTMapping(gvk.GroupKind(), gvk.Version); meta.IsNoMatchError(err) {
			return nil
		}
		return err
	})
	return mapping, err
}

// each calls do for every item, several at a time, and stops at the first error.
func each[T any](ctx context.Context, items []T, do func(context.Context, T) error) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(parallelRequests)
	for _, item := range items {
		group.Go(func() error { return do(ctx, item) })
	}
	return group.Wait()
}

// together runs the steps at once, and stops at the first error.
func together(ctx context.Context, steps ...func(context.Context) error) error {
	return each(ctx, steps, func(ctx context.Context, step func(context.Context) error) error { return step(ctx) })
}

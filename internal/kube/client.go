// Package kube talks to the Kubernetes API server. It turns connection settings into a Client, whose
// requests are retried after temporary failures and whose watches are shared by all callers.
package kube

import (
	"context"
	"fmt"
	"net/http"
	"sync"
	"sync/atomic"

	"k8s.io/client-go/discovery"
	"k8s.io/client-go/dynamic"
	"k8s.io/client-go/metadata"
	"k8s.io/client-go/rest"
)

// FieldManager is the name under which the provider and the command write.
const FieldManager = "slipway"

// Client talks to one cluster. It is safe for concurrent use.
type Client struct {
	config    *rest.Config
	http      *http.Client
	dynamic   *dynamic.DynamicClient
	discovery *discovery.DiscoveryClient
	metadata  metadata.Interface

	// renewable says that new credentials can be had after a 401, from a plugin or a file.
	renewable bool
	// reached is set once the cluster has accepted a request. From then on a connection
	// failure is taken for an outage and retried. Until then the settings may be wrong.
	reached atomic.Bool

	// watchCtx is the context of the watches, which outlive the calls that start them.
	watchCtx    context.Context
	stopWatches context.CancelFunc
	mu          sync.Mutex
	// watches and recent are keyed by a Key without a name. recent holds *recentLists.
	watches map[Key]*Watch
	recent  sync.Map
	// kinds is KnownKind's cache. It maps a Kind that lacks its Resource to one that has it.
	kinds sync.Map
	// parts is shared by all that is watched or skimmed.
	parts *sharer
	// schemas maps a Kind to the function that gives SpecSchema's answer.
	schemas sync.Map
}

// New returns a client for config. It makes no request.
func New(config *rest.Config) (*Client, error) {
	config = rest.CopyConfig(config)
	config.QPS = -1 // The server's own flow control sets the pace.
	config.UserAgent = FieldManager
	config.WarningHandler = rest.NoWarnings{}
	renewable := config.ExecProvider != nil || config.AuthProvider != nil || config.BearerTokenFile != ""
	if config.AuthProvider != nil {
		if err := useOIDC(config); err != nil {
			return nil, err
		}
	}

	httpClient, err := rest.HTTPClientFor(config)
	if err != nil {
		return nil, fmt.Errorf("cannot use the connection settings: %w", err)
	}
	c := &Client{config: config, http: httpClient, renewable: renewable, watches: map[Key]*Watch{}, parts: newSharer()}
	if c.dynamic, err = dynamic.NewForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	if c.discovery, err = discovery.NewDiscoveryClientForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	if c.metadata, err = metadata.NewForConfigAndClient(config, httpClient); err != nil {
		return nil, err
	}
	c.watchCtx, c.stopWatches = context.WithCancel(context.Background())
	return c, nil
}

// Close ends the client's watches.
func (c *Client) Close() { c.stopWatches() }

// Config returns a copy of the connection, for libraries that build their own clients.
func (c *Client) Config() *rest.Config { return rest.CopyConfig(c.config) }

// HTTPClient returns the authenticated transport that goes with Config.
func (c *Client) HTTPClient() *http.Client { return c.http }

// Resource returns the raw interface to a kind, with no retries. An empty
// namespace means all of them, or a cluster-scoped kind.
func (c *Client) Resource(kind Kind, namespace string) dynamic.ResourceInterface {
	return c.dynamic.Resource(kind.groupVersion().WithResource(kind.Resource)).Namespace(namespace)
}

// Metadata is Resource for requests that return only the objects' metadata.
func (c *Client) Metadata(kind Kind, namespace string) metadata.ResourceInterface {
	return c.metadata.Resource(kind.groupVersion().WithResource(kind.Resource)).Namespace(namespace)
}

package kube

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
)

// Get returns the object, or nil if it certainly does not exist: the API
// server says so, or confirms that the kind is not installed. Any other
// failure is an error, including a 404 from a proxy.
func (c *Client) Get(ctx context.Context, key Key) (*Object, error) {
	var obj *Object
	err := c.doIfInstalled(ctx, "get", key, func(ctx context.Context) (err error) {
		obj, err = c.Resource(key.Kind, key.Namespace).Get(ctx, key.Name, metav1.GetOptions{})
		return err
	})
	if HasFault(err, NotFound) {
		return nil, nil
	}
	return obj, err
}

// Head is Get for the metadata alone, so that no Secret's data is read.
func (c *Client) Head(ctx context.Context, key Key) (*Object, error) {
	var obj *Object
	err := c.doIfInstalled(ctx, "get", key, func(ctx context.Context) error {
		head, err := c.Metadata(key.Kind, key.Namespace).Get(ctx, key.Name, metav1.GetOptions{})
		if err == nil {
			obj = key.New()
			obj.Object["metadata"], err = runtime.DefaultUnstructuredConverter.ToUnstructured(&head.ObjectMeta)
		}
		return err
	})
	if HasFault(err, NotFound) {
		return nil, nil
	}
	return obj, err
}

// doIfInstalled is Do, except that it returns nil if discovery confirms that the kind is not installed.
// A 404 for a kind that discovery does list is retried: its CRD is new, or a proxy is at fault.
func (c *Client) doIfInstalled(ctx context.Context, verb string, key Key, request func(context.Context) error) error {
	return retryOn(ctx, func() error {
		err := c.Do(ctx, verb, key, request)
		if !HasFault(err, KindMissing) {
			return err
		}
		if _, served, lookupErr := c.FindKind(ctx, key.Kind.Group, key.Kind.Version, key.Kind.Name); lookupErr != nil || !served {
			return lookupErr
		}
		return err
	}, KindMissing)
}

// FindKind asks the cluster for a kind's resource name, and reports whether it serves the kind at all.
func (c *Client) FindKind(ctx context.Context, group, version, name string) (Kind, bool, error) {
	kind := Kind{Group: group, Version: version, Name: name}
	path := "/apis/" + kind.APIVersion()
	if group == "" {
		path = "/api/" + version
	}
	var resources metav1.APIResourceList
	err := c.discover(ctx, path, &resources)
	if HasFault(err, KindMissing) || HasFault(err, NotFound) {
		return kind, false, c.confirmAPIServer(ctx)
	}
	i := slices.IndexFunc(resources.APIResources, func(r metav1.APIResource) bool {
		return r.Kind == name && !strings.Contains(r.Name, "/")
	})
	if i < 0 {
		return kind, false, err
	}
	kind.Resource = resources.APIResources[i].Name
	return kind, true, nil
}

// KnownKind is FindKind with a cache. A kind that was not served is asked for again.
func (c *Client) KnownKind(ctx context.Context, group, version, name string) (Kind, bool, error) {
	asked := Kind{Group: group, Version: version, Name: name}
	if kind, known := c.kinds.Load(asked); known {
		return kind.(Kind), true, nil
	}
	kind, served, err := c.FindKind(ctx, group, version, name)
	if served {
		c.kinds.Store(asked, kind)
	}
	return kind, served, err
}

// confirmAPIServer makes sure that a 404 came from a Kubernetes API server,
// and not from a proxy or a wrong address.
func (c *Client) confirmAPIServer(ctx context.Context) error {
	var versions metav1.APIVersions
	err := c.discover(ctx, "/api", &versions)
	if HasFault(err, KindMissing) || (err == nil && len(versions.Versions) == 0) {
		return fmt.Errorf("%s does not answer as a Kubernetes API server: check the address", c.host())
	}
	return err
}

func (c *Client) discover(ctx context.Context, path string, into any) error {
	return c.Do(ctx, "get", Kind{Resource: path}.Key("", ""), func(ctx context.Context) error {
		body, err := c.discovery.RESTClient().Get().AbsPath(path).SetHeader("Accept", "application/json").DoRaw(ctx)
		if err != nil {
			return err
		}
		return json.Unmarshal(body, into)
	})
}

// Decode copies an object into a struct with JSON tags, such as a typed
// Kubernetes object or a subset of one.
func Decode(obj *Object, into any) error {
	if err := runtime.DefaultUnstructuredConverter.FromUnstructured(obj.Object, into); err != nil {
		return fmt.Errorf("cannot read %s %s: %w", obj.GetKind(), obj.GetName(), err)
	}
	return nil
}

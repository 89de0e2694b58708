package kube

import (
	"context"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// SpecSchema returns the OpenAPI schema of a custom kind's spec, or nil if the kind is not installed. A client reads it
// once and keeps the answer, a failure too, so it may be from before an upgrade. It must not be changed.
func (c *Client) SpecSchema(ctx context.Context, kind Kind) (map[string]any, error) {
	read, _ := c.schemas.LoadOrStore(kind, sync.OnceValues(func() (map[string]any, error) {
		root, err := c.schemaInCRD(ctx, kind)
		if HasFault(err, Forbidden) {
			root, err = c.publishedSchema(ctx, kind)
		}
		return blockIn(root, "properties", "spec"), err
	}))
	return read.(func() (map[string]any, error))()
}

func (c *Client) schemaInCRD(ctx context.Context, kind Kind) (map[string]any, error) {
	crd, err := c.Get(ctx, CRD.Key("", kind.qualified()))
	if crd == nil {
		return nil, err
	}
	versions, _ := blockIn(crd.Object, "spec")["versions"].([]any)
	for _, version := range versions {
		if version, _ := version.(map[string]any); version["name"] == kind.Version {
			return blockIn(version, "schema", "openAPIV3Schema"), nil
		}
	}
	return nil, nil
}

// publishedSchema reads the API's description, which Kubernetes shows to every user. That is the second choice because it
// holds the whole group, and follows a change of a CRD only after a moment.
func (c *Client) publishedSchema(ctx context.Context, kind Kind) (map[string]any, error) {
	var document map[string]any
	err := c.discover(ctx, "/openapi/v3/apis/"+kind.APIVersion(), &document)
	if HasFault(err, KindMissing) {
		return nil, nil
	}
	name := strings.Split(kind.Group, ".")
	slices.Reverse(name)
	return blockIn(document, "components", "schemas", strings.Join(append(name, kind.Version, kind.Name), ".")), err
}

func blockIn(root map[string]any, keys ...string) map[string]any {
	value, _, _ := unstructured.NestedFieldNoCopy(root, keys...)
	block, _ := value.(map[string]any)
	return block
}

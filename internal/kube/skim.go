package kube

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// skimPage is how many objects Skim and Recent ask for at once.
const skimPage = 200

// Skim is List for a fleet that is only looked at. It keeps of each object what trim
// leaves, without the records of who wrote what. The objects must not be written back.
func (c *Client) Skim(ctx context.Context, kind Kind, namespace string, trim func(*Object)) ([]*Object, error) {
	objects, _, err := c.lister(kind, namespace).all(ctx, metav1.ListOptions{Limit: skimPage}, func(obj *Object) { trim(dropWriters(obj)) })
	return objects, err
}

// dropWriters removes the records of who wrote what, which can be most of an object.
func dropWriters(obj *Object) *Object {
	unstructured.RemoveNestedField(obj.Object, "metadata", "managedFields")
	unstructured.RemoveNestedField(obj.Object, "metadata", "annotations", lastApplied)
	return obj
}

package kube

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
)

// skimPage is how many whole objects Skim holds at once.
const skimPage = 200

// Skim is List for a fleet that is only looked at. It reads page by page, and
// keeps of each object what trim leaves, without the records of who wrote what.
// The objects must not be written back.
func (c *Client) Skim(ctx context.Context, kind Kind, namespace string, trim func(*Object)) ([]*Object, error) {
	var objects []*Object
	for options := (metav1.ListOptions{Limit: skimPage}); ; {
		page := &unstructured.UnstructuredList{}
		err := c.read(ctx, "list", kind.Key(namespace, ""), func(ctx context.Context) error {
			list, err := c.Resource(kind, namespace).List(ctx, options)
			if err == nil {
				page = list
			}
			return err
		})
		if err != nil {
			return nil, err
		}
		for _, obj := range page.Items {
			unstructured.RemoveNestedField(obj.Object, "metadata", "managedFields")
			unstructured.RemoveNestedField(obj.Object, "metadata", "annotations", lastApplied)
			trim(&obj)
			objects = append(objects, &obj)
		}
		if options.Continue = page.GetContinue(); options.Continue == "" {
			return objects, nil
		}
	}
}

package kube

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
)

// A lister lists one kind in one namespace, or in all.
type lister struct {
	client *Client
	scope  Key
	// attempted, unless nil, hears how each attempt went, also one that is retried.
	attempted func(error)
}

func (c *Client) lister(kind Kind, namespace string) lister {
	return lister{client: c, scope: kind.Key(namespace, "")}
}

// page reads one page, which is empty after an error and if the kind is not installed.
func (l lister) page(ctx context.Context, options metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	list := &unstructured.UnstructuredList{}
	err := l.client.read(ctx, "list", l.scope, func(ctx context.Context) error {
		page, err := l.client.Resource(l.scope.Kind, l.scope.Namespace).List(ctx, options)
		if err == nil {
			list = page
		}
		if l.attempted != nil {
			l.attempted(err)
		}
		return err
	})
	return list, err
}

// all reads every page. Each object passes through trim, unless that is nil, as its page arrives.
func (l lister) all(ctx context.Context, options metav1.ListOptions, trim func(*Object)) (objects []*Object, version string, err error) {
	items, version, err := allPages[Object](options, func(options metav1.ListOptions) (runtime.Object, error) {
		page, err := l.page(ctx, options)
		for i := 0; trim != nil && i < len(page.Items); i++ {
			trim(&page.Items[i])
		}
		return page, err
	})
	for _, item := range items {
		objects = append(objects, &item)
	}
	return objects, version, err
}

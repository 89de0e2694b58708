package kube

import (
	"context"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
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

// eachPage hands visit the pages of one reading, in order.
func (l lister) eachPage(ctx context.Context, options metav1.ListOptions, visit func(*unstructured.UnstructuredList)) error {
	for {
		page, err := l.page(ctx, options)
		if err != nil {
			return err
		}
		visit(page)
		if options.Continue = page.GetContinue(); options.Continue == "" {
			return nil
		}
	}
}

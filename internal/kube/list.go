package kube

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"k8s.io/apimachinery/pkg/runtime"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/pager"
)

// smallPage is the page size of lists that are trimmed as they arrive. It bounds how many whole objects are in memory.
const smallPage = 200

// List returns the objects that match a label selector, in one namespace or,
// if that is empty, in all. A kind that is not installed has none.
func (c *Client) List(ctx context.Context, kind Kind, namespace, selector string) ([]*Object, error) {
	return c.ListWith(ctx, kind, namespace, metav1.ListOptions{LabelSelector: selector})
}

// ListWith is List with any options, such as a field selector.
func (c *Client) ListWith(ctx context.Context, kind Kind, namespace string, options metav1.ListOptions) ([]*Object, error) {
	objects, _, err := lister{client: c, scope: kind.Key(namespace, "")}.all(ctx, options)
	return objects, err
}

// Skim lists a namespace that may be too large to hold in memory whole. Each object loses its managedFields and
// kubectl's last-applied annotation, and whatever else trim removes. The objects share their equal parts: never change them or write them back.
func (c *Client) Skim(ctx context.Context, kind Kind, namespace string, trim func(*Object)) ([]*Object, error) {
	l := lister{client: c, scope: kind.Key(namespace, ""), trim: func(obj *Object) {
		dropApplyRecords(obj)
		trim(obj)
		c.parts.share(obj)
	}}
	objects, _, err := l.all(ctx, metav1.ListOptions{Limit: smallPage})
	return objects, err
}

// dropApplyRecords removes what the API server and kubectl record about past writes, which can be most of an object.
func dropApplyRecords(obj *Object) {
	unstructured.RemoveNestedField(obj.Object, "metadata", "managedFields")
	unstructured.RemoveNestedField(obj.Object, "metadata", "annotations", lastApplied)
}

// Heads is List for the metadata alone, so that no Secret's data is read. The kind must be installed.
func (c *Client) Heads(ctx context.Context, kind Kind, namespace, selector string) ([]metav1.PartialObjectMetadata, error) {
	heads, _, err := allPages[metav1.PartialObjectMetadata](metav1.ListOptions{LabelSelector: selector}, func(options metav1.ListOptions) (page runtime.Object, err error) {
		err = c.Do(ctx, "list", kind.Key(namespace, ""), func(ctx context.Context) (err error) {
			page, err = c.Metadata(kind, namespace).List(ctx, options)
			return err
		})
		return page, err
	})
	return heads, err
}

// Widest calls read for all namespaces. If the user lacks the right to that, it calls it again for the given one.
func Widest[T any](namespace string, read func(namespace string) (T, error)) (T, error) {
	result, err := read("")
	if HasFault(err, Forbidden) {
		return read(namespace)
	}
	return result, err
}

// PagedSecrets wraps a client so that its List reads in pages, which Helm's storage does not do itself.
func PagedSecrets(secrets typedcorev1.SecretInterface) typedcorev1.SecretInterface {
	return pagedSecrets{secrets}
}

type pagedSecrets struct{ typedcorev1.SecretInterface }

func (s pagedSecrets) List(ctx context.Context, options metav1.ListOptions) (*corev1.SecretList, error) {
	items, version, err := allPages[corev1.Secret](options, func(options metav1.ListOptions) (runtime.Object, error) {
		return s.SecretInterface.List(ctx, options)
	})
	return &corev1.SecretList{ListMeta: metav1.ListMeta{ResourceVersion: version}, Items: items}, err
}

// A lister lists one kind in one namespace, or in all.
type lister struct {
	client *Client
	scope  Key
	// trim, if set, edits each object as its page arrives.
	trim func(*Object)
	// onAttempt, if set, gets the result of each request, including one that is then retried.
	onAttempt func(error)
}

// page reads one page, which is empty after an error and if the kind is not installed.
func (l lister) page(ctx context.Context, options metav1.ListOptions) (*unstructured.UnstructuredList, error) {
	list := &unstructured.UnstructuredList{}
	err := l.client.doIfInstalled(ctx, "list", l.scope, func(ctx context.Context) error {
		page, err := l.client.Resource(l.scope.Kind, l.scope.Namespace).List(ctx, options)
		if err == nil {
			list = page
		}
		if l.onAttempt != nil {
			l.onAttempt(err)
		}
		return err
	})
	if l.trim != nil {
		for i := range list.Items {
			l.trim(&list.Items[i])
		}
	}
	return list, err
}

// all reads every page, and also returns the list's resourceVersion.
func (l lister) all(ctx context.Context, options metav1.ListOptions) ([]*Object, string, error) {
	items, version, err := allPages[Object](options, func(options metav1.ListOptions) (runtime.Object, error) {
		return l.page(ctx, options)
	})
	return pointersTo(items), version, err
}

// pointersTo copies each item, so that keeping one of them does not keep the rest in memory.
func pointersTo(items []Object) (objects []*Object) {
	for _, item := range items {
		objects = append(objects, &item)
	}
	return objects
}

// allPages reads one consistent list page by page, and returns its items and its resourceVersion. If the continue
// token expires on the way, it starts again. If that happens twice, it asks for the list in one piece.
func allPages[Item any](options metav1.ListOptions, page func(metav1.ListOptions) (runtime.Object, error)) (items []Item, version string, err error) {
	// The pager gets no context: page has the caller's, and reports its end with a better error.
	ctx, pages := context.Background(), pager.New(pager.SimplePageFunc(page))
	pages.FullListIfExpired = false
	list, _, err := pages.List(ctx, options)
	if apierrors.IsResourceExpired(err) {
		pages.FullListIfExpired = true
		list, _, err = pages.List(ctx, options)
	}
	if err != nil {
		return nil, "", err
	}
	err = meta.EachListItem(list, func(item runtime.Object) error {
		items = append(items, *any(item).(*Item))
		return nil
	})
	return items, list.(metav1.ListInterface).GetResourceVersion(), err
}

package kube

import (
	"context"

	corev1 "k8s.io/api/core/v1"
	apierrors "k8s.io/apimachinery/pkg/api/errors"
	"k8s.io/apimachinery/pkg/api/meta"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	typedcorev1 "k8s.io/client-go/kubernetes/typed/core/v1"
	"k8s.io/client-go/tools/pager"
)

// allPages reads one consistent list page by page, and returns its items and its version. If the
// server has forgotten the list before its end, it starts again, and then asks for it in one piece.
func allPages[Item any](options metav1.ListOptions, page func(metav1.ListOptions) (runtime.Object, error)) (items []Item, version string, err error) {
	// page has the caller's context, and a better error than the pager's for its end.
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

// Heads is List for the metadata alone. The kind must be installed.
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

// PagedSecrets returns secrets with a List that reads in pages, which Helm's storage does not do itself.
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

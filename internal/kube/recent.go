package kube

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"sync"
	"time"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/apimachinery/pkg/runtime"
	"k8s.io/client-go/tools/pager"
)

const (
	// minSingleReads is how many objects Recent reads one by one before it considers a list.
	minSingleReads = 10
	// listedPerRead is about how many listed objects cost as much as one read on its own.
	listedPerRead = 10
	// maxListAge is how long the result of a list is served.
	maxListAge = 30 * time.Second
)

// recentLists holds what Recent and RecentMetadata have listed of one kind in one namespace.
type recentLists struct {
	mu sync.Mutex
	// singleReads counts the reads since the last list. The next list is made when it reaches listAfter.
	singleReads, listAfter int
	// sized is set once listAfter has been fitted to the number of objects.
	sized bool
	// objects holds what Recent has not returned yet. As JSON it takes a tenth of the memory.
	objects       map[string]json.RawMessage
	objectsListed time.Time

	metadata       []*Object
	metadataListed time.Time
}

func (c *Client) recentListsOf(kind Kind, namespace string) *recentLists {
	found, _ := c.recent.LoadOrStore(kind.Key(namespace, ""), &recentLists{listAfter: minSingleReads})
	return found.(*recentLists)
}

// RecentMetadata lists a namespace, and serves the same list again for up to 30 seconds. The
// objects hold only their metadata and status.resources. They are shared: never change them.
func (c *Client) RecentMetadata(ctx context.Context, kind Kind, namespace string) ([]*Object, error) {
	r := c.recentListsOf(kind, namespace)
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.metadataListed) > maxListAge {
		objects, err := c.Skim(ctx, kind, namespace, func(obj *Object) {
			delete(obj.Object, "spec")
			status, _ := obj.Object["status"].(map[string]any)
			obj.Object["status"] = map[string]any{"resources": status["resources"]}
		})
		if err != nil {
			return nil, err
		}
		r.metadata, r.metadataListed = objects, time.Now()
	}
	return r.metadata, nil
}

// Recent is Get for a refresh, which reads many custom resources once each, writes none, and can
// use a result up to 30 seconds old. Once the single reads have cost as much as a list of the
// namespace would, it makes that list and answers from it, once for each object.
//
// The object may lack its managedFields, and all of its status but statusFields,
// which must be the same in every call for a kind.
func (c *Client) Recent(ctx context.Context, key Key, statusFields ...string) (*Object, error) {
	if text := c.takeListed(ctx, key, statusFields); text != nil {
		obj := &Object{}
		return obj, obj.UnmarshalJSON(text)
	}
	// An object that the list lacks may be newer than the list, so only a read can show that it is gone.
	return c.Get(ctx, key)
}

// takeListed returns nil if the object must be read on its own. After a list has failed, that is always so.
func (c *Client) takeListed(ctx context.Context, key Key, statusFields []string) json.RawMessage {
	r := c.recentListsOf(key.Kind, key.Namespace)
	r.mu.Lock()
	defer r.mu.Unlock()
	if time.Since(r.objectsListed) > maxListAge {
		r.objects = nil
	}
	if r.objects[key.Name] == nil {
		r.singleReads++
	}
	if r.singleReads == r.listAfter && !r.sized {
		r.sized = true
		if page, _ := c.jsonPage(ctx, key, metav1.ListOptions{Limit: 1}); page.Metadata.RemainingItemCount != nil {
			r.listAfter = max(r.listAfter, int(*page.Metadata.RemainingItemCount)/listedPerRead)
		}
	}
	if r.singleReads == r.listAfter {
		r.objectsListed = time.Now()
		if r.objects = c.listAsJSON(ctx, key, statusFields); r.objects != nil {
			r.singleReads = 0
		}
	}
	text := r.objects[key.Name]
	delete(r.objects, key.Name)
	return text
}

// jsonFields is an object whose values are not decoded. Decoding whole statuses would be most of a list's cost.
type jsonFields map[string]json.RawMessage

type jsonPage struct {
	Metadata metav1.ListMeta `json:"metadata"`
	Items    []jsonFields    `json:"items"`
}

// jsonPage makes one attempt, since the caller can fall back to single reads.
func (c *Client) jsonPage(ctx context.Context, scope Key, options metav1.ListOptions) (page jsonPage, err error) {
	err = attempt(ctx, func(ctx context.Context) error {
		body, err := c.discovery.RESTClient().Get().AbsPath("/apis", scope.Kind.APIVersion(), "namespaces", scope.Namespace, scope.Kind.Resource).
			SpecificallyVersionedParams(&options, metav1.ParameterCodec, metav1.SchemeGroupVersion).SetHeader("Accept", "application/json").DoRaw(ctx)
		if err != nil {
			return err
		}
		return json.Unmarshal(body, &page)
	})
	return page, err
}

// listAsJSON returns the trimmed objects by name, or nil if they cannot be listed.
func (c *Client) listAsJSON(ctx context.Context, scope Key, statusFields []string) map[string]json.RawMessage {
	objects := map[string]json.RawMessage{}
	pages := pager.ListPager{PageSize: smallPage, PageFn: func(ctx context.Context, options metav1.ListOptions) (runtime.Object, error) {
		page, err := c.jsonPage(ctx, scope, options)
		for _, item := range page.Items {
			if name, text := item.trim(statusFields); text != nil {
				objects[name] = text
			}
		}
		return &metav1.List{ListMeta: page.Metadata}, err
	}}
	if _, _, err := pages.List(ctx, metav1.ListOptions{}); err != nil {
		return nil
	}
	return objects
}

// trim returns an object's name and as much of its JSON as Recent promises, or nil if that cannot be read.
func (obj jsonFields) trim(statusFields []string) (name string, text json.RawMessage) {
	var metadata, status jsonFields
	if json.Unmarshal(obj["metadata"], &metadata) != nil || json.Unmarshal(metadata["name"], &name) != nil {
		return "", nil
	}
	delete(metadata, "managedFields")
	obj["metadata"], _ = json.Marshal(metadata) // What was decoded encodes again.
	if json.Unmarshal(obj["status"], &status) == nil {
		maps.DeleteFunc(status, func(field string, _ json.RawMessage) bool { return !slices.Contains(statusFields, field) })
		obj["status"], _ = json.Marshal(status)
	}
	text, _ = json.Marshal(obj)
	return name, text
}

package kube

import (
	"context"
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"sync"
	"time"
)

const (
	// firstCount is after how many single reads the size of the namespace is asked for.
	firstCount = 10
	// listGain is about how many listed objects cost as much as one read on its own.
	listGain = 10
	// batchLife is how old a listed object may be when it is handed out.
	batchLife = 30 * time.Second
)

// A batch serves Recent and RecentMetadata for one kind in one namespace.
type batch struct {
	mu sync.Mutex
	// reads counts the single reads since the last list, and due is the count at which the next is made.
	reads, due int
	counted    bool
	// objects holds what has not been handed out yet, as JSON, which takes a tenth of the memory.
	objects map[string]json.RawMessage
	listed  time.Time
	// metadata is what RecentMetadata read at skimmed.
	metadata []*Object
	skimmed  time.Time
}

func (c *Client) batch(kind Kind, namespace string) *batch {
	found, _ := c.batches.LoadOrStore(kind.Key(namespace, ""), &batch{due: firstCount})
	return found.(*batch)
}

// RecentMetadata lists a namespace for the same callers as Recent. The objects hold
// only their metadata and status.resources, and are shared: never change them.
func (c *Client) RecentMetadata(ctx context.Context, kind Kind, namespace string) ([]*Object, error) {
	b := c.batch(kind, namespace)
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Since(b.skimmed) > batchLife {
		objects, err := c.Skim(ctx, kind, namespace, func(obj *Object) {
			delete(obj.Object, "spec")
			status, _ := obj.Object["status"].(map[string]any)
			obj.Object["status"] = map[string]any{"resources": status["resources"]}
		})
		if err != nil {
			return nil, err
		}
		b.metadata, b.skimmed = objects, time.Now()
	}
	return b.metadata, nil
}

// Recent is Get for a caller that reads many custom resources once each, writes
// none, and can use a reading that is some seconds old, as a refresh can. Once
// single reads have cost what a list of the namespace would, it makes that list.
// The object may lack its managedFields, and all of its status but statusFields,
// which must be the same in every call for a kind.
func (c *Client) Recent(ctx context.Context, key Key, statusFields ...string) (*Object, error) {
	if text := c.batch(key.Kind, key.Namespace).take(ctx, c, key, statusFields); text != nil {
		obj := &Object{}
		return obj, obj.UnmarshalJSON(text)
	}
	// Only the server's own answer for this object shows that it is gone.
	return c.Get(ctx, key)
}

// take returns nil if the object is to be read on its own, as it is whenever a list fails.
func (b *batch) take(ctx context.Context, c *Client, key Key, statusFields []string) json.RawMessage {
	b.mu.Lock()
	defer b.mu.Unlock()
	if time.Since(b.listed) > batchLife {
		b.objects = nil
	}
	if b.objects[key.Name] == nil {
		b.reads++
	}
	if b.reads == b.due && !b.counted {
		b.counted = true
		page, _ := c.rawPage(ctx, key, 1, "")
		b.due = max(b.due, page.Metadata.Remaining/listGain)
	}
	if b.reads == b.due {
		b.listed = time.Now()
		if b.objects = c.rawList(ctx, key, statusFields); b.objects != nil {
			b.reads = 0
		}
	}
	text := b.objects[key.Name]
	delete(b.objects, key.Name)
	return text
}

type rawFields map[string]json.RawMessage

type rawPage struct {
	Metadata struct {
		Continue  string `json:"continue"`
		Remaining int    `json:"remainingItemCount"`
	} `json:"metadata"`
	Items []rawFields `json:"items"`
}

func (c *Client) rawPage(ctx context.Context, scope Key, limit int, from string) (page rawPage, err error) {
	err = attempt(ctx, func(ctx context.Context) error {
		body, err := c.discovery.RESTClient().Get().AbsPath("/apis", scope.Kind.APIVersion(), "namespaces", scope.Namespace, scope.Kind.Resource).
			Param("limit", strconv.Itoa(limit)).Param("continue", from).SetHeader("Accept", "application/json").DoRaw(ctx)
		if err != nil {
			return err
		}
		return json.Unmarshal(body, &page)
	})
	return page, err
}

// rawList returns the objects by name, or nil if they cannot be listed.
func (c *Client) rawList(ctx context.Context, scope Key, statusFields []string) map[string]json.RawMessage {
	objects := map[string]json.RawMessage{}
	for from := ""; ; {
		page, err := c.rawPage(ctx, scope, skimPage, from)
		if err != nil {
			return nil
		}
		for _, item := range page.Items {
			if name, text := item.slim(statusFields); text != nil {
				objects[name] = text
			}
		}
		if from = page.Metadata.Continue; from == "" {
			return objects
		}
	}
}

// slim returns an object's name and as much of its JSON as Recent promises, or nil if that cannot be read.
func (obj rawFields) slim(statusFields []string) (name string, text json.RawMessage) {
	var metadata, status rawFields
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

// Package render asks Argo CD's repo-server, through a port-forward, what an application's sources render to. It sends
// what the controller would send, but under a cache key of its own, so nothing that it does is ever deployed.
// It also has the repo-server try the login of a repository.
package render

import (
	"cmp"
	"context"
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"sync"

	"k8s.io/apimachinery/pkg/util/json"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// Options configure a Renderer.
type Options struct {
	// Fresh ignores what earlier runs left in the repo-server's cache, such as the old output of a plugin or a remote base.
	Fresh bool
}

// A Renderer renders with one Argo CD. It is safe for concurrent use. It reads each thing once, on first use, so it
// is meant to last for one plan or one command.
type Renderer struct {
	client    *kube.Client
	namespace string
	options   Options
	// id is the random part of every salt if options.Fresh is set.
	id     string
	server *repoServer

	configMaps onceEach[string, map[string]string]
	projects   onceEach[string, *kube.Object]
	secrets    once[[]secret]
	version    once[string]
	apis       once[*APIs]
	revisions  onceEach[revisionKey, string]
	overrides  onceEach[revisionKey, map[string][]byte]

	mu               sync.Mutex
	expectedProjects map[string]*kube.Object
	expectedSecrets  map[string]secret
}

// New returns a Renderer for the Argo CD in a namespace. It makes no request.
func New(client *kube.Client, namespace string, options Options) *Renderer {
	return &Renderer{
		client: client, namespace: namespace, options: options, id: rand.Text(), server: newRepoServer(client, namespace),
		expectedProjects: map[string]*kube.Object{}, expectedSecrets: map[string]secret{},
	}
}

// Close ends the port-forward.
func (r *Renderer) Close() { r.server.close() }

// Expect makes an AppProject, or the Secret of a repository, credential template or cluster, stand in for the live one
// of that name in later calls. It ignores any other object, and one in another namespace than Argo CD's.
func (r *Renderer) Expect(obj *kube.Object) {
	if cmp.Or(obj.GetNamespace(), r.namespace) != r.namespace {
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	switch obj.GetKind() {
	case kube.AppProject.Name:
		r.expectedProjects[obj.GetName()] = obj.DeepCopy()
	case kube.Secret.Name:
		r.expectedSecrets[obj.GetName()] = readSecret(obj, rand.Text())
	}
}

// Request says what to render.
type Request struct {
	// App is an Application. Its name, namespace, annotations and spec count.
	App *kube.Object
	// Revisions is empty, or has one for each source, where "" means the source's targetRevision. It replaces only what
	// is checked out, also for a $ref to that source, and not the source as the tools see it.
	Revisions []string
	// Uncached renders again whatever the cache holds, which shows output that is random.
	Uncached bool
}

// Result is a render of all sources of an application.
type Result struct {
	// Objects are as the repo-server gave them, source by source, with no tracking marks. Secrets are in clear.
	Objects []*kube.Object
	// Revisions has the commit, chart version or digest of each source.
	Revisions []string
	// SourceTypes has Helm, Kustomize, Directory or Plugin for each source, or "" for one that only lends its files.
	SourceTypes []string
}

// Sources returns the sources that the controller renders for an Application's spec. With a source hydrator, that is
// the branch that it syncs from.
func Sources(spec map[string]any) []map[string]any {
	if hydrated := schema.HydratedSource(spec); hydrated != nil {
		return []map[string]any{hydrated}
	}
	var sources []map[string]any
	for _, item := range listAt(spec, "sources") {
		if source, ok := item.(map[string]any); ok {
			sources = append(sources, source)
		}
	}
	if source := blockAt(spec, "source"); sources == nil && source != nil {
		return []map[string]any{source}
	}
	return sources
}

// Render renders an application. A *SourceError or a *ForbiddenError means that Argo CD could not render it either.
// Any other error means that there is no telling.
func (r *Renderer) Render(ctx context.Context, request Request) (*Result, error) {
	j, err := r.prepare(ctx, request)
	if err != nil {
		return nil, err
	}
	if err := eachSource(j, func(i int) error { return j.resolve(ctx, i) }); err != nil {
		return nil, err
	}
	result := &Result{Revisions: slices.Clone(j.resolved), SourceTypes: make([]string, len(j.sources))}
	objects := make([][]*kube.Object, len(j.sources))
	err = eachSource(j, func(i int) error {
		answer, err := j.generate(ctx, i)
		if err != nil {
			return err
		}
		result.Revisions[i], result.SourceTypes[i] = cmp.Or(answer.text(replyRevision), j.resolved[i]), answer.text(replySourceType)
		objects[i], err = decodeObjects(answer[replyManifests])
		return err
	})
	if err != nil {
		return nil, err
	}
	result.Objects = slices.Concat(objects...)
	return result, nil
}

// prepare reads side by side all that a render needs, and checks that the project permits the application.
func (r *Renderer) prepare(ctx context.Context, request Request) (*job, error) {
	spec := schema.Normalize(schema.Application, blockAt(request.App.Object, "spec"))
	j := &job{Renderer: r, Request: request, spec: spec, sources: Sources(spec), projectName: textAt(spec, "project")}
	if len(j.sources) == 0 {
		return nil, &SourceError{Message: "the application has no source"}
	}
	if n := len(request.Revisions); n != 0 && n != len(j.sources) {
		return nil, fmt.Errorf("%d revisions were given for %d sources: give one for each", n, len(j.sources))
	}
	for _, source := range j.sources {
		if _, err := encode("source", source); err != nil {
			return nil, err
		}
	}
	j.resolved = make([]string, len(j.sources))
	err := sideBySide(
		func() (err error) { j.settings, err = r.Settings(ctx); return err },
		func() (err error) { j.project, err = r.Project(ctx, j.projectName); return err },
		func() (err error) { j.keys, err = r.keyring(ctx); return err },
		func() (err error) { j.cluster, err = r.APIs(ctx); return err },
	)
	if err != nil {
		return nil, err
	}
	j.permissions = schema.PermissionsOf(j.project)
	if err := j.check(); err != nil {
		return nil, err
	}
	j.keys.noteLegacy(j.settings)
	return j, nil
}

// eachSource runs step for all sources side by side, and words the failure of the first one that fails.
func eachSource(j *job, step func(i int) error) error {
	var steps []func() error
	for i := range j.sources {
		steps = append(steps, func() error { return j.explain(step(i), i) })
	}
	return sideBySide(steps...)
}

// sideBySide runs all steps to their end, and returns the first error in their order, so that it does not depend on timing.
func sideBySide(steps ...func() error) error {
	var group sync.WaitGroup
	errs := make([]error, len(steps))
	for i, step := range steps {
		group.Go(func() { errs[i] = step() })
	}
	group.Wait()
	return cmp.Or(errs...)
}

func decodeObjects(manifests [][]byte) ([]*kube.Object, error) {
	var objects []*kube.Object
	for _, manifest := range manifests {
		obj := &kube.Object{}
		// The decoder's error is left out because it can quote a Secret.
		if json.Unmarshal(manifest, &obj.Object) != nil {
			return nil, errUnreadable
		}
		if obj.Object != nil {
			objects = append(objects, obj)
		}
	}
	return objects, nil
}

func isOCI(source map[string]any) bool { return strings.HasPrefix(textAt(source, "repoURL"), "oci://") }

func isGit(source map[string]any) bool { return textAt(source, "chart") == "" && !isOCI(source) }

func textAt(m map[string]any, key string) string {
	text, _ := m[key].(string)
	return text
}

func blockAt(m map[string]any, key string) map[string]any {
	block, _ := m[key].(map[string]any)
	return block
}

func listAt(m map[string]any, key string) []any {
	list, _ := m[key].([]any)
	return list
}

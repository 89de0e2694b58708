package effect

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// builtIn serves every kind but Widget.
type builtIn struct{}

func (builtIn) Find(group, kind string) (kube.Kind, bool, bool) {
	return kube.Kind{Group: group, Name: kind}, kind != "Namespace" && kind != "CustomResourceDefinition" && kind != "ClusterRole", kind != "Widget"
}

func (builtIn) Serves(_, _, kind string) bool { return kind != "Widget" }

func parse(t testing.TB, text string) map[string]any {
	t.Helper()
	parsed, err := values.Parse(text)
	if err != nil {
		t.Fatalf("%v in %s", err, text)
	}
	return parsed
}

// render takes one flow-style manifest a line, or in each argument.
func render(t testing.TB, manifests ...string) *Targets {
	t.Helper()
	var objects []*kube.Object
	for _, manifest := range manifests {
		objects = append(objects, &kube.Object{Object: parse(t, manifest)})
	}
	return NewTargets(objects, "shop", builtIn{}, nil)
}

func manifest(apiVersion, kind, name, annotations, rest string) string {
	return fmt.Sprintf("{apiVersion: %s, kind: %s, metadata: {name: %s, annotations: {%s}}, %s}", apiVersion, kind, name, annotations, rest)
}

func configMap(name, data string) string {
	return manifest("v1", "ConfigMap", name, "", "data: {"+data+"}")
}

func deployment(spec, container string) string {
	return manifest("apps/v1", "Deployment", "web", "", "spec: {"+spec+", template: {spec: {containers: [{name: main, "+container+"}]}}}")
}

// A story is an application that has synced the manifests in old, and now renders those in new.
type story struct {
	old, new []string
	// spec is laid over the spec on both sides, and next over the new one. config is argocd-cm's data.
	spec, next, project string
	config              map[string]string
	// edits are laid over the live objects of those names. Those in outOfSync have that status.
	edits     map[string]string
	outOfSync []string
	// others exist without being the application's.
	others []string
	// remote hides the live objects. sameCommit says that the revision stays.
	remote, sameCommit bool
	sync               readiness.SyncMode
}

func (s story) input(t testing.TB) *Input {
	t.Helper()
	spec := values.Merge(parse(t, `{project: default, source: {repoURL: r, path: p}, destination: {name: in-cluster, namespace: shop}, syncPolicy: {automated: {prune: true}}}`), parse(t, s.spec))
	in := &Input{
		Settings: ReadSettings(s.config, nil, "annotation", ""), APIs: builtIn{}, Home: "argocd", Sync: s.sync, Targets: render(t, s.new...), Revisions: []string{"new"},
		Project: ReadProject("default", values.Merge(parse(t, `{destinations: [{server: "*", namespace: "*"}], clusterResourceWhitelist: [{group: "*", kind: "*"}]}`), parse(t, s.project)), "in-cluster", "here"),
		Objects: map[readiness.ResourceID]*kube.Object{},
	}
	if s.sameCommit {
		in.Revisions = []string{"old"}
	}
	cluster := render(t, append([]string{manifest("v1", "Namespace", "shop", "", "spec: {}")}, s.others...)...).byID
	var resources []any
	old := render(t, s.old...)
	for _, id := range old.ids {
		applied := old.Get(id)
		record, _ := json.Marshal(applied.Object)
		stored, _ := asStored(in.Settings.content(applied))
		live := &kube.Object{Object: values.Merge(stored, parse(t, s.edits[id.Name]))}
		kube.SetAnnotation(live, "kubectl.kubernetes.io/last-applied-configuration", string(record))
		if !id.Is(kube.CRD) {
			kube.SetAnnotation(live, trackingAnnotation, "shop:x")
		}
		status := "Synced"
		if strings.Contains(strings.Join(s.outOfSync, " "), id.Name) {
			status = "OutOfSync"
		}
		cluster[id.Identity()] = live
		resources = append(resources, map[string]any{"group": id.Group, "version": id.Version, "kind": id.Kind, "namespace": id.Namespace, "name": id.Name, "status": status})
	}
	read := func(spec, status map[string]any) *readiness.App {
		obj := kube.Application.Key("argocd", "shop").New()
		obj.Object["spec"], obj.Object["status"] = withoutNulls(spec), status
		app, err := readiness.ReadApp(obj)
		if err != nil {
			t.Fatal(err)
		}
		return app
	}
	in.App = read(values.Merge(spec, parse(t, s.next)), nil)
	if len(s.old) > 0 {
		in.Live = read(spec, map[string]any{
			"resources": resources, "sync": map[string]any{"revision": "old", "comparedTo": spec},
			"history": []any{map[string]any{"revision": "old", "source": spec["source"]}},
		})
	}
	for _, id := range in.Wanted() {
		if !s.remote {
			in.Objects[id.Identity()] = cluster[id.Identity()]
		}
	}
	if compared, last := in.Needs(); compared || last {
		in.Compared, in.LastRender = old, old
	}
	return in
}

// told returns the objects and then the risks, a line each.
func told(s *Sync, veil *Veil, withValues bool) string {
	objects, risks := s.Show(veil, nil, withValues)
	var lines []string
	for _, o := range objects {
		line := fmt.Sprint(o.Action, " ", o.ID.Name)
		if o.Note != "" {
			line += " (" + o.Note + ")"
		}
		for _, field := range o.Fields {
			line += "; " + field.String()
		}
		lines = append(lines, line)
	}
	for _, risk := range risks {
		lines = append(lines, fmt.Sprint("! ", risk.Kind))
	}
	return strings.Join(lines, "\n")
}

package undo

import (
	"crypto/rand"
	"errors"
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

func parse(t *testing.T, text string) (parsed map[string]any) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(text), &parsed); err != nil {
		t.Fatal(err)
	}
	return parsed
}

// A release is a synced application. Its write has the name of its path.
type release struct {
	path, follows, revision, health string
	history, marks, resources       []string
	kept                            *Record
}

func (r release) member(t *testing.T) *graph.Member {
	t.Helper()
	target := fmt.Sprintf(`source: {repoURL: git, path: %s, targetRevision: %s}, destination: {name: in-cluster}`, r.path, r.follows)
	var history []string
	for _, revision := range r.history {
		history = append(history, "{revision: "+revision+"}")
	}
	obj := &kube.Object{Object: parse(t, fmt.Sprintf(`
kind: Application
metadata: {name: web, namespace: argocd, annotations: {slipway-cd.io/write: %s}}
spec: {%[2]s, syncPolicy: {automated: {prune: true}}}
status:
  sync: {status: Synced, revision: %s, comparedTo: {%[2]s}}
  health: {status: %[4]s, lastTransitionTime: "2030-01-07T12:00:00Z"}
  history: [%s]
  resources: [{group: apps, kind: Deployment, name: web, status: Synced}, %s]`,
		r.path, target, r.revision, r.health, strings.Join(history, ","), strings.Join(r.resources, ",")))}
	for _, mark := range r.marks {
		kube.SetAnnotation(obj, kube.MarkPrefix+mark, "update")
	}
	if r.kept != nil {
		text, err := r.kept.Encode()
		if err != nil {
			t.Fatal(err)
		}
		kube.SetAnnotation(obj, secrecy.LastReadyMark, text)
	}
	g, err := graph.New("argocd", nil, []*kube.Object{obj}, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g.Apps()[0]
}

func TestWhatAWriteKeepsAsTheWayBack(t *testing.T) {
	v1 := Of(release{path: "v1", follows: "main", revision: "a", health: "Healthy"}.member(t))
	for name, tc := range map[string]struct {
		live    release
		repeats bool
		// age is how long ago its health last changed.
		age, stableFor time.Duration
		want           string
	}{
		"what is ready":                           {live: release{"v2", "main", "b", "Healthy", nil, nil, nil, nil}, want: "v2 main [b]"},
		"what is ready, over an older one":        {live: release{"v2", "main", "b", "Healthy", nil, nil, nil, v1}, want: "v2 main [b]"},
		"nothing, if nothing was ready":           {live: release{"v2", "main", "b", "Degraded", nil, nil, nil, nil}},
		"nothing, while it is paused":             {live: release{"v2", "main", "b", "Healthy", nil, []string{"paused"}, nil, nil}},
		"the older one, past a bad release":       {live: release{"v2", "main", "b", "Degraded", []string{"a", "b"}, nil, nil, v1}, want: "v1 main [a]"},
		"the older one, after a killed wait":      {live: release{"v2", "main", "b", "Healthy", nil, []string{"unfinished"}, nil, v1}, want: "v1 main [a]"},
		"the older one, on a second try":          {live: release{"v2", "main", "b", "Healthy", nil, nil, nil, v1}, repeats: true, want: "v1 main [a]"},
		"the branch, and not its pin":             {live: release{"v1", "a", "a", "Healthy", nil, nil, nil, v1}, want: "v1 main [a]"},
		"the newest good commit":                  {live: release{"v1", "main", "d", "Healthy", []string{"a", "b", "c", "d"}, nil, nil, v1}, repeats: true, want: "v1 main [d]"},
		"the commit before a bad one":             {live: release{"v1", "main", "b", "Degraded", []string{"a", "b", "b"}, nil, nil, v1}, want: "v1 main [a]"},
		"never one from many commits ago":         {live: release{"v1", "main", "d", "Progressing", []string{"a", "b", "c", "d"}, nil, nil, v1}, want: "v1 main [c]"},
		"what runs, if a sync of the next failed": {live: release{"v1", "main", "c", "Progressing", []string{"a", "b"}, nil, nil, v1}, want: "v1 main [b]"},
		"good commits after an interrupt":         {live: release{"v1", "main", "d", "Healthy", []string{"a", "b", "c", "d"}, []string{"unfinished"}, nil, v1}, want: "v1 main [d]"},
		"the same, of a new spec":                 {live: release{"v2", "main", "d", "Healthy", []string{"a", "b", "c", "d"}, []string{"unfinished"}, nil, v1}, stableFor: time.Minute, want: "v2 main [d]"},
		"nothing, if that one is far back":        {live: release{"v2", "main", "d", "Degraded", []string{"a", "b", "c", "d"}, []string{"unfinished"}, nil, v1}},
		"a spec that has long been ready":         {live: release{"v2", "main", "a", "Healthy", nil, []string{"unfinished"}, nil, v1}, age: time.Hour, want: "v2 main [a]"},
		"not a commit that has yet to last":       {live: release{"v1", "main", "b", "Healthy", []string{"a", "b"}, nil, nil, v1}, stableFor: time.Minute, want: "v1 main [a]"},
		"a commit that has lasted":                {live: release{"v1", "main", "b", "Healthy", []string{"a", "b"}, nil, nil, v1}, stableFor: time.Minute, age: time.Hour, want: "v1 main [b]"},
	} {
		got := ""
		if r := Before(tc.live.member(t), readiness.Goal{Criteria: readiness.Criteria{StableFor: tc.stableFor}}, tc.repeats, time.Date(2030, 1, 7, 12, 0, 0, 0, time.UTC).Add(tc.age)); r != nil {
			got = fmt.Sprint(fieldpath.Keys("source", "path").Text(r.Spec), " ", fieldpath.Keys("source", "targetRevision").Text(r.Spec), " ", r.Revisions())
		}
		if got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestOnlyASourceThatHasMovedIsPinned(t *testing.T) {
	const several = `sources: [{chart: web, targetRevision: "1.*"}, {ref: values, targetRevision: main}, {chart: db, targetRevision: 2.0.0}]`
	targets := func(spec map[string]any) (found []string) {
		for _, source := range sourcesOf(spec) {
			found = append(found, source.Key("targetRevision").Text(spec))
		}
		return found
	}
	for name, tc := range map[string]struct {
		spec, good, resolved, ignore, want string
		pins                               int
	}{
		"a branch that has not moved": {spec: `source: {targetRevision: main}`, good: "a", resolved: "a", want: "main"},
		"a branch that has":           {spec: `source: {targetRevision: main}`, good: "a", resolved: "b", want: "a", pins: 1},
		"the default branch":          {spec: `source: {path: web}`, good: "a", resolved: "b", want: "a", pins: 1},
		"a ref source":                {spec: several, good: "1.2.0 a 2.0.0", resolved: "1.2.0 b 2.0.0", want: "1.* a 2.0.0", pins: 1},
		"all that can move, if blind": {spec: several, good: "1.2.0 a 2.0.0", want: "1.2.0 a 2.0.0", pins: 2},
		"a set's template":            {spec: `template: {spec: {source: {targetRevision: main}}}`, good: "a", resolved: "b", want: "a", pins: 1},
		"another writer's revision":   {spec: `source: {targetRevision: main}`, good: "a", resolved: "b", ignore: "source.targetRevision", want: "main"},
		"a hydrator":                  {spec: `sourceHydrator: {drySource: {targetRevision: main}}`, good: "a", resolved: "b"},
		"revisions of other sources":  {spec: several, good: "a", resolved: "b", want: "1.* main 2.0.0"},
	} {
		spec := parse(t, tc.spec)
		ignore, _ := fieldpath.ParseAll(strings.Fields(tc.ignore))
		pinned, said := Pin(spec, strings.Fields(tc.good), strings.Fields(tc.resolved), ignore)
		if got := strings.Join(targets(pinned), " "); got != tc.want || len(said) != tc.pins {
			t.Errorf("%s: got %q, and %q", name, got, said)
		}
		if !reflect.DeepEqual(spec, parse(t, tc.spec)) {
			t.Errorf("%s: the spec was changed in place", name)
		}
	}
}

func TestASetIsPinnedOnlyWhereItsApplicationsAgree(t *testing.T) {
	r := Record{Apps: map[string]Deployed{
		"argocd/one":   {Revisions: []string{"1.0.0", "a"}, Generated: true},
		"argocd/two":   {Revisions: []string{"2.0.0", "a"}, Generated: true},
		"argocd/below": {Revisions: []string{"other"}},
	}}
	if got := r.Revisions(); !reflect.DeepEqual(got, []string{"", "a"}) {
		t.Errorf("got %q", got)
	}
}

func TestARecordComesBackWhole(t *testing.T) {
	record := Of(release{path: "v1", follows: "main", revision: "a", health: "Healthy"}.member(t))
	record.Spec["helm"] = map[string]any{"big": int64(1<<53 + 1), "null": nil, "password": "hunter2"}
	obj := release{path: "v2", follows: "main", revision: "b", health: "Healthy", kept: record}.member(t).Object
	if got := On(obj); !reflect.DeepEqual(got, record) {
		t.Errorf("got %#v\nwant %#v", got, record)
	}
	text := obj.GetAnnotations()[secrecy.LastReadyMark]
	if message := secrecy.For(obj.Object).Redact("the policy refuses " + text); strings.Contains(message, text[20:60]) {
		t.Errorf("a message quotes the record: %s", message)
	}
	for _, damaged := range []string{"", "yes", text[:len(text)/2]} {
		if kube.SetAnnotation(obj, secrecy.LastReadyMark, damaged); On(obj) != nil {
			t.Errorf("%q passes for a record", damaged)
		}
	}
}

func TestAStoredRecordStillOpens(t *testing.T) {
	const stored = "H4sIAAAAAAACAzWOQQ7CMAwEv4J8LvTOI/hA1YNJ3BJIE8txqaoqfydJxXE9o5EPSEwG7gewxDcZhTtYmnD1CrkDj0/yqWIlXApLr8gVYAhRUV0MjSbveMP9auzNxX4Tp1" +
		"TkyUlqmQ/tTfvnhjM31hBzQyhzNLaPgeoS+rp0xgdAGDuwqFjHAxdKjIYu7ZVCWNZARVRZqYOZAgkq2fOQc/4B0qJkv+MAAAA="
	obj := &unstructured.Unstructured{}
	obj.SetAnnotations(map[string]string{"slipway-cd.io/last-ready": stored})
	want := &Record{
		Spec: map[string]any{"project": "default"}, Labels: map[string]string{"team": "shop"},
		Annotations: map[string]string{ownership.WriteMark: "first"}, Keys: ownership.Keys{Labels: []string{"team"}},
		Apps: map[string]Deployed{"argocd/one": {Revisions: []string{"a"}, Delicate: []string{"Namespace shop"}, Prunes: true, Generated: true}},
	}
	if got := On(obj); !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v", got)
	}
}

func TestASpecTooLargeToKeepIsRefused(t *testing.T) {
	var noise strings.Builder
	for noise.Len() < 2*MaxEncoded {
		noise.WriteString(rand.Text())
	}
	_, err := (&Record{Spec: map[string]any{"values": noise.String()}}).Encode()
	if _, ok := errors.AsType[*TooLargeError](err); !ok {
		t.Errorf("got %v", err)
	}
}

func TestOnlySlipwaysOwnMetadataGoesBack(t *testing.T) {
	record := Record{
		Labels:      map[string]string{"release": "1", "dropped": "yes", "theirs": "then"},
		Annotations: map[string]string{ownership.WriteMark: "first"},
		Keys:        ownership.Keys{Labels: []string{"dropped", "release"}, Finalizers: []string{"example.com/old", graph.ResourcesFinalizer}},
	}
	obj := &unstructured.Unstructured{}
	obj.SetLabels(map[string]string{"release": "2", "added": "yes", "theirs": "now"})
	obj.SetAnnotations(map[string]string{ownership.WriteMark: "second", secrecy.WriteOnlyMark: "true", "note": "theirs"})
	obj.SetFinalizers([]string{"example.com/new", "example.com/theirs"})
	ownership.Marks{OnDestroy: ownership.Orphan, Keys: ownership.Keys{Labels: []string{"added", "release"}, Finalizers: []string{"example.com/new"}}}.Put(obj)

	record.RestoreMetadata(obj)
	annotations := obj.GetAnnotations()
	got := fmt.Sprint(obj.GetLabels(), obj.GetFinalizers(), []string{annotations[ownership.WriteMark], annotations[secrecy.WriteOnlyMark], annotations["note"]}, ownership.MarksOf(obj).OnDestroy)
	if want := "map[dropped:yes release:1 theirs:now] [example.com/theirs example.com/old] [first  theirs]orphan"; got != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func TestDataIsToldFromWhatMayGo(t *testing.T) {
	claim := func(name string) string { return "{kind: PersistentVolumeClaim, namespace: shop, name: " + name + "}" }
	at := func(resources ...string) *graph.Member {
		return release{path: "v1", follows: "main", revision: "a", health: "Healthy", resources: resources}.member(t)
	}
	record := Of(at(claim("kept"), claim("lost")))
	now := Branches(at(claim("kept"), claim("new"), "{kind: Namespace, name: more}", "{kind: ConfigMap, name: more}"))
	data, deleted := record.AtRisk(now[0])
	if got := fmt.Sprint(len(data), data[0].ResourceID, data[1].ResourceID, deleted, record.Lost(now)); got != "2 PersistentVolumeClaim shop/new Namespace more false [PersistentVolumeClaim shop/lost]" {
		t.Errorf("got %s", got)
	}
	now[0].ID = "argocd/new"
	if data, deleted = record.AtRisk(now[0]); len(data) != 3 || !deleted {
		t.Errorf("of a new application, %d are at risk, and deleted is %t", len(data), deleted)
	}
}

func TestAGuardKeepsTheOtherOptions(t *testing.T) {
	obj := &unstructured.Unstructured{}
	obj.SetAnnotations(map[string]string{syncOptions: "Prune=confirm, ServerSideApply=true", compareOptions: "IgnoreExtraneous"})
	got := fmt.Sprint(fieldpath.Keys("metadata", "annotations").Get(Guard(readiness.ResourceID{Kind: "PersistentVolumeClaim"}, obj, true)))
	if want := "[map[" + compareOptions + ":IgnoreExtraneous " + ignoreHealth + ":true " + syncOptions + ":Prune=false,Delete=false,ServerSideApply=true]]"; got != want {
		t.Errorf("got %s", got)
	}
}

func TestTagsWithAnotherPrefixTellNothingOfASource(t *testing.T) {
	const source = `{repoURL: r, targetRevision: "1.*", tagPrefix: web/}`
	app, err := readiness.ReadApp(&kube.Object{Object: parse(t, "{spec: {source: "+source+"}, status: {sync: {revision: b, comparedTo: {source: "+source+"}}}}")})
	if err != nil {
		t.Fatal(err)
	}
	for prefix, want := range map[string]string{"web/": "b", "api/": "a"} {
		if got := Resolves(parse(t, "source: "+strings.Replace(source, "web/", prefix, 1)), []string{"a"}, app); got[0] != want {
			t.Errorf("%s resolves to %s, not %s", prefix, got[0], want)
		}
	}
}

package preview_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/test/harness"
)

// The oracle turns both a preview and what really happened into facts, which must be the same:
//
//	create Application.argoproj.io argocd/web    (or update, delete)
//	add Deployment.apps shop/web                 (or prune, leave, hook)
//	change Deployment.apps shop/web
//	change Deployment.apps shop/web: spec.replicas
//	confirm web
//	risk loses-data
type facts map[string]bool

func (f facts) add(verb string, subject ...any) { f[verb+" "+fmt.Sprint(subject...)] = true }

func (f facts) without(others facts) []string {
	return slices.DeleteFunc(slices.Sorted(maps.Keys(f)), func(fact string) bool { return others[fact] })
}

func (f facts) any(pattern string) bool {
	return slices.ContainsFunc(f.without(nil), regexp.MustCompile(pattern).MatchString)
}

// diffReport is the JSON of slipway diff.
type diffReport struct{ Applications []previewed }

type previewed struct {
	Kind, Namespace, Name, Outcome, NoPreview string
	Risks                                     []struct{ Kind, Message string }
	Objects                                   []struct {
		Group, Kind, Namespace, Name, Action, Note string
		Fields                                     []previewedField `json:",omitempty"`
	}
	Notes, Approximate []string
	Children           []previewed
}

type previewedField struct{ Path, Edit, Before, After string }

func (r diffReport) of(id string) []previewed {
	return slices.DeleteFunc(slices.Clone(r.Applications), func(p previewed) bool { return !strings.Contains(p.Name, id) })
}

// A change is what became of one scenario's objects.
type change struct {
	id            string
	before, after snapshot
	confirmed     map[string]bool
}

func (c change) check(t *testing.T, s stage, previews []previewed) {
	t.Helper()
	happened, foreseen := c.happened(t), facts{}
	c.addForeseen(t, foreseen, previews)
	for _, fact := range s.happens {
		if fact = strings.ReplaceAll(fact, "$ID", c.id); !happened[fact] {
			t.Errorf("the scenario is meant to cause: %s", fact)
		}
	}

	// These two risks are about intent, so the cluster can only refute them.
	for risk, holds := range map[string]bool{"no-effect": !happened.any(`^(add|change|prune) `), "overwrites": happened.any(`^change `)} {
		if holds && (foreseen["risk "+risk] || slices.Contains(s.warns, risk)) {
			happened.add("risk", risk)
		} else if slices.Contains(s.warns, risk) {
			t.Errorf("the scenario is meant to run the risk %s", risk)
		}
	}
	for _, fact := range happened.without(foreseen) {
		t.Errorf("happened, but was not previewed: %s", fact)
	}
	// What the preview lists beside a risk that stops the sync is what the sync would have done.
	stopped := happened.any(`^risk (does-not-render|forbidden|fails-sync)`)
	for _, fact := range foreseen.without(happened) {
		if verb, _, _ := strings.Cut(fact, " "); !stopped || !slices.Contains([]string{"add", "change", "prune", "hook"}, verb) {
			t.Errorf("previewed, but did not happen: %s", fact)
		}
	}
	if t.Failed() {
		text, _ := json.Marshal(previews)
		t.Logf("what happened:\n%s\nthe preview:\n%s", strings.Join(happened.without(nil), "\n"), text)
	}
}

func (c change) addForeseen(t *testing.T, f facts, previews []previewed) {
	t.Helper()
	for _, p := range previews {
		// A risk may stand in for the preview. A new set is always called approximate, and must be right all the same.
		if (p.NoPreview != "" && len(p.Risks) == 0) || (len(p.Approximate) > 0 && (p.Kind != "ApplicationSet" || p.Outcome != "create")) {
			t.Errorf("%s has no exact preview: %s %q", p.Name, p.NoPreview, p.Approximate)
		}
		if p.Outcome != "unchanged" {
			f.add(p.Outcome, idOf("argoproj.io", p.Kind, p.Namespace, p.Name))
		}
		for _, risk := range p.Risks {
			f.add("risk", risk.Kind)
		}
		for _, o := range p.Objects {
			id := idOf(o.Group, o.Kind, o.Namespace, o.Name)
			f.add(o.Action, id)
			if o.Action == "prune" && strings.Contains(o.Note, "confirm") {
				f.add("confirm", p.Name)
			}
			for _, field := range o.Fields {
				addLeaves(f, id, leavesNamedBy(t, field, c.before[id], c.after[id]))
			}
		}
		c.addForeseen(t, f, p.Children)
	}
}

func addLeaves(f facts, id objectID, leaves []string) {
	for _, leaf := range leaves {
		if !trackingMark.MatchString(leaf) {
			f.add("change", id, ": ", leaf)
		}
	}
}

// happened reads the facts from the two snapshots alone.
func (c change) happened(t *testing.T) facts {
	t.Helper()
	f, all := facts{}, maps.Clone(c.before)
	maps.Copy(all, c.after)
	for id, obj := range all {
		before, after := c.before[id], c.after[id]
		if kind := obj.GetKind(); kind == "Application" || kind == "ApplicationSet" {
			addOutcome(f, id, before, after)
			c.addSync(t, f, before, after)
		}
		// No sync writes what up does, or what a set generates.
		if isHook(obj) || obj.GetAnnotations()["slipway-cd.io/claim"] != "" || len(obj.GetOwnerReferences()) > 0 {
			continue
		}
		switch {
		case before == nil:
			f.add("add", id)
		case after == nil:
			f.add("prune", id)
			if slices.Contains([]string{"PersistentVolumeClaim", "Namespace", "StatefulSet"}, obj.GetKind()) {
				f.add("risk", "loses-data")
			}
		case before.GetUID() != after.GetUID():
			f.add("replace", id)
		default:
			if leaves := differingLeaves(before, after); len(leaves) > 0 {
				f.add("change", id)
				addLeaves(f, id, leaves)
			}
		}
	}
	// With no render to compare with, Argo CD lists all that it has deployed as unwanted.
	if !f.any(`^risk (does-not-render|forbidden)`) {
		c.addLeftBehind(t, f)
	}
	return f
}

func isHook(obj *unstructured.Unstructured) bool {
	return obj.GetAnnotations()["argocd.argoproj.io/hook"]+obj.GetAnnotations()["helm.sh/hook"] != ""
}

func addOutcome(f facts, id objectID, before, after *unstructured.Unstructured) {
	switch {
	case before == nil:
		f.add("create", id)
	case after == nil:
		f.add("delete", id)
	case harness.Field(before, "spec") != harness.Field(after, "spec"):
		f.add("update", id)
	}
}

// generatedSuffix is what Argo CD appends to a hook's generateName.
var generatedSuffix = regexp.MustCompile(`([0-9a-f]{7})?-(presync|sync|postsync|syncfail)-\d+$`)

// addSync adds the hooks that an application has run, and what has stopped it.
func (c change) addSync(t *testing.T, f facts, before, after *unstructured.Unstructured) {
	t.Helper()
	status := statusOf(t, after)
	for _, condition := range status.Conditions {
		switch {
		case condition.Type == "InvalidSpecError" && strings.Contains(condition.Message, "project"):
			f.add("risk", "forbidden")
		case condition.Type == "ComparisonError":
			t.Log(condition.Message)
			f.add("risk", "does-not-render")
		case condition.Type == "SyncError" && strings.Contains(condition.Message, "wipe out"):
			f.add("risk", "fails-sync")
		}
	}
	sync := status.OperationState
	if reflect.DeepEqual(sync, statusOf(t, before).OperationState) || after == nil {
		return
	}
	if c.confirmed[after.GetName()] {
		f.add("confirm", after.GetName())
	}
	if sync.Phase != "Succeeded" {
		f.add("risk", pick(strings.Contains(fmt.Sprint(sync), "not permitted in project"), "forbidden", "fails-sync"))
	}
	for _, result := range sync.SyncResult.Resources {
		if result.HookType != "" {
			f.add("hook", generatedSuffix.ReplaceAllString(string(result.id()), "*"))
		}
	}
}

// addLeftBehind adds what an application had deployed and still exists, although none wants it any more.
func (c change) addLeftBehind(t *testing.T, f facts) {
	t.Helper()
	wanted := map[objectID]bool{}
	for _, app := range c.after {
		for _, entry := range statusOf(t, app).Resources {
			wanted[entry.id()] = wanted[entry.id()] || !entry.RequiresPruning
		}
	}
	for _, app := range c.before {
		for _, entry := range statusOf(t, app).Resources {
			if obj := c.after[entry.id()]; obj != nil && !isHook(obj) && !wanted[entry.id()] {
				f.add("leave", entry.id())
			}
		}
	}
}

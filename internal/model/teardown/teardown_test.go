package teardown

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

// An app is an Application in a facts. The zero value has the resources finalizer and deploys to a namespace of its name.
type app struct {
	name string
	// resources are written as Kind/namespace/name, with a final ! if they need confirmation.
	resources                   string
	project, cluster, namespace string
	// annotations and options are YAML.
	annotations, options string
	set                  string
	bare                 bool
}

type world struct {
	apps []app
	// sets maps names to the YAML of further fields of the spec.
	sets map[string]string
	// live has the annotations, as YAML, of resources that differ from being marked by the first application that lists them.
	// "absent" and "forbidden" say that they cannot be read.
	live map[string]string
	kept []Kept
}

// parsed saves the random worlds from parsing the same objects again.
var parsed = map[string]*kube.Object{}

func parse(t *testing.T, yaml string) *kube.Object {
	t.Helper()
	if parsed[yaml] == nil {
		content, err := values.Parse(yaml)
		if err != nil {
			t.Fatal(err)
		}
		parsed[yaml] = &kube.Object{Object: content}
	}
	return parsed[yaml].DeepCopy()
}

func idOf(text string) readiness.ResourceID {
	parts := strings.Split(strings.TrimSuffix(text, "!"), "/")
	groups := map[string]string{"Application": "argoproj.io", "ApplicationSet": "argoproj.io", "AppProject": "argoproj.io", "Deployment": "apps", "CustomResourceDefinition": kube.CRD.Group}
	return readiness.ResourceID{Group: groups[parts[0]], Kind: parts[0], Namespace: parts[1], Name: parts[2]}
}

func textOf(id readiness.ResourceID) string { return id.Kind + "/" + id.Namespace + "/" + id.Name }

func (w world) markOn(resource string) string {
	for _, a := range w.apps {
		if slices.Contains(strings.Fields(strings.ReplaceAll(a.resources, "!", "")), resource) {
			return fmt.Sprintf("argocd.argoproj.io/tracking-id: '%s:x', ", a.name)
		}
	}
	return ""
}

func (w world) graph(t *testing.T) *graph.Graph {
	t.Helper()
	var sets, apps []*kube.Object
	for name, spec := range w.sets {
		sets = append(sets, parse(t, fmt.Sprintf("{metadata: {name: %[1]s, namespace: argocd, uid: %[1]s, annotations: {%s}}, spec: {%s}}", name, w.markOn("ApplicationSet/argocd/"+name), spec)))
	}
	for _, a := range w.apps {
		var resources, metadata string
		for r := range strings.FieldsSeq(a.resources) {
			id := idOf(r)
			resources += fmt.Sprintf("{group: %q, kind: %s, namespace: %q, name: %s, requiresDeletionConfirmation: %t}, ", id.Group, id.Kind, id.Namespace, id.Name, strings.HasSuffix(r, "!"))
		}
		if !a.bare {
			metadata += "finalizers: [" + graph.ResourcesFinalizer + "], "
		}
		if a.set != "" {
			metadata += "ownerReferences: [{kind: ApplicationSet, name: " + a.set + "}], "
		}
		apps = append(apps, parse(t, fmt.Sprintf(
			"{metadata: {name: %[1]s, namespace: argocd, uid: %[1]s, %s annotations: {%s %s}}, spec: {project: %q, destination: {name: %s, namespace: %s}, syncPolicy: {syncOptions: [%s]}},"+
				" status: {reconciledAt: '2026-01-01T00:00:00Z', resources: [%s]}}",
			a.name, metadata, w.markOn("Application/argocd/"+a.name), a.annotations, a.project, cmp.Or(a.cluster, "in-cluster"), cmp.Or(a.namespace, a.name), a.options, resources)))
	}
	g, err := graph.New("argocd", sets, apps, nil)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// plan answers the plan's questions as the cluster would.
func (w world) plan(t *testing.T, request Request) *Plan {
	t.Helper()
	facts := Facts{Graph: w.graph(t), Live: map[readiness.ResourceID]Lookup{}, Kept: w.kept}
	for {
		plan := New(facts, request)
		if len(plan.Unread) == 0 {
			return plan
		}
		for _, id := range plan.Unread {
			seen := Lookup{Key: kube.Kind{Name: id.Kind}.Key(id.Namespace, id.Name)}
			switch annotations := cmp.Or(w.live[textOf(id)], w.markOn(textOf(id))); annotations {
			case "absent":
			case "forbidden":
				seen = Lookup{}
			default:
				seen.Object = parse(t, fmt.Sprintf("{metadata: {name: %[1]s, namespace: %q, uid: %[1]s, annotations: {%[3]s}}}", id.Name, id.Namespace, annotations))
			}
			facts.Live[id.Identity()] = seen
		}
	}
}

// choosing reads names such as "web=cascade set/fleet", where no disposal leaves it to the finalizers.
func choosing(text string) Request {
	request := Request{Chosen: map[kube.Key]ownership.Disposal{}}
	for word := range strings.FieldsSeq(text) {
		name, disposal, _ := strings.Cut(word, "=")
		key := kube.Application.Key("argocd", name)
		if set, ok := strings.CutPrefix(name, "set/"); ok {
			key = kube.ApplicationSet.Key("argocd", set)
		}
		request.Chosen[key] = ownership.Disposal(disposal)
	}
	return request
}

// describe writes each step as name:disposal, then @stage if it is direct, then -name for what it deletes and +name for what it leaves.
func stageOf(plan *Plan, s *Step) int {
	return slices.IndexFunc(plan.Stages, func(stage []*Step) bool { return slices.Contains(stage, s) })
}

func describe(plan *Plan) string {
	var lines []string
	for _, s := range plan.Steps {
		line := s.Key.Name + ":" + string(s.Workloads)
		if s.Direct {
			line += fmt.Sprint("@", stageOf(plan, s))
		}
		for _, r := range s.Goes {
			line += " -" + r.Name
		}
		for _, stay := range s.Stays {
			line += " +" + stay.ID.Name
		}
		lines = append(lines, line)
	}
	for _, project := range plan.Projects {
		lines = append(lines, "project "+project.Object.GetName())
	}
	if len(plan.Blockers) > 0 {
		lines = append(lines, "blocked")
	}
	return strings.Join(lines, "; ")
}

func TestWhatATeardownDoes(t *testing.T) {
	const (
		child, leaf = "Application/argocd/child", "Application/argocd/leaf"
		mine        = "argocd.argoproj.io/tracking-id: 'a:x', "
		terraform   = "slipway-cd.io/claim: x, slipway-cd.io/managed-by: terraform"
	)
	shop := app{name: "b", namespace: "shop", resources: "Deployment/shop/web"}
	for name, c := range map[string]struct {
		world
		chosen, want string
	}{
		"no finalizer":        {world{apps: []app{{name: "a", bare: true, resources: child}, {name: "child"}}}, "a", "a:orphan@0"},
		"a tree":              {world{apps: []app{{name: "a", resources: child}, {name: "child", resources: "Deployment/x/web"}}}, "a", "a:cascade@0 -child; child:cascade -web"},
		"a bare child":        {world{apps: []app{{name: "a", bare: true, resources: child}, {name: "child", bare: true}}}, "a=cascade", "a:cascade@0 -child; child:orphan"},
		"orphaning goes down": {world{apps: []app{{name: "a", resources: child}, {name: "child"}}}, "a=orphan child=orphan", "a:orphan@0; child:orphan@1"},
		"a child that asks to stay": {
			world{apps: []app{{name: "a", resources: child}, {name: "child", annotations: "argocd.argoproj.io/sync-options: Delete=false"}}}, "a", "a:cascade@0 +child",
		},
		"a grandchild of Terraform's": {
			world{apps: []app{{name: "a", resources: child}, {name: "child", resources: leaf + " Deployment/x/own"}, {name: "leaf", annotations: terraform}}},
			"a", "a:cascade@1 -child; child:cascade@0 -own +leaf",
		},
		"a neighbour's Namespace": {world{apps: []app{{name: "a", resources: "Namespace//shop ConfigMap/x/own"}, shop}}, "a", "a:cascade@0 -own +shop"},
		"unless that goes too":    {world{apps: []app{{name: "a", resources: "Namespace//shop"}, shop}}, "a b", "a:cascade@0 -shop; b:cascade@0 -web"},
		"but not if it is orphaned": {
			world{apps: []app{{name: "a", resources: "Namespace//shop ConfigMap/x/own"}, shop}}, "a b=orphan", "a:cascade@0 -own +shop; b:orphan@0",
		},
		"a Namespace around a kept claim": {
			world{apps: []app{{name: "a", resources: "Namespace//shop " + child}, {name: "child", resources: "PersistentVolumeClaim/shop/data"}}, live: map[string]string{
				"PersistentVolumeClaim/shop/data": "argocd.argoproj.io/tracking-id: 'child:x', helm.sh/resource-policy: keep",
			}}, "a", "a:cascade@0 -child +shop; child:cascade +data",
		},
		"a namesake in another cluster": {world{apps: []app{{name: "a", cluster: "far", resources: "Namespace//shop"}, shop}}, "a", "a:cascade@0 -shop"},
		"a shared object":               {world{apps: []app{{name: "a", resources: "Deployment/shop/web Deployment/shop/own"}, shop}}, "a", "a:cascade@0 -own +web"},
		"a shared object out of reach": {
			world{apps: []app{{name: "a", resources: "Deployment/shop/web Deployment/shop/own"}, shop}, live: map[string]string{"Deployment/shop/web": "forbidden"}}, "a", "a:orphan@0",
		},
		"a spared child makes a neighbour": {
			world{apps: []app{{name: "a", resources: child + " Namespace//child ConfigMap/x/own"}, {name: "child", annotations: terraform}}}, "a", "a:cascade@0 -own +child +child",
		},
		"what Argo CD leaves anyway": {
			world{apps: []app{{name: "a", resources: "CustomResourceDefinition//crd ConfigMap/x/kept ConfigMap/x/stale ConfigMap/x/missing ConfigMap/x/own"}}, live: map[string]string{
				"ConfigMap/x/kept": mine + "helm.sh/resource-policy: keep", "ConfigMap/x/stale": "argocd.argoproj.io/tracking-id: 'gone:x'", "ConfigMap/x/missing": "absent",
			}}, "a", "a:cascade@0 -own +crd +kept +stale",
		},
		"Delete=false for the application": {world{apps: []app{{name: "a", options: "Delete=false", resources: child}, {name: "child"}}}, "a", "a:orphan@0 +child"},
		"which a resource overrules": {
			world{apps: []app{{name: "a", options: "Delete=false", resources: "ConfigMap/x/one ConfigMap/x/two"}}, live: map[string]string{"ConfigMap/x/two": mine + "argocd.argoproj.io/sync-options: Delete=true"}},
			"a", "a:cascade@0 -two +one",
		},
		"a root that deploys itself": {world{apps: []app{{name: "a", resources: "Application/argocd/a " + child}, {name: "child"}}}, "a", "a:cascade@0 -child; child:cascade"},
		"a cycle": {
			world{apps: []app{{name: "a", resources: child}, {name: "child", resources: "Application/argocd/a ConfigMap/x/own"}}}, "a", "a:cascade@1 -child; child:cascade@0 -own",
		},
		"a project with a child in it": {
			world{apps: []app{{name: "a", resources: "AppProject/argocd/team " + child}, {name: "child", project: "team"}}}, "a", "a:cascade@1 -team -child; child:cascade@0",
		},
		"a project from a sibling": {
			world{apps: []app{{name: "a", resources: child + " " + leaf}, {name: "child", resources: "AppProject/argocd/team"}, {name: "leaf", project: "team"}}},
			"a", "a:cascade@2 -child -leaf; child:cascade@1 -team; leaf:cascade@0",
		},
		"a root in its own project": {world{apps: []app{{name: "a", project: "team", resources: "AppProject/argocd/team"}}}, "a", "a:cascade@0 -team; project team"},
		"a project that others use": {
			world{apps: []app{{name: "a", resources: "AppProject/argocd/team ConfigMap/x/own"}, {name: "b", project: "team"}}}, "a", "a:cascade@0 -own +team",
		},
		"a cluster with a child on it": {
			world{apps: []app{{name: "a", resources: "Secret/argocd/far " + child}, {name: "child", cluster: "far"}}}, "a", "a:cascade@1 -far -child; child:cascade@0",
		},
		"care would skip a confirmation": {
			world{apps: []app{{name: "a", resources: "AppProject/argocd/team " + child + "!"}, {name: "child", project: "team"}}}, "a", "a:cascade@1 -team -child; child:cascade@0; blocked",
		},
		"Argo CD itself": {world{apps: []app{{name: "a", resources: child}, {name: "child", resources: "ConfigMap/argocd/argocd-cm"}}}, "a", "a:cascade@1 -child; child:orphan@0"},
		"Argo CD under another name for this cluster": {world{apps: []app{{name: "a", cluster: "hub", resources: "ConfigMap/argocd/argocd-cm"}}}, "a", "a:orphan@0"},
		"another cluster's Argo CD": {
			world{apps: []app{{name: "a", cluster: "far", resources: "ConfigMap/argocd/argocd-cm"}}, live: map[string]string{"ConfigMap/argocd/argocd-cm": "meta.helm.sh/release-name: a"}},
			"a", "a:cascade@0 -argocd-cm",
		},
		"a set": {world{sets: map[string]string{"s": ""}, apps: []app{{name: "a", set: "s"}, {name: "b", set: "s", bare: true}}}, "set/s=cascade", "s:cascade@1; a:cascade@0; b:cascade@0"},
		"a set in a cascade": {
			world{sets: map[string]string{"s": ""}, apps: []app{{name: "root", resources: "ApplicationSet/argocd/s"}, {name: "a", set: "s"}, {name: "b", set: "s", bare: true}}},
			"root", "root:cascade@0 -s; s:orphan; a:cascade; b:orphan",
		},
		"a set that preserves": {
			world{sets: map[string]string{"s": "syncPolicy: {preserveResourcesOnDeletion: true}"}, apps: []app{{name: "a", set: "s"}}}, "set/s=cascade", "s:orphan@1; a:orphan@0",
		},
		"a set that may not delete": {world{sets: map[string]string{"s": "syncPolicy: {applicationsSync: create-only}"}, apps: []app{{name: "a", set: "s"}}}, "set/s=cascade", "s:cascade@0 +a"},
	} {
		if got := describe(c.plan(t, choosing(c.chosen))); got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", name, got, c.want)
		}
	}
}

func TestWhatTheSameRunHasOrphanedStaysToo(t *testing.T) {
	db := app{name: "db", namespace: "shop", resources: "Deployment/shop/db ConfigMap/x/shared"}
	kept := world{apps: []app{db}}.plan(t, choosing("db=orphan")).Steps[0].Keeps()
	plan := world{apps: []app{{name: "a", resources: "Namespace//shop ConfigMap/x/shared ConfigMap/x/own"}}, kept: kept}.plan(t, choosing("a"))
	if got, want := describe(plan), "a:cascade@0 -own +shop +shared"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestOnlyWhatWouldBeDeletedNeedsConfirmation(t *testing.T) {
	const mine = "argocd.argoproj.io/tracking-id: 'a:x', argocd.argoproj.io/sync-options: "
	plan := world{apps: []app{{name: "a", resources: "ConfigMap/x/pruned! ConfigMap/x/deleted! ConfigMap/x/kept! ConfigMap/x/missing! CustomResourceDefinition//crd!"}}, live: map[string]string{
		"ConfigMap/x/pruned": mine + "Prune=confirm", "ConfigMap/x/deleted": mine + "Delete=confirm", "ConfigMap/x/kept": mine + "'Prune=confirm,Delete=false'", "ConfigMap/x/missing": "absent",
	}}.plan(t, choosing("a"))
	if got, want := strings.Join(plan.Steps[0].Confirm, ", "), "ConfigMap x/pruned (Prune=confirm), ConfigMap x/deleted (Delete=confirm)"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWhatStandsInTheWayOfRemovingArgoCD(t *testing.T) {
	const creating = "slipway-cd.io/claim: x, slipway-cd.io/unfinished: create, slipway-cd.io/on-destroy: cascade, "
	w := world{apps: []app{
		{name: "failed", annotations: creating}, {name: "late", annotations: creating + "slipway-cd.io/deadline: '2025-01-01T00:00:00Z'"},
		{name: "waiting", annotations: creating + "slipway-cd.io/deadline: '2027-01-01T00:00:00Z'"},
		{name: "adopted", annotations: creating + "slipway-cd.io/adopted: 'true'"}, {name: "theirs", annotations: creating + "slipway-cd.io/owner: bank"},
		{name: "itself", resources: "ConfigMap/argocd/argocd-cm"}, {name: "stranger"},
	}}
	request := Request{ArgoCD: true, Empty: true}
	request.ChooseLeftovers(w.graph(t).Served(), "", time.Date(2026, 1, 1, 0, 0, 0, 0, time.UTC))
	plan := w.plan(t, request)
	if got, want := describe(plan), "failed:cascade@0; itself:orphan@0; late:cascade@0; blocked"; got != want {
		t.Fatalf("got %s, want %s", got, want)
	}
	remaining, _ := errors.AsType[*RemainingError](plan.Blockers[0])
	if got := strings.ReplaceAll(strings.Join(graph.Names(remaining.Members), " "), "Application argocd/", ""); got != "adopted stranger theirs waiting" {
		t.Errorf("in the way: %s", got)
	}
}

func TestSummarizeNamesDataAndCountsTheRest(t *testing.T) {
	var resources []readiness.Resource
	for text := range strings.FieldsSeq("Deployment/a/x PersistentVolumeClaim/a/data Ingress/a/x Ingress/a/y Namespace//a NetworkPolicy/a/x NetworkPolicy/a/y") {
		resources = append(resources, readiness.Resource{ResourceID: idOf(text)})
	}
	if got, want := Summarize(resources), "Namespace a, PersistentVolumeClaim a/data, 1 Deployment, 2 Ingresses, 2 NetworkPolicies"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func randomWorld(random *rand.Rand) (w world, chosen string) {
	pick := func(options ...string) string { return options[random.IntN(len(options))] }
	w.live = map[string]string{"Deployment/n0/d0": pick("", "", "forbidden")}
	for i := range 6 {
		a := app{name: fmt.Sprint("a", i), namespace: pick("n0", "n1", "n2", "n3"), project: pick("", "", "p0", "p1"), bare: random.IntN(5) == 0}
		for range random.IntN(4) {
			n := random.IntN(4)
			r := pick(fmt.Sprintf("Deployment/n%d/d%d", n, random.IntN(2)), fmt.Sprint("Namespace//n", n), fmt.Sprint("Application/argocd/a", random.IntN(6)), fmt.Sprint("AppProject/argocd/p", n%2))
			if !strings.Contains(a.resources, r) {
				a.resources += r + " "
			}
		}
		if w.apps = append(w.apps, a); random.IntN(3) == 0 {
			chosen += a.name + pick(" ", "=cascade ", "=orphan ")
		}
	}
	return w, chosen
}

func TestNoPlanDeletesWhatANeighbourNeeds(t *testing.T) {
	losses := 0
	for seed := range uint64(1500) {
		w, chosen := randomWorld(rand.New(rand.NewPCG(seed, 13)))
		plan := w.plan(t, choosing(chosen))
		fail := func(format string, args ...any) {
			t.Fatalf("seed %d: %s\n%+v\nchosen: %s\nplan: %s", seed, fmt.Sprintf(format, args...), w.apps, chosen, describe(plan))
		}
		for _, s := range plan.Steps {
			if _, asked := choosing(chosen).Chosen[s.Key]; !asked && (s.parent == nil || !s.parent.Cascades()) {
				fail("nobody asked for %s", s.Key)
			}
			for _, r := range s.Goes {
				losses++
				for _, other := range w.apps {
					step := plan.Step(kube.Application.Key("argocd", other.name))
					inside := r.Is(kube.Namespace) && (other.namespace == r.Name || strings.Contains(other.resources, "/"+r.Name+"/"))
					_, asked := choosing(chosen).Chosen[graph.ChildKey(r)]
					if (step == nil || !step.Cascades()) && (inside || (strings.Contains(other.resources, textOf(r.ResourceID)) && !asked)) {
						fail("%s deletes %s, which %s needs", s.Key, r, other.name)
					}
					last := slices.ContainsFunc(plan.Projects, func(p ProjectStep) bool { return p.Object.GetName() == r.Name })
					if r.Is(kube.AppProject) && other.project == r.Name && (step == nil || (step.Cascades() && !last && (!step.Direct || stageOf(plan, step) >= stageOf(plan, s)))) {
						fail("%s deletes %s before %s has gone", s.Key, r, other.name)
					}
				}
			}
		}
	}
	if losses < 500 {
		t.Errorf("only %d objects were deleted, so the invariants were hardly tried", losses)
	}
}

package teardown

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

func claimedBy(claim, manager, owner string) string {
	return fmt.Sprintf("slipway-cd.io/claim: %s, slipway-cd.io/managed-by: %s, slipway-cd.io/owner: '%s', ", claim, manager, owner)
}

// inFiles names applications, and an object that is there in every case.
func inFiles(names string) map[kube.Key]bool {
	keys := map[kube.Key]bool{kube.Secret.Key("argocd", "in-files"): true}
	for key := range choosing(names).Chosen {
		keys[key] = true
	}
	return keys
}

func TestWhatAPruneDoesToApplications(t *testing.T) {
	const web, child = "Deployment/shop/web", "Application/argocd/child"
	ours := claimedBy("command", "command", "shop")
	one := func(annotations string) []app { return []app{{name: "a", resources: web, annotations: annotations}} }
	family := func(ofRoot, ofChild string) []app {
		return []app{{name: "root", resources: child, annotations: ofRoot}, {name: "child", resources: web, annotations: ofChild}}
	}
	for name, test := range map[string]struct {
		apps        []app
		files, want string
	}{
		"that has left the files":        {one(ours), "", "a:cascade@0 -web"},
		"in the files":                   {one(ours), "a", ""},
		"whose name a set has now":       {one(ours), "set/a", "a:cascade@0 -web"},
		"that nobody claims":             {one(""), "", ""},
		"of another owner":               {one(claimedBy("command", "command", "other")), "", ""},
		"of no owner":                    {one(claimedBy("command", "command", "")), "", ""},
		"of Terraform, under that owner": {one(claimedBy("x", "terraform", "shop")), "", ""},
		"taken without proof":            {one(ours + "slipway-cd.io/unproven: 'true'"), "", ""},
		"that a run is waiting for":      {one(ours + "slipway-cd.io/unfinished: create, slipway-cd.io/deadline: '2999-01-01T00:00:00Z'"), "", ""},
		"left by a failed run":           {one(ours + "slipway-cd.io/unfinished: create"), "", "a:cascade@0 -web"},
		"adopted by a failed run":        {one(ours + "slipway-cd.io/unfinished: create, slipway-cd.io/adopted: 'true'"), "", "a:keep@0"},
		"marked orphan":                  {one(ours + "slipway-cd.io/on-destroy: orphan"), "", "a:orphan@0"},
		"marked keep":                    {one(ours + "slipway-cd.io/on-destroy: keep"), "", "a:keep@0"},
		"of a Helm release":              {one(ours + "meta.helm.sh/release-name: apps"), "", "a:keep@0"},
		"without its finalizer":          {[]app{{name: "a", resources: web, bare: true, annotations: ours + "slipway-cd.io/on-destroy: cascade"}}, "", "a:orphan@0"},
		"that a set has taken":           {[]app{{name: "a", resources: web, set: "fleet", annotations: ours}}, "", ""},
		"that deploys Argo CD":           {[]app{{name: "a", resources: "ConfigMap/argocd/argocd-cm", annotations: ours}}, "", "a:orphan@0"},
		"that was renamed":               {append(one(ours), app{name: "b", resources: web, annotations: ours}), "b", "a:orphan@0 +web"},
		"that has moved under a parent":  {family(ours, ours), "root", "child:keep@0"},
		"with its parent":                {family(ours, ours), "", "root:cascade@0 -child; child:cascade -web"},
		"whose child nobody claims":      {family(ours, ""), "", "root:cascade@0 -child; child:cascade -web"},
		"whose child is in the files":    {family(ours, ours), "child", "root:orphan@0 +child"},
		"whose child is another owner's": {family(ours, claimedBy("command", "command", "other")), "", "root:orphan@0 +child"},
		"whose child is marked orphan":   {family(ours, "slipway-cd.io/on-destroy: orphan"), "", "root:cascade@1 -child; child:orphan@0"},
		"whose child is marked keep":     {family(ours, "slipway-cd.io/on-destroy: keep"), "", "root:orphan@0 +child"},
		"that deploys a file's Secret":   {[]app{{name: "a", resources: web + " Secret/argocd/in-files", annotations: ours}}, "", "a:cascade@0 -web +in-files"},
	} {
		w := world{apps: test.apps}
		if got := describe(w.plan(t, Prune(w.graph(t), nil, nil, "shop", inFiles(test.files), time.Now()).Request)); got != test.want {
			t.Errorf("one %s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestAChildThatASetHasTakenOverOutlivesItsFormerParent(t *testing.T) {
	w := world{sets: map[string]string{"fleet": ""}, apps: []app{
		{name: "root", resources: "Application/argocd/child", annotations: claimedBy("command", "command", "shop")},
		{name: "child", resources: "Deployment/shop/web", set: "fleet"},
	}}
	if got := describe(w.plan(t, Prune(w.graph(t), nil, nil, "shop", inFiles("set/fleet"), time.Now()).Request)); got != "root:orphan@0 +child" {
		t.Errorf("got %q", got)
	}
}

func TestAManifestsMarkOutranksItsFinalizer(t *testing.T) {
	ours := claimedBy("command", "command", "shop")
	const orphan, declared = "slipway-cd.io/on-destroy: orphan, ", "slipway-cd.io/declared: 'true'"
	for name, test := range map[string]struct {
		annotations, set string
		chosen           ownership.Disposal
		losses           int
	}{
		"keep":                         {annotations: ours + "slipway-cd.io/on-destroy: keep"},
		"orphan":                       {annotations: ours + orphan + declared},
		"orphan from a set's template": {annotations: orphan, set: "fleet"},
		"orphan against --cascade":     {annotations: ours + orphan + declared, chosen: ownership.Cascade, losses: 1},
		"orphan that up only inferred": {annotations: ours + orphan, losses: 1},
	} {
		w := world{sets: map[string]string{"fleet": ""}, apps: []app{{name: "a", resources: "Deployment/shop/web", set: test.set, annotations: test.annotations}}}
		key := kube.Application.Key("argocd", "a")
		if test.set != "" {
			key = kube.ApplicationSet.Key("argocd", test.set)
		}
		if plan := w.plan(t, Request{Chosen: map[kube.Key]ownership.Disposal{key: test.chosen}}); len(plan.Losses()) != test.losses {
			t.Errorf("%s: got %s, want %d losses", name, describe(plan), test.losses)
		}
	}
}

func TestWhatAPruneDoesToProjectsAndSecrets(t *testing.T) {
	ours := claimedBy("command", "command", "shop")
	object := func(name, annotations string) *kube.Object {
		return parse(t, fmt.Sprintf("{metadata: {name: %s, namespace: argocd, annotations: {%s}}}", name, annotations))
	}
	names := func(objects []*kube.Object) (all string) {
		for _, obj := range objects {
			all += obj.GetName() + " "
		}
		return strings.TrimSpace(all)
	}
	g := world{apps: []app{{name: "root", resources: "AppProject/argocd/moved"}}}.graph(t)
	projects := []*kube.Object{object("gone", ours), object("default", ours), object("moved", ours), object("by-hand", "")}
	secrets := []*kube.Object{
		object("gone", ours), object("in-files", ours), object("charted", ours+"meta.helm.sh/release-name: argocd"),
		object("registered", claimedBy("cluster-add", "command", "shop")), object("unowned", claimedBy("command", "command", "")),
	}
	p := Prune(g, projects, secrets, "shop", inFiles(""), time.Now())
	if got := fmt.Sprint(names(p.Projects), "; ", names(p.Secrets), "; ", names(p.Released)); got != "gone; gone; default moved charted" {
		t.Errorf("the projects, Secrets and released objects are %q", got)
	}
	for what, p := range map[string]Pruning{"owner": Prune(g, projects, secrets, "", inFiles(""), time.Now()), "files": Prune(g, projects, secrets, "shop", nil, time.Now())} {
		if chosen := names(slices.Concat(p.Projects, p.Secrets, p.Released)); chosen != "" {
			t.Errorf("with no %s it chooses %s", what, chosen)
		}
	}
}

func TestAPruneCostsWhatStaysNothing(t *testing.T) {
	ours, deleted := claimedBy("command", "command", "shop"), 0
	claims := []string{ours, ours, ours, "", claimedBy("command", "command", "other"), claimedBy("x", "terraform", "shop")}
	for seed := range uint64(100) {
		random := rand.New(rand.NewPCG(seed, 0))
		var w world
		files := ""
		for i := range 5 {
			a := app{name: fmt.Sprint("a", i), annotations: claims[random.IntN(len(claims))], resources: fmt.Sprint("Deployment/shop/web", random.IntN(6))}
			if random.IntN(2) == 0 {
				a.resources += fmt.Sprint(" Application/argocd/a", random.IntN(5))
			}
			if w.apps = append(w.apps, a); a.annotations == ours && random.IntN(3) == 0 {
				files += " " + a.name
			}
		}
		g, keys := w.graph(t), inFiles(files)
		plan := w.plan(t, Prune(g, nil, nil, "shop", keys, time.Now()).Request)
		for _, m := range g.Apps() {
			if step := plan.Step(m.Key); step != nil && step.Workloads != ownership.Keep {
				removed := m.Marks.Claim == ownership.CommandClaim("shop") && !keys[m.Key]
				if deleted++; !removed && (m.Marks.Claim.ID != "" || !step.carried) {
					t.Fatalf("seed %d deletes %s: %s", seed, m.Key, describe(plan))
				}
				continue
			}
			for _, lost := range plan.Losses() {
				if lost.Kind == "Deployment" && slices.Contains(m.App.Deployed(), lost) {
					t.Fatalf("seed %d deletes %s, which %s deploys: %s", seed, lost, m.Key, describe(plan))
				}
			}
		}
	}
	if deleted < 50 {
		t.Errorf("only %d applications were deleted, which proves little", deleted)
	}
}

func TestAPruneStopsWhereWorkloadsMayOnlyHaveMoved(t *testing.T) {
	old := app{name: "old", resources: "Deployment/shop/web", annotations: claimedBy("command", "command", "shop")}
	root := app{name: "root", resources: "Application/argocd/child"}
	for want, apps := range map[string][]app{
		"has not made Application argocd/child":      {old, root},
		"no comparison for Application argocd/child": {old, root, {name: "child"}},
		"<nil>": {old, root, {name: "child", cluster: "far"}},
	} {
		w, files := world{apps: apps}, inFiles("root")
		g := w.graph(t)
		g.Get(kube.Application.Key("argocd", "root")).App.Status.Sync.Status = "Synced"
		if err := w.plan(t, Prune(g, nil, nil, "shop", files, time.Now()).Request).CheckHeirs(g, files); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

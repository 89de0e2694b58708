package credentials

import (
	"cmp"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

func storedSecret(t *testing.T, kind *Kind, labels, data string) stored {
	t.Helper()
	secret := object(t, fmt.Sprintf("metadata: {namespace: argocd, labels: {%s: %s, %s}}\nstringData: {%s}", TypeLabel, kind.secretType, labels, data))
	return stored{secret, must(kind.Read(secret))}
}

func testSet(t *testing.T, metadata, spec string) *appSet {
	t.Helper()
	if !strings.Contains(spec, "template:") {
		spec += `, template: {spec: {destination: {server: "{{server}}"}}}`
	}
	return must(readSet(object(t, fmt.Sprintf("metadata: {namespace: argocd, name: set, uid: set, %s}\nspec: {%s}", metadata, spec))))
}

func around(kind *Kind, s stored, app *kube.Object) surroundings {
	return kind.surroundings(s.secret, must(graph.New("argocd", nil, []*kube.Object{app}, nil)))
}

// verdict names the list that holds the one application, with its reason.
func verdict(u Usage) string {
	for name, users := range map[string][]User{"leaving": u.Leaving, "drained": u.Drained, "leftover": u.Leftover, "stranded": u.Stranded, "blocking": u.Blocking} {
		if len(users) > 0 {
			return name + " " + users[0].Reason
		}
	}
	return "unaffected"
}

func TestWhatRemovingAClusterMeansForAnApplication(t *testing.T) {
	const (
		edge      = "https://edge.example.com"
		byLabel   = "{clusters: {selector: {matchLabels: {stage: prod}}}}"
		selecting = "generators: [" + byLabel + "]"
		owned     = "ownerReferences: [{kind: ApplicationSet, name: set, uid: set, controller: true}]"
		generated = owned + ", finalizers: [resources-finalizer.argocd.argoproj.io]"
		deleting  = "deletionTimestamp: '2026-01-01T00:00:00Z'"
		failed    = "annotations: {slipway-cd.io/unfinished: create, slipway-cd.io/claim: c"
	)
	for name, test := range map[string]struct {
		server, clusterName, twin string
		app, destination          string
		setMetadata, set          string
		onDestroy                 ownership.Disposal
		want                      string
	}{
		"by server":                   {destination: "server: '" + edge + "/'", want: "blocking"},
		"by name":                     {destination: "name: edge", want: "blocking"},
		"on another cluster":          {destination: "name: other", want: "unaffected"},
		"of another Argo CD":          {app: "namespace: elsewhere", want: "unaffected"},
		"being deleted":               {app: deleting, want: "leaving"},
		"whose set has gone":          {app: generated, want: "leaving"},
		"under orphan":                {app: generated, set: selecting, onDestroy: ownership.Orphan, want: "stranded"},
		"left by a failed create":     {app: failed + "}", want: "leftover"},
		"left by another owner":       {app: failed + ", slipway-cd.io/owner: x}", want: "blocking"},
		"adopted by a failed create":  {app: failed + ", slipway-cd.io/adopted: 'true'}", want: "blocking"},
		"selected by label":           {app: generated, set: selecting, want: "drained"},
		"selected inside a matrix":    {app: generated, set: "generators: [{matrix: {generators: [{git: {}}, " + byLabel + "]}}]", want: "drained"},
		"the base of a merge":         {app: generated, set: "generators: [{merge: {generators: [" + byLabel + ", {list: {}}]}}]", want: "drained"},
		"an override in a merge":      {app: generated, set: "generators: [{merge: {generators: [{list: {}}, " + byLabel + "]}}]", want: "do not all come"},
		"beside a list":               {app: generated, set: "generators: [{list: {}}, " + byLabel + "]", want: "do not all come"},
		"with a fixed destination":    {app: generated, set: selecting + ", template: {spec: {destination: {name: edge}}}", want: "do not all come"},
		"in a flat list":              {app: generated, set: "generators: [{clusters: {flatList: true, selector: {matchLabels: {stage: prod}}}}]", want: "do not all come"},
		"selected unconditionally":    {app: generated, set: "generators: [{clusters: {}}]", want: "even without its labels"},
		"selected by a template":      {app: generated, set: "generators: [{clusters: {selector: {matchLabels: {stage: '{{x}}'}}}}]", want: "even without its labels"},
		"whose set may not delete":    {app: generated, set: selecting + ", syncPolicy: {applicationsSync: create-update}", want: "may not delete"},
		"whose set is to be orphaned": {app: generated, set: selecting, setMetadata: "annotations: {slipway-cd.io/on-destroy: orphan}", want: "on_destroy is orphan"},

		"on the local cluster":                {server: localServer, want: "unaffected"},
		"on the local cluster by its alias":   {server: localServer, destination: "name: edge", want: "blocking"},
		"generated locally":                   {server: localServer, app: generated, set: selecting, want: "drained"},
		"generated locally, under orphan":     {server: localServer, app: generated, set: selecting, onDestroy: ownership.Orphan, want: "stays reachable"},
		"generated locally, but preserved":    {server: localServer, app: owned, set: selecting, onDestroy: ownership.Orphan, want: "unaffected"},
		"generated locally without a Secret":  {server: localServer, clusterName: localName, app: generated, set: "generators: [{clusters: {}}]", want: "unaffected"},
		"served by a twin":                    {twin: "other", want: "unaffected"},
		"generated for a twin of that name":   {twin: "edge", app: generated, set: selecting, want: "unaffected"},
		"generated under a twin's other name": {twin: "other", app: generated, set: selecting, want: "stays reachable"},
	} {
		t.Run(name, func(t *testing.T) {
			server := cmp.Or(test.server, edge)
			cluster := func(name string) stored {
				return storedSecret(t, Cluster, "stage: prod", fmt.Sprintf("name: %s, server: %q", name, server))
			}
			app := object(t, fmt.Sprintf("metadata: {name: web, %s}\nspec: {destination: {%s}}", test.app, cmp.Or(test.destination, fmt.Sprintf("server: %q", server))))
			app.SetNamespace(cmp.Or(app.GetNamespace(), "argocd"))
			s := around(Cluster, cluster(cmp.Or(test.clusterName, "edge")), app)
			if test.twin != "" {
				s.others = []stored{cluster(test.twin)}
			}
			if test.set != "" {
				s.sets = []*appSet{testSet(t, test.setMetadata, test.set)}
			}
			if got := verdict(Cluster.usage(s, cmp.Or(test.onDestroy, ownership.Cascade))); !strings.Contains(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestHidingTakesOffOnlySelectedLabelsAndAttractsNoGenerator(t *testing.T) {
	selector := func(text string) *appSet { return testSet(t, "", "generators: [{clusters: {selector: {"+text+"}}}]") }
	got := labelsWhileDraining(map[string]string{TypeLabel: "cluster", "stage": "prod", "addons": "on", "region": "north"}, []*appSet{
		selector("matchLabels: {" + TypeLabel + ": cluster, stage: prod, addons: 'on'}"),
		selector("matchExpressions: [{key: stage, operator: NotIn, values: [prod]}]"),
	})
	if want := map[string]string{TypeLabel: "cluster", "stage": "prod", "region": "north"}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestWhichChangesOfAClusterPutWorkloadsAtRisk(t *testing.T) {
	const owned = "ownerReferences: [{kind: ApplicationSet, name: set, uid: set, controller: true}]"
	const generated = owned + ", finalizers: [resources-finalizer.argocd.argoproj.io]"
	for name, test := range map[string]struct {
		app, stage, clusterName string
		atRisk                  bool
	}{
		"nothing changes":                 {generated, "prod", "edge", false},
		"the selected label changes":      {generated, "test", "edge", true},
		"the name changes":                {generated, "prod", "other", true},
		"its set preserves the workloads": {owned, "test", "edge", false},
		"no set made it":                  {"finalizers: [resources-finalizer.argocd.argoproj.io]", "test", "edge", false},
	} {
		s := around(Cluster, storedSecret(t, Cluster, "stage: prod", "name: edge, server: e"),
			object(t, "metadata: {namespace: argocd, name: web, "+test.app+"}\nspec: {destination: {name: edge}}"))
		s.sets = []*appSet{testSet(t, "", "generators: [{clusters: {selector: {matchLabels: {stage: prod}}}}]")}
		if got := s.deselected(map[string]string{"stage": test.stage}, test.clusterName); (len(got) > 0) != test.atRisk {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

// A removal waits a while for the users' deletion to begin, and then gives up on them.
func TestWhenARemovalStopsWaiting(t *testing.T) {
	one := []User{{Key: kube.Application.Key("argocd", "web")}}
	for name, test := range map[string]struct {
		kind      *Kind
		onDestroy ownership.Disposal
		usage     Usage
		quiet     time.Duration
		want      string
	}{
		"unused":                           {Repository, "", Usage{}, 0, "true <nil>"},
		"in use":                           {Repository, "", Usage{Stranded: one}, strandGrace, "false <nil>"},
		"in use for longer":                {Repository, "", Usage{Stranded: one}, strandGrace + 1, "true <nil>"},
		"needed by a deletion":             {Repository, "", Usage{Leaving: one}, time.Hour, "false <nil>"},
		"blocked":                          {Cluster, ownership.Cascade, Usage{Blocking: one}, refusalGrace, "false <nil>"},
		"blocked for longer":               {Cluster, ownership.Cascade, Usage{Blocking: one}, refusalGrace + 1, "is the destination of 1 application: argocd/web"},
		"orphaned during a deletion":       {Cluster, ownership.Orphan, Usage{Leaving: one, Stranded: one}, 0, "true <nil>"},
		"hidden":                           {Cluster, ownership.Cascade, Usage{Drained: one}, drainGrace, "false <nil>"},
		"hidden to no effect":              {Cluster, ownership.Cascade, Usage{Drained: one}, drainGrace + 1, "their sets did not delete them"},
		"hidden, and slowly being drained": {Cluster, ownership.Cascade, Usage{Drained: one, Leaving: one}, time.Hour, "false <nil>"},
	} {
		r := remover{Removal: Removal{OnDestroy: test.onDestroy}, kind: test.kind, usage: test.usage, hidden: true}
		if got := fmt.Sprint(r.step(t.Context(), test.quiet)); !strings.Contains(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}

func TestSetsThatDeployElsewhereAreNamed(t *testing.T) {
	s := surroundings{stored: storedSecret(t, Cluster, "", "name: edge, server: e"), sets: []*appSet{
		testSet(t, "", "generators: [{clusters: {}}], template: {spec: {destination: {name: in-cluster}}}"),
		testSet(t, "", "generators: [{clusters: {}}]"),
	}}
	if got := Cluster.usage(s, ownership.Orphan).Elsewhere; len(got) != 1 {
		t.Errorf("got %v, want the one set with a fixed destination", got)
	}
}

func TestWhichApplicationsUseARepository(t *testing.T) {
	for name, test := range map[string]struct {
		kind                    *Kind
		data, other, spec, want string
	}{
		"another spelling":   {Repository, "url: 'https://host/a.git'", "", "source: {repoURL: 'https://HOST/a'}", "stranded"},
		"one of its sources": {Repository, "url: 'https://host/a'", "", "sources: [{repoURL: b}, {repoURL: 'https://host/a'}]", "stranded"},
		"its dry source":     {Repository, "url: a", "", "sourceHydrator: {drySource: {repoURL: a}}", "stranded"},
		"a longer URL":       {Repository, "url: 'https://host/a'", "", "source: {repoURL: 'https://host/ab'}", "unaffected"},
		"another project":    {Repository, "url: a, project: p", "", "project: q, source: {repoURL: a}", "unaffected"},
		"a second Secret":    {Repository, "url: a", "url: a", "source: {repoURL: a}", "unaffected"},
		"a template":         {Template, "url: 'https://host/'", "", "source: {repoURL: 'https://host/a'}", "stranded"},
	} {
		t.Run(name, func(t *testing.T) {
			s := around(test.kind, storedSecret(t, test.kind, "", test.data), object(t, "metadata: {namespace: argocd}\nspec: {"+test.spec+"}"))
			s.others = []stored{storedSecret(t, test.kind, "", test.other)}
			if got := verdict(test.kind.usage(s, "")); !strings.Contains(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestUnhidingUndoesAnyNumberOfDrains(t *testing.T) {
	want := map[string]string{TypeLabel: "cluster", "stage": "prod", "addons": "on"}
	secret := &kube.Object{}
	secret.SetLabels(want)
	hideLabels(secret, map[string]string{TypeLabel: "cluster", "stage": "prod"})
	hideLabels(secret, map[string]string{TypeLabel: "cluster"})
	if len(secret.GetLabels()) != 1 || !isHidden(secret) {
		t.Fatalf("the hidden cluster has the labels %v", secret.GetLabels())
	}
	if unhideLabels(secret); !maps.Equal(secret.GetLabels(), want) || len(secret.GetAnnotations()) != 0 {
		t.Errorf("got the labels %v and the annotations %v", secret.GetLabels(), secret.GetAnnotations())
	}
}

package credentials

import (
	"cmp"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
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
			s := scene{stored: cluster(cmp.Or(test.clusterName, "edge")), apps: []*kube.Object{app}}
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
	got := hide(map[string]string{TypeLabel: "cluster", "stage": "prod", "addons": "on", "region": "north"}, []*appSet{
		selector("matchLabels: {" + TypeLabel + ": cluster, stage: prod, addons: 'on'}"),
		selector("matchExpressions: [{key: stage, operator: NotIn, values: [prod]}]"),
	})
	if want := map[string]string{TypeLabel: "cluster", "stage": "prod", "region": "north"}; !maps.Equal(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}

func TestSetsThatDeployElsewhereAreNamed(t *testing.T) {
	s := scene{stored: storedSecret(t, Cluster, "", "name: edge, server: e"), sets: []*appSet{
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
		"a longer URL":       {Repository, "url: 'https://host/a'", "", "source: {repoURL: 'https://host/ab'}", "unaffected"},
		"another project":    {Repository, "url: a, project: p", "", "project: q, source: {repoURL: a}", "unaffected"},
		"a second Secret":    {Repository, "url: a", "url: a", "source: {repoURL: a}", "unaffected"},
		"a template":         {Template, "url: 'https://host/'", "", "source: {repoURL: 'https://host/a'}", "stranded"},
	} {
		t.Run(name, func(t *testing.T) {
			s := scene{stored: storedSecret(t, test.kind, "", test.data), apps: []*kube.Object{object(t, "metadata: {namespace: argocd}\nspec: {"+test.spec+"}")}}
			s.others = []stored{storedSecret(t, test.kind, "", test.other)}
			if got := verdict(test.kind.usage(s, "")); !strings.Contains(got, test.want) {
				t.Errorf("got %q, want %q", got, test.want)
			}
		})
	}
}

func TestRevealUndoesAnyNumberOfDrains(t *testing.T) {
	want := map[string]string{TypeLabel: "cluster", "stage": "prod", "addons": "on"}
	secret := &kube.Object{}
	secret.SetLabels(want)
	conceal(secret, map[string]string{TypeLabel: "cluster", "stage": "prod"})
	conceal(secret, map[string]string{TypeLabel: "cluster"})
	if len(secret.GetLabels()) != 1 || !IsHidden(secret) {
		t.Fatalf("the hidden cluster has the labels %v", secret.GetLabels())
	}
	if reveal(secret); !maps.Equal(secret.GetLabels(), want) || len(secret.GetAnnotations()) != 0 {
		t.Errorf("got the labels %v and the annotations %v", secret.GetLabels(), secret.GetAnnotations())
	}
}

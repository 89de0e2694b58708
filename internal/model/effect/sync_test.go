package effect

import (
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
)

func TestForesee(t *testing.T) {
	type all = []string
	stays, one, two := configMap("stays", "k: v"), configMap("settings", "k: one"), configMap("settings", "k: two")
	web := deployment("replicas: 2", "image: web:1")
	claim := func(annotations, size string) string {
		return manifest("v1", "PersistentVolumeClaim", "data", annotations, "spec: {resources: {requests: {storage: "+size+"}}}")
	}
	hook := func(annotation string) string { return manifest("batch/v1", "Job", "migrate", annotation, "spec: {}") }
	preSync := hook("argocd.argoproj.io/hook: PreSync")
	job := func(annotations, image string) string {
		return manifest("batch/v1", "Job", "once", annotations, "spec: {template: {spec: {containers: [{name: a, image: "+image+"}]}}}")
	}
	const (
		ignoreReplicas = "ignoreDifferences: [{group: apps, kind: Deployment, jsonPointers: [/spec/replicas]}]"
		options        = "argocd.argoproj.io/sync-options: "
		newValues      = "{source: {helm: {values: 'a: 1'}}}"
	)
	statefulSet := func(spec string) string { return manifest("apps/v1", "StatefulSet", "db", "", "spec: {"+spec+"}") }
	binding := manifest("rbac.authorization.k8s.io/v1", "RoleBinding", "b", "", "subjects: [{kind: User, name: a}]")
	scaled := map[string]string{"web": "{spec: {replicas: 9}}"}
	crd := manifest("apiextensions.k8s.io/v1", "CustomResourceDefinition", "widgets.example.com", "", "spec: {group: example.com, scope: Namespaced, names: {kind: Widget}}")
	widget := manifest("example.com/v1", "Widget", "w", "", "spec: {}")

	for name, test := range map[string]struct {
		story
		want, note string
	}{
		"a new application adds all":                 {story: story{new: all{web, one}}, want: "add settings\nadd web"},
		"the same render changes nothing":            {story: story{old: all{web, one}, new: all{web, one}}},
		"a plan shows only images and replicas":      {story: story{old: all{web, one}, new: all{deployment("replicas: 3", "image: web:2, workingDir: /x"), two}}, want: "change settings; data.k (changed)\nchange web; spec.replicas: 2 -> 3; spec.template.spec.containers[0].image: web:1 -> web:2; spec.template.spec.containers[0].workingDir (added)"},
		"a key named image is no image":              {story: story{old: all{configMap("c", "image: a")}, new: all{configMap("c", "image: b")}}, want: "change c; data.image (changed)"},
		"a removed field shows":                      {story: story{old: all{deployment("paused: true", "image: a")}, new: all{deployment("replicas: null", "image: a")}}, want: "change web; spec.paused (removed)"},
		"defaults are no change":                     {story: story{old: all{web}, new: all{deployment("replicas: 2, minReadySeconds: 0, revisionHistoryLimit: 10", "image: web:1")}, edits: map[string]string{"web": "{spec: {revisionHistoryLimit: 10, progressDeadlineSeconds: 600}}"}}},
		"another spelling of a quantity is none":     {story: story{old: all{claim("", "1024Mi")}, new: all{claim("", "1Gi")}}},
		"an inserted variable is one field":          {story: story{old: all{deployment("paused: true", "env: [{name: B, value: b}]")}, new: all{deployment("paused: true", "env: [{name: A, value: a}, {name: B, value: b}]")}}, want: "change web; spec.template.spec.containers[0].env[0] (added)"},
		"a new order is a change":                    {story: story{old: all{deployment("paused: true", "env: [{name: A}, {name: B}]")}, new: all{deployment("paused: true", "env: [{name: B}, {name: A}]")}}, want: "change web; spec.template.spec.containers[0].env (changed)"},
		"the last duplicate wins":                    {story: story{old: all{one}, new: all{two, one}}},
		"drift is undone":                            {story: story{old: all{web}, new: all{web}, edits: scaled, outOfSync: all{"web"}}, want: "change web (this also undoes changes that were made in the cluster); spec.replicas: 9 -> 2"},
		"what Argo CD finds Synced has no drift":     {story: story{old: all{web}, new: all{web}, edits: scaled}},
		"an existing object is taken over":           {story: story{others: all{one}, new: all{two}}, want: "change settings (it exists already, and is taken over); data.k (changed)"},
		"taking another application's is a risk":     {story: story{others: all{manifest("v1", "ConfigMap", "settings", "argocd.argoproj.io/tracking-id: 'cart:x'", "data: {k: one}")}, new: all{one}}, want: "change settings (it exists already, and is taken over)\n! overwrites"},
		"a dropped object is pruned":                 {story: story{old: all{stays, web}, new: all{stays}}, want: "prune web"},
		"a pruned claim is a risk":                   {story: story{old: all{stays, claim("", "1Gi")}, new: all{stays}}, want: "prune data\n! loses-data"},
		"without pruning it is left":                 {story: story{old: all{stays, claim("", "1Gi")}, new: all{stays}, next: "{syncPolicy: {automated: {prune: false}}}"}, want: "leave data (pruning is off)", note: "keeps it OutOfSync"},
		"Prune=false keeps it":                       {story: story{old: all{stays, claim(options+"Prune=false", "1Gi")}, new: all{stays}}, want: "leave data (Prune=false)"},
		"so does the application's Prune=false":      {story: story{old: all{stays, web}, new: all{stays}, spec: "{syncPolicy: {syncOptions: [Prune=false]}}"}, want: "leave web (Prune=false)"},
		"Delete=false does not":                      {story: story{old: all{stays, claim(options+"Delete=false, helm.sh/resource-policy: keep", "1Gi")}, new: all{stays}}, want: "prune data\n! loses-data"},
		"Prune=confirm holds the sync":               {story: story{old: all{stays, claim(options+"Prune=confirm", "1Gi")}, new: all{stays}}, want: "prune data (the sync waits until someone confirms this)\n! loses-data"},
		"an extraneous object starts no sync":        {story: story{old: all{stays, claim("argocd.argoproj.io/compare-options: IgnoreExtraneous", "1Gi")}, new: all{stays}}, want: "leave data (no sync starts for it)"},
		"but goes in one that starts":                {story: story{old: all{one, claim("argocd.argoproj.io/compare-options: IgnoreExtraneous", "1Gi")}, new: all{two}}, want: "prune data\nchange settings; data.k (changed)\n! loses-data"},
		"a CRD is not pruned":                        {story: story{old: all{stays, crd}, new: all{stays}}, want: "leave widgets.example.com (Argo CD does not delete a CRD)"},
		"an empty render wipes nothing":              {story: story{old: all{web}}, want: "leave web (no sync empties an application)\n! fails-sync"},
		"unless that is allowed":                     {story: story{old: all{web}, next: "{syncPolicy: {automated: {allowEmpty: true}}}"}, want: "prune web"},
		"a new application may be empty":             {note: "renders nothing"},
		"what becomes a hook is pruned":              {story: story{old: all{stays, claim("", "1Gi")}, new: all{stays, claim("helm.sh/hook: test", "1Gi")}}, want: "prune data\n! loses-data"},
		"unless it runs":                             {story: story{old: all{stays, claim("", "1Gi")}, new: all{stays, claim("helm.sh/hook: pre-install", "1Gi")}}, want: "hook data (PreSync)\n! loses-data"},
		"what becomes skipped is not":                {story: story{old: all{stays, claim("", "1Gi")}, new: all{stays, claim("argocd.argoproj.io/hook: Skip", "1Gi")}}},
		"a claim that is a hook is lost":             {story: story{others: all{claim("", "1Gi")}, new: all{one, claim("helm.sh/hook: pre-install", "1Gi")}}, want: "add settings\nhook data (PreSync)\n! loses-data"},
		"a field that is no longer ignored is reset": {story: story{old: all{web}, new: all{web}, edits: scaled, spec: "{" + ignoreReplicas + "}", next: "{ignoreDifferences: null}"}, want: "change web; spec.replicas: 9 -> 2\n! overwrites"},
		"claim templates may not be dropped":         {story: story{old: all{statefulSet("volumeClaimTemplates: [{spec: {volumeMode: Block}}]")}, new: all{statefulSet("")}}, want: "change db; spec.volumeClaimTemplates (removed)\n! fails-sync"},
		"a default may":                              {story: story{old: all{statefulSet("podManagementPolicy: OrderedReady")}, new: all{statefulSet("")}}, want: "change db; spec.podManagementPolicy (removed)"},
		"a number is no text for a Secret":           {story: story{new: all{manifest("v1", "Secret", "s", "", "stringData: {port: 5432}")}}, want: "add s\n! fails-sync"},
		"any missing namespace fails":                {story: story{new: all{strings.Replace(web, "name: web", "name: web, namespace: other", 1)}}, want: "add web\n! fails-sync"},
		"a subject that was added by hand goes":      {story: story{old: all{binding}, new: all{binding}, edits: map[string]string{"b": "{subjects: [{kind: User, name: a}, {kind: User, name: z}]}"}, outOfSync: all{"b"}}, want: "change b (this also undoes changes that were made in the cluster); subjects[1] (removed)"},
		"a manual sync is said to be one":            {story: story{old: all{one}, new: all{two}, spec: "{syncPolicy: {automated: null}}"}, want: "change settings; data.k (changed)", note: "automated sync is off"},
		"an excluded kind is not deployed":           {story: story{new: all{web, one}, config: map[string]string{"resource.exclusions": "[{kinds: [Config*]}]"}}, want: "add web", note: "exclude them: ConfigMap"},
		"nor is one that is not included":            {story: story{new: all{web, one}, config: map[string]string{"resource.inclusions": "[{apiGroups: [apps]}]"}}, want: "add web"},
		"a hook runs with a change":                  {story: story{old: all{one}, new: all{two, preSync}}, want: "change settings; data.k (changed)\nhook migrate (PreSync)"},
		"Helm's hooks run":                           {story: story{new: all{one, hook("helm.sh/hook: 'post-install, post-upgrade'")}}, want: "add settings\nhook migrate (PostSync)"},
		"a test does not":                            {story: story{new: all{one, hook("helm.sh/hook: test")}}, want: "add settings"},
		"nor does what is skipped":                   {story: story{new: all{one, hook("argocd.argoproj.io/hook: Skip")}}, want: "add settings"},
		"a commit to hooks alone starts no sync":     {story: story{old: all{one}, new: all{one, preSync}}, note: "no hook runs"},
		"Slipway syncs new values for their hooks":   {story: story{old: all{one}, new: all{one, preSync}, next: newValues}, want: "hook migrate (PreSync)"},
		"unless it may not sync":                     {story: story{old: all{one}, new: all{one, preSync}, next: newValues, sync: readiness.SyncNever}, note: "no hook runs"},
		"an ignored field alone starts no sync":      {story: story{old: all{web}, new: all{deployment("replicas: 3", "image: web:1")}, spec: "{" + ignoreReplicas + "}"}},
		"but another change resets it":               {story: story{old: all{web, one}, new: all{web, two}, edits: scaled, spec: "{" + ignoreReplicas + "}"}, want: "change settings; data.k (changed)\nchange web; spec.replicas: 9 -> 2\n! overwrites"},
		"unless the sync respects it":                {story: story{old: all{web, one}, new: all{web, two}, edits: scaled, spec: "{" + ignoreReplicas + ", syncPolicy: {syncOptions: [RespectIgnoreDifferences=true]}}"}, want: "change settings; data.k (changed)"},
		"or applies only what differs":               {story: story{old: all{web, one}, new: all{web, two}, edits: scaled, spec: "{" + ignoreReplicas + ", syncPolicy: {syncOptions: [ApplyOutOfSyncOnly=true]}}"}, want: "change settings; data.k (changed)"},
		"Argo CD's own rules count":                  {story: story{old: all{web}, new: all{deployment("replicas: 2", "image: web:2")}, config: map[string]string{"resource.customizations.ignoreDifferences.apps_Deployment": "jqPathExpressions: ['.spec.template.spec.containers[].image']"}}},
		"so do a manager's fields":                   {story: story{old: all{web}, new: all{deployment("replicas: 2", "image: web:2")}, spec: "{ignoreDifferences: [{group: '*', kind: '*', managedFieldsManagers: [updater]}]}", edits: map[string]string{"web": `{metadata: {managedFields: [{manager: updater, fieldsV1: {"f:spec": {"f:template": {"f:spec": {"f:containers": {'k:{"name":"main"}': {"f:image": {}}}}}}}}]}}`}}},
		"a selector may not change":                  {story: story{old: all{deployment("selector: {matchLabels: {a: b}}", "image: a")}, new: all{deployment("selector: {matchLabels: {a: c}}", "image: a")}}, want: "change web; spec.selector.matchLabels.a (changed)\n! fails-sync"},
		"a claim may grow":                           {story: story{old: all{claim("", "1Gi")}, new: all{claim("", "2Gi")}}, want: "change data; spec.resources.requests.storage (changed)"},
		"and may not shrink":                         {story: story{old: all{claim("", "2Gi")}, new: all{claim("", "1Gi")}}, want: "change data; spec.resources.requests.storage (changed)\n! fails-sync"},
		"immutable data may not change":              {story: story{old: all{manifest("v1", "ConfigMap", "c", "", "immutable: true, data: {k: a}")}, new: all{manifest("v1", "ConfigMap", "c", "", "immutable: true, data: {k: b}")}}, want: "change c; data.k (changed)\n! fails-sync"},
		"Force makes a Job again":                    {story: story{old: all{job(options+"'Force=true,Replace=true'", "a")}, new: all{job(options+"'Force=true,Replace=true'", "b")}}, want: "change once (Force=true: it is deleted and made again); spec.template.spec.containers[0].image: a -> b"},
		"a value of the wrong type fails":            {story: story{new: all{deployment("replicas: 1", "env: [{name: PORT, value: 80}]")}}, want: "add web\n! fails-sync"},
		"an unknown kind fails":                      {story: story{new: all{widget}}, want: "add w\n! fails-sync"},
		"unless its CRD comes with it":               {story: story{new: all{widget, crd}}, want: "add widgets.example.com\nadd w"},
		"the project forbids a kind":                 {story: story{new: all{web}, project: "{namespaceResourceBlacklist: [{group: apps, kind: '*'}]}"}, want: "add web\n! forbidden"},
		"or a namespace":                             {story: story{new: all{web}, project: "{destinations: [{server: '*', namespace: other}]}"}, want: "add web\n! forbidden"},
		"a missing namespace fails":                  {story: story{new: all{strings.Replace(web, "name: web", "name: web, namespace: new", 1)}, next: "{destination: {namespace: new}}"}, want: "add web\n! fails-sync"},
		"or is created":                              {story: story{new: all{one}, next: "{destination: {namespace: new}, syncPolicy: {syncOptions: [CreateNamespace=true]}}"}, want: "add settings\nadd new (CreateNamespace=true)"},
		"a remote cluster is compared by renders":    {story: story{old: all{web, one, stays}, new: all{web, two}, remote: true}, want: "prune stays\nchange settings; data.k (changed)"},
		"Argo CD keeps a render that it has made":    {story: story{old: all{one}, new: all{two}, sameCommit: true}},
		"a server-side apply is compared by render":  {story: story{old: all{configMap("c", "a: b, c: d")}, new: all{configMap("c", "a: b")}, spec: "{syncPolicy: {syncOptions: [ServerSideApply=true]}}"}, want: "change c; data.c (removed)"},
	} {
		t.Run(name, func(t *testing.T) {
			sync := Foresee(test.input(t))
			if got := told(sync, nil, false); got != test.want {
				t.Errorf("got\n%s\nwant\n%s", got, test.want)
			}
			if notes := strings.Join(sync.Notes, "\n"); !strings.Contains(notes, test.note) {
				t.Errorf("the notes %q lack %q", notes, test.note)
			}
		})
	}
}

func TestAnotherClusterLeavesAllBehind(t *testing.T) {
	in := story{old: []string{configMap("c", "k: v")}, new: []string{configMap("c", "k: v")}, remote: true, next: "{destination: {name: far}}"}.input(t)
	in.Moved = true
	if got, want := told(Foresee(in), nil, false), "leave c (it is in the old cluster, where nothing manages it any more)\nadd c"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestWhatCannotBeComparedIsNotUnchanged(t *testing.T) {
	in := story{old: []string{configMap("c", "k: v")}, new: []string{configMap("c", "k: v")}, remote: true}.input(t)
	in.Compared, in.LastRender = nil, nil
	if sync := Foresee(in); told(sync, nil, false) != "change c (not compared)" || len(sync.Doubts) != 1 {
		t.Errorf("got %q with the doubts %q", told(sync, nil, false), sync.Doubts)
	}
}

func TestForeseeDeletion(t *testing.T) {
	kept := manifest("v1", "ConfigMap", "kept", "helm.sh/resource-policy: keep", "data: {}")
	in := story{old: []string{kept, manifest("apps/v1", "StatefulSet", "db", "", "spec: {}")}}.input(t)
	if got, want := told(ForeseeDeletion(in, true), nil, false), "prune db\nleave kept (it is marked to outlive its application)\n! loses-data"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := told(ForeseeDeletion(in, false), nil, false); strings.Count(got, "leave") != 2 || strings.Contains(got, "!") {
		t.Errorf("without a cascade, got %q", got)
	}
}

func TestAChildKeepsWhatOthersHaveSet(t *testing.T) {
	child := func(name, path string) string {
		return manifest("argoproj.io/v1alpha1", "Application", name, "", "spec: {source: {path: "+path+"}}")
	}
	in := story{
		old: []string{child("changes", "a"), child("goes", "a"), child("stays", "a")}, new: []string{child("changes", "b"), child("comes", "c"), child("stays", "a")},
		edits: map[string]string{"changes": "{spec: {source: {targetRevision: pinned}}}"},
	}.input(t)
	got := map[string]Child{}
	for _, c := range Foresee(in).Children(kube.Application) {
		got[c.ID.Name] = c
	}
	if source := got["changes"].Next.Object["spec"].(map[string]any)["source"].(map[string]any); source["path"] != "b" || source["targetRevision"] != "pinned" {
		t.Errorf("the changed child has the source %v", source)
	}
	if got["goes"].Next != nil || got["goes"].Live == nil || got["comes"].Live != nil || got["comes"].Next == nil || got["stays"].Touched {
		t.Errorf("got %+v", got)
	}
}

func TestARandomSecretIsARisk(t *testing.T) {
	secret := func(value string) string { return manifest("v1", "Secret", "s", "", "stringData: {k: "+value+"}") }
	for second, risky := range map[string]bool{"b": false, "c": true} {
		in := story{old: []string{secret("a")}, new: []string{secret("b")}}.input(t)
		sync := Foresee(in)
		sync.FindRandom(in.Targets, render(t, secret(second)))
		if got := told(sync, nil, false); !sync.ChangesSecrets() || strings.Contains(got, "! overwrites") != risky {
			t.Errorf("with %s in the second render, got %q", second, got)
		}
	}
}

func TestAnOldArgoCDPrunesWithoutConfirmation(t *testing.T) {
	stays := configMap("stays", "k: v")
	in := story{old: []string{stays, manifest("v1", "ConfigMap", "goes", "argocd.argoproj.io/sync-options: Prune=confirm", "data: {}")}, new: []string{stays}}.input(t)
	in.Settings = ReadSettings(nil, semver.MustParse("2.13.9"), "annotation", "")
	if got, want := told(Foresee(in), nil, false), "prune goes (nobody is asked first, because that needs Argo CD 2.14)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAReplaceDropsWhatOthersHaveSet(t *testing.T) {
	for entry, want := range map[string]string{
		`manager: hpa, operation: Update, subresource: scale`: "change web; spec.replicas: 9 (removed)\n! overwrites",
		`manager: kubectl, operation: Apply`:                  "change web; spec.replicas: 9 (removed)\n! overwrites",
		`manager: helm, operation: Update`:                    "",
		`manager: argocd-controller, operation: Apply`:        "",
	} {
		web := deployment("paused: true", "image: web")
		in := story{
			old: []string{web}, new: []string{web}, spec: "{syncPolicy: {syncOptions: [Replace=true]}}", next: "{source: {path: moved}}",
			edits: map[string]string{"web": `{spec: {replicas: 9}, metadata: {managedFields: [{` + entry + `, fieldsV1: {"f:spec": {"f:replicas": {}}}}]}}`},
		}.input(t)
		if got := told(Foresee(in), nil, false); got != want {
			t.Errorf("with %s, got %q, want %q", entry, got, want)
		}
	}
}

func TestANamespacesManagedLabelsAreNamed(t *testing.T) {
	for next, want := range map[string]string{
		"{labels: {tier: back}}": "change shop (managedNamespaceMetadata); metadata.labels.tier (changed)",
		"null":                   "",
	} {
		stays := []string{configMap("stays", "k: v")}
		in := story{
			old: stays, new: stays, others: []string{"{apiVersion: v1, kind: Namespace, metadata: {name: shop, labels: {tier: front, theirs: stays}}}"},
			spec: "{syncPolicy: {syncOptions: [CreateNamespace=true], managedNamespaceMetadata: {labels: {tier: front}}}}",
			next: "{syncPolicy: {managedNamespaceMetadata: " + next + "}}",
		}.input(t)
		if got := told(Foresee(in), nil, false); got != want {
			t.Errorf("with %s, got %q, want %q", next, got, want)
		}
	}
}

func TestARenameSyncsAndLeavesWhatItDrops(t *testing.T) {
	stays, hook := configMap("stays", "k: v"), manifest("batch/v1", "Job", "migrate", "argocd.argoproj.io/hook: PreSync", "spec: {}")
	in := story{old: []string{stays, configMap("goes", "k: v")}, new: []string{stays, hook}}.input(t)
	in.App.Metadata.Name = "store"
	if got, want := told(Foresee(in), nil, false), "leave goes (it keeps the tracking mark of the old name)\nhook migrate (PreSync)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestANewApplicationOverItsOwnObjectsMayPruneUnseen(t *testing.T) {
	marked := manifest("v1", "ConfigMap", "c", "argocd.argoproj.io/tracking-id: 'shop:x'", "data: {k: v}")
	if sync := Foresee(story{others: []string{marked}, new: []string{configMap("c", "k: v")}}.input(t)); len(sync.Doubts) != 1 {
		t.Errorf("the doubts are %q", sync.Doubts)
	}
}

// A sync that fails halfway leaves some objects as the failed spec has them.
func TestASyncedObjectIsComparedWithWhatArgoCDCompared(t *testing.T) {
	good, bad := configMap("c", "k: good"), configMap("c", "k: bad")
	in := story{old: []string{bad}, new: []string{good}, spec: "{syncPolicy: {syncOptions: [ServerSideApply=true]}}"}.input(t)
	in.LastRender = render(t, good)
	if got, want := told(Foresee(in), nil, false), "change c; data.k (changed)"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheScopeOfARemoteKindComesFromTheStatus(t *testing.T) {
	listed := readiness.Resource{ResourceID: readiness.ResourceID{Group: "example.com", Kind: "Widget", Name: "w"}}
	widget := &kube.Object{Object: parse(t, manifest("example.com/v1", "Widget", "w", "", "spec: {}"))}
	if NewTargets([]*kube.Object{widget}, "shop", builtIn{}, []readiness.Resource{listed}).Get(listed.ResourceID) == nil {
		t.Error("a kind without a namespace has got one")
	}
}

func TestANamespaceInUseIsNotRead(t *testing.T) {
	stays := []string{configMap("stays", "k: v")}
	for reads, s := range map[int]story{1: {old: stays, new: stays}, 2: {old: stays, new: stays, outOfSync: []string{"stays"}}} {
		if got := s.input(t).Wanted(); len(got) != reads {
			t.Errorf("with %v OutOfSync, it reads %v", s.outOfSync, got)
		}
	}
}

func TestARollbackRunsNoHookAndKeepsData(t *testing.T) {
	in := story{
		old:  []string{configMap("c", "k: two"), configMap("added", "k: v"), manifest("v1", "PersistentVolumeClaim", "data", "", "spec: {}")},
		new:  []string{configMap("c", "k: one"), manifest("batch/v1", "Job", "migrate", "argocd.argoproj.io/hook: PreSync", "spec: {}")},
		spec: "{syncPolicy: {automated: {enabled: false}}}",
	}.input(t)
	for prune, want := range map[bool]string{
		false: "leave added (pruning is off)\nleave data (pruning is off)\nchange c; data.k (changed)",
		true:  "prune added\nleave data (a rollback never deletes one)\nchange c; data.k (changed)",
	} {
		in.Rollback = &Rollback{Prune: prune}
		if sync := Foresee(in); told(sync, nil, false) != want || len(sync.Notes) > 0 {
			t.Errorf("got %q with the notes %q, want %q", told(sync, nil, false), sync.Notes, want)
		}
	}
}

package install

import (
	"strings"
	"testing"
	"time"

	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/release/common"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"

	"github.com/slipway-cd/slipway/internal/argocd/helmrelease"
	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/argocd/install/drift"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

func parse(text string) map[string]any {
	m, err := values.Parse(text)
	if err != nil {
		panic(err)
	}
	return m
}

func object(text string) *kube.Object { return &kube.Object{Object: parse(text)} }

// adopted is a running release that Slipway did not create.
func adopted(status common.Status, given string) *Installation {
	return &Installation{
		key:        helmrelease.Kind.Key("argocd", "argocd"),
		record:     record{object: &kube.Object{}},
		controller: &kube.Object{},
		release: &revision{&helmrelease.Revision{
			Config: parse(given), Labels: map[string]string{}, Version: 3, Info: &releasev1.Info{Status: status},
			Chart: &chart.Chart{Metadata: &chart.Metadata{Name: "argo-cd", Version: "7.8.14"}},
		}},
	}
}

func TestClassify(t *testing.T) {
	with := func(in *Installation, edit func(*Installation)) *Installation {
		edit(in)
		return in
	}
	deployed := func(given string) *Installation { return adopted(common.StatusDeployed, given) }
	managed := func(in *Installation) { in.managingApp = new(kube.Application.Key("argocd", "root")) }
	edited := func(in *Installation) {
		in.edits = []*edit{{Edit: &drift.Edit{Key: server.Secret("argocd"), Changed: []string{"data.a"}}}}
	}
	for name, c := range map[string]struct {
		in     *Installation
		spec   Spec
		want   State
		reason string
	}{
		"nothing there":                       {&Installation{}, Spec{SelfManaged: true}, Absent, "not installed"},
		"no version keeps any":                {deployed("a: 1"), Spec{Values: parse("a: 1")}, Current, ""},
		"a range that is met":                 {deployed(""), Spec{Chart: charts.Source{Version: "~7.8"}}, Current, ""},
		"another repository":                  {deployed(""), Spec{Chart: charts.Source{Repository: "oci://mirror"}}, Current, ""},
		"another version":                     {deployed(""), Spec{Chart: charts.Source{Version: "10.1.1"}}, Outdated, "argo-cd 7.8.14"},
		"a value of another type":             {deployed("a: 1"), Spec{Values: parse(`a: "1"`)}, Outdated, "differ at a"},
		"the last digit of a long one":        {deployed("a: 12345678901234567"), Spec{Values: parse("a: 12345678901234568")}, Outdated, "differ at a"},
		"a null that is gone":                 {deployed("a: null"), Spec{}, Outdated, "differ at a"},
		"a secret value":                      {deployed("a: {b: old}"), Spec{SecretValues: parse("a: {b: new}")}, Outdated, "differ at a.b"},
		"a kept secret value":                 {with(deployed("a: old"), func(in *Installation) { in.release.Labels[labelRevision] = "3" }), Spec{SecretValues: parse("a: new"), KeepSecretValues: true}, Current, ""},
		"a change beside an empty kept block": {with(deployed("a: {b: old}"), func(in *Installation) { in.release.Labels[labelRevision] = "3" }), Spec{Values: parse("a: {b: new}"), SecretValues: parse("a: {}"), KeepSecretValues: true}, Outdated, "differ at a.b"},
		"one that another tool wrote":         {deployed("a: old"), Spec{SecretValues: parse("a: new"), KeepSecretValues: true}, Outdated, "differ at a"},
		"our release lacks the default":       {with(deployed(""), func(in *Installation) { in.record.created = true }), Spec{}, Outdated, "health.persist"},
		"an object is gone":                   {with(deployed(""), func(in *Installation) { in.missing = []string{"Service argocd/x"} }), Spec{}, Damaged, "Service argocd/x"},
		"an edited object":                    {with(deployed(""), edited), Spec{}, Drifted, "argocd-secret was edited at data.a"},
		"one beside a new value":              {with(deployed(""), edited), Spec{Values: parse("a: 1")}, Outdated, "differ at a; Secret argocd/argocd-secret was edited"},
		"one that is Argo CD's affair":        {with(deployed(""), edited), Spec{SelfManaged: true}, HandedOver, "left to manage itself"},
		"the release is gone":                 {&Installation{controller: &kube.Object{}}, Spec{}, Damaged, "no record"},
		"a failed upgrade":                    {adopted(common.StatusFailed, ""), Spec{}, Failed, "revision 3"},
		"a broken-off uninstall":              {adopted(common.StatusUninstalling, ""), Spec{}, Failed, "uninstalling"},
		"a pending rollback":                  {adopted(common.StatusPendingRollback, ""), Spec{}, Locked, "pending-rollback"},
		"managed by an application":           {with(adopted(common.StatusFailed, "a: 1"), managed), Spec{}, HandedOver, "argocd/root"},
		"left to itself":                      {deployed("a: 1"), Spec{SelfManaged: true}, HandedOver, "left to manage itself"},
		"left to itself, no release":          {&Installation{controller: &kube.Object{}}, Spec{SelfManaged: true}, HandedOver, "left to manage itself"},
		"not yet fit to be left":              {adopted(common.StatusFailed, ""), Spec{SelfManaged: true}, Failed, "revision 3"},
	} {
		got, err := c.in.Classify(&c.spec)
		reasons := strings.Join(got.Reasons, "; ")
		if err != nil || got.State != c.want || !strings.Contains(reasons, c.reason) || strings.Contains(reasons, "old") {
			t.Errorf("%s: got %+v, %v; want %s with %q", name, got, err, c.want, c.reason)
		}
	}
}

func TestOnlyAnotherToolsRecentRevisionIsWaitedFor(t *testing.T) {
	now := time.Now()
	for _, c := range []struct {
		status     common.Status
		age        time.Duration
		ours, want bool
	}{
		{common.StatusPendingUpgrade, time.Minute, false, true},
		{common.StatusPendingUpgrade, -time.Hour, false, true},
		{common.StatusPendingUpgrade, time.Hour, false, false},
		{common.StatusPendingUpgrade, time.Minute, true, false},
		{common.StatusFailed, time.Minute, false, false},
	} {
		in := adopted(c.status, "")
		in.release.Info.LastDeployed = now.Add(-c.age)
		if c.ours {
			in.release.Labels[labelRevision] = "3"
		}
		if got := in.otherToolAtWork(now); got != c.want {
			t.Errorf("%+v: got %t", c, got)
		}
	}
}

func TestReadiness(t *testing.T) {
	const deployment = "apiVersion: apps/v1\nkind: Deployment\nspec: {replicas: 1, progressDeadlineSeconds: 600}\n"
	const available = "status: {observedGeneration: 1, replicas: 1, updatedReplicas: 1, readyReplicas: 1, availableReplicas: 1, " +
		"conditions: [{type: Available, status: 'True'}, {type: Progressing, status: 'True', reason: NewReplicaSetAvailable}]}"
	for name, c := range map[string]struct {
		kind kube.Kind
		text string
		want readiness
	}{
		"rolled out":            {kube.Deployment, deployment + "metadata: {generation: 1}\n" + available, readiness{ready: true}},
		"an old status":         {kube.Deployment, deployment + "metadata: {generation: 2}\n" + available, readiness{}},
		"past its deadline":     {kube.Deployment, deployment + "status: {conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}", readiness{stalled: true}},
		"stalled, then changed": {kube.Deployment, deployment + "metadata: {generation: 2}\nstatus: {observedGeneration: 1, conditions: [{type: Progressing, status: 'False', reason: ProgressDeadlineExceeded}]}", readiness{stalled: true}},
		"a job that runs":       {kube.Job, "status: {active: 1, startTime: '2020-01-01T00:00:00Z'}", readiness{}},
		"a job that failed":     {kube.Job, "status: {conditions: [{type: Failed, status: 'True'}]}", readiness{failed: true}},
		"a new CRD":             {kube.CRD, "status: {conditions: [{type: Established, status: 'False'}]}", readiness{}},
		"a hook pod that ran":   {kube.Pod, "status: {phase: Succeeded}", readiness{ready: true}},
	} {
		got := readinessOf(c.kind.Key("", ""), object(c.text))
		if got.message = ""; got != c.want {
			t.Errorf("%s: got %+v, want %+v", name, got, c.want)
		}
	}
}

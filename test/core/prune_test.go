package core

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/slipway-cd/slipway/internal/data/manifest"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/internal/ops/apply"
	"github.com/slipway-cd/slipway/internal/ops/down"
	"github.com/slipway-cd/slipway/internal/ops/validate"
	"github.com/slipway-cd/slipway/test/harness"
)

const pruneOwner = "shop"

func (a *playedArgoCD) appManifest(name, project string) string {
	return fmt.Sprintf("{apiVersion: argoproj.io/v1alpha1, kind: Application, metadata: {name: %s, finalizers: [resources-finalizer.argocd.argoproj.io]}, spec: {project: %s,"+
		" source: {repoURL: 'https://git.example.com/shop.git', path: web}, destination: {name: in-cluster, namespace: %s}, syncPolicy: {automated: {}}}}", name, project, a.target)
}

func marked(manifest, disposal string) string {
	return strings.Replace(manifest, "metadata: {", "metadata: {annotations: {slipway-cd.io/on-destroy: "+disposal+"}, ", 1)
}

func (a *playedArgoCD) readFiles(manifests ...string) validate.Set {
	a.t.Helper()
	read := validate.Run(validate.Request{Paths: []string{manifest.Stdin}, Stdin: strings.NewReader(strings.Join(manifests, "\n---\n")), Namespace: a.namespace})
	if validate.Failed(read.Findings) {
		a.t.Fatal(read.Findings)
	}
	return read.Set
}

func (a *playedArgoCD) bringUp(files validate.Set) {
	a.t.Helper()
	_, err := apply.Up(a.t.Context(), a.newRun(), apply.Request{Objects: files.Objects, Owner: pruneOwner})
	harness.Check(a.t, err)
}

func (a *playedArgoCD) foreseePrune(files validate.Set) down.Request {
	a.t.Helper()
	_, request, err := down.ForeseePrune(a.t.Context(), a.newRun(), pruneOwner, files)
	harness.Check(a.t, err)
	return request
}

func (a *playedArgoCD) prune(request down.Request) *playedJob {
	argo := a.newRun()
	return a.start(func(ctx context.Context) ([]string, error) {
		plan, err := down.Prepare(ctx, argo, request)
		if err != nil {
			return nil, err
		}
		return plan.Run(ctx, nil)
	})
}

func TestAPruneThatWasCutShortIsFinishedByTheNext(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		a.bringUp(a.readFiles(a.projectManifest("team"), a.appManifest("stays", "team"), a.appManifest("gone", "team")))
		a.deploys("gone", workloadWith("web", "finalizers: [example.com/slow]"))
		// The same run takes an application out of the project, and removes the project.
		files := a.readFiles(a.appManifest("stays", "default"))
		request := a.foreseePrune(files)
		a.bringUp(files)
		a.prune(request).timesOut("is still being deleted")

		a.refuse(func(r *http.Request) int {
			if r.Method == http.MethodDelete && strings.Contains(r.URL.Path, kube.AppProject.Resource) {
				return http.StatusForbidden
			}
			return 0
		})
		second := a.prune(a.foreseePrune(files)).goesOnFor(time.Second)
		a.env.Patch(t, harness.ConfigMaps, a.target, "web", "metadata: {finalizers: null}")
		second.fails("AppProject")
		a.assertLeft("stays", "team")

		a.refuse(nil)
		a.prune(a.foreseePrune(files)).succeeds()
		a.assertLeft("stays")
	})
}

func TestAManifestCanAskAPruneToSpareIt(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		stays := a.appManifest("stays", "default")
		files := a.readFiles(stays, marked(a.projectManifest("team"), "keep"), marked(a.appManifest("kept", "team"), "keep"), marked(a.appManifest("orphaned", "team"), "orphan"))
		a.bringUp(files)
		written := a.app("orphaned").GetAnnotations()[ownership.WriteMark]
		a.bringUp(files)
		harness.Equal(t, "the last write after a second run", a.app("orphaned").GetAnnotations()[ownership.WriteMark], written)
		a.deploys("orphaned", workloadWith("web", ""))

		a.prune(a.foreseePrune(a.readFiles(stays))).succeeds()
		a.assertLeft("stays", "team", "kept", "web")
		harness.Equal(t, "the application's claim", ownership.MarksOf(a.app("kept")).Claim, ownership.Claim{})
		harness.Equal(t, "the project's claim", ownership.MarksOf(a.env.Get(t, harness.Projects, a.namespace, "team")).Claim, ownership.Claim{})

		misspelt := validate.Run(validate.Request{Paths: []string{manifest.Stdin}, Stdin: strings.NewReader(marked(stays, "Keep")), Namespace: a.namespace})
		harness.Equal(t, "a misspelt mark's being a fault", validate.Failed(misspelt.Findings), true)
	})
}

func TestDownLeavesTheWorkloadsThatAManifestAsksItToSpare(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		var request down.Request
		for _, disposal := range []string{"keep", "orphan", "cascade"} {
			a.bringUp(a.readFiles(marked(a.appManifest(disposal, "default"), disposal)))
			a.deploys(disposal, workloadWith("of-"+disposal, ""))
			request.Keys = append(request.Keys, a.key(disposal))
		}
		a.prune(request).succeeds()
		a.assertLeft("of-keep", "of-orphan")
	})
}

func TestAPruneLeavesWhatANewerRunHasAdded(t *testing.T) {
	playArgoCD(t, func(_ *testing.T, a *playedArgoCD) {
		stays := a.appManifest("stays", "default")
		a.bringUp(a.readFiles(stays, a.appManifest("gone", "default")))
		request := a.foreseePrune(a.readFiles(stays))
		a.bringUp(a.readFiles(stays, a.appManifest("newer", "default")))
		a.prune(request).fails("/newer has come up for pruning since this run began")
		a.assertLeft("stays", "gone", "newer")
	})
}

func TestAConfirmedPruneDoesNotCoverOtherWorkloads(t *testing.T) {
	playArgoCD(t, func(t *testing.T, a *playedArgoCD) {
		stays := a.appManifest("stays", "default")
		a.bringUp(a.readFiles(stays, a.appManifest("gone", "default")))
		request := a.foreseePrune(a.readFiles(stays))
		listWith := func(workload string) *down.Plan {
			a.deploys("gone", workloadWith(workload, ""))
			plan, err := down.Prepare(t.Context(), a.newRun(), request)
			harness.Check(t, err)
			return plan
		}
		shown := listWith("web")
		harness.Equal(t, "the same list's being the same", shown.Equal(listWith("web")), true)
		harness.Equal(t, "a list with another ConfigMap's being the same", shown.Equal(listWith("database")), false)
	})
}

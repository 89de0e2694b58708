package takedown

import (
	"fmt"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/fleet"
	"github.com/slipway-cd/slipway/internal/gitops"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/values"
)

func TestWhatGoesWithAnApplication(t *testing.T) {
	const (
		finalizer = "finalizers: [" + gitops.ResourcesFinalizer + "], "
		terraform = "annotations: {slipway-cd.io/managed-by: terraform, slipway-cd.io/on-destroy: keep}"
		spared    = "annotations: {argocd.argoproj.io/sync-options: Delete=false}"
	)
	app := func(name, metadata, resources string) *kube.Object {
		content, err := values.Parse(fmt.Sprintf("{metadata: {name: %s, namespace: argocd, %s}, spec: {destination: {name: in-cluster}}, status: {resources: [%s]}}", name, metadata, resources))
		if err != nil {
			t.Fatal(err)
		}
		return &kube.Object{Object: content}
	}
	for name, c := range map[string]struct {
		root, child string
		workloads   kube.Disposal
		want        string
	}{
		"no finalizer":                  {"", finalizer, "", "root:orphan"},
		"a child's own finalizer":       {finalizer, finalizer, "", "root:cascade child:cascade"},
		"a child without one":           {finalizer, "", "", "root:cascade child:orphan"},
		"a child that asks to stay":     {finalizer, finalizer + spared, "", "root:cascade"},
		"overruled to orphan":           {finalizer, finalizer, kube.Orphan, "root:orphan"},
		"overruled to cascade":          {"", "", kube.Cascade, "root:cascade child:orphan"},
		"Terraform keeps its workloads": {finalizer + terraform, finalizer, "", "root:orphan"},
	} {
		p := &Plan{argo: gitops.Argo{Namespace: "argocd"}, request: Request{Workloads: c.workloads}}
		f, err := fleet.New(p.argo, gitops.Inventory{Applications: []*kube.Object{
			app("root", c.root, "{group: argoproj.io, kind: Application, namespace: argocd, name: child}"), app("child", c.child, ""),
		}})
		if err == nil {
			err = p.addMembers(t.Context(), []*fleet.Member{f.Get(kube.Application.Key("argocd", "root"))})
		}
		var got []string
		for _, item := range p.Items {
			got = append(got, item.Key.Name+":"+string(item.Workloads))
		}
		if err != nil || strings.Join(got, " ") != c.want {
			t.Errorf("%s: got %v (%v), want %s", name, got, err, c.want)
		}
	}
}

func TestASetInACascadeLeavesItToEachFinalizer(t *testing.T) {
	const (
		finalizer = "finalizers: [" + gitops.ResourcesFinalizer + "], "
		owned     = "ownerReferences: [{kind: ApplicationSet, name: set}]"
	)
	object := func(name, metadata, rest string) *kube.Object {
		content, err := values.Parse(fmt.Sprintf("{metadata: {name: %s, namespace: argocd, %s}, %s}", name, metadata, rest))
		if err != nil {
			t.Fatal(err)
		}
		return &kube.Object{Object: content}
	}
	argo := gitops.Argo{Namespace: "argocd"}
	f, err := fleet.New(argo, gitops.Inventory{
		Sets: []*kube.Object{object("set", "", "")},
		Applications: []*kube.Object{
			object("root", finalizer, "spec: {destination: {name: in-cluster}}, status: {resources: [{group: argoproj.io, kind: ApplicationSet, namespace: argocd, name: set}]}"),
			object("a", finalizer+owned, ""), object("b", owned, ""),
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	for key, want := range map[kube.Key]string{
		kube.Application.Key("argocd", "root"):   "root:cascade set:orphan a:cascade b:orphan",
		kube.ApplicationSet.Key("argocd", "set"): "set:orphan a:orphan b:orphan",
	} {
		p := &Plan{argo: argo}
		err := p.addMembers(t.Context(), []*fleet.Member{f.Get(key)})
		var got []string
		for _, item := range p.Items {
			got = append(got, item.Key.Name+":"+string(item.Workloads))
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: got %v (%v), want %s", key, got, err, want)
		}
	}
}

package cli

import (
	"errors"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/readiness"
	"github.com/slipway-cd/slipway/internal/ops/status"
)

func TestAStaleTreeIsNotReady(t *testing.T) {
	tree := status.Tree{Roots: []*status.Node{{Key: kube.Application.Key("argocd", "web"), State: readiness.Ready}}}
	if got := (treeView{}).json(tree); !got.Ready {
		t.Errorf("a current tree gives %+v", got)
	}
	tree.Stale = errors.New("the cluster does not answer")
	if got := (treeView{}).json(tree); got.Ready || got.Stale == "" {
		t.Errorf("a stale tree gives %+v", got)
	}
}

package rollback

import (
	"context"
	"slices"

	"k8s.io/apimachinery/pkg/apis/meta/v1/unstructured"

	"github.com/slipway-cd/slipway/internal/argocd/apps"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/history"
)

// readSurroundings reads as much as the user may of those who could write the application.
func readSurroundings(ctx context.Context, argo apps.Argo, live *kube.Object) (s history.Surroundings, err error) {
	s.Ignore, _ = fieldpath.ParseAll(apps.RecordedWait(live).Ignore) // The write that recorded them has parsed them.
	g, err := argo.Graph(ctx)
	if kube.HasFault(err, kube.Forbidden) {
		g, err = graph.New(argo.Namespace, nil, []*kube.Object{live}, nil)
	}
	if err != nil {
		return s, err
	}
	// Its tracking mark would not do to find a parent, since Argo CD can be set to track by any label.
	s.Apps = g.Apps()
	above, named := graph.ParentOf(live, argo.Namespace)
	if named && (above.Kind == kube.ApplicationSet || g.Get(above) == nil) {
		if err := readAbove(ctx, argo, above, &s); err != nil {
			return s, err
		}
	}
	if s.Set != nil {
		s.Params = settings(ctx, argo, "argocd-cmd-params-cm")
	}
	if slices.ContainsFunc(s.Apps, func(m *graph.Member) bool { return len(m.App.Children()) > 0 }) {
		s.Config = settings(ctx, argo, "argocd-cm")
	}
	return s, nil
}

// readAbove adds the parent or set that the application names. A list cannot tell one that is gone from one that the user may not see.
func readAbove(ctx context.Context, argo apps.Argo, key kube.Key, s *history.Surroundings) error {
	obj, err := argo.Client.Get(ctx, key)
	switch {
	case kube.HasFault(err, kube.Forbidden):
		s.Unread = key
	case obj == nil:
		return err
	case key.Kind == kube.ApplicationSet:
		s.Set = obj
	default:
		alone, err := graph.New(argo.Namespace, nil, []*kube.Object{obj}, nil)
		if err != nil {
			return err
		}
		s.Apps = append(s.Apps, alone.Apps()...)
	}
	return nil
}

// settings returns the data of one of Argo CD's ConfigMaps. For a user who cannot read it, Argo CD's defaults count.
func settings(ctx context.Context, argo apps.Argo, name string) map[string]string {
	obj, _ := argo.Client.Get(ctx, kube.ConfigMap.Key(argo.Namespace, name))
	if obj == nil {
		return nil
	}
	data, _, _ := unstructured.NestedStringMap(obj.Object, "data")
	return data
}

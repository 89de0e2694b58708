package install

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"strconv"

	"helm.sh/helm/v4/pkg/action"
	helmkube "helm.sh/helm/v4/pkg/kube"
	"helm.sh/helm/v4/pkg/release/common"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage"
	"helm.sh/helm/v4/pkg/storage/driver"
	corev1 "k8s.io/client-go/kubernetes/typed/core/v1"

	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

// maxHistory is how many revisions are kept, as by the Helm command.
const maxHistory = 10

func (c *cluster) helmConfiguration(client helmkube.Interface, store driver.Driver) *action.Configuration {
	cfg := action.NewConfiguration(action.ConfigurationSetLogger(slog.DiscardHandler))
	cfg.RESTClientGetter, cfg.KubeClient, cfg.Releases = c, client, storage.Init(store)
	cfg.Releases.SetLogger(slog.DiscardHandler)
	cfg.HookOutputFunc = func(_, _, _ string) io.Writer { return io.Discard }
	return cfg
}

// configuration returns Helm set up to act through r.
func (r *run) configuration() (*action.Configuration, error) {
	core, err := corev1.NewForConfigAndClient(r.Config(), r.timeoutClient)
	if err != nil {
		return nil, err
	}
	secrets := driver.NewSecrets(kube.PagedSecrets(core.Secrets(r.key.Namespace)))
	secrets.SetLogger(slog.DiscardHandler)
	return r.helmConfiguration(helmClient{r}, &revisionStore{secrets, r}), nil
}

// deploy writes the next revision. Helm gets a context that never ends, because on cancellation
// it would return and go on working in the background. The run's own calls end instead.
func (r *run) deploy(p *plan) error {
	cfg, err := r.configuration()
	if err != nil {
		return err
	}
	ctx := context.WithoutCancel(r.ctx)
	labels := map[string]string{
		labelRevision:    strconv.Itoa(max(p.in.Revision(), p.in.uninstalled) + 1),
		labelReady:       strconv.Itoa(p.in.lastReady()),
		labelChartDigest: charts.Digest(p.chart),
		labelChartURL:    p.spec.Chart.URLDigest(),
	}
	if p.in.release == nil {
		install := action.NewInstall(cfg)
		install.Namespace, install.ReleaseName, install.Labels = r.key.Namespace, r.key.Name, labels
		install.Replace, install.TakeOwnership = p.in.uninstalled > 0, true // The plan has checked ownership.
		_, err = install.RunWithContext(ctx, p.chart, values.CloneMap(p.values))
		return r.firstOr(r.redactor.Error(err))
	}

	if status := p.in.release.Info.Status; status.IsPending() || status == common.StatusUninstalling {
		if err := markFailed(cfg.Releases, r.key.Name, p.in.Revision()); err != nil {
			return err
		}
	}
	upgrade := action.NewUpgrade(cfg)
	upgrade.Namespace, upgrade.Labels, upgrade.MaxHistory = r.key.Namespace, labels, maxHistory
	upgrade.ResetValues, upgrade.TakeOwnership, upgrade.ServerSideApply = true, true, "true"
	_, err = upgrade.RunWithContext(ctx, r.key.Name, p.chart, values.CloneMap(p.values))
	return r.firstOr(r.redactor.Error(err))
}

// markFailed closes the revision of a dead run, which Helm would otherwise take for a lock.
func markFailed(store *storage.Storage, name string, number int) error {
	stored, err := store.Get(name, number)
	if err != nil {
		return err
	}
	rel := stored.(*releasev1.Release)
	rel.SetStatus(common.StatusFailed, fmt.Sprintf("Abandoned while %s", rel.Info.Status))
	return store.Update(rel)
}

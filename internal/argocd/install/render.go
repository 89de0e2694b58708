package install

import (
	"context"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"helm.sh/helm/v4/pkg/action"
	kubefake "helm.sh/helm/v4/pkg/kube/fake"
	releasev1 "helm.sh/helm/v4/pkg/release/v1"
	"helm.sh/helm/v4/pkg/storage/driver"

	"github.com/slipway-cd/slipway/internal/argocd/install/charts"
	"github.com/slipway-cd/slipway/internal/argocd/install/drift"
	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

// render has Helm run the templates against the cluster's capabilities. It writes nothing.
func (c *cluster) render(ctx context.Context, p *plan) (*releasev1.Release, error) {
	chart, err := charts.Copy(p.chart)
	if err != nil {
		return nil, err
	}
	dry := action.NewInstall(c.helmConfiguration(&kubefake.PrintingKubeClient{Out: io.Discard}, driver.NewMemory()))
	dry.DryRunStrategy, dry.IsUpgrade = action.DryRunServer, p.in.release != nil
	dry.Namespace, dry.ReleaseName = p.spec.Namespace, p.spec.Release
	rendered, err := dry.RunWithContext(ctx, chart, values.CloneMap(p.values))
	if err != nil {
		return nil, err
	}
	return rendered.(*releasev1.Release), nil
}

// renderObjects fills in the plan's objects, and refuses a chart or values that cannot be installed.
func (c *cluster) renderObjects(ctx context.Context, p *plan) error {
	// Reach discovery first, so that what fails from here on is the chart or its values.
	if _, err := c.mapping(ctx, recordKey("").New().GroupVersionKind()); err != nil {
		return err
	}
	rendered, err := c.render(ctx, p)
	if err == nil {
		p.objects, err = c.readManifest(ctx, rendered.Manifest, p.spec.Namespace)
	}
	if err == nil {
		p.hooks, err = c.readManifest(ctx, hookManifest(rendered), p.spec.Namespace)
	}
	if err = c.redactor.Error(err); err != nil && ctx.Err() != nil {
		return errors.Join(err, ctx.Err())
	}
	if err != nil {
		return &InputError{FieldValues, fmt.Errorf("the chart %s %s cannot be rendered: %w", p.chart.Name(), p.chart.Metadata.Version, err)}
	}
	for _, o := range slices.Concat(p.objects, p.hooks) {
		c.redactor.Show(o.key.Kind.Name, o.key.Name)
	}
	if err := checkServed(p.objects); err != nil {
		return &InputError{FieldValues, err}
	}
	if !slices.ContainsFunc(p.objects, func(o *chartObject) bool { return server.IsComponent(o.Object, "application-controller") }) {
		field := charts.FieldName
		if p.spec.Chart.Path != "" {
			field = charts.FieldPath
		}
		return &charts.Error{Field: field, Err: fmt.Errorf("the chart %s is not Argo CD: it has no application controller", p.chart.Name())}
	}
	if err := checkNamespace(p.objects, p.spec.Namespace); err != nil {
		return err
	}
	if p.in.release != nil {
		if p.previous, err = c.readManifest(ctx, p.in.release.Manifest, p.spec.Namespace); err != nil {
			return err
		}
	}
	if err := c.lookUp(ctx, p.objects); err != nil {
		return err
	}
	p.fromHelm3 = map[kube.Key]bool{}
	for _, o := range p.objects {
		p.fromHelm3[identity(o.key)] = o.live != nil && drift.WrittenByHelm3(o.live)
	}
	return nil
}

// checkNamespace refuses a release that puts Argo CD elsewhere, where no guard would see its applications.
func checkNamespace(objects []*chartObject, namespace string) error {
	for _, o := range objects {
		if isKind(o.key, kube.StatefulSet, kube.Deployment) && server.IsComponent(o.Object, "application-controller") && o.key.Namespace != namespace {
			return &InputError{FieldValues, fmt.Errorf("the value namespaceOverride puts Argo CD in the namespace %s and its release in %s. "+
				"Slipway manages only a release that is in Argo CD's own namespace", o.key.Namespace, namespace)}
		}
	}
	return nil
}

func hookManifest(rel *releasev1.Release) string {
	var documents []string
	for _, hook := range rel.Hooks {
		if !slices.Contains(hook.Events, releasev1.HookTest) {
			documents = append(documents, hook.Manifest)
		}
	}
	return strings.Join(documents, "\n---\n")
}

// checkServed refuses objects of kinds that the cluster does not serve.
func checkServed(objects []*chartObject) error {
	instead := map[string]string{
		kube.Application.Name: "slipway_application", kube.ApplicationSet.Name: "slipway_application_set", kube.AppProject.Name: "slipway_project",
	}
	var lines []string
	for _, o := range objects {
		switch {
		case !unserved(o):
		case o.key.Kind.Group == kube.Application.Group && instead[o.key.Kind.Name] != "":
			lines = append(lines, fmt.Sprintf("%s: Helm cannot create it together with its CRD. Take it out of extraObjects, and use %s or give its manifest to `slipway up`",
				o.key, instead[o.key.Kind.Name]))
		default:
			lines = append(lines, fmt.Sprintf("%s: install what provides %s %s first, or turn off the value that asks for it", o.key, o.key.Kind.APIVersion(), o.key.Kind.Name))
		}
	}
	if len(lines) > 0 {
		return errors.New("the values ask for objects of kinds that the cluster does not serve yet:" + bullets(lines))
	}
	return nil
}

package validate

import (
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

func TestANestedGeneratorIsHeldToTheInstalledRelease(t *testing.T) {
	set, findings := readStdin(`{apiVersion: argoproj.io/v1alpha1, kind: ApplicationSet, metadata: {name: fleet}, spec: {
  template: {metadata: {}, spec: {project: p, destination: {}}},
  generators: [{matrix: {generators: [{clusters: {}}, {matrix: {generators: [
    {clusters: {}}, {scmProvider: {github: {organization: o, excludeArchivedRepos: true}}}]}}]}}]}}`)
	specSchema, err := fieldpath.Parse("spec.versions[0].schema.openAPIV3Schema.properties.spec")
	if findings != nil || err != nil {
		t.Fatal(findings, err)
	}
	for release, refused := range map[string]bool{"3.4.3": true, "3.5.1": false} {
		installed := specSchema.Get(schema.CRDOf(schema.ApplicationSet, semver.MustParse(release)))[0].(map[string]any)
		got := Request{Installed: func(kube.Kind) schema.Installed { return installed }, MayUpgrade: true}.checkObjects(set.Objects)
		if Failed(got) != refused || (refused && !strings.Contains(got[0].Message, "needs Argo CD 3.5")) {
			t.Errorf("%s: %v", release, got)
		}
	}
}

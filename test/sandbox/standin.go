package sandbox

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/model/schema"
)

// writeStandIn writes the stand-in chart into dir. Its CRDs have the fields of that version of Argo CD, and go under
// definitions/, where a template picks them up.
func writeStandIn(dir, argoCDVersion string) error {
	release, err := semver.NewVersion(argoCDVersion)
	if err != nil {
		return fmt.Errorf("the version of Argo CD: %w", err)
	}
	chart, err := fs.Sub(standIn, "standin")
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, chart); err != nil {
		return err
	}
	files := map[string]string{}
	for _, kind := range []schema.Kind{schema.Application, schema.AppProject, schema.ApplicationSet} {
		definition := schema.CRDOf(kind, release)
		loosenGeneratorTemplates(definition, false)
		crd, err := json.Marshal(definition)
		if err != nil {
			return err
		}
		files[fmt.Sprintf("definitions/%s.json", kind)] = string(crd)
	}
	return WriteFiles(dir, files)
}

// loosenGeneratorTemplates makes the template inside each generator free-form. Those copies of the Application
// schema are nine tenths of the ApplicationSet CRD, and would cost every installation seconds of CPU.
func loosenGeneratorTemplates(node any, inGenerators bool) {
	switch node := node.(type) {
	case []any:
		for _, item := range node {
			loosenGeneratorTemplates(item, inGenerators)
		}
	case map[string]any:
		for key, child := range node {
			if inGenerators && key == "template" {
				node[key] = map[string]any{"type": "object", "x-kubernetes-preserve-unknown-fields": true}
				continue
			}
			loosenGeneratorTemplates(child, inGenerators || key == "generators")
		}
	}
}

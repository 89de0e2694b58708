package sandbox

import (
	"encoding/json"
	"fmt"
	"io/fs"
	"os"

	"github.com/slipway-cd/slipway/internal/schema"
)

// writeStandIn writes the stand-in chart into dir. Its CRDs come from the field table and go under definitions/,
// where a template picks them up.
func writeStandIn(dir string) error {
	chart, err := fs.Sub(standIn, "standin")
	if err != nil {
		return err
	}
	if err := os.CopyFS(dir, chart); err != nil {
		return err
	}
	files := map[string]string{}
	for _, kind := range []schema.Kind{schema.Application, schema.AppProject, schema.ApplicationSet} {
		crd, err := json.Marshal(schema.CRD(kind))
		if err != nil {
			return err
		}
		files[fmt.Sprintf("definitions/%s.json", kind)] = string(crd)
	}
	return WriteFiles(dir, files)
}

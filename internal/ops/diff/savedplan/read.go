// Package savedplan turns the JSON of a saved Terraform or OpenTofu plan into previews of what Argo CD will do.
// That JSON holds secrets in clear, so no error quotes a value from it.
package savedplan

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	tfjson "github.com/hashicorp/terraform-json"

	"github.com/slipway-cd/slipway/internal/data/manifest"
	"github.com/slipway-cd/slipway/internal/data/yamltext"
)

const (
	maxBytes = 512 << 20
	wayOut   = "Save a plan with `terraform plan -out=tfplan`, and pass what `terraform show -json tfplan` prints"
)

// document has the parts of a plan that a preview needs, and those that tell a plan from Terraform's other JSON.
// tfjson.Plan lacks errored, and would load two more copies of every resource.
type document struct {
	FormatVersion string                           `json:"format_version"`
	Errored       bool                             `json:"errored"`
	Changes       []*tfjson.ResourceChange         `json:"resource_changes"`
	Deferred      []*tfjson.DeferredResourceChange `json:"deferred_changes"`
	Config        *tfjson.Config                   `json:"configuration"`
	PlannedValues *struct{}                        `json:"planned_values"`

	StateValues *struct{} `json:"values"`
	Lineage     string    `json:"lineage"`
	LogLevel    string    `json:"@level"`
}

// Read reads a file, or manifest.Stdin. Every error is a fault of that input.
func Read(path string, stdin io.Reader) (*Plan, error) {
	raw, err := manifest.ReadRaw(path, stdin, maxBytes)
	var doc *document
	if err == nil {
		doc, err = parse(raw)
	}
	var plan *Plan
	if err == nil {
		plan, err = planOf(doc)
	}
	if err == nil {
		return plan, nil
	}
	fault := manifest.FaultOf(path, err)
	if fault.Line > 0 {
		return nil, fmt.Errorf("%s:%d: %s", fault.File, fault.Line, fault.Message)
	}
	return nil, fmt.Errorf("%s: %s", fault.File, fault.Message)
}

func parse(raw string) (*document, error) {
	switch {
	case strings.HasPrefix(raw, "PK\x03\x04"):
		return nil, refuse(0, "is the binary plan file. Pass what `terraform show -json tfplan` prints for it")
	case len(raw) > maxBytes:
		return nil, refuse(0, "is larger than the limit of 512 MiB. Plan a part of the configuration, with -target")
	}
	text, err := yamltext.Decode(raw)
	if err != nil {
		return nil, err
	}
	decoder := json.NewDecoder(strings.NewReader(text))
	decoder.UseNumber()
	var doc document
	err = decoder.Decode(&doc)
	lineAt := func(offset int64) int { return 1 + strings.Count(text[:min(int(offset), len(text))], "\n") }
	rest := strings.TrimSpace(text[decoder.InputOffset():])

	switch syntax, _ := errors.AsType[*json.SyntaxError](err); {
	case errors.Is(err, io.EOF):
		return nil, refuse(0, "is empty; check the command that was to write it. "+wayOut)
	case errors.Is(err, io.ErrUnexpectedEOF):
		return nil, refuse(0, "ends in the middle of its JSON. "+wayOut)
	case syntax != nil:
		return nil, refuse(lineAt(syntax.Offset-1), "is not JSON. "+wayOut+", with nothing added")
	case doc.LogLevel != "":
		return nil, refuse(0, "is the log that `terraform plan -json` prints, which has no values. "+wayOut)
	case rest != "":
		return nil, refuse(lineAt(int64(strings.LastIndex(text, rest))), "goes on after its JSON. "+wayOut+", with nothing added")
	case doc.StateValues != nil, doc.Lineage != "":
		return nil, refuse(0, "is a state, not a plan. "+wayOut)
	case doc.Errored:
		return nil, refuse(0, "is a plan that ended in an error, so it lacks changes. Fix that error and plan again")
	case err != nil, doc.FormatVersion == "", doc.PlannedValues == nil:
		return nil, refuse(0, "is not the JSON of a plan. "+wayOut)
	case (&tfjson.Plan{FormatVersion: doc.FormatVersion}).Validate() != nil:
		return nil, refuse(0, "has a format_version that this Slipway cannot read. Upgrade Slipway")
	}
	return &doc, nil
}

func refuse(line int, message string) error {
	return &yamltext.Error{Line: line, Err: errors.New(message)}
}

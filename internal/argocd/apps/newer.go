package apps

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strings"
	"time"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// markZeros holds the schema.ZerosDigest of the spec that was last written. It tells a value that Argo CD has dropped
// since from one that was never sent.
const markZeros = kube.MarkPrefix + "zeros"

// schemaPatience is the most that a run waits for a CRD, which it can do without.
const schemaPatience = 30 * time.Second

// Installed returns what the cluster's CRD says of a kind's spec, as of the first call for that kind. It is nil if that
// cannot be read. Every write is strict, so the API server still refuses a field that the CRD lacks.
func (a Argo) Installed(ctx context.Context, kind kube.Kind) schema.Installed {
	ctx, cancel := context.WithTimeout(ctx, schemaPatience)
	defer cancel()
	installed, _ := a.Client.SpecSchema(ctx, kind)
	return installed
}

// hasSpec reports whether a write of spec would change nothing that Argo CD keeps.
func hasSpec(live *kube.Object, kind schema.Kind, spec map[string]any, ignore []fieldpath.Path) bool {
	if live.GetAnnotations()[markZeros] == schema.ZerosDigest(kind, spec) {
		return len(schema.Edits(kind, spec, SpecOf(live), ignore)) == 0
	}
	return len(schema.Drift(kind, spec, SpecOf(live), ignore)) == 0
}

// setSpec replaces an object's spec, but for what schema.ToWrite carries over.
func setSpec(obj *kube.Object, kind schema.Kind, spec map[string]any, ignore []fieldpath.Path) {
	obj.Object["spec"] = schema.ToWrite(kind, spec, SpecOf(obj), ignore)
	kube.SetAnnotation(obj, markZeros, schema.ZerosDigest(kind, spec))
}

// unknownField is how the API server's strict validation names a field that it would otherwise drop.
var unknownField = regexp.MustCompile(`unknown field "spec\.([^"]+)"`)

// ExplainNewerFields restates the refusal of fields that the installed CRD lacks. Other errors stay as they are.
func ExplainNewerFields(key kube.Key, err error) error {
	refusal, ok := errors.AsType[*apierrors.StatusError](err)
	if !ok || !kube.HasFault(err, kube.Rejected) {
		return err
	}
	var lines []string
	for _, match := range unknownField.FindAllStringSubmatch(refusal.Error(), -1) {
		path, parseErr := fieldpath.Parse(match[1])
		release, known := schema.Since(SchemaKind(key.Kind), path)
		switch {
		case parseErr != nil || !known:
			line := fmt.Sprintf("spec.%s is misspelt, or needs an Argo CD newer than %s", match[1], schema.ArgoCDVersion)
			if hint := schema.Hint(SchemaKind(key.Kind), path); hint != "" {
				line += "; " + hint
			}
			lines = append(lines, line)
		case release == "":
			lines = append(lines, fmt.Sprintf("spec.%s is in Argo CD 2.12, the oldest that Slipway supports", match[1]))
		default:
			lines = append(lines, fmt.Sprintf("spec.%s needs Argo CD %s or later", match[1], release))
		}
	}
	if len(lines) == 0 {
		return err
	}
	return fmt.Errorf("%s has fields that the installed Argo CD does not know, so it was not written:\n  %s\nUpgrade Argo CD with its CRDs, or leave them out",
		key, strings.Join(lines, "\n  "))
}

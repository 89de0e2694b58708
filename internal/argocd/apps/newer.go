package apps

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	apierrors "k8s.io/apimachinery/pkg/api/errors"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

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
			lines = append(lines, fmt.Sprintf("spec.%s is misspelt, or needs an Argo CD newer than %s", match[1], schema.ArgoCDVersion))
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

package manifest

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-cd/slipway/internal/credentials"
	"github.com/slipway-cd/slipway/internal/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/schema"
)

// The API server's limits. That of etcd is a default, which a cluster may raise.
const (
	maxRequestBytes    = 3 << 20
	maxEtcdBytes       = 3 << 19
	maxSecretBytes     = 1 << 20
	maxAnnotationBytes = 256 << 10
)

// Check validates objects, and each application against its project if that is
// among them. allowUnknown holds paths below spec that the field table need not
// know. The findings are in the order of the objects, then of lines.
func Check(objects []Object, allowUnknown []fieldpath.Path) []Finding {
	byObject := make([][]Finding, len(objects))
	projects := map[string][]Object{}
	for i, o := range objects {
		byObject[i] = append(checkMetadata(o), checkSize(o)...)
		if o.Key.Kind == kube.Secret {
			byObject[i] = append(byObject[i], checkSecret(o)...)
		} else if o.Spec() != nil {
			byObject[i] = append(byObject[i], located(o, schema.ValidateNamed(schema.Kind(o.Key.Kind.Name), o.Key.Name, o.Spec(), allowUnknown))...)
		}
		if o.Key.Kind == kube.AppProject && o.Spec() != nil && !Failed(byObject[i]) {
			projects[o.Key.Name] = append(projects[o.Key.Name], withScopedSecrets(o, objects))
		}
	}
	for i, o := range objects {
		if o.Key.Kind == kube.Application && o.Spec() != nil && !Failed(byObject[i]) {
			byObject[i] = append(byObject[i], checkPermitted(o, projects)...)
		}
		slices.SortStableFunc(byObject[i], func(a, b Finding) int { return cmp.Compare(a.Line, b.Line) })
	}
	return slices.Concat(byObject...)
}

func located(o Object, findings []schema.Finding) []Finding {
	out := make([]Finding, len(findings))
	for i, f := range findings {
		out[i] = o.finding(fieldpath.Keys("spec").Join(f.Path), "%s", f.Message)
		out[i].Warning = f.Warning
	}
	return out
}

func checkMetadata(o Object) []Finding {
	var findings []Finding
	report := func(err error, keys ...string) {
		if err != nil {
			findings = append(findings, o.finding(fieldpath.Keys("metadata").Join(fieldpath.Keys(keys...)), "%v", err))
		}
	}
	report(kube.CheckName(o.Key.Name), "name")
	if o.Key.Namespace != "" {
		report(kube.CheckNamespace(o.Key.Namespace), "namespace")
	}
	labels := o.Content.GetLabels()
	for _, key := range slices.Sorted(maps.Keys(labels)) {
		report(cmp.Or(kube.CheckMetadataKey(key), kube.CheckLabelValue(labels[key])), "labels", key)
	}
	for _, key := range slices.Sorted(maps.Keys(o.Content.GetAnnotations())) {
		// Unlike a label's, an annotation's prefix may have capitals.
		report(kube.CheckMetadataKey(strings.ToLower(key)), "annotations", key)
	}
	for i, finalizer := range o.Content.GetFinalizers() {
		if len(validation.IsQualifiedName(finalizer)) > 0 {
			findings = append(findings, o.finding(fieldpath.Keys("metadata", "finalizers").Index(i), "is not a valid name for a finalizer"))
		}
	}
	return findings
}

func checkSize(o Object) []Finding {
	size := func(m map[string]string) (total int) {
		for key, value := range m {
			total += len(key) + len(value)
		}
		return total
	}
	encoded, _ := json.Marshal(o.Content.Object) // it is JSON-shaped
	switch {
	case size(o.Content.GetAnnotations()) > maxAnnotationBytes:
		return []Finding{o.finding(fieldpath.Keys("metadata", "annotations"), "larger than the 256 KiB that Kubernetes allows")}
	case size(o.SecretData()) > maxSecretBytes:
		return []Finding{o.finding(nil, "larger than the 1 MiB that Kubernetes allows a Secret")}
	case len(encoded) > maxRequestBytes:
		return []Finding{o.finding(nil, "larger than the 3 MiB that the API server accepts; move inline values to a file in the repository")}
	case len(encoded) > maxEtcdBytes:
		warning := o.finding(nil, "larger than the 1.5 MiB that most clusters store; move inline values to a file in the repository")
		warning.Warning = true
		return []Finding{warning}
	}
	return nil
}

// secretNeeds gives, for each type of Secret that Argo CD reads, the key without which it is useless.
var secretNeeds = map[string]string{
	"cluster": "server", "repository": "url", "repo-creds": "url",
	"repository-write": "url", "repo-write-creds": "url", "scm-creds": "",
}

func checkSecret(o Object) []Finding {
	var findings []Finding
	data := o.SecretData()
	at := func(key string) fieldpath.Path {
		plain, encoded := fieldpath.Keys("stringData", key), fieldpath.Keys("data", key)
		_, plainSteps := o.locate(plain)
		if _, encodedSteps := o.locate(encoded); encodedSteps > plainSteps {
			return encoded
		}
		return plain
	}
	secretType := o.Content.GetLabels()[credentials.TypeLabel]
	if key, known := secretNeeds[secretType]; !known {
		warning := o.finding(fieldpath.Keys("metadata", "labels", credentials.TypeLabel), "Argo CD ignores a Secret unless its type is one of %s", strings.Join(slices.Sorted(maps.Keys(secretNeeds)), ", "))
		warning.Warning = true
		findings = append(findings, warning)
	} else if key != "" && data[key] == "" {
		findings = append(findings, o.finding(at(key), "a %s Secret needs this key", secretType))
	}
	if config := data["config"]; secretType == "cluster" && config != "" && json.Unmarshal([]byte(config), new(map[string]any)) != nil {
		findings = append(findings, o.finding(at("config"), "must be a JSON object"))
	}
	for _, key := range slices.Sorted(maps.Keys(data)) {
		if len(validation.IsConfigMapKey(key)) > 0 {
			findings = append(findings, o.finding(at(key), "a key may hold only letters, digits, '-', '_' and '.'"))
		}
	}
	if kind := credentials.KindOf(o.Content); kind != nil && !Failed(findings) {
		if _, err := kind.Read(o.Content); err != nil {
			findings = append(findings, o.finding(nil, "not a usable %s: %v", kind.Noun, err))
		}
	}
	return findings
}

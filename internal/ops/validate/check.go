package validate

import (
	"cmp"
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// checkObjects checks each object, and each application against its project if that is among them.
func (r Request) checkObjects(objects []Object) []Finding {
	var findings []Finding
	projects := newProjects(objects)
	isProject := func(o Object) bool { return o.Key.Kind == kube.AppProject }
	onlyProjects := slices.DeleteFunc(slices.Clone(objects), func(o Object) bool { return !isProject(o) })
	// Projects go first, since an application is held only to one that has no fault.
	for _, o := range append(onlyProjects, slices.DeleteFunc(slices.Clone(objects), isProject)...) {
		own := r.checkObject(o)
		if valid := o.Spec() != nil && !Failed(own); valid && isProject(o) {
			projects.add(o)
		} else if valid && o.Key.Kind == kube.Application {
			own = append(own, projects.check(o)...)
		}
		if findings = append(findings, own...); len(findings) > maxFindings {
			return append(findings, o.fault(nil, tooManyFindings))
		}
	}
	return findings
}

func (r Request) checkObject(o Object) []Finding {
	findings := checkSize(o)
	if Failed(findings) {
		return findings
	}
	findings = append(checkMetadata(o), findings...)
	if o.Key.Kind == kube.Secret {
		return append(findings, checkSecret(o)...)
	}
	if o.Spec() == nil {
		return findings
	}
	return append(findings, specFindings(o, r.checkSpec(o))...)
}

// specFindings gives the findings about an object's spec their file and lines.
func specFindings(o Object, findings []schema.Finding) []Finding {
	out := make([]Finding, len(findings))
	for i, f := range findings {
		out[i] = o.fault(fieldpath.Keys("spec").Join(f.Path), "%s", f.Message)
		out[i].Warning = f.Warning
	}
	return out
}

func checkMetadata(o Object) []Finding {
	var findings []Finding
	report := func(err error, keys ...string) {
		if err != nil {
			findings = append(findings, o.fault(fieldpath.Keys("metadata").Join(fieldpath.Keys(keys...)), "%v", err))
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
	if o.Key.Kind == kube.Application || o.Key.Kind == kube.ApplicationSet {
		_, err := graph.WaveOf(o.Content.GetAnnotations())
		report(err, "annotations", graph.WaveAnnotation)
	}
	for i, finalizer := range o.Content.GetFinalizers() {
		if len(validation.IsQualifiedName(finalizer)) > 0 {
			findings = append(findings, o.fault(fieldpath.Keys("metadata", "finalizers").Index(i), "is not a valid name for a finalizer"))
		}
	}
	return findings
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
		_, plainSteps := o.place.Follow(plain)
		if _, encodedSteps := o.place.Follow(encoded); encodedSteps > plainSteps {
			return encoded
		}
		return plain
	}
	secretType := o.Content.GetLabels()[credentials.TypeLabel]
	if key, known := secretNeeds[secretType]; !known {
		findings = append(findings, o.warning(fieldpath.Keys("metadata", "labels", credentials.TypeLabel), "Argo CD ignores a Secret unless its type is one of %s", strings.Join(slices.Sorted(maps.Keys(secretNeeds)), ", ")))
	} else if key != "" && data[key] == "" {
		findings = append(findings, o.fault(at(key), "a %s Secret needs this key", secretType))
	}
	if config := data["config"]; secretType == "cluster" && config != "" && json.Unmarshal([]byte(config), new(map[string]any)) != nil {
		findings = append(findings, o.fault(at("config"), "must be a JSON object"))
	}
	for _, key := range slices.Sorted(maps.Keys(data)) {
		if len(validation.IsConfigMapKey(key)) > 0 {
			findings = append(findings, o.fault(at(key), "a key may hold only letters, digits, '-', '_' and '.'"))
		}
	}
	if kind := credentials.KindOf(o.Content); kind != nil && !Failed(findings) {
		fields, err := kind.Read(o.Content)
		if err != nil {
			findings = append(findings, o.fault(nil, "not a usable %s: %v", kind.Noun, err))
		}
		for _, problem := range kind.CheckScheme(fields) {
			findings = append(findings, o.fault(at(kind.AsInManifest(problem).Argument), "%v", problem.Err))
		}
	}
	return findings
}

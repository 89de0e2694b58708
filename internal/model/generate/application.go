package generate

import (
	"encoding/json"
	"errors"
	"maps"
	"strings"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	kubejson "k8s.io/apimachinery/pkg/util/json"
	"k8s.io/apimachinery/pkg/util/strategicpatch"
	"k8s.io/apimachinery/pkg/util/validation"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/graph"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// overlay returns a generator's own template with its empty fields taken from the set's.
func overlay(own any, base object) object {
	fields, _ := own.(object)
	out := object{}
	maps.Copy(out, base)
	for key, value := range fields {
		_, isMap := value.(object)
		inner, bothMaps := base[key].(object)
		empty := value == nil || value == "" || value == false || values.Equal(value, 0) || values.Equal(value, []any{})
		if isMap && bothMaps && key != "valuesObject" {
			out[key] = overlay(value, inner)
		} else if !empty || base[key] == nil {
			out[key] = value
		}
	}
	return out
}

// draft is the part of an application that a set decides.
type draft struct {
	Metadata struct {
		Name        string            `json:"name"`
		Labels      map[string]string `json:"labels,omitempty"`
		Annotations map[string]string `json:"annotations,omitempty"`
		Finalizers  []string          `json:"finalizers,omitempty"`
	} `json:"metadata"`
	Spec object `json:"spec"`
}

func (r *run) application(set *kube.Object, template, params object) (*kube.Object, error) {
	at := fieldpath.Keys("spec", "template")
	// With no parameters at all, the controller neither fills the template in nor adds its finalizer.
	var filled any = template
	if len(params) > 0 {
		var err error
		if filled, err = r.fillAll(at, template, params, nil); err != nil {
			return nil, err
		}
	}
	var d draft
	if convert(filled, &d) != nil {
		return nil, &InvalidError{at, "a field has the wrong type"}
	}
	if len(params) > 0 && len(d.Metadata.Finalizers) == 0 && !r.SyncPolicy.PreserveResourcesOnDeletion {
		d.Metadata.Finalizers = []string{graph.ResourcesFinalizer}
	}
	if r.TemplatePatch != nil {
		if err := r.patch(&d, params); err != nil {
			return nil, err
		}
	}
	if len(validation.IsDNS1123Subdomain(d.Metadata.Name)) > 0 {
		return nil, &InvalidError{at.Key("metadata").Key("name"), "gives a name that Kubernetes refuses; check that each parameter in it exists, and has only lower-case letters, digits, - and ."}
	}
	if err := r.spend(d.Spec); err != nil {
		return nil, err
	}
	d.Spec = schema.Clean(schema.Application, d.Spec)
	app := &kube.Object{}
	if err := convert(d, &app.Object); err != nil {
		return nil, err
	}
	app.SetAPIVersion(kube.Application.APIVersion())
	app.SetKind(kube.Application.Name)
	app.SetNamespace(set.GetNamespace())
	app.SetOwnerReferences([]metav1.OwnerReference{{
		APIVersion: kube.ApplicationSet.APIVersion(), Kind: kube.ApplicationSet.Name, Name: set.GetName(), UID: set.GetUID(),
		Controller: new(true), BlockOwnerDeletion: new(true),
	}})
	return app, nil
}

// patch applies the set's templatePatch, a strategic merge patch that cannot change the project.
func (r *run) patch(d *draft, params object) error {
	at := fieldpath.Keys("spec", "templatePatch")
	text, err := r.fill(at, *r.TemplatePatch, params)
	if err != nil {
		return err
	}
	var patch, app object
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		err = json.Unmarshal([]byte(text), &patch)
	} else {
		err = readYAML(text, &patch)
	}
	if err != nil {
		return orInvalid(err, at, "does not give a map in YAML or JSON")
	}
	if patch["operation"] != nil {
		return &UnsupportedError{at, "a patch that starts an operation"}
	}
	if err := convert(d, &app); err != nil {
		return err
	}
	project := d.Spec["project"]
	if app, err = strategicpatch.StrategicMergeMapPatchUsingLookupPatchMeta(app, patch, patchRules("")); errors.Is(err, errNestedValues) {
		return &InvalidError{at, errNestedValues.Error()}
	}
	if *d = (draft{}); err != nil || convert(app, d) != nil || d.Spec == nil {
		return &InvalidError{at, "does not fit an application; check its directives, and that labels and annotations are strings"}
	}
	d.Spec["project"] = project
	for _, finding := range schema.CheckTypes(schema.Application, d.Spec) {
		if _, known := schema.Since(schema.Application, finding.Path); !known {
			return &UnsupportedError{at, "the unknown field spec." + finding.Path.String()}
		}
		// The controller writes a required field that is missing as an empty one.
		if len(finding.Path.Get(d.Spec)) > 0 {
			return &InvalidError{at, finding.String()}
		}
	}
	return nil
}

// patchRules tells a strategic merge how to treat the fields below the one that it names.
type patchRules string

var errNestedValues = errors.New("cannot patch a map or a list that the template's valuesObject has too; set it in only one of them")

func (p patchRules) Name() string { return string(p) }

func (p patchRules) LookupPatchMetadataForStruct(key string) (strategicpatch.LookupPatchMeta, strategicpatch.PatchMeta, error) {
	var meta strategicpatch.PatchMeta
	if p == "valuesObject" {
		return nil, meta, errNestedValues
	}
	if key == "finalizers" {
		meta.SetPatchStrategies([]string{"merge"})
	}
	return patchRules(key), meta, nil
}

func (p patchRules) LookupPatchMetadataForSlice(key string) (strategicpatch.LookupPatchMeta, strategicpatch.PatchMeta, error) {
	return p.LookupPatchMetadataForStruct(key)
}

// convert copies a value by way of JSON. Whole numbers become int64, as in an object from the cluster.
func convert(from, into any) error {
	text, err := json.Marshal(from)
	if err != nil {
		return err
	}
	return kubejson.Unmarshal(text, into)
}

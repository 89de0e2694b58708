package schema

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"
	"k8s.io/apiextensions-apiserver/pkg/apis/apiextensions"
	apiextensionsv1 "k8s.io/apiextensions-apiserver/pkg/apis/apiextensions/v1"
	structural "k8s.io/apiextensions-apiserver/pkg/apiserver/schema"
	"k8s.io/apimachinery/pkg/runtime"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// upstreamCRDs holds Argo CD's CRDs, a folder a release, where a checkout has them beside it. ARGOCD_CRDS names another place.
const upstreamCRDs = "../../../../shared/crds"

func pinnedCRD(kind Kind) object { return CRDOf(kind, semver.MustParse(ArgoCDVersion)) }

var kinds = []Kind{Application, AppProject, ApplicationSet}

func at(t *testing.T, root any, path string) any {
	t.Helper()
	if found := paths(t, path)[0].Get(root); len(found) > 0 {
		return found[0]
	}
	return nil
}

const specSchema = "spec.versions[0].schema.openAPIV3Schema.properties.spec"

func upstream(t *testing.T, version string, kind Kind) object {
	t.Helper()
	folder := filepath.Join(cmp.Or(os.Getenv("ARGOCD_CRDS"), upstreamCRDs), "v"+version)
	if _, err := os.Stat(folder); errors.Is(err, fs.ErrNotExist) {
		t.Skipf("Argo CD's CRDs are not at %s", folder)
	}
	text, err := os.ReadFile(filepath.Join(folder, strings.ToLower(string(kind))+"-crd.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	return parse(t, string(text))
}

// shape reduces an OpenAPI schema to names, types and required fields.
func shape(schema any) object {
	out := object{}
	for key, value := range schema.(object) {
		switch key {
		case "type", "format", "required", "anyOf", "x-kubernetes-int-or-string", "x-kubernetes-preserve-unknown-fields":
			out[key] = value
		case "items", "additionalProperties":
			out[key] = shape(value)
		case "properties":
			properties := object{}
			for name, property := range value.(object) {
				properties[name] = shape(property)
			}
			out[key] = properties
		}
	}
	return out
}

func TestTheTableAgreesWithThePinnedCRDs(t *testing.T) {
	for _, version := range []string{"3.4.3", ArgoCDVersion} {
		t.Run(version, func(t *testing.T) { agreesWith(t, version) })
	}
}

func agreesWith(t *testing.T, version string) {
	for _, kind := range kinds {
		theirs, ours := upstream(t, version, kind), CRDOf(kind, semver.MustParse(version))
		if diff := differences(shape(at(t, theirs, specSchema)), shape(at(t, ours, specSchema)), nil); diff != nil {
			t.Errorf("%s differs at %v", kind, diff)
		}
		for _, path := range []string{"metadata", "spec.group", "spec.names", "spec.scope", "spec.versions[0].name", "spec.versions[0].subresources.status"} {
			if differences(at(t, theirs, path), at(t, ours, path), nil) != nil {
				t.Errorf("%s: %s is %v, upstream %v", kind, path, at(t, ours, path), at(t, theirs, path))
			}
		}
	}
}

func TestTheTableHasEveryFieldOfTheOldestRelease(t *testing.T) {
	for _, kind := range kinds {
		theirs, ours := shape(at(t, upstream(t, "2.12.3", kind), specSchema)), shape(at(t, pinnedCRD(kind), specSchema))
		for _, path := range differences(theirs, ours, nil) {
			if len(path.Get(theirs)) > 0 && !slices.Contains(path, fieldpath.Step{Key: "required"}) {
				t.Errorf("%s differs at %s", kind, path)
			}
		}
	}
}

func TestCRDsAreStructural(t *testing.T) {
	for _, kind := range kinds {
		var crd apiextensionsv1.CustomResourceDefinition
		if err := runtime.DefaultUnstructuredConverter.FromUnstructuredWithValidation(pinnedCRD(kind), &crd, true); err != nil {
			t.Fatal(err)
		}
		var props apiextensions.JSONSchemaProps
		if err := apiextensionsv1.Convert_v1_JSONSchemaProps_To_apiextensions_JSONSchemaProps(crd.Spec.Versions[0].Schema.OpenAPIV3Schema, &props, nil); err != nil {
			t.Fatal(err)
		}
		s, err := structural.NewStructural(&props)
		if err != nil {
			t.Fatal(err)
		}
		if faults := structural.ValidateStructural(nil, s); len(faults) > 0 {
			t.Errorf("%s: %v", kind, faults)
		}
	}
}

func TestTraitsNameFieldsOfTheTable(t *testing.T) {
	for _, traits := range []map[fieldType][]string{required, zeroMatters} {
		for owner, names := range traits {
			for _, name := range names {
				if owner.fields()[name] == "" {
					t.Errorf("the table has no %s.%s", owner, name)
				}
			}
		}
	}
	for _, name := range emptyIsAbsent {
		if name.fields() == nil {
			t.Errorf("the table has no %s", name)
		}
	}
}

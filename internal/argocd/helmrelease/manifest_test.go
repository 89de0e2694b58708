package helmrelease

import (
	"fmt"
	"strings"
	"testing"
)

func TestACRDsSpecIsReadOnlyWhenAskedFor(t *testing.T) {
	const crd = "# Source: crd.yaml\napiVersion: apiextensions.k8s.io/v1\nkind: CustomResourceDefinition\n"
	for document, skipped := range map[string]bool{
		crd + "metadata: {name: a}\nspec:\n  group: g": true,
		crd + "spec:\n  group: g\nmetadata: {name: a}": false,
	} {
		entries, err := ParseManifest(document)
		if err != nil || len(entries) != 1 || entries[0].Object.GetName() != "a" || (entries[0].Object.Object["spec"] == nil) != skipped {
			t.Fatalf("got %v, %v", entries, err)
		}
		if err := entries[0].LoadSpec(); err != nil || fmt.Sprint(entries[0].Object.Object["spec"]) != "map[group:g]" {
			t.Fatalf("got %v, %v", entries[0].Object, err)
		}
	}
}

func TestAManifestIsReadInOrderAsTheAPIServerWouldStoreIt(t *testing.T) {
	manifest := "# Source: empty.yaml\n---\n{apiVersion: v1, kind: List, items: [{apiVersion: v1, kind: Secret, metadata: {name: s}, stringData: {key: a}}]}\n"
	want := "s"
	for i := range 11 {
		manifest += fmt.Sprintf("---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: c%d}}\n", i)
		want += fmt.Sprint("c", i)
	}
	entries, err := ParseManifest(manifest)
	got := ""
	for _, entry := range entries {
		got += entry.Object.GetName()
	}
	if err != nil || got != want {
		t.Fatalf("got %s, %v", got, err)
	}
	if secret := entries[0].Object.Object; fmt.Sprint(secret["data"], secret["stringData"]) != "map[key:YQ==] map[]" {
		t.Errorf("the Secret is %v", secret)
	}
}

func TestABadDocumentIsNamedByItsTemplate(t *testing.T) {
	if _, err := ParseManifest("# Source: extra.yaml\nkind: ConfigMap"); err == nil || !strings.Contains(err.Error(), "extra.yaml") {
		t.Fatalf("an object without a name: %v", err)
	}
}

package main

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

const swagger = `{"definitions": {
	"v1alpha1ApplicationSpec": {"properties": {
		"target": {"$ref": "#/definitions/v1alpha1KustomizeResId"},
		"count": {"$ref": "#/definitions/intstrIntOrString", "description": "left out"}}},
	"v1alpha1KustomizeResId": {"properties": {"name": {"type": "string"}}},
	"v1alpha1AppProjectSpec": {"properties": {"labels": {"type": "object", "additionalProperties": {"type": "boolean"}}}},
	"v1alpha1ApplicationSetSpec": {"properties": {"sets": {"type": "array", "items": {"$ref": "#/definitions/v1alpha1ApplicationSetSpec"}}}},
	"v1alpha1Unused": {"properties": {"a": {"type": "string"}}}}}`

func TestTableFromAServer(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, map[string]string{"/swagger.json": swagger, "/other.json": "{}"}[r.URL.Path])
	}))
	defer server.Close()

	var out, got bytes.Buffer
	if err := run([]string{server.URL + "/swagger.json"}, &out); err != nil {
		t.Fatal(err)
	}
	const want = `{"AppProjectSpec":{"labels":"{}boolean"},"ApplicationSetSpec":{"sets":"[]ApplicationSetSpec"},"ApplicationSpec":{"count":"int-or-string","name":"string"}}`
	if err := json.Compact(&got, out.Bytes()); err != nil || got.String() != want {
		t.Errorf("got %s, %v", &got, err)
	}
	if err := run([]string{server.URL + "/other.json"}, io.Discard); err == nil || !strings.Contains(err.Error(), "is this Argo CD's") {
		t.Errorf("another document gave %v", err)
	}
}

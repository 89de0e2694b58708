// Command generate writes the field table of package schema from the
// /swagger.json of an Argo CD server, given as a URL or a file:
//
//	go run ./internal/model/schema/generate http://localhost:8080/swagger.json > internal/model/schema/fields.json
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"os"
	"path"
	"regexp"
	"strings"
	"time"
)

// definition is the part of a Swagger schema that gives names and types.
type definition struct {
	Ref                  string                `json:"$ref"`
	Type                 string                `json:"type"`
	Items                *definition           `json:"items"`
	Properties           map[string]definition `json:"properties"`
	AdditionalProperties *definition           `json:"additionalProperties"`
}

// Swagger describes Argo CD's protobuf messages. These have another form in JSON.
var (
	opaque  = map[string]string{"intstrIntOrString": "int-or-string", "runtimeRawExtension": "object", "v1JSON": "any"}
	inlined = map[string]bool{"#/definitions/v1alpha1KustomizeResId": true, "#/definitions/v1alpha1KustomizeGvk": true}
)

var packagePrefix = regexp.MustCompile(`^(application)?v1(alpha1)?`)

type generator struct {
	Definitions map[string]definition `json:"definitions"`
	table       map[string]map[string]string
}

func main() {
	if err := run(os.Args[1:], os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, "generate:", err)
		os.Exit(1)
	}
}

func run(args []string, out io.Writer) error {
	if len(args) != 1 {
		return errors.New("give the URL or file of Argo CD's swagger.json")
	}
	data, err := read(args[0])
	if err != nil {
		return err
	}
	g := generator{table: map[string]map[string]string{}}
	if err := json.Unmarshal(data, &g); err != nil {
		return fmt.Errorf("%s: %w", args[0], err)
	}
	for _, kind := range []string{"Application", "AppProject", "ApplicationSet"} {
		if _, err := g.typeOf(definition{Ref: "v1alpha1" + kind + "Spec"}); err != nil {
			return err
		}
	}
	encoder := json.NewEncoder(out)
	encoder.SetIndent("", "  ")
	return encoder.Encode(g.table)
}

func read(source string) ([]byte, error) {
	if !strings.HasPrefix(source, "http://") && !strings.HasPrefix(source, "https://") {
		return os.ReadFile(source)
	}
	ctx, cancel := context.WithTimeout(context.Background(), time.Minute)
	defer cancel()
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, source, nil)
	if err != nil {
		return nil, err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return nil, err
	}
	defer func() { _ = response.Body.Close() }()
	if response.StatusCode != http.StatusOK {
		return nil, fmt.Errorf("%s: %s", source, response.Status)
	}
	return io.ReadAll(response.Body)
}

// typeOf spells the type of d, and adds the named types it uses to the table.
func (g *generator) typeOf(d definition) (string, error) {
	switch {
	case d.Items != nil:
		element, err := g.typeOf(*d.Items)
		return "[]" + element, err
	case d.AdditionalProperties != nil:
		element, err := g.typeOf(*d.AdditionalProperties)
		return "{}" + element, err
	case d.Type == "string" || d.Type == "boolean" || d.Type == "integer":
		return d.Type, nil
	case d.Ref == "":
		return "", fmt.Errorf("unsupported type %q", d.Type)
	}
	if spelling, ok := opaque[path.Base(d.Ref)]; ok {
		return spelling, nil
	}
	name := packagePrefix.ReplaceAllString(path.Base(d.Ref), "")
	if g.table[name] != nil {
		return name, nil
	}
	g.table[name] = map[string]string{} // ends a recursion
	var err error
	g.table[name], err = g.fields(d.Ref)
	return name, err
}

func (g *generator) fields(ref string) (map[string]string, error) {
	d, ok := g.Definitions[path.Base(ref)]
	if !ok {
		return nil, fmt.Errorf("no definition of %s; is this Argo CD's swagger.json?", ref)
	}
	fields := map[string]string{}
	for name, property := range d.Properties {
		var err error
		if inlined[property.Ref] {
			var inner map[string]string
			inner, err = g.fields(property.Ref)
			maps.Copy(fields, inner)
		} else {
			fields[name], err = g.typeOf(property)
		}
		if err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
	}
	return fields, nil
}

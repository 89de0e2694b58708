package fieldpath

import (
	"fmt"
	"strings"
	"testing"
)

func pod() map[string]any {
	return map[string]any{"a/b": map[string]any{"~": nil, "0": "zero"}, "containers": []any{
		map[string]any{"name": "web", "port": int64(80), "password": "hunter2"},
		map[string]any{"name": "proxy", "port": int64(81)},
		map[string]any{"name": "logs"},
	}}
}

func TestAtPointer(t *testing.T) {
	for pointer, want := range map[string]Path{
		"/a~1b/~0":           Keys("a/b", "~"),
		"/a~1b/0":            Keys("a/b", "0"),
		"/containers/1/port": Keys("containers").Index(1).Key("port"),
		"/containers/2/port": nil,
		"/containers/3":      nil,
		"/containers/name":   nil,
		"containers":         nil,
		"":                   nil,
	} {
		got := AtPointer(pod(), pointer)
		if want == nil && got != nil || want != nil && fmt.Sprint(got) != fmt.Sprint([]Path{want}) {
			t.Errorf("%q: got %v, want %v", pointer, got, want)
		}
	}
}

func TestAtQuery(t *testing.T) {
	t.Setenv("CONTAINER", "web")
	for query, want := range map[string]string{
		`.containers[].port`:                              "[containers[0].port containers[1].port]",
		`.containers[] | select(.port > 80)`:              "[containers[1]]",
		`.containers[-1], .missing.field`:                 "[containers[2]]",
		`.containers[1:]`:                                 "[containers[1] containers[2]]",
		`.containers[1:][].port`:                          "[containers[1].port]",
		`.containers[] | select(.name == $ENV.CONTAINER)`: "[]",
		`.containers[0].password[]`:                       "fails on this object",
		`.containers[`:                                    "not a jq expression",
		`input`:                                           "not a jq expression",
		`def f: ., f; f`:                                  "the jq expression",
	} {
		paths, err := AtQuery(pod(), query)
		got := fmt.Sprint(paths)
		if err != nil {
			got = err.Error()
		}
		if !strings.Contains(got, want) || strings.Contains(got, "hunter2") {
			t.Errorf("%s: got %s, want %s", query, got, want)
		}
	}
}

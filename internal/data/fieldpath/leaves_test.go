package fieldpath_test

import (
	"fmt"
	"iter"
	"testing"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

func TestLeavesAndScalars(t *testing.T) {
	root := map[string]any{"d": "x", "c": nil, "b": []any{1, map[string]any{"k": 2}, nil, []any{}}, "a": map[string]any{"empty": map[string]any{}, "n": 3}}
	spell := func(all iter.Seq2[fieldpath.Path, any]) (text string) {
		for range all {
			break // Stopping early must not panic.
		}
		for at, value := range all {
			text += fmt.Sprintf("%s=%v;", at, value)
		}
		return text
	}
	for _, c := range [][2]string{
		{spell(fieldpath.Leaves(root)), "a.empty=map[];a.n=3;b=[1 map[k:2] <nil> []];c=<nil>;d=x;"},
		{fmt.Sprint(fieldpath.LeafPaths(root)), "[a.n b c d]"},
		{spell(fieldpath.Scalars(root)), "a.n=3;b[0]=1;b[1].k=2;d=x;"},
		{spell(fieldpath.Leaves(nil)), ""},
		{spell(fieldpath.Scalars("x")), "=x;"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %s, want %s", c[0], c[1])
		}
	}
}

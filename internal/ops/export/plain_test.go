package export

import (
	"strings"
	"testing"
)

func TestOnlyWhatTerraformSpellsRightlyIsGenerated(t *testing.T) {
	nested := func(value any) any { return map[string]any{"values": []any{value}} }
	for name, tc := range map[string]struct {
		argument any
		reason   string
	}{
		"template sequences":     {nested("${a} $${a} %{b} \"c\"\n\x1b"), ""},
		"numbers and nulls":      {nested([]any{nil, 0.1, 1e30, int64(9007199254740993), map[string]any{}}), ""},
		"for as a later key":     {nested(map[string]any{"alert": "up", "for": "5m", "null": true}), ""},
		"for as the first key":   {nested(map[string]any{"for": "5m", "severity": "page"}), "wrongly"},
		"JSON within a spec":     {nested(`{"b": 1, "a": 2}`), ""},
		"JSON as jsonencode has": {`{"a":2,"b":1}`, ""},
		"JSON laid out by hand":  {`{"b": 1, "a": 2}`, "wrongly"},
		"a number as text":       {"1.0", ""},
		"a variable":             {nested(expression("var.password")), "secret"},
		"a variable in text":     {nested(template{"password: ", expression("var.password")}), "secret"},
	} {
		if got := whyNotGenerated(map[string]any{"argument": tc.argument}); (got == "") != (tc.reason == "") || !strings.Contains(got, tc.reason) {
			t.Errorf("%s: got %q, want %q", name, got, tc.reason)
		}
	}
}

package text

import "testing"

func TestLine(t *testing.T) {
	for name, tc := range map[string]struct {
		in    string
		limit int
		want  string
	}{
		"folds white space":          {"a\r\n\tb  c\n", 20, "a b c"},
		"disarms escape sequences":   {"\x1b[2Jok\u009b\u202e", 20, "\ufffd[2Jok\ufffd\ufffd"},
		"keeps the start and ending": {"rpc error: wrapped: wrapped: no such path", 21, "rpc err… no such path"},
		"counts characters":          {"ééééé", 5, "ééééé"},
	} {
		if got := Line(tc.in, tc.limit); got != tc.want {
			t.Errorf("%s: got %q, want %q", name, got, tc.want)
		}
	}
}

func TestListCountsTheRest(t *testing.T) {
	if got := List([]string{"a", "b", "c", "d"}, 2); got != "a, b and 2 more" {
		t.Errorf("got %q", got)
	}
}

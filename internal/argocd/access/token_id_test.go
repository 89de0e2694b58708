package access

import "testing"

func TestANewTokenSupersedesItsOwnSeriesAndNameOnly(t *testing.T) {
	first, named, foreign := newTokenID("", nil), newTokenID("ci", nil), "slipway-by-hand.ci"
	renewal := func(name, id string) string { return newTokenID(name, &Token{ID: id}) }
	for what, tc := range map[string]struct {
		listed, next string
		want         bool
	}{
		"another token without a name":           {first, newTokenID("", nil), false},
		"an unsaved renewal":                     {renewal("", first), renewal("", first), true},
		"an unsaved renewal under another name":  {renewal("a", renewal("", first)), renewal("b", first), true},
		"an unsaved renewal of a foreign token":  {renewal("", foreign), renewal("", foreign), true},
		"the renewal of another foreign token":   {renewal("", "other"), renewal("", foreign), false},
		"an unsaved first token of that name":    {named, newTokenID("ci", nil), true},
		"a longer name":                          {newTokenID("ci-2", nil), named, false},
		"a foreign token that resembles a named": {foreign, named, false},
	} {
		if got := supersededBy(tc.next)(listed{ID: tc.listed}); got != tc.want {
			t.Errorf("%s: %s supersedes %s: got %t", what, tc.next, tc.listed, got)
		}
	}
}

func TestATokensNameIsChecked(t *testing.T) {
	for name, ok := range map[string]bool{"ci": true, "ci-2": true, "": false, "a.b": false, "-a": false, "CI": false, "a\n": false} {
		if err := CheckTokenName(name); (err == nil) != ok {
			t.Errorf("%q: got %v", name, err)
		}
	}
}

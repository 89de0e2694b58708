package kube

import "testing"

func TestTakeover(t *testing.T) {
	key := Application.Key("argocd", "web")
	mine, other := Claim{ID: "mine", Manager: Terraform}, Claim{ID: "other", Manager: Terraform}
	foreign := Claim{ID: "other", Owner: "them", Manager: Terraform}
	create, update := Takeover{Claim: mine}, Takeover{Claim: mine, Previous: "mine"}
	for name, tc := range map[string]struct {
		writer    Takeover
		marks     Marks
		identical bool
		allowed   bool
	}{
		"a create meets an unmanaged twin":           {create, Marks{}, true, false},
		"a create adopts":                            {Takeover{Claim: mine, Adopt: true}, Marks{Claim: foreign}, false, true},
		"a create meets its own write":               {create, Marks{Claim: mine}, false, true},
		"a create meets another's":                   {create, Marks{Claim: other}, false, false},
		"a create meets another's twin":              {create, Marks{Claim: other}, true, true},
		"a create meets a failed create":             {create, Marks{Claim: other, Unfinished: Creating}, false, true},
		"a create meets a failed update":             {create, Marks{Claim: other, Unfinished: Updating}, false, false},
		"a create meets another owner's leftover":    {create, Marks{Claim: foreign, Unfinished: Creating}, true, false},
		"an update meets its own":                    {update, Marks{Claim: mine}, false, true},
		"an update meets another's twin":             {update, Marks{Claim: other}, true, false},
		"an update meets an unmanaged one":           {update, Marks{}, true, false},
		"an update follows an import":                {Takeover{Claim: mine, Previous: "uid:1"}, Marks{Claim: foreign}, false, true},
		"an update follows an import of another UID": {Takeover{Claim: mine, Previous: "uid:2"}, Marks{}, false, false},
		"the command meets an unmanaged one":         {Takeover{Claim: CommandClaim("")}, Marks{}, false, true},
		"the command meets Terraform's leftover":     {Takeover{Claim: CommandClaim("")}, Marks{Claim: other, Unfinished: Creating}, true, false},
		"the command meets another owner's":          {Takeover{Claim: CommandClaim("")}, Marks{Claim: CommandClaim("them")}, true, false},
	} {
		live := key.New()
		live.SetUID("1")
		tc.marks.Put(live)
		if err := tc.writer.Check(key, live, tc.identical); (err == nil) != tc.allowed {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

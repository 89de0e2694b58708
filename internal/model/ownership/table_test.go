package ownership

import (
	"errors"
	"reflect"
	"testing"
	"time"

	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/internal/kube"
)

var (
	web = kube.Application.Key("argocd", "web")
	now = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
)

func marked(uid string, marks Marks) *kube.Object {
	obj := web.New()
	obj.SetUID(types.UID(uid))
	marks.Put(obj)
	return obj
}

func terraform(id, owner string) Claim { return Claim{ID: id, Owner: owner, Manager: Terraform} }

func verdict(marks Marks, err error) string {
	switch {
	case err != nil:
		return "refuses"
	case marks.Unproven:
		return "no proof"
	}
	return "takes"
}

func TestWhatACreateMakesOfAnObjectThatIsThere(t *testing.T) {
	failed, late, waiting := Progress{Unfinished: Creating}, Progress{Unfinished: Creating, Deadline: now}, Progress{Unfinished: Creating, Deadline: now.Add(time.Second)}
	for name, row := range map[string]struct {
		progress  Progress
		identical bool
		// The verdicts for the same named owner, no owner, and another owner.
		want [3]string
	}{
		"a failed create":                    {failed, false, [3]string{"takes", "takes", "refuses"}},
		"a create past its deadline":         {late, false, [3]string{"takes", "takes", "refuses"}},
		"a failed create that had adopted":   {Progress{Unfinished: Creating, Adopted: true}, false, [3]string{"takes", "refuses", "refuses"}},
		"the same, with the same spec":       {Progress{Unfinished: Creating, Adopted: true}, true, [3]string{"takes", "no proof", "refuses"}},
		"a waiting create, same spec":        {waiting, true, [3]string{"takes", "takes", "refuses"}},
		"a waiting create, another spec":     {waiting, false, [3]string{"refuses", "refuses", "refuses"}},
		"a finished object, same spec":       {Progress{}, true, [3]string{"takes", "no proof", "refuses"}},
		"a finished object, another spec":    {Progress{}, false, [3]string{"refuses", "refuses", "refuses"}},
		"a failed update, with another spec": {Progress{Unfinished: Updating}, false, [3]string{"refuses", "refuses", "refuses"}},
	} {
		for i, owners := range [][2]string{{"shop", "shop"}, {"", ""}, {"shop", "bank"}} {
			live := marked("1", Marks{Claim: terraform("theirs", owners[1]), Progress: row.progress})
			create := Takeover{Claim: terraform("mine", owners[0])}
			if got := verdict(create.Decide(web, live, row.identical, now)); got != row.want[i] {
				t.Errorf("%s, owners %q: %s, want %s", name, owners, got, row.want[i])
			}
			replace, adopt := create, create
			replace.Replaces, adopt.Adopt = []string{"theirs"}, true
			for how, writer := range map[string]Takeover{"replacing it": replace, "with adopt": adopt} {
				if got := verdict(writer.Decide(web, live, row.identical, now)); got != "takes" {
					t.Errorf("%s, owners %q, %s: %s", name, owners, how, got)
				}
			}
		}
	}
}

func TestOtherWriters(t *testing.T) {
	mine, theirs := terraform("mine", ""), terraform("theirs", "")
	create, update, command := Takeover{Claim: mine}, Takeover{Claim: mine, Previous: "mine"}, Takeover{Claim: CommandClaim("")}
	for name, c := range map[string]struct {
		writer Takeover
		found  Marks
		want   string
	}{
		"a create meets an unmanaged twin":            {create, Marks{}, "refuses"},
		"a create with an owner meets one without":    {Takeover{Claim: terraform("mine", "shop")}, Marks{Claim: theirs}, "refuses"},
		"a create meets its own write":                {create, Marks{Claim: mine, Progress: Progress{Unfinished: Creating}}, "takes"},
		"a name gives no proof afterwards":            {Takeover{Claim: terraform("mine", "shop"), Previous: "mine"}, Marks{Claim: mine, Unproven: true}, "no proof"},
		"adopt does":                                  {Takeover{Claim: mine, Previous: "mine", Adopt: true}, Marks{Claim: mine, Unproven: true}, "takes"},
		"a create meets a twin that is to be renamed": {Takeover{Claim: mine, Vacating: []string{"theirs"}}, Marks{Claim: theirs}, "refuses"},
		"an update meets another's twin":              {update, Marks{Claim: theirs}, "refuses"},
		"an update meets an unmanaged one":            {update, Marks{}, "refuses"},
		"an update meets another's waiting create":    {update, Marks{Claim: theirs, Progress: Progress{Unfinished: Creating, Deadline: now.Add(time.Hour)}}, "refuses"},
		"an update meets the create that took it":     {update, Marks{Claim: theirs, Unproven: true, Progress: Progress{Unfinished: Creating, Adopted: true, Displaced: "mine"}}, "takes"},
		"the command meets an unmanaged one":          {command, Marks{}, "takes"},
		"the command meets Terraform's leftover":      {command, Marks{Claim: theirs, Progress: Progress{Unfinished: Creating}}, "refuses"},
		"the command meets another owner's":           {command, Marks{Claim: CommandClaim("bank")}, "refuses"},
	} {
		if got := verdict(c.writer.Decide(web, marked("1", c.found), true, now)); got != c.want {
			t.Errorf("%s: %s, want %s", name, got, c.want)
		}
	}
}

func TestAnImportHoldsOnlyWhatItFound(t *testing.T) {
	unmanaged, lost, others := marked("1", Marks{}), marked("1", Marks{Claim: terraform("old", "shop")}), marked("1", Marks{Claim: terraform("x", "bank")})
	id := ProvisionalID(unmanaged)
	for name, c := range map[string]struct {
		id    string
		live  *kube.Object
		holds bool
	}{
		"as it was found":                     {id, unmanaged, true},
		"after its own first write":           {id, marked("1", Marks{Claim: terraform(NextID(id), "shop")}), true},
		"after someone else's claim":          {id, lost, false},
		"made anew":                           {id, marked("2", Marks{}), false},
		"from lost state of the same owner":   {ProvisionalID(lost), lost, true},
		"from another owner":                  {ProvisionalID(others), others, false},
		"one of several objects":              {ProvisionalID(marked("0", Marks{}), unmanaged), unmanaged, true},
		"as 0.1.0 stored it":                  {"uid:1", unmanaged, true},
		"as 0.1.0 stored a route":             {"uid:0,uid:1", lost, true},
		"as 0.1.0 stored it, another owner's": {"uid:1", others, false},
	} {
		claim := terraform(c.id, "shop")
		may, err := claim.MayRemove(web, c.live, Cascade, now)
		if claim.Holds(c.live) != c.holds || may != c.holds || err != nil {
			t.Errorf("%s: holds %t, may remove %t (%v); want %t", name, claim.Holds(c.live), may, err, c.holds)
		}
	}
}

func TestOnlyACascadeNeedsProof(t *testing.T) {
	claim := terraform("mine", "")
	for disposal, want := range map[Disposal]bool{Cascade: false, "": false, Orphan: true, Keep: true} {
		may, err := claim.MayRemove(web, marked("1", Marks{Claim: claim, Unproven: true}), disposal, now)
		if _, refused := errors.AsType[*UnprovenError](err); may != want || refused == want {
			t.Errorf("%q: %t, %v", disposal, may, err)
		}
	}
}

func TestStanding(t *testing.T) {
	claim := terraform("mine", "shop")
	for want, found := range map[Standing]Marks{
		Held:         {Claim: claim},
		OwnerChanged: {Claim: terraform("mine", "")},
		Interrupted:  {Claim: terraform("next", "shop"), Progress: Progress{Unfinished: Creating, Adopted: true, Displaced: "mine"}},
		Lost:         {Claim: terraform("next", "shop")},
	} {
		if got := claim.Standing(marked("1", found), now); got != want {
			t.Errorf("%+v: got %d, want %d", found, got, want)
		}
	}
}

func TestADeletedObjectKeepsItsOwner(t *testing.T) {
	for owner, allowed := range map[string]bool{"shop": true, "": false, "bank": false} {
		if err := (Takeover{Claim: terraform("new", owner)}).Reuse(web, marked("1", Marks{Claim: terraform("old", "shop")})); (err == nil) != allowed {
			t.Errorf("owner %q: %v", owner, err)
		}
	}
}

func TestMarksSurviveBeingStored(t *testing.T) {
	marks := Marks{
		Claim: terraform("id", "a b"), Unproven: true, Progress: Progress{Creating, now, true, "old"},
		OnDestroy: Keep, RenamedFrom: []string{"argocd/a", "argocd/b"}, Keys: Keys{Labels: []string{"team"}},
	}
	if got := MarksOf(marked("1", marks)); !reflect.DeepEqual(got, marks) {
		t.Errorf("got %+v, want %+v", got, marks)
	}
}

package savedplan

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"testing"

	"k8s.io/apimachinery/pkg/types"

	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

func TestTheClusterMustBeThePlans(t *testing.T) {
	const deleted, updated = `slipway_application.plain["deleted"]`, "slipway_application.values"
	for name, c := range map[string]struct {
		plan string
		// The application odd has another claim, unless it is absent or cannot be read.
		odd               string
		absent, displaced bool
		failure           error
		want              string
		dropped           int
	}{
		"the same cluster":  {plan: recorded(t)},
		"absent":            {plan: recorded(t), odd: "old-name", absent: true, want: "slipway_application.renamed is not in this cluster"},
		"another claim":     {plan: recorded(t), odd: "deleted", want: deleted + " has another claim"},
		"another import":    {plan: recorded(t), odd: "imported", want: "slipway_application.imported has another claim"},
		"not changed":       {plan: recorded(t), odd: "same", absent: true},
		"taken back":        {plan: recorded(t), odd: "values", displaced: true},
		"about to adopt":    {plan: edited(t, updated, `"after":{"adopt":null`, `"after":{"adopt":true`), odd: "values"},
		"deposed":           {plan: edited(t, deleted, `"mode"`, `"deposed":"0001","mode"`), odd: "deleted", dropped: 1},
		"a sensitive error": {plan: edited(t, updated, `"name":"values","namespace"`, `"name":"hunter0","namespace"`, `"before_sensitive":{`, `"before_sensitive":{"name":true,`), odd: "hunter0", failure: errors.New(`applications "hunter0" is forbidden`), want: updated + `: applications "(hidden)"`},
	} {
		p := read(t, c.plan)
		steps := len(p.steps)
		err := p.checkCluster(t.Context(), func(_ context.Context, key kube.Key) (*kube.Object, error) {
			live, claim := key.New(), ""
			for _, h := range p.held {
				if h.key == key {
					claim = h.resource.before.text("claim")
				}
			}
			marks := ownership.Marks{Claim: ownership.Claim{ID: claim, Manager: ownership.Terraform}}
			switch {
			case key.Name != c.odd && ownership.IsProvisional(claim):
				uid, _, _ := strings.Cut(strings.TrimPrefix(claim, "uid:"), "/")
				live.SetUID(types.UID(uid))
				return live, nil
			case key.Name != c.odd:
			case c.absent, c.failure != nil:
				return nil, c.failure
			case c.displaced:
				marks.Claim.ID, marks.Unfinished, marks.Displaced = "other", ownership.Creating, claim
			default:
				marks.Claim.ID = "other"
			}
			marks.Put(live)
			return live, nil
		})
		if (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) || steps-len(p.steps) != c.dropped {
			t.Errorf("%s: the error is %v, and %d steps are left of %d", name, err, len(p.steps), steps)
		}
	}
}

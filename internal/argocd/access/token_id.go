package access

import (
	"crypto/sha256"
	"fmt"
	"regexp"

	"github.com/slipway-cd/slipway/internal/kube"
)

// A token's ID is slipway-<series>[-<renewal>][.<name>], which is a stored format.
// A series is a token and all of its renewals.
//
// A run can die after listing a token and before anyone has saved it. The next
// run finds that entry by its series if it is a renewal, or else by its name.
// A first token without a name can only be found through a Journal.
const idPrefix = "slipway-"

var (
	tokenID   = regexp.MustCompile(`^` + idPrefix + `([a-z0-9]{16})(?:-[a-z0-9]{8})?(?:\.(.+))?$`)
	tokenName = regexp.MustCompile(`^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$`)
)

// CheckTokenName returns an error unless a token can have this name.
func CheckTokenName(name string) error {
	if !tokenName.MatchString(name) {
		return fmt.Errorf("%q is not a name for a token: use up to 63 lower-case letters, digits and -, with no - at either end", name)
	}
	return nil
}

// newTokenID continues the series of replaces, which may be nil.
func newTokenID(name string, replaces *Token) string {
	id := idPrefix + kube.NewID()
	if replaces != nil {
		series, _ := splitID(replaces.ID)
		id = idPrefix + series + "-" + kube.NewID()[:8]
	}
	if name != "" {
		id += "." + name
	}
	return id
}

// splitID gives a token from elsewhere a series of its own, and no name.
func splitID(id string) (series, name string) {
	if parts := tokenID.FindStringSubmatch(id); parts != nil {
		return parts[1], parts[2]
	}
	return fmt.Sprintf("%.8x", sha256.Sum256([]byte(id))), ""
}

// inSeriesOf selects a token, its predecessors and its renewals.
func inSeriesOf(id string) func(listed) bool {
	series, _ := splitID(id)
	return func(l listed) bool {
		other, _ := splitID(l.ID)
		return other == series
	}
}

// supersededBy selects the entries that have the series or the name of a new token.
func supersededBy(id string) func(listed) bool {
	_, name := splitID(id)
	inSeries := inSeriesOf(id)
	return func(l listed) bool {
		_, other := splitID(l.ID)
		return inSeries(l) || (name != "" && other == name)
	}
}

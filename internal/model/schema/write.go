package schema

import "github.com/slipway-cd/slipway/internal/data/fieldpath"

var (
	projectRoles  = fieldpath.Path{{Key: "roles"}, {Kind: fieldpath.AnyStep}}
	projectTokens = projectRoles.Key("jwtTokens")
)

// ToWrite returns the spec that replaces live: configured after [Clean], with
// what live holds at the ignored paths and with the tokens of a project's roles.
func ToWrite(kind Kind, configured, live map[string]any, ignore []fieldpath.Path) map[string]any {
	spec := fieldpath.Carry(Clean(kind, configured), live, ignore)
	for _, role := range projectRoles.Get(spec) {
		for _, liveRole := range projectRoles.Get(live) {
			to, _ := role.(map[string]any)
			from, _ := liveRole.(map[string]any)
			if to != nil && from["jwtTokens"] != nil && from["name"] == to["name"] {
				to["jwtTokens"] = from["jwtTokens"]
			}
		}
	}
	return spec
}

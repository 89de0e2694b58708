package schema

import (
	"testing"

	"github.com/slipway-cd/slipway/internal/data/values"
)

func TestToWriteKeepsIgnoredFieldsAndTokens(t *testing.T) {
	configured := parse(t, "{description: mine, sourceRepos: [], roles: [{name: new}, {name: ci}]}")
	live := parse(t, "{description: theirs, sourceRepos: [a], roles: [{name: ci, jwtTokens: [{iat: 1}]}, {name: old, jwtTokens: [{iat: 2}]}]}")
	want := parse(t, "{description: theirs, roles: [{name: new}, {name: ci, jwtTokens: [{iat: 1}]}]}")
	if got := ToWrite(AppProject, configured, live, paths(t, "description")); !values.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

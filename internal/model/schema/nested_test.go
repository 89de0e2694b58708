package schema

import (
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"
)

func TestANestedGeneratorIsCheckedLikeAnOuterOne(t *testing.T) {
	const inner = "generators[0].merge.generators[1].matrix.generators[1]."
	for _, c := range []struct{ release, generator, offline, installed string }{
		{"3.4.3", "clusters: {selector: {matchLabels: {a: b}}}", "", ""},
		{"3.4.3", "clusters: {selecter: {}}", "clusters.selecter: unknown field; did", "clusters.selecter: unknown field; did"},
		{"3.4.3", "clusters: {onlyWhere: hunter2}", "clusters.onlyWhere: unknown field", "clusters.onlyWhere: unknown field"},
		{"3.4.3", "scmProvider: {github: {organization: o, excludeArchivedRepos: true}}", "", "scmProvider.github.excludeArchivedRepos: needs Argo CD 3.5"},
		{"3.4.3", "scmProvider: {github: {organization: o, excludeArchivedRepos: false}}", "", ""},
		{"3.5.1", "scmProvider: {github: {organization: o, excludeArchivedRepos: true}}", "", ""},
	} {
		spec := parse(t, `{template: {metadata: {}, spec: {project: p, destination: {}}},
  generators: [{merge: {mergeKeys: [a], generators: [{clusters: {}}, {matrix: {generators: [{clusters: {}}, {`+c.generator+`}]}}]}}]}`)
		in := Installed(at(t, CRDOf(ApplicationSet, semver.MustParse(c.release)), specSchema).(object))
		refused := in.Check(ApplicationSet, spec, nil)
		below := func(want string) string {
			if want == "" {
				return ""
			}
			return inner + want
		}
		expect(t, c.generator, Validate(ApplicationSet, "", spec, nil), below(c.offline))
		expect(t, c.generator, refused, below(c.installed))
		// Callers leave a field to the API server unless all of this holds.
		if len(refused) > 0 && (!refused[0].Unknown || in.Lacks(refused[0].Path) || !MayBeIgnored(ApplicationSet, spec)) {
			t.Errorf("%s would be written", c.generator)
		}
		if hidden := len(Unlisted(ApplicationSet, spec)) > 0; hidden != strings.Contains(c.offline, "unknown") {
			t.Errorf("%s: its values are hidden: %t", c.generator, hidden)
		}
	}
}

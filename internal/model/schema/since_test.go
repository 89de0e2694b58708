package schema

import (
	"testing"

	"github.com/Masterminds/semver/v3"
)

func TestSinceNamesTheReleaseOfAField(t *testing.T) {
	for _, tc := range []struct {
		kind       Kind
		path, want string
		known      bool
	}{
		{Application, "syncPolicy.automated.enabled", "3.1", true},
		{Application, "sources[1].helm.skipTests", "2.14", true},
		{Application, "sourceHydrator.drySource.helm", "3.3", true},
		{ApplicationSet, "template.spec.syncPolicy.retry.refresh", "3.2", true},
		{AppProject, "syncWindows[0].andOperator", "3.0", true},
		{Application, "sources[0].tagPrefix", "3.5", true},
		{Application, "sourceHydrator.syncSource.repoURL", "3.5", true},
		{AppProject, "sourceIntegrity", "3.5", true},
		{AppProject, "syncWindows[0].syncOverrun", "3.5", true},
		{ApplicationSet, "generators[0].scmProvider.gitea.excludeArchivedRepos", "3.5", true},
		{ApplicationSet, "generators[0].scmProvider.github.excludeArchivedRepos", "3.5", true},
		{ApplicationSet, "generators[0].scmProvider.gitlab.includeArchivedRepos", "3.5", true},
		{Application, "source.path", "", true},
		{Application, "source.future", "", false},
	} {
		if got, known := Since(tc.kind, paths(t, tc.path)[0]); got != tc.want || known != tc.known {
			t.Errorf("%s %s: got %q, %t", tc.kind, tc.path, got, known)
		}
	}
}

func TestAddedFieldsAreInTheTableAndInThePinnedRelease(t *testing.T) {
	for owner, fields := range added {
		for name := range fields {
			if owner.fields()[name] == "" || !owner.has(name, semver.MustParse(ArgoCDVersion)) || owner.has(name, semver.MustParse("2.12.3")) {
				t.Errorf("%s.%s did not come between 2.12 and %s", owner, name, ArgoCDVersion)
			}
		}
	}
}

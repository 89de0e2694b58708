package schema

import (
	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
)

// added gives the release of Argo CD whose CRDs first had a field, for those that
// 2.12 lacks. The fields inside such a field came with it, unless they are listed too.
var added = map[fieldType]map[string]string{
	"AppProjectSpec":         {"destinationServiceAccounts": "2.13", "sourceIntegrity": "3.5"},
	"ApplicationSetStrategy": {"deletionOrder": "3.2"},
	"ApplicationSource":      {"name": "2.14", "tagPrefix": "3.5"},
	"ApplicationSourceHelm": {
		"apiVersions": "2.13", "kubeVersion": "2.13", "namespace": "2.13", "skipSchemaValidation": "2.14", "skipTests": "2.14",
	},
	"ApplicationSourceKustomize": {
		"apiVersions": "2.13", "kubeVersion": "2.13", "ignoreMissingComponents": "3.0", "labelIncludeTemplates": "3.0",
	},
	"ApplicationSpec":                     {"sourceHydrator": "2.14"},
	"ClusterGenerator":                    {"flatList": "2.14"},
	"ClusterResourceRestrictionItem":      {"name": "3.3"},
	"DrySource":                           {"directory": "3.3", "helm": "3.3", "kustomize": "3.3", "plugin": "3.3"},
	"GitFileGeneratorItem":                {"exclude": "3.1"},
	"PullRequestGenerator":                {"values": "3.0", "continueOnRepoNotFoundError": "3.2"},
	"PullRequestGeneratorBitbucketServer": {"bearerToken": "2.13", "caRef": "2.13", "insecure": "2.13"},
	"PullRequestGeneratorFilter":          {"titleMatch": "3.2"},
	"PullRequestGeneratorGitLab":          {"caRef": "2.13"},
	"PullRequestGeneratorGitea":           {"labels": "3.1"},
	"RetryStrategy":                       {"refresh": "3.2"},
	"SCMProviderGeneratorBitbucketServer": {"bearerToken": "2.13", "caRef": "2.13", "insecure": "2.13"},
	"SCMProviderGeneratorGitea":           {"excludeArchivedRepos": "3.5"},
	"SCMProviderGeneratorGithub":          {"excludeArchivedRepos": "3.5"},
	"SCMProviderGeneratorGitlab":          {"caRef": "2.13", "includeArchivedRepos": "3.5"},
	"SyncPolicyAutomated":                 {"enabled": "3.1"},
	"SyncSource":                          {"repoURL": "3.5"},
	"SyncWindow":                          {"andOperator": "3.0", "description": "3.1", "syncOverrun": "3.5"},
}

// Since returns the release of Argo CD, such as "3.1", that brought the field at
// a path below spec. It is empty for a field that every supported release has,
// and known is false for one that the table lacks.
func Since(kind Kind, path fieldpath.Path) (release string, known bool) {
	t := kind.spec()
	for _, step := range path {
		if element, ok := t.listOf(); ok {
			t = element
		} else if element, ok := t.mapOf(); ok {
			t = element
		} else {
			release = added[t][step.Key]
			if t = t.fields()[step.Key]; t == "" {
				return "", false
			}
		}
	}
	return release, true
}

// Hint says what the unknown field at a path below spec may have been meant to be, and is empty if nothing comes close.
func Hint(kind Kind, path fieldpath.Path) string {
	t := kind.spec()
	for _, step := range path[:max(len(path)-1, 0)] {
		if element, ok := t.listOf(); ok {
			t = element
		} else {
			t = t.fields()[step.Key]
		}
	}
	if meant := suggest(t.fields(), path.LastKey()); !meant.vague {
		return meant.hint
	}
	return ""
}

// has reports whether a release's CRDs have a field of the table.
func (t fieldType) has(name string, release *semver.Version) bool {
	since, newer := added[t][name]
	return !newer || !release.LessThan(semver.MustParse(since+".0-0"))
}

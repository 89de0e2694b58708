package schema

import "slices"

// This file holds what Argo CD's swagger.json does not say about its fields.

// required lists the fields without which the API server refuses an object.
var required = map[fieldType][]string{
	"ApplicationDestinationServiceAccount": {"defaultServiceAccount", "server"},
	"ApplicationSetSpec":                   {"generators", "template"},
	"ApplicationSetTemplate":               {"metadata", "spec"},
	"ApplicationSource":                    {"repoURL"},
	"ApplicationSpec":                      {"destination", "project"},
	"BasicAuthBitbucketServer":             {"passwordRef", "username"},
	"BearerTokenBitbucket":                 {"tokenRef"},
	"BearerTokenBitbucketCloud":            {"tokenRef"},
	"ClusterResourceRestrictionItem":       {"group", "kind"},
	"ConfigMapKeyRef":                      {"configMapName", "key"},
	"DrySource":                            {"path", "repoURL", "targetRevision"},
	"DuckTypeGenerator":                    {"configMapRef"},
	"EnvEntry":                             {"name", "value"},
	"GitDirectoryGeneratorItem":            {"path"},
	"GitFileGeneratorItem":                 {"path"},
	"GitGenerator":                         {"repoURL", "revision"},
	"GroupKind":                            {"group", "kind"},
	"HydrateTo":                            {"targetBranch"},
	"Info":                                 {"name", "value"},
	"JWTToken":                             {"iat"},
	"JsonnetVar":                           {"name", "value"},
	"KustomizeReplica":                     {"count", "name"},
	"LabelSelectorRequirement":             {"key", "operator"},
	"MatrixGenerator":                      {"generators"},
	"MergeGenerator":                       {"generators", "mergeKeys"},
	"PluginConfigMapRef":                   {"name"},
	"PluginGenerator":                      {"configMapRef"},
	"ProjectRole":                          {"name"},
	"PullRequestGeneratorAzureDevOps":      {"organization", "project", "repo"},
	"PullRequestGeneratorBitbucket":        {"owner", "repo"},
	"PullRequestGeneratorBitbucketServer":  {"api", "project", "repo"},
	"PullRequestGeneratorGitLab":           {"project"},
	"PullRequestGeneratorGitea":            {"api", "owner", "repo"},
	"PullRequestGeneratorGithub":           {"owner", "repo"},
	"ResourceIgnoreDifferences":            {"kind"},
	"SCMProviderGeneratorAzureDevOps":      {"accessTokenRef", "organization", "teamProject"},
	"SCMProviderGeneratorBitbucket":        {"appPasswordRef", "owner", "user"},
	"SCMProviderGeneratorBitbucketServer":  {"api", "project"},
	"SCMProviderGeneratorGitea":            {"api", "owner"},
	"SCMProviderGeneratorGithub":           {"organization"},
	"SCMProviderGeneratorGitlab":           {"group"},
	"SecretRef":                            {"key", "secretName"},
	"SignatureKey":                         {"keyID"},
	"SourceHydrator":                       {"drySource", "syncSource"},
	"SourceIntegrity":                      {"git"},
	"SourceIntegrityGit":                   {"policies"},
	"SourceIntegrityGitPolicy":             {"gpg", "repos"},
	"SourceIntegrityGitPolicyGPG":          {"keys", "mode"},
	"SourceIntegrityGitPolicyRepo":         {"url"},
	"SyncSource":                           {"path", "targetBranch"},
	"TagFilter":                            {"key"},
}

// zeroMatters lists the fields, other than structs, where false, 0, "" or an
// empty collection is not the same as absence. All but the whitelist are
// pointers in Argo CD, so the zero survives its rewrites. The pointers prune,
// selfHeal and allowEmpty are left out: absent means false, and releases before
// 3.4 drop a false.
var zeroMatters = map[fieldType][]string{
	"AppProjectSpec":                   {"namespaceResourceWhitelist"},
	"ApplicationSetRolloutStep":        {"maxUpdate"},
	"ApplicationSetSpec":               {"templatePatch"},
	"ApplicationSourceHelm":            {"valuesObject"},
	"ApplicationSourcePluginParameter": {"array", "map", "string"},
	"ApplicationSpec":                  {"revisionHistoryLimit"},
	"Backoff":                          {"factor"},
	"DuckTypeGenerator":                {"requeueAfterSeconds"},
	"GitGenerator":                     {"requeueAfterSeconds"},
	"KustomizeReplica":                 {"count"},
	"OrphanedResourcesMonitorSettings": {"warn"},
	"PluginGenerator":                  {"requeueAfterSeconds"},
	"PullRequestGenerator":             {"requeueAfterSeconds"},
	"PullRequestGeneratorFilter":       {"branchMatch", "targetBranchMatch", "titleMatch"},
	"SCMProviderGenerator":             {"requeueAfterSeconds"},
	"SCMProviderGeneratorFilter":       {"branchMatch", "labelMatch", "repositoryMatch"},
	"SCMProviderGeneratorGitlab":       {"includeSharedProjects"},
	"SyncPolicyAutomated":              {"enabled"},
}

// emptyIsAbsent lists the structs that mean nothing when empty. Argo CD holds
// them by value, so its rewrites add them, empty, where they were absent. Any
// other struct switches something on by being there, as automated: {} does.
var emptyIsAbsent = []fieldType{
	"ApplicationDestination", "ApplicationSetTemplate", "ApplicationSetTemplateMeta",
	"ApplicationSourceJsonnet", "ApplicationSpec", "DrySource", "LabelSelector",
	"PluginConfigMapRef", "PluginInput", "SyncSource",
}

// keepsZero reports whether a field of owner means something even when it is zero or empty.
func keepsZero(owner fieldType, name string) bool {
	t, known := owner.fields()[name]
	switch {
	case !known, t == typeAny:
		return true
	case t.fields() != nil:
		return !slices.Contains(emptyIsAbsent, t)
	}
	return slices.Contains(zeroMatters[owner], name)
}

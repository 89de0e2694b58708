package schema

import (
	"strings"
	"testing"
)

func TestValidateProject(t *testing.T) {
	const window = "kind: deny, schedule: '0 22 * * *', duration: 1h, clusters: ['*']"
	for spec, want := range map[string]string{
		"{}": "",
		"clusterResourceWhitelist: [{group: '', kind: Namespace}]":         "",
		"clusterResourceWhitelist: [{kind: Namespace}]":                    `clusterResourceWhitelist[0].group: required field is missing; for Kubernetes' core group write ""`,
		"clusterResourceWhitelist: [{group: core, kind: Namespace}]":       `warning: clusterResourceWhitelist[0].group: Argo CD will match nothing with "core"`,
		"namespaceResourceBlacklist: [{group: apps/v1, kind: '*'}]":        "warning: namespaceResourceBlacklist[0].group: Argo CD will match nothing",
		"namespaceResourceWhitelist: []":                                   "warning: namespaceResourceWhitelist: an empty list denies every namespaced kind",
		"{namespaceResourceWhitelist: null, clusterResourceWhitelist: []}": "",

		"sourceRepos: [&r " + strings.Repeat("x", 1<<10) + strings.Repeat(",*r", 3<<10) + "]": ": larger than the 3 MiB",

		"destinationServiceAccounts: [&a {server: s, defaultServiceAccount: a}, *a]": "warning: destinationServiceAccounts[1]: repeats",

		"syncWindows: [{" + window + ", description: " + strings.Repeat("x", 256) + "}]": "warning: syncWindows[0].description: is longer",

		"description: " + strings.Repeat("é", 255): "",
		"description: " + strings.Repeat("é", 256): "description: is longer than 255",

		"sourceRepos: [a, b, a]":                                           "warning: sourceRepos[2]: repeats sourceRepos[0]",
		"sourceRepos: [UNKNOWN, UNKNOWN]":                                  "",
		"sourceRepos: ['!*']":                                              `sourceRepos[0]: "!*" denies no URL with a slash`,
		"sourceNamespaces: [a, a]":                                         "warning: sourceNamespaces[1]: repeats",
		"destinations: [{name: a, namespace: '!*'}]":                       `warning: destinations[0].namespace: "!*"`,
		"destinations: [{name: a}, {name: b}]":                             "",
		"destinations: [{server: s, name: a}, {server: s, name: b}]":       "warning: destinations[1]: repeats",
		"roles: [{name: a-}]":                                              "warning: roles[0].name: may hold only",
		"roles: [{name: 'a,b'}]":                                           "roles[0].name: may hold only",
		"roles: [{name: ''}]":                                              "roles[0].name: may hold only",
		"roles: [{name: a, groups: [g, g]}]":                               "warning: roles[0].groups[1]: repeats",
		"roles: [{name: a}, {name: a}]":                                    "roles[1].name: another role",
		`roles: [{name: a, groups: ['"cn=a,dc=b"', 'a b', UNKNOWN]}]`:      "",
		"roles: [{name: a, groups: ['cn=a,dc=b']}]":                        "roles[0].groups[0]: holds a comma",
		"roles: [{name: a, groups: ['a ']}]":                               "roles[0].groups[0]: must not start or end",
		`roles: [{name: a, groups: ["a\nb"]}]`:                             "roles[0].groups[0]: must not hold",
		"roles: [{name: a, jwtTokens: [{iat: 1}]}]":                        "warning: roles[0].jwtTokens: Argo CD keeps this list",
		"syncWindows: [{" + window + "}, UNKNOWN]":                         "",
		"syncWindows: [{" + window + "}, {" + window + ", manualSync: y}]": "warning: syncWindows[1]: repeats",
		"syncWindows: [{" + window + ", kind: block}]":                     "syncWindows[0].kind: must be",
		"syncWindows: [{" + window + ", schedule: '@daily'}]":              "syncWindows[0].schedule: must be a cron schedule",
		"syncWindows: [{" + window + ", schedule: 'TZ=UTC'}]":              "syncWindows[0].schedule: must be a cron schedule",
		"syncWindows: [{" + window + ", schedule: '0 25 * * *'}]":          "syncWindows[0].schedule: must be a cron schedule",
		"syncWindows: [{" + window + ", duration: 1d}]":                    "syncWindows[0].duration: must be a duration",
		"syncWindows: [{" + window + ", clusters: []}]":                    "syncWindows[0]: needs applications",

		"destinationServiceAccounts: [{server: '*', defaultServiceAccount: 'a:b'}]": "",
		"destinationServiceAccounts: [{server: '[!a]*', defaultServiceAccount: a}]": "warning: destinationServiceAccounts[0].server: holds a !",
		"destinationServiceAccounts: [{server: '!s', defaultServiceAccount: a}]":    "destinationServiceAccounts[0].server: must be a glob",
		"destinationServiceAccounts: [{server: s, defaultServiceAccount: '*'}]":     "destinationServiceAccounts[0].defaultServiceAccount: must name one",
	} {
		expect(t, spec, Validate(AppProject, "", parse(t, spec), nil), want)
	}
}

func TestRolePolicies(t *testing.T) {
	role := func(policy string) object {
		return object{"roles": []any{object{"name": "ci", "policies": []any{policy}}}}
	}
	for policy, want := range map[string]string{
		"p, proj:shop:ci, applications, sync, shop/*, allow":                            "",
		"p,proj:shop:ci,applications,action/apps/Deployment/restart,shop/team/web,deny": "",
		"p, proj:shop:ci, applications, sync, shop/*":                                   "it must have the form",
		"g, proj:shop:ci, applications, sync, shop/*, allow":                            "it must have the form",
		"p, proj:shop:ci, applications, action/a\nb, shop/*, allow":                     "it must be one line",
		"p, proj:shop:cd, applications, sync, shop/*, allow":                            `the subject must be "proj:shop:ci"`,
		"p, proj:bank:ci, applications, sync, bank/*, allow":                            `the subject must be "proj:shop:ci"`,
		"p, proj:shop:ci, accounts, get, shop/*, deny":                                  "the resource must be",
		"p, proj:shop:ci, applications, deploy, shop/*, deny":                           "the action must be",
		"p, proj:shop:ci, accounts, get, *, allow":                                      "the resource must be",
		"p, proj:shop:ci, projects, update, shop, allow":                                "the resource must be",
		"p, proj:shop:ci, applications, sync, */*, allow":                               "the object must be",
		"p, proj:shop:ci, applications, sync, shop/*, permit":                           "the effect must be",
	} {
		if want != "" {
			want = "roles[0].policies[0]: malformed policy: " + want
		}
		expect(t, policy, Validate(AppProject, "shop", role(policy), nil), want)
	}
	for policy, want := range map[string]string{
		"p, proj:shop:ci, accounts, get, shop/*, allow":             "the resource must be",
		"p, proj:shop:ci, projects, get, shop, allow":               "the resource must be",
		"p, proj:shop:ci, applications, deploy, shop/*, allow":      "the action must be",
		"p, proj:shop:ci, applications, sync, shop/web-[ab], allow": "the object must be",
	} {
		expect(t, policy, Validate(AppProject, "shop", role(policy), nil), "warning: roles[0].policies[0]: "+want)
	}
	expect(t, "no name", Validate(AppProject, "", role("p, proj:bank:ci, logs, get, bank/*, allow"), nil), "")
	expect(t, "no name", Validate(AppProject, "", role("p, proj:bank:ci, logs, get, shop/*, allow"), nil), "roles[0].policies[0]: malformed policy: the object")
}

func TestPermitsSources(t *testing.T) {
	for _, c := range []struct {
		repos, url string
		permitted  bool
	}{
		{"['*']", "https://h/a/b", true},
		{"[]", "https://h/a", false},
		{"['https://H/A.git']", "https://h/a", true},
		{"['https://h/a/']", "https://h/a", false},
		{"['https://h/*']", "https://h/a/b", false},
		{"['https://h/**']", "https://h/a/b", true},
		{"['ssh://git@h/a/*']", "git@h:a/b.git", true},
		{"['https://h/a']", "git@h:a", false},
		{"['*', '!https://h/a']", "https://h/a.git", false},
		{"['!https://h/a']", "https://h/b", true},
		{"['https://h/[']", "https://h/a", false},
	} {
		project := parse(t, "{destinations: [{name: '*', namespace: '*'}], sourceRepos: "+c.repos+"}")
		want := "sources[0].repoURL: the project's sourceRepos do not permit"
		if c.permitted {
			want = ""
		} else if !strings.Contains(c.repos, "!") {
			want = "warning: " + want
		}
		expect(t, c.repos+" "+c.url, PermissionsOf(project).Check(parse(t, "{destination: {name: a}, sources: [{repoURL: '"+c.url+"'}]}")), want)
	}
}

func TestPermitsRefusesADestinationOnlyWhenCertain(t *testing.T) {
	for _, c := range []struct {
		entries, destination string
		refused              bool
	}{
		{"[]", "{name: a, namespace: web}", true},
		{"[{name: a, namespace: 'w*'}]", "{name: a, namespace: web}", false},
		{"[{name: a, namespace: db}]", "{name: a, namespace: web}", true},
		{"[{name: a}]", "{name: a, namespace: web}", true},
		{"[{name: b, namespace: web}]", "{name: a, namespace: web}", true},
		{"[{server: s, namespace: web}]", "{name: a, namespace: web}", false},
		{"[{name: a, namespace: web}]", "{server: s, namespace: web}", false},
		{"[{server: s, namespace: web}]", "{name: in-cluster, namespace: web}", true},
		{"[{server: 'https://kubernetes.default.svc', namespace: web}]", "{name: in-cluster, namespace: web}", false},
		{"[{server: '*', namespace: '*'}, {server: '*', namespace: '!web'}]", "{server: s, namespace: web}", true},
		{"[{server: '*', namespace: '*'}, {name: a, namespace: '!web'}]", "{name: a, namespace: web}", false},
		{"[{server: '*', namespace: '*'}, {server: '!s', namespace: '*'}]", "{server: s, namespace: web}", true},
		{"[{server: '*', namespace: '*'}, {server: '!s', namespace: '*'}]", "{name: a, namespace: web}", false},
		{"[{name: a, namespace: 'a{'}]", "{name: a, namespace: abc}", true},
		{"[{name: a, namespace: web}, {name: '!a', namespace: db}]", "{name: a, namespace: web}", true},
	} {
		want := ""
		if c.refused {
			want = "destination: the project's destinations do not permit"
			if !strings.Contains(c.entries, "!") {
				want = "warning: " + want
			}
		}
		expect(t, c.entries+" "+c.destination, PermissionsOf(parse(t, "destinations: "+c.entries)).Check(parse(t, "destination: "+c.destination)), want)
	}
}

func TestFewKeepsAFaultBehindManyWarnings(t *testing.T) {
	few := Truncate(Validate(AppProject, "", parse(t, "{sourceRepos: [a, a, a, a, a], roles: [{name: ''}]}"), nil), 2)
	if len(few) != 2 || few[0].Warning || !strings.HasSuffix(few[1].Message, "At least 3 more are not shown") {
		t.Errorf("got %v", few)
	}
}

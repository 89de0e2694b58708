package schema

import (
	"fmt"
	"testing"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/data/values"
)

// installedAt returns the Application CRD of a release, with more fields in spec.source.
func installedAt(t *testing.T, release, more string) Installed {
	t.Helper()
	spec := at(t, CRDOf(Application, semver.MustParse(release)), specSchema).(object)
	return values.Merge(spec, parse(t, "properties: {source: {properties: {"+more+"}}}"))
}

func TestOnlyACertainMisspellingIsRefusedWithoutTheCluster(t *testing.T) {
	for change, want := range map[string]string{
		"syncPolicy: {automated: {self_heal: true}}": "refused",
		"source: {targetRevison: a}":                 "refused",
		"source: {targetRevisoin: a}":                "refused",
		"source: {repoURL: null, repURI: a}":         "refused",
		"source: {repoURLs: [a]}":                    "doubted",
		"source: {patch: a}":                         "doubted",
		"source: {releaseName: a}":                   "doubted",
		"source: {verification: a}":                  "passed",
	} {
		first := Validate(Application, "", values.Merge(parse(t, validApplication), parse(t, change)), nil)[0]
		got := map[[2]bool]string{{false, false}: "refused", {true, false}: "doubted", {true, true}: "passed"}[[2]bool{first.Unknown, first.Warning}]
		if got != want {
			t.Errorf("%s is %s, not %s: %s", change, got, want, first)
		}
	}
}

// Each field was new once, and would have had to pass.
func TestNoFieldOfArgoCDLooksLikeASlipForAnother(t *testing.T) {
	for owner, fields := range table() {
		for a := range fields {
			for b := range fields {
				if a != b && isSlip(a, b) {
					t.Errorf("%s: %s is taken for %s", owner, a, b)
				}
			}
		}
	}
}

func TestTheInstalledCRDJudgesWhatTheTableCannot(t *testing.T) {
	newer := installedAt(t, ArgoCDVersion, `
mirror: {type: object, properties: {address: {type: string}, tries: {type: array, items: {type: integer}}}},
extras: {type: object, x-kubernetes-preserve-unknown-fields: true},
headers: {type: object, additionalProperties: {type: string}}`)
	open := Installed{"type": "object", "x-kubernetes-preserve-unknown-fields": true}
	for _, c := range []struct {
		in            Installed
		change, allow string
		want          string
		lacks         bool
	}{
		{newer, "source: {mirror: {address: a, tries: [1]}, extras: {any: [{thing: 1}]}, headers: {a: b}}", "", "", false},
		{newer, "source: {mirror: UNKNOWN}", "", "", false},
		{newer, "source: {miror: {}}", "", `source.miror: unknown field; did you mean "mirror"?`, true},
		{newer, "source: {mirror: {addrss: hunter2}}", "", `source.mirror.addrss: unknown field; did you mean "address"?`, true},
		{newer, "source: {mirror: {tries: [hunter2]}}", "", "source.mirror.tries[0]: must be a whole number", false},
		{newer, "source: {headers: {a: 1}}", "", "source.headers.a: must be a string", false},
		{newer, "source: {miror: {}}", "source.miror", "", false},
		{newer, "source: {helm: {valuesObject: {any: 1}}, tagPrefix: a}", "", "", false},
		{installedAt(t, "3.4.3", ""), "source: {tagPrefix: a}", "", "source.tagPrefix: needs Argo CD 3.5 or later", true},
		{installedAt(t, "3.4.3", ""), "source: {tagPrefix: ''}", "", "", false},
		{installedAt(t, "3.4.3", ""), "source: {tagPrefix: UNKNOWN}", "", "", false},
		{open, "source: {tagPrefix: a}", "", "", false},
		{open, "source: {chrt: a}", "", `source.chrt: unknown field; did you mean "chart"?`, false},
	} {
		findings := c.in.Check(Application, values.Merge(parse(t, validApplication), parse(t, c.change)), paths(t, c.allow))
		expect(t, c.change, findings, c.want)
		if len(findings) > 0 && c.in.Lacks(findings[0].Path) != c.lacks {
			t.Errorf("%s: Lacks is %t", c.change, !c.lacks)
		}
	}
}

func TestAZeroInAnUnlistedFieldIsNoDrift(t *testing.T) {
	spec := func(source string) object {
		return values.Merge(parse(t, validApplication), parse(t, "source: {"+source+"}"))
	}
	for _, c := range []struct{ written, live, edits string }{
		{"newer: false", "", "[]"},
		{"", "newer: {}", "[]"},
		{"helm: {newer: ''}", "", "[]"},
		{"newer: {a: 0, list: [{b: false, c: 1}, {b: false}]}", "newer: {list: [{c: 1}, {}]}", "[]"},
		{"newer: false", "newer: true", "[source.newer]"},
		{"newer: true", "", "[source.newer]"},
		{"newer: [0]", "newer: []", "[source.newer]"},
		{"newer: false, path: a", "path: b", "[source.path]"},
	} {
		written, live, same := spec(c.written), spec(c.live), c.edits == "[]"
		if got := fmt.Sprint(Edits(Application, written, live, nil)); got != c.edits {
			t.Errorf("%v: the edits are %s", c, got)
		}
		refreshed := Reconcile(Application, written, live, nil)
		if values.Equal(refreshed, written) != same || Edits(Application, refreshed, live, nil) != nil || SameTarget(written, live) != same {
			t.Errorf("%v: a refresh gives %v, and SameTarget %t", c, refreshed, SameTarget(written, live))
		}
	}
	if ZerosDigest(Application, spec("newer: true")) != "" || ZerosDigest(Application, spec("newer: false")) == ZerosDigest(Application, spec("other: false")) {
		t.Error("the digest does not follow the zeros")
	}
}

func TestTheFieldsOf35(t *testing.T) {
	const policy = "sourceIntegrity: {git: {policies: [{repos: [{url: '*'}], gpg: {mode: %s, keys: []}}]}}"
	const window = "{kind: deny, schedule: '0 1 * * *', duration: 1h, applications: ['*'], syncOverrun: %t}"
	for spec, want := range map[string]string{
		fmt.Sprintf(policy, "head"):                                       "",
		fmt.Sprintf(policy, "Head"):                                       "warning: sourceIntegrity.git.policies[0].gpg.mode",
		fmt.Sprintf(policy+"\nsignatureKeys: [{keyID: A}]", "head"):       "warning: signatureKeys: Argo CD ignores",
		"sourceIntegrity: {charts: {}}":                                   "warning: sourceIntegrity.charts: unknown field",
		"sourceIntegrity: {}":                                             "sourceIntegrity.git: required field is missing",
		fmt.Sprintf("syncWindows: ["+window+", "+window+"]", true, false): "warning: syncWindows[1]: repeats",
	} {
		expect(t, spec, Validate(AppProject, "p", parse(t, spec), nil), want)
	}
	app := parse(t, "{destination: {name: c, namespace: n1}, sourceHydrator: {drySource: {repoURL: dry}, syncSource: {repoURL: live}}}")
	project := PermissionsOf(parse(t, "{sourceRepos: [dry], destinations: [{name: '*', namespace: '*'}]}"))
	expect(t, "a second repository", project.Check(app), "warning: sourceHydrator.syncSource.repoURL: the project's sourceRepos")
}

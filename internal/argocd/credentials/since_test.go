package credentials

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"
)

func ignoredBy(version string, kind *Kind, values Values) string {
	_, err := must(kind.CheckVersion(values, func() (*semver.Version, error) { return semver.NewVersion(version) })).Verdict()
	if err == nil {
		return ""
	}
	return err.Error()
}

func TestASettingIsRefusedUntilTheReleaseThatReadsIt(t *testing.T) {
	for _, test := range []struct {
		kind        *Kind
		values      Values
		last, first string
	}{
		{Template, texts("no_proxy", "a"), "2.12.13", "2.13"},
		{Repository, texts("write", "true"), "2.13.9", "2.14"},
		{Template, texts("write", "true"), "3.1.16", "3.2"},
		{Repository, texts("bearer_token", "hunter2"), "2.14.21", "3.0"},
		{Repository, texts("type", "oci"), "3.0.23", "3.1"},
		{Repository, texts("url", "oci://a/b", "insecure_oci_force_http", "true"), "3.0.23", "3.1"},
		{Repository, texts("url", "a/b", "type", "helm", "insecure_oci_force_http", "true"), "3.0.23", "3.5"},
		{Repository, texts("depth", "1"), "3.2.12", "3.3"},
		{Template, texts("github_app_id", "1"), "3.2.12", "3.3"},
		{Repository, texts("github_app_id", "1", "github_app_installation_id", "0"), "3.2.12", "3.3"},
		{Repository, texts("azure_service_principal_client_secret", "hunter2"), "3.4.7", "3.5"},
		{Cluster, texts("proxy_url", "http://u:hunter2@a"), "2.13.9", "2.14"},
		{Cluster, texts("disable_compression", "true"), "2.13.9", "2.14"},
		{Cluster, texts("exec_config", `{"a":"hunter2"}`), "3.4.7", "3.5"},
	} {
		got := ignoredBy(test.last, test.kind, test.values)
		if !strings.Contains(got, "Argo CD "+test.first+" or later, and the installed "+test.last) || strings.Contains(got, "hunter2") || strings.Contains(got, "\n") {
			t.Errorf("%v on %s: got %q", test.values, test.last, got)
		}
		if got := ignoredBy(test.first+".0-rc1", test.kind, test.values); got != "" {
			t.Errorf("%v on %s: got %q", test.values, test.first, got)
		}
	}
}

func TestTheVersionIsNotAskedForWhatEveryReleaseReads(t *testing.T) {
	undecided := texts("github_app_id", "1")
	undecided["github_app_installation_id"], undecided["no_proxy"] = Value{Unknown: true}, Value{Unknown: true}
	for kind, values := range map[*Kind]Values{
		Repository: texts("type", "helm", "depth", "0", "github_app_id", "1", "github_app_installation_id", "2"), Template: undecided, Cluster: texts("bearer_token", "t"),
	} {
		if _, err := kind.CheckVersion(values, func() (*semver.Version, error) { return nil, errors.New("asked") }); err != nil {
			t.Errorf("%v: %v", values, err)
		}
	}
}

func TestAVersionThatCannotBeToldIsADoubt(t *testing.T) {
	doubts, err := must(Repository.CheckVersion(texts("depth", "1"), func() (*semver.Version, error) { return nil, nil })).Verdict()
	if err != nil || len(doubts) != 1 || !strings.HasPrefix(doubts[0], "depth: it needs Argo CD 3.3") {
		t.Errorf("got %q, %v", doubts, err)
	}
}

func TestEveryAdditionIsAnArgument(t *testing.T) {
	for _, a := range additions() {
		for _, kind := range a.kinds {
			if !slices.ContainsFunc(kind.Fields, func(f Field) bool { return f.Argument == a.argument }) {
				t.Errorf("a %s has no %s", kind.Noun, a.argument)
			}
		}
	}
}

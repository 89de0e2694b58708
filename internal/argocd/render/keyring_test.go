package render

import (
	"errors"
	"strings"
	"testing"

	"github.com/Masterminds/semver/v3"

	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// keysOf reads Secrets, each given as its type and its data, such as "repository {url: u}".
func keysOf(t *testing.T, secrets ...string) (k keyring) {
	t.Helper()
	for _, line := range secrets {
		secretType, data, _ := strings.Cut(line, " ")
		obj := parse(t, "{metadata: {labels: {argocd.argoproj.io/secret-type: %s}}, stringData: %s}", secretType, data)
		k.secrets = append(k.secrets, readSecret(&kube.Object{Object: obj}, "1"))
	}
	return k
}

func release(version string) *Settings { return &Settings{Version: semver.MustParse(version)} }

func TestTheChoiceOfCredentials(t *testing.T) {
	keys := keysOf(t,
		"repository {url: 'https://git.test/a.git', password: own, project: mine}",
		"repository {url: 'https://git.test/a', password: shared}",
		"repository {url: 'https://other.test/b', password: theirs, project: theirs}",
		"repository-write {url: 'https://other.test/b', password: push}",
		"repository {url: 'ssh://git@git.test/c', sshPrivateKey: key}",
		"repository {url: 'https://git.test/team/d', enableLfs: 'true', enableOCI: 'true', proxy: own}",
		"repository {url: 'https://git.test/token', bearerToken: token}",
		"repo-creds {url: 'https://git.test/team', password: team, proxy: team, type: helm}",
		"repo-creds {url: 'https://git.test/', password: host}",
		"repo-creds {password: nowhere}",
	)
	for _, c := range []struct{ address, project, version, want string }{
		{"https://GIT.test/a", "mine", "3.4.3", "{url: 'https://git.test/a.git', password: own, project: mine}"},
		{"https://git.test/a.git", "default", "3.4.3", "{url: 'https://git.test/a', password: shared}"},
		{"https://other.test/b", "mine", "3.4.3", "{url: 'https://other.test/b'}"},
		{"git@git.test:c.git", "mine", "3.4.3", "{url: 'ssh://git@git.test/c', ssh_private_key: key}"},
		{"https://git.test/new", "mine", "3.4.3", "{url: 'https://git.test/new', password: host, inherited: true}"},
		{"https://git.test/team/d", "", "3.1.0-rc1", "{url: 'https://git.test/team/d', password: team, inherited: true, enable_lfs: true, proxy: own, type: helm}"},
		{"https://git.test/team/d", "", "2.12.3", "{url: 'https://git.test/team/d', password: team, inherited: true, enable_lfs: true, proxy: own, enable_oci: true}"},
		{"https://git.test/token", "", "3.0.0", "{url: 'https://git.test/token', bearer_token: token}"},
		{"https://git.test/token", "", "2.12.3", "{url: 'https://git.test/token', bearer_token: token, password: host, inherited: true}"},
	} {
		if got := keys.repository(c.address, c.project, release(c.version)).fields; !values.Equal(got, parse(t, "%s", c.want)) {
			t.Errorf("%s for %q in %s: got %v, want %s", c.address, c.project, c.version, got, c.want)
		}
	}
}

func TestDependenciesGetOnlyPermittedCredentials(t *testing.T) {
	keys := keysOf(t,
		"repository {url: 'https://ok.test/named', type: helm, name: named}",
		"repository {url: 'https://ok.test/unnamed', type: helm}",
		"repository {url: 'https://ok.test/git', name: git}",
		"repository {url: 'https://ok.test/denied', type: helm, name: denied}",
		"repository {url: 'oci://ok.test/image', type: oci}",
		"repo-creds {url: 'https://ok.test/', type: helm, password: p}",
		"repo-creds {url: 'https://ok.test/denied', type: helm, password: p}",
	)
	permissions := schema.PermissionsOf(parse(t, "sourceRepos: ['*', '!https://ok.test/denied']"))
	for repoType, want := range map[string]string{"helm": "https://ok.test/named=p https://ok.test/=p", "oci": "oci://ok.test/image="} {
		var got []string
		repos, templates := keys.dependencies(repoType, permissions, release("3.4.3"))
		for _, a := range append(repos, templates...) {
			got = append(got, textAt(a.fields, "url")+"="+textAt(a.fields, "password"))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s: got %q, want %q", repoType, got, want)
		}
	}
}

func TestARejectionIsRedacted(t *testing.T) {
	keys := keysOf(t, "repo-creds {url: 'https://git.test/', username: deploy, password: correct-horse}")
	redactor := func() *secrecy.Redactor {
		return secrecy.For(parse(t, "spec: {source: {helm: {valuesObject: {greeting: battery-staple}}}}"))
	}
	rejected := &rejection{"`helm template --set a=unknown-here` failed: correct-horse, ZGVwbG95OmNvcnJlY3QtaG9yc2U= and battery-staple"}
	const want = "helm template failed: (hidden), (hidden) and (hidden)"
	if err, ok := errors.AsType[*SourceError](keys.explain(rejected, "", redactor)); !ok || err.Message != want {
		t.Errorf("got %v, want %q", err, want)
	}
	keys.noteLegacy(&Settings{Version: semver.MustParse("2.12.3"), Config: map[string]string{"repositories": "- url: https://git.test/a"}})
	err := keys.explain(rejected, "", redactor)
	if _, blamed := errors.AsType[*SourceError](err); blamed || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "Move them to Secrets") {
		t.Errorf("with credentials that were not read, got %T: %v", err, err)
	}
}

package credentials

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
	"sigs.k8s.io/yaml"

	"github.com/slipway-cd/slipway/internal/kube"
)

func object(t *testing.T, manifest string) *kube.Object {
	t.Helper()
	obj := &kube.Object{}
	if err := yaml.Unmarshal([]byte(manifest), &obj.Object); err != nil {
		t.Fatal(err)
	}
	return obj
}

func texts(pairs ...string) Values {
	values := Values{}
	for i := 0; i < len(pairs); i += 2 {
		values[pairs[i]] = Value{Text: pairs[i+1]}
	}
	return values
}

func drawValues(t *rapid.T, kind *Kind) Values {
	values := Values{}
	for _, f := range kind.Fields {
		var value Value
		switch f.Type {
		case Flag:
			value = flag(rapid.Bool().Draw(t, f.Argument))
		case Number:
			value.Text = rapid.StringMatching(`|0|[1-9][0-9]{0,17}`).Draw(t, f.Argument)
		case CommaList:
			value.List = rapid.SliceOfN(rapid.StringMatching(`[a-z]{1,5}`), 0, 3).Draw(t, f.Argument)
		case List:
			value.List = rapid.SliceOfN(rapid.String(), 0, 3).Draw(t, f.Argument)
		case Map:
			value.Map = rapid.MapOfN(rapid.String(), rapid.String(), 0, 3).Draw(t, f.Argument)
		case JSON:
			value.Text = rapid.StringMatching(`|\{\}|\{"a":\[[1-9][0-9]{0,30},\{\},null\],"b":"[a-z]*"\}`).Draw(t, f.Argument)
		default:
			value.Text = rapid.String().Draw(t, f.Argument)
		}
		values[f.Argument] = value
	}
	return values
}

func TestASecretHoldsExactlyTheLastValuesWritten(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		kind, secret := rapid.SampledFrom(Kinds).Draw(t, "kind"), kube.Secret.Key("argocd", "a").New()
		for range 2 {
			want := drawValues(t, kind)
			if err := kind.put(secret, want); err != nil {
				t.Fatal(err)
			}
			if got, err := kind.Read(secret); err != nil || !kind.same(got, want) {
				t.Fatalf("read %v, %v; want %v", got, err, want)
			}
		}
	})
}

func TestSecretsAreSpeltAsArgoCDReadsThem(t *testing.T) {
	exec := texts("server", "https://a", "exec_command", "auth", "exec_api_version", "v1", "shard", "0", "ca_data", "PEM")
	exec["exec_args"], exec["exec_env"], exec["namespaces"] = Value{List: []string{"gcp"}}, Value{Map: map[string]string{"A": "b"}}, Value{List: []string{"x", "y"}}
	for name, test := range map[string]struct {
		kind   *Kind
		values Values
		label  string
		data   map[string]string
	}{
		"GitHub App": {
			Template, texts("url", "u", "github_app_id", "1", "github_app_installation_id", "2", "github_app_private_key", "k", "github_app_enterprise_base_url", "e"),
			"repo-creds", map[string]string{"url": "u", "githubAppID": "1", "githubAppInstallationID": "2", "githubAppPrivateKey": "k", "githubAppEnterpriseBaseUrl": "e"},
		},
		"OCI": {
			Repository, texts("url", "u", "type", "helm", "enable_oci", "true", "insecure_oci_force_http", "true", "insecure", ""),
			"repository", map[string]string{"url": "u", "type": "helm", "name": "a", "enableOCI": "true", "insecureOCIForceHttp": "true"},
		},
		"Azure for the hydrator": {
			Repository, texts("write", "true", "azure_service_principal_client_id", "c"), "repository-write", map[string]string{"azureServicePrincipalClientId": "c"},
		},
		"Azure in a template": {Template, texts("azure_service_principal_tenant_id", "t"), "repo-creds", map[string]string{"azureServicePrincipalTenantID": "t"}},
		"AWS": {
			Cluster, texts("aws_cluster_name", "c", "aws_role_arn", "r", "aws_profile", "p"),
			"cluster", map[string]string{"name": "a", "config": `{"awsAuthConfig":{"clusterName":"c","profile":"p","roleARN":"r"}}`},
		},
		"exec with settings": {
			Cluster, texts("exec_provide_cluster_info", "true", "exec_config", `{ "b": 12345678901234567890, "a": {} }`),
			"cluster", map[string]string{"name": "a", "config": `{"execProviderConfig":{"config":{"a":{},"b":12345678901234567890},"provideClusterInfo":true}}`},
		},
		"exec": {Cluster, exec, "cluster", map[string]string{
			"name": "a", "server": "https://a", "shard": "0", "namespaces": "x,y",
			"config": `{"execProviderConfig":{"apiVersion":"v1","args":["gcp"],"command":"auth","env":{"A":"b"}},"tlsClientConfig":{"caData":"UEVN"}}`,
		}},
	} {
		t.Run(name, func(t *testing.T) {
			secret := kube.Secret.Key("argocd", "a").New()
			if err := test.kind.put(secret, test.kind.WithDefaults("a", test.values)); err != nil {
				t.Fatal(err)
			}
			if data, _ := dataOf(secret); !maps.Equal(data, test.data) || secret.GetLabels()[TypeLabel] != test.label {
				t.Errorf("got %v with the labels %v, want %v as %s", data, secret.GetLabels(), test.data, test.label)
			}
		})
	}
}

func TestAWriteDropsTheOldLoginAndKeepsUnknownKeys(t *testing.T) {
	secret := object(t, `stringData: {newer: x, config: '{"awsAuthConfig":{"clusterName":"c"},"newer":1}'}`)
	if err := Cluster.put(secret, texts("bearer_token", "t")); err != nil {
		t.Fatal(err)
	}
	delete(secret.Object, "stringData")
	if data, _ := dataOf(secret); !maps.Equal(data, map[string]string{"newer": "x", "config": `{"bearerToken":"t","newer":1}`}) {
		t.Errorf("got %v", data)
	}
}

func TestDamageIsNamedButNotQuoted(t *testing.T) {
	for _, test := range []struct {
		kind       *Kind
		data, want string
	}{
		{Repository, `stringData: {insecure: hunter2}`, "its insecure is malformed"},
		{Repository, `stringData: {githubAppID: ""}`, "its githubAppID is malformed"},
		{Repository, `stringData: {password: 2}`, "put the value in quotes"},
		{Repository, `data: {password: hunter2}`, "not base64"},
		{Cluster, `stringData: {config: hunter2}`, "not a JSON object"},
		{Cluster, `stringData: {config: '{"tlsClientConfig":{"keyData":"hunter2"}}'}`, "config.tlsClientConfig.keyData is malformed"},
	} {
		_, err := test.kind.Read(object(t, "metadata: {labels: {"+TypeLabel+": "+test.kind.secretType+"}}\n"+test.data))
		if err == nil || !strings.Contains(err.Error(), test.want) || strings.Contains(err.Error(), "hunter2") {
			t.Errorf("%s: got %v, want %q", test.data, err, test.want)
		}
	}
}

func TestTablesAreConsistent(t *testing.T) {
	for _, kind := range Kinds {
		seen := map[string]bool{}
		for _, f := range kind.Fields {
			if seen[f.Argument] || seen["at "+f.Location()] || f.Doc == "" || !regexp.MustCompile(`^[a-z_]+$`).MatchString(f.Argument) {
				t.Errorf("%s.%s is repeated, undocumented or not in snake case", kind.Name, f.Argument)
			}
			seen[f.Argument], seen["at "+f.Location()] = true, true
			for _, needed := range f.Needs {
				if !slices.ContainsFunc(kind.Fields, func(other Field) bool { return other.Argument == needed }) {
					t.Errorf("%s.%s needs %s, which does not exist", kind.Name, f.Argument, needed)
				}
			}
		}
	}
}

func TestDigestsDependOnAKeyInTheCluster(t *testing.T) {
	one, other, value := &kube.Object{}, &kube.Object{}, Value{Text: "weak"}
	if got := digest(one, "password", value); got != "" {
		t.Errorf("without a key the digest is %q", got)
	}
	ensureDigestKey(one)
	ensureDigestKey(other)
	first := digest(one, "password", value)
	ensureDigestKey(one)
	if first != digest(one, "password", value) || first == digest(other, "password", value) || first == digest(one, "password", Value{Text: "weal"}) {
		t.Error("a digest must stay the same for one key and value, and only for those")
	}
}

func TestDerivedNamesAreValidAndFollowArgoCDsIdeaOfTheSameURL(t *testing.T) {
	name := func(pairs ...string) string { return Repository.derivedName(texts(pairs...)) }
	if got := name("url", "https://git.example.com/team/shop.git"); !strings.HasPrefix(got, "repository-team-shop-") || got != name("url", "https://GIT.example.com/team/shop") {
		t.Errorf("got %s", got)
	}
	if name("url", "git@host:team/a.git") != name("url", "ssh://git@host/team/a") || name("url", "a/b") == name("url", "a/b", "project", "p") {
		t.Error("both spellings of an SSH URL must agree, and projects must not")
	}
	rapid.Check(t, func(t *rapid.T) {
		if err := kube.CheckName(name("url", rapid.String().Draw(t, "url"))); err != nil {
			t.Fatal(err)
		}
	})
}

func TestTheLayoutOfJSONIsNoChange(t *testing.T) {
	values := texts("server", "https://a", "exec_config", "{\n  \"b\": \"<\",\n  \"a\": 1\n}\n")
	secret := must(Cluster.Manifest(kube.Secret.Key("argocd", "a"), nil, values))
	if drift := Cluster.Drift(Record{Values: values}, secret); len(drift.Values)+len(drift.Blank)+len(drift.Unstored) > 0 {
		t.Errorf("the drift is %+v", drift)
	}
	for text, want := range map[string]int{values.text("exec_config"): 0, `{"b": "<", "a": 2}`: 1} {
		if got := (Config{Kind: Cluster, WriteOnly: texts("exec_config", text)}).Differing(secret, []string{"exec_config"}); len(got) != want {
			t.Errorf("%s differs in %v", text, got)
		}
	}
}

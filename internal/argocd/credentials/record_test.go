package credentials

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/kube"
)

type states = map[string]SecretState

// given makes Values of "argument=text" pairs, where the text ? is unknown.
func given(pairs ...string) Values {
	values := Values{}
	for _, pair := range pairs {
		name, text, _ := strings.Cut(pair, "=")
		if values[name] = (Value{Text: text}); text == "?" {
			values[name] = Value{Unknown: true}
		}
	}
	return values
}

func liveRepository(t *testing.T, data string) *kube.Object {
	t.Helper()
	secret := storedSecret(t, Repository, "", data).secret
	secret.SetName("shop")
	kube.SetAnnotation(secret, markDigestKey, "key")
	return secret
}

func TestARefreshRecordsNoLiveSecret(t *testing.T) {
	const live, withPassword, without = "url: a, password: live", "https://ci:hunter2@host/a", "https://ci@host/a"
	url := given("url=a")
	digestOf := func(password string) map[string]string {
		return map[string]string{"password": digest(liveRepository(t, ""), "password", Value{Text: password})}
	}
	for name, test := range map[string]struct {
		record Record
		live   string
		want   Drift
	}{
		"as written":                {Record{Values: given("url=a", "password=live")}, live, Drift{}},
		"unknown keys, false flags": {Record{Values: url}, "url: a, newerKey: x, enableLfs: 'false'", Drift{}},
		"a plain field edited":      {Record{Values: given("url=a", "username=ci")}, "url: a, username: other", Drift{Values: given("username=other")}},
		"a default in place":        {Record{Values: given("url=a", "type=helm")}, "url: a, type: helm, name: shop", Drift{}},
		"a default removed":         {Record{Values: given("url=a", "type=helm")}, "url: a, type: helm", Drift{Blank: []string{argRepositoryName}}},

		"a stored secret edited":  {Record{Values: given("url=a", "password=old")}, live, Drift{Blank: []string{"password"}, Unstored: states{"password": Changed}}},
		"and refreshed again":     {Record{Values: url, Unstored: states{"password": Changed}}, live, Drift{Unstored: states{"password": Changed}}},
		"a stored secret removed": {Record{Values: given("url=a", "password=old")}, "url: a", Drift{Values: given("password=")}},
		"a secret added":          {Record{Values: url}, live, Drift{Unstored: states{"password": Added}}},
		"a secret imported":       {Record{JustImported: true}, live, Drift{Values: url, Unstored: states{"password": Imported}}},

		"write-only":            {Record{Values: url, Unstored: states{"password": WriteOnly}}, live, Drift{Unstored: states{"password": WriteOnly}}},
		"write-only, removed":   {Record{Values: url, Unstored: states{"password": WriteOnly}}, "url: a", Drift{}},
		"with another digest":   {Record{Values: url, Unstored: states{"password": WriteOnly}, Digests: digestOf("old")}, live, Drift{Unstored: states{"password": Changed}}},
		"with its digest again": {Record{Values: url, Unstored: states{"password": Changed}, Digests: digestOf("live")}, live, Drift{Unstored: states{"password": WriteOnly}}},

		"a password in the URL, imported by name": {Record{JustImported: true}, "url: '" + withPassword + "'", Drift{Values: given("url=" + without)}},
		"imported or moved by that URL":           {Record{Values: given("url=" + withPassword), JustImported: true}, "url: '" + withPassword + "'", Drift{Values: given("url=" + without)}},
		"refreshed before":                        {Record{Values: given("url=" + without)}, "url: '" + withPassword + "'", Drift{}},
	} {
		if got := Repository.Drift(test.record, liveRepository(t, test.live)); fmt.Sprint(got) != fmt.Sprint(test.want) {
			t.Errorf("%s: got %v, want %v", name, got, test.want)
		}
	}
}

func TestWhatAWriteDoesToUnstoredSecrets(t *testing.T) {
	one, two, unknown := Value{Text: "1"}, Value{Text: "2"}, Value{Unknown: true}
	password := []string{"password"}
	writeOnly, imported := states{"password": WriteOnly}, states{"password": Imported}
	for name, test := range map[string]struct {
		config Config
		record Record
		want   SecretsPlan
	}{
		"a plain secret":             {Config{Plain: given("password=a")}, Record{Unstored: writeOnly}, SecretsPlan{}},
		"a new write-only secret":    {Config{WriteOnly: given("password=a")}, Record{}, SecretsPlan{Unstored: writeOnly}},
		"one written before":         {Config{WriteOnly: given("password=a")}, Record{Unstored: writeOnly}, SecretsPlan{Unstored: writeOnly, Compare: password}},
		"one that may turn out null": {Config{WriteOnly: given("password=?")}, Record{}, SecretsPlan{Unstored: writeOnly, Undecided: true}},
		"one that someone added":     {Config{}, Record{Unstored: states{"password": Added}}, SecretsPlan{}},

		"the same version":   {Config{WriteOnly: given("password=?"), Version: one}, Record{Unstored: writeOnly, Version: one}, SecretsPlan{Unstored: writeOnly, keep: password}},
		"a new version":      {Config{WriteOnly: given("password=a"), Version: two}, Record{Unstored: writeOnly, Version: one}, SecretsPlan{Unstored: writeOnly}},
		"an unknown version": {Config{WriteOnly: given("password=a"), Version: unknown}, Record{Unstored: writeOnly, Version: one}, SecretsPlan{Unstored: writeOnly}},
		"a repair":           {Config{WriteOnly: given("password=a"), Version: one}, Record{Unstored: states{"password": Changed}, Version: one}, SecretsPlan{Unstored: writeOnly}},

		"imported":                      {Config{Plain: given("username=ci")}, Record{Unstored: imported}, SecretsPlan{Unstored: imported, keep: password}},
		"imported, and now given":       {Config{Plain: given("password=a")}, Record{Unstored: imported}, SecretsPlan{}},
		"imported, with another login":  {Config{WriteOnly: given("bearer_token=a")}, Record{Unstored: imported}, SecretsPlan{Unstored: states{"bearer_token": WriteOnly}}},
		"imported, beside an unknown":   {Config{Plain: given("username=?")}, Record{Unstored: imported}, SecretsPlan{Unstored: imported, keep: password, Undecided: true}},
		"imported, without its partner": {Config{}, Record{Unstored: states{"tls_client_cert_key": Imported}}, SecretsPlan{}},
	} {
		test.config.Kind = Repository
		if got := test.config.PlanSecrets(test.record); fmt.Sprint(got) != fmt.Sprint(test.want) {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func TestWriteOnlyValuesAreComparedWithTheSecret(t *testing.T) {
	config, both := Config{Kind: Repository, WriteOnly: given("password=same", "proxy=new")}, []string{"password", "proxy"}
	if got := config.Differing(liveRepository(t, "password: same, proxy: old"), both); !slices.Equal(got, both[1:]) {
		t.Errorf("got %v, want the proxy", got)
	}
	if got := config.Differing(nil, both); !slices.Equal(got, both) {
		t.Errorf("without a Secret got %v, want both", got)
	}
}

func TestHiddenLabelsAreDamageUnlessAWriteIsComingAnyway(t *testing.T) {
	secret := storedSecret(t, Cluster, "stage: prod", "name: edge, server: e").secret
	labels := maps.Clone(secret.GetLabels())
	delete(labels, "stage")
	if err := Cluster.Damage(secret, false); err != nil {
		t.Errorf("before a drain: %v", err)
	}
	hideLabels(secret, labels)
	if Cluster.Damage(secret, false) == nil || Cluster.Damage(secret, true) != nil {
		t.Errorf("got %v and, with drifted labels, %v", Cluster.Damage(secret, false), Cluster.Damage(secret, true))
	}
}

package install

import (
	"context"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"testing"

	"helm.sh/helm/v4/pkg/chart/common"
	chart "helm.sh/helm/v4/pkg/chart/v2"
	"helm.sh/helm/v4/pkg/engine"

	"github.com/slipway-cd/slipway/internal/data/fieldpath"
	"github.com/slipway-cd/slipway/internal/data/values"
)

func TestTheUsersValuesWinOverWhatIsDerived(t *testing.T) {
	spec := Spec{
		URL: "https://example.com:8443/cd/", PlainHTTP: true, NodePorts: &NodePorts{HTTP: 31080},
		Values:       parse("{global: {domain: own}, configs: {params: {controller.resource.health.persist: false}}, a: plain, b: plain}"),
		SecretValues: parse("{a: secret, b: secret}"),
		Set:          []Set{{Name: "b", Value: "007"}, {Name: "server.service.nodePortHttp", Value: "31081"}},
	}
	want := parse(`
global: {domain: own}
notifications: {argocdUrl: "https://example.com:8443/cd"}
configs:
  cm: {url: "https://example.com:8443/cd"}
  params: {controller.resource.health.persist: false, server.insecure: true, server.rootpath: /cd, server.basehref: /cd}
server: {service: {type: NodePort, nodePortHttp: 31081}}
a: secret
b: "007"`)
	got, err := spec.releaseValues(&chart.Chart{}, &Installation{})
	if err != nil || !values.Equal(got, want) {
		t.Fatalf("%v; the values differ at %v", err, differingPaths(got, want))
	}
}

func TestAnExtensionsURLStaysTextInAChartThatExpandsIt(t *testing.T) {
	address := "https://example.com/{{ fail \"run\" }}/it's/{{{`x`}}}/" + strings.Repeat("long {{ ", 20)
	spec := Spec{Extensions: []Extension{{Name: "rollout", URL: address}}}
	old := &chart.Chart{
		Metadata:  &chart.Metadata{Name: "old"},
		Templates: []*common.File{{Name: "templates/a", Data: []byte("containers:\n{{ tpl (toYaml .Values.server.initContainers) $ }}")}},
	}
	given, err := spec.releaseValues(old, &Installation{})
	if err != nil {
		t.Fatal(err)
	}
	rendered, err := engine.Engine{}.RenderWithContext(t.Context(), old, common.Values{"Values": given})
	if err != nil {
		t.Fatal(err)
	}
	if got := textAt(parse(rendered["old/templates/a"]), fieldpath.Keys("containers").Index(0).Key("env").Index(0).Key("value")); got != address {
		t.Fatalf("got %q, want %q", got, address)
	}
}

func TestSecretPathsAreRememberedAfterTheyAreDropped(t *testing.T) {
	in := adopted("deployed", `{a: {"b.c": old}, d: new, e: plain}`)
	for _, secret := range []string{`a: {"b.c": old}`, "d: new", ""} {
		obj := recordKey("argocd").New()
		obj.Object["data"] = in.recordData(&Spec{SecretValues: parse(secret)})
		in.record = readRecord(obj)
	}
	if got := in.UserValues(); !values.Equal(got, parse("e: plain")) {
		t.Fatalf("got %v", got)
	}
	in.record, in.release.Labels[labelRevision] = record{}, "1"
	if got := in.UserValues(); len(got) > 0 {
		t.Fatalf("without the record: got %v", got)
	}
}

func TestErrorsHideSecretsAndKeepTheirCause(t *testing.T) {
	spec := Spec{SecretValues: parse(`{list: ["two\nlines"], pin: 123456}`), AdminPassword: "hunter22"}
	redactor := spec.redactor()
	hideValues(redactor, parse("{configs: {secret: {githubSecret: webhook}}, server: {port: 8443, type: Sideways, motto: Upwards}}"))
	err := redactor.Error(fmt.Errorf("%q 123456 hunter22 %s 8443 Sideways Upwards: %w", "two\nlines", base64.StdEncoding.EncodeToString([]byte("webhook")), context.DeadlineExceeded))
	if want := `"(hidden)" (hidden) (hidden) (hidden) 8443 Sideways (hidden): context deadline exceeded`; err.Error() != want || !errors.Is(err, context.DeadlineExceeded) {
		t.Fatalf("got %q, want %q", err, want)
	}
}

func TestAPasswordGivenTwiceOrAsAHashIsRefused(t *testing.T) {
	for _, spec := range []Spec{
		{AdminPassword: "secret-one", Set: []Set{{Name: "configs.secret.argocdServerAdminPassword", Value: "secret-two"}}},
		{AdminPassword: "$2a$10$secret" + strings.Repeat("x", 47)},
	} {
		err := spec.Validate()
		if input, ok := errors.AsType[*InputError](err); !ok || input.Field != FieldAdminPassword || strings.Contains(err.Error(), "secret-") {
			t.Errorf("got %v", err)
		}
	}
}

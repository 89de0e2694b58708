package apply

import (
	"strings"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/claimed"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

func TestDifferences(t *testing.T) {
	parse := func(text string) *kube.Object {
		content, err := values.Parse(text)
		if err != nil {
			t.Fatal(err)
		}
		return &kube.Object{Object: content}
	}
	helm := func(fields string) string { return "spec: {source: {helm: {" + fields + "}}}\n" }
	const cluster = "metadata: {labels: {argocd.argoproj.io/secret-type: cluster}}\n"
	for name, c := range map[string]struct {
		kind                kube.Kind
		before, after, want string
	}{
		"what Argo CD drops": {kube.Application, "spec: {syncPolicy: {automated: {}}}", "spec: {syncPolicy: {automated: {prune: false}}}", ""},
		"an empty block":     {kube.Application, "spec: {}", "spec: {syncPolicy: {automated: {}}}", "spec.syncPolicy.automated  {}"},
		"a finalizer":        {kube.Application, "metadata: {finalizers: [a/b]}", "spec: {}", `metadata.finalizers[0] "a/b" `},
		"a login in a URL": {
			kube.Application, "spec: {source: {repoURL: 'https://a:old@h/r'}}", "spec: {source: {repoURL: 'https://h/r'}}",
			`spec.source.repoURL "https://(hidden)@h/r" "https://h/r"`,
		},
		"values as text": {
			kube.Application, helm(`values: "{size: 1, password: 1234, tag: a, same: b}"`), helm(`values: "{size: 2, password: 4321, tag: c, same: b}"`),
			"spec.source.helm.values.password (hidden) (hidden);spec.source.helm.values.size 1 2;spec.source.helm.values.tag (hidden) (hidden)",
		},
		"only a comment": {kube.Application, helm(`values: "a: b # old"`), helm(`values: "a: b # new"`), "spec.source.helm.values (hidden) (hidden)"},
		"a block for a scalar": {
			kube.Application, helm("valuesObject: {db: word}"), helm("valuesObject: {db: {size: 1}}"),
			"spec.source.helm.valuesObject.db (hidden) ;spec.source.helm.valuesObject.db.size  1",
		},
		"a parameter": {
			kube.Application, helm("parameters: [{name: a, value: old}]"), helm("parameters: [{name: a, value: new}]"),
			"spec.source.helm.parameters[0].value (hidden) (hidden)",
		},
		"write-only values": {
			kube.Application, helm(`values: "pin: 1234"`) + "metadata: {annotations: {slipway-cd.io/write-only: 'true'}}", "spec: {}",
			"spec.source.helm.values.pin (hidden) ",
		},
		"a Secret": {
			kube.Secret, cluster + "data: {name: YQ==, config: YQ==}", cluster + "data: {name: Yg==, config: Yg==, newer: Yg==}",
			`data.config (hidden) (hidden);data.name "a" "b";data.newer  (hidden)`,
		},
	} {
		var got []string
		for _, f := range changeOf(c.kind.Key("argocd", "a"), claimed.Written{Outcome: claimed.Updated, Before: parse(c.before), After: parse(c.after)}).Fields {
			got = append(got, f.Path+" "+f.Before+" "+f.After)
		}
		if strings.Join(got, ";") != c.want {
			t.Errorf("%s: got %q, want %q", name, strings.Join(got, ";"), c.want)
		}
	}
}

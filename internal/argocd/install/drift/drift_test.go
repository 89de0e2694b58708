package drift

import (
	"encoding/json"
	"strings"
	"testing"

	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	managed "sigs.k8s.io/structured-merge-diff/v6/fieldpath"

	"github.com/slipway-cd/slipway/internal/argocd/server"
	"github.com/slipway-cd/slipway/internal/data/values"
	"github.com/slipway-cd/slipway/internal/kube"
)

// written returns an object with a record of writers. Each is "<manager> <operation>[/<subresource>] <fields in YAML>".
func written(text string, writers ...string) *kube.Object {
	obj := object(text)
	var entries []metav1.ManagedFieldsEntry
	for _, writer := range writers {
		words := strings.SplitN(writer, " ", 3)
		operation, subresource, _ := strings.Cut(words[1], "/")
		fields, _ := json.Marshal(parse(words[2]))
		entries = append(entries, metav1.ManagedFieldsEntry{
			Manager: words[0], Operation: metav1.ManagedFieldsOperationType(operation), Subresource: subresource,
			APIVersion: "v1", FieldsType: "FieldsV1", FieldsV1: metav1.NewFieldsV1(string(fields)),
		})
	}
	obj.SetAPIVersion("v1")
	obj.SetManagedFields(entries)
	return obj
}

func parse(text string) map[string]any {
	m, err := values.Parse(text)
	if err != nil {
		panic(err)
	}
	return m
}

func object(text string) *kube.Object { return &kube.Object{Object: parse(text)} }

func editOf(key kube.Key, want string, live *kube.Object) *Edit {
	live.SetName(key.Name)
	return Find(key, object(want), live, true)
}

func TestWhatCountsAsAnEdit(t *testing.T) {
	configMap := func(name string) kube.Key { return kube.ConfigMap.Key("argocd", "argocd-"+name) }
	rbac, settings, hosts, certs := configMap("rbac-cm"), configMap("cm"), configMap("ssh-known-hosts-cm"), configMap("tls-certs-cm")
	secret, workload := server.Secret("argocd"), kube.Deployment.Key("argocd", "server")
	const (
		policy, ownsPolicy = `data: {policy.default: ""}`, "helm Apply {f:data: {f:policy.default: {}}}"
		extra, ownsExtra   = `data: {policy.default: "", policy.x.csv: "g, x, role:admin"}`, "{f:data: {f:policy.x.csv: {}}}"
		hostMark           = `metadata: {annotations: {slipway-cd.io/host-1: '{"host": "git", "claim": "c"}'}}` + "\n"
		itemA, itemB       = `'k:{"name":"A"}'`, `'k:{"name":"B"}'`
		env, ownsEnv       = "spec: {env: [{name: A, value: a}]}", "helm Apply {f:spec: {f:env: {" + itemA + ": {.: {}, f:name: {}, f:value: {}}}}}"
		moreEnv, ownsMore  = "spec: {env: [{name: B}, {name: A, value: a}]}", "{f:spec: {f:env: {" + itemB + ": {.: {}, f:name: {}}}}}"
		ownsReplicas       = "{f:spec: {f:replicas: {}}}"
		ownsOther          = "helm Apply {f:spec: {f:other: {}}}"
	)
	for name, c := range map[string]struct {
		key            kube.Key
		want           string
		live           *kube.Object
		changed, added string
	}{
		"a changed key":               {rbac, policy, written("data: {policy.default: role:admin}", "script Update {f:data: {f:policy.default: {}}}"), `data["policy.default"]`, ""},
		"a removed key":               {settings, "data: {a: x, b: x}", written("data: {a: x}", "helm Apply {f:data: {f:a: {}}}"), "data.b", ""},
		"a key changed and put back":  {rbac, policy, written(policy, "kubectl-edit Update {f:data: {f:policy.default: {}}}"), "", ""},
		"an added policy":             {rbac, policy, written(extra, ownsPolicy, "script Update "+ownsExtra), "", `data["policy.x.csv"]`},
		"one that kubectl applied":    {rbac, policy, written(extra, ownsPolicy, "kubectl Apply "+ownsExtra), "", `data["policy.x.csv"]`},
		"one that a tool declares":    {rbac, policy, written(extra, ownsPolicy, "Terraform Apply "+ownsExtra), "", ""},
		"one that Argo CD synced":     {rbac, policy, written(extra, ownsPolicy, "argocd-controller Update "+ownsExtra), "", ""},
		"one that a webhook added":    {rbac, policy, written(extra, ownsPolicy), "", ""},
		"an undo that was cut short":  {rbac, policy, written(extra, "helm Apply {f:data: {f:policy.default: {}, f:policy.x.csv: {}}}"), "", `data["policy.x.csv"]`},
		"an account's, by any writer": {rbac, policy, written(extra+"\n"+`metadata: {annotations: {slipway-cd.io/account.x: '{"claim": "c"}'}}`, ownsPolicy, "restore Update "+ownsExtra), "", ""},
		"defaults that Argo CD drops": {settings, `data: {admin.enabled: "true", url: ""}`, written("data: {}", ownsOther), "", ""},
		"a switch that was off":       {settings, `data: {admin.enabled: "false"}`, written("data: {}", ownsOther), `data["admin.enabled"]`, ""},

		"a token list":          {secret, "data: {accounts.ci.tokens: W10=}", written("data: {}", ownsOther), "", ""},
		"a secret added":        {secret, "", written("data: {oidc: eA==}", "kubectl-patch Update {f:data: {.: {}, f:oidc: {}}}"), "", ""},
		"a secret changed":      {secret, "data: {oidc: eQ==}", written("data: {oidc: eA==}", "kubectl-patch Update {f:data: {f:oidc: {}}}"), "data.oidc", ""},
		"a password, in the UI": {secret, "data: {admin.password: eQ==}", written("data: {admin.password: eA==}", "argocd-server Update {f:data: {f:admin.password: {}}}"), "", ""},

		"Slipway's known host":   {hosts, `data: {ssh_known_hosts: "hub t k"}`, written(hostMark+`data: {ssh_known_hosts: "hub t k\ngit t k\n"}`, "restore Update {f:data: {f:ssh_known_hosts: {}}}"), "", ""},
		"a stranger beside it":   {hosts, `data: {ssh_known_hosts: "hub t k"}`, written(hostMark+`data: {ssh_known_hosts: "hub t x\ngit t k\n"}`, "script Update {f:data: {f:ssh_known_hosts: {}}}"), "data.ssh_known_hosts", ""},
		"one of three certs":     {certs, "", written(hostMark+"data: {git: c, ui: c, own: c}", "kubectl-edit Update {f:data: {.: {}, f:git: {}, f:own: {}}}", "argocd-server Update {f:data: {f:ui: {}}}"), "", "data.own"},
		"an autoscaler":          {workload, "spec: {replicas: 1}", written("spec: {replicas: 3}", "keda Update/scale "+ownsReplicas), "", ""},
		"kubectl scale":          {workload, "spec: {replicas: 1}", written("spec: {replicas: 0}", "kubectl Update/scale "+ownsReplicas), "spec.replicas", ""},
		"replicas that are open": {workload, "spec: {other: 1}", written("spec: {replicas: 3, other: 1}", ownsOther, "kubectl Update/scale "+ownsReplicas), "", ""},
		"a restart":              {workload, "spec: {other: 1}", written("spec: {other: 1, template: {metadata: {annotations: {at: now}}}}", ownsOther, "kubectl-rollout Update {f:spec: {f:template: {f:metadata: {f:annotations: {.: {}, f:at: {}}}}}}"), "", ""},
		"a webhook's changes":    {workload, env, written("spec: {env: [{name: B}, {name: A, value: other}]}", ownsEnv), "", ""},
		"a webhook's removal":    {workload, env, written("spec: {}", ownsEnv), "", ""},
		"kubectl set env":        {workload, env, written(moreEnv, ownsEnv, "kubectl-set Update "+ownsMore), "", "spec.env.B"},
		"a reloader's variable":  {workload, env, written(moreEnv, ownsEnv, "Reloader Update "+ownsMore), "", ""},
		"a removed element":      {workload, "spec: {env: [{name: A, value: a}, {name: B, value: b}]}", written(env, ownsEnv), "spec.env.B", ""},
		"a replaced source": {
			workload, "spec: {env: [{name: A, valueFrom: {key: k}}]}",
			written(env, "helm Apply {f:spec: {f:env: {"+itemA+": {.: {}, f:name: {}}}}}", "script Update {f:spec: {f:env: {"+itemA+": {f:value: {}}}}}"),
			"spec.env.A.valueFrom", "spec.env.A.value",
		},
		"a port by its default protocol": {
			workload, "spec: {ports: [{port: 53, name: tcp}]}",
			written("spec: {ports: [{port: 53, protocol: SCTP, name: new}, {port: 53, protocol: TCP, name: tcp}]}",
				`helm Apply {f:spec: {f:ports: {'k:{"port":53,"protocol":"TCP"}': {.: {}, f:port: {}, f:name: {}}}}}`,
				`kubectl-edit Update {f:spec: {f:ports: {'k:{"port":53,"protocol":"SCTP"}': {.: {}, f:port: {}, f:name: {}}}}}`),
			"", "spec.ports.new",
		},
		"a rule more":           {workload, "rules: [{verbs: [get]}]", written("rules: [{verbs: [get]}, {verbs: ['*']}]", "script Update {f:rules: {}}"), "rules", ""},
		"a wider selector":      {workload, "spec: {selector: {a: x}}", written("spec: {selector: {a: x, b: x}}", ownsOther, "script Update {f:spec: {f:selector: {}}}"), "spec.selector", ""},
		"a false that was cut":  {workload, "spec: {escalate: false}", written("spec: {}", ownsOther), "spec.escalate", ""},
		"one that Helm 3 wrote": {workload, "spec: {hostNetwork: false, env: [], x: null}", written("spec: {}", "helm Update {f:spec: {f:other: {}}}"), "", ""},
		"a restored backup": {
			workload, "spec: {cpu: 0.5, memory: 1024Mi, ref: {path: p}, hostNetwork: false}",
			written("spec: {cpu: 500m, memory: 1Gi, ref: {path: p, version: v1}, dns: x}", "restore Update {f:spec: {.: {}, f:cpu: {}, f:memory: {}, f:ref: {}, f:dns: {}}}"), "", "",
		},
		"no record of writers": {workload, "spec: {env: [{name: A}], image: a}", written("spec: {env: [{name: A, value: ''}], image: b, dns: x}"), "spec.image", ""},
	} {
		e := editOf(c.key, c.want, c.live)
		if changed, added := strings.Join(e.Changed, " "), strings.Join(e.Added, " "); changed != c.changed || added != c.added {
			t.Errorf("%s: got changed %q and added %q, want %q and %q", name, changed, added, c.changed, c.added)
		}
	}
}

func TestAnUndoKeepsWhatOthersMayWrite(t *testing.T) {
	e := editOf(server.Secret("argocd"), "data: {hook: YQ==, admin.password: YQ==, admin.tokens: YQ==, accounts.ci.tokens: YQ==}",
		written("data: {hook: Yg==, admin.password: Yg==, admin.tokens: Yg==, server.secretkey: Yg==}",
			"script Update {f:data: {f:hook: {}, f:admin.tokens: {}}}", "argocd-server Update {f:data: {f:admin.password: {}, f:server.secretkey: {}}}"))
	if want := parse("data: {hook: YQ==, admin.password: Yg==, admin.tokens: Yg==}"); !values.Equal(e.Repaired.Object, want) {
		t.Fatalf("got %v, want %v", e.Repaired.Object, want)
	}
}

func TestTheReleaseTakesOnlyHelm3sFieldsAndTheAddedOnes(t *testing.T) {
	live := written("", "helm Update {f:data: {f:own: {}}}", "script Update {f:data: {f:added: {}}, f:metadata: {f:labels: {f:kept: {}}}}")
	if err := TakeFields(live, &Edit{addedFields: managed.NewSet(managed.MakePathOrDie("data", "added"))}); err != nil {
		t.Fatal(err)
	}
	if w := writersOf(live); w.applied.String() != ".data.added\n.data.own" || w.others.String() != ".metadata.labels.kept" {
		t.Fatalf("the release has %q, and others have %q", w.applied, w.others)
	}
}

func TestAfterAFailedRevisionOnlyWhatOthersAddedIsAnEdit(t *testing.T) {
	for writer, want := range map[string]string{"script Update": "data.b", "helm Apply": ""} {
		e := editOf(kube.ConfigMap.Key("argocd", "argocd-cm"), "data: {a: new}", written("data: {a: old, b: x}", writer+" {f:data: {f:b: {}}}"))
		if e.OnlyAdditions(); len(e.Changed) > 0 || strings.Join(e.Added, " ") != want {
			t.Errorf("%s: got %s", writer, e)
		}
	}
}

// Package access tests accounts, tokens and routes against a real Argo CD.
package access

import (
	"encoding/json"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	tfjson "github.com/hashicorp/terraform-json"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
)

const argocd = harness.ArgoCDNamespace

// The chart declares two accounts and their token lists, as older set-ups do.
const values = `
configs:
  params:
    server.insecure: true
  cm:
    accounts.charted: apiKey
    accounts.pipeline: apiKey
  secret:
    extra:
      accounts.charted.tokens: "[]"
      accounts.pipeline.tokens: '[{"iat":1700000000,"id":"legacy"}]'
`

func TestMain(m *testing.M) { harness.Main(m, harness.Options{Values: values}) }

// userOf returns whom argocd-server takes a token for, or "" if it refuses it.
func userOf(t *testing.T, env *harness.Env, token string) string {
	t.Helper()
	return userIn(t, env, argocd, token)
}

func userIn(t *testing.T, env *harness.Env, namespace, token string) string {
	t.Helper()
	response, err := env.CallArgoCD(t.Context(), namespace, token, http.MethodGet, "/api/v1/session/userinfo", "")
	harness.Check(t, err)
	var info struct{ Username string }
	if response.Status != http.StatusOK && response.Status != http.StatusUnauthorized {
		t.Fatalf("userinfo: %+v", response)
	}
	harness.Check(t, json.Unmarshal([]byte(response.Body), &info))
	return info.Username
}

// accepted and refused wait, because argocd-server reads the cluster through a cache.
func accepted(t *testing.T, env *harness.Env, token, user string) {
	t.Helper()
	harness.Eventually(t, "argocd-server to accept the token of "+user, func() bool { return userOf(t, env, token) == user })
}

func refused(t *testing.T, env *harness.Env, token string) {
	t.Helper()
	harness.Eventually(t, "argocd-server to refuse the token", func() bool { return userOf(t, env, token) == "" })
}

// awaitRight waits until argocd-server gives that answer about "<resource>/<action>/<object>".
func awaitRight(t *testing.T, env *harness.Env, token, right, answer string) {
	t.Helper()
	harness.Eventually(t, fmt.Sprintf("the answer %q about %s", answer, right), func() bool {
		return strings.Contains(env.API(t, token, http.MethodGet, "/api/v1/account/can-i/"+right, "").Body, `"`+answer+`"`)
	})
}

func setting(t *testing.T, env *harness.Env, configMap, key string) string {
	t.Helper()
	return harness.Field(env.Get(t, harness.ConfigMaps, argocd, configMap), "data", key)
}

func secretValue(t *testing.T, env *harness.Env, namespace, key string) string {
	t.Helper()
	secret, err := env.Kube.CoreV1().Secrets(namespace).Get(t.Context(), "argocd-secret", metav1.GetOptions{})
	harness.Check(t, err)
	return string(secret.Data[key])
}

func setSecretValue(t *testing.T, env *harness.Env, namespace, key, value string) {
	t.Helper()
	env.Patch(t, harness.Secrets, namespace, "argocd-secret", fmt.Sprintf(`{"stringData": {%q: %q}}`, key, value))
}

// serverless makes a namespace with Argo CD's settings and the account ci, and
// a signing key of its own, but no argocd-server.
func serverless(t *testing.T, env *harness.Env) string {
	t.Helper()
	namespace := env.Namespace(t, "core")
	env.Apply(t, namespace, `
{apiVersion: v1, kind: Secret, metadata: {name: argocd-secret}, stringData: {server.secretkey: `+namespace+`}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}, data: {accounts.ci: apiKey}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-rbac-cm}}`)
	return namespace
}

// change returns what a plan does to one resource.
func change(t *testing.T, plan *tfjson.Plan, address string) *tfjson.Change {
	t.Helper()
	i := slices.IndexFunc(plan.ResourceChanges, func(c *tfjson.ResourceChange) bool { return c.Address == address })
	if i < 0 {
		t.Fatalf("the plan does not mention %s", address)
	}
	return plan.ResourceChanges[i].Change
}

func before(c *tfjson.Change, attribute string) any {
	attributes, _ := c.Before.(map[string]any)
	return attributes[attribute]
}

func unknown(c *tfjson.Change, attribute string) bool {
	attributes, _ := c.AfterUnknown.(map[string]any)
	return attributes[attribute] == true
}

// tokenOutput makes the token of a slipway_token an output of the same name.
func tokenOutput(name string) string {
	return fmt.Sprintf("\noutput %q {\n  value = slipway_token.%s.token\n  sensitive = true\n}\n", name, name)
}

// client is for steps that need the real Argo CD but not Terraform.
func client(t *testing.T, env *harness.Env) *kube.Client {
	t.Helper()
	c, err := kube.New(env.Config)
	harness.Check(t, err)
	t.Cleanup(c.Close)
	return c
}

// adoptAccount writes an account as another configuration would, whoever has it.
func adoptAccount(t *testing.T, c *kube.Client, name string, roles ...string) access.Subject {
	t.Helper()
	account := access.Account{Namespace: argocd, Name: name, Capabilities: []string{access.APIKey}, Enabled: true, Roles: roles}
	_, err := access.WriteAccount(t.Context(), c, account, ownership.Takeover{Claim: ownership.Claim{ID: kube.NewID(), Manager: ownership.Terraform}, Adopt: true}, nil)
	harness.Check(t, err)
	return access.Subject{Namespace: argocd, Account: name}
}

func mint(t *testing.T, c *kube.Client, subject access.Subject) access.Minted {
	t.Helper()
	minted, err := access.Mint(t.Context(), c, access.Request{Subject: subject})
	harness.Check(t, err)
	return minted
}

func tokenIn(namespace, label, settings string) string {
	return fmt.Sprintf("resource \"slipway_token\" %q {\n  namespace = %q\n  %s\n}\n", label, namespace, settings)
}

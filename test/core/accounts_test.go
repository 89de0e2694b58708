package core

import (
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// An accountCluster has the two ConfigMaps in which Argo CD keeps accounts.
type accountCluster struct{ cluster }

func newAccountCluster(t *testing.T) accountCluster {
	t.Helper()
	c := newCluster(t)
	c.env.Apply(t, c.namespace, "{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}}\n---\n{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-rbac-cm}}")
	return accountCluster{c}
}

// createWithClaim describes the create of a Terraform resource. Its owner is its own, so a refusal does not wait for a handover.
func createWithClaim(id string) ownership.Takeover {
	return ownership.Takeover{Claim: ownership.Claim{ID: id, Owner: id, Manager: ownership.Terraform}}
}

func (c accountCluster) write(t *testing.T, client *kube.Client, role string, takeover ownership.Takeover) error {
	account := access.Account{Namespace: c.namespace, Name: "ci", Capabilities: []string{access.APIKey}, Enabled: true, Roles: []string{role}}
	_, err := access.WriteAccount(t.Context(), client, account, takeover, nil)
	return err
}

func (c accountCluster) assertGranted(t *testing.T, role string) {
	t.Helper()
	harness.Equal(t, "the account", harness.Field(c.env.Get(t, harness.ConfigMaps, c.namespace, "argocd-cm"), "data", "accounts.ci"), "apiKey")
	harness.Equal(t, "its policy", harness.Field(c.env.Get(t, harness.ConfigMaps, c.namespace, "argocd-rbac-cm"), "data", "policy.ci.csv"), "g, ci, "+role+"\n")
}

func TestAnAccountChangesHandsOnlyByAdoption(t *testing.T) {
	c := newAccountCluster(t)
	first, second := createWithClaim("first"), createWithClaim("second")
	harness.Check(t, c.write(t, c.client, "role:readonly", first))
	assertAccessError(t, c.write(t, c.client, "role:admin", second), "another Terraform resource or configuration manages it")
	c.assertGranted(t, "role:readonly")

	second.Adopt = true
	harness.Check(t, c.write(t, c.client, "role:admin", second))
	harness.Check(t, access.RemoveAccount(t.Context(), c.client, c.namespace, "ci", first.Claim))
	c.assertGranted(t, "role:admin")
}

func TestAnAccountCreatedDuringARemovalKeepsItsPolicy(t *testing.T) {
	c := newAccountCluster(t)
	leaving := createWithClaim("leaving")
	harness.Check(t, c.write(t, c.client, "role:admin", leaving))
	// This is the first of a removal's two writes.
	c.env.Patch(t, harness.ConfigMaps, c.namespace, "argocd-cm", `{data: {accounts.ci: null}, metadata: {annotations: {slipway-cd.io/account.ci: null}}}`)
	harness.Check(t, c.write(t, c.client, "role:readonly", createWithClaim("new")))
	harness.Check(t, access.RemoveAccount(t.Context(), c.client, c.namespace, "ci", leaving.Claim))
	c.assertGranted(t, "role:readonly")
}

func TestAnAccountsRemovalTakesThePolicyAfterALostReply(t *testing.T) {
	c := newAccountCluster(t)
	holder := createWithClaim("holder")
	harness.Check(t, c.write(t, c.client, "role:admin", holder))
	// Without its own mark, only the account's says whose the policy is.
	c.env.Patch(t, harness.ConfigMaps, c.namespace, "argocd-rbac-cm", `metadata: {annotations: {slipway-cd.io/account.ci: null}}`)

	proxy := c.env.Proxy(t)
	var writes atomic.Int32
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		return sandbox.Fault{LoseReply: r.IsWrite() && writes.Add(1) == 1}
	})
	harness.Check(t, access.RemoveAccount(t.Context(), connect(t, proxy.Kubeconfig), c.namespace, "ci", holder.Claim))
	if live, err := access.ReadAccount(t.Context(), c.client, c.namespace, "ci"); live != nil || err != nil {
		t.Errorf("got %+v, %v", live, err)
	}
}

func TestAFailedAccountCreateIsFinishedByTheNextRun(t *testing.T) {
	c := newAccountCluster(t)
	proxy := c.env.Proxy(t)
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.Verb == "update" && r.Name == "argocd-rbac-cm" {
			return sandbox.Fault{Status: http.StatusForbidden}
		}
		return sandbox.Fault{}
	})
	assertStage := func(want ownership.Stage) {
		t.Helper()
		live, err := access.ReadAccount(t.Context(), c.client, c.namespace, "ci")
		harness.Check(t, err)
		harness.Equal(t, "the unfinished write", ownership.MarksOf(live.Marks).Unfinished, want)
	}
	run := createWithClaim("failed")
	assertAccessError(t, c.write(t, connect(t, proxy.Kubeconfig), "role:readonly", run), "the right to update configmaps", "is unfinished")
	assertStage(ownership.Creating)

	run.Claim.ID = "next"
	harness.Check(t, c.write(t, c.client, "role:readonly", run))
	c.assertGranted(t, "role:readonly")
	assertStage(ownership.Finished)
}

package core

import (
	"context"
	"fmt"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"

	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/test/harness"
	"github.com/slipway-cd/slipway/test/sandbox"
)

// A tokenCluster has Argo CD's settings with the account ci, and the project shop with the role ci.
type tokenCluster struct {
	cluster
	account, role access.Subject
}

// newKeylessCluster is a tokenCluster whose argocd-server has not made its signing key yet.
func newKeylessCluster(t *testing.T) tokenCluster {
	t.Helper()
	c := newCluster(t)
	c.env.Apply(t, c.namespace, `
{apiVersion: v1, kind: Secret, metadata: {name: argocd-secret}}
---
{apiVersion: v1, kind: ConfigMap, metadata: {name: argocd-cm}, data: {accounts.ci: apiKey}}
---
{apiVersion: argoproj.io/v1alpha1, kind: AppProject, metadata: {name: shop}, spec: {roles: [{name: ci}]}}`)
	return tokenCluster{c, access.Subject{Namespace: c.namespace, Account: "ci"}, access.Subject{Namespace: c.namespace, Project: "shop", Role: "ci"}}
}

// newTokenCluster has a signing key, which is the name of its namespace.
func newTokenCluster(t *testing.T) tokenCluster {
	t.Helper()
	c := newKeylessCluster(t)
	c.setSecret(t, "server.secretkey", c.namespace)
	return c
}

func (c tokenCluster) setSecret(t *testing.T, key, value string) {
	t.Helper()
	c.env.Patch(t, harness.Secrets, c.namespace, "argocd-secret", fmt.Sprintf(`{"stringData": {%q: %q}}`, key, value))
}

func (c tokenCluster) mint(t *testing.T, request access.Request) access.Token {
	t.Helper()
	minted, err := access.Mint(t.Context(), c.client, request)
	harness.Check(t, err)
	return minted.Token
}

func (c tokenCluster) entries(t *testing.T, subject access.Subject) (entries []string) {
	t.Helper()
	tokens, err := access.Listed(t.Context(), c.client, subject)
	harness.Check(t, err)
	for _, token := range tokens {
		entries = append(entries, token.ID)
	}
	return entries
}

// assertListed fails unless the subject's list has exactly these tokens, and Argo CD would accept each.
func (c tokenCluster) assertListed(t *testing.T, after string, subject access.Subject, tokens ...access.Token) {
	t.Helper()
	var want []string
	for _, token := range tokens {
		verdict, err := access.Inspect(t.Context(), c.client, token)
		harness.Check(t, err)
		harness.Equal(t, token.String()+" after "+after, verdict, access.Verdict{Status: access.Valid})
		want = append(want, token.ID)
	}
	if got := c.entries(t, subject); !slices.Equal(got, want) {
		t.Fatalf("after %s the list has %v, want %v", after, got, want)
	}
}

// assertAccessError fails unless err has each of the texts.
func assertAccessError(t *testing.T, err error, texts ...string) {
	t.Helper()
	if err == nil {
		t.Fatalf("got no error, want one with %q", texts)
	}
	harness.Says(t, harness.Result{Output: err.Error()}, texts...)
}

func TestATokenThatCannotBeMadeSaysWhatIsMissing(t *testing.T) {
	c := newKeylessCluster(t)
	failsWith := func(subject access.Subject, want string) {
		t.Helper()
		ctx, giveUp := context.WithCancel(t.Context())
		defer giveUp()
		_, err := access.Mint(ctx, c.client, access.Request{Subject: subject, Progress: func(kube.ProgressEvent) { giveUp() }})
		assertAccessError(t, err, "interrupted", want)
	}
	failsWith(access.Subject{Namespace: "default", Account: "ci"}, "Secret default/argocd-secret does not exist. Install Argo CD first")
	failsWith(c.account, "has no server.secretkey to sign with. argocd-server writes that key when it first starts")

	c.setSecret(t, "server.secretkey", "key")
	failsWith(access.Subject{Namespace: c.namespace, Account: "nobody"}, `account "nobody" does not exist`)
	failsWith(access.Subject{Namespace: c.namespace, Account: "admin"}, `account "admin" lacks the capability apiKey`)
	failsWith(access.Subject{Namespace: c.namespace, Project: "shop", Role: "other"}, "Add it to the project's spec.roles")
}

func TestATokenWaitsForTheSigningKey(t *testing.T) {
	c := newKeylessCluster(t)
	token := c.mint(t, access.Request{Subject: c.account, Progress: func(kube.ProgressEvent) { c.setSecret(t, "server.secretkey", "key") }})
	c.assertListed(t, "the wait", c.account, token)
}

func TestATokenWaitsForAProjectWhoseKindAnswers404(t *testing.T) {
	c := newTokenCluster(t)
	proxy := c.env.Proxy(t)
	var refusals atomic.Int32
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if r.Resource == "appprojects" && refusals.Add(1) <= 3 {
			return sandbox.Fault{Status: http.StatusNotFound}
		}
		return sandbox.Fault{}
	})
	minted, err := access.Mint(t.Context(), connect(t, proxy.Kubeconfig), access.Request{Subject: c.role})
	harness.Check(t, err)
	c.assertListed(t, "the refusals", c.role, minted.Token)
}

func TestFaultsLeaveNoTokenThatNobodyHolds(t *testing.T) {
	c := newTokenCluster(t)
	proxy := c.env.Proxy(t)
	client := connect(t, proxy.Kubeconfig)
	// mintWith gives the nth write the nth fault.
	mintWith := func(replaces *access.Token, faults ...sandbox.Fault) (access.Minted, error) {
		var writes atomic.Int32
		proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
			if r.Verb != "update" || int(writes.Add(1)) > len(faults) {
				return sandbox.Fault{}
			}
			return faults[writes.Load()-1]
		})
		return access.Mint(t.Context(), client, access.Request{Subject: c.account, Replaces: replaces})
	}
	lost, forbidden := sandbox.Fault{LoseReply: true}, sandbox.Fault{Status: http.StatusForbidden}

	_, err := mintWith(nil, lost, forbidden)
	assertAccessError(t, err, "the right to update secrets")
	c.assertListed(t, "a failed create", c.account)

	held, err := mintWith(nil, lost)
	harness.Check(t, err)
	c.assertListed(t, "a lost reply", c.account, held.Token)

	_, err = mintWith(&held.Token, sandbox.Fault{}, forbidden)
	assertAccessError(t, err, "the right to update secrets")
	c.assertListed(t, "a renewal that could not revoke the old token", c.account, held.Token)
}

func TestATokenThatWasNeverSavedIsRevokedByTheNextRun(t *testing.T) {
	c := newTokenCluster(t)
	c.mint(t, access.Request{Subject: c.account, Name: "deploy"})
	named := c.mint(t, access.Request{Subject: c.account, Name: "deploy"})
	c.assertListed(t, "a second create of that name", c.account, named)

	c.mint(t, access.Request{Subject: c.account, Replaces: &named})
	renewed := c.mint(t, access.Request{Subject: c.account, Replaces: &named})
	c.assertListed(t, "a second renewal without a name", c.account, renewed)

	c.mint(t, access.Request{Subject: c.account, Replaces: &renewed, ExpiresIn: time.Hour})
	harness.Check(t, access.Revoke(t.Context(), c.client, renewed))
	c.assertListed(t, "a destroy", c.account)
}

// mintCutOff stands for a run that is killed: the cluster stores its nth write, and then hears no more of it.
func (c tokenCluster) mintCutOff(t *testing.T, request access.Request, n int32) {
	t.Helper()
	var writes atomic.Int32
	proxy := c.env.Proxy(t)
	proxy.SetHook(func(r sandbox.Request) sandbox.Fault {
		if writes.Load() >= n {
			return sandbox.Fault{Status: http.StatusForbidden}
		}
		return sandbox.Fault{LoseReply: r.IsWrite() && writes.Add(1) == n}
	})
	if _, err := access.Mint(t.Context(), connect(t, proxy.Kubeconfig), request); err == nil || writes.Load() != n {
		t.Fatalf("the run made %d of %d writes, and returned %v", writes.Load(), n, err)
	}
}

func TestAfterAKillOnlyTokensThatSomeoneHoldsAreListed(t *testing.T) {
	c := newTokenCluster(t)
	for _, subject := range []access.Subject{c.account, c.role} {
		dir := t.TempDir()
		// The killed run had the process ID that this test has now.
		killed, next := &access.Journal{Dir: dir, Run: fmt.Sprint(os.Getpid(), " 0")}, &access.Journal{Dir: dir, Run: access.RunOf(os.Getpid())}
		neighbour := c.mint(t, access.Request{Subject: subject})
		create := func(listed int) access.Token {
			t.Helper()
			c.mintCutOff(t, access.Request{Subject: subject, Listing: killed.Listing}, 1)
			harness.Equal(t, "the number listed after a killed create", len(c.entries(t, subject)), listed)
			return c.mint(t, access.Request{Subject: subject, Listing: next.Listing, Abandoned: next.Abandoned(true)})
		}
		renew := func(old access.Token, writes int32, listed int) access.Token {
			t.Helper()
			request := access.Request{Subject: subject, Replaces: &old, ExpiresIn: time.Hour}
			c.mintCutOff(t, request, writes)
			harness.Equal(t, "the number listed after a killed renewal", len(c.entries(t, subject)), listed)
			return c.mint(t, request)
		}

		first := create(2)
		c.assertListed(t, "a create", subject, neighbour, first)
		second := create(3)
		c.assertListed(t, "a create beside a token in state", subject, neighbour, first, second)
		second = renew(second, 1, 4)
		c.assertListed(t, "a renewal's listing", subject, neighbour, first, second)
		second = renew(second, 2, 3)
		c.assertListed(t, "a renewal's revocation", subject, neighbour, first, second)
	}
}

func TestAMovedTokenIsFoundInAnyNamespaceAndNeverRevived(t *testing.T) {
	c := newTokenCluster(t)
	c.setSecret(t, "accounts.ci.tokens", `[{"iat":1700000000,"id":"listed"}]`)
	moved := func(id string, want access.Status) access.Token {
		t.Helper()
		signed, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"iss": "argocd", "sub": "ci", "jti": id, "iat": 1700000000}).SignedString([]byte(c.namespace))
		harness.Check(t, err)
		token, err := access.ParseToken("", signed)
		harness.Check(t, err)
		token.Subject.Namespace, err = access.Locate(t.Context(), c.client, token, "default")
		harness.Check(t, err)
		harness.Equal(t, "the token's namespace", token.Subject.Namespace, c.namespace)
		verdict, err := access.Saved{Token: token, Status: access.Moved}.Refresh(t.Context(), c.client)
		harness.Check(t, err)
		harness.Equal(t, "the status of "+id, verdict.Status, want)
		return token
	}
	listed, revoked := moved("listed", access.Moved), moved("revoked", access.Revoked)
	harness.Check(t, access.TakeOver(t.Context(), c.client, listed, true))
	assertAccessError(t, access.TakeOver(t.Context(), c.client, revoked, false), "no longer works (revoked)")
	successor := c.mint(t, access.Request{Subject: c.account, Replaces: &revoked})
	c.assertListed(t, "the moves", c.account, listed, successor)
}

func TestATokenListThatASyncAppliesIsWarnedAbout(t *testing.T) {
	c := newTokenCluster(t)
	c.env.Apply(t, c.namespace, `{apiVersion: v1, kind: Secret, metadata: {name: argocd-secret}, data: {accounts.ci.tokens: W10=}}`)
	minted, err := access.Mint(t.Context(), c.client, access.Request{Subject: c.account})
	harness.Check(t, err)
	harness.Says(t, harness.Result{Output: strings.Join(minted.Warnings, "\n")}, `A manifest applied by harness writes the token list of account "ci"`)
}

package access

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"pgregory.net/rapid"

	"github.com/slipway-cd/slipway/internal/argocd/server"
)

var (
	ci   = Subject{Namespace: "argocd", Account: "ci"}
	noon = time.Unix(1_800_000_000, 0)
)

// Argo CD takes a project token if any entry has its ID or its iat.
func TestNoLaterRoleTokenRevivesARevokedOne(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var (
			list    []listed
			revoked []Token
		)
		live, now := map[string]Token{}, noon
		for i := range rapid.IntRange(1, 60).Draw(t, "steps") {
			now = now.Add(time.Duration(rapid.IntRange(0, 2).Draw(t, "pause")) * time.Second)
			if len(list) > 0 && rapid.Bool().Draw(t, "revoke") {
				n := rapid.IntRange(0, len(list)-1).Draw(t, "which")
				revoked = append(revoked, live[list[n].ID])
				list = slices.Delete(list, n, n+1)
				continue
			}
			token := Token{Subject: Subject{Project: "shop", Role: "ci"}, ID: fmt.Sprint(idPrefix, i), IssuedAt: roleIssueTime(list, now)}
			if token.IssuedAt.After(now) || slices.ContainsFunc(list, func(l listed) bool { return l.IssuedAt == token.listed().IssuedAt }) {
				t.Fatalf("%s is dated %s, which is in the future or taken", token, token.IssuedAt)
			}
			live[token.ID], list = token, append(list, token.listed())
			for _, old := range revoked {
				if old.IssuedAt.Unix() == token.listed().IssuedAt {
					t.Fatalf("%s revives %s", token, old)
				}
			}
		}
	})
}

func TestStatusGivesTheReasonThatATokenIsDead(t *testing.T) {
	token := Token{Subject: ci, ID: "one", IssuedAt: noon, ExpiresAt: noon.Add(time.Hour)}
	var err error
	if token.JWT, err = token.sign([]byte("key"), noon); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		key, value string
		after      time.Duration
		want       Status
	}{
		{"unrelated", "x", time.Hour - time.Second, Valid},
		{"unrelated", "x", time.Hour, Expired},
		{server.SigningKey, "other", 0, KeyChanged},
		{server.SigningKey, "", 0, KeyChanged},
		{"accounts.ci.passwordMtime", noon.UTC().Format(time.RFC3339), 0, Valid},
		{"accounts.ci.passwordMtime", noon.Add(time.Second).UTC().Format(time.RFC3339), 0, PasswordChanged},
		{"accounts.ci.tokens", "null", 0, Revoked},
		{"accounts.ci.tokens", "[{", 0, Revoked},
	} {
		secret := server.Secret("argocd").New()
		setSecretEntry(secret, server.SigningKey, []byte("key"))
		setSecretEntry(secret, "accounts.ci.tokens", []byte("["+token.Entry()+"]"))
		setSecretEntry(secret, c.key, []byte(c.value))
		if got := token.status(secret, secret, noon.Add(c.after)); got != c.want {
			t.Errorf("%s=%q after %s: got %s, want %s", c.key, c.value, c.after, got, c.want)
		}
	}
}

func TestEditKeepsWhatIsNotSlipwaysAndRefusesAnUnreadableList(t *testing.T) {
	const others = `{"exp":5,"iat":1,"id":"manual"},{"iat":2,"id":"slipway-lasting"}`
	secret := server.Secret("argocd").New()
	setSecretEntry(secret, "accounts.ci.tokens", []byte(`[`+others+`,{"exp":5,"iat":3,"id":"slipway-lapsed"}]`))
	err := ci.edit(secret, lapsed(noon), listed{ID: "new", IssuedAt: 4})
	if got := string(server.SecretData(secret, "accounts.ci.tokens")); err != nil || got != `[`+others+`,{"iat":4,"id":"new"}]` {
		t.Errorf("got %s, %v", got, err)
	}
	setSecretEntry(secret, "accounts.ci.tokens", []byte("[{"))
	if err := ci.edit(secret, lapsed(noon), listed{ID: "new"}); err == nil || string(server.SecretData(secret, "accounts.ci.tokens")) != "[{" {
		t.Errorf("an unreadable list was overwritten: %v", err)
	}
}

func TestParseTokenTakesOnlyArgoCDsAPITokens(t *testing.T) {
	for _, c := range []struct {
		issuer, subject string
		want            Subject
	}{
		{issuer, "ci", ci},
		{issuer, "ci:apiKey", ci},
		{issuer, "proj:shop:ci", Subject{Namespace: "argocd", Project: "shop", Role: "ci"}},
		{issuer, "ci:login", Subject{}},
		{"elsewhere", "ci", Subject{}},
	} {
		signed, err := jwt.NewWithClaims(jwt.SigningMethodHS256, jwt.MapClaims{"iss": c.issuer, "sub": c.subject, "jti": "one", "iat": 1}).SignedString([]byte("key"))
		if err != nil {
			t.Fatal(err)
		}
		token, err := ParseToken("argocd", signed)
		if token.Subject != c.want || (err == nil) != (c.want != Subject{}) || strings.Contains(fmt.Sprint(token, err), signed) {
			t.Errorf("%s of %s: got %v, %v", c.subject, c.issuer, token, err)
		}
	}
}

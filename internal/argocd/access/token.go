package access

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/golang-jwt/jwt/v5"
)

const issuer = "argocd"

// Token is a signed token, with what can be read from it.
type Token struct {
	Subject Subject
	// ID is the jti claim, by which the token is listed and revoked.
	ID string
	// JWT is the secret itself.
	JWT string
	// IssuedAt is the iat claim, which is backdated a little.
	IssuedAt time.Time
	// ExpiresAt is zero for a token that never expires.
	ExpiresAt time.Time
}

// String names the token without showing the secret.
func (t Token) String() string { return fmt.Sprintf("token %s of %s", t.ID, t.Subject) }

// Entry returns the JSON object that stands for the token in its subject's list.
func (t Token) Entry() string {
	encoded, _ := json.Marshal(t.listed())
	return string(encoded)
}

// Due reports whether the token expires within margin of now.
func (t Token) Due(now time.Time, margin time.Duration) bool {
	return !t.ExpiresAt.IsZero() && !now.Add(margin).Before(t.ExpiresAt)
}

// ParseToken reads a token of the Argo CD in namespace. It does not verify it.
func ParseToken(namespace, signed string) (Token, error) {
	var claims jwt.RegisteredClaims
	parsed, _, err := jwt.NewParser().ParseUnverified(signed, &claims)
	if err != nil {
		return Token{}, errors.New("the token is not a JWT") // The cause could quote it.
	}
	if _, hmac := parsed.Method.(*jwt.SigningMethodHMAC); !hmac || claims.Issuer != issuer || claims.ID == "" || claims.IssuedAt == nil {
		return Token{}, errors.New(`the token is not one of Argo CD's: those are signed with HMAC and have the claims iss = "argocd", jti and iat`)
	}
	subject, err := subjectOf(claims.Subject)
	if err != nil {
		return Token{}, fmt.Errorf("the token's subject %q is not usable: %w", claims.Subject, err)
	}
	subject.Namespace = namespace
	t := Token{Subject: subject, ID: claims.ID, JWT: signed, IssuedAt: claims.IssuedAt.Time}
	if claims.ExpiresAt != nil {
		t.ExpiresAt = claims.ExpiresAt.Time
	}
	return t, nil
}

func (t Token) sign(key []byte, notBefore time.Time) (string, error) {
	claims := jwt.RegisteredClaims{
		Issuer: issuer, Subject: t.Subject.jwtSubject(), ID: t.ID,
		IssuedAt: jwt.NewNumericDate(t.IssuedAt), NotBefore: jwt.NewNumericDate(notBefore),
	}
	if !t.ExpiresAt.IsZero() {
		claims.ExpiresAt = jwt.NewNumericDate(t.ExpiresAt)
	}
	return jwt.NewWithClaims(jwt.SigningMethodHS256, claims).SignedString(key)
}

func (t Token) signedWith(key []byte) bool {
	_, err := jwt.Parse(t.JWT, func(*jwt.Token) (any, error) { return key, nil },
		jwt.WithValidMethods([]string{"HS256", "HS384", "HS512"}), jwt.WithoutClaimsValidation())
	return len(key) > 0 && err == nil
}

package kube

import (
	"encoding/base64"
	"errors"
	"net/http"
	"strings"
	"testing"
	"time"
)

const storedSecret, sentSecret = "correct-horse-battery", "tr0ub4dor-and-three"

func specWith(password string) map[string]any {
	return map[string]any{"source": map[string]any{"helm": map[string]any{"valuesObject": map[string]any{"password": password}}}}
}

func TestARefusedWriteQuotesNoSecret(t *testing.T) {
	change := func(live *Object) (*Object, error) {
		live.Object["spec"] = specWith(sentSecret)
		return live, nil
	}
	for verb, write := range map[string]func(*testing.T, *Client) (*Object, error){
		"put": func(t *testing.T, c *Client) (*Object, error) {
			return c.Mutate(within(t, time.Second), appKey("web"), change)
		},
		"patch": func(t *testing.T, c *Client) (*Object, error) {
			return c.Patch(within(t, time.Second), appKey("web"), map[string]any{"spec": specWith(sentSecret)})
		},
		"delete": func(t *testing.T, c *Client) (*Object, error) {
			return c.Delete(within(t, time.Second), appKey("web"), func(*Object) (bool, error) { return true, nil })
		},
	} {
		// A 500 is retried until the time is up.
		for _, code := range []int32{400, 403, 500} {
			t.Run(verb+" "+http.StatusText(int(code)), func(t *testing.T) {
				withServer(t, func(t *testing.T, s *server, c *Client) {
					s.put("web").Object["spec"] = specWith(storedSecret)
					quoted := storedSecret
					if verb != "delete" {
						quoted += " or " + sentSecret
					}
					s.fail(verb, always, status(code, "the policy dislikes "+quoted))
					_, err := write(t, c)
					wantError(t, err, "the policy dislikes")
					if text := err.Error(); strings.Contains(text, storedSecret) || strings.Contains(text, sentSecret) {
						t.Errorf("the error has a secret: %v", err)
					}
				})
			})
		}
	}
}

func TestARefusedPatchIsNotQuotedIfTheObjectCannotBeRead(t *testing.T) {
	withServer(t, func(t *testing.T, s *server, c *Client) {
		s.put("web").Object["spec"] = specWith(storedSecret)
		s.setHook(func(verb string, _ *http.Request) (*http.Response, error) {
			if verb == "patch" {
				return refusal(status(400, "the policy dislikes "+storedSecret)), nil
			}
			return nil, errRefused
		})
		_, err := c.Annotate(within(t, time.Minute), appKey("web"), "a", "b")
		if wantError(t, err, "left out"); strings.Contains(err.Error(), storedSecret) {
			t.Errorf("the error has a secret: %v", err)
		}
	})
}

func TestRedactHidesASecretsDataAndKeepsTheCause(t *testing.T) {
	secret := Secret.Key(namespace, "login").New()
	secret.Object["data"] = map[string]any{"password": base64.StdEncoding.EncodeToString([]byte(storedSecret))}
	cause := status(403, storedSecret+" is too weak")
	err := Redact(&RequestError{Verb: "create", Key: Secret.KeyOf(secret), Fault: Forbidden, Err: cause}, nil, secret)
	wantError(t, err, "is too weak")
	if strings.Contains(err.Error(), storedSecret) || !errors.Is(err, cause) || !HasFault(err, Forbidden) {
		t.Errorf("got %v", err)
	}
}

package secrecy

import "testing"

func TestNamed(t *testing.T) {
	for name, want := range map[string]bool{
		"password": true, "db.password": true, "DB_PASSWORD": true, "clientSecret": true, "apiKey": true, "secret-key": true, "token": true,
		"existingSecret": false, "imagePullSecrets": false, "secretName": false, "tokenTTL": false, "topologyKey": false, "replicas": false,
	} {
		if IsSecretName(name) != want {
			t.Errorf("IsSecretName(%q) is %v", name, !want)
		}
	}
}

func TestMask(t *testing.T) {
	for text, want := range map[string]string{
		"https://me:p@ss@git.example.com/a.git":  "https://(hidden)@git.example.com/a.git",
		"https://token@git.example.com/a.git":    "https://(hidden)@git.example.com/a.git",
		"use postgres://app:pw@db/app here":      "use postgres://(hidden)@db/app here",
		"-----BEGIN OPENSSH PRIVATE KEY-----\nx": "(hidden)",
		"ssh://git@git.example.com:22/a.git":     "ssh://git@git.example.com:22/a.git",
		"git@git.example.com:a.git":              "git@git.example.com:a.git",
		"https://example.com/@scope/a":           "https://example.com/@scope/a",
	} {
		if got := Mask(text); got != want || HasCredentials(text) != (text != want) {
			t.Errorf("%q is masked as %q, want %q; HasCredentials is %v", text, got, want, HasCredentials(text))
		}
	}
}

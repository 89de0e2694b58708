package render

import (
	"testing"

	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
)

func TestAFailureOfTrustNamesTheHostAsItsStoreDoes(t *testing.T) {
	const ssh, tls = "ssh: handshake failed: knownhosts: key is unknown", "tls: failed to verify certificate: x509: certificate signed by unknown authority"
	for _, test := range []struct {
		message, address string
		store            *trust.Store
		host             string
	}{
		{ssh, "git@git.example.com:team/a.git", trust.KnownHosts, "git.example.com"},
		{ssh, "ssh://git@git.example.com:22/a.git", trust.KnownHosts, "git.example.com"},
		{ssh, "ssh://git@git.example.com:2222/a.git", trust.KnownHosts, "[git.example.com]:2222"},
		{tls, "https://team@git.example.com:8443/a.git", trust.Certificates, "git.example.com"},
		{tls, "registry.example.com:5000/charts", trust.Certificates, "registry.example.com"},
		{"authentication required", "https://git.example.com/a.git", nil, ""},
	} {
		if store, host := trustFor(test.message, test.address); store != test.store || host != test.host {
			t.Errorf("%s: got %v, %q", test.address, store, host)
		}
	}
}

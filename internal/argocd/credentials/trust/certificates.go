package trust

import (
	"fmt"

	"k8s.io/apimachinery/pkg/util/validation"
)

// Certificates holds the certificates to trust for HTTPS, under one key a host.
var Certificates = &Store{ConfigMap: "argocd-tls-certs-cm", CheckHost: checkTLSHost, get: getOwnKey, set: setOwnKey}

func checkTLSHost(host string) error {
	if len(validation.IsConfigMapKey(host)) > 0 {
		return fmt.Errorf("%q is not a bare host name: write it like git.example.com, with no scheme, port or wildcard", host)
	}
	return nil
}

// getOwnKey and setOwnKey serve a store in which each entry has a key of the ConfigMap to itself.
func getOwnKey(data map[string]string, host string) string { return data[host] }

func setOwnKey(data map[string]string, host, content string) {
	if data[host] = content; content == "" {
		delete(data, host)
	}
}

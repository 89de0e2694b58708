package provider

import (
	"github.com/slipway-cd/slipway/internal/argocd/access"
	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
	"github.com/slipway-cd/slipway/internal/argocd/install"
	"github.com/slipway-cd/slipway/internal/argocd/route"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/provider/identity"
)

// identities returns the identity of each resource type that can be imported. The parts are stored in state.
func identities() map[string]identity.Shape {
	inNamespace := func(name, description string, check func(string) error) identity.Shape {
		return identity.Shape{
			{Name: "namespace", Optional: true, Check: kube.CheckNamespace, Then: "/", Description: "The namespace. Default: the provider's `argocd_namespace`."},
			{Name: name, Check: check, Description: description},
		}
	}
	object, secret := inNamespace("name", "The object's name.", kube.CheckName), inNamespace("name", "The Secret's name.", kube.CheckName)
	form := identity.Part{
		Name: "form", Optional: true, Check: route.CheckForm, Then: ":", OneOf: []string{string(route.ViaIngress), string(route.ViaGateway), string(route.ViaIstio)},
		Description: "`ingress`, `gateway` or `istio`. Needed only if routes of several forms have this name.",
	}
	return map[string]identity.Shape{
		"slipway_argocd": {
			{Name: "namespace", Check: kube.CheckNamespace, Then: "/", Description: "The namespace that Argo CD runs in."},
			{Name: "release_name", Optional: true, Check: checkRelease, Description: "The Helm release. Default: the one that Slipway finds in that namespace."},
		},
		"slipway_project":                object,
		"slipway_application":            object,
		"slipway_application_set":        object,
		"slipway_repository":             secret,
		"slipway_repository_credentials": secret,
		"slipway_cluster":                secret,
		"slipway_ssh_known_host":         inNamespace("host", "The server as `known_hosts` names it.", trust.KnownHosts.CheckHost),
		"slipway_tls_certificate":        inNamespace("host", "The server's host name.", trust.Certificates.CheckHost),
		"slipway_gpg_key":                inNamespace("key_id", "The last 16 digits of the key's fingerprint, in capitals.", trust.GPGKeys.CheckHost),
		"slipway_account":                inNamespace("name", "The account's name.", access.CheckAccountName),
		"slipway_route":                  append(identity.Shape{form}, object...),
	}
}

func checkRelease(name string) error { return (&install.Spec{Release: name}).Validate() }

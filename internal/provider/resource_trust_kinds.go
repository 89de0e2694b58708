package provider

import (
	"github.com/hashicorp/terraform-plugin-framework-validators/setvalidator"
	"github.com/hashicorp/terraform-plugin-framework/attr"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/argocd/credentials/trust"
)

func newSSHKnownHost() resource.Resource {
	return &trustResource{
		store: trust.KnownHosts, name: "ssh_known_host", argument: "keys",
		doc: "The SSH host keys of one Git server. It owns only that host's lines in `argocd-ssh-known-hosts-cm`. The chart renders the whole list, so every upgrade drops them: " +
			"`slipway_argocd` puts them back in the same apply, and after any other upgrade the next plan shows them missing.",
		key: "host", keyDoc: "The server as `known_hosts` names it: `git.example.com`, or `[git.example.com]:2222` for a port other than 22.",
		attribute: schema.SetAttribute{
			Required: true, ElementType: types.StringType,
			Validators:          []validator.Set{setvalidator.SizeAtLeast(1), setvalidator.NoNullValues(), setvalidator.ValueStringsAre(stringCheck(trust.CheckKey))},
			MarkdownDescription: "The server's public keys, each like `ssh-ed25519 AAAA...`. List every type that it offers.",
		},
		content: func(keys attr.Value) string { return trust.JoinKeys(stringsOf(attributeAs[types.Set](keys))) },
		value:   func(content string) attr.Value { return stringSet(trust.SplitKeys(content)) },
	}
}

func newTLSCertificate() resource.Resource {
	return &trustResource{
		store: trust.Certificates, name: "tls_certificate", argument: "certificate",
		doc: "The certificates that Argo CD trusts for the repositories on one HTTPS host. It owns only that host's key in `argocd-tls-certs-cm`, " +
			"which a chart upgrade leaves alone unless `configs.tls.certificates` lists the same host.",
		key: "host", keyDoc: "The server's host name, without a scheme or port.",
		attribute: schema.StringAttribute{
			Required: true, Validators: []validator.String{stringCheck(credentials.CheckCertificates)},
			MarkdownDescription: "One or more certificates in PEM: the server's CA, or its own if that is self-signed.",
		},
		content: func(certificate attr.Value) string { return fieldValue(certificate).Text },
		value:   func(content string) attr.Value { return types.StringValue(content) },
	}
}

func newGPGKey() resource.Resource {
	return &trustResource{
		store: trust.GPGKeys, name: "gpg_key", argument: "public_key", key: "key_id",
		doc: "A public key by which Argo CD verifies signed commits, for the projects that list its `key_id`. It owns only that key's entry in `argocd-gpg-keys-cm`, " +
			"which a chart upgrade leaves alone unless `configs.gpg.keys` lists the same key.",
		attribute: schema.StringAttribute{
			Required: true, Validators: []validator.String{stringCheck(func(s string) error { _, err := trust.ParseGPGKey(s); return err })},
			MarkdownDescription: "One public key, as `gpg --armor --export KEY_ID` prints it. Another key replaces the resource. " +
				"A new copy of the same key, such as one with a later expiry, is an update that the repo-server reads when it next starts.",
		},
		derived: map[string]string{
			"key_id":      "The last 16 digits of the fingerprint, by which a project names the key.",
			"fingerprint": "The primary key's fingerprint.",
			"owner":       "The key's primary user ID, usually a name and an email address.",
			"sub_type":    "The primary key's algorithm, such as `rsa4096` or `ed25519`.",
		},
		derive: func(content string) map[string]string {
			key, err := trust.ParseGPGKey(content)
			if err != nil {
				return nil
			}
			return map[string]string{"key_id": key.ID, "fingerprint": key.Fingerprint, "owner": key.Owner, "sub_type": key.Algorithm}
		},
		content: func(armoured attr.Value) string {
			key, _ := trust.ParseGPGKey(fieldValue(armoured).Text) // Validation has refused a bad argument, and bad state differs from any good one.
			return key.Content
		},
		value: func(content string) attr.Value {
			if _, err := trust.ParseGPGKey(content); err != nil {
				return types.StringValue("") // What someone else has put there may be a private key.
			}
			return types.StringValue(content)
		},
	}
}

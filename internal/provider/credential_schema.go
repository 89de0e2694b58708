package provider

import (
	"github.com/hashicorp/terraform-plugin-framework-validators/stringvalidator"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema/stringdefault"
	"github.com/hashicorp/terraform-plugin-framework/schema/validator"
	"github.com/hashicorp/terraform-plugin-framework/types"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/ownership"
)

const (
	writeOnlySuffix = "_wo"
	secretsVersion  = "secrets_wo_version"
	unstoredSecrets = "unstored_secrets"
	verifyArgument  = "verify"
)

const repositoryRemovalDoc = " Removing it waits for applications that are being deleted, since their delete hooks are rendered from the repository, and warns about any others that use it."

var credentialDocs = map[*credentials.Kind]string{
	credentials.Repository: "A Git, Helm or OCI repository and the way to log in to it, as a Secret in Argo CD's namespace." + repositoryRemovalDoc,
	credentials.Template:   "Credentials for every repository whose URL begins alike and that has none of its own, as a Secret in Argo CD's namespace." + repositoryRemovalDoc,
	credentials.Cluster: "A cluster that Argo CD deploys to, as a Secret in Argo CD's namespace. Cluster generators select it by its `labels` and can read its `annotations`, " +
		"so taking a label off makes their sets delete what they deployed there.",
}

func credentialSchema(kind *credentials.Kind) schema.Schema {
	own := map[string]schema.Attribute{
		secretsVersion: schema.Int64Attribute{
			Optional: true,
			MarkdownDescription: "For write-only values that differ on each run: while this is set, they are written only when it changes, or to repair the Secret. " +
				"Without it, each plan compares them with the Secret.",
		},
		unstoredSecrets: schema.MapAttribute{
			Computed: true, ElementType: types.StringType,
			MarkdownDescription: "The secrets that are in the cluster but not in state, by argument, so that a plan can show a change to them. Each is `write-only`, " +
				"`imported` (found by an import, and kept until the configuration replaces it), or `changed` or `added` by someone else.",
		},
	}
	for _, f := range kind.Fields {
		f.Doc = kind.Doc(f)
		own[f.Argument] = fieldAttribute(f, f.Argument == kind.Address)
		if f.Secret {
			own[f.Argument+writeOnlySuffix] = writeOnlyAttribute(f)
		}
	}
	if kind == credentials.Repository {
		own[verifyArgument] = schema.BoolAttribute{
			Optional: true,
			MarkdownDescription: "Have Argo CD's repo-server connect to the repository before each create or update. If it cannot, the apply fails and the Secret stays as it was. " +
				"This needs the right to port-forward to the repo-server. Default: `false`.",
		}
	}
	if kind == credentials.Cluster {
		own["on_destroy"] = schema.StringAttribute{
			Optional: true, Computed: true, Default: stringdefault.StaticString(string(ownership.Cascade)),
			Validators: []validator.String{stringvalidator.OneOf(string(ownership.Cascade), string(ownership.Orphan), string(ownership.Keep))},
			MarkdownDescription: "`cascade` (default): applications that cluster generators made for this cluster are deleted first, workloads included, and any other application " +
				"that deploys there stops the removal. `orphan`: the Secret goes at once and the workloads stay, which also works for a cluster that no longer answers. `keep`: the Secret stays too. " +
				"Apply a change to this setting before you destroy, because a destroy reads it from state.",
		}
	} else {
		own["name"] = schema.StringAttribute{
			Optional: true, Computed: true, Validators: []validator.String{stringCheck(kube.CheckName)},
			MarkdownDescription: "The Secret's name. Default: that of the Secret which already serves the URL, or else one made from the URL. It stays when the URL changes.",
		}
	}
	return schema.Schema{Version: 1, MarkdownDescription: credentialDocs[kind], Attributes: withEnvelope(own)}
}

func fieldAttribute(f credentials.Field, required bool) schema.Attribute {
	switch f.Type {
	case credentials.Flag:
		return schema.BoolAttribute{Optional: true, MarkdownDescription: f.Doc}
	case credentials.Number:
		return schema.Int64Attribute{Optional: true, MarkdownDescription: f.Doc}
	case credentials.List, credentials.CommaList:
		return schema.ListAttribute{Optional: true, ElementType: types.StringType, MarkdownDescription: f.Doc}
	case credentials.Map:
		return schema.MapAttribute{Optional: true, Sensitive: f.Secret, ElementType: types.StringType, MarkdownDescription: f.Doc}
	default:
		return schema.StringAttribute{Required: required, Optional: !required, Sensitive: f.Secret, MarkdownDescription: f.Doc}
	}
}

func writeOnlyAttribute(f credentials.Field) schema.Attribute {
	doc := "`" + f.Argument + "`, kept out of plans and state."
	if f.Type == credentials.Map {
		return schema.MapAttribute{Optional: true, Sensitive: true, WriteOnly: true, ElementType: types.StringType, MarkdownDescription: doc}
	}
	return schema.StringAttribute{Optional: true, Sensitive: true, WriteOnly: true, MarkdownDescription: doc}
}

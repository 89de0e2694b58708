package credentials

import "slices"

// The arguments that code refers to. The tables have the rest.
const (
	argProject        = "project"
	argWrite          = "write"
	argRepositoryName = "repository_name"
	// ClusterName is the argument that holds a cluster's name in Argo CD.
	ClusterName = "cluster_name"
)

func repositoryFields() []Field {
	return slices.Concat([]Field{
		{Argument: "url", Key: "url", check: checkRepositoryURL, Doc: "The repository's URL, as applications spell it. It changes in place."},
		{Argument: argRepositoryName, Key: "name", Doc: "The name that Argo CD shows, and that a chart's dependencies use as `@name`. Default for a Helm repository: `name`."},
		{Argument: argProject, Key: "project", Doc: "Offer the repository to this project only."},
		{Argument: "insecure", Key: "insecure", Type: Flag, Doc: "Do not verify the server's TLS certificate or SSH host key."},
		{Argument: "insecure_ignore_host_key", Key: "insecureIgnoreHostKey", Type: Flag, Doc: "Argo CD's older spelling of `insecure`."},
		{Argument: "enable_lfs", Key: "enableLfs", Type: Flag, Doc: "Fetch Git LFS objects."},
		{Argument: "depth", Key: "depth", Type: Number, Doc: "Clone only this many commits."},
	}, accessFields("Id"))
}

func templateFields() []Field {
	return slices.Concat([]Field{
		{Argument: "url", Key: "url", check: checkURLText, Doc: "The beginning of the URLs to use these credentials for. It is compared as plain text, so end it with `/`. It changes in place."},
	}, accessFields("ID"))
}

// accessFields are common to repositories and templates, except that Argo CD
// ends two Azure keys differently for each.
func accessFields(id string) []Field {
	return []Field{
		{Argument: "type", Key: "type", check: oneOf("git", "helm", "oci"), Doc: "`git` (default), `helm` or `oci`."},
		{Argument: argWrite, Type: Flag, Doc: "These credentials are for the source hydrator to push with, not for reading."},

		{Argument: "username", Key: "username", Doc: "The user name for HTTPS."},
		{Argument: "password", Key: "password", Secret: true, Login: true, check: checkOneLine, Doc: "The password or access token for HTTPS."},
		{Argument: "bearer_token", Key: "bearerToken", Secret: true, Login: true, check: checkOneLine, Doc: "A bearer token for Git over HTTPS."},
		{Argument: "force_http_basic_auth", Key: "forceHttpBasicAuth", Type: Flag, Doc: "Send the password without negotiating a scheme first."},
		{Argument: "ssh_private_key", Key: "sshPrivateKey", Secret: true, Login: true, check: checkSSHKey, Doc: "A private key for SSH, without a passphrase."},
		{Argument: "tls_client_cert_data", Key: "tlsClientCertData", check: CheckCertificates, Doc: "A TLS client certificate, in PEM. For Git, Argo CD sends it only along with a password, a bearer token, a GitHub App or an Azure service principal."},
		{Argument: "tls_client_cert_key", Key: "tlsClientCertKey", Secret: true, Needs: []string{"tls_client_cert_data"}, check: checkPrivateKey, Doc: "The client certificate's key, in PEM."},

		{Argument: "github_app_id", Key: "githubAppID", Type: Number, Doc: "The ID of a GitHub App."},
		{Argument: "github_app_installation_id", Key: "githubAppInstallationID", Type: Number, Doc: "The ID of the app's installation."},
		{Argument: "github_app_private_key", Key: "githubAppPrivateKey", Secret: true, Login: true, Needs: []string{"github_app_id"}, check: checkPrivateKey, Doc: "The app's private key, in PEM."},
		{Argument: "github_app_enterprise_base_url", Key: "githubAppEnterpriseBaseUrl", check: checkWebURL, Doc: "The API of a GitHub Enterprise server, such as `https://github.example.com/api/v3`."},

		{Argument: "gcp_service_account_key", Key: "gcpServiceAccountKey", Secret: true, Login: true, check: checkJSONObject, Doc: "A Google Cloud service account key, in JSON."},
		{Argument: "use_azure_workload_identity", Key: "useAzureWorkloadIdentity", Type: Flag, Login: true, Doc: "Log in with the repo-server's Azure workload identity."},
		{Argument: "azure_service_principal_client_id", Key: "azureServicePrincipalClient" + id, Doc: "The client ID of an Azure service principal."},
		{Argument: "azure_service_principal_tenant_id", Key: "azureServicePrincipalTenant" + id, Doc: "The service principal's tenant."},
		{
			Argument: "azure_service_principal_client_secret", Key: "azureServicePrincipalClientSecret", Secret: true, Login: true,
			Needs: []string{"azure_service_principal_client_id", "azure_service_principal_tenant_id"}, check: checkOneLine, Doc: "The service principal's secret.",
		},
		{Argument: "azure_active_directory_endpoint", Key: "azureActiveDirectoryEndpoint", check: checkWebURL, Doc: "The login endpoint, outside Azure's public cloud."},

		{Argument: "enable_oci", Key: "enableOCI", Type: Flag, Doc: "With `type = \"helm\"`: the URL is an OCI registry, written without a scheme."},
		{Argument: "insecure_oci_force_http", Key: "insecureOCIForceHttp", Type: Flag, Doc: "Reach an OCI registry over plain HTTP."},
		{Argument: "proxy", Key: "proxy", Secret: true, check: checkProxy, Doc: "The URL of a proxy. It counts as a secret because it may hold a password."},
		{Argument: "no_proxy", Key: "noProxy", Doc: "Hosts to reach without the proxy, separated by commas."},
	}
}

package credentials

import "github.com/slipway-cd/slipway/internal/kube"

// configKey holds the JSON document with a cluster's connection settings.
const configKey = "config"

func clusterFields() []Field {
	const tls, aws, exec = "tlsClientConfig", "awsAuthConfig", "execProviderConfig"
	needsAWS, needsExec := []string{"aws_cluster_name"}, []string{"exec_command"}
	fields := []Field{
		{Argument: "server", Key: "server", check: checkWebURL, Doc: "The URL of the cluster's API server, as Argo CD reaches it. It changes in place."},
		{Argument: ClusterName, Key: "name", Doc: "The name that destinations and generators use. Default: `name`."},
		{Argument: argProject, Key: "project", Doc: "Offer the cluster to this project only."},
		{Argument: "namespaces", Key: "namespaces", Type: CommaList, check: kube.CheckNamespace, Doc: "Watch and deploy to these namespaces only. Default: all."},
		{Argument: "cluster_resources", Key: "clusterResources", Type: Flag, Doc: "With `namespaces`: manage cluster-scoped objects too."},
		{Argument: "shard", Key: "shard", Type: Number, Doc: "The controller shard that serves the cluster."},

		{Argument: "bearer_token", Path: []string{"bearerToken"}, Secret: true, Login: true, check: checkOneLine, Doc: "A token, such as a service account's."},
		{Argument: "username", Path: []string{"username"}, Doc: "The user name for basic authentication."},
		{Argument: "password", Path: []string{"password"}, Secret: true, Login: true, Needs: []string{"username"}, check: checkOneLine, Doc: "The password for basic authentication."},

		{Argument: "ca_data", Path: []string{tls, "caData"}, Type: PEM, check: CheckCertificates, Doc: "The CA of the API server's certificate, in PEM, not base64."},
		{Argument: "cert_data", Path: []string{tls, "certData"}, Type: PEM, check: CheckCertificates, Doc: "A client certificate, in PEM."},
		{Argument: "key_data", Path: []string{tls, "keyData"}, Type: PEM, Secret: true, Needs: []string{"cert_data"}, check: checkPrivateKey, Doc: "The client certificate's key, in PEM."},
		{Argument: "server_name", Path: []string{tls, "serverName"}, Doc: "The name to expect in the API server's certificate."},
		{Argument: "insecure", Path: []string{tls, "insecure"}, Type: Flag, Doc: "Do not verify the API server's certificate."},

		{Argument: "aws_cluster_name", Path: []string{aws, "clusterName"}, Login: true, Doc: "Log in to this EKS cluster with Argo CD's AWS identity."},
		{Argument: "aws_role_arn", Path: []string{aws, "roleARN"}, Needs: needsAWS, Doc: "A role to assume for that."},
		{Argument: "aws_profile", Path: []string{aws, "profile"}, Needs: needsAWS, Doc: "An AWS profile to use for that."},

		{Argument: "exec_command", Path: []string{exec, "command"}, Login: true, Needs: []string{"exec_api_version"}, Doc: "A credential plugin in Argo CD's own pods, such as `argocd-k8s-auth`."},
		{
			Argument: "exec_api_version", Path: []string{exec, "apiVersion"}, Needs: needsExec,
			check: oneOf("client.authentication.k8s.io/v1", "client.authentication.k8s.io/v1beta1"), Doc: "The plugin's protocol, such as `client.authentication.k8s.io/v1beta1`.",
		},
		{Argument: "exec_args", Path: []string{exec, "args"}, Type: List, Needs: needsExec, Doc: "The plugin's arguments. They are not treated as secret: put secrets in `exec_env`."},
		{Argument: "exec_env", Path: []string{exec, "env"}, Type: Map, Secret: true, Needs: needsExec, Doc: "The plugin's environment."},
		{Argument: "exec_install_hint", Path: []string{exec, "installHint"}, Needs: needsExec, Doc: "What Argo CD says if the plugin is missing."},
		{
			Argument: "exec_provide_cluster_info", Path: []string{exec, "provideClusterInfo"}, Type: Flag, Needs: needsExec,
			Doc: "Tell the plugin the cluster's address, CA and `exec_config`, in the variable `KUBERNETES_EXEC_INFO`.",
		},
		{
			Argument: "exec_config", Path: []string{exec, "config"}, Type: JSON, Secret: true, Needs: []string{"exec_command", "exec_provide_cluster_info"},
			check: checkExecConfig, Doc: "The plugin's settings for this cluster, as a JSON object from `jsonencode()`. They count as a secret.",
		},

		{Argument: "proxy_url", Path: []string{"proxyUrl"}, Secret: true, check: checkProxy, Doc: "The URL of a proxy. It counts as a secret because it may hold a password."},
		{Argument: "disable_compression", Path: []string{"disableCompression"}, Type: Flag, Doc: "Ask the API server not to compress its answers."},
	}
	for i := range fields {
		if fields[i].Path != nil {
			fields[i].Key = configKey
		}
	}
	return fields
}

package provider

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strconv"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	"github.com/hashicorp/terraform-plugin-framework/types"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"

	"github.com/slipway-cd/slipway/internal/kube"
)

// Configure makes no request and reads no file: the cluster, and its
// kubeconfig, may come into being later in the same apply.
func (p slipwayProvider) Configure(ctx context.Context, req provider.ConfigureRequest, resp *provider.ConfigureResponse) {
	var model providerModel
	if resp.Diagnostics.Append(req.Config.Get(ctx, &model)...); resp.Diagnostics.HasError() {
		return
	}
	conn := &connection{
		unknown:   !req.Config.Raw.IsFullyKnown(),
		namespace: model.ArgoCDNamespace,
		owner:     model.Owner.ValueString(),
		remaining: model.RemainingApplications.ValueString(),
		preview:   model.Preview.ValueBool(),
	}
	if conn.namespace.IsNull() {
		conn.namespace = types.StringValue("argocd")
	}
	if !conn.unknown {
		conn.settings = model.settings(ctx, &resp.Diagnostics)
		if fault := (*kube.SettingError)(nil); errors.As(conn.settings.Check(), &fault) {
			resp.Diagnostics.AddAttributeError(path.Root(fault.Setting), "Invalid connection setting", fault.Error()+".")
		}
	}
	p.conn.Store(conn)
	resp.ResourceData, resp.DataSourceData, resp.EphemeralResourceData, resp.ListResourceData = conn, conn, conn, conn
}

func (m providerModel) settings(ctx context.Context, diags *diag.Diagnostics) kube.Settings {
	s := kube.Settings{
		ConfigPaths:     m.configPaths(),
		Context:         orEnv(m.Context, "KUBE_CTX"),
		ContextCluster:  orEnv(m.ContextCluster, "KUBE_CTX_CLUSTER"),
		ContextAuthInfo: orEnv(m.ContextAuthInfo, "KUBE_CTX_AUTH_INFO"),
		InCluster:       m.InCluster.ValueBool(),
		Host:            orEnv(m.Host, "KUBE_HOST"),
		ClusterCA:       orEnv(m.ClusterCA, "KUBE_CLUSTER_CA_CERT_DATA"),
		Insecure:        m.Insecure.ValueBool(),
		TLSServerName:   orEnv(m.TLSServerName, "KUBE_TLS_SERVER_NAME"),
		ProxyURL:        orEnv(m.ProxyURL, "KUBE_PROXY_URL"),
		Token:           orEnv(m.Token, "KUBE_TOKEN"),
		Username:        orEnv(m.Username, "KUBE_USER"),
		Password:        orEnv(m.Password, "KUBE_PASSWORD"),
		ClientCert:      orEnv(m.ClientCert, "KUBE_CLIENT_CERT_DATA"),
		ClientKey:       orEnv(m.ClientKey, "KUBE_CLIENT_KEY_DATA"),
	}
	if value := os.Getenv("KUBE_INSECURE"); value != "" && m.Insecure.IsNull() {
		var err error
		if s.Insecure, err = strconv.ParseBool(value); err != nil {
			diags.AddError("Invalid connection setting", "KUBE_INSECURE must be true or false.")
		}
	}
	var plugins []execModel
	diags.Append(m.Exec.ElementsAs(ctx, &plugins, false)...)
	for _, plugin := range plugins {
		s.Exec = &clientcmdapi.ExecConfig{
			APIVersion:      plugin.APIVersion.ValueString(),
			Command:         plugin.Command.ValueString(),
			Args:            stringsOf(plugin.Args),
			InteractiveMode: clientcmdapi.NeverExecInteractiveMode,
		}
		for name, value := range stringMapOf(plugin.Env) {
			s.Exec.Env = append(s.Exec.Env, clientcmdapi.ExecEnvVar{Name: name, Value: value})
		}
	}
	return s
}

func (m providerModel) configPaths() []string {
	if !m.ConfigPaths.IsNull() {
		return stringsOf(m.ConfigPaths)
	}
	if file := orEnv(m.ConfigPath, "KUBE_CONFIG_PATH"); file != "" {
		return []string{file}
	}
	return filepath.SplitList(os.Getenv("KUBE_CONFIG_PATHS"))
}

func orEnv(setting types.String, variable string) string {
	if setting.IsNull() {
		return os.Getenv(variable)
	}
	return setting.ValueString()
}

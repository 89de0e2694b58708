package kube

import (
	"crypto/tls"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"k8s.io/client-go/rest"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
	certutil "k8s.io/client-go/util/cert"
)

// Settings says how to reach a cluster. Explicit fields override what the
// kubeconfig files say. Nothing outside them is consulted: no default
// kubeconfig and, without InCluster, no service account.
type Settings struct {
	ConfigPaths     []string
	Context         string
	ContextCluster  string
	ContextAuthInfo string
	InCluster       bool

	Host          string
	ClusterCA     string
	Insecure      bool
	TLSServerName string
	ProxyURL      string

	Token      string
	Username   string
	Password   string
	ClientCert string
	ClientKey  string
	Exec       *clientcmdapi.ExecConfig
}

// SettingError is a mistake in one connection setting. Setting is the name of the provider's argument.
type SettingError struct {
	Setting string
	Err     error
}

func (e *SettingError) Error() string { return e.Setting + ": " + e.Err.Error() }
func (e *SettingError) Unwrap() error { return e.Err }

// ErrNoCluster means that the settings name no cluster at all.
var ErrNoCluster = errors.New("no cluster is configured: set config_path, host or in_cluster in the provider block, " +
	"or KUBE_CONFIG_PATH in the environment. Slipway never falls back to the default kubeconfig, which may name another cluster")

// RESTConfig turns the settings into a client configuration. It reads files
// but makes no request.
func (s Settings) RESTConfig() (*rest.Config, error) {
	if s.InCluster {
		return s.inClusterConfig()
	}
	if len(s.ConfigPaths) == 0 && s.Host == "" {
		return nil, ErrNoCluster
	}
	overrides, err := s.overrides()
	if err != nil {
		return nil, err
	}
	kubeconfig, files, err := loadKubeconfig(s.ConfigPaths)
	if err != nil {
		return nil, &SettingError{"config_path", err}
	}
	if s.Context != "" && kubeconfig.Contexts[s.Context] == nil {
		return nil, &SettingError{"config_context", fmt.Errorf("the kubeconfig has no context %q; `kubectl config get-contexts` lists those it has", s.Context)}
	}
	config, err := clientcmd.NewNonInteractiveClientConfig(*kubeconfig, s.Context, overrides, files).ClientConfig()
	if clientcmd.IsEmptyConfig(err) {
		return nil, &SettingError{"config_context", errors.New("the kubeconfig selects no cluster: name one of its contexts")}
	}
	return config, err
}

func (s Settings) inClusterConfig() (*rest.Config, error) {
	if len(s.ConfigPaths) > 0 || s.Host != "" {
		return nil, &SettingError{"in_cluster", errors.New("cannot be combined with host or a kubeconfig, whether set in the provider block or through KUBE_* variables")}
	}
	config, err := rest.InClusterConfig()
	if err != nil {
		return nil, &SettingError{"in_cluster", fmt.Errorf("this is not a pod with a service account: %w", err)}
	}
	return config, nil
}

func (s Settings) overrides() (*clientcmd.ConfigOverrides, error) {
	if err := s.Check(); err != nil {
		return nil, err
	}
	host := s.Host
	if host != "" {
		server, _, err := rest.DefaultServerURL(host, "", Namespace.groupVersion(), true)
		if err != nil {
			return nil, &SettingError{"host", errors.New("must be a URL or a host and port, such as https://cluster.example.com:6443")}
		}
		host = server.String()
	}
	return &clientcmd.ConfigOverrides{
		Context: clientcmdapi.Context{Cluster: s.ContextCluster, AuthInfo: s.ContextAuthInfo},
		ClusterInfo: clientcmdapi.Cluster{
			Server:                   host,
			CertificateAuthorityData: []byte(s.ClusterCA),
			InsecureSkipTLSVerify:    s.Insecure,
			TLSServerName:            s.TLSServerName,
			ProxyURL:                 s.ProxyURL,
		},
		AuthInfo: clientcmdapi.AuthInfo{
			Token:                 s.Token,
			Username:              s.Username,
			Password:              s.Password,
			ClientCertificateData: []byte(s.ClientCert),
			ClientKeyData:         []byte(s.ClientKey),
			Exec:                  s.Exec,
		},
	}, nil
}

// Check validates the settings without reading any file. It covers the mistakes for which
// client-go's own error would not name the setting, or would quote its secret value.
func (s Settings) Check() error {
	if s.ClusterCA != "" {
		if _, err := certutil.ParseCertsPEM([]byte(s.ClusterCA)); err != nil {
			return &SettingError{"cluster_ca_certificate", errors.New("holds no PEM certificate; if it is base64, wrap it in base64decode()")}
		}
		if s.Insecure {
			return &SettingError{"insecure", errors.New("cannot be combined with cluster_ca_certificate; drop one of them")}
		}
	}
	if s.ClientCert != "" && s.ClientKey != "" {
		if _, err := tls.X509KeyPair([]byte(s.ClientCert), []byte(s.ClientKey)); err != nil {
			return &SettingError{"client_certificate", errors.New("it and client_key are not a matching pair in PEM; if they are base64, wrap them in base64decode()")}
		}
	}
	if s.ProxyURL != "" {
		proxy, err := url.Parse(s.ProxyURL)
		if err != nil || (proxy.Scheme != "http" && proxy.Scheme != "https" && proxy.Scheme != "socks5") {
			return &SettingError{"proxy_url", errors.New("must be an http, https or socks5 URL")}
		}
	}
	return nil
}

// loadKubeconfig also returns the files, to which a refreshed OIDC login is written back.
func loadKubeconfig(paths []string) (*clientcmdapi.Config, clientcmd.ConfigAccess, error) {
	rules := &clientcmd.ClientConfigLoadingRules{}
	var missing error
	for _, path := range paths {
		path, err := expandHome(path)
		if err != nil {
			return nil, nil, err
		}
		if _, err := os.Stat(path); err != nil {
			missing = err
			continue
		}
		// The parser's own errors can quote the file, credentials included.
		if _, err := clientcmd.LoadFromFile(path); err != nil {
			return nil, nil, fmt.Errorf("%s is not a readable kubeconfig; `kubectl config view --kubeconfig` on it shows why", path)
		}
		rules.Precedence = append(rules.Precedence, path)
	}
	// As with KUBECONFIG, a list may name files that only some machines have.
	if len(rules.Precedence) == 0 && missing != nil {
		return nil, nil, fmt.Errorf("cannot read the kubeconfig: %w", missing)
	}
	kubeconfig, err := rules.Load()
	return kubeconfig, rules, err
}

func expandHome(path string) (string, error) {
	if !strings.HasPrefix(filepath.ToSlash(path), "~/") {
		return path, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, path[2:]), err
}

package credentials

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/x509"
	"encoding/pem"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func newPair() (certificate, key string, private ed25519.PrivateKey) {
	public, private, _ := ed25519.GenerateKey(nil)
	der := must(x509.CreateCertificate(rand.Reader, &x509.Certificate{}, &x509.Certificate{}, public, private))
	return string(pem.EncodeToMemory(&pem.Block{Type: "CERTIFICATE", Bytes: der})),
		string(pem.EncodeToMemory(&pem.Block{Type: "PRIVATE KEY", Bytes: must(x509.MarshalPKCS8PrivateKey(private))})), private
}

func TestCheck(t *testing.T) {
	const web, scp = "https://git.example.com/a.git", "git@git.example.com:a.git"
	certificate, key, private := newPair()
	_, otherKey, _ := newPair()
	locked := string(pem.EncodeToMemory(must(ssh.MarshalPrivateKeyWithPassphrase(private, "", []byte("phrase")))))
	public := string(ssh.MarshalAuthorizedKey(must(ssh.NewPublicKey(private.Public()))))
	plugin := []string{"server", web, "exec_command", "auth", "exec_api_version", "client.authentication.k8s.io/v1"}
	unknown := texts("url", web, "github_app_private_key", key)
	unknown["github_app_id"], unknown["password"] = Value{Unknown: true}, Value{Unknown: true}

	for name, test := range map[string]struct {
		kind   *Kind
		values Values
		want   string
	}{
		"password":                  {Repository, texts("url", web, "username", "u", "password", "hunter2"), ""},
		"user in the URL":           {Repository, texts("url", "https://team@git.example.com:8443/a"), ""},
		"SSH":                       {Repository, texts("url", scp, "ssh_private_key", key), ""},
		"SSH with a port":           {Repository, texts("url", "ssh://git@host:2222/a.git", "ssh_private_key", key), ""},
		"registry by address":       {Repository, texts("url", "10.0.0.1:5000/charts", "type", "helm", "enable_oci", "true"), ""},
		"unknown values":            {Repository, unknown, ""},
		"client certificate":        {Cluster, texts("server", web, "cert_data", certificate, "key_data", key), ""},
		"no URL":                    {Repository, texts(), "url: it must not be empty"},
		"password in the URL":       {Repository, texts("url", "https://u:hunter2@host/a"), "url: it holds a password"},
		"scp path after ssh://":     {Repository, texts("url", "ssh://git@host:team/a.git"), "url: it is not a URL"},
		"line break":                {Repository, texts("url", web, "password", "hunter2\n"), "password: it holds a line break"},
		"two logins":                {Repository, texts("url", web, "password", "hunter2", "bearer_token", "hunter2"), "bearer_token: it cannot be combined with password"},
		"SSH key over HTTPS":        {Repository, texts("url", web, "ssh_private_key", key), "ssh_private_key: an SSH key is not used"},
		"password over SSH":         {Template, texts("url", scp, "password", "hunter2"), "password: it is not used with an SSH URL"},
		"password over git://":      {Repository, texts("url", "git://git.example.com/a", "password", "hunter2"), "password: it is not used with a git:// URL"},
		"SSH key over git://":       {Template, texts("url", "git://git.example.com/", "ssh_private_key", key), "no way to log in"},
		"git:// alone":              {Repository, texts("url", "git://git.example.com/a"), ""},
		"certificate over SSH":      {Repository, texts("url", scp, "tls_client_cert_data", certificate), "not used with an SSH URL"},
		"Google's key over SSH":     {Repository, texts("url", scp, "gcp_service_account_key", "{}"), "not used with an SSH URL"},
		"token for Helm":            {Repository, texts("url", "https://charts.example.com", "type", "helm", "bearer_token", "hunter2"), "only for Git"},
		"a chart in Git over SSH":   {Repository, texts("url", scp, "type", "helm", "ssh_private_key", key), ""},
		"a chart in Git, by token":  {Repository, texts("url", web, "type", "helm", "bearer_token", "hunter2"), ""},
		"SSH key for a registry":    {Template, texts("url", "oci://host/", "ssh_private_key", key), "only for Git"},
		"password for a registry":   {Repository, texts("url", "oci://host/a", "type", "oci", "password", "hunter2"), ""},
		"plugin settings unsent":    {Cluster, texts(append(plugin, "exec_config", "{}")...), "no effect without exec_provide_cluster_info"},
		"plugin settings as YAML":   {Cluster, texts(append(plugin, "exec_provide_cluster_info", "true", "exec_config", "a: hunter2")...), "not a JSON object"},
		"passphrase":                {Repository, texts("url", scp, "ssh_private_key", locked), "has a passphrase"},
		"public key":                {Repository, texts("url", scp, "ssh_private_key", public), "is a public key"},
		"key without line breaks":   {Repository, texts("url", scp, "ssh_private_key", strings.ReplaceAll(key, "\n", " ")), "kept its line breaks"},
		"app without ID":            {Template, texts("url", web, "github_app_private_key", key), "no effect without github_app_id"},
		"registry with a scheme":    {Repository, texts("url", "oci://host/charts", "type", "helm", "enable_oci", "true"), "has no scheme"},
		"type":                      {Repository, texts("url", web, "type", "svn"), "not one of git, helm, oci"},
		"negative":                  {Repository, texts("url", web, "depth", "-1"), "depth: it must not be negative"},
		"server without a scheme":   {Cluster, texts("server", "10.0.0.1:6443"), "server: it is not a URL"},
		"base64":                    {Cluster, texts("server", web, "ca_data", toBase64(certificate)), "base64decode()"},
		"key among certificates":    {Cluster, texts("server", web, "cert_data", certificate+key), "would not be kept secret"},
		"another certificate's key": {Cluster, texts("server", web, "cert_data", certificate, "key_data", otherKey), "key_data: it is not the key"},
		"insecure with a CA":        {Cluster, texts("server", web, "ca_data", certificate, "insecure", "true"), "insecure: it cannot be combined"},
		"role without a cluster":    {Cluster, texts("server", web, "aws_role_arn", "r"), "no effect without aws_cluster_name"},
		"token beside AWS":          {Cluster, texts("server", web, "bearer_token", "hunter2", "aws_cluster_name", "c"), "cannot be combined with bearer_token"},
	} {
		t.Run(name, func(t *testing.T) {
			got := ""
			if err := joinProblems(test.kind.Check(test.values)); err != nil {
				got = err.Error()
			}
			if (got == "") != (test.want == "") || !strings.Contains(got, test.want) || strings.Contains(got, "hunter2") || strings.Contains(got, "\n") {
				t.Errorf("got %q, want one problem with %q", got, test.want)
			}
		})
	}

	if lone := texts("server", web, "cert_data", certificate); len(Cluster.Check(lone)) != 0 || len(Cluster.checkComplete(lone)) != 1 {
		t.Error("a certificate without its key must pass only while the live Secret may have the key")
	}
}

func TestACertificateForGitNeedsALoginToGoWith(t *testing.T) {
	const git, either = "https://git.example.com/a.git", "https://example.com/a"
	certificate, key, _ := newPair()
	for name, test := range map[string]struct {
		settings []string
		problems int
	}{
		"Git by its URL":      {[]string{"url", git}, 1},
		"Git by its type":     {[]string{"url", either, "type", "git", "username", "u"}, 1},
		"Git with a password": {[]string{"url", git, "password", "hunter2"}, 0},
		"Helm":                {[]string{"url", either, "type", "helm"}, 0},
		"perhaps Helm":        {[]string{"url", either}, 0},
	} {
		values := texts(append(test.settings, "tls_client_cert_data", certificate, "tls_client_cert_key", key)...)
		if written, applied := Repository.checkComplete(values), Repository.CheckScheme(values); len(written) != test.problems || len(applied) != test.problems {
			t.Errorf("%s: got %v, and %v in a manifest, want %d", name, written, applied, test.problems)
		}
		if early := Repository.Check(values); len(early) > 0 {
			t.Errorf("%s: got %v while the live Secret may have a password", name, early)
		}
	}
}

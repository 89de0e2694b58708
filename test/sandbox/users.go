package sandbox

import (
	"context"
	"crypto/rand"
	"crypto/x509"
	"crypto/x509/pkix"
	"time"

	"github.com/golang-jwt/jwt/v5"
	corev1 "k8s.io/api/core/v1"
	rbacv1 "k8s.io/api/rbac/v1"
	metav1 "k8s.io/apimachinery/pkg/apis/meta/v1"
	"k8s.io/client-go/tools/clientcmd"
	clientcmdapi "k8s.io/client-go/tools/clientcmd/api"
)

const (
	tokenIssuer    = "https://kubernetes.default.svc"
	usersNamespace = "kube-public"
	longLife       = 365 * 24 * time.Hour
)

// A User is an identity that the API server knows.
type User struct {
	// Name is the user name in role bindings and in the audit log.
	Name  string
	Token string
	// Kubeconfig is the path of a file that reaches the API server with Token.
	Kubeconfig string

	account *corev1.ServiceAccount
}

// Subject names the user in a role binding.
func (u User) Subject() rbacv1.Subject {
	return rbacv1.Subject{Kind: rbacv1.UserKind, APIGroup: rbacv1.GroupName, Name: u.Name}
}

// NewUser makes a user that has no rights until a role is bound to it.
func (s *Sandbox) NewUser(ctx context.Context) (User, error) {
	account, err := s.Kube.CoreV1().ServiceAccounts(usersNamespace).Create(ctx,
		&corev1.ServiceAccount{ObjectMeta: metav1.ObjectMeta{GenerateName: "user-"}}, metav1.CreateOptions{})
	if err != nil {
		return User{}, err
	}
	user := User{Name: accountUser(account), account: account}
	if user.Token, err = s.signToken(account, longLife); err != nil {
		return User{}, err
	}
	user.Kubeconfig, err = s.WriteKubeconfig(s.Host, user.Token, "")
	return user, err
}

// ExpiringToken returns another token for a user from NewUser, which the API server stops accepting after life.
// It remembers a good token for ten seconds, so the refusal can come that much later; open watches stay open.
func (s *Sandbox) ExpiringToken(user User, life time.Duration) (string, error) {
	return s.signToken(user.account, life)
}

// ClientCertificate returns a PEM certificate and key that authenticate as the user, with the rights bound to its name.
func (s *Sandbox) ClientCertificate(user User) (certPEM, keyPEM []byte, err error) {
	subject := pkix.Name{CommonName: user.Name}
	if user.Name == s.Admin.Name {
		subject.Organization = []string{mastersGroup}
	}
	return s.pki.issue(&x509.Certificate{Subject: subject, ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageClientAuth}})
}

// WriteKubeconfig writes a kubeconfig, with one context named "sandbox", for a server that has the sandbox's
// certificate, and returns its path.
func (s *Sandbox) WriteKubeconfig(host, token, namespace string) (string, error) {
	const name = "sandbox"
	path := s.path("kubeconfigs", rand.Text()[:8])
	return path, clientcmd.WriteToFile(clientcmdapi.Config{
		Clusters:       map[string]*clientcmdapi.Cluster{name: {Server: host, CertificateAuthorityData: s.CACert}},
		AuthInfos:      map[string]*clientcmdapi.AuthInfo{name: {Token: token}},
		Contexts:       map[string]*clientcmdapi.Context{name: {Cluster: name, AuthInfo: name, Namespace: namespace}},
		CurrentContext: name,
	}, path)
}

// signToken signs a service account token itself, because the TokenRequest API gives none shorter than ten minutes.
func (s *Sandbox) signToken(account *corev1.ServiceAccount, life time.Duration) (string, error) {
	// The API server forgives a minute of clock skew, so the token is dated a minute back.
	issued := time.Now().Add(-time.Minute)
	return jwt.NewWithClaims(jwt.SigningMethodES256, jwt.MapClaims{
		"iss": tokenIssuer,
		"aud": []string{tokenIssuer},
		"sub": accountUser(account),
		"iat": issued.Unix(),
		"nbf": issued.Unix(),
		"exp": issued.Add(life).Unix(),
		"kubernetes.io": map[string]any{
			"namespace":      account.Namespace,
			"serviceaccount": map[string]string{"name": account.Name, "uid": string(account.UID)},
		},
	}).SignedString(s.pki.key)
}

func accountUser(account *corev1.ServiceAccount) string {
	return "system:serviceaccount:" + account.Namespace + ":" + account.Name
}

package credentials

import (
	"regexp"
	"strings"

	"github.com/slipway-cd/slipway/internal/model/schema"
)

// localServer is the address of the cluster that Argo CD runs in, and localName
// its name while no Secret gives it another.
const (
	localServer = "https://kubernetes.default.svc"
	localName   = "in-cluster"
)

var (
	scpStyle    = regexp.MustCompile(`^[^/:@]*@[^@]+$`)
	urlPassword = regexp.MustCompile(`^([^/]*//[^/:]*):[^/]*@`)
)

func isWeb(address string) bool {
	return strings.HasPrefix(address, "https://") || strings.HasPrefix(address, "http://")
}

func isOCI(address string) bool { return strings.HasPrefix(address, "oci://") }

func isSSH(address string) bool {
	return strings.HasPrefix(address, "ssh://") || scpStyle.MatchString(address)
}

// WithoutPassword returns an address without the password that it may embed.
func WithoutPassword(address string) string { return urlPassword.ReplaceAllString(address, "$1@") }

// normalURL is the form in which Argo CD compares repository URLs. It is empty for a malformed one.
func normalURL(address string) string {
	normal := schema.NormalRepoURL(address)
	if normal == "" && !strings.Contains(address, "://") && !isSSH(address) {
		// A registry such as 10.0.0.1:5000/charts has no scheme, so it does not parse as a URL.
		return strings.TrimSuffix(strings.ToLower(strings.TrimSpace(address)), ".git")
	}
	return normal
}

// NormalAddress returns the form in which two addresses of this kind are the same to Argo CD.
func (k *Kind) NormalAddress(address string) string {
	if k == Cluster {
		return strings.TrimRight(address, "/")
	}
	return normalURL(address)
}

func (k *Kind) address(values Values) string { return k.NormalAddress(values.text(k.Address)) }

// competes reports whether Argo CD would have to choose between two Secrets.
func (k *Kind) competes(a, b Values) bool {
	return k.address(a) == k.address(b) && a.has(argWrite) == b.has(argWrite) && (k == Cluster || a.text(argProject) == b.text(argProject))
}

package sandbox

import (
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/tls"
	"crypto/x509"
	"crypto/x509/pkix"
	"encoding/pem"
	"net"
	"time"

	"k8s.io/client-go/util/cert"
	"k8s.io/client-go/util/keyutil"
)

// pki is the sandbox's certificate authority. Its key also signs service account tokens.
type pki struct {
	key                   *ecdsa.PrivateKey
	ca                    *x509.Certificate
	caPEM, keyPEM         []byte
	serverCert, serverKey []byte
	server                tls.Certificate
}

func newPKI() (*pki, error) {
	var p pki
	var err error
	if p.key, p.keyPEM, err = newKey(); err != nil {
		return nil, err
	}
	if p.ca, err = cert.NewSelfSignedCACert(cert.Config{CommonName: "slipway-sandbox"}, p.key); err != nil {
		return nil, err
	}
	p.caPEM = encodeCertificate(p.ca.Raw)
	p.serverCert, p.serverKey, err = p.issue(&x509.Certificate{
		Subject:     pkix.Name{CommonName: "localhost"},
		DNSNames:    []string{"localhost", "kubernetes.default.svc"},
		IPAddresses: []net.IP{net.ParseIP(loopback)},
		ExtKeyUsage: []x509.ExtKeyUsage{x509.ExtKeyUsageServerAuth},
	})
	if err != nil {
		return nil, err
	}
	p.server, err = tls.X509KeyPair(p.serverCert, p.serverKey)
	return &p, err
}

func (p *pki) issue(template *x509.Certificate) (certPEM, keyPEM []byte, err error) {
	key, keyPEM, err := newKey()
	if err != nil {
		return nil, nil, err
	}
	template.KeyUsage = x509.KeyUsageDigitalSignature
	template.NotBefore, template.NotAfter = time.Now().Add(-time.Hour), time.Now().AddDate(1, 0, 0)
	der, err := x509.CreateCertificate(rand.Reader, template, p.ca, key.Public(), p.key)
	return encodeCertificate(der), keyPEM, err
}

func newKey() (*ecdsa.PrivateKey, []byte, error) {
	key, err := ecdsa.GenerateKey(elliptic.P256(), rand.Reader)
	if err != nil {
		return nil, nil, err
	}
	encoded, err := keyutil.MarshalPrivateKeyToPEM(key)
	return key, encoded, err
}

func encodeCertificate(der []byte) []byte {
	return pem.EncodeToMemory(&pem.Block{Type: cert.CertificateBlockType, Bytes: der})
}

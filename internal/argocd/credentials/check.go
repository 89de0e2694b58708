package credentials

import (
	"crypto/tls"
	"errors"
	"fmt"
	"strings"
)

// Problem is a setting that Argo CD could not use. It never quotes a secret.
type Problem struct {
	Argument string
	Err      error
}

func (p Problem) Error() string { return p.Argument + ": " + p.Err.Error() }

// certificatePairs maps each client key to its certificate.
var certificatePairs = map[string]string{"tls_client_cert_key": "tls_client_cert_data", "key_data": "cert_data"}

// Check returns what is wrong with values, needing no cluster. Unknown values
// pass, and a secret may be missing, since the live
// Secret can supply it.
func (k *Kind) Check(values Values) []Problem {
	var problems []Problem
	if values.lacks(k.Address) {
		problems = append(problems, Problem{k.Address, errors.New("it must not be empty")})
	}
	login := ""
	for _, f := range k.Fields {
		if !values.has(f.Argument) {
			continue
		}
		err := f.checkValue(values)
		if err == nil {
			err = k.checkScheme(f, values)
		}
		if err == nil {
			err = k.checkCombination(f.Argument, values)
		}
		if err == nil && f.Login && login != "" {
			err = fmt.Errorf("it cannot be combined with %s: Argo CD would use only one of them", login)
		}
		if f.Login && login == "" {
			login = f.Argument
		}
		if err != nil {
			problems = append(problems, Problem{f.Argument, err})
		}
	}
	return problems
}

func (f Field) checkValue(values Values) error {
	value := values[f.Argument]
	if f.Type == Number && strings.HasPrefix(value.Text, "-") {
		return errors.New("it must not be negative")
	}
	texts := value.List
	if value.Text != "" {
		texts = []string{value.Text}
	}
	for _, text := range texts {
		if f.check == nil {
			break
		}
		if err := f.check(text); err != nil {
			return err
		}
	}
	for _, needed := range f.Needs {
		if values.lacks(needed) {
			return fmt.Errorf("it has no effect without %s: set that too", needed)
		}
	}
	if certificate := certificatePairs[f.Argument]; CheckCertificates(values.text(certificate)) == nil {
		if _, err := tls.X509KeyPair([]byte(values.text(certificate)), []byte(value.Text)); err != nil {
			return fmt.Errorf("it is not the key of the certificate in %s", certificate)
		}
	}
	return nil
}

// checkCombination reports why an argument that is set does not go with the others.
func (k *Kind) checkCombination(argument string, values Values) error {
	if k == Cluster {
		if argument == "insecure" && values.has("ca_data") {
			return errors.New("it cannot be combined with ca_data: Kubernetes clients refuse to connect with both")
		}
		return nil
	}
	if argument == "enable_oci" && k == Repository && values.text("type") == "helm" && strings.Contains(values.text("url"), "://") {
		return errors.New("with type \"helm\", the url of an OCI registry has no scheme: write it like registry.example.com/charts")
	}
	return nil
}

// checkComplete returns the problems that show only once every secret is at hand.
func (k *Kind) checkComplete(values Values) []Problem {
	problems := k.checkLoneCertificate(values)
	for _, f := range k.Fields {
		if certificate, paired := certificatePairs[f.Argument]; paired && values.has(certificate) && values.lacks(f.Argument) {
			problems = append(problems, Problem{certificate, fmt.Errorf("a client certificate needs its key: set %s too", f.Argument)})
		}
	}
	return problems
}

package credentials

import (
	"errors"
	"slices"
	"strings"
)

// CheckScheme returns the credentials that Argo CD never sends to an address like the one in values. values must have every secret.
func (k *Kind) CheckScheme(values Values) (problems []Problem) {
	for _, f := range k.Fields {
		if err := k.checkScheme(f, values); err != nil {
			problems = append(problems, Problem{f.Argument, err})
		}
	}
	if len(problems) > 0 {
		return problems
	}
	return k.checkLoneCertificate(values)
}

// isGit reports whether an address can only be a Git repository's. Argo CD uses it as one whatever the Secret's type says.
func isGit(url string) bool { return isSSH(url) || (isWeb(url) && strings.HasSuffix(url, ".git")) }

// checkLoneCertificate refuses a client certificate for Git without one of the logins that Argo CD sends it with.
// A Secret with no type, and a template of any type, may serve a Helm repository, which needs no such login.
func (k *Kind) checkLoneCertificate(values Values) []Problem {
	const certificate = "tls_client_cert_data"
	forGit := isGit(values.text("url")) || (k == Repository && values.text("type") == "git" && isWeb(values.text("url")))
	carriers := []string{"password", "bearer_token", "github_app_private_key", "azure_service_principal_client_secret"}
	if !forGit || !values.has(certificate) || slices.ContainsFunc(carriers, func(login string) bool { return !values.lacks(login) }) {
		return nil
	}
	return []Problem{{certificate, errors.New("for Git, Argo CD sends it only along with a password, a bearer token, a GitHub App or an Azure service principal: " +
		"set a user name and a password too, even if the server does not check them")}}
}

func (k *Kind) checkScheme(f Field, values Values) error {
	if k == Cluster || !values.has(f.Argument) || (!f.Login && f.Argument != "tls_client_cert_data") {
		return nil
	}
	url, sshKey := values.text("url"), f.Argument == "ssh_private_key"
	// A template's type does not keep Git repositories from using it.
	notGit := isOCI(url) || (k == Repository && !isGit(url) && slices.Contains([]string{"helm", "oci"}, values.text("type")))
	switch scheme, _, _ := strings.Cut(strings.ToLower(url), "://"); {
	case strings.Contains(url, "://") && (scheme == "git" || scheme == "file"):
		return errors.New("it is not used with a " + scheme + ":// URL, which has no way to log in: write url with https:// or ssh://, or leave it out")
	case notGit && !slices.Contains([]string{"password", "use_azure_workload_identity", "tls_client_cert_data"}, f.Argument):
		return errors.New("it is used only for Git, not for a Helm repository or a registry: log in with a user name and a password")
	case sshKey && isWeb(url):
		return errors.New("an SSH key is not used with an HTTP URL: write url like git@host:team/repo.git, or log in with a password")
	case !sshKey && isSSH(url):
		return errors.New("it is not used with an SSH URL: write url with https://, or log in with an SSH key")
	}
	return nil
}

// AsInManifest returns the problem with the place in a Secret's manifest for its argument.
func (k *Kind) AsInManifest(p Problem) Problem {
	switch f := k.Fields[slices.IndexFunc(k.Fields, func(f Field) bool { return f.Argument == p.Argument })]; f.Key {
	case "":
		p.Argument = "the type " + k.writeType
	default:
		p.Argument = f.Location()
	}
	return p
}

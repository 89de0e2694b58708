package render

import (
	"context"
	"encoding/base64"
	"errors"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/slipway-cd/slipway/internal/argocd/credentials"
	"github.com/slipway-cd/slipway/internal/data/secrecy"
	"github.com/slipway-cd/slipway/internal/kube"
	"github.com/slipway-cd/slipway/internal/model/schema"
)

// A secret is one of the Secrets that tell Argo CD about repositories and clusters.
type secret struct {
	name string
	// kind is nil for a Secret that Argo CD does not read from.
	kind   *credentials.Kind
	values credentials.Values
	// address is its URL in the form in which Argo CD compares it.
	address string
	// stamp changes whenever the content does, and tells nothing about it.
	stamp               string
	labels, annotations map[string]string
}

func readSecret(obj *kube.Object, stamp string) secret {
	s := readAnySecret(obj, stamp)
	if s.text("write") != "" {
		s.kind = nil
	}
	return s
}

// readAnySecret reads the Secrets that the hydrator pushes with too.
func readAnySecret(obj *kube.Object, stamp string) secret {
	s := secret{name: obj.GetName(), kind: credentials.KindOf(obj), stamp: stamp, labels: obj.GetLabels(), annotations: obj.GetAnnotations()}
	if s.kind == nil {
		return s
	}
	s.values, _ = s.kind.Read(obj) // A malformed field stays unset.
	if address := s.text(s.kind.Address); s.kind == credentials.Template {
		s.address = schema.NormalRepoURL(address)
	} else {
		s.address = s.kind.NormalAddress(address)
	}
	return s
}

func (s secret) text(argument string) string { return s.values[argument].Text }

// A keyring holds the Secrets, sorted by name, and picks credentials from them as Argo CD does.
type keyring struct {
	secrets []secret
	// unread, if set, says why Argo CD may have credentials that are not here.
	unread error
}

// keyring returns the live Secrets with the expected ones laid over them.
func (r *Renderer) keyring(ctx context.Context) (keyring, error) {
	live, err := r.secrets.get(ctx, func() (secrets []secret, err error) {
		objects, err := r.client.List(ctx, kube.Secret, r.namespace, credentials.TypeLabel+" in (repository, repo-creds, cluster)")
		for _, obj := range objects {
			secrets = append(secrets, readSecret(obj, string(obj.GetUID())+"/"+obj.GetResourceVersion()))
		}
		return secrets, err
	})
	if err != nil && !kube.HasFault(err, kube.Forbidden) {
		return keyring{}, err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	k := keyring{secrets: slices.Collect(maps.Values(r.expectedSecrets)), unread: err}
	for _, s := range live {
		if _, replaced := r.expectedSecrets[s.name]; !replaced {
			k.secrets = append(k.secrets, s)
		}
	}
	slices.SortFunc(k.secrets, func(a, b secret) int { return strings.Compare(a.name, b.name) })
	return k, nil
}

// noteLegacy records that Argo CD 2 also has repositories in argocd-cm, which are not read here.
func (k *keyring) noteLegacy(settings *Settings) {
	for _, key := range []string{"repositories", "repository.credentials", "helm.repositories"} {
		if k.unread == nil && !settings.since(3, 0, 0) && strings.Contains(settings.Config[key], "url") {
			k.unread = errors.New("argocd-cm lists some under " + key + ", which Slipway does not read. Move them to Secrets")
		}
	}
}

// An access is a repository or a credential template as it is sent.
type access struct {
	fields map[string]any
	// stamp stands for the Secrets that it came from.
	stamp string
}

func (s secret) access() access {
	a := access{fields: map[string]any{}, stamp: s.stamp}
	for _, f := range s.kind.Fields {
		switch text := s.text(f.Argument); {
		case text == "":
		case f.Type == credentials.Flag:
			a.fields[f.Argument] = true
		case f.Type == credentials.Number:
			a.fields[f.Argument], _ = strconv.ParseInt(text, 10, 64) // Read has checked it.
		default:
			a.fields[f.Argument] = text
		}
	}
	return a
}

// repository returns the project's own Secret for an address, or else one of no project, or else the bare address.
// If that has no login, it gets a template's.
func (k keyring) repository(address, project string, settings *Settings) access {
	found, normal := access{fields: map[string]any{"url": address}}, credentials.Repository.NormalAddress(address)
	for _, s := range k.secrets {
		if s.kind != credentials.Repository || s.address != normal || normal == "" {
			continue
		}
		if s.text("project") == project {
			return k.withTemplate(s.access(), settings)
		}
		if s.text("project") == "" {
			found = s.access()
		}
	}
	return k.withTemplate(found, settings)
}

// withTemplate fills in a repository that has no login from the template whose URL is the longest prefix of its own.
func (k keyring) withTemplate(repo access, settings *Settings) access {
	logins := []string{"username", "password", "ssh_private_key", "tls_client_cert_data", "github_app_private_key"}
	if settings.since(3, 0, 0) {
		logins = append(logins, "bearer_token", "use_azure_workload_identity")
	}
	if settings.since(3, 5, 0) {
		logins = append(logins, "azure_service_principal_client_secret")
	}
	if slices.ContainsFunc(logins, func(field string) bool { return repo.fields[field] != nil }) {
		return repo
	}
	var template secret
	address := schema.NormalRepoURL(textAt(repo.fields, "url"))
	for _, s := range k.secrets {
		if s.kind == credentials.Template && len(s.address) > len(template.address) && strings.HasPrefix(address, s.address) {
			template = s
		}
	}
	if template.kind == nil {
		return repo
	}
	// A template's switches replace the repository's, even where they are off. Its other fields fill gaps.
	inherited := template.access().fields
	delete(repo.fields, "force_http_basic_auth")
	if settings.since(3, 1, 0) {
		delete(repo.fields, "enable_oci")
		delete(repo.fields, "insecure_oci_force_http")
	} else {
		delete(inherited, "enable_oci")
		delete(inherited, "type")
	}
	maps.Copy(inherited, repo.fields)
	inherited["inherited"] = true
	return access{fields: inherited, stamp: repo.stamp + "+" + template.stamp}
}

// dependencies returns the repositories and templates of a type, helm or oci, that a chart's dependencies may come from.
func (k keyring) dependencies(repoType string, permissions *schema.Permissions, settings *Settings) (repos, templates []access) {
	for _, s := range k.secrets {
		switch {
		case !strings.EqualFold(s.text("type"), repoType) || !permissions.PermitsRepository(s.text("url")):
		case s.kind == credentials.Template:
			templates = append(templates, s.access())
		case s.kind == credentials.Repository && s.text("type") == repoType && (repoType == "oci" || s.text("repository_name") != ""):
			repos = append(repos, k.withTemplate(s.access(), settings))
		}
	}
	return repos, templates
}

// hideFrom tells a redactor every secret of every repository and template.
func (k keyring) hideFrom(redactor *secrecy.Redactor) {
	for _, s := range k.secrets {
		if s.kind != credentials.Repository && s.kind != credentials.Template {
			continue
		}
		for _, f := range s.kind.Fields {
			if f.Secret && s.text(f.Argument) != "" {
				redactor.HideSecrets(s.text(f.Argument))
			}
		}
		if password := s.text("password"); password != "" {
			redactor.HideSecrets(base64.StdEncoding.EncodeToString([]byte(s.text("username") + ":" + password)))
		} else if username := s.text("username"); len(username) >= 20 { // Some hosts take a token as the user name.
			redactor.HideSecrets(username)
		}
	}
}
